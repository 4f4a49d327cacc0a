//! Swiss rounds beside every other way to pair and seat the field, judged by the rules as the manual words them.

use boardroom_pairing::{Draw, Entrant, Meeting, System};

use crate::event::{Event, has_three_running, seat_difference};

/// The lesser of two is the better, going by the first field in which they differ.
#[derive(Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Verdict {
    repeats: usize,
    earlier_byes: usize,
    broken_seat_limits: usize,
    repeats_of_forfeits: usize,
    bye_for_a_forfeit_winner: bool,
    score_of_the_bye: u32,
    squared_gaps: u32,
    seats_made_more_uneven: usize,
    seats_not_alternated: usize,
}

/// What the rules ask about one entrant.
struct Facts {
    points: u32,
    seats: Vec<usize>,
    played: Vec<Entrant>,
    paired_with: Vec<Entrant>,
    byes: usize,
    has_won_by_forfeit: bool,
}

fn facts(event: &Event, entrant: Entrant) -> Facts {
    let opponent = |meeting: &Meeting| {
        let seat = meeting.entrants.iter().position(|&seated| seated == entrant)?;
        Some(meeting.entrants[1 - seat])
    };
    let is_forfeit_win = |meeting: &Meeting| {
        let mut sides = meeting.entrants.iter().zip(meeting.scores.iter().flatten());
        meeting.entrants.contains(&entrant) && sides.all(|(&seated, score)| score.is_absent == (seated != entrant))
    };
    Facts {
        points: event.history.standings().iter().find(|standing| standing.entrant == entrant).unwrap().points.0,
        seats: event.seats(entrant),
        played: event.games().filter_map(opponent).collect(),
        paired_with: event.meetings().filter_map(opponent).collect(),
        byes: event.allocated_byes(entrant),
        has_won_by_forfeit: event.meetings().any(is_forfeit_win),
    }
}

fn judge(draw: &Draw, facts: &[Facts], balances_seats: bool) -> Verdict {
    let mut verdict = Verdict::default();
    for &entrant in &draw.byes {
        verdict.earlier_byes = facts[entrant].byes;
        verdict.bye_for_a_forfeit_winner = facts[entrant].has_won_by_forfeit;
        verdict.score_of_the_bye = facts[entrant].points;
    }
    for table in &draw.tables {
        let (first, second) = (&facts[table[0]], &facts[table[1]]);
        let times = |opponents: &[Entrant]| opponents.iter().filter(|&&opponent| opponent == table[1]).count();
        verdict.repeats += times(&first.played);
        verdict.repeats_of_forfeits += times(&first.paired_with) - times(&first.played);
        verdict.squared_gaps += first.points.abs_diff(second.points).pow(2);

        for (seat, before) in [&first.seats, &second.seats].into_iter().enumerate().filter(|_| balances_seats) {
            let after = [before, &[seat][..]].concat();
            let difference = seat_difference(&after).abs();
            let has_grown = difference > seat_difference(before).abs();
            verdict.broken_seat_limits += usize::from(has_three_running(&after[after.len().saturating_sub(3)..]));
            verdict.broken_seat_limits += usize::from(has_grown && difference > 2);
            verdict.seats_made_more_uneven += usize::from(has_grown && difference > 1);
            verdict.seats_not_alternated += usize::from(before.last() == Some(&seat));
        }
    }
    verdict
}

fn every_draw(entrants: &[Entrant], draw: &mut Draw, visit: &mut impl FnMut(&Draw)) {
    let Some((&first, rest)) = entrants.split_first() else { return visit(draw) };
    if entrants.len() % 2 == 1 {
        draw.byes.push(first);
        every_draw(rest, draw, visit);
        draw.byes.pop();
    }
    for &opponent in rest {
        let others: Vec<Entrant> = rest.iter().copied().filter(|&other| other != opponent).collect();
        for table in [vec![first, opponent], vec![opponent, first]] {
            draw.tables.push(table);
            every_draw(&others, draw, visit);
            draw.tables.pop();
        }
    }
}

#[test]
fn no_way_to_pair_a_last_round_is_better_than_the_one_chosen() {
    for seed in 0..160 {
        let mut event = Event::new(System::Swiss, 2, 2 + seed as usize % 8, seed);
        event.history.swaps_seats = seed % 7 == 0;
        for round in 1..=10 {
            event.disturb();
            if event.present().len() > 9 {
                break;
            }
            let facts: Vec<Facts> = (0..event.history.seeds.len()).map(|entrant| facts(&event, entrant)).collect();
            let judge = |draw: &Draw| judge(draw, &facts, !event.history.swaps_seats);
            let mut verdicts = Vec::new();
            every_draw(&event.present(), &mut Draw::default(), &mut |draw| verdicts.push(judge(draw)));

            let draw = event.history.pair(&event.field, round);
            assert_eq!(Some(judge(&draw)), verdicts.into_iter().min(), "seed {seed}, round {round}");
            event.play(&draw);
        }
    }
}
