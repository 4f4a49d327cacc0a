//! A PostgreSQL server for one test or measurement, on a free port of 127.0.0.1. Any failure is a panic.

use std::fs;
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering};

use tempfile::TempDir;

/// The password in [`Postgres::url`].
pub const PASSWORD: &str = "open-sesame";
/// PostgreSQL refuses to run as root, so root runs it as `nobody`.
#[cfg(unix)]
const NOBODY: u32 = 65534;

/// A port below those that the system hands out, so that no connection takes it while its server is down.
pub fn spare_port() -> u16 {
    static TAKEN: AtomicU32 = AtomicU32::new(0);
    let candidate = || 10_000 + (std::process::id() % 200 * 100 + TAKEN.fetch_add(1, Ordering::Relaxed)) % 20_000;
    let is_free = |port: &u16| TcpStream::connect(("127.0.0.1", *port)).is_err();
    std::iter::repeat_with(|| candidate() as u16).find(is_free).expect("the search has no end")
}

/// Dropping it stops the server and removes its files.
pub struct Postgres {
    /// Its port.
    pub port: u16,
    folder: TempDir,
}

impl Postgres {
    /// Starts one with its files in the temporary folder.
    pub fn start() -> Self {
        Self::start_in(&std::env::temp_dir())
    }

    /// Starts one with its files in a new folder under `parent`. Its settings are PostgreSQL's defaults.
    pub fn start_in(parent: &Path) -> Self {
        let folder = tempfile::Builder::new().prefix("postgres-").tempdir_in(parent).expect("a folder can be made");
        give_away(folder.path());
        let this = Self { port: spare_port(), folder };
        this.write("password", PASSWORD);
        let init = "--pgdata=data --username=host --pwfile=password --auth=scram-sha-256 --encoding=UTF8 --no-locale";
        run(this.program("initdb").args(init.split(' ')).arg("--no-sync"));
        this.configure(&format!("port = {}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''", this.port));
        this.resume();
        this
    }

    /// The URL of its one database.
    pub fn url(&self) -> String {
        format!("postgres://host:{PASSWORD}@127.0.0.1:{}/postgres", self.port)
    }

    /// Ends it with no warning and no checkpoint, as a crash would.
    pub fn crash(&self) {
        run(&mut self.halt());
    }

    /// Starts it again, and waits until it takes connections.
    pub fn resume(&self) {
        run(self.program("pg_ctl").args(["start", "--pgdata=data", "--log=log", "--wait"]));
    }

    /// Restarts it with TLS, given a certificate and its key in PEM form. It then takes no other connections.
    pub fn demand_tls(&self, certificate: &str, key: &str) {
        self.crash();
        self.write("data/server.crt", certificate);
        self.write("data/server.key", key);
        self.write("data/pg_hba.conf", "hostssl all all 127.0.0.1/32 scram-sha-256\n");
        self.configure("ssl = on");
        self.resume();
    }

    /// After [`Self::demand_tls`], restarts it to take only clients with a certificate that `root` has signed.
    pub fn demand_certificates(&self, root: &str) {
        self.crash();
        self.write("data/root.crt", root);
        self.write("data/pg_hba.conf", "hostssl all all 127.0.0.1/32 cert\n");
        self.configure("ssl_ca_file = 'root.crt'");
        self.resume();
    }

    /// Runs SQL, and returns a line for each row, with `|` between the columns.
    pub fn sql(&self, sql: &str) -> String {
        let flags = ["--no-psqlrc", "--tuples-only", "--no-align", "--command", sql, &self.url()];
        run(self.program("psql").args(flags)).trim().into()
    }

    /// Runs the SQL that `pg_dump` wrote.
    pub fn restore(&self, dump: &str) {
        self.write("dump.sql", dump);
        run(self.program("psql").args(["--no-psqlrc", "--set=ON_ERROR_STOP=1", "--file=dump.sql", &self.url()]));
    }

    /// The id of its first process, whose children the others are.
    pub fn id(&self) -> u32 {
        let file = fs::read_to_string(self.folder.path().join("data/postmaster.pid")).expect("it is running");
        file.lines().next().and_then(|line| line.parse().ok()).expect("the first line is the id")
    }

    fn configure(&self, lines: &str) {
        let settings = fs::read_to_string(self.folder.path().join("data/postgresql.conf")).expect("initdb made it");
        self.write("data/postgresql.conf", &format!("{settings}\n{lines}\n"));
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.folder.path().join(name);
        fs::write(&path, text).expect("the folder can be written");
        give_away(&path);
    }

    fn halt(&self) -> Command {
        let mut command = self.program("pg_ctl");
        command.args(["stop", "--pgdata=data", "--mode=immediate", "--wait"]);
        command
    }

    fn program(&self, name: &str) -> Command {
        let mut command = Command::new(debian_folder().unwrap_or_default().join(name));
        command.current_dir(self.folder.path());
        #[cfg(unix)]
        if is_root() {
            use std::os::unix::process::CommandExt;
            command.uid(NOBODY).gid(NOBODY).env("HOME", self.folder.path());
        }
        command
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        let _ = self.halt().output();
    }
}

/// Debian keeps the server's programs off the path.
fn debian_folder() -> Option<PathBuf> {
    let versions = fs::read_dir("/usr/lib/postgresql").ok()?.flatten();
    versions.map(|version| version.path().join("bin")).filter(|folder| folder.join("initdb").exists()).max()
}

fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("is PostgreSQL installed? {command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into()
}

#[cfg(unix)]
fn is_root() -> bool {
    use std::os::unix::fs::MetadataExt;
    tempfile::tempfile().and_then(|file| file.metadata()).is_ok_and(|file| file.uid() == 0)
}

/// Makes a file the server's alone.
#[cfg(unix)]
fn give_away(path: &Path) {
    use std::os::unix::fs::{PermissionsExt, chown};
    let mode = if path.is_dir() { 0o700 } else { 0o600 };
    let owner = is_root().then_some(NOBODY);
    fs::set_permissions(path, fs::Permissions::from_mode(mode)).and(chown(path, owner, owner)).expect("it is ours");
}

#[cfg(not(unix))]
fn give_away(_: &Path) {}
