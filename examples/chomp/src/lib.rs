//! Chomp: bite into a bar of chocolate, and leave the poisoned corner to the other player.

use boardroom_shared::view::{Board, Canvas, Colour, Kind, Pattern, Pick, Piece, Shape};
use boardroom_shared::{About, Catalogue, Game, MoveError, OptionSpec, Options, Outcome, Seat, Square, Status};

/// Boardroom's own games, and Chomp.
pub fn catalogue() -> Catalogue {
    Catalogue::standard().with::<Chomp>()
}

#[derive(Clone)]
struct Chomp {
    rows: u16,
    /// How many squares are left in each column.
    heights: Vec<u16>,
    turn: Seat,
}

impl Game for Chomp {
    type Move = Square;
    type Undo = Self;

    fn about() -> About {
        About::new("chomp", "Chomp", "Bite into the bar. Whoever eats the poisoned corner loses.")
            .rule("Take turns to eat a square, together with all that are above it and to its right.")
            .rule("The square a1 is poisoned. Whoever eats it loses.")
            .notation("A move is a square: c2.")
            .option(OptionSpec::number("columns", "The width of the bar", 2..=12, 6))
            .option(OptionSpec::number("rows", "The height of the bar", 2..=12, 4))
    }

    fn new(options: &Options) -> Self {
        let rows = options.number("rows");
        Self { rows, heights: vec![rows; options.number("columns")], turn: Seat::new(0) }
    }

    fn status(&self) -> Status {
        match self.heights[0] {
            0 => Status::Over(Outcome::win(self.turn, "the poison was eaten")),
            _ => Status::Turn(self.turn),
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Square> {
        self.heights.iter().zip(0..).flat_map(|(&height, column)| (0..height).map(move |row| Square::new(column, row)))
    }

    fn parse(&self, text: &str) -> Result<Square, MoveError> {
        Square::read(text, self.heights.len() as u16, self.rows)
    }

    fn check(&self, bite: &Square) -> Result<(), String> {
        if bite.row < self.heights[usize::from(bite.column)] { Ok(()) } else { Err(format!("{bite} is eaten")) }
    }

    fn play(&mut self, bite: &Square) -> Self {
        let before = self.clone();
        for height in &mut self.heights[bite.column.into()..] {
            *height = bite.row.min(*height);
        }
        self.turn = self.turn.other();
        before
    }

    fn undo(&mut self, _: &Square, before: Self) {
        *self = before;
    }

    fn board(&self) -> Board {
        let kinds = [Piece::new(Shape::Square, Colour::Orange), Piece::new(Shape::Diamond, Colour::Green)];
        Board::new(self.heights.len() as u16, self.rows, Pattern::Grid, kinds)
    }

    fn picks(&self, &bite: &Square) -> Vec<Pick> {
        vec![Pick::Square(bite)]
    }

    fn draw(&self, canvas: &mut Canvas) {
        for square in self.legal_moves() {
            canvas.put(square, Kind((square == Square::new(0, 0)).into()));
        }
    }
}
