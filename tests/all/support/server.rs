//! A server process with a data folder of its own.

use std::path::Path;
use std::process::Stdio;

use serde_json::Value;
use tempfile::TempDir;
use throwaway_postgres::spare_port;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::process::{Child, Command};

use crate::soon;

pub struct Server {
    pub port: u16,
    child: Child,
    pub data: TempDir,
    flags: Vec<String>,
}

/// The server's command, with none of the settings of whoever runs the tests.
pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boardroom-server"));
    for (key, _) in std::env::vars_os() {
        if ["BOARDROOM_", "PG"].iter().any(|prefix| key.to_string_lossy().starts_with(prefix)) {
            command.env_remove(key);
        }
    }
    command.stdin(Stdio::null()).stdout(Stdio::piped()).kill_on_drop(true);
    command
}

/// Runs the program to its end, and returns whether it succeeded and all that it printed.
pub async fn run(arguments: &[&str]) -> (bool, String) {
    let output = soon("the command", command().args(arguments).output()).await.unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

async fn spawn(port: u16, data: &Path, flags: &[String]) -> Child {
    let mut command = command();
    let log = std::fs::File::create(data.join("log")).unwrap();
    command
        .env("BOARDROOM_LOG", if flags.iter().any(|flag| flag.contains("log")) { "trace" } else { "info" })
        .stderr(log);
    let mut child =
        command.args(flags).args(["--listen", &format!("127.0.0.1:{port}"), "--data"]).arg(data).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let first = soon("the server to start", lines.next_line()).await.unwrap();
    assert_eq!(first, Some(format!("Boardroom is listening on 127.0.0.1:{port}")));
    child
}

impl Server {
    pub async fn start() -> Self {
        Self::with(&[]).await
    }

    pub async fn with(flags: &[&str]) -> Self {
        Self::on(tempfile::tempdir().unwrap(), flags).await
    }

    pub async fn on(data: TempDir, flags: &[&str]) -> Self {
        let port = spare_port();
        let flags = Vec::from_iter(flags.iter().map(ToString::to_string));
        Self { port, child: spawn(port, data.path(), &flags).await, data, flags }
    }

    pub fn id(&self) -> u32 {
        self.child.id().unwrap()
    }

    /// What it has logged: everything, if it was given a flag about the log.
    pub fn log(&self) -> String {
        std::fs::read_to_string(self.data.path().join("log")).unwrap()
    }

    /// Sends a signal, and waits for the end.
    #[cfg(unix)]
    pub async fn signal(&mut self, name: &str) -> std::process::ExitStatus {
        let kill = Command::new("sh").args(["-c", &format!("kill -{name} {}", self.id())]).status();
        assert!(kill.await.unwrap().success());
        soon("the server to end", self.child.wait()).await.unwrap()
    }

    pub async fn metric(&self, name: &str) -> usize {
        let (_, metrics) = self.request("GET", "/metrics", b"").await;
        let value = metrics.lines().find_map(|line| line.strip_prefix(&format!("boardroom_{name} ")));
        value.unwrap().parse().unwrap()
    }

    /// Waits until the metrics have a line such as `ready 1`.
    pub async fn until_metric(&self, line: &str) {
        let wait = async {
            while !self.request("GET", "/metrics", b"").await.1.contains(&format!("\nboardroom_{line}\n")) {
                tokio::time::sleep(std::time::Duration::from_millis(20)).await;
            }
        };
        soon(line, wait).await;
    }

    /// Ends the process as `kill -9` does.
    pub async fn kill(&mut self) {
        self.child.kill().await.unwrap();
    }

    /// Starts again on the same port and folder.
    pub async fn restart(&mut self) {
        self.child = spawn(self.port, self.data.path(), &self.flags).await;
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// The status and the body. HTTP/1.0 keeps the answer free of chunking.
    pub async fn request(&self, method: &str, path: &str, body: &[u8]) -> (u16, String) {
        self.request_with("", method, path, body).await
    }

    /// Each of the `headers` ends with its line break.
    pub async fn request_with(&self, headers: &str, method: &str, path: &str, body: &[u8]) -> (u16, String) {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).await.unwrap();
        let head = format!("{method} {path} HTTP/1.0\r\n{headers}Content-Length: {}\r\n\r\n", body.len());
        stream.write_all(&[head.as_bytes(), body].concat()).await.unwrap();
        let mut answer = String::new();
        soon(path, stream.read_to_string(&mut answer)).await.unwrap();
        let (head, body) = answer.split_once("\r\n\r\n").unwrap();
        (head.split(' ').nth(1).unwrap().parse().unwrap(), body.into())
    }

    pub async fn json(&self, method: &str, path: &str, body: &str) -> (u16, Value) {
        let (status, body) = self.request(method, path, body.as_bytes()).await;
        (status, serde_json::from_str(&body).unwrap())
    }

    pub async fn get(&self, path: &str) -> Value {
        let (status, body) = self.json("GET", path, "").await;
        assert_eq!(status, 200, "{body}");
        body
    }

    /// Makes a room, and returns its code.
    pub async fn create(&self, request: Value) -> String {
        let (status, body) = self.json("POST", "/api/rooms", &request.to_string()).await;
        assert_eq!(status, 201, "{body}");
        body["code"].as_str().unwrap().into()
    }
}
