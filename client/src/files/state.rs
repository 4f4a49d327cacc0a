//! The folder in which the client keeps what it remembers between runs.

use std::io;
use std::path::{Path, PathBuf};

/// A user with no home folder has none.
#[derive(Clone)]
pub struct StateFolder(Option<PathBuf>);

impl StateFolder {
    /// The folder that `BOARDROOM_STATE` names, or one in the user's data directory.
    pub fn usual() -> Self {
        let named = std::env::var_os("BOARDROOM_STATE").filter(|path| !path.is_empty()).map(PathBuf::from);
        let dirs = directories::ProjectDirs::from("", "", "boardroom");
        Self(named.or_else(|| Some(dirs?.data_local_dir().join("client"))))
    }

    #[cfg(test)]
    pub fn at(folder: &Path) -> Self {
        Self(Some(folder.into()))
    }

    pub fn path(&self) -> io::Result<&Path> {
        self.0.as_deref().ok_or(io::Error::other("there is no home folder; set BOARDROOM_STATE"))
    }
}
