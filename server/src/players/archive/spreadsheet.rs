//! Finished games as CSV.

use boardroom_shared::protocol::FinishedGame;
use boardroom_shared::{Seat, Seats};

/// Excel reads a file without this in the local code page.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

const COLUMNS: [&str; 16] = [
    "code",
    "ended",
    "game",
    "settings",
    "clock",
    "player_1",
    "player_2",
    "other_players",
    "result",
    "winners",
    "reason",
    "moves",
    "rating_1_before",
    "rating_1_after",
    "rating_2_before",
    "rating_2_after",
];

pub fn heading() -> Vec<u8> {
    heading_of(COLUMNS)
}

/// The start of a file with these columns.
pub fn heading_of(columns: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Vec<u8> {
    [BYTE_ORDER_MARK, &line(columns)].concat()
}

pub fn row(game: &FinishedGame) -> Vec<u8> {
    let name = |seat: Seat| {
        game.players.get(seat.index()).filter(|name| !name.is_empty()).cloned().unwrap_or(seat.to_string())
    };
    let names = |seats: Seats| text(&Vec::from_iter(seats.iter().map(name)).join("; "));
    let seats = || Seat::all(game.players.len());
    let clocks = if game.seat_clocks.is_empty() { game.clock.as_slice() } else { &game.seat_clocks };
    let change = |index: usize| game.rating_changes.get(index);
    let number = |number: Option<i32>| number.map(|number| number.to_string()).unwrap_or_default();
    let cells: [String; COLUMNS.len()] = [
        game.code.to_string(),
        game.ended.clone(),
        text(&game.game),
        text(&game.settings),
        Vec::from_iter(clocks.iter().map(ToString::to_string)).join(","),
        names(seats().take(1).collect()),
        names(seats().skip(1).take(1).collect()),
        names(seats().skip(2).collect()),
        if game.outcome.winners.is_empty() { "drawn" } else { "decisive" }.into(),
        names(game.outcome.winners),
        text(&game.outcome.reason),
        game.ply.to_string(),
        number(change(0).map(|change| change.before)),
        number(change(0).map(|change| change.after)),
        number(change(1).map(|change| change.before)),
        number(change(1).map(|change| change.after)),
    ];
    line(cells)
}

/// An apostrophe keeps a spreadsheet from running text as a formula.
pub fn text(text: &str) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text.into() }
}

/// All text is quoted, as some spreadsheets would split it at a semicolon, and run what follows.
pub fn line(cells: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    writer.write_record(cells).expect("memory takes any bytes");
    writer.into_inner().expect("memory takes any bytes")
}
