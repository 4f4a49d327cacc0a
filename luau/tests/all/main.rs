//! Scripts, through the catalogue as a server or a client uses them.

mod catalogue;
mod folder;
mod games;
mod helpers;
mod mistakes;
mod moves;
mod rooms;
mod secrets;

use boardroom_shared::scripts::{Fault, Script};
use boardroom_shared::{Catalogue, Match, Options};

fn standard() -> Catalogue {
    boardroom_luau::with_standard_scripts(Catalogue::standard())
}

/// A catalogue of one game, whose id is `mine`.
fn load(source: &str) -> Result<Catalogue, Fault> {
    let mut catalogue = Catalogue::default().with_loader(boardroom_luau::load);
    catalogue.add_script(boardroom_luau::load(&Script { file: "mine.luau".into(), source: source.into() })?)?;
    Ok(catalogue)
}

fn start(source: &str) -> Match {
    load(source).unwrap().start("mine", &Options::default()).unwrap()
}

/// A game of three moves. The `extra` code is on line 8, and may replace any part of it.
fn counting(extra: &str) -> String {
    format!(
        r#"local game = {{ name = "Counting", moves = {{ "up", "down" }} }}
function game.start() return {{ turn = 1, count = 0 }} end
function game.play(state, move, seat)
	state.turn, state.count = 3 - seat, state.count + 1
	return if state.count == 3 then result.win(seat, "three") else nil
end
function game.draw(state) return {{ caption = `{{state.count}}` }} end
{extra}
return game"#
    )
}

fn play(game: &mut Match, moves: &str) {
    for text in moves.split(", ") {
        game.play(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    }
}
