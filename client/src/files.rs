//! Reading and writing files so that a failure never costs what was there.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use boardroom_shared::protocol::Contents;
use boardroom_shared::records::{self, Format};
use boardroom_shared::{Catalogue, Match, Save};
use url::Url;

/// Who may read a file that did not exist before.
#[derive(Clone, Copy, PartialEq)]
pub enum Readers {
    Usual,
    OnlyTheUser,
}

/// A path as someone typed or dropped it: perhaps quoted or escaped as for a shell, a `file:` URL, or starting with `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim();
    let word = match &typed_words(text)[..] {
        [word] if !Path::new(text).exists() => word.clone(),
        _ => text.into(),
    };
    let dropped = Url::parse(&word).ok().filter(|url| url.scheme() == "file").and_then(|url| url.to_file_path().ok());
    let path = dropped.unwrap_or_else(|| word.into());
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path,
    }
}

/// Splits a line as a shell would. On Windows, or with a lone apostrophe, only double quotes keep words together.
pub fn typed_words(line: &str) -> Vec<String> {
    let by_quotes = || {
        let words = |(index, part): (usize, &str)| match index % 2 {
            0 => Vec::from_iter(part.split_whitespace().map(String::from)),
            _ => vec![part.into()],
        };
        line.split('"').enumerate().flat_map(words).collect()
    };
    shlex::split(line).filter(|_| cfg!(unix)).unwrap_or_else(by_quotes)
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

/// Whether a file has exactly these bytes in it.
pub fn holds(path: &Path, bytes: &[u8]) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() == bytes.len() as u64)
        && fs::read(path).is_ok_and(|there| there == bytes)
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

/// Makes a folder, and any above it that are missing, for the user alone.
pub fn make_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Replaces a file in one step, and returns once that is on disk. A link is followed, and permissions are kept.
#[cfg_attr(not(unix), allow(unused, reason = "elsewhere a file takes the permissions of its folder"))]
pub fn write(path: &Path, bytes: &[u8], readers: Readers) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) if !old.is_file() => return Err(io::Error::other("it is not an ordinary file")),
        Some(old) if old.permissions().readonly() => return Err(io::Error::other("the file is read-only")),
        _ => {}
    }
    let folder = path.parent().filter(|folder| folder.is_dir()).ok_or(io::Error::other("its folder does not exist"))?;

    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    if readers == Readers::Usual {
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    }
    // The library's error would name its temporary file, which means nothing to the user.
    let mut file = builder.tempfile_in(folder).map_err(|error| io::Error::from(error.kind()))?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    // Not every system can sync a folder, and the file is whole either way.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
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

    #[cfg(unix)]
    #[test]
    fn writing_follows_a_link_keeps_permissions_and_leaves_no_litter() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let real = folder.path().join("real");
        let link = folder.path().join("link");
        write(&real, b"old", Readers::OnlyTheUser).unwrap();
        symlink(&real, &link).unwrap();
        write(&link, b"new", Readers::Usual).unwrap();
        assert_eq!(fs::read(&real).unwrap(), b"new");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o600);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[cfg(unix)]
    #[test]
    fn a_path_is_read_as_it_is_typed_or_dropped() {
        for typed in [" 'my game.json' ", "\"my game.json\"", r"my\ game.json ", "my game.json"] {
            assert_eq!(typed_path(typed), Path::new("my game.json"));
        }
        assert_eq!(typed_path("Ann's.json"), Path::new("Ann's.json"));
        assert_eq!(typed_path("file:///saves/my%20game.json"), Path::new("/saves/my game.json"));
        assert_eq!(typed_path("~/a.json"), std::env::home_dir().unwrap().join("a.json"));
    }
}
