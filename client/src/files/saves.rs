//! The files that hold games: saves, and records in other programs' formats.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use boardroom_shared::protocol::Contents;
use boardroom_shared::records::{self, Format};
use boardroom_shared::{Catalogue, Match, Save};

/// A save, and the file that is made of it.
pub struct Written {
    pub save: Save,
    pub bytes: Vec<u8>,
}

/// Reads one game of a file, by default the first, and replays it. The save that is returned is in canonical form.
pub fn load(catalogue: &Catalogue, path: &Path, number: Option<usize>) -> Result<(Save, Match)> {
    let load = || {
        let mut games = records::read(File::open(path)?);
        let (mut save, game) = records::pick(&mut games, number.unwrap_or(1))?.canonical(catalogue)?;
        if number.is_none() && games.next().is_some() {
            save.heading.notes.push("This is the first of the file's games. For another, add --number N.".into());
        }
        anyhow::Ok((save, game))
    };
    load().with_context(|| cannot_load(path))
}

pub fn cannot_load(path: &Path) -> String {
    format!("cannot load {}", path.display())
}

/// Loads in the middle of a game, where a pipe or a device that has nothing to say must not hold up the keyboard.
pub fn load_without_waiting(catalogue: &Catalogue, path: &Path, number: Option<usize>) -> Result<Save> {
    ensure!(!path.exists() || path.is_file(), "{}: it is not an ordinary file", cannot_load(path));
    Ok(load(catalogue, path, number)?.0)
}

/// A file's games, if there are several to choose from.
pub fn choice_of_games(path: &Path) -> Option<Contents> {
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    Contents::of(records::read(file)).ok().filter(|contents| contents.total > 1)
}

/// What a file's name asks for. Any other ending than those of the records means a save.
pub fn format_of(path: &Path) -> Format {
    path.extension().and_then(|ending| ending.to_str()?.parse().ok()).unwrap_or(Format::Json)
}

fn read(path: &Path) -> Result<Save> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Save::LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Save::from_bytes(&bytes)?)
}

/// Whether writing `save` to `path` would destroy something that `save` does not hold too.
pub fn would_lose(path: &Path, save: &Save) -> bool {
    let is_earlier = |old: Save| {
        let mut line = save.moves.iter().chain(&save.undone);
        (&old.game, &old.options) == (&save.game, &save.options)
            && old.fixed >= save.fixed.min(old.moves.len())
            && (old.result.is_none() || old.result == save.result)
            && old.moves.iter().chain(&old.undone).all(|text| line.next() == Some(text))
    };
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0) && !read(path).is_ok_and(is_earlier)
}

#[cfg(test)]
mod tests {
    use boardroom_shared::Options;

    use super::*;

    fn save(moves: &[&str]) -> Save {
        let mut save = Save::new("wild", Options::default());
        save.moves = moves.iter().map(|&text| text.into()).collect();
        save
    }

    #[test]
    fn only_a_file_with_nothing_of_its_own_can_be_replaced_unasked() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.json");
        let ours = save(&["a1=X", "b1=O"]);
        assert!(!would_lose(&path, &ours));
        for (there, lost) in [
            (Vec::new(), false),
            (save(&["a1=X"]).to_bytes(), false),
            (save(&["a1=O"]).to_bytes(), true),
            (save(&["a1=X", "b1=O", "c1=X"]).to_bytes(), true),
            (b"my novel".to_vec(), true),
        ] {
            fs::write(&path, there).unwrap();
            assert_eq!(would_lose(&path, &ours), lost);
        }
    }
}
