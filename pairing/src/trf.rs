//! FIDE's tournament report file, in the format TRF16. It has fixed columns, so it is written in ASCII alone.

use crate::career::{Career, Part, careers};
use crate::{History, Points, Standing, System};

const NAME_WIDTH: usize = 33;
const HIGHEST_RATING: u32 = 9999;

/// What a report says beyond the results.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Particulars {
    /// The tournament's name.
    pub name: String,
    /// The time control, in words.
    pub clock: Option<String>,
    /// How many rounds are planned.
    pub planned_rounds: usize,
    /// The day on which each round began, as `2026-12-31`.
    pub days: Vec<String>,
    /// Each entrant's name and rating, by their [`Entrant`](crate::Entrant).
    pub entrants: Vec<(String, Option<u32>)>,
}

impl History {
    /// FIDE's tournament report file. There is none for games with more than two seats.
    pub fn trf(&self, particulars: &Particulars) -> Option<String> {
        if self.seats > 2 {
            return None;
        }
        // The file numbers the entrants by seed, from 1.
        let mut numbers = vec![0; self.entrant_count()];
        for (index, &entrant) in self.seeds.iter().enumerate() {
            numbers[entrant] = index + 1;
        }
        let mut standings = self.standings();
        standings.sort_by_key(|standing| numbers[standing.entrant]);

        let careers = careers(self);
        let line = |standing: &Standing| entrant_line(standing, &careers[standing.entrant], &numbers, particulars);
        let lines = self.header(particulars).into_iter().chain(standings.iter().map(line));
        Some(lines.map(|line| line + "\r\n").collect())
    }

    /// The optional line of each round's date is left out, as readers disagree about its columns.
    fn header(&self, particulars: &Particulars) -> Vec<String> {
        let days: Vec<String> = particulars.days.iter().map(|day| ascii(day).replace('-', "/")).collect();
        let rated = particulars.entrants.iter().filter(|(_, rating)| rating.is_some()).count();
        let system = match self.system {
            System::Swiss => "Swiss System",
            System::RoundRobin { cycles: 1 } => "Round Robin",
            System::RoundRobin { .. } => "Double Round Robin",
            System::Knockout => "Knockout",
        };

        let mut lines = vec![format!("012 {}", ascii(&particulars.name))];
        lines.extend(days.first().map(|day| format!("042 {day}")));
        lines.extend(days.last().map(|day| format!("052 {day}")));
        lines.push(format!("062 {}", self.seeds.len()));
        lines.push(format!("072 {rated}"));
        lines.push(format!("092 Individual: {system}"));
        lines.extend(particulars.clock.iter().map(|clock| format!("122 {}", ascii(clock))));
        // This line is not FIDE's, but pairing programs need it.
        lines.push(format!("XXR {}", particulars.planned_rounds.max(self.rounds.len())));
        lines
    }
}

/// Sex, title, federation, FIDE number and date of birth are left blank.
fn entrant_line(standing: &Standing, career: &Career, numbers: &[usize], particulars: &Particulars) -> String {
    let number = numbers[standing.entrant];
    let (name, rating) = particulars.entrants.get(standing.entrant).cloned().unwrap_or_default();
    let name = Some(ascii(&name)).filter(|name| !name.is_empty()).unwrap_or_else(|| format!("Entrant {number}"));
    let rating = rating.map(|rating| rating.min(HIGHEST_RATING).to_string()).unwrap_or_default();
    // From 100 points on there is no column for the half.
    let decimals = usize::from(standing.points.value() < 100.0);
    let points = format!("{:4.decimals$}", standing.points.value());
    let rank = standing.rank;
    let rounds: String = career.parts.iter().map(|&part| round_columns(part, numbers)).collect();
    format!("001 {number:4}{:6}{name:NAME_WIDTH$.NAME_WIDTH$} {rating:>4}{:28}{points} {rank:4}{rounds}", "", "")
}

/// The opponent, the colour and the result, which is blank for a game in play.
fn round_columns(part: Part, numbers: &[usize]) -> String {
    let result = match (part, part.points()) {
        (Part::Seated(place), _) if place.score().is_none() => ' ',
        (Part::Seated(place), _) if place.is_absent() => '-',
        (Part::Seated(place), _) if place.is_forfeit() => '+',
        (Part::Seated(_), Points::NONE) => '0',
        (Part::Seated(_), Points::HALF) => '=',
        (Part::Seated(_), _) => '1',
        // Readers add up the score from these codes, so a bye goes by what it was worth before why it was given.
        (_, Points::NONE) => 'Z',
        (_, Points::HALF) => 'H',
        (Part::Bye(bye), _) if bye.was_requested => 'F',
        _ => 'U',
    };
    match part {
        Part::Seated(place) => format!("  {:4} {} {result}", numbers[place.opponent()], ['w', 'b'][place.seat]),
        _ => format!("  0000 - {result}"),
    }
}

/// Transliterated, and on one line.
fn ascii(text: &str) -> String {
    let spelt = deunicode::deunicode_with_tofu(&text.replace(char::is_control, " "), "?");
    let words = spelt.split(|letter: char| !letter.is_ascii_graphic()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}
