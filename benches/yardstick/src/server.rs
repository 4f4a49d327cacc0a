//! Starts a contender as a child process, and reads what it costs from `/proc`.

use std::ffi::OsStr;
use std::fmt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use tempfile::TempDir;

use crate::client::{COMPACT, Protocol, http};

const LONG: Protocol = Protocol::Boardroom { compact: false, like_a_browser: false };
const BROWSER: Protocol = Protocol::Boardroom { compact: true, like_a_browser: true };

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Contender {
    /// boardgame.io, in memory, with websockets only, no undo and no heartbeat
    Boardgameio,
    /// Colyseus on `ws`, in memory, with messages sent at once, no synchronised state and no heartbeat
    Colyseus,
    /// A bare axum relay that checks the move
    Floor,
    /// The same, but each move is first committed to SQLite
    FloorDurable,
    /// Boardroom with its default settings, but for the rate limits
    Boardroom,
    /// The same, to clients that do not ask for short updates
    BoardroomLong,
    /// The same, to clients that ask for short updates, effects and permissions, as a browser does
    BoardroomBrowser,
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.to_possible_value().expect("none is skipped").get_name())
    }
}

/// Dropping it ends the process and removes its data.
pub struct Server {
    pub protocol: Protocol,
    pub port: u16,
    contender: Contender,
    child: Child,
    data: Option<TempDir>,
}

impl Server {
    pub async fn start(contender: Contender) -> Result<Self> {
        // Not the temporary folder, which may be in memory, where a sync is free.
        let data = tempfile::Builder::new().prefix("yardstick-data-").tempdir_in(built()?)?;
        let mut server = Self::launch(contender, "--data", data.path().as_ref()).await?;
        server.data = Some(data);
        Ok(server)
    }

    /// Starts Boardroom on a PostgreSQL database.
    pub async fn share(url: &str) -> Result<Self> {
        Self::launch(Contender::Boardroom, "--database", url.as_ref()).await
    }

    async fn launch(contender: Contender, flag: &str, store: &OsStr) -> Result<Self> {
        let port = std::net::TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        let (protocol, program) = match contender {
            Contender::Boardgameio => (Protocol::BoardgameIo, "node".into()),
            Contender::Colyseus => (Protocol::Colyseus, "node".into()),
            Contender::Floor | Contender::FloorDurable => (COMPACT, built()?.join("floor")),
            Contender::Boardroom => (COMPACT, built()?.join("boardroom-server")),
            Contender::BoardroomLong => (LONG, built()?.join("boardroom-server")),
            Contender::BoardroomBrowser => (BROWSER, built()?.join("boardroom-server")),
        };
        let mut command = Command::new(&program);
        if matches!(protocol, Protocol::Boardroom { .. }) {
            command.args(["--no-rate-limits", "--listen", &format!("127.0.0.1:{port}"), flag]).arg(store);
            command.args((contender == Contender::FloorDurable).then_some("--durable")).env("BOARDROOM_LOG", "warn");
            command.env_remove("BOARDROOM_DATABASE");
            // The default budget would not hold the hundred long games of `scale`.
            command.env("BOARDROOM_MAX_MEMORY", "4096");
        } else {
            let script = format!("{}/peers/{contender}.js", env!("CARGO_MANIFEST_DIR"));
            command.arg(script).arg(port.to_string()).env("NODE_ENV", "production");
        }
        let child = command.stdin(Stdio::null()).stdout(Stdio::null()).spawn();
        let child = child.with_context(|| format!("cannot start {}", program.display()))?;
        let mut server = Self { protocol, port, contender, child, data: None };
        server.wait_until_ready().await?;
        Ok(server)
    }

    /// Stops it cleanly, and returns how long it takes to answer again. That is on a new port, since binding one takes
    /// longer for each connection that was lately closed on it.
    pub async fn restart(&mut self) -> Result<Duration> {
        Command::new("sh").args(["-c", &format!("kill {}", self.child.id())]).status()?;
        self.child.wait()?;
        let data = self.data.take().context("it has no data folder")?;
        let start = Instant::now();
        *self = Self::launch(self.contender, "--data", data.path().as_ref()).await?;
        self.data = Some(data);
        Ok(start.elapsed())
    }

    async fn wait_until_ready(&mut self) -> Result<()> {
        let start = Instant::now();
        // The Node peers have no such route, so any answer will do.
        while http(self.port, "GET", "/healthz", "").await.is_err() {
            if let Some(status) = self.child.try_wait()? {
                bail!("the server ended before it was ready ({status})");
            } else if start.elapsed() > Duration::from_secs(30) {
                bail!("the server was not ready in 30 seconds");
            }
            // Finer than the runtime's timers, for the sake of timing a start.
            std::thread::sleep(Duration::from_micros(200));
        }
        Ok(())
    }

    pub fn cpu(&self) -> Result<f64> {
        cpu(self.child.id())
    }

    pub fn resident_bytes(&self) -> Result<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let kib = status.split_whitespace().skip_while(|word| *word != "VmRSS:").nth(1).context("no VmRSS")?;
        Ok(kib.parse::<f64>()? * 1024.0)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// The folder of the release build.
fn built() -> Result<PathBuf> {
    Ok(std::env::current_exe()?.with_file_name(""))
}

/// The user and system time of all of a process's threads, in microseconds. Linux counts it in hundredths of a second.
pub fn cpu(process: u32) -> Result<f64> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat"))?;
    let fields: Vec<_> = stat.rsplit_once(')').context("unreadable stat")?.1.split_whitespace().collect();
    Ok(1e4 * (fields[11].parse::<f64>()? + fields[12].parse::<f64>()?))
}
