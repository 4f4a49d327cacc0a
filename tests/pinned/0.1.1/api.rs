//! Every item that `cargo doc` first showed in version 0.1.1. The test is that this compiles; nothing here runs.
#![allow(dead_code, clippy::type_complexity)]

use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

use boardroom_shared::view::{
    Board, Canvas, Cell, Ground, Kind, Layout, Marks, Pick, Piece, Place, Role, Shape, Side, Style, Suit, View, Zone,
};
use boardroom_shared::{
    About, Allowed, Catalogue, EngineName, Game, Heading, Luck, Match, MoveError, OptionSpec, Options, Outcome, Save,
    SealedMove, Seat, SeatKind, Seats, SetupError, Square, Status, Steps, Tactics,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// What nearly every type has.
trait Plain: Clone + Debug + Eq {}
impl<T: Clone + Debug + Eq> Plain for T {}

trait Json: Serialize + DeserializeOwned {}
impl<T: Serialize + DeserializeOwned> Json for T {}

const _: fn(Catalogue) -> Catalogue = boardroom_luau::with_standard_scripts;

// The rules of a game.

fn game<G: Game>() {
    let _: fn(&Options) -> Result<(), String> = G::check_options;
    let _: fn(Options, &mut Luck) -> Options = G::shuffle_options;
    let _: fn(&G, &str) -> Result<G::Move, MoveError> = G::parse_as_typed;
    let _: fn(&G, &str) -> Option<(Seat, Result<G::Move, MoveError>)> = G::parse_overrun;
    let _: fn(&G, &[Pick]) -> Option<String> = G::explain;
    let _: fn(&G, Seat) -> bool = G::could_win;
    let _: fn(&G) -> Vec<(G::Move, u32)> = G::chances;
    let _: fn(&G, Seat) -> Vec<G::Move> = G::legal_moves_for;
    let _: fn(&G, Seat, &G::Move) -> Result<(), String> = G::check_for;
    let _: fn(&G, Option<Seat>, &mut Canvas) = G::draw_for;
    let _: fn(&G, &G::Move, Option<Seat>) -> String = G::tell;
    let _: fn(&G, Seat, &mut Luck) -> G = G::resample;
    let _: fn(&G, Seat, &[Pick]) -> Steps<G> = G::steps;
    let _: fn(Tactics<G>, fn(&G, Seat) -> Option<f32>) -> Tactics<G> = Tactics::outlook;
    let _: fn(Tactics<G>, fn(&G, &mut Luck) -> G::Move) -> Tactics<G> = Tactics::instinct;
}

fn steps<G: Game>(position: G, mv: G::Move, next: Vec<Vec<Pick>>) -> [Steps<G>; 4] {
    let more = Steps::More { position: position.clone(), next: next.clone() };
    [Steps::Listed, more.clone(), Steps::Whole { position, mv, next }, Steps::Refused(String::new())]
}

implements!(shared Luck: Clone + Debug);
const _: fn(u64) -> Luck = Luck::seeded;
const _: fn(&mut Luck, u32) -> u32 = Luck::below;
const _: fn(&mut Luck, &mut [String]) = Luck::shuffle;

const _: Status = Status::Chance;
const _: fn(Seats) -> Status = Status::Together;
const _: fn(&Status) -> Seats = Status::to_move;
const _: fn(Seats, &'static str) -> Outcome = Outcome::shared;
const _: fn(Seats, String) -> Outcome = Outcome::shared;
const _: usize = Seats::NONE.intersection(Seats::NONE).len();

fields!(About { imbalance: String, chance: bool, secrets: bool, group: String });
const _: [fn(About, &str) -> About; 3] = [About::in_group, About::move_noun, About::imbalance];
const _: fn(About, &str, &str) -> About = About::phrase;
const _: [fn(About) -> About; 3] = [About::with_chance, About::with_secrets, About::with_forced_moves_played];

const _: [fn(&str, &str, RangeInclusive<u32>, u32) -> OptionSpec; 2] = [OptionSpec::seats, OptionSpec::side];
const _: fn(&str, &str, RangeInclusive<i32>, f64) -> OptionSpec = OptionSpec::decimal;
const _: fn(&str, &str, &str) -> OptionSpec = OptionSpec::text;
const _: fn(OptionSpec) -> OptionSpec = OptionSpec::giving_odds;
const _: fn(OptionSpec, &str, &str) -> OptionSpec = OptionSpec::label;
const _: fn(OptionSpec, &str) -> OptionSpec = OptionSpec::titled;
const _: fn(&Options, &str) -> f64 = Options::decimal;
const _: for<'a> fn(&'a Options, &str) -> &'a str = Options::text;
fn allowed(allowed: Allowed) {
    match allowed {
        Allowed::Decimal { min, max, default, .. } => { let _: (i32, i32, serde_json::Number) = (min, max, default); }
        Allowed::Text { summary, .. } => { let _: String = summary; }
        _ => {}
    }
}

// Matches and saves.

const _: fn(&Match) -> Status = Match::status;
const _: fn(&Match) -> bool = Match::is_over;
const _: fn(&Match) -> Seats = Match::to_move;
const _: fn(&Match) -> Option<Vec<f64>> = Match::scores;
const _: fn(&Match) -> Vec<(String, u32)> = Match::chances;
const _: fn(String) -> SetupError = SetupError::Record;

fields!(Save { sealed: Vec<SealedMove>, heading: Heading });
implements!(shared SealedMove: Plain + Serialize);
fields!(SealedMove { seat: Seat, text: String });
implements!(shared Heading: Plain + Json + Default);
fields!(Heading { players: Vec<String>, date: String, event: String, round: String });

implements!(shared EngineName: Plain + Copy);
const _: fn(EngineName) -> SeatKind = SeatKind::Engine;
const _: fn(SeatKind) -> bool = SeatKind::is_engine;

// The module `view`.

const _: fn(&View, Square) -> u16 = View::count;
fields!(Marks {
    note: String,
    zones: Vec<Zone>,
    facts: Vec<String>,
    sheet: Vec<Vec<i32>>,
    caption: String,
    news: String,
    territory: Vec<Vec<Square>>,
});
const _: fn(&Marks) -> Vec<f64> = Marks::exact_scores;
const _: fn(&Marks) -> Vec<Square> = |marks| marks.squares_with(Style::Alert).collect();
const _: fn(Pick) -> Option<Kind> = Pick::piece;

implements!(shared Style: Plain + Json + Copy);
const _: [Style; 5] = [Style::Hollow, Style::Filled, Style::Faded, Style::Alert, Style::Unknown];
implements!(shared Place: Plain + Json);
const _: fn(Vec<Square>) -> Place = Place::Squares;
const _: fn(usize) -> Place = Place::TrailFrom;

fields!(Board { layout: Layout, cells: Vec<Cell>, links: Vec<(Square, Square)> });
const _: fn(Board, Layout) -> Board = Board::with_layout;
const _: fn(Board, &str) -> Board = Board::with_letters;
const _: fn(Board, Kind, Kind) -> Board = Board::with_edges;
const _: fn(Board, u32) -> Board = Board::with_moves_in_pairs;
const _: fn(Board) -> Board = Board::with_gravity;
const _: fn(&Board) -> bool = Board::has_gravity;
const _: fn(&Board) -> Vec<Square> = |board| board.squares().collect();
const _: fn(Side, &str) -> Side = Side::with_role;
fn board<Cells, Pieces, Links, Squares>()
where
    Cells: IntoIterator<Item = Cell>,
    Pieces: IntoIterator<Item = Piece>,
    Links: IntoIterator<Item = (Square, Square)>,
    Squares: IntoIterator<Item = Square>,
{
    let _: [fn(Cells, Pieces) -> Board; 2] = [Board::of_points, Board::of_places];
    let _: fn(Pieces) -> Board = Board::of_cloth;
    let _: fn(Board, Links) -> Board = Board::with_links;
    let _: fn(Board, Squares) -> Board = Board::with_dots;
}

implements!(shared Layout: Plain + Json + Copy + Default);
const _: [Layout; 7] =
    [Layout::Points, Layout::Cloth, Layout::Tiles, Layout::Crossings, Layout::Hexagons, Layout::Free, Layout::Grid];

implements!(shared Cell: Plain + Json);
fields!(Cell { square: Square, ground: Ground, names: Vec<String> });
fn cell<Names: IntoIterator<Item: ToString>>() {
    let _: fn(Square, Ground, Names) -> Cell = Cell::new;
}

implements!(shared Ground: Plain + Json + Copy);
const _: [Ground; 6] = [Ground::Bar, Ground::Tray, Ground::Spot, Ground::Tile, Ground::Hexagon, Ground::Pit];
const _: [Ground; 6] = [Ground::Store, Ground::Edge, Ground::Area, Ground::Dot, Ground::Label, Ground::Point];

fields!(Piece { suit: Option<Suit>, name: String });
const _: fn(&str, Suit) -> Piece = Piece::card;
const _: fn(u8) -> Piece = Piece::die;
const _: [Shape; 4] = [Shape::Figure, Shape::Card, Shape::Die, Shape::Cube];

implements!(shared Suit: Plain + Json + Copy + Display);
const _: fn(Suit) = |(Suit::Clubs | Suit::Diamonds | Suit::Hearts | Suit::Spades)| ();

implements!(shared Zone: Plain + Json);
fields!(Zone {
    role: Role,
    name: String,
    seat: Option<Seat>,
    pieces: Vec<Kind>,
    played_by: Vec<Seat>,
    lit: Vec<usize>,
    spent: Vec<usize>,
});
fn zone<Kinds, Owner, Players, Indices>()
where
    Kinds: IntoIterator<Item = Kind>,
    Owner: Into<Option<Seat>>,
    Players: IntoIterator<Item = Seat>,
    Indices: IntoIterator<Item = usize>,
{
    let _: fn(Role, &str, Kinds) -> Zone = Zone::new;
    let _: fn(Zone, Owner) -> Zone = Zone::of;
    let _: fn(Zone, Players) -> Zone = Zone::played_by;
    let _: [fn(Zone, Indices) -> Zone; 2] = [Zone::lit, Zone::spent];
}

implements!(shared Role: Plain + Json + Copy);
const _: [Role; 7] = [Role::Hand, Role::Trick, Role::Dice, Role::Marker, Role::Row, Role::Pile, Role::Aside];

const _: fn(&mut Canvas, Square, Kind, u16) = Canvas::stack;
const _: fn(&mut Canvas, Zone) = Canvas::zone;
const _: fn(&mut Canvas, Style, Place) = Canvas::accent;
const _: fn(&mut Canvas) = Canvas::on_empty_squares;
const _: [fn(&mut Canvas, &str); 3] = [Canvas::caption, Canvas::news, Canvas::note];
fn canvas<Scores, Territory, Facts, Round>()
where
    Scores: IntoIterator<Item = f64>,
    Territory: IntoIterator<Item = Vec<Square>>,
    Facts: IntoIterator<Item = String>,
    Round: IntoIterator<Item = i32>,
{
    let _: fn(&mut Canvas, Scores) = Canvas::exact_scores;
    let _: fn(&mut Canvas, Territory) = Canvas::territory;
    let _: fn(&mut Canvas, Facts) = Canvas::facts;
    let _: fn(&mut Canvas, Round) = Canvas::round;
}
