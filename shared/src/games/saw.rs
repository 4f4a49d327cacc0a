//! The self-avoiding walk: the players extend one shared path, and whoever crosses it ends the game.

use fixedbitset::FixedBitSet;

use crate::bits::scatter;
use crate::text::quote;
use crate::view::{Board, Canvas, Colour, Kind, Pattern, Pick, Piece, Place, Shape, Side, Style};
use crate::{About, Game, MoveError, OptionSpec, Options, Outcome, Seat, Square, Status, Tactics};

const STEPS: [(&str, i16, i16); 4] = [("up", 0, 1), ("right", 1, 0), ("down", 0, -1), ("left", -1, 0)];
const SHAPES: [Shape; 4] = [Shape::Disk, Shape::Triangle, Shape::Square, Shape::Diamond];
const COLOURS: [Colour; 7] =
    [Colour::Red, Colour::Blue, Colour::Green, Colour::Orange, Colour::Purple, Colour::Teal, Colour::Pink];

#[derive(Clone)]
pub(super) struct Saw {
    size: u16,
    players: usize,
    /// Whether any loop is a polygon, or only a return to the first square.
    any_loop: bool,
    /// Every move so far, including one that ended the game.
    walk: Vec<Square>,
    visited: FixedBitSet,
    /// A hash of the visited squares.
    hash: u64,
    ending: Option<Ending>,
}

/// What a step onto the walk does.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Polygon,
    Crossing,
}

impl Saw {
    fn index(&self, square: Square) -> usize {
        usize::from(square.row) * usize::from(self.size) + usize::from(square.column)
    }

    fn step(&self, from: Square, right: i16, up: i16) -> Option<Square> {
        from.offset(right, up).filter(|to| to.column < self.size && to.row < self.size)
    }

    fn ending_at(&self, square: Square) -> Option<Ending> {
        self.visited[self.index(square)].then(|| match self.walk[..] {
            // On a grid, every loop but the step straight back has at least 4 steps.
            [first, .., back, _] if square != back && (self.any_loop || square == first) => Ending::Polygon,
            _ => Ending::Crossing,
        })
    }

    /// The order of the walk matters only in its two ends.
    fn key(&self) -> u64 {
        let end = |square: Option<&Square>| square.map_or(0, |&square| self.index(square) as u64 + 1);
        self.hash ^ scatter(end(self.walk.first()) << 40 | end(self.walk.last()) << 20)
    }

    /// A step into a tight place ends the game sooner, which makes its result quicker to prove.
    fn promise(&self, &to: &Square) -> i32 {
        let is_open = |square| !self.visited[self.index(square)];
        match self.ending_at(to) {
            Some(Ending::Polygon) => 10,
            Some(Ending::Crossing) => -10,
            None => {
                -(STEPS.iter().filter(|&&(_, right, up)| self.step(to, right, up).is_some_and(is_open)).count() as i32)
            }
        }
    }
}

impl Game for Saw {
    type Move = Square;
    type Undo = ();

    const TACTICS: Tactics<Self> =
        Tactics::NONE.key(Self::key).ordering(Self::promise).solvable(|saw| saw.players == 2 && saw.size <= 7);

    fn about() -> About {
        About::new("saw", "Self-avoiding walk", "Extend one shared walk. Close a polygon to win; cross it and lose.")
            .in_group(super::PENCIL_AND_PAPER)
            .rule(
                "The players take turns to extend one shared walk. The first move puts a token on any square. Each \
                 later move steps up, down, left or right from the end of the walk, which is drawn hollow.",
            )
            .rule(
                "A step onto a square of the walk ends the game. If it closes a polygon of at least 4 steps, the \
                 mover alone wins. Otherwise, as when stepping straight back, the mover loses and all the others win.",
            )
            .rule(
                "As usually played, the whole walk must be the polygon: the step returns to the first square. If any \
                 loop wins, every loop of at least 4 steps counts, so only stepping back loses.",
            )
            .rule(
                "A polygon has an even number of steps, so with two players only Player 1 can return to \
                 the first square. A rematch rotates the seats, to keep it fair.",
            )
            .notation("A move is a square: c3. You can also write 3,3 (column, row), or up, down, left or right.")
            .option(OptionSpec::side("size", "Squares along each side", 2..=1000, 8))
            .option(OptionSpec::seats("players", "Number of players", 2..=100, 2))
            .option(
                OptionSpec::choice("polygon", "What wins: a return to the start, or any loop", &["start", "any"])
                    .label("start", "loop to the start")
                    .label("any", "any loop"),
            )
            .imbalance("Between two good players, Player 1 nearly always wins the usual walk.")
    }

    fn new(options: &Options) -> Self {
        let size = options.number("size");
        Self {
            size,
            players: options.number("players"),
            any_loop: options.choice("polygon") == "any",
            walk: Vec::new(),
            visited: FixedBitSet::with_capacity(usize::from(size).pow(2)),
            hash: 0,
            ending: None,
        }
    }

    fn seats(&self) -> usize {
        self.players
    }

    fn status(&self) -> Status {
        let seat = |ply| Seat::new(ply % self.players);
        let ply = self.walk.len();
        match self.ending {
            None => Status::Turn(seat(ply)),
            Some(Ending::Polygon) => Status::Over(Outcome::win(seat(ply - 1), "the walk closed a polygon")),
            Some(Ending::Crossing) => {
                Status::Over(Outcome::loss(seat(ply - 1), self.players, "the walk ran into itself"))
            }
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Square> {
        let end = self.walk.last().copied();
        let open_rows = if end.is_none() { self.size } else { 0 };
        let openings = (0..open_rows).flat_map(|row| (0..self.size).map(move |column| Square::new(column, row)));
        openings.chain(STEPS.iter().filter_map(move |&(_, right, up)| self.step(end?, right, up)))
    }

    fn parse(&self, text: &str) -> Result<Square, MoveError> {
        let Some(&(_, right, up)) = STEPS.iter().find(|(word, ..)| *word == text) else {
            return Square::read(text, self.size, self.size).map_err(|error| match error {
                MoveError::Unreadable(_) if !self.walk.is_empty() => {
                    MoveError::Unreadable(format!("{} is neither a square nor up, down, left or right", quote(text)))
                }
                other => other,
            });
        };
        let &end = self.walk.last().ok_or_else(|| {
            MoveError::Illegal("the walk has no end to step from yet; the first move is any square".into())
        })?;
        self.step(end, right, up).ok_or_else(|| MoveError::Illegal(format!("{text} from {end} is off the board")))
    }

    fn check(&self, &to: &Square) -> Result<(), String> {
        let Some(&end) = self.walk.last() else { return Ok(()) };
        let fault = match (end.column.abs_diff(to.column), end.row.abs_diff(to.row)) {
            (0, 1) | (1, 0) => return Ok(()),
            (0, 0) => "is where the walk already ends",
            (1, 1) => "is a diagonal step",
            _ => "is too far",
        };
        Err(format!("{to} {fault}; step one square up, down, left or right from {end}"))
    }

    fn play(&mut self, &to: &Square) {
        self.ending = self.ending_at(to);
        self.visited.insert(self.index(to));
        self.walk.push(to);
        self.hash ^= scatter(self.index(to) as u64);
    }

    fn undo(&mut self, &to: &Square, (): ()) {
        self.walk.pop();
        self.hash ^= scatter(self.index(to) as u64);
        if self.ending.take().is_none() {
            self.visited.remove(self.index(to));
        }
    }

    fn loses(&self, &to: &Square) -> bool {
        self.ending_at(to) == Some(Ending::Crossing)
    }

    fn board(&self) -> Board {
        let token = |seat: usize| {
            let piece = Piece::new(SHAPES[seat % SHAPES.len()], COLOURS[seat % COLOURS.len()]);
            if seat < SHAPES.len() { piece } else { piece.labelled(seat + 1) }
        };
        Board::new(self.size, self.size, Pattern::Chessboard, (0..self.players).map(token))
            .with_sides((0..self.players).map(|seat| Side::token(Kind(seat as u16))))
    }

    fn picks(&self, &to: &Square) -> Vec<Pick> {
        vec![Pick::Square(to)]
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Some(&end) = self.walk.last() else { return canvas.anywhere() };
        // The step that ends the game leaves the token that was there.
        let tokens = self.walk.len() - usize::from(self.ending.is_some());
        let settled = canvas.settled();
        for ply in settled..tokens {
            canvas.put(self.walk[ply], Kind((ply % self.players) as u16));
        }
        canvas.trail(settled, &self.walk[settled..]);
        canvas.accent(Style::Hollow, Place::Squares(vec![end]));
        if self.ending == Some(Ending::Polygon)
            && let Some(from) = self.walk[..tokens].iter().rposition(|&square| square == end)
        {
            canvas.accent(Style::Filled, Place::TrailFrom(from));
        }
    }
}
