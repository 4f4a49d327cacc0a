//! The files that other programs keep games in: PGN for chess, PDN for checkers and SGF for Go.
//!
//! A file is read a game at a time, and each becomes a [`Save`]. A game that is at fault spoils no other.

mod movetext;
mod pgn;
mod sgf;

use std::fmt;
use std::io::{self, BufRead, BufReader, Read};
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::text::{count, quote};
use crate::{About, Catalogue, Match, Save, SetupError};

/// How much of a file's beginning shows its format.
const OPENING_BYTES: u64 = 4096;
const VARIATIONS_LEFT_OUT: &str = "It has variations, and only the main line was read.";

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Format {
    Json,
    Pgn,
    Sgf,
    Pdn,
}

impl Format {
    /// What other programs keep a game in, if Boardroom knows of anything.
    pub fn of_game(about: &About) -> Option<Self> {
        about.record_format.parse().ok()
    }

    /// Its media type.
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Json => "application/json",
            Self::Pgn => "application/vnd.chess-pgn; charset=utf-8",
            Self::Sgf => "application/x-go-sgf; charset=utf-8",
            Self::Pdn => "text/plain; charset=utf-8",
        }
    }

    /// A game as a file. Other formats than a save have no place for undone moves.
    ///
    /// # Errors
    /// If the format is not for this game, or the rules refuse the save.
    pub fn write(self, save: &Save, catalogue: &Catalogue) -> Result<Vec<u8>, String> {
        if self == Self::Json {
            return Ok(save.to_bytes());
        }
        let game = save.restore(catalogue).map_err(|error| error.to_string())?;
        match Self::of_game(game.about()) {
            Some(Self::Sgf) if self == Self::Sgf => Ok(sgf::write(&game, &save.heading).into()),
            Some(own) if own == self => Ok(pgn::write(&game, &save.heading, self).into()),
            own => {
                let others = own.map_or("json".into(), |own| format!("{own} or json"));
                Err(format!("a game of {} cannot be written as {self}, but only as {others}", game.about().id))
            }
        }
    }

    /// Whatever is no record is taken for a save, whose reader says best what is wrong. PDN is told from PGN later.
    fn of_text(opening: &[u8]) -> Self {
        let text = String::from_utf8_lossy(opening);
        let dense = String::from_iter(text.split_whitespace());
        let is_tag = |line: &str| {
            let name = line.trim().strip_prefix('[').and_then(|tag| tag.split_once('"')).map(|(name, _)| name.trim());
            name.is_some_and(|name| name.starts_with(char::is_alphabetic) && !name.contains([' ', '[', ',']))
        };
        match () {
            () if dense.starts_with("{\"") => Self::Json,
            () if dense.starts_with("(;") => Self::Sgf,
            () if text.split(['\n', '\r']).any(is_tag) || dense.starts_with("1.") => Self::Pgn,
            () if dense.contains("(;") => Self::Sgf,
            () => Self::Json,
        }
    }
}

/// It prints as its files' extension.
impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl FromStr for Format {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut all = [Self::Json, Self::Pgn, Self::Sgf, Self::Pdn].into_iter();
        let format = all.find(|format| format.to_string().eq_ignore_ascii_case(text.trim()));
        format.ok_or_else(|| format!("{} is not a format: choose json, pgn, sgf or pdn", quote(text)))
    }
}

/// One game of a file. Its moves have yet to be put to the rules.
#[derive(Debug)]
pub struct Record {
    /// Its place in the file, from 1.
    pub number: usize,
    /// Whether the file is a save, which has just this game.
    pub is_save: bool,
    /// As much of it as could be read.
    pub save: Save,
    fault: Option<SetupError>,
}

/// A game as a format's reader gives it, with whatever stopped that.
type Reading = (Save, Result<(), String>);

impl Record {
    /// Replays it. The save that is returned is as the file has it, but for a result that the moves contradict.
    ///
    /// # Errors
    /// Naming the game, the move and the reason.
    pub fn restore(self, catalogue: &Catalogue) -> Result<(Save, Match), SetupError> {
        let Self { number, is_save, mut save, fault } = self;
        let result = if is_save { None } else { save.result.take() };
        let mut game = match fault.map_or_else(|| save.restore(catalogue), Err) {
            Err(error) if !is_save => return Err(describe(&error, number, &save, catalogue)),
            restored => restored?,
        };
        match (result, game.outcome()) {
            (Some(result), Some(outcome)) if result.winners == outcome.winners => {}
            (Some(_), Some(outcome)) if !game.may_be_overrun() => {
                let note = format!("Its result was set aside, as the moves end the game: {}.", outcome.reason);
                save.heading.notes.push(note);
            }
            (Some(result), _) => {
                game.end(result.clone());
                save.result = Some(result);
            }
            (None, _) => {}
        }
        Ok((save, game))
    }

    /// The same, with the save as Boardroom would write it.
    ///
    /// # Errors
    /// As [`Self::restore`].
    pub fn canonical(self, catalogue: &Catalogue) -> Result<(Save, Match), SetupError> {
        // The moves as they were typed go first, so that a long game is not held twice.
        let (Save { seats, saved_by, heading, .. }, game) = self.restore(catalogue)?;
        let mut canonical = Save::of(&game, seats);
        (canonical.saved_by, canonical.heading) = (saved_by, heading);
        Ok((canonical, game))
    }
}

fn describe(error: &SetupError, game_number: usize, save: &Save, catalogue: &Catalogue) -> SetupError {
    let why = match error {
        SetupError::Move { number, text, cause } => {
            let board = catalogue.start(&save.game, &save.options).map(|game| game.board());
            let number = board.map_or(number.to_string(), |board| board.move_number(number - 1));
            format!("move {number} {text} cannot be played: {cause}")
        }
        SetupError::Save(why) => why.clone(),
        other => other.to_string(),
    };
    let title = save.heading.title().map(|title| format!(" ({title})")).unwrap_or_default();
    SetupError::Record(format!("in game {game_number}{title}, {why}"))
}

/// The games of a save or of a PGN, PDN or SGF file. Only PGN and PDN may be larger than [`Save::LIMIT`].
/// An error, which is that the file cannot be read, ends them.
pub fn read<'a>(file: impl Read + 'a) -> impl Iterator<Item = Result<Record, SetupError>> + 'a {
    let (records, error) = match open(file) {
        Ok(records) => (Some(records), None),
        Err(error) => (None, Some(Err(error))),
    };
    let all = records.into_iter().flatten().chain(error);
    all.map(|record| record.map_err(|error| SetupError::Record(error.to_string())))
}

/// The game at a place in a file, from 1.
///
/// # Errors
/// If the file cannot be read, or has too few.
pub fn pick(records: impl Iterator<Item = Result<Record, SetupError>>, number: usize) -> Result<Record, SetupError> {
    let mut found = 0;
    for record in records {
        found += 1;
        if found == number || record.is_err() {
            return record;
        }
    }
    Err(SetupError::Record(format!("there is no game {number}, as the file holds {}", count(found, "game"))))
}

fn open<'a>(file: impl Read + 'a) -> io::Result<Box<dyn Iterator<Item = io::Result<Record>> + 'a>> {
    // A byte order mark settles the character set, and what has none is passed on as it is.
    let mut file = BufReader::new(file);
    let has_mark = encoding_rs::Encoding::for_bom(file.fill_buf()?).is_some();
    let mut file = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(file);
    let mut opening = Vec::new();
    file.by_ref().take(OPENING_BYTES).read_to_end(&mut opening)?;
    let format = Format::of_text(&opening);
    let file = BufReader::with_capacity(1 << 16, io::Cursor::new(opening).chain(file));
    let record = |(save, read): Reading, number| Record {
        number,
        is_save: false,
        save,
        fault: read.err().map(SetupError::Save),
    };
    Ok(match format {
        Format::Json => {
            let (save, fault) =
                Save::from_bytes(&whole(file)?).map_or_else(|fault| (unread(), Some(fault)), |it| (it, None));
            Box::new(std::iter::once(Ok(Record { number: 1, is_save: true, save, fault })))
        }
        Format::Sgf => {
            Box::new(sgf::read(&whole(file)?, has_mark).zip(1..).map(move |(game, number)| Ok(record(game, number))))
        }
        Format::Pgn | Format::Pdn => Box::new(
            movetext::Games::new(file).zip(1..).map(move |(text, number)| Ok(record(pgn::read(text?), number))),
        ),
    })
}

/// Stands for a game of which nothing could be read.
fn unread() -> Save {
    Save::new("", crate::Options::default())
}

/// Up to one byte more than a save may have.
fn whole(file: impl BufRead) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(Save::LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The character set of text that names none. These formats declare Latin-1, but most programs now write UTF-8.
fn usual_encoding(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 }
}
