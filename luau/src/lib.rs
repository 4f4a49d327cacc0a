//! Games that are written as one Luau script, and the sandbox that runs them.
//!
//! ```
//! use boardroom_shared::{Catalogue, Options};
//!
//! let catalogue = boardroom_luau::with_standard_scripts(Catalogue::standard());
//! let mut game = catalogue.start("kalah", &Options::default())?;
//! game.play("3")?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Whatever is hidden from these pages is for Boardroom's own server and client, and may change in any version.

// A script's way to a match:
//
// - `files` and `folder` read its text, and `program` compiles it once for all the rooms that use it.
// - `machine` is one interpreter with a script loaded, under a `budget`. `pool` keeps a few for each thread.
// - `calls` asks a script's functions. States and answers come out `packed` as `data`, which is read by `field`
//   into a `description`, a `look`, `moves` or a `picture`. `mistake` words whatever goes wrong.
// - `position` remembers those answers, and `game` makes a Boardroom game of it.

mod budget;
mod calls;
mod data;
mod description;
mod field;
mod files;
mod folder;
mod game;
mod look;
mod machine;
mod mistake;
mod moves;
mod packed;
mod picture;
mod pool;
mod position;
mod program;
mod turns;
mod upvalue;

use boardroom_shared::Catalogue;
use boardroom_shared::scripts::Script;

#[doc(hidden)]
pub use self::description::Description;
#[doc(hidden)]
pub use self::files::{TYPES, is_script, load_file, read_file, template};
#[doc(hidden)]
pub use self::folder::Folder;
#[doc(hidden)]
pub use self::pool::{Hooks, set_hooks};
#[doc(hidden)]
pub use self::program::{describe, load};

const STANDARD: [(&str, &str); 6] = [
    ("dots-and-boxes.luau", include_str!("../games/dots-and-boxes.luau")),
    ("kalah.luau", include_str!("../games/kalah.luau")),
    ("morris.luau", include_str!("../games/morris.luau")),
    ("pig.luau", include_str!("../games/pig.luau")),
    ("liars-dice.luau", include_str!("../games/liars-dice.luau")),
    ("goofspiel.luau", include_str!("../games/goofspiel.luau")),
];

/// Adds the scripted games that come with Boardroom, but for any whose id a game of the catalogue has already.
pub fn with_standard_scripts(mut catalogue: Catalogue) -> Catalogue {
    for (file, source) in STANDARD {
        let rules = load(&Script { file: file.into(), source: source.into() }).expect("a built-in script loads");
        if catalogue.about(&rules.about().id).is_err() {
            catalogue.add_script(rules).expect("no other game has its id");
        }
    }
    catalogue
}
