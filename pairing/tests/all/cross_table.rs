//! Histories written out as cross-tables.

use boardroom_pairing::{Bye, History, Meeting, Points, Round, Score, System};

/// Reads a line for each entrant with a word for each round. `3w1` is a win in the first seat against the third line.
/// The results and byes have a TRF file's codes, `?` is a game in play, and `.` is no part in the round.
pub fn read(system: System, text: &str) -> History {
    let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split_whitespace().collect()).collect();
    let mut rounds = vec![Round::default(); lines[0].len()];
    for (entrant, line) in lines.iter().enumerate() {
        for (index, (word, round)) in line.iter().zip(&mut rounds).enumerate() {
            if let Some((opponent, result)) = word.split_once('w') {
                let opponent = opponent.parse::<usize>().unwrap() - 1;
                let (_, other) = lines[opponent][index].split_once('b').unwrap();
                let scores = (result != "?").then(|| vec![score(result, other), score(other, result)]);
                round.meetings.push(Meeting { entrants: vec![entrant, opponent], scores });
            } else if "UFHZ".contains(word) {
                round.byes.push(Bye { entrant, points: points(word), was_requested: *word != "U" });
            }
        }
    }
    History { system, seats: 2, swaps_seats: false, seeds: (0..lines.len()).collect(), rounds }
}

fn score(own: &str, other: &str) -> Score {
    Score { points: points(own), behind: usize::from(points(other) > points(own)), is_absent: own == "-" }
}

fn points(code: &str) -> Points {
    match code {
        "1" | "+" | "U" | "F" => Points::ONE,
        "=" | "H" => Points::HALF,
        _ => Points::NONE,
    }
}
