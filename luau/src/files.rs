//! Scripts as files.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use boardroom_shared::scripts::{Fault, Rulebook, Script};
use boardroom_shared::text::{printable, without_os_error};

use crate::description::check_id;
use crate::program::load;

/// The definitions that let an editor check a script.
pub const TYPES: &str = include_str!("../boardroom.d.luau");
const TEMPLATE: &str = include_str!("../games/examples/tic-tac-toe.luau");
const MOST_BYTES: usize = 128 << 10;

/// Whether a file's name is that of a script, and not of definitions or of something that an editor keeps hidden.
pub fn is_script(path: &Path) -> bool {
    has_ending(path, ".luau") && !has_ending(path, ".d.luau")
}

/// Whether a file seems meant as a script, but has the wrong ending.
pub fn is_misnamed(path: &Path) -> bool {
    [".lua", ".lua.txt", ".luau.txt"].iter().any(|ending| has_ending(path, ending))
}

fn has_ending(path: &Path, ending: &str) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.ends_with(ending) && !name.starts_with(['.', '#'])
}

/// Reads a script in UTF-8, or in UTF-16 with a byte order mark.
///
/// # Errors
/// If the file cannot be read, is too large, or is misnamed.
pub fn read_file(path: &Path) -> Result<Script, Fault> {
    let file = printable(&path.file_name().unwrap_or_default().to_string_lossy());
    let fault = |sentence| Fault { file: file.clone(), line: 0, sentence };
    if is_misnamed(path) {
        return Err(fault("a script's name must end in .luau; rename the file".into()));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|opened| opened.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| fault(without_os_error(&format!("it cannot be read: {error}"))))?;
    if bytes.len() > MOST_BYTES {
        return Err(fault(format!("it is larger than the {} KiB that a script may be", MOST_BYTES >> 10)));
    }
    Ok(Script { source: encoding_rs::UTF_8.decode(&bytes).0.into(), file })
}

/// Reads a script and loads it.
///
/// # Errors
/// If it cannot be read, or has a mistake that shows before play.
pub fn load_file(path: &Path) -> Result<Arc<dyn Rulebook>, Fault> {
    load(&read_file(path)?)
}

/// A small game that already plays, named after an id.
///
/// # Errors
/// If that cannot be an id.
pub fn template(id: &str) -> Result<String, String> {
    check_id(id)?;
    let words = id.replace(['-', '_'], " ");
    let name = words[..1].to_uppercase() + &words[1..];
    Ok(TEMPLATE.replace("Tic-tac-toe", &name))
}
