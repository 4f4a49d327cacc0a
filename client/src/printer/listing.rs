//! Printing what a server has sent, for a person or for another program.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use boardroom_shared::text::printable;

use super::Printer;
use crate::server::Download;
use crate::text::page::Page;

impl Printer {
    /// Two columns, perhaps under a heading, or nothing if there are no rows. In a pipe a row is never wrapped.
    pub fn table(&mut self, heading: &str, rows: impl IntoIterator<Item = (String, String)>) -> io::Result<()> {
        let rows = Vec::from_iter(rows);
        let Some(width) = rows.iter().map(|(term, _)| term.chars().count()).max() else { return Ok(()) };
        if !heading.is_empty() {
            self.line("")?;
            self.page(&Page::default().heading(heading))?;
        }
        if io::stdout().is_terminal() {
            return self.page(&Page::default().rows(rows));
        }
        rows.iter().try_for_each(|(term, meaning)| self.line(&format!("{term:width$}  {meaning}")))
    }

    /// A pipe or a file gets every byte as it arrives. A terminal gets only what it can safely show.
    pub async fn file(&mut self, mut download: Download) -> Result<()> {
        let is_shown = io::stdout().is_terminal();
        let mut shown = Vec::new();
        while let Some(part) = download.next().await? {
            if is_shown { shown.extend(part) } else { io::stdout().write_all(&part)? }
        }
        for line in String::from_utf8_lossy(&shown).lines() {
            writeln!(io::stdout(), "{}", printable(line))?;
        }
        Ok(io::stdout().flush()?)
    }
}
