//! A script's board, and the names that it has for cells and pieces.

use std::collections::BTreeMap;

use boardroom_shared::Square;
use boardroom_shared::text::quote;
use boardroom_shared::view::{Board, Cell, Colour, Ground, Kind, Layout, Pattern, Pick, Piece, Shape, Side};
use mlua::{Error, Result};
use rustc_hash::FxHashMap;

use crate::data::Data;
use crate::field::{Field, Record};

/// What stands in a state for something that the viewer may not see.
pub const HIDDEN: &str = "?";
/// The most columns or rows that the places of a board can span.
const WIDEST: u16 = 100;
const MOST_KINDS: usize = 1000;
const LONGEST_LABEL: usize = 3;
const LONGEST_NAME: usize = 24;

const SHAPES: [&str; 10] = ["disk", "square", "triangle", "diamond", "king", "text", "figure", "card", "die", "cube"];
const COLOURS: [&str; 11] =
    ["red", "blue", "green", "orange", "purple", "teal", "pink", "yellow", "black", "white", "grey"];
const GROUNDS: [&str; 12] =
    ["spot", "tile", "hexagon", "pit", "store", "edge", "area", "dot", "label", "point", "bar", "tray"];

pub struct Look {
    pub board: Board,
    pub seats: usize,
    cells: FxHashMap<String, Square>,
    pieces: FxHashMap<String, Kind>,
}

impl Look {
    pub fn read(field: &Field, seats: usize) -> Result<Self> {
        let keys = ["grid", "pieces", "sides", "pattern", "layout"];
        let declared = if field.is_nil() { Record::default() } else { field.record(&keys)? };
        let pieces = read_pieces(&declared)?;
        let has_cards_or_dice = pieces.values().any(|piece| matches!(piece.shape, Shape::Card | Shape::Die));
        let kinds = Vec::from_iter(pieces.values().cloned());
        let board = match declared.get("grid") {
            Some(grid) => read_board(&declared, grid, kinds, has_cards_or_dice)?,
            None => Board::of_cloth(kinds),
        };
        let pieces = pieces.into_keys().zip((0..).map(Kind)).collect();
        let mut look = Self { cells: name_cells(&board)?, board, seats, pieces };
        if let Some(links) = declared.get("grid").map(|grid| member(grid, "links")).transpose()? {
            let links = links.list(|link| look.read_link(link))?;
            look.board = look.board.with_links(links);
        }
        if let Some(sides) = declared.get("sides") {
            look.board.sides = look.read_sides(sides)?;
        }
        Ok(look)
    }

    pub fn cell(&self, field: &Field) -> Result<Square> {
        let name = field.name()?;
        let unknown = || Error::runtime(format!("the board has no cell called {}", quote(&name)));
        self.cells.get(&*name).copied().ok_or_else(unknown)
    }

    pub fn piece(&self, field: &Field) -> Result<Kind> {
        let name = field.name()?;
        let unknown = || Error::runtime(format!("the board's pieces have none called {}", quote(&name)));
        self.pieces.get(&*name).copied().ok_or_else(unknown)
    }

    /// The cell that has this name, or else the piece.
    pub fn pick(&self, name: &str) -> Option<Pick> {
        let piece = || self.pieces.get(name).filter(|_| name != HIDDEN).copied().map(Pick::Piece);
        self.cells.get(name).copied().map(Pick::Square).or_else(piece)
    }

    /// The name that the script has for it, if it has one.
    pub fn name(&self, pick: Pick) -> Option<&str> {
        let mut names = self.cells.keys().chain(self.pieces.keys());
        names.find(|name| self.pick(name) == Some(pick)).map(String::as_str)
    }

    pub fn is_card(&self, pick: Pick) -> bool {
        pick.piece().and_then(|kind| self.board.piece(kind)).is_some_and(|piece| piece.shape == Shape::Card)
    }

    fn read_link(&self, link: &Field) -> Result<(Square, Square)> {
        match link.list(|end| self.cell(end))?[..] {
            [one, other] => Ok((one, other)),
            _ => Err(link.must_be("two cells")),
        }
    }

    fn read_sides(&self, field: &Field) -> Result<Vec<Side>> {
        let mut sides = field.list(|side| self.read_side(side))?;
        if sides.len() < self.seats {
            return Err(Error::runtime(format!("sides needs an entry for each of the {} seats", self.seats)));
        }
        sides.truncate(self.seats);
        Ok(sides)
    }

    fn read_side(&self, field: &Field) -> Result<Side> {
        if !field.is_table() {
            return self.piece(field).map(Side::token);
        }
        let declared = field.record(&["piece", "role", "opposite"])?;
        let mut side = Side::role("");
        side.token = declared.optional("piece", |piece| self.piece(piece))?;
        side.role = declared.optional("role", Field::text)?;
        side.opposite = declared.or_default("opposite", Field::truth)?;
        Ok(side)
    }
}

/// A part of a grid, which also holds functions that are no concern of the board's.
fn member<'a>(grid: &Field<'a>, name: &'static str) -> Result<Field<'a>> {
    match grid.data {
        Data::Table(members) if members.get("places") != Data::Nil => Ok(Field::new(name, members.get(name))),
        _ => Err(grid.must_be("made by one of the functions of grids")),
    }
}

fn read_board(declared: &Record, grid: &Field, kinds: Vec<Piece>, has_cards_or_dice: bool) -> Result<Board> {
    let layout =
        declared.optional("layout", |it| it.word(&["grid", "tiles", "crossings", "hexagons", "free", "points"]))?;
    let is_squares = member(grid, "shape")?.text()? == "squares";
    let layout = layout.unwrap_or(if is_squares && !has_cards_or_dice { Layout::Grid } else { Layout::Free });
    if matches!(layout, Layout::Free | Layout::Points) {
        let cells = read_places(&member(grid, "places")?)?;
        return Ok(if layout == Layout::Free {
            Board::of_places(cells, kinds)
        } else {
            Board::of_points(cells, kinds)
        });
    }
    let columns = member(grid, "columns")?.whole(1..=WIDEST)?;
    let rows = member(grid, "rows")?.whole(1..=WIDEST)?;
    let pattern = declared.optional("pattern", |it| it.word(&["grid", "chessboard", "felt", "rack"]))?;
    let board = Board::new(columns, rows, pattern.unwrap_or(Pattern::Grid), kinds).with_layout(layout);
    Ok(if layout == Layout::Hexagons { board.with_rows_from_top() } else { board })
}

/// The cells, moved so that the first column and the first row are in use.
fn read_places(places: &Field) -> Result<Vec<Cell>> {
    let mut cells = places.list(|field| {
        let place = field.record(&["name", "x", "y", "ground"])?;
        let square =
            Square::new(place.required("x", |x| x.whole(0..=WIDEST))?, place.required("y", |y| y.whole(0..=WIDEST))?);
        let ground = place.optional("ground", |ground| ground.word(&GROUNDS))?.unwrap_or(Ground::Spot);
        Ok(Cell::new(square, ground, place.optional("name", Field::text)?))
    })?;
    let left =
        cells.iter().map(|cell| cell.square.column).min().ok_or_else(|| Error::runtime("the grid has no places"))?;
    let top = cells.iter().map(|cell| cell.square.row).min().unwrap_or(0);
    for cell in &mut cells {
        cell.square = Square::new(cell.square.column - left, cell.square.row - top);
    }
    Ok(cells)
}

fn name_cells(board: &Board) -> Result<FxHashMap<String, Square>> {
    match board.layout {
        Layout::Cloth => return Ok(FxHashMap::default()),
        Layout::Free | Layout::Points => {}
        _ => return Ok(board.squares().map(|square| (square.to_string(), square)).collect()),
    }
    let mut cells = FxHashMap::default();
    let mut taken = FxHashMap::default();
    for cell in &board.cells {
        let name = cell.names.first().cloned().unwrap_or_default();
        if let Some(other) = taken.insert(cell.square, name.clone()) {
            return Err(Error::runtime(format!(
                "the places {} and {} have the same x and y",
                quote(&other),
                quote(&name)
            )));
        }
        if cell.ground.holds_pieces() && (name.is_empty() || cells.insert(name.clone(), cell.square).is_some()) {
            return Err(Error::runtime(format!(
                "each place needs a name of its own, but one is called {}",
                quote(&name)
            )));
        }
    }
    Ok(cells)
}

fn read_pieces(declared: &Record) -> Result<BTreeMap<String, Piece>> {
    let mut pieces = BTreeMap::new();
    if let Some(field) = declared.get("pieces") {
        field.for_each(|name, look| {
            pieces.insert(name.text()?, read_piece(&look)?);
            match pieces.len() {
                ..=MOST_KINDS => Ok(()),
                _ => Err(Error::runtime(format!("a board may have only {MOST_KINDS} kinds of piece"))),
            }
        })?;
    }
    let has = |shape| pieces.values().any(|piece: &Piece| piece.shape == shape);
    let hidden = match (has(Shape::Card), has(Shape::Die)) {
        (true, _) => Piece::new(Shape::Card, Colour::Blue),
        (_, true) => Piece::new(Shape::Die, Colour::White),
        _ => Piece::new(Shape::Disk, Colour::Grey).labelled(HIDDEN),
    };
    pieces.entry(HIDDEN.into()).or_insert(hidden);
    Ok(pieces)
}

fn read_piece(field: &Field) -> Result<Piece> {
    let look = field.record(&["shape", "colour", "label", "name", "suit"])?;
    let shape = look.optional("shape", |shape| shape.word(&SHAPES))?.unwrap_or(Shape::Disk);
    let colour = look.optional("colour", |colour| colour.word(&COLOURS))?.unwrap_or(Colour::Black);
    let name = look.or_default("name", read_name)?;
    let mut label = look.or_default("label", read_label)?;
    // Without a label a card would lie face down, and text would be blank.
    if label.is_empty() && matches!(shape, Shape::Card | Shape::Text) {
        label = name.chars().take(LONGEST_LABEL).collect();
    }
    let mut piece = Piece::new(shape, colour).labelled(label);
    piece.name = name;
    piece.suit = look.optional("suit", |suit| suit.word(&["clubs", "diamonds", "hearts", "spades"]))?;
    Ok(piece)
}

fn read_label(field: &Field) -> Result<String> {
    match field.text()? {
        label if label.chars().count() <= LONGEST_LABEL => Ok(label),
        _ => Err(field.must_be(format!("at most {LONGEST_LABEL} characters (a piece's name may be longer)"))),
    }
}

fn read_name(field: &Field) -> Result<String> {
    match field.text()? {
        name if name.chars().count() <= LONGEST_NAME => Ok(name),
        _ => Err(field.must_be(format!("at most {LONGEST_NAME} characters"))),
    }
}
