//! Line mode: one command to a line, for scripts, screen readers and plain terminals.

mod game;
mod hall;
mod menu;
mod waiting;

use std::io::{self, BufRead, Read};
use std::pin::pin;
use std::time::Duration;

use anyhow::{Result, ensure};
use tokio::sync::mpsc;

use self::hall::Hall;
use crate::printer::Printer;
use crate::seek::Seek;
use crate::signals;
use crate::start::Start;
use crate::tournament::Arrival;
use crate::visit::{Context, Visit};

/// How long a script waits for a lost connection. A person decides for themselves.
const SCRIPT_PATIENCE: Duration = Duration::from_secs(60);

pub struct Plain {
    context: Context,
    printer: Printer,
    lines: mpsc::Receiver<String>,
    /// Whether the board is drawn after each move. A screen reader is better off without.
    boards: bool,
    has_failed_to_save: bool,
    /// The search for a game that is going on.
    seek: Option<Seek>,
    /// The tournament that the player is at. It is followed while they are at one of its games too.
    hall: Option<Hall>,
    /// Whether a `wait` is in force. In a tournament it lasts from one game to the next.
    is_waiting: bool,
}

/// What follows a visit.
enum After {
    Visit(Box<Visit>),
    Hall,
    Menu,
    End,
}

impl Plain {
    pub fn new(context: Context, printer: Printer, boards: bool) -> Self {
        Self {
            context,
            printer,
            lines: read_lines(),
            boards,
            has_failed_to_save: false,
            seek: None,
            hall: None,
            is_waiting: false,
        }
    }

    /// Plays the game that `start` leads to, until the input ends or says to quit.
    pub async fn run(mut self, start: Start) -> Result<()> {
        let stop = signals::stop()?;
        let mut visit = None;
        let result = tokio::select! {
            result = self.play_all(start, &mut visit) => result,
            () = pin!(stop) => Ok(()),
        };
        if let Some(seek) = self.seek.take() {
            self.printer.line(&seek.abandon().await)?;
        }
        // Whatever ended the game, a closed pipe included, it is kept.
        result.and(self.leave(visit))?;
        self.leave_hall()?;
        ensure!(self.context.attended || !self.has_failed_to_save, "a game's last save was not made");
        Ok(())
    }

    async fn play_all(&mut self, start: Start, current: &mut Option<Visit>) -> Result<()> {
        let mut next = match start {
            Start::Menu => After::Menu,
            start => self.begin(start).await?.map_or(Ok(After::End), |arrival| self.arrive(arrival))?,
        };
        loop {
            // The old game is left first, so that the menu can offer it.
            self.leave(current.take())?;
            next = match next {
                After::Visit(visit) => self.play(current.insert(*visit)).await?,
                After::Hall => self.attend().await?,
                After::Menu => self.menu().await?.map_or(Ok(After::End), |arrival| self.arrive(arrival))?,
                After::End => return Ok(()),
            };
        }
    }

    /// Opens the game or the tournament that something leads to, if it leads to one.
    async fn begin(&mut self, start: Start) -> Result<Option<Arrival>> {
        let plan = match start {
            Start::Menu => None,
            Start::Game(plan) => Some(*plan),
            Start::Following(plan) => {
                self.is_waiting = true;
                Some(*plan)
            }
            Start::Search(wish) => self.find(*wish).await?,
        };
        let Some(plan) = plan else { return Ok(None) };
        Arrival::open(&self.context, plan).await.map(Some)
    }

    fn leave(&mut self, visit: Option<Visit>) -> Result<()> {
        self.has_failed_to_save |= visit.as_ref().is_some_and(|visit| visit.saver.has_failed);
        match visit.map(|mut visit| visit.leave()) {
            Some(Ok(Some(text)) | Err(text)) => Ok(text.lines().try_for_each(|line| self.printer.line(line))?),
            _ => Ok(()),
        }
    }

    /// Repeats a script's line, so that its output reads as a conversation.
    fn echo(&mut self, line: &str) -> io::Result<()> {
        if self.context.attended { Ok(()) } else { self.printer.line(&format!("> {line}")) }
    }
}

/// Reads on a thread of its own, because a pending read of tokio's stdin would hold up the exit.
fn read_lines() -> mpsc::Receiver<String> {
    let (lines, receiver) = mpsc::channel(1);
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        while let Ok(Some(line)) = read_line(&mut input) {
            if lines.blocking_send(line).is_err() {
                return;
            }
        }
    });
    receiver
}

/// Of a line that is far too long for any command, only the beginning is kept.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    const KEPT: usize = 64 << 10;
    let mut bytes = Vec::new();
    if input.take(KEPT as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() == KEPT && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_huge_line_is_cut_short_and_the_next_is_whole() {
        let text = format!("{}\n{}\nb2\r\nlast", "x".repeat(1 << 20), "y".repeat(65_535));
        let mut input = text.as_bytes();
        let lengths = Vec::from_iter(std::iter::from_fn(|| read_line(&mut input).unwrap()).map(|line| line.len()));
        assert_eq!(lengths, [65_536, 65_535, 2, 4]);
    }
}
