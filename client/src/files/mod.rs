//! Reading and writing files so that a failure never costs what was there.

mod keyring;
mod saves;
mod state;
mod typed;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

pub use self::keyring::Keyring;
pub use self::saves::{Written, cannot_load, choice_of_games, format_of, load, load_without_waiting, would_lose};
pub use self::state::StateFolder;
pub use self::typed::{typed_path, typed_words};

/// Who may read a file that did not exist before.
#[derive(Clone, Copy, PartialEq)]
pub enum Readers {
    Usual,
    OnlyTheUser,
}

/// Whether a file has exactly these bytes in it.
pub fn holds(path: &Path, bytes: &[u8]) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() == bytes.len() as u64)
        && fs::read(path).is_ok_and(|there| there == bytes)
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

#[cfg(all(test, unix))]
mod tests {
    use super::*;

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
}
