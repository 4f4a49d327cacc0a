//! Backgammon: single games, and matches with the cube and the Crawford rule.

mod look;
mod network;
mod notation;
mod outlook;
mod position;
mod turn;

use std::fmt;

use self::position::{BAR, Hop, OFF, Play, Position};
use self::turn::Turn;
use crate::view::{Board, Canvas, Pick};
use crate::{About, Game, MoveError, OptionSpec, Options, Outcome, Seat, Status, Steps, Tactics};

/// The cube stops here, far beyond the length of any match.
const HIGHEST_CUBE: u32 = 512;

#[derive(Clone, Copy)]
pub(crate) struct Backgammon {
    /// As `mover` sees it.
    position: Position,
    /// Who is to roll, or has rolled or doubled.
    mover: Seat,
    stage: Stage,
    cube: Cube,
    /// The points that win the match.
    length: u32,
    points: [u32; 2],
    crawford: Crawford,
    /// What the other side rolled last.
    previous_roll: Option<[u8; 2]>,
    /// How many checkers its move hit.
    hits: u8,
    /// How the last game ended, until both sides have moved in the next.
    last_game: Option<GameEnd>,
    /// Which of the dice the steps so far have used, in a position that is only drawn.
    spent: [bool; 4],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// Each side is to roll one die.
    Opening,
    /// In a match, the mover may double or roll.
    BeforeRoll,
    Rolling,
    Rolled([u8; 2]),
    /// The other side must take or drop.
    Doubled,
}

#[derive(Clone, Copy)]
struct Cube {
    value: u32,
    owner: Option<Seat>,
}

impl Cube {
    const CENTRED: Self = Self { value: 1, owner: None };
}

/// Where a match stands to the one game without a cube, which follows when someone first needs just one point.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Crawford {
    Before,
    During,
    After,
}

#[derive(Clone, Copy)]
struct GameEnd {
    winner: Seat,
    points: u32,
    how: &'static str,
}

#[derive(Clone, Copy)]
pub(crate) enum Move {
    Dice([u8; 2]),
    Checkers(Seat, Play),
    Roll,
    Double,
    Take,
    Drop,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dice([first, second]) => write!(f, "dice {first}{second}"),
            Self::Checkers(_, play) if play.hops().is_empty() => f.write_str("pass"),
            Self::Checkers(_, play) => {
                let hop = |&Hop { from, to }| format!("{}/{}", point_name(from), point_name(to));
                f.write_str(&Vec::from_iter(play.hops().iter().map(hop)).join(" "))
            }
            Self::Roll => f.write_str("roll"),
            Self::Double => f.write_str("double"),
            Self::Take => f.write_str("take"),
            Self::Drop => f.write_str("drop"),
        }
    }
}

fn point_name(point: u8) -> String {
    match point {
        BAR => "bar".into(),
        OFF => "off".into(),
        _ => point.to_string(),
    }
}

impl Backgammon {
    fn winner(&self) -> Option<Seat> {
        Seat::all(2).find(|seat| self.points[seat.index()] >= self.length)
    }

    /// Why a seat may not double, if it may not.
    fn bar_to_doubling(&self, seat: Seat) -> Option<&'static str> {
        match self.cube {
            _ if self.length == 1 => Some("a single game has no cube"),
            _ if self.crawford == Crawford::During => Some("nobody may double in the Crawford game"),
            Cube { owner: Some(owner), .. } if owner != seat => Some("the other side owns the cube"),
            Cube { value: HIGHEST_CUBE, .. } => Some("the cube goes no higher"),
            _ => None,
        }
    }

    /// The turn that is to be played, once the dice are known.
    fn turn(&self) -> Option<Turn> {
        if let Stage::Rolled(roll) = self.stage { Some(Turn::new(self.position, roll)) } else { None }
    }

    /// What must be done now, for someone who has tried something else.
    fn what_is_due(&self) -> String {
        match self.stage {
            Stage::Opening | Stage::Rolling => "the dice are to be rolled here".into(),
            Stage::BeforeRoll => "the dice have yet to be rolled".into(),
            Stage::Rolled([first, second]) => format!("{first} and {second} have been rolled, and are to be played"),
            Stage::Doubled => "the cube is on offer: take it or drop".into(),
        }
    }

    fn move_checkers(&mut self, play: Play) {
        let on_bar = |position: Position| position.turned().own_on(BAR);
        let after = play.hops().iter().copied().fold(self.position, Position::after);
        self.hits = on_bar(after) - on_bar(self.position);
        self.position = after;
        self.last_game.take_if(|_| self.previous_roll.is_some());
        if let Some(multiple) = self.position.winnings() {
            let how = ["", " with a gammon", " with a backgammon"][multiple as usize - 1];
            return self.end_game(multiple, how);
        }
        self.previous_roll = if let Stage::Rolled(roll) = self.stage { Some(roll) } else { None };
        self.position = self.position.turned();
        self.mover = self.mover.other();
        self.stage = if self.length > 1 { Stage::BeforeRoll } else { Stage::Rolling };
    }

    /// The mover wins so many times the cube. The board is set up again, unless that ends the match.
    fn end_game(&mut self, multiple: u32, how: &'static str) {
        let points = multiple * self.cube.value;
        self.points[self.mover.index()] += points;
        self.last_game = Some(GameEnd { winner: self.mover, points, how });
        (self.previous_roll, self.hits) = (None, 0);
        if self.winner().is_some() {
            return;
        }
        self.crawford = match self.crawford {
            Crawford::Before if self.points.contains(&(self.length - 1)) => Crawford::During,
            Crawford::Before => Crawford::Before,
            Crawford::During | Crawford::After => Crawford::After,
        };
        self.position = Position::START;
        self.cube = Cube::CENTRED;
        self.stage = Stage::Opening;
    }

    fn reason(&self, winner: Seat) -> String {
        match self.last_game {
            Some(GameEnd { points: 1, .. }) if self.length == 1 => "all fifteen checkers are off".into(),
            Some(GameEnd { how, .. }) if self.length == 1 => format!("all fifteen checkers are off,{how}"),
            _ => format!("the match ended {} to {}", self.points[winner.index()], self.points[winner.other().index()]),
        }
    }
}

impl Game for Backgammon {
    type Move = Move;
    type Undo = Self;

    const TACTICS: Tactics<Self> = Tactics::NONE.outlook(Self::outlook).odds(Self::outlook);

    fn about() -> About {
        About::new("backgammon", "Backgammon", "Race fifteen checkers home and off the board, as the dice allow.")
            .in_group(super::DICE_AND_CARDS)
            .rule(
                "Each side runs from its 24 point down to its 1 point. Each die moves one checker that many points, and \
                 a double is played four times. You must play both dice if you can, or else the larger. To begin, each \
                 side rolls one die, and the higher plays both.",
            )
            .rule(
                "Two checkers hold a point against the other side. A lone one can be hit: it goes to the bar, and must \
                 enter again before any other of its side moves.",
            )
            .rule(
                "With all your checkers on your points 1 to 6 you can bear them off. A die that is too high takes one from \
                 your highest point. The first to bear off all fifteen scores 1, or 2 for a gammon if the loser has borne \
                 off none, or 3 for a backgammon if one of those is also on the bar or in the winner's home.",
            )
            .rule(
                "In a match to more than 1 point you may double before you roll. The other side drops and loses the game, \
                 or takes the cube, plays on for twice as much, and alone may double next. Nobody doubles in the \
                 Crawford game, which follows when someone first needs just one point.",
            )
            .notation(
                "A move is your whole turn, with the points counted from your side: 24/21 13/12, bar/22, 6/off, or pass. \
                 24/20 and 8/5(2) are read too. In a match there are also roll, double, take and drop.",
            )
            .option(OptionSpec::number("match", "The points that win; above 1 the cube is used", 1..=99, 1).titled("Match to").label("1", "one game"))
            .phrase("pass", "could not move")
            .phrase("roll", "took up the dice")
            .phrase("double", "doubled")
            .phrase("take", "took the cube")
            .phrase("drop", "dropped")
            .with_chance()
            .with_forced_moves_played()
    }

    fn new(options: &Options) -> Self {
        Self {
            position: Position::START,
            mover: Seat::new(0),
            stage: Stage::Opening,
            cube: Cube::CENTRED,
            length: options.number("match"),
            points: [0; 2],
            crawford: Crawford::Before,
            previous_roll: None,
            hits: 0,
            last_game: None,
            spent: [false; 4],
        }
    }

    fn status(&self) -> Status {
        match (self.winner(), self.stage) {
            (Some(winner), _) => Status::Over(Outcome::win(winner, self.reason(winner))),
            (None, Stage::Opening | Stage::Rolling) => Status::Chance,
            (None, Stage::BeforeRoll | Stage::Rolled(_)) => Status::Turn(self.mover),
            (None, Stage::Doubled) => Status::Turn(self.mover.other()),
        }
    }

    fn chances(&self) -> Vec<(Move, u32)> {
        let rolls = (1..=6).rev().flat_map(|first| (1..=6).map(move |second| [first, second]));
        let weighed = rolls.filter_map(|roll @ [first, second]| match self.stage {
            Stage::Opening => (first != second).then_some((roll, 1)),
            _ => (first >= second).then_some((roll, if first == second { 1 } else { 2 })),
        });
        weighed.map(|(roll, weight)| (Move::Dice(roll), weight)).collect()
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let moves = match self.stage {
            Stage::Rolled(roll) => {
                self.position.plays(roll).into_iter().map(|(play, _)| Move::Checkers(self.mover, play)).collect()
            }
            Stage::Doubled => vec![Move::Take, Move::Drop],
            _ if self.bar_to_doubling(self.mover).is_some() => vec![Move::Roll],
            _ => vec![Move::Roll, Move::Double],
        };
        moves.into_iter()
    }

    fn parse(&self, text: &str) -> Result<Move, MoveError> {
        if let Some(faces) = text.strip_prefix("dice") {
            let [first, second] = notation::read_roll(faces)?;
            let is_in_order = self.stage == Stage::Opening || first >= second;
            return Ok(Move::Dice(if is_in_order { [first, second] } else { [second, first] }));
        }
        Ok(match text {
            "roll" => Move::Roll,
            "double" => Move::Double,
            "take" => Move::Take,
            "drop" => Move::Drop,
            _ => {
                let legs = notation::read_legs(text)?;
                let turn = self.turn().ok_or_else(|| MoveError::Illegal(self.what_is_due()))?;
                Move::Checkers(self.mover, turn.resolve(&legs).map_err(MoveError::Illegal)?)
            }
        })
    }

    /// A play of the checkers has been checked in being read.
    fn check(&self, mv: &Move) -> Result<(), String> {
        match (mv, self.stage) {
            (Move::Dice([first, second]), Stage::Opening) if first == second => {
                Err("an opening roll cannot be a double, as equal dice are rolled again".into())
            }
            (Move::Double, stage) => match self.bar_to_doubling(self.mover) {
                Some(why) => Err(why.into()),
                None if stage == Stage::BeforeRoll => Ok(()),
                None => Err(self.what_is_due()),
            },
            (Move::Dice(_), Stage::Opening | Stage::Rolling)
            | (Move::Checkers(..), Stage::Rolled(_))
            | (Move::Roll, Stage::BeforeRoll)
            | (Move::Take | Move::Drop, Stage::Doubled) => Ok(()),
            _ => Err(self.what_is_due()),
        }
    }

    fn play(&mut self, mv: &Move) -> Self {
        let before = *self;
        match *mv {
            Move::Dice([first, second]) => {
                if self.stage == Stage::Opening {
                    self.mover = Seat::new(usize::from(second > first));
                }
                self.stage = Stage::Rolled([first.max(second), first.min(second)]);
            }
            Move::Checkers(_, play) => self.move_checkers(play),
            Move::Roll => (self.stage, self.hits) = (Stage::Rolling, 0),
            Move::Double => (self.stage, self.hits) = (Stage::Doubled, 0),
            Move::Take => {
                self.cube = Cube { value: 2 * self.cube.value, owner: Some(self.mover.other()) };
                self.stage = Stage::Rolling;
            }
            Move::Drop => self.end_game(1, ""),
        }
        before
    }

    fn undo(&mut self, _: &Move, before: Self) {
        *self = before;
    }

    fn board(&self) -> Board {
        look::board()
    }

    fn picks(&self, mv: &Move) -> Vec<Pick> {
        let Move::Checkers(seat, play) = mv else { return Vec::new() };
        play.hops().iter().flat_map(|hop| look::picks(*seat, *hop)).collect()
    }

    fn explain(&self, _: &[Pick]) -> Option<String> {
        Some(if self.turn().is_some() { "no checker can move".into() } else { self.what_is_due() })
    }

    fn steps(&self, _: Seat, picks: &[Pick]) -> Steps<Self> {
        let Some(mut turn) = self.turn().filter(|turn| turn.whole().is_none()) else { return Steps::Listed };
        for step in picks.chunks(2) {
            let points: Option<Vec<_>> = step.iter().map(|&pick| look::point_at(self.mover, pick)).collect();
            let next = match points.as_deref() {
                Some(&[from, to]) => turn.step(Hop { from, to }),
                Some(&[from]) => Err(turn.why_stuck(from)),
                _ => Err("that place is the other side's".into()),
            };
            match next {
                Ok(next) => turn = next,
                Err(why) => return Steps::Refused(why),
            }
        }
        let position = Self { position: turn.position, spent: turn.spent, ..*self };
        match turn.whole() {
            Some(play) => Steps::Whole { position, mv: Move::Checkers(self.mover, play), next: Vec::new() },
            None => {
                Steps::More { position, next: turn.steps().map(|step| look::picks(self.mover, step).into()).collect() }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        look::draw(self, canvas);
    }
}
