//! A graph of chances, in characters.

use boardroom_shared::analysis::Point;

use crate::board::Look;

/// With its labels, a graph this wide fits a window of 72 columns.
const WIDEST: usize = 56;
/// The most columns that one position gets, in a short game.
const WIDEST_BAR: usize = 4;
const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const ASCII_BLOCKS: [char; 9] = [' ', '_', '_', '.', '.', ':', ':', '#', '#'];

/// A game's positions, shared out among the columns.
pub struct Graph<'a> {
    columns: Vec<&'a [Point]>,
    blocks: [char; 9],
}

impl<'a> Graph<'a> {
    /// There must be at least one point.
    pub fn new(points: &'a [Point], look: Look) -> Self {
        let width = if points.len() > WIDEST { WIDEST } else { points.len() * (WIDEST / points.len()).min(WIDEST_BAR) };
        let start = |column: usize| column * points.len() / width;
        let columns = (0..width).map(|column| &points[start(column)..start(column + 1).max(start(column) + 1)]);
        Self { columns: columns.collect(), blocks: if look.ascii { ASCII_BLOCKS } else { BLOCKS } }
    }

    /// A seat's chance as bars that are so many lines high at 100%. The top line comes first.
    pub fn bars(&self, seat: usize, height: usize) -> impl Iterator<Item = String> {
        (0..height).rev().map(move |line| {
            let block = |points: &&[Point]| {
                let mean = points.iter().map(|point| point.chances[seat]).sum::<f32>() / points.len() as f32;
                let eighths = (mean / 100.0 * (8 * height) as f32).round() as usize;
                self.blocks[eighths.saturating_sub(8 * line).min(8)]
            };
            format!("|{}|", String::from_iter(self.columns.iter().map(block)))
        })
    }

    /// The line below the bars, with `?` where a mistake was made and `!` where a blunder was.
    pub fn axis(&self) -> String {
        let mark = |(column, points): (usize, &&[Point])| {
            let is_last_of_its_bar = self.columns.get(column + 1).is_none_or(|next| next[0].ply != points[0].ply);
            match points.iter().flat_map(|point| &point.mistakes).map(|mistake| mistake.blunder).max() {
                Some(true) if is_last_of_its_bar => '!',
                Some(false) if is_last_of_its_bar => '?',
                _ => '-',
            }
        };
        format!("+{}+", String::from_iter(self.columns.iter().enumerate().map(mark)))
    }

    /// The number of moves played, under every so many columns.
    pub fn numbers(&self) -> String {
        const SPACING: usize = 8;
        let label = |columns: &[&[Point]]| format!("{:<SPACING$}", columns[0][0].ply);
        format!(" {}", String::from_iter(self.columns.chunks(SPACING).map(label)).trim_end())
    }
}
