//! The laws that every game must obey, checked on seeded random play.
//!
//! ```
//! use boardroom_shared::{Catalogue, laws};
//!
//! laws::check(&Catalogue::standard(), "wild", 0..2);
//! ```

use std::collections::BTreeSet;
use std::ops::Range;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::protocol::{Message, NewRoom, Snapshot, Token};
use crate::room::{Event, Moment, Opening, Room, Viewer};
use crate::view::{Pick, View};
use crate::{Allowed, Catalogue, Match, Options, Save, SeatKind, Square};

/// A game that lasts longer than this is left unfinished.
const LONGEST: usize = 400;

/// Plays one random game of `game` for each seed, with options drawn from the seed too, and checks at every ply that:
///
/// - the view offers exactly the legal moves, with distinct picks, and says truly which lose on the spot;
/// - offered moves are accepted in any letter case and print as they were offered, and others are refused;
/// - undo restores the position, and a save loads to the same one;
/// - the bots choose legal moves, and a result that they have proved still holds after their move;
/// - a snapshot followed by updates, sent as JSON, equals a fresh snapshot.
///
/// # Panics
/// On the first broken law, naming it with the seed and the moves that lead to it.
pub fn check(catalogue: &Catalogue, game: &str, seeds: Range<u64>) {
    // Moves that were legal somewhere make the best candidates for refusal everywhere else.
    let mut known = BTreeSet::from(["", "?", "a0", "zz99", "0"].map(String::from));
    for seed in seeds {
        let mut trial = Trial::new(catalogue, game, seed);
        if let Err(law) = trial.run(&mut known) {
            let save = trial.room.save();
            panic!("{game} breaks a law: {law}\nseed {seed}, options [{}], moves {:?}", save.options, save.moves);
        }
    }
}

/// The law that is broken, if any is.
type LawCheck = Result<(), String>;

macro_rules! ensure {
    ($holds:expr, $($law:tt)+) => {
        if !$holds {
            return Err(format!($($law)+));
        }
    };
}

struct Trial<'a> {
    catalogue: &'a Catalogue,
    rng: Xoshiro256PlusPlus,
    room: Room,
    /// The room as a client that joined at the start knows it.
    mirror: Snapshot,
}

impl<'a> Trial<'a> {
    fn new(catalogue: &'a Catalogue, game: &str, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut options = Options::default();
        for spec in &catalogue.about(game).unwrap_or_else(|error| panic!("{error}")).options {
            options = match &spec.allowed {
                Allowed::Number { min, max, default } => {
                    options.with(&spec.key, rng.random_range(*min..=default.saturating_add(4).min(*max)))
                }
                Allowed::Choice { values, .. } => options.with(&spec.key, values.choose(&mut rng).cloned()),
                Allowed::Unknown => options,
            };
        }
        let opening = Opening::new(NewRoom::new(Save::new(game, options)), Token::new("host").hash());
        let room =
            Room::open(catalogue, &opening, Duration::ZERO).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        Self { catalogue, rng, mirror: room.seen_by(Viewer::WATCHER, &Moment::default()), room }
    }

    fn run(&mut self, known: &mut BTreeSet<String>) -> LawCheck {
        let mut views = Vec::new();
        loop {
            let view = self.room.game().view();
            let legal = self.room.game().legal_moves();
            offers_are_the_legal_moves(self.room.game(), &view, &legal)?;
            known.extend(legal.iter().cloned());
            only_legal_moves_are_accepted(self.room.game(), &legal, known)?;
            self.a_save_loads(&view)?;
            for text in &legal {
                self.a_move_is_undone(text, &view, &legal)?;
            }
            self.a_search_is_consistent()?;
            views.push(view);
            match self.room.game().random_move(&mut self.rng).filter(|_| views.len() < LONGEST) {
                Some(text) => self.apply(&Event::Moved(text))?,
                None => break,
            }
        }
        for _ in 0..views.len() {
            let ply = self.rng.random_range(0..views.len());
            self.apply(&Event::Sought { ply, by: None, on_clock: false })?;
            ensure!(self.room.game().view() == views[ply], "seeking to ply {ply} gives another position than before");
            self.a_save_loads(&views[ply])?;
        }
        Ok(())
    }

    fn apply(&mut self, event: &Event) -> LawCheck {
        for message in self.room.apply(event, Duration::ZERO).map_err(|error| error.to_string())? {
            self.mirror.apply(&over_the_wire(&message)?);
        }
        let fresh = self.room.seen_by(Viewer::WATCHER, &Moment::default());
        self.mirror.permissions.clone_from(&fresh.permissions);
        ensure!(self.mirror == fresh, "after {event:?}, a snapshot plus updates differs from a fresh snapshot");
        Ok(())
    }

    fn a_move_is_undone(&mut self, text: &str, view: &View, legal: &[String]) -> LawCheck {
        let ply = self.room.game().ply();
        let turn = self.room.game().turn();
        self.apply(&Event::Moved(text.into()))?;
        let lost = self.room.game().outcome().zip(turn).is_some_and(|(outcome, mover)| outcome.is_loss_for(mover));
        let warned = view.marks.choices.iter().any(|choice| choice.text == text && choice.loses);
        ensure!(lost == warned, "the view is wrong about whether {text} loses on the spot");
        self.apply(&Event::Sought { ply, by: None, on_clock: false })?;
        let game = self.room.game();
        let restored = game.view() == *view && game.turn() == turn && game.legal_moves() == legal;
        ensure!(restored, "undoing {text} does not restore the position");
        Ok(())
    }

    fn a_search_is_consistent(&mut self) -> LawCheck {
        let ply = self.room.game().ply();
        let Some(mover) = self.room.game().turn() else { return Ok(()) };
        let mut think = |game: &Match| {
            game.search(&mut self.rng).map(|it| it.run(SeatKind::Hard, &|searched| searched as f64 / 500.0))
        };
        let Some(chosen) = think(self.room.game()) else { return Ok(()) };
        let mut game = self.room.save().restore(self.catalogue).map_err(|error| error.to_string())?;
        ensure!(game.play(&chosen.text).is_ok(), "at ply {ply} the bot chooses {}, which is refused", chosen.text);
        let later = think(&game).and_then(|later| later.value).filter(|_| game.seats() == 2);
        let agrees = chosen.value.zip(later).is_none_or(|(now, later)| match game.turn() == Some(mover) {
            true => now == later,
            false => now == later.opposite(),
        });
        ensure!(agrees, "the result proved at ply {ply} changes after {}: the tactics' key is at fault", chosen.text);
        Ok(())
    }

    fn a_save_loads(&self, view: &View) -> LawCheck {
        let save = self.room.save();
        let loaded = Save::from_bytes(&save.to_bytes()).and_then(|save| save.restore(self.catalogue));
        let loaded = loaded.map_err(|error| error.to_string())?;
        ensure!(loaded.view() == *view && Save::of(&loaded, save.seats.clone()) == save, "a save loads another game");
        let welcome = Message::Welcome(self.room.welcome(Token::new("guest"), &Moment::default()).into());
        ensure!(over_the_wire(&welcome)? == welcome, "a snapshot does not survive JSON");
        Ok(())
    }
}

fn over_the_wire(message: &Message) -> Result<Message, String> {
    serde_json::from_str(&message.to_json()).map_err(|error| format!("a message cannot be read back: {error}"))
}

fn offers_are_the_legal_moves(game: &Match, view: &View, legal: &[String]) -> LawCheck {
    let board = game.board();
    let marks = &view.marks;
    ensure!(game.is_over() == legal.is_empty(), "it is someone's turn, but there is no legal move");
    ensure!(game.turn().is_none_or(|seat| seat.index() < game.seats()), "the seat to move does not exist");
    let distinct: BTreeSet<_> = legal.iter().cloned().collect();
    ensure!(distinct.len() == legal.len(), "a legal move is listed twice");
    let offered: BTreeSet<_> = if marks.anywhere {
        let row = |row| (0..board.columns).map(move |column| Square::new(column, row).to_string());
        (0..board.rows).flat_map(row).collect()
    } else {
        marks.choices.iter().map(|choice| choice.text.clone()).collect()
    };
    ensure!(offered == distinct, "the view offers other moves than the legal ones");

    let paths: Vec<_> = marks.choices.iter().map(|choice| choice.picks()).filter(|picks| !picks.is_empty()).collect();
    let ambiguous = paths.iter().any(|path| paths.iter().filter(|other| other.starts_with(path)).count() > 1);
    ensure!(!ambiguous, "the picks of one move begin another's, so a client cannot tell when it is complete");
    let pieces = view.pieces.iter().flat_map(|(&square, &kind)| [Pick::Square(square), Pick::Piece(kind)]);
    let exists = |pick| match pick {
        Pick::Square(square) => square.column < board.columns && square.row < board.rows,
        Pick::Piece(kind) => board.piece(kind).is_some(),
    };
    ensure!(pieces.chain(paths.concat()).all(exists), "the view uses a square or a kind of piece that the board lacks");
    Ok(())
}

fn only_legal_moves_are_accepted(game: &Match, legal: &[String], known: &BTreeSet<String>) -> LawCheck {
    for text in legal {
        for spelling in [text.clone(), text.to_lowercase(), format!("  {}\t", text.to_uppercase())] {
            let read = game.check(&spelling).map(|checked| checked.text);
            ensure!(read.as_ref() == Ok(text), "the legal move {text}, typed as {spelling:?}, is read as {read:?}");
        }
    }
    for text in known {
        // What is canonical in one position may be an alias in another, so look at what the text was read as.
        match game.check(text) {
            Ok(read) => ensure!(legal.contains(&read.text), "{text:?} is accepted, but is not among the legal moves"),
            Err(error) => ensure!(!error.to_string().is_empty(), "{text:?} is refused without a reason"),
        }
    }
    Ok(())
}
