//! Go as SGF.

use std::collections::BTreeMap;

use encoding_rs::{Encoding, UTF_8};
use sgf_parse::go::{Move, Point, Prop};
use sgf_parse::{Color, SgfNode};

use super::{Reading, VARIATIONS_LEFT_OUT, unread, usual_encoding};
use crate::games::go::notation::{handicap_points, is_of_count, largest_handicap, name, read_point, stones_at_start};
use crate::text::quote;
use crate::{Heading, Match, Options, Outcome, Save, Seat, Square};

/// The parser nests each node in the one before, so a longer line could overflow the stack.
const MOST_NODES: usize = 2000;
/// These begin a game even inside another, which would otherwise take all the later ones with it.
const ROOT_OPENINGS: [&str; 4] = ["(;GM[", "(;FF[", "(;SZ[", "(;CA["];
const COLOURS: [&str; 2] = ["B", "W"];

/// A file that had a byte order mark is in UTF-8 by now, whatever it declares.
pub(super) fn read(bytes: &[u8], had_mark: bool) -> impl Iterator<Item = Reading> + use<> {
    let is_too_large = bytes.len() > Save::LIMIT;
    let text = match if had_mark { Some(UTF_8) } else { declared_encoding(bytes) } {
        Some(encoding) => encoding.decode(bytes).0.into_owned(),
        None if usual_encoding(bytes) == UTF_8 => UTF_8.decode(bytes).0.into_owned(),
        None => usual_encoding(bytes).decode(&without_false_signs(bytes)).0.into_owned(),
    };
    let mut start = if is_too_large { text.len() } else { 0 };
    let games = std::iter::from_fn(move || {
        let line = MainLine::of_first_game(&text[start..])?;
        start += line.end;
        let mut save = unread();
        let read = line.parse().and_then(|root| read_game(&root, &mut save));
        save.heading.notes.extend(line.has_variations.then(|| VARIATIONS_LEFT_OUT.into()));
        Some((save, read))
    });
    let refusal = || (unread(), Err(format!("the file is larger than {} MiB", Save::LIMIT >> 20)));
    is_too_large.then(refusal).into_iter().chain(games)
}

/// In Shift_JIS and Big5, a character's second byte may be that of `]` or `\`. What follows shows where a value ends.
fn without_false_signs(bytes: &[u8]) -> Vec<u8> {
    let ends_value = |rest: &[u8]| {
        let rest = rest.trim_ascii_start();
        let name = rest.iter().take_while(|byte| byte.is_ascii_uppercase()).count();
        rest[name..].starts_with(b"[") || matches!(rest.first(), None | Some(b';' | b'(' | b')'))
    };
    let is_false = |at: usize| match &bytes[at.saturating_sub(1)..] {
        [0x80..=0xff, b'\\', b']', rest @ ..] => ends_value(rest),
        [0x80..=0xff, b']', rest @ ..] => !ends_value(rest),
        _ => false,
    };
    (0..bytes.len()).map(|at| if at > 0 && is_false(at) { b'?' } else { bytes[at] }).collect()
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|window| window == b"CA[")? + 3;
    Encoding::for_label(bytes[start..].split(|&byte| byte == b']').next()?).map(Encoding::output_encoding)
}

/// The nodes of one game up to its first closing parenthesis, which is where its main line ends.
#[derive(Default)]
struct MainLine {
    text: String,
    nodes: usize,
    has_variations: bool,
    /// Where the game ends in the text that it was cut from.
    end: usize,
    is_closed: bool,
}

impl MainLine {
    fn of_first_game(text: &str) -> Option<Self> {
        let is_start = |(at, _): &(usize, &str)| text[at + 1..].trim_start().starts_with(';');
        let (start, _) = text.match_indices('(').find(is_start)?;
        let mut line = Self { end: text.len(), ..Self::default() };
        let (mut depth, mut is_in_value, mut is_escaped, mut is_main) = (0, false, false, true);
        for (at, sign) in text[start..].char_indices() {
            match sign {
                _ if is_in_value => {
                    (is_in_value, is_escaped) = (sign != ']' || is_escaped, sign == '\\' && !is_escaped)
                }
                '[' => is_in_value = true,
                '(' if depth > 0 && ROOT_OPENINGS.iter().any(|opening| text[start + at..].starts_with(opening)) => {
                    line.end = start + at;
                    break;
                }
                '(' => (depth, line.has_variations) = (depth + 1, !is_main),
                ')' => (depth, is_main) = (depth - 1, false),
                ';' => line.nodes += usize::from(is_main),
                _ => {}
            }
            if is_main && (is_in_value || sign != '(') {
                line.text.push(sign);
            }
            if depth == 0 {
                (line.end, line.is_closed) = (start + at + 1, true);
                break;
            }
        }
        Some(line)
    }

    fn parse(&self) -> Result<SgfNode<Prop>, String> {
        if !self.is_closed {
            return Err("the game is cut off before its closing parenthesis".into());
        }
        if self.nodes > MOST_NODES {
            return Err(format!("the main line has more than {MOST_NODES} nodes"));
        }
        match sgf_parse::go::parse(&format!("({})", self.text)) {
            Ok(mut games) => games.pop().ok_or("there is no node".into()),
            Err(sgf_parse::SgfParseError::UnexpectedGameType) => {
                Err("the game is not Go, and SGF is read only for that".into())
            }
            Err(error) => Err(format!("the SGF is malformed: {}", error.to_string().to_lowercase())),
        }
    }
}

/// What the nodes of a game come to.
#[derive(Default)]
struct Play {
    /// The stones that were set out before the first move, each with its seat.
    stones: BTreeMap<Square, usize>,
    first: Option<usize>,
    moves: Vec<(usize, Option<Square>)>,
}

fn read_game(root: &SgfNode<Prop>, save: &mut Save) -> Result<(), String> {
    let properties = || root.main_variation().flat_map(SgfNode::properties);
    let text =
        |id: &str| properties().find(|it| sgf_parse::SgfProp::identifier(*it) == id).map(text_of).unwrap_or_default();
    let event = Some(text("EV")).filter(|event| !event.is_empty()).unwrap_or_else(|| text("GN"));
    save.heading = Heading {
        players: vec![text("PB"), text("PW")],
        date: text("DT"),
        event,
        round: text("RO"),
        notes: Vec::new(),
    }
    .cleaned();

    let size = match root.get_property("SZ") {
        None => 19,
        Some(&Prop::SZ((across, down))) if across == down && (5..=19).contains(&across) => u16::from(across),
        Some(other) => {
            return Err(format!("the board is {}, and must be a square from 5 to 19", quote(&other.to_string())));
        }
    };
    let mut play = Play::default();
    root.main_variation().try_for_each(|node| play.follow(node, size))?;
    let handicap: u16 = text("HA").parse().unwrap_or(0);
    let written_komi: f64 = text("KM").replace(',', ".").parse().unwrap_or(0.0);
    // Some servers give the komi in hundredths: of a point, as in 650, or of a stone, which is two, as in 375.
    let komi = match written_komi % 50.0 {
        0.0 if written_komi > 400.0 => written_komi / 100.0,
        25.0 if written_komi > 150.0 => written_komi / 50.0,
        _ => written_komi,
    };
    let rules = text("RU").to_lowercase();
    let is_by_area =
        ["chinese", "cn", "aga", "nz", "new zealand", "goe", "ing", "tromp"].iter().any(|it| rules.contains(it));

    let options = Options::default().with("size", size).with("komi", komi);
    save.game = "go".into();
    save.options = play.set_up(options, size, handicap).with("rules", if is_by_area { "chinese" } else { "japanese" });
    for (index, &(seat, square)) in play.moves.iter().enumerate() {
        if index > 0 && play.moves[index - 1].0 == seat {
            save.moves.push("pass".into());
            save.heading.notes = vec!["Where one side moves twice in a row, the other is taken to have passed.".into()];
        }
        save.moves.push(square.map_or("pass".into(), name));
    }
    save.result = read_result(&text("RE"));
    Ok(())
}

/// A property's one value.
fn text_of(property: &Prop) -> String {
    match property {
        Prop::PB(it) | Prop::PW(it) | Prop::DT(it) | Prop::EV(it) | Prop::GN(it) | Prop::RU(it) | Prop::RE(it) => {
            it.to_string()
        }
        Prop::HA(handicap) => handicap.to_string(),
        Prop::KM(komi) => komi.to_string(),
        Prop::Invalid(_, values) => values.concat(),
        _ => String::new(),
    }
}

impl Play {
    fn follow(&mut self, node: &SgfNode<Prop>, size: u16) -> Result<(), String> {
        let number = self.moves.len() + 1;
        let square = |&Point { x, y }: &Point| match (u16::from(x), u16::from(y)) {
            (column, down) if column < size && down < size => Ok(Square::new(column, size - 1 - down)),
            _ => Err(format!("move {number} has a point that is off the board")),
        };
        let mut played = None;
        for property in node.properties() {
            match property {
                Prop::AB(_) | Prop::AW(_) | Prop::AE(_) if number > 1 => {
                    return Err(format!(
                        "stones are added or taken away before move {number}, in the middle of the game"
                    ));
                }
                Prop::AB(points) | Prop::AW(points) => {
                    let seat = usize::from(matches!(property, Prop::AW(_)));
                    self.stones
                        .extend(points.iter().map(|it| Ok((square(it)?, seat))).collect::<Result<Vec<_>, String>>()?);
                }
                Prop::AE(points) => {
                    points.iter().filter_map(|it| square(it).ok()).for_each(|it| _ = self.stones.remove(&it))
                }
                Prop::PL(colour) => self.first = Some(usize::from(*colour == Color::White)),
                Prop::B(mv) | Prop::W(mv) => played = Some((usize::from(matches!(property, Prop::W(_))), mv)),
                Prop::Invalid(id, values) if id.starts_with('A') && values.concat().is_empty() => {}
                Prop::Invalid(id, _) if ["B", "W", "AB", "AW"].contains(&id.as_str()) => {
                    return Err(format!("move {number} has {}, which is no point", quote(&property.to_string())));
                }
                _ => {}
            }
        }
        match played {
            Some((seat, Move::Pass | Move::Move(Point { x: 19, y: 19 }))) => self.moves.push((seat, None)),
            Some((seat, Move::Move(point))) => self.moves.push((seat, Some(square(point)?))),
            None => {}
        }
        Ok(())
    }

    /// Adds the handicap, and a set-up unless the handicap alone gives the same start.
    fn set_up(&mut self, options: Options, size: u16, handicap: u16) -> Options {
        let handicap = if handicap < 2 { 0 } else { handicap.min(9) };
        let leading =
            self.moves.iter().take(handicap.into()).take_while(|(seat, square)| *seat == 0 && square.is_some());
        if self.stones.is_empty() && leading.count() == usize::from(handicap) {
            self.stones =
                self.moves.drain(..usize::from(handicap)).filter_map(|(seat, square)| Some((square?, seat))).collect();
        }
        let usual = BTreeMap::from_iter(handicap_points(size, handicap).into_iter().map(|square| (square, 0)));
        let usual_first = usize::from(handicap > 0);
        let first = self.moves.first().map(|(seat, _)| *seat).or(self.first).unwrap_or(usual_first);
        let is_usual = (self.stones.is_empty() || self.stones == usual) && handicap <= largest_handicap(size);
        if is_usual && first == usual_first {
            return options.with("handicap", handicap);
        }
        let side = |seat: usize| {
            let stones = self.stones.iter().filter(|(_, owner)| **owner == seat).map(|(&square, _)| name(square));
            let words = [["black", "white"][seat].into()].into_iter().chain(stones);
            Vec::from_iter(words.chain((first == seat).then(|| "first".into()))).join(" ")
        };
        let handicap = if self.stones.is_empty() { 0 } else { handicap };
        options.with("handicap", handicap).with("setup", format!("{} {}", side(0), side(1)))
    }
}

fn read_result(written: &str) -> Option<Outcome> {
    let written = written.trim().to_uppercase();
    if ["0", "DRAW", "JIGO"].contains(&written.as_str()) {
        return Some(Outcome::draw("the record says so"));
    }
    let (colour, how) = written.split_once('+')?;
    let winner = Seat::new(COLOURS.iter().position(|letter| colour.starts_with(letter))?);
    let reason = match how.parse::<f64>().ok().filter(|margin| margin.is_finite()) {
        Some(margin) => format!("the margin is {margin}"),
        None if how.starts_with('R') => format!("{} resigned", winner.other()),
        None if how.starts_with('T') => format!("{} ran out of time", winner.other()),
        None => "the record says so".into(),
    };
    Some(Outcome::win(winner, reason))
}

fn write_result(game: &Match) -> Option<String> {
    let outcome = game.outcome()?;
    let Some(winner) = outcome.winners.first() else { return Some("0".into()) };
    let how = match (game.scores().filter(|_| game.result().is_none()), &*outcome.reason) {
        (Some(scores), _) => crate::decimal((scores[0] - scores[1]).abs()).to_string(),
        (_, reason) if reason.ends_with("resigned") => "R".into(),
        (_, reason) if reason.ends_with("ran out of time") => "T".into(),
        (_, reason) => reason.strip_prefix("the margin is ").unwrap_or_default().into(),
    };
    Some(format!("{}+{how}", COLOURS[winner.index()]))
}

/// SGF has no moves for the count, so only its result is written.
pub(super) fn write(game: &Match, heading: &Heading) -> String {
    let options = game.options();
    let size: u16 = options.number("size");
    let point = |square: Square| {
        String::from_iter([square.column, size - 1 - square.row].map(|it| char::from(b'a' + it as u8)))
    };
    let handicap = Some(options.number::<u16>("handicap")).filter(|&handicap| handicap > 1);
    let stones = stones_at_start(options);
    let first = if game.ply() == 0 { game.turn().filter(|_| options.has("setup")) } else { None };
    let properties = [
        ("FF", "4".into()),
        ("GM", "1".into()),
        ("CA", UTF_8.name().into()),
        ("SZ", size.to_string()),
        ("KM", options.decimal("komi").to_string()),
        ("RU", if options.choice("rules") == "chinese" { "Chinese" } else { "Japanese" }.into()),
        ("HA", handicap.map(|handicap| handicap.to_string()).unwrap_or_default()),
        ("PL", first.map_or("", |seat| COLOURS[seat.index()]).into()),
        ("PB", heading.player(0).into()),
        ("PW", heading.player(1).into()),
        ("DT", heading.date.clone()),
        ("EV", heading.event.clone()),
        ("RO", heading.round.clone()),
        ("RE", write_result(game).unwrap_or_default()),
    ];
    let mut text = String::from("(;");
    for (id, value) in properties.into_iter().filter(|(_, value)| !value.is_empty()) {
        text += &format!("{id}[{}]", value.replace('\\', "\\\\").replace(']', "\\]"));
    }
    for (seat, colour) in (0..).zip(COLOURS) {
        let own = stones.iter().filter(|(_, kind)| kind.0 == seat);
        let points = String::from_iter(own.map(|(&square, _)| format!("[{}]", point(square))));
        text += &if points.is_empty() { points } else { format!("\nA{colour}{points}") };
    }
    for (index, mv) in game.moves(0..game.ply()).enumerate().filter(|(_, mv)| !is_of_count(mv)) {
        let colour = COLOURS[game.mover(index).map_or(0, Seat::index)];
        let gap = if index % 10 == 0 { "\n" } else { "" };
        text += &format!("{gap};{colour}[{}]", read_point(&mv, size).map(point).unwrap_or_default());
    }
    text + ")\n"
}
