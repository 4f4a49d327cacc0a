//! The secrets that are kept for each server: the token of whoever is signed in there, its invitation code, and the
//! passes to its tournaments.
//!
//! Each is a file that only the user can read. It is named after its server.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use boardroom_shared::protocol::Token;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use url::form_urlencoded;

use crate::files::{self, Readers};
use crate::server::Server;
use crate::tournament::Pass;

const SIGN_INS: &str = "accounts";
const INVITATION_CODES: &str = "invitations";
const PASSES: &str = "tournaments";

/// The folder that holds them, if the user has one.
#[derive(Clone)]
pub struct Keyring(Option<PathBuf>);

/// What is kept of signing in.
#[derive(Clone, Serialize, Deserialize)]
pub struct SignIn {
    pub server: Server,
    pub name: String,
    pub token: Token,
    pub time: SystemTime,
}

impl Keyring {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self(folder)
    }

    pub fn sign_in(&self, server: &Server) -> Option<SignIn> {
        // On a disk that ignores case, two servers might share a file.
        read::<SignIn>(&self.file(SIGN_INS, server).ok()?).filter(|sign_in| sign_in.server == *server)
    }

    /// Of the servers where someone is signed in, the one where that happened last.
    pub fn latest_server(&self) -> Option<Server> {
        self.all::<SignIn>(SIGN_INS).into_iter().max_by_key(|sign_in| sign_in.time).map(|sign_in| sign_in.server)
    }

    pub fn keep_sign_in(&self, sign_in: &SignIn) -> io::Result<()> {
        write(&self.file(SIGN_INS, &sign_in.server)?, sign_in)
    }

    /// Another client may have signed in afresh since, and that is left alone.
    pub fn forget_sign_in(&self, server: &Server, token: &Token) -> io::Result<()> {
        let is_kept = self.sign_in(server).is_some_and(|kept| kept.token == *token);
        if is_kept { fs::remove_file(self.file(SIGN_INS, server)?) } else { Ok(()) }
    }

    pub fn invitation_code(&self, server: &Server) -> Option<String> {
        read(&self.file(INVITATION_CODES, server).ok()?)
    }

    pub fn keep_invitation_code(&self, server: &Server, code: &str) -> io::Result<()> {
        write(&self.file(INVITATION_CODES, server)?, &code)
    }

    pub fn passes(&self) -> Vec<Pass> {
        self.all(PASSES)
    }

    pub fn keep_pass(&self, pass: &Pass) -> io::Result<()> {
        write(&self.pass_file(pass)?, pass)
    }

    pub fn forget_pass(&self, pass: &Pass) -> io::Result<()> {
        fs::remove_file(self.pass_file(pass)?)
    }

    fn pass_file(&self, pass: &Pass) -> io::Result<PathBuf> {
        let holder = pass.entrant.map_or("organiser".into(), |id| id.to_string());
        self.file(PASSES, format!("{}/{}/{holder}", pass.server, pass.code))
    }

    fn all<T: DeserializeOwned>(&self, kind: &str) -> Vec<T> {
        let files = self.0.iter().filter_map(|root| fs::read_dir(root.join(kind)).ok()).flatten().flatten();
        files.filter_map(|file| read(&file.path())).collect()
    }

    fn file(&self, kind: &str, subject: impl ToString) -> io::Result<PathBuf> {
        let root = self.0.as_ref().ok_or(io::Error::other("there is no home folder; set BOARDROOM_STATE"))?;
        let name = String::from_iter(form_urlencoded::byte_serialize(subject.to_string().as_bytes()));
        Ok(root.join(kind).join(name + ".json"))
    }
}

fn read<T: DeserializeOwned>(file: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(file).ok()?).ok()
}

fn write(file: &Path, secret: &impl Serialize) -> io::Result<()> {
    file.parent().map_or(Ok(()), files::make_private_folder)?;
    files::write(file, &serde_json::to_vec(secret)?, Readers::OnlyTheUser)
}
