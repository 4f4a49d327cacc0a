//! A child process that is talked to in lines, and can hold up nobody for longer than they allow.

use std::fmt;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Instant;

use boardroom_shared::text::{quote, without_os_error};

/// A longer line comes in parts.
const LONGEST_LINE: u64 = 1 << 14;
/// How many lines may wait to be read.
const BACKLOG: usize = 64;

/// It prints as the end of a sentence about the engine.
pub(crate) enum Fault {
    Missing(io::Error),
    Ended,
    Silent,
    Refused { command: String, why: String },
    NoSuchOption(String),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Missing(error) => write!(f, "could not be started ({})", without_os_error(&error.to_string())),
            Self::Ended => f.write_str("stopped without a move"),
            Self::Silent => f.write_str("did not answer in time"),
            Self::Refused { command, why } => write!(f, "refused {} with {}", quote(command), quote(why)),
            Self::NoSuchOption(key) => write!(f, "has no option {}", quote(key)),
        }
    }
}

/// Dropping it ends the process.
pub(crate) struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<String>,
}

impl Process {
    /// `command` is a program and its arguments, which no shell sees.
    pub(crate) fn start(command: &[String]) -> Result<Self, Fault> {
        let mut program = Command::new(&command[0]);
        program.args(&command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = program.spawn().map_err(Fault::Missing)?;
        let mut stdin = child.stdin.take().expect("it is piped");
        let mut stdout = BufReader::new(child.stdout.take().expect("it is piped"));

        let (input, to_write) = mpsc::channel::<String>();
        thread::spawn(move || to_write.iter().try_for_each(|line| stdin.write_all((line + "\n").as_bytes())));
        let (read, output) = mpsc::sync_channel(BACKLOG);
        thread::spawn(move || {
            let mut line = Vec::new();
            while stdout.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|bytes| bytes > 0)
                && read.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
            {
                line.clear();
            }
        });
        Ok(Self { child, input, output })
    }

    /// A process that has ended shows in what is read.
    pub(crate) fn send(&mut self, line: &str) {
        let _ = self.input.send(line.into());
    }

    /// Reads on to a line that `pick` makes something of.
    pub(crate) fn wait_for<T>(
        &mut self,
        deadline: Instant,
        mut pick: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        loop {
            let left = deadline.checked_duration_since(Instant::now()).ok_or(Fault::Silent)?;
            match self.output.recv_timeout(left).map(|line| pick(&line)) {
                Ok(Some(picked)) => return Ok(picked),
                Ok(None) => {}
                Err(RecvTimeoutError::Timeout) => return Err(Fault::Silent),
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Ended),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
