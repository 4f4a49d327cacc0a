//! The laws that every game must obey, checked on seeded random play.
//!
//! ```
//! use boardroom_shared::{Catalogue, laws};
//!
//! laws::check(&Catalogue::standard(), "wild", 0..2);
//! ```

macro_rules! ensure {
    ($holds:expr, $($law:tt)+) => {
        if !$holds {
            return Err(format!($($law)+));
        }
    };
}

mod offers;
mod secrets;
pub(crate) mod trial;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::Range;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use self::trial::{FailingGame, random_options};
use crate::protocol::{Message, NewRoom, Refusal, Snapshot, Token};
use crate::room::{Event, Moment, Opening, Person, Room, Viewer};
use crate::view::{Layout, View};
use crate::{Catalogue, Match, Save, Seat, SeatKind, Status};

/// A game that lasts longer than this is left unfinished.
const LONGEST: usize = 400;
/// With chance or secrets, or on a board that is no plain grid, a position can have hundreds of moves, of which so many are tried.
const TRIED: usize = 6;

/// Plays one random game of `game` for each seed, with options drawn from the seed too, and checks at every ply that:
///
/// - the view offers exactly the legal moves, with distinct picks, and says truly which lose on the spot;
/// - offered moves are accepted in any letter case and print as they were offered, and others are refused;
/// - undo restores the position, and a save loads to the same one;
/// - the bots choose legal moves, and a result that they have proved still holds after their move;
/// - a snapshot followed by updates, sent as JSON, equals a fresh snapshot, for every seat and for a watcher;
/// - chance and secrets are declared, and a move that is built in steps can be, and is then legal;
/// - positions that [`resample`](crate::Game::resample) relates give that viewer the same view, moves, refusals and
///   hint, and a viewer hears and sees the same of two moves only if `resample` forgets which it was.
///
/// # Panics
/// On the first broken law, naming it with the seed and the moves that lead to it.
pub fn check(catalogue: &Catalogue, game: &str, seeds: Range<u64>) {
    let mut known = nonsense();
    for seed in seeds {
        if let Some(FailingGame { options, moves, failure }) = breach(catalogue, game, seed, LONGEST, &mut known) {
            panic!("{game} breaks a law: {failure}\nseed {seed}, options [{options}], moves {moves:?}");
        }
    }
}

/// As [`check`], but this goes on after a broken law with ever shorter games, and returns the shortest that breaks one.
#[doc(hidden)]
pub fn shortest_breach(
    catalogue: &Catalogue,
    game: &str,
    seeds: impl Iterator<Item = u64>,
) -> Option<FailingGame<String>> {
    let mut known = nonsense();
    let mut shortest: Option<FailingGame<String>> = None;
    for seed in seeds {
        let longest = shortest.as_ref().map_or(LONGEST, |failing| failing.moves.len());
        let found = breach(catalogue, game, seed, longest, &mut known);
        shortest = shortest.into_iter().chain(found).min_by_key(|failing| failing.moves.len());
    }
    shortest
}

/// Texts that no game should accept. Moves that were legal somewhere are added, as the best candidates elsewhere.
fn nonsense() -> BTreeSet<String> {
    ["", "?", "a0", "zz99", "0"].map(String::from).into()
}

fn breach(
    catalogue: &Catalogue,
    game: &str,
    seed: u64,
    longest: usize,
    known: &mut BTreeSet<String>,
) -> Option<FailingGame<String>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let about = catalogue.about(game).unwrap_or_else(|error| panic!("{error}"));
    let mut draws = (0..100).map(|_| random_options(about, &mut rng));
    let options = draws.find(|options| catalogue.start(game, options).is_ok()).unwrap_or_default();
    let mut playtest = match Playtest::new(catalogue, Save::new(game, options.clone()), rng) {
        Ok(playtest) => playtest,
        Err(refusal) => return Some(FailingGame { options, moves: Vec::new(), failure: refusal.to_string() }),
    };
    let failure = playtest.run(longest, known).err()?;
    let Save { options, mut moves, .. } = playtest.room.save();
    moves.truncate(playtest.moves_checked.unwrap_or(moves.len()));
    Some(FailingGame { options, moves, failure })
}

/// The law that is broken, if any is.
type LawCheck = Result<(), String>;

struct Playtest<'a> {
    catalogue: &'a Catalogue,
    rng: Xoshiro256PlusPlus,
    room: Room,
    /// The room as clients that joined at the start know it: a watcher, and in a game with secrets each player.
    mirrors: Vec<(Viewer, Snapshot)>,
    /// While the game is gone through for its secrets, how many moves that has reached.
    moves_checked: Option<usize>,
}

impl<'a> Playtest<'a> {
    fn new(catalogue: &'a Catalogue, mut save: Save, mut rng: Xoshiro256PlusPlus) -> Result<Self, Refusal> {
        catalogue.set_up(&mut save, &[], &mut rng.clone())?;
        let opening = Opening::new(NewRoom::new(save), Token::new("host").hash());
        let mut room = Room::open(catalogue, &opening, Duration::ZERO)?;
        room.deal(&mut rng)?;
        let mut viewers = vec![Viewer::WATCHER];
        for seat in Seat::all(if room.has_secrets() { room.game().seats() } else { 0 }) {
            let person = Person::guest(Token::new(seat).hash(), "");
            room.admit(&person).iter().for_each(|sat| drop(room.replay(sat, Duration::ZERO)));
            viewers.push(room.viewer(&person.key));
        }
        let mirrors = viewers.into_iter().map(|viewer| (viewer, room.seen_by(viewer, &Moment::default()))).collect();
        Ok(Self { catalogue, rng, mirrors, room, moves_checked: None })
    }

    fn run(&mut self, longest: usize, known: &mut BTreeSet<String>) -> LawCheck {
        let mut views = Vec::new();
        while views.len() < longest {
            let game = self.room.game();
            let view = game.view();
            let legal = game.legal_moves();
            secrets::the_status_is_declared(game)?;
            offers::are_the_legal_moves(game, &view, &legal, &mut self.rng)?;
            let tried = self.some_of(&legal);
            known.extend(tried.iter().cloned());
            let candidates = some_known(self.room.game(), known, &mut self.rng);
            offers::only_legal_moves_are_accepted(self.room.game(), &tried, &legal, &candidates)?;
            let is_thorough = self.is_worth_a_replay(views.len());
            if is_thorough {
                self.a_save_loads(&view)?;
            }
            if self.room.game().sealed().is_empty() {
                tried.iter().try_for_each(|text| self.a_move_is_undone(text, &view, &legal))?;
                if is_thorough {
                    self.a_search_is_consistent()?;
                }
                views.push((self.room.game().ply(), view));
            }
            let Some(seat) = self.room.game().to_move().iter().choose(&mut self.rng) else { break };
            let text = self.room.game().random_move_for(seat, &mut self.rng);
            self.play(seat, text.ok_or(format!("{seat} is to move, but has no legal move"))?)?;
        }
        self.the_game_keeps_its_secrets(known)?;
        for count in 0..views.len() {
            let (ply, view) = &views[self.rng.random_range(0..views.len())];
            self.apply(&Event::Sought { ply: *ply, by: None, on_clock: false })?;
            ensure!(self.room.game().view() == *view, "going back to move {ply} gives another position than before");
            if self.is_worth_a_replay(count) {
                self.a_save_loads(view)?;
            }
        }
        Ok(())
    }

    /// A script is slow to replay, so that is done ever more rarely as its game goes on.
    fn is_worth_a_replay(&self, count: usize) -> bool {
        self.room.game().script().is_none() || (count + 1).is_power_of_two()
    }

    fn some_of(&mut self, legal: &[String]) -> Vec<String> {
        let is_wide = self.room.game().about().is_uncertain() || self.room.game().board().layout != Layout::Grid;
        let most = if is_wide || self.room.game().script().is_some() { TRIED } else { legal.len() };
        legal.sample(&mut self.rng, most).cloned().collect()
    }

    /// Goes through the game again an entry at a time, and so also among the outcomes of chance and the joint moves.
    fn the_game_keeps_its_secrets(&mut self, known: &mut BTreeSet<String>) -> LawCheck {
        let played = self.room.game();
        let mut game = self.catalogue.start(&played.about().id, played.options()).map_err(|error| error.to_string())?;
        for text in played.moves(0..played.ply()) {
            self.moves_checked = Some(game.ply() + 1);
            let at_move = |law| format!("at move {}, {law}", game.ply() + 1);
            if game.status() == Status::Chance {
                known.insert(text.clone());
                let chances = game.outcomes_of_chance();
                let candidates = some_known(&game, known, &mut self.rng);
                offers::only_legal_moves_are_accepted(&game, &chances, &chances, &candidates).map_err(at_move)?;
            }
            let candidates = some_known(&game, known, &mut self.rng);
            secrets::are_kept(&game, &text, &candidates, &mut self.rng).map_err(at_move)?;
            game.play_unsealed(&text).map_err(|error| error.to_string())?;
        }
        self.moves_checked = None;
        Ok(())
    }

    fn play(&mut self, seat: Seat, text: String) -> LawCheck {
        let event = self.room.move_event(seat, text, &mut self.rng).map_err(|error| error.to_string())?;
        self.apply(&event)
    }

    fn apply(&mut self, event: &Event) -> LawCheck {
        let dispatches = self.room.apply(event, Duration::ZERO).map_err(|error| error.to_string())?;
        for (viewer, mirror) in &mut self.mirrors {
            for dispatch in dispatches.0.iter().filter(|dispatch| dispatch.party.includes(viewer.seats)) {
                mirror.apply(&over_the_wire(&dispatch.message)?);
            }
            let fresh = self.room.seen_by(*viewer, &Moment::default());
            mirror.permissions.clone_from(&fresh.permissions);
            ensure!(*mirror == fresh, "after {event:?}, a snapshot plus updates differs from a fresh snapshot");
        }
        Ok(())
    }

    fn a_move_is_undone(&mut self, text: &str, view: &View, legal: &[String]) -> LawCheck {
        let ply = self.room.game().ply();
        let Some(mover) = self.room.game().turn() else { return Ok(()) };
        self.play(mover, text.into())?;
        let game = self.room.game();
        let lost = game.ply() == ply + 1 && game.outcome().is_some_and(|outcome| outcome.is_loss_for(mover));
        let warned = view.marks.choices.iter().any(|choice| choice.text == text && choice.loses);
        let is_warned_of = game.warns_of_losses() && view.marks.steps.is_empty() && !view.marks.ready;
        ensure!(warned == (lost && is_warned_of), "the view is wrong about whether {text} loses on the spot");
        self.apply(&Event::Sought { ply, by: None, on_clock: false })?;
        let game = self.room.game();
        let restored = game.view() == *view && game.turn() == Some(mover) && game.legal_moves() == legal;
        ensure!(restored, "undoing {text} does not restore the position");
        Ok(())
    }

    fn a_search_is_consistent(&mut self) -> LawCheck {
        let number = self.room.game().ply() + 1;
        let Some(mover) = self.room.game().turn() else { return Ok(()) };
        let mut think = |game: &Match| {
            game.search(&mut self.rng).map(|it| it.run(SeatKind::Hard, &|searched| searched as f64 / 500.0))
        };
        let Some(chosen) = think(self.room.game()) else { return Ok(()) };
        let mut game = self.room.save().restore(self.catalogue).map_err(|error| error.to_string())?;
        ensure!(game.play(&chosen.text).is_ok(), "at move {number} the bot chooses {}, which is refused", chosen.text);
        let later = think(&game).and_then(|later| later.value).filter(|_| game.seats() == 2);
        let agrees = chosen.value.zip(later).is_none_or(|(now, later)| match game.turn() == Some(mover) {
            true => now == later,
            false => now == later.opposite(),
        });
        ensure!(
            agrees,
            "the result proved at move {number} changes after {}: the tactics' key is at fault",
            chosen.text
        );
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

/// Each refusal costs a call of a script, which can accept only what it lists, so a few are enough there.
fn some_known<'a>(
    game: &Match,
    known: &'a BTreeSet<String>,
    rng: &mut Xoshiro256PlusPlus,
) -> Cow<'a, BTreeSet<String>> {
    match game.script() {
        Some(_) => Cow::Owned(known.iter().sample(rng, TRIED).into_iter().cloned().collect()),
        None => Cow::Borrowed(known),
    }
}

fn over_the_wire(message: &Message) -> Result<Message, String> {
    serde_json::from_str(&message.to_json()).map_err(|error| format!("a message cannot be read back: {error}"))
}
