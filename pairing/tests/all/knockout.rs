//! Knockouts.

use boardroom_pairing::{Draw, Entrant, History, Points, System};

use crate::cross_table;
use crate::event::{Event, drawn, sizes};

/// Those who won or had a bye in the last round.
fn survivors(history: &History) -> Vec<Entrant> {
    let Some(round) = history.rounds.last() else { return history.seeds.clone() };
    let sides = round.meetings.iter().flat_map(|meeting| meeting.entrants.iter().zip(meeting.scores.iter().flatten()));
    let winners = sides.filter(|(_, score)| score.points == Points::ONE).map(|(&entrant, _)| entrant);
    winners.chain(round.byes.iter().map(|bye| bye.entrant)).collect()
}

fn ranks(history: &History) -> Vec<(Entrant, usize)> {
    history.standings().iter().map(|standing| (standing.entrant, standing.rank)).collect()
}

#[test]
fn the_top_seeds_get_the_byes_and_meet_last() {
    let mut event = Event::new(System::Knockout, 2, 6, 0);
    event.history.seeds.sort();
    assert_eq!(
        event.history.pair(&event.field, usize::MAX),
        Draw { tables: vec![vec![2, 5], vec![4, 3]], byes: vec![0, 1] }
    );

    let history = cross_table::read(System::Knockout, "U \n U \n 6w1 \n 5b1 \n 4w0 \n 3b0");
    assert_eq!(history.pair(&event.field, usize::MAX).tables, [[3, 0], [1, 2]]);
}

#[test]
fn a_steady_field_halves_until_one_is_left() {
    for size in sizes() {
        let mut event = Event::new(System::Knockout, 2, size, 0);
        let rounds = size.next_power_of_two().ilog2() as usize;
        for round in 0..rounds {
            assert_eq!(event.round().byes.len(), if round == 0 { size.next_power_of_two() - size } else { 0 });
            let mut in_play = event.history.clone();
            in_play.rounds[round].meetings.iter_mut().step_by(2).for_each(|meeting| meeting.scores = None);
            assert_eq!(in_play.rounds_needed(&event.field.active), rounds, "{size} entrants");
        }
        assert_eq!(survivors(&event.history), [event.history.standings()[0].entrant]);
        assert_eq!(event.history.pair(&event.field, usize::MAX), Draw::default());
    }
}

#[test]
fn a_messy_field_draws_just_its_survivors_and_ends_with_at_most_one() {
    for (size, seed) in sizes().flat_map(|size| (0..10).map(move |seed| (size, seed))) {
        let mut event = Event::new(System::Knockout, 2, size, seed);
        let still_in = |event: &Event| {
            let survivors = survivors(&event.history);
            event.present().into_iter().filter(|entrant| survivors.contains(entrant)).collect::<Vec<_>>()
        };
        while !event.is_complete() {
            let expected = still_in(&event);
            let draw = event.round();
            assert_eq!(drawn(&draw), expected, "{size} entrants, seed {seed}");
            assert_eq!(draw.tables.is_empty(), expected.len() == 1, "{size} entrants, seed {seed}");
            event.disturb();
        }
        assert!(still_in(&event).len() <= 1, "{size} entrants, seed {seed}");
        assert!(event.history.rounds.len() <= size.next_power_of_two().ilog2() as usize);
    }
}

#[test]
fn a_finalist_whose_opponent_withdraws_wins_by_a_bye() {
    let mut event = Event::new(System::Knockout, 2, 4, 0);
    event.history = cross_table::read(System::Knockout, "4w1 \n 3b1 \n 2w0 \n 1b0");
    event.field.active = vec![1, 2, 3];
    assert!(!event.is_complete());
    assert_eq!(event.round(), Draw { tables: Vec::new(), byes: vec![1] });
    assert!(event.is_complete());
    assert_eq!(ranks(&event.history), [(1, 1), (0, 2), (2, 3), (3, 3)]);
}

#[test]
fn correcting_an_earlier_round_does_not_put_out_whoever_has_played_on() {
    let history = cross_table::read(System::Knockout, "4w0 2b1 \n 3b1 1w0 \n 2w0 . \n 1b1 .");
    assert_eq!(ranks(&history), [(0, 1), (1, 2), (3, 2), (2, 4)]);
}
