//! How the board and the count look.

use super::count::Count;
use super::notation::{LETTERS, star_points};
use super::stones::{Colour, Point, square};
use super::{Go, MOST_DISPUTES, Scoring};
use crate::text::count;
use crate::view::{self, Board, Canvas, Kind, Layout, Pattern, Piece, Place, Shape, Side, Style};

const SIDES: [Colour; 2] = [Colour::Black, Colour::White];

pub(super) fn board(size: u16) -> Board {
    let stones = [view::Colour::Black, view::Colour::White].map(|colour| Piece::new(Shape::Disk, colour));
    Board::new(size, size, Pattern::Grid, stones)
        .with_layout(Layout::Crossings)
        .with_letters(&LETTERS[..size.into()])
        .with_dots(star_points(size))
        .with_sides([Side::token(Kind(0)), Side::token(Kind(1))])
}

pub(super) fn draw(game: &Go, canvas: &mut Canvas) {
    let Go { stones, state, .. } = game;
    for point in stones.points().filter(|&point| stones.colours[point].is_stone()) {
        canvas.put(square(point), Kind(stones.colours[point] as u16));
    }
    if let Some(dead) = game.marks() {
        return draw_count(game, dead, canvas);
    }
    canvas.on_empty_squares();
    canvas.facts(state.prisoners.map(|prisoners| format!("captured {prisoners}")));
    if state.disputes == MOST_DISPUTES {
        canvas.caption("Played out: no stone counts as dead");
        canvas.note("Capture the dead stones before you pass.");
    }
}

fn draw_count(game: &Go, dead: &[Point], canvas: &mut Canvas) {
    let tally = Count::new(&game.stones, dead);
    let dead_stones = Vec::from_iter(dead.iter().flat_map(|&stone| game.stones.chain(stone)).map(square));
    if !dead_stones.is_empty() {
        let mut in_order = dead_stones;
        in_order.sort_unstable();
        canvas.accent(Style::Faded, Place::Squares(in_order));
    }
    canvas.territory(SIDES.map(|colour| tally.points_of(colour).map(square).collect()));
    canvas.exact_scores(game.scores(&tally));
    canvas.facts(SIDES.map(|colour| {
        let men = game.men(&tally, colour) as usize;
        let men = if game.scoring == Scoring::Area { count(men, "stone") } else { format!("{men} taken") };
        let parts = format!("{} + {men}", tally.points_of(colour).count());
        if colour == Colour::White { format!("{parts} + {}", game.compensation()) } else { parts }
    }));
    if let Some(marking) = &game.state.marking {
        canvas.caption("Counting");
        canvas.note(match marking.proposal {
            None => "Mark the dead stones.",
            Some(_) if game.may_propose() => "Confirm or change the marks.",
            Some(_) => "Agree, or continue.",
        });
    }
}
