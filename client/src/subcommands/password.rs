//! Asking for a name or a password. Prompts go to stderr, so that they are seen wherever the output goes.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::{Context, Result, bail, ensure};
use boardroom_shared::text::printable;
use ratatui::crossterm::event::{self, KeyCode, KeyModifiers};
use ratatui::crossterm::terminal;

/// The most that is read of a line, in bytes. It is more than any server takes.
const LONGEST: u64 = 4096;

/// A name that was not on the command line.
pub fn name() -> Result<String> {
    ensure!(io::stdin().is_terminal(), "give the account's name after the command, and its password on stdin");
    eprint!("Name: ");
    let name = read_line()?.trim().to_owned();
    ensure!(!name.is_empty(), "no name was given");
    Ok(name)
}

/// A password that is typed without echo, or else the next line of the input.
pub fn password(prompt: &str) -> Result<String> {
    let password = if io::stdin().is_terminal() { read_unseen(prompt)? } else { read_line()? };
    ensure!(!password.is_empty(), "no password was given; type it when asked, or put it on a line of stdin");
    Ok(password)
}

/// A password that is being chosen. Someone who cannot see it types it twice.
pub fn new_password(prompt: &str) -> Result<String> {
    let password = password(prompt)?;
    if io::stdin().is_terminal() {
        ensure!(read_unseen("The same again")? == password, "the two passwords differ, so nothing was done");
    }
    Ok(password)
}

fn read_line() -> Result<String> {
    let mut line = String::new();
    io::stdin().lock().take(LONGEST).read_line(&mut line).context("cannot read stdin")?;
    ensure!(line.ends_with('\n') || (line.len() as u64) < LONGEST, "a line of stdin has over {LONGEST} bytes");
    Ok(line.trim_end_matches(['\n', '\r']).into())
}

fn read_unseen(prompt: &str) -> Result<String> {
    // The echo is off before the prompt shows, so that no quick answer to it is seen.
    terminal::enable_raw_mode()?;
    let typed = read_keys(prompt);
    terminal::disable_raw_mode()?;
    eprintln!();
    typed
}

fn read_keys(prompt: &str) -> Result<String> {
    write!(io::stderr(), "{}: ", printable(prompt))?;
    let mut typed = String::new();
    loop {
        let Some(key) = event::read()?.as_key_press_event() else { continue };
        let is_control = key.modifiers == KeyModifiers::CONTROL;
        match (key.code, is_control) {
            (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => return Ok(typed),
            (KeyCode::Esc, _) | (KeyCode::Char('c' | 'd'), true) => bail!("cancelled"),
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => drop(typed.pop()),
            (KeyCode::Char('u'), true) => typed.clear(),
            (KeyCode::Char(character), false) => typed.push(character),
            _ => {}
        }
    }
}
