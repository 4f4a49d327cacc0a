//! What a script's `draw` returns.

use boardroom_shared::view::{Canvas, Kind, Layout, Place, Role, Style, Zone};
use boardroom_shared::{Seat, Square};
use mlua::{Error, Result};

use crate::data::Data;
use crate::field::{Field, Record};
use crate::look::Look;

#[rustfmt::skip]
const KEYS: [&str; 16] = [
    "pieces", "counts", "hands", "zones", "scores", "facts", "rounds", "caption", "news", "note", "winning", "trail",
    "territory", "hollow", "faded", "alert",
];
const ACCENTS: [(&str, Style); 3] = [("hollow", Style::Hollow), ("faded", Style::Faded), ("alert", Style::Alert)];
const ROLES: [&str; 7] = ["row", "pile", "hand", "trick", "dice", "marker", "aside"];
const MOST_ZONES: usize = 120;
const MOST_IN_ZONE: usize = 500;
const MOST_IN_STACK: u16 = 999;

pub struct Picture {
    pieces: Vec<(Square, Kind, u16)>,
    /// On a plain grid, which has no zones.
    hands: Vec<Vec<Kind>>,
    zones: Vec<Zone>,
    scores: Vec<f64>,
    facts: Vec<String>,
    rounds: Vec<Vec<i32>>,
    caption: String,
    news: String,
    note: String,
    winning: Vec<Square>,
    trail: Vec<Square>,
    territory: Vec<Vec<Square>>,
    accents: Vec<(Style, Vec<Square>)>,
}

impl Picture {
    pub fn read(field: &Field, look: &Look) -> Result<Self> {
        let drawn = field.record(&KEYS)?;
        let cells = |list: &Field| list.list(|cell| look.cell(cell));
        let mut hands = drawn.or_default("hands", |it| for_each_seat(it, look, |hand| read_kinds(hand, look)))?;
        let mut zones = drawn.list("zones", |zone| read_zone(zone, look))?;
        if zones.len() > MOST_ZONES {
            return Err(Error::runtime(format!("a picture may have only {MOST_ZONES} zones")));
        }
        if look.board.layout != Layout::Grid {
            let hand = |(pieces, seat)| Zone::new(Role::Hand, "Hand", pieces).of(seat);
            zones.extend(hands.drain(..).zip(Seat::all(look.seats)).map(hand));
        } else if !zones.is_empty() {
            return Err(Error::runtime("a plain grid has no place for zones; give the board layout = \"free\""));
        }
        let mut accents = Vec::new();
        for (key, style) in ACCENTS {
            accents.extend(drawn.optional(key, cells)?.map(|squares| (style, squares)));
        }
        Ok(Self {
            pieces: read_pieces(&drawn, look)?,
            hands,
            zones,
            scores: drawn.or_default("scores", |scores| for_each_seat(scores, look, Field::number))?,
            facts: drawn.or_default("facts", |facts| for_each_seat(facts, look, Field::text))?,
            rounds: drawn
                .list("rounds", |round| for_each_seat(round, look, |score| score.whole(i32::MIN..=i32::MAX)))?,
            caption: drawn.or_default("caption", Field::text)?,
            news: drawn.or_default("news", Field::text)?,
            note: drawn.or_default("note", Field::text)?,
            winning: drawn.or_default("winning", cells)?,
            trail: drawn.or_default("trail", |trail| read_trail(trail, look))?,
            territory: drawn.or_default("territory", |territory| for_each_seat(territory, look, cells))?,
            accents,
        })
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        for &(square, kind, count) in &self.pieces {
            canvas.stack(square, kind, count);
        }
        for hand in &self.hands {
            canvas.hand(hand.iter().copied());
        }
        for zone in &self.zones {
            canvas.zone(zone.clone());
        }
        for round in &self.rounds {
            canvas.round(round.iter().copied());
        }
        for (style, squares) in self.accents.iter().filter(|(_, squares)| !squares.is_empty()) {
            canvas.accent(*style, Place::Squares(squares.clone()));
        }
        if !self.winning.is_empty() {
            canvas.winning(self.winning.iter().copied());
        }
        canvas.exact_scores(self.scores.iter().copied());
        canvas.facts(self.facts.iter().cloned());
        canvas.caption(&self.caption);
        canvas.news(&self.news);
        canvas.note(&self.note);
        canvas.trail(0, &self.trail);
        canvas.territory(self.territory.iter().cloned());
    }
}

fn for_each_seat<'a, T>(field: &Field<'a>, look: &Look, read: impl FnMut(&Field<'a>) -> Result<T>) -> Result<Vec<T>> {
    let entries = field.list(read)?;
    if entries.len() != look.seats {
        return Err(field.must_be(format!("a list with an entry for each of the {} seats", look.seats)));
    }
    Ok(entries)
}

fn read_pieces(drawn: &Record, look: &Look) -> Result<Vec<(Square, Kind, u16)>> {
    let mut pieces = Vec::new();
    if let Some(field) = drawn.get("pieces") {
        field.for_each(|cell, piece| {
            if piece.data != Data::Boolean(false) {
                pieces.push((look.cell(&cell)?, look.piece(&piece)?, 1));
            }
            Ok(())
        })?;
    }
    pieces.sort_unstable_by_key(|(square, ..)| *square);
    if let Some(field) = drawn.get("counts") {
        if !matches!(look.board.layout, Layout::Free | Layout::Points) {
            return Err(Error::runtime("this board cannot show counts; give it layout = \"free\""));
        }
        field.for_each(|cell, count| {
            let count = count.whole(0..=MOST_IN_STACK)?;
            if let Ok(index) = pieces.binary_search_by_key(&look.cell(&cell)?, |(square, ..)| *square) {
                pieces[index].2 = count;
            }
            Ok(())
        })?;
    }
    Ok(pieces)
}

fn read_trail(field: &Field, look: &Look) -> Result<Vec<Square>> {
    let trail = field.list(|cell| look.cell(cell))?;
    let are_neighbours =
        |pair: &[Square]| pair[0].column.abs_diff(pair[1].column) + pair[0].row.abs_diff(pair[1].row) == 1;
    if look.board.layout != Layout::Grid || !trail.windows(2).all(are_neighbours) {
        return Err(Error::runtime("a trail must go from neighbour to neighbour, on a plain grid of squares"));
    }
    Ok(trail)
}

fn read_kinds(field: &Field, look: &Look) -> Result<Vec<Kind>> {
    let kinds = field.one_or_list(|piece| look.piece(piece))?;
    if kinds.len() > MOST_IN_ZONE {
        return Err(Error::runtime(format!("a hand or a zone may hold only {MOST_IN_ZONE} pieces")));
    }
    Ok(kinds)
}

fn read_zone(field: &Field, look: &Look) -> Result<Zone> {
    let zone = field.record(&["name", "pieces", "role", "seat", "played_by", "lit", "spent"])?;
    let role = zone.optional("role", |role| role.word(&ROLES))?.unwrap_or(Role::Row);
    let pieces = zone.or_default("pieces", |pieces| read_kinds(pieces, look))?;
    let index = |place: &Field| Ok(place.whole(1..=pieces.len())? - 1);
    let lit = zone.list("lit", index)?;
    let spent = zone.list("spent", index)?;
    Ok(Zone::new(role, &zone.required("name", Field::text)?, pieces)
        .of(zone.optional("seat", |seat| seat.seat(look.seats))?)
        .played_by(zone.list("played_by", |seat| seat.seat(look.seats))?)
        .lit(lit)
        .spent(spent))
}
