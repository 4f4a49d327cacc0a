//! Reading a list of names, however an editor or a spreadsheet saved it.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use boardroom_shared::text::{list, quote};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::text::phrases::is_same_name;

const LARGEST: usize = 1 << 20;
/// What the first line may be in place of a name.
const TITLES: [&str; 9] =
    ["name", "names", "full name", "first name", "given name", "forename", "last name", "family name", "surname"];
/// What the last line of a spreadsheet may be in place of one.
const SUMS: [&str; 2] = ["total", "totals"];
/// How far down a column's title is looked for, below any heading or notes.
const LOWEST_TITLE: usize = 20;

/// Reads a file, or else stdin.
pub fn read(file: Option<&Path>, column: Option<&str>) -> Result<Vec<String>> {
    let Some(path) = file.filter(|path| *path != Path::new("-")) else {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            eprintln!("Type or paste the names, one to a line, and then press {end}.");
        }
        return names_in(&text_of(io::stdin())?, column, false);
    };
    let is_sheet = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv"));
    let names = || names_in(&text_of(File::open(path)?)?, column, is_sheet);
    names().with_context(|| format!("cannot read {}", path.display()))
}

fn text_of(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    source.take(LARGEST as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= LARGEST, "a list of names may be 1 MiB at most");
    let text = encoding_of(&bytes).decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n");
    let is_text = !text.contains(|c: char| c.is_control() && !c.is_whitespace());
    ensure!(is_text, "that is not text; if it is a spreadsheet, save it as CSV");
    Ok(text)
}

/// A byte order mark overrules this. Excel writes CSV in the Windows code page unless it is told otherwise.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [0, 1..=255, ..] => UTF_16BE,
        [1..=255, 0, ..] => UTF_16LE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// In a plain list, a comma is part of a name, and cells that were pasted side by side make one.
fn names_in(text: &str, column: Option<&str>, is_sheet: bool) -> Result<Vec<String>> {
    let mut names = match column {
        Some(column) => {
            let table = from_title(text, column);
            names_in_column(cells(table, delimiter_of(table))?, column)?
        }
        None if is_sheet => only_column(cells(text, delimiter_of(text))?)?,
        None => whole_rows(cells(text, b'\t')?)?,
    };
    names.retain(|name| !name.is_empty());
    if names.first().is_some_and(|first| is_title(first)) {
        names.remove(0);
    }
    names.pop_if(|last| SUMS.contains(&last.to_lowercase().as_str()));
    ensure!(!names.is_empty(), "there are no names to enter");
    if let Some(name) = names.iter().find(|name| has_email_address(name)) {
        bail!("{} has an email address, which everyone would see; choose the names with --column", quote(name));
    }
    Ok(names)
}

fn is_title(cell: &str) -> bool {
    TITLES.contains(&cell.to_lowercase().as_str())
}

fn has_email_address(text: &str) -> bool {
    let mut halves = text.split_whitespace().filter_map(|word| word.split_once('@'));
    halves.any(|(user, host)| !user.is_empty() && host.trim_end_matches('.').contains('.'))
}

/// Each row as one name, unless a heading shows that some columns are no part of it.
fn whole_rows(mut rows: Vec<Vec<String>>) -> Result<Vec<String>> {
    rows.iter_mut().for_each(|row| row.retain(|cell| !cell.is_empty()));
    if rows.first().is_some_and(|first| first.iter().any(|cell| is_title(cell))) {
        let titles = rows.remove(0);
        ensure!(titles.iter().all(|cell| is_title(cell)), several_columns(&titles));
    }
    Ok(rows.iter().map(|row| row.join(" ").trim_matches([' ', ',', ';']).into()).collect())
}

/// The text from the line that has this title, or all of it if none has.
fn from_title<'a>(text: &'a str, title: &str) -> &'a str {
    if title.trim().parse::<usize>().is_ok() {
        return text;
    }
    let mut rest = text;
    for line in text.split_inclusive('\n').take(LOWEST_TITLE) {
        let row = cells(line, delimiter_of(line)).unwrap_or_default().concat();
        if row.iter().any(|cell| is_same_name(cell, title)) {
            return rest;
        }
        rest = &rest[line.len()..];
    }
    text
}

fn delimiter_of(text: &str) -> u8 {
    let first_line = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
    let outside_quotes = String::from_iter(first_line.split('"').step_by(2));
    [b'\t', b';'].into_iter().find(|&delimiter| outside_quotes.contains(char::from(delimiter))).unwrap_or(b',')
}

/// The rows that are not empty.
fn cells(text: &str, delimiter: u8) -> Result<Vec<Vec<String>>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).trim(csv::Trim::All).delimiter(delimiter);
    let mut rows: Vec<Vec<String>> = builder.from_reader(text.as_bytes()).deserialize().collect::<Result<_, _>>()?;
    rows.retain(|row| row.iter().any(|cell| !cell.is_empty()));
    Ok(rows)
}

fn names_in_column(rows: Vec<Vec<String>>, column: &str) -> Result<Vec<String>> {
    let Some(titles) = rows.first() else { return Ok(Vec::new()) };
    let titled = titles.iter().position(|title| is_same_name(title, column));
    let (index, skipped) = match (column.trim().parse::<usize>(), titled) {
        (Ok(number @ 1..), _) => (number - 1, 0),
        (_, Some(index)) => (index, 1),
        _ => bail!("there is no column {}; the first line has {}", quote(column), first_line(titles)),
    };
    Ok(rows.iter().skip(skipped).filter_map(|row| row.get(index).cloned()).collect())
}

fn only_column(mut rows: Vec<Vec<String>>) -> Result<Vec<String>> {
    rows.iter_mut().for_each(|row| row.retain(|cell| !cell.is_empty()));
    if rows.iter().any(|row| row.len() > 1) {
        bail!(several_columns(&rows[0]));
    }
    Ok(rows.concat())
}

fn several_columns(first: &[String]) -> String {
    format!("the list has several columns, so choose one with --column; the first line has {}", first_line(first))
}

fn first_line(cells: &[String]) -> String {
    list(cells.iter().take(10).map(|cell| quote(cell)), "and")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_gives_the_same_names_however_it_was_saved() {
        let wide = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        for (bytes, column, is_sheet) in [
            ("\u{feff}Zoë\r\n\r\n  Lee, Ann \r\n".into(), None, false),
            (wide("\u{feff}Name\r\nZoë\r\n\"Lee, Ann\"\r\n"), None, false),
            (wide("Zoë\rLee,\tAnn"), None, false),
            ("First name\tSurname\nZoë\t\nLee,\tAnn".into(), None, false),
            ("Name\tEmail\nZoë\tzoe@example.org\nLee, Ann\t".into(), Some("1"), false),
            (b"Zo\xeb,,\n\"Lee, Ann\",,\n".to_vec(), None, true),
            ("Class;Pupil\n7B;Zoë\n;\n7C;Lee, Ann".into(), Some("pupil"), true),
            ("sep=;\nClub night, 2026\n\nName;Paid\nZoë;2\nLee, Ann;2\nTotal;4".into(), Some("Name"), true),
            ("7B,Zoë\n7C,\"Lee, Ann\"".into(), Some("2"), false),
        ] {
            assert_eq!(names_in(&text_of(&bytes[..]).unwrap(), column, is_sheet).unwrap(), ["Zoë", "Lee, Ann"]);
        }
        assert!(names_in("7B,Zoë", None, true).unwrap_err().to_string().contains("--column"));
        assert!(text_of(&b"PK\x03\x04"[..]).is_err());
    }

    #[test]
    fn a_pasted_list_with_more_than_names_needs_a_column() {
        for text in ["Name\tPaid\nAnn Lee\tyes", "Ann Lee\tann@example.org", "Bob\nAnn Lee,ann@example.org,yes"] {
            assert!(names_in(text, None, false).unwrap_err().to_string().contains("--column"), "{text}");
        }
        assert_eq!(names_in("@ann.lee\nB@b", None, false).unwrap(), ["@ann.lee", "B@b"]);
    }
}
