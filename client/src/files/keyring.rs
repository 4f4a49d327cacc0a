//! The secrets that are kept between runs, such as the token of whoever is signed in to a server.
//!
//! Each is a file that only the user can read. It is in the folder of its kind, and named after its subject.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::Serialize;
use serde::de::DeserializeOwned;
use url::form_urlencoded;

use super::{Readers, StateFolder};

/// The secrets of one kind.
pub struct Keyring {
    state: StateFolder,
    kind: &'static str,
}

impl Keyring {
    pub fn new(state: StateFolder, kind: &'static str) -> Self {
        Self { state, kind }
    }

    pub fn get<T: DeserializeOwned>(&self, subject: impl ToString) -> Option<T> {
        read(&self.file(subject).ok()?)
    }

    /// Those that can be read.
    pub fn all<T: DeserializeOwned>(&self) -> Vec<T> {
        let files = self.folder().and_then(fs::read_dir).into_iter().flatten().flatten();
        files.filter_map(|file| read(&file.path())).collect()
    }

    pub fn keep(&self, subject: impl ToString, secret: &impl Serialize) -> io::Result<()> {
        super::make_private_folder(&self.folder()?)?;
        super::write(&self.file(subject)?, &serde_json::to_vec(secret)?, Readers::OnlyTheUser)
    }

    pub fn forget(&self, subject: impl ToString) -> io::Result<()> {
        fs::remove_file(self.file(subject)?)
    }

    fn folder(&self) -> io::Result<PathBuf> {
        Ok(self.state.path()?.join(self.kind))
    }

    fn file(&self, subject: impl ToString) -> io::Result<PathBuf> {
        let name = String::from_iter(form_urlencoded::byte_serialize(subject.to_string().as_bytes()));
        Ok(self.folder()?.join(name + ".json"))
    }
}

fn read<T: DeserializeOwned>(file: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(file).ok()?).ok()
}
