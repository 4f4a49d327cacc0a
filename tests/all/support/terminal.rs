//! The terminal client, with pipes for its input and output.

use std::path::{Path, PathBuf};
use std::process::Stdio;

use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};

use crate::soon;

/// Someone with a folder to work in, where the client also keeps what it remembers.
pub struct User(TempDir);

pub struct Finished {
    pub success: bool,
    pub stdout: String,
    pub stderr: String,
}

pub struct Running {
    pub child: Child,
    lines: Lines<BufReader<ChildStdout>>,
    /// All that has been read so far.
    pub said: String,
}

impl User {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_boardroom"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).kill_on_drop(true);
        command.env("BOARDROOM_STATE", self.path("state")).env("BOARDROOM_NAME", "Sam").env_remove("BOARDROOM_SERVER");
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        command
    }

    /// Runs the client on a whole script.
    pub async fn run(&self, arguments: &str, script: &str) -> Finished {
        let mut child = self.command(arguments).stderr(Stdio::piped()).spawn().unwrap();
        // A client that fails early closes its input, and the test is about how it failed.
        let _ = child.stdin.take().unwrap().write_all(script.as_bytes()).await;
        let output = soon(arguments, child.wait_with_output()).await.unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Finished { success: output.status.success(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// Runs a script that must succeed, and returns the output.
    pub async fn output(&self, arguments: &str, script: &str) -> String {
        let finished = self.run(arguments, script).await;
        assert!(finished.success, "{}{}", finished.stdout, finished.stderr);
        finished.stdout
    }

    /// Runs a command that must fail, and returns the complaint.
    pub async fn failure(&self, arguments: &str) -> String {
        let finished = self.run(arguments, "").await;
        assert!(!finished.success && finished.stdout.is_empty(), "{arguments}: {}", finished.stdout);
        finished.stderr
    }

    pub fn start(&self, arguments: &str) -> Running {
        Running::of(&mut self.command(arguments))
    }
}

impl Running {
    pub fn of(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        Self { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child, said: String::new() }
    }

    pub async fn enter(&mut self, line: &str) {
        self.child.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).await.unwrap();
    }

    /// Reads on to the next line that has this text, and returns the rest of that line.
    pub async fn expect(&mut self, text: &str) -> String {
        loop {
            let line = soon(format!("{text:?} after:\n{}", self.said), self.lines.next_line()).await.unwrap();
            let line = line.unwrap_or_else(|| panic!("the client ended before {text:?}, after:\n{}", self.said));
            self.said += &format!("{line}\n");
            if let Some((_, rest)) = line.split_once(text) {
                return rest.into();
            }
        }
    }

    /// The room's link, which is among the first things said.
    pub async fn link(&mut self) -> String {
        self.expect("boardroom join ").await
    }

    pub async fn quit(mut self) {
        self.enter("quit").await;
        assert!(soon("the client to end", self.child.wait()).await.unwrap().success());
    }
}

/// Asserts that `text` has each of the parts, in order.
#[track_caller]
pub fn assert_says(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("{part:?} is missing or out of order in:\n{text}")).1;
    }
}
