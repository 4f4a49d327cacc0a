//! A finished analysis, as a page.

use std::sync::Arc;

use boardroom_shared::analysis::{MOST_POINTS, Mistake, Point, Subject};
use boardroom_shared::text::{count, list};
use boardroom_shared::{Match, Seat};

use super::graph::Graph;
use crate::board::Look;
use crate::text::page::Page;

/// The most mistakes that are listed, and the most seats that get a graph.
const WORST: usize = 10;
const MOST_GRAPHS: usize = 12;
/// At how many places the chances are given in words, for someone who has no use for a graph.
const SPOKEN: usize = 10;

pub struct Report {
    pub subject: Arc<Subject>,
    pub points: Vec<Point>,
    game: String,
    names: Vec<String>,
    /// As the board has it, if one number stands for a move by each of two seats.
    pairs_after: Option<u32>,
}

impl Report {
    pub(super) fn new(subject: Arc<Subject>, game: &Match, points: Vec<Point>) -> Self {
        let given = Vec::from_iter(Seat::all(game.seats()).map(|seat| subject.name(seat)));
        let name = |seat: Seat| match &given[seat.index()] {
            name if name.is_empty() => seat.to_string(),
            name if given.iter().filter(|other| *other == name).count() > 1 => format!("{name} ({seat})"),
            name => name.clone(),
        };
        let names = Seat::all(game.seats()).map(name).collect();
        Self { points, names, game: game.about().name.clone(), pairs_after: game.board().pairs_after, subject }
    }

    /// The number of the worst move, or else of the first, if any seat has moved.
    pub fn number_to_try(&self) -> Option<usize> {
        let [first, _, ..] = &self.points[..] else { return None };
        Some(self.mistakes().first().map_or(first.ply + 1, |mistake| mistake.number))
    }

    /// With no `look`, the chances are given in words.
    pub fn page(&self, look: Option<Look>) -> Page {
        let save = &self.subject.save;
        let title = format!("{}, {}", self.game, count(save.moves.len(), "move"));
        let mut page = Page::default().heading(title);
        page = save.heading.title().into_iter().chain(save.heading.notes.clone()).fold(page, Page::text);
        if self.points.len() == MOST_POINTS {
            page = page.text(format!("The game is long, so only {MOST_POINTS} of its positions were examined."));
        }
        page.then(look.map_or_else(|| self.chances_in_words(), |look| self.graphs(look))).then(self.worst_mistakes())
    }

    /// Between two seats, one graph says it all.
    fn graphs(&self, look: Look) -> Page {
        let graph = Graph::new(&self.points, look);
        let (shown, height) = match self.names.len() {
            ..=2 => (1, 8),
            seats @ 3..=4 => (seats, 3),
            seats => (seats.min(MOST_GRAPHS), 1),
        };
        self.names.iter().take(shown).enumerate().fold(Page::default(), |page, (seat, name)| {
            let label = |line| match line {
                0 => "100%",
                _ if line == height / 2 && height > 3 => " 50%",
                _ => "",
            };
            let bars = graph.bars(seat, height).enumerate().map(|(line, bars)| (label(line), bars));
            let foot = (seat + 1 == shown).then(|| [("  0%", graph.axis()), ("move", graph.numbers())]);
            page.heading(format!("Winning chances of {name}")).rows(bars.chain(foot.into_iter().flatten()))
        })
    }

    fn chances_in_words(&self) -> Page {
        let row = |point: &Point| {
            let chances =
                self.names.iter().zip(&point.chances).map(|(name, chance)| format!("{name} {}", per_cent(*chance)));
            (format!("move {}", point.ply), list(chances, "and"))
        };
        let mut rows = Vec::from_iter(self.points.iter().rev().step_by(self.points.len().div_ceil(SPOKEN)).map(row));
        rows.reverse();
        Page::default().heading("Winning chances").rows(rows)
    }

    fn worst_mistakes(&self) -> Page {
        let mistakes = self.mistakes();
        let heading = match mistakes.len() {
            0 => return Page::default().heading("Mistakes").text("No move was clearly a mistake."),
            1..=WORST => "Mistakes, the worst first, with the mover's chance".into(),
            all => format!("The {WORST} worst of {all} mistakes, with the mover's chance"),
        };
        let row = |mistake: &&Mistake| (format!("move {}", mistake.number), self.describe(mistake));
        Page::default().heading(heading).rows(mistakes.iter().take(WORST).map(row))
    }

    fn describe(&self, mistake: &Mistake) -> String {
        let Mistake { played, better, with_played, with_better, .. } = mistake;
        let name = &self.names[mistake.seat.index()];
        let kind = if mistake.blunder { "a blunder" } else { "a mistake" };
        let proof = if mistake.proved { " This is proved." } else { "" };
        let number = self.pairs_after.map_or(String::new(), |before| {
            let index = mistake.number - 1 + before as usize;
            format!("{}{}", index / 2 + 1, if index % 2 == 1 { "..." } else { "." })
        });
        let [with_played, with_better] = [*with_played, *with_better].map(per_cent);
        format!("{name} played {number}{played}, {kind}: {with_played}. Better was {better}: {with_better}.{proof}")
    }

    /// The worst first.
    fn mistakes(&self) -> Vec<&Mistake> {
        let mut mistakes = Vec::from_iter(self.points.iter().flat_map(|point| &point.mistakes));
        mistakes.sort_by(|one, another| another.cost().total_cmp(&one.cost()));
        mistakes
    }
}

/// A half is rounded up, as on the web page. Formatting alone would round it to the even number.
fn per_cent(chance: f32) -> String {
    format!("{}%", chance.round())
}
