//! Dealing afresh the cards that one seat cannot see, in keeping with all that it knows.

use super::PASSED;
use super::cards::{Card, Cards};
use super::deal::{Deal, Phase, SEATS, left_of};
use crate::{Luck, Seat};

pub(super) fn redeal(deal: &Deal, viewer: Seat, luck: &mut Luck) -> Deal {
    let mut guess = Deal { held: known_cards(deal, viewer), passed: [Cards::NONE; SEATS], ..*deal };
    let mut room = [0, 1, 2, 3].map(|seat| deal.held[seat].len() - guess.held[seat].len());
    let mut unknown = Vec::from_iter((Cards::DECK - deal.played - guess.in_hands()).iter());
    luck.shuffle(&mut unknown);
    // While the cards are being dealt, the rest are still in the deck.
    unknown.truncate(room.iter().sum());
    let mut left = Cards::from_iter(unknown.iter().copied());
    for card in unknown {
        left = left - card;
        let seat = choose_holder(card, left, room, &deal.lacks, luck);
        guess.held[seat] = guess.held[seat] | card;
        room[seat] -= 1;
    }
    for seat in Seat::all(SEATS).filter(|seat| !deal.passed[seat.index()].is_empty()) {
        let is_known = seat == viewer || (deal.phase == Phase::Playing && seat == deal.giver_to(viewer));
        guess.passed[seat.index()] = match deal.phase {
            _ if is_known => deal.passed[seat.index()],
            Phase::Passing(_) => guess.held[seat.index()].iter().take(PASSED).collect(),
            _ => Cards::NONE,
        };
    }
    guess
}

/// The viewer's own cards, those that it passed on, and the card that must lead.
fn known_cards(deal: &Deal, viewer: Seat) -> [Cards; SEATS] {
    let mut known = [Cards::NONE; SEATS];
    if deal.phase == Phase::Playing {
        known[left_of(viewer, deal.pass_distance).index()] = deal.passed[viewer.index()] - deal.played;
        let leader = &mut known[deal.trick.leader.index()];
        *leader = *leader | (Cards::from(Card::TWO_OF_CLUBS) - deal.played);
    }
    known[viewer.index()] = deal.held[viewer.index()];
    known
}

/// A seat for a card, by the room that each has, such that the cards that are `left` can still be placed.
fn choose_holder(card: Card, left: Cards, room: [usize; SEATS], lacks: &[Cards; SEATS], luck: &mut Luck) -> usize {
    let mut weights = [0, 1, 2, 3].map(|seat| if lacks[seat].has(card) { 0 } else { room[seat] });
    loop {
        let ticket = luck.below(weights.iter().sum::<usize>() as u32) as usize;
        let seat = (0..SEATS).find(|&seat| ticket < weights[..=seat].iter().sum()).unwrap_or(0);
        let mut rest = room;
        rest[seat] -= 1;
        if can_be_placed(left, rest, lacks) {
            return seat;
        }
        weights[seat] = 0;
    }
}

/// By Hall's theorem they can, if every group of seats has no more room than there are cards that it may hold.
fn can_be_placed(cards: Cards, room: [usize; SEATS], lacks: &[Cards; SEATS]) -> bool {
    (1..1 << SEATS).all(|group: u32| {
        let seats = (0..SEATS).filter(|seat| group >> seat & 1 == 1);
        let holdable = seats.clone().fold(Cards::NONE, |holdable, seat| holdable | (cards - lacks[seat]));
        seats.map(|seat| room[seat]).sum::<usize>() <= holdable.len()
    })
}
