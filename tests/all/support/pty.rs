//! The terminal client in a pseudo-terminal, whose screen can be read.

use std::io::{Read, Write};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tokio::sync::mpsc;

use super::terminal::User;
use crate::soon;

pub struct Pty {
    pub master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: mpsc::UnboundedReceiver<Vec<u8>>,
    parser: vt100::Parser,
    /// The terminal's settings before the client started.
    pub settings: String,
}

impl Pty {
    pub fn start(user: &User, arguments: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() }).unwrap();
        let settings = format!("{:?}", pair.master.get_termios().unwrap());
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_boardroom"));
        command.args(arguments.split_whitespace());
        command.cwd(user.path(""));
        command.env_clear();
        command.env("BOARDROOM_STATE", user.path("state"));
        command.env("TERM", "xterm-256color");
        let child = pair.slave.spawn_command(command).unwrap();

        let (sender, output) = mpsc::unbounded_channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        Self { master: pair.master, child, keyboard, output, parser, settings }
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    /// Waits until the screen has this text.
    pub async fn expect(&mut self, text: &str) {
        while !self.screen().contents().contains(text) {
            let wanted = format!("{text:?} on:\n{}", self.screen().contents());
            let bytes = soon(&wanted, self.output.recv()).await.unwrap_or_else(|| panic!("it ended before {wanted}"));
            self.parser.process(&bytes);
        }
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Waits for the client to end, and returns whether it succeeded.
    pub async fn end(&mut self) -> bool {
        while let Some(bytes) = soon("the client to end", self.output.recv()).await {
            self.parser.process(&bytes);
        }
        self.child.wait().unwrap().success()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}
