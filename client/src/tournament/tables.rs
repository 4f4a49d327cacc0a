//! A tournament's pairings, standings and notices, as rows of a given width.

use boardroom_shared::protocol::{Entrant, Pairing, Ranking, System, Tournament};
use boardroom_shared::text::{count, list};
use clap::ValueEnum;

use super::{find, words};
use crate::text::rows::{Align, Row, RowKind, columns, paragraph, wrapped};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Table {
    Pairings,
    Standings,
    #[value(name = "cross-table")]
    Cross,
    Notices,
}

impl Table {
    pub const ALL: [Self; 4] = [Self::Pairings, Self::Standings, Self::Cross, Self::Notices];

    pub fn title(self) -> &'static str {
        match self {
            Self::Pairings => "Pairings",
            Self::Standings => "Standings",
            Self::Cross => "Cross-table",
            Self::Notices => "Notices",
        }
    }
}

/// A tournament as one reader has it laid out.
#[derive(Clone, Copy)]
pub struct Tables<'a> {
    pub tournament: &'a Tournament,
    /// The reader's `id`, if they have entered.
    pub reader: Option<usize>,
    pub width: usize,
}

impl Tables<'_> {
    /// The pairings are those of every round, latest first.
    pub fn rows(self, table: Table) -> Vec<Row> {
        match table {
            Table::Notices => self.notices(),
            Table::Pairings if self.tournament.rounds.is_empty() => self.entrants(),
            _ if self.tournament.rounds.is_empty() => paragraph("No round has been played yet.", self.width),
            Table::Pairings => {
                let rounds = (1..=self.tournament.rounds.len()).rev().map(|round| self.round(round));
                Vec::from_iter(rounds).join(&Row::default())
            }
            Table::Standings => [self.standings(), self.tie_breaks()].concat(),
            Table::Cross => self.cross_table(),
        }
    }

    /// The latest round, or before the first, those who have entered.
    pub fn present(self) -> Vec<Row> {
        if self.tournament.rounds.is_empty() { self.entrants() } else { self.round(self.tournament.rounds.len()) }
    }

    fn entrants(self) -> Vec<Row> {
        let entrants = &self.tournament.entrants;
        let row = |entrant: &Entrant| {
            let rounds = if entrant.byes.len() == 1 { "round" } else { "rounds" };
            let byes =
                (!entrant.byes.is_empty()).then(|| format!(", who sits out {rounds} {}", list(&entrant.byes, "and")));
            let text = format!("  {}{}", words::shown(entrant), byes.unwrap_or_default());
            wrapped(RowKind::own_if(self.reader == Some(entrant.id)), &text, self.width, 4)
        };
        let heading = Row::new(RowKind::Heading, format!("{} so far", count(entrants.len(), "entrant")));
        [heading].into_iter().chain(entrants.iter().flat_map(row)).collect()
    }

    /// Rounds are numbered from 1.
    pub fn round(self, number: usize) -> Vec<Row> {
        let tournament = self.tournament;
        let pairings = number.checked_sub(1).and_then(|index| tournament.rounds.get(index)).into_iter().flatten();
        let (byes, boards): (Vec<&Pairing>, Vec<&Pairing>) = pairings.partition(|pairing| find::is_bye(pairing));
        let mut rows = vec![Row::new(RowKind::Heading, format!("Round {number}"))];
        rows.extend(if tournament.seats == 2 { self.boards(&boards) } else { self.tables(&boards) });
        for bye in byes {
            rows.extend(wrapped(self.kind_of(bye), &words::pairing(tournament, bye), self.width, 2));
        }
        rows
    }

    fn boards(self, pairings: &[&Pairing]) -> Vec<Row> {
        let cells = |(pairing, board): (&&Pairing, usize)| {
            let name = |seat: usize| words::name(self.tournament, pairing.entrants[seat]);
            vec![format!("Board {board}"), name(0), words::score(pairing), name(1), pairing.note.clone()]
        };
        let lines = columns(&Vec::from_iter(pairings.iter().zip(1..).map(cells)), &[Align::Left; 5], self.width);
        let row = |(text, pairing): (String, &&Pairing)| Row { text, kind: self.kind_of(pairing), room: pairing.room };
        lines.into_iter().zip(pairings).map(row).collect()
    }

    /// The names at a table do not fit side by side, so they are wrapped.
    fn tables(self, pairings: &[&Pairing]) -> Vec<Row> {
        let rows = |(pairing, board): (&&Pairing, usize)| {
            let label = format!("Board {board}  ");
            let text = format!("{label}{}", words::pairing(self.tournament, pairing));
            let room = pairing.room;
            wrapped(self.kind_of(pairing), &text, self.width, label.len())
                .into_iter()
                .map(move |row| Row { room, ..row })
        };
        pairings.iter().zip(1..).flat_map(rows).collect()
    }

    fn kind_of(self, pairing: &Pairing) -> RowKind {
        RowKind::own_if(self.reader.is_some_and(|reader| pairing.entrants.contains(&reader)))
    }

    pub fn standings(self) -> Vec<Row> {
        let tournament = self.tournament;
        let shorts = tournament.tie_breaks.iter().map(|tie_break| tie_break.short.clone());
        let titles = ["Rank", "Name", self.result_title()].map(String::from).into_iter().chain(shorts).collect();
        self.ranked(titles, |_, ranking| {
            let has_withdrawn = find::entrant(tournament, ranking.entrant).is_some_and(|entrant| entrant.withdrawn);
            let name = words::name(tournament, ranking.entrant) + if has_withdrawn { " (withdrawn)" } else { "" };
            let tie_breaks = ranking.tie_breaks.iter().copied().map(words::points);
            [ranking.rank.to_string(), name, self.result(ranking)].into_iter().chain(tie_breaks).collect()
        })
    }

    /// The title of the column by which the entrants are ranked.
    pub(super) fn result_title(self) -> &'static str {
        if self.tournament.system == System::Knockout { "Progress" } else { "Points" }
    }

    pub(super) fn result(self, ranking: &Ranking) -> String {
        match self.tournament.system {
            System::Knockout => words::progress(self.tournament, ranking),
            _ => words::points(ranking.points),
        }
    }

    /// A row of titles, and then one for each line of the standings, whose second cell is a name.
    pub(super) fn ranked(self, titles: Vec<String>, cells: impl Fn(usize, &Ranking) -> Vec<String>) -> Vec<Row> {
        let standings = &self.tournament.standings;
        let body = standings.iter().zip(1..).map(|(ranking, line)| cells(line, ranking));
        let lines =
            columns(&Vec::from_iter([titles].into_iter().chain(body)), &[Align::Right, Align::Left], self.width);
        let kinds = standings.iter().map(|ranking| RowKind::own_if(self.reader == Some(ranking.entrant)));
        [RowKind::Heading].into_iter().chain(kinds).zip(lines).map(|(kind, text)| Row::new(kind, text)).collect()
    }

    fn tie_breaks(self) -> Vec<Row> {
        let mut rows = Vec::new();
        for tie_break in &self.tournament.tie_breaks {
            if rows.is_empty() {
                rows.push(Row::default());
                rows.extend(wrapped(RowKind::Heading, "Equal points are separated by these, in order", self.width, 0));
            }
            let text = format!("{}  {}. {}", tie_break.short, tie_break.name, tie_break.meaning);
            rows.extend(wrapped(RowKind::Plain, &text, self.width, 4));
        }
        rows
    }

    /// The latest comes first.
    fn notices(self) -> Vec<Row> {
        if self.tournament.notices.is_empty() {
            return paragraph("There are no notices.", self.width);
        }
        let rows = self.tournament.notices.iter().rev().flat_map(|notice| {
            let minute = notice.at.get(.."2026-12-31T18:00".len()).unwrap_or(&notice.at).replace('T', " ");
            wrapped(RowKind::Plain, &format!("{minute} UTC  {}", words::notice(notice)), self.width, 2)
        });
        rows.collect()
    }
}
