//! Go, by Chinese or Japanese rules, with the count that follows two passes.

mod bot;
mod count;
mod look;
pub(crate) mod notation;
mod playout;
mod scoring;
mod shapes;
mod stones;

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use self::count::{Chains, lowest_stone, suggest_dead};
use self::notation::{name, read_point};
use self::stones::{Colour, LARGEST, Point, Stones, hash_of, point, square};
use crate::rules::tactics::EngineGame;
use crate::view::{Board, Canvas, Pick};
use crate::{About, Game, MoveError, OptionSpec, Options, Outcome, Seat, Square, Status, Steps, Tactics};

/// After play has gone on from so many counts, the next two passes end the game with every stone alive.
const MOST_DISPUTES: u8 = 2;
/// After so many sets of marks in one count, the players must agree or play on.
const MOST_PROPOSALS: u8 = 4;

#[derive(Clone)]
pub(crate) struct Go {
    stones: Stones,
    state: State,
    /// The arrangements of stones that have stood on the board, by their hashes.
    seen: HashMap<u64, Sighting>,
    scoring: Scoring,
    komi: f64,
    handicap: u16,
}

#[derive(Clone, Copy)]
struct Sighting {
    times: u32,
    /// Black's prisoners less White's, the first time.
    balance: i64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scoring {
    /// Chinese: stones and territory.
    Area,
    /// Japanese: prisoners and territory.
    Territory,
}

/// All but the stones.
#[derive(Clone)]
pub(crate) struct State {
    /// Who places the next stone.
    turn: Colour,
    last: Option<Point>,
    /// The hash of the stones before the last move.
    previous: u64,
    passes: u8,
    /// For Black and for White: the stones that they have captured, and those that they have played since a dispute.
    prisoners: [u32; 2],
    late_stones: [u32; 2],
    disputes: u8,
    marking: Option<Marking>,
    ending: Option<Ending>,
}

impl State {
    fn balance(&self) -> i64 {
        i64::from(self.prisoners[0]) - i64::from(self.prisoners[1])
    }
}

#[derive(Clone, Default)]
struct Marking {
    /// The dead chains, as they were last marked.
    proposal: Option<Chains>,
    turns: u8,
    /// It takes some milliseconds, so it is worked out once, and only if it is wanted.
    suggestion: Arc<OnceLock<Chains>>,
}

#[derive(Clone)]
enum Ending {
    Counted(Chains),
    Cycle,
}

#[derive(Clone)]
pub(crate) enum Move {
    Stone(Square),
    Pass,
    /// It names every dead chain, so that a record means the same whatever is suggested.
    Dead {
        chains: Box<[Point]>,
        changed: Box<[Point]>,
    },
    Agree,
    Continue,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stone(square) => f.write_str(&name(*square)),
            Self::Pass => f.write_str("pass"),
            Self::Dead { chains, .. } if chains.is_empty() => f.write_str("dead none"),
            Self::Dead { chains, .. } => {
                write!(f, "dead {}", Vec::from_iter(chains.iter().map(|&it| name(square(it)))).join(" "))
            }
            Self::Agree => f.write_str("agree"),
            Self::Continue => f.write_str("continue"),
        }
    }
}

fn seat_of(colour: Colour) -> Seat {
    Seat::new(colour as usize)
}

impl Go {
    fn check_stone(&self, point: Point) -> Result<(), &'static str> {
        if self.check_locally(point)? { Err("would repeat an earlier position") } else { Ok(()) }
    }

    /// Checks all that needs no memory of the game, and returns whether the stone is a forbidden repetition.
    fn check_locally(&self, point: Point) -> Result<bool, &'static str> {
        let (stones, colour) = (&self.stones, self.state.turn);
        if stones.colours[point] != Colour::Empty {
            return Err("is taken");
        }
        if stones.is_suicide(point, colour) {
            return Err("would have no liberty, and captures nothing");
        }
        let captives = stones.captives(point, colour);
        let without = |hash, &captive| hash ^ hash_of(captive, colour.other());
        let after = captives.iter().fold(stones.hash ^ hash_of(point, colour), without);
        if after == self.state.previous {
            return Err("takes back the ko at once: play elsewhere first");
        }
        let balance = self.state.balance() + captives.len() as i64 * if colour == Colour::Black { 1 } else { -1 };
        Ok(self.seen.get(&after).is_some_and(|earlier| match self.scoring {
            Scoring::Area => true,
            // A cycle that costs one side stones earns it no draw.
            Scoring::Territory => earlier.times >= 2 && earlier.balance != balance,
        }))
    }

    /// Returns the captives.
    fn place(&mut self, point: Point) -> Vec<Point> {
        let state = &mut self.state;
        let mut captives = Vec::new();
        self.stones.play(point, state.turn, |captive| captives.push(captive));
        state.prisoners[state.turn as usize] += captives.len() as u32;
        state.late_stones[state.turn as usize] += u32::from(state.disputes > 0);
        (state.last, state.passes) = (Some(point), 0);
        let sighting = self.seen.entry(self.stones.hash).or_insert(Sighting { times: 0, balance: state.balance() });
        sighting.times += 1;
        state.ending = (sighting.times >= 3).then_some(Ending::Cycle);
        captives
    }

    fn pass(&mut self) {
        let state = &mut self.state;
        (state.last, state.passes, state.ending) = (None, state.passes % 2 + 1, None);
        match state.passes {
            1 => {}
            _ if state.disputes == MOST_DISPUTES => state.ending = Some(Ending::Counted(Vec::new())),
            _ => state.marking = Some(Marking::default()),
        }
    }

    fn marker(&self, marking: &Marking) -> Colour {
        if marking.turns.is_multiple_of(2) { self.state.turn } else { self.state.turn.other() }
    }

    fn may_propose(&self) -> bool {
        self.state.marking.as_ref().is_some_and(|marking| marking.turns < MOST_PROPOSALS)
    }

    fn suggestion(&self) -> &Chains {
        let marking = self.state.marking.as_ref().expect("a suggestion is for a count");
        marking.suggestion.get_or_init(|| suggest_dead(&self.stones))
    }

    /// The chains that are shown as dead, during a count and after it.
    fn marks(&self) -> Option<&Chains> {
        match (&self.state.marking, &self.state.ending) {
            (Some(marking), _) => Some(marking.proposal.as_ref().unwrap_or_else(|| self.suggestion())),
            (_, Some(Ending::Counted(dead))) => Some(dead),
            _ => None,
        }
    }

    /// The move that says that just these chains are dead.
    fn proposal_of(&self, mut chains: Chains) -> Move {
        chains.sort_unstable();
        chains.dedup();
        let proposal = self.state.marking.as_ref().and_then(|marking| marking.proposal.as_ref());
        if proposal == Some(&chains) {
            return Move::Agree;
        }
        let earlier = proposal.unwrap_or(&chains);
        let changed = chains.iter().chain(earlier).filter(|chain| chains.contains(chain) != earlier.contains(chain));
        Move::Dead { changed: changed.copied().collect(), chains: chains.into() }
    }

    fn chain_at(&self, square: Square) -> Result<Point, String> {
        let is_stone = square.row < LARGEST && square.column < LARGEST && self.stones.colours[point(square)].is_stone();
        if is_stone {
            Ok(lowest_stone(&self.stones, point(square)))
        } else {
            Err("only a stone can be marked as dead".into())
        }
    }
}

impl Game for Go {
    type Move = Move;
    /// With the stones that the move captured.
    type Undo = (State, Vec<Point>);

    const TACTICS: Tactics<Self> =
        Tactics::NONE.specialist(bot::choose).appraiser(bot::appraise).engines(EngineGame::Go);

    fn about() -> About {
        let rules = OptionSpec::choice(
            "rules",
            "Chinese rules count stones, and Japanese ones prisoners",
            &["chinese", "japanese"],
        );
        let setup = "Stones to start with, such as black d4 q16 white c3 first";
        About::new("go", "Go", "Surround more of the board than the other side, and capture what you can.")
            .in_group(super::BOARD_GAMES)
            .with_records("sgf")
            .rule(
                "The players take turns to put a stone on a crossing, or to pass. Black begins, unless there are handicap \
                 stones. Stones that are joined by lines live together, and are captured when no empty point touches them. \
                 You may not play a stone that would be captured at once, nor take back a ko at once. Under Chinese rules no \
                 position may be repeated, and under Japanese ones its third time is a draw.",
            )
            .rule(
                "After two passes you mark the dead stones, starting from a suggestion. The game ends when both confirm the \
                 same marks. Either may continue play instead, at no cost in points. Once that has happened twice, the next \
                 two passes end the game, and every stone on the board counts as alive.",
            )
            .rule(
                "You score the empty points that you alone surround. Chinese rules add your living stones, and Japanese \
                 rules your prisoners. White adds the komi, and under Chinese rules a point for each handicap stone.",
            )
            .notation(
                "A move is a point, such as d4, with no column i, or pass. In the count it is agree, continue, or dead and \
                 a stone of each dead group: dead c3 q16, or dead none.",
            )
            .option(OptionSpec::side("size", "Lines each way", 5..=LARGEST.into(), 19))
            .option(OptionSpec::decimal("komi", "The points that White adds", -400..=400, 7.5).giving_odds())
            .option(OptionSpec::number("handicap", "Black's stones at the start", 0..=9, 0).label("0", "no handicap").giving_odds())
            .option(rules.label("chinese", "Chinese rules").label("japanese", "Japanese rules"))
            .option(OptionSpec::text("setup", setup, "from a set position").titled("Set-up"))
            .phrase("pass", "passed")
            .phrase("dead", "marked as dead:")
            .phrase("agree", "agreed")
            .phrase("continue", "chose to play on")
    }

    fn check_options(options: &Options) -> Result<(), String> {
        notation::start(options).map(drop)
    }

    fn new(options: &Options) -> Self {
        let (stones, turn) = notation::start(options).expect("the options have been checked");
        let state = State {
            turn,
            last: None,
            previous: stones.hash,
            passes: 0,
            prisoners: [0; 2],
            late_stones: [0; 2],
            disputes: 0,
            marking: None,
            ending: None,
        };
        Self {
            seen: [(stones.hash, Sighting { times: 1, balance: 0 })].into(),
            stones,
            state,
            scoring: if options.choice("rules") == "japanese" { Scoring::Territory } else { Scoring::Area },
            komi: options.decimal("komi"),
            handicap: options.number("handicap"),
        }
    }

    fn status(&self) -> Status {
        match (&self.state.ending, &self.state.marking) {
            (Some(Ending::Counted(dead)), _) => Status::Over(self.outcome(dead)),
            (Some(Ending::Cycle), _) => Status::Over(Outcome::draw("the position occurred three times")),
            (None, Some(marking)) => Status::Turn(seat_of(self.marker(marking))),
            (None, None) => Status::Turn(seat_of(self.state.turn)),
        }
    }

    /// In a count these leave out the other ways to mark the stones, which are built in steps.
    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let in_play = self.state.marking.is_none();
        let points = self.stones.points().filter(move |&point| in_play && self.check_stone(point).is_ok());
        let others =
            self.marks().map_or(vec![Move::Pass], |marks| vec![self.proposal_of(marks.clone()), Move::Continue]);
        points.map(|point| Move::Stone(square(point))).chain(others)
    }

    fn parse(&self, text: &str) -> Result<Move, MoveError> {
        let stone = |word| self.chain_at(read_point(word, self.stones.size)?).map_err(MoveError::Illegal);
        match text.split_once(' ').unwrap_or((text, "")) {
            ("pass", "") => Ok(Move::Pass),
            ("continue", "") => Ok(Move::Continue),
            ("agree", "") => Ok(self.marks().map_or(Move::Agree, |marks| self.proposal_of(marks.clone()))),
            ("dead", "none") => Ok(self.proposal_of(Vec::new())),
            ("dead", words) => Ok(self.proposal_of(words.split(' ').map(stone).collect::<Result<_, _>>()?)),
            _ => read_point(text, self.stones.size).map(Move::Stone),
        }
    }

    fn check(&self, mv: &Move) -> Result<(), String> {
        match (mv, self.state.marking.is_some()) {
            (Move::Stone(square), false) => {
                self.check_stone(point(*square)).map_err(|why| format!("{} {why}", name(*square)))
            }
            (Move::Stone(_) | Move::Pass, true) => {
                Err("the game is being counted: agree, mark the dead, or continue".into())
            }
            (Move::Dead { .. }, true) if !self.may_propose() => {
                Err("the marks have been changed enough: agree or continue".into())
            }
            (Move::Pass, false) | (_, true) => Ok(()),
            (_, false) => Err("the count comes after two passes".into()),
        }
    }

    /// Other programs simply play on after two passes, and many let a position be repeated.
    fn parse_overrun(&self, text: &str) -> Option<(Seat, Result<Move, MoveError>)> {
        let text = text.to_lowercase();
        let is_unmarked = self.state.marking.as_ref().is_some_and(|marking| marking.proposal.is_none());
        let is_stopped = is_unmarked || matches!(self.state.ending, Some(Ending::Cycle));
        let is_in_play = self.state.marking.is_none() && self.state.ending.is_none();
        if notation::is_of_count(&text) {
            return None;
        }
        let read = match self.parse(&text) {
            Ok(Move::Stone(square)) => match self.check_locally(point(square)) {
                Ok(true) if is_in_play => return Some((seat_of(self.state.turn), Ok(Move::Stone(square)))),
                Ok(_) => Ok(Move::Stone(square)),
                Err(why) => Err(MoveError::Illegal(format!("{} {why}", name(square)))),
            },
            other => other,
        };
        is_stopped.then(|| (seat_of(self.state.turn), read))
    }

    fn play(&mut self, mv: &Move) -> Self::Undo {
        let before = self.state.clone();
        let marking = self.state.marking.take().unwrap_or_default();
        let mut captives = Vec::new();
        match mv {
            Move::Stone(_) | Move::Pass => {
                self.state.previous = self.stones.hash;
                match mv {
                    Move::Stone(square) => captives = self.place(point(*square)),
                    _ => self.pass(),
                }
                self.state.turn = self.state.turn.other();
            }
            Move::Dead { chains, .. } => {
                self.state.marking =
                    Some(Marking { proposal: Some(chains.to_vec()), turns: marking.turns + 1, ..marking });
            }
            Move::Agree => self.state.ending = marking.proposal.map(Ending::Counted),
            Move::Continue => self.state.disputes += 1,
        }
        (before, captives)
    }

    fn undo(&mut self, mv: &Move, (before, captives): Self::Undo) {
        if let Move::Stone(square) = mv {
            let hash = self.stones.hash;
            if let Some(Sighting { times: times @ 2.., balance }) = self.seen.remove(&hash) {
                self.seen.insert(hash, Sighting { times: times - 1, balance });
            }
            let mut chain = Vec::new();
            self.stones.remove_chain(point(*square), |stone| chain.push(stone));
            chain[1..].iter().for_each(|&stone| self.stones.put(stone, before.turn));
            captives.into_iter().for_each(|stone| self.stones.put(stone, before.turn.other()));
        }
        self.state = before;
    }

    /// Whoever confirms marks that they could have changed has the count in front of them, and needs no warning.
    fn loses(&self, mv: &Move) -> bool {
        let is_last_pass = self.state.passes == 1 && self.state.disputes == MOST_DISPUTES;
        let dead = match mv {
            Move::Pass if is_last_pass => Some(&[][..]),
            Move::Agree if !self.may_propose() => self.marks().map(Vec::as_slice),
            _ => None,
        };
        dead.zip(self.status().to_move().first()).is_some_and(|(dead, mover)| self.outcome(dead).is_loss_for(mover))
    }

    fn board(&self) -> Board {
        look::board(self.stones.size)
    }

    fn picks(&self, mv: &Move) -> Vec<Pick> {
        match mv {
            Move::Stone(square) => vec![Pick::Square(*square)],
            Move::Dead { changed, .. } => changed.iter().map(|&stone| Pick::Square(square(stone))).collect(),
            _ => Vec::new(),
        }
    }

    /// Each pick turns a chain from alive to dead, or back.
    fn steps(&self, _: Seat, picks: &[Pick]) -> Steps<Self> {
        let Some(marks) = self.marks().filter(|_| self.may_propose()) else { return Steps::Listed };
        let mut dead = marks.clone();
        for pick in picks {
            match self.chain_at(pick.square().unwrap_or(Square::new(LARGEST, LARGEST))) {
                Ok(chain) if dead.contains(&chain) => dead.retain(|&other| other != chain),
                Ok(chain) => dead.push(chain),
                Err(why) => return Steps::Refused(why),
            }
        }
        let mut position = self.clone();
        position.state.marking.iter_mut().for_each(|marking| marking.proposal = Some(dead.clone()));
        let stones = self.stones.points().filter(|&point| self.stones.colours[point].is_stone());
        let next = stones.map(|stone| vec![Pick::Square(square(stone))]).collect();
        Steps::Whole { position, mv: self.proposal_of(dead), next }
    }

    fn draw(&self, canvas: &mut Canvas) {
        look::draw(self, canvas);
    }
}
