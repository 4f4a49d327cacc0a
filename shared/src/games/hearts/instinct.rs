//! How the bots play a hand out when they weigh a move, and how they judge its end.

use super::cards::{Card, Cards};
use super::deal::{Deal, Phase, SEATS};
use super::{Hearts, Move, PASSED};
use crate::{Luck, Seat};

/// One card in so many is played at random, so that a bot does not count on sound play by the others.
const WHIM: u32 = 5;
/// What the others' points are worth beside one's own, and what winning the game is.
const SPITE: f32 = 0.05;
const VICTORY: f32 = 15.0;
/// The points by which the highest score rises in a hand, and the lead that is about 73% safe with one hand to go.
const PACE: f32 = 9.0;
const SAFE_LEAD: f32 = 5.5;

impl Hearts {
    /// The game is judged between hands.
    pub(super) fn outlook(&self, seat: Seat) -> Option<f32> {
        if self.deal.phase != Phase::Dealing && !self.is_over() {
            return None;
        }
        let own = self.total(seat) as f32;
        let all: u32 = Seat::all(SEATS).map(|seat| self.total(seat)).sum();
        let has_won = self.target > 0 && self.is_over() && self.outcome().winners.contains(seat);
        Some(SPITE * (all as f32 - own) - own + VICTORY * f32::from(has_won))
    }

    /// A seat's chance between hands. A lead is the safer, the fewer hands are likely to be left.
    pub(super) fn odds(&self, seat: Seat) -> Option<f32> {
        if self.deal.phase != Phase::Dealing {
            return None;
        }
        let highest = Seat::all(SEATS).map(|seat| self.total(seat)).max()?;
        let hands_left = (self.target.saturating_sub(highest) as f32 / PACE).max(1.0);
        let lead_of = |other| (self.total(seat) as f32 - self.total(other) as f32) / (SAFE_LEAD * hands_left.sqrt());
        Some(1.0 / Seat::all(SEATS).map(|other| lead_of(other).exp()).sum::<f32>())
    }

    /// It goes by the seat's own cards and those that have been played.
    pub(super) fn instinct(&self, luck: &mut Luck) -> Move {
        let deal = &self.deal;
        let hand = deal.held[deal.next_seat().index()];
        if deal.phase != Phase::Playing {
            let mut passed = Cards::NONE;
            for _ in 0..PASSED {
                passed = passed | best_of(hand - passed, |card| burden(card, hand, deal) + luck.below(8) as i32);
            }
            return Move::Pass(passed);
        }
        let playable = deal.playable();
        Move::Play(match deal.trick.best() {
            _ if luck.below(WHIM) == 0 => best_of(playable, |_| luck.below(1000) as i32),
            None => best_of(playable, |card| merit_as_lead(card, hand, deal) + luck.below(3) as i32),
            Some((_, best)) if (playable & best.family()).is_empty() => {
                best_of(playable, |card| burden(card, hand, deal))
            }
            Some((_, best)) => follow(playable, best, deal),
        })
    }
}

fn best_of(cards: Cards, mut merit: impl FnMut(Card) -> i32) -> Card {
    cards.iter().max_by_key(|&card| merit(card)).expect("a seat that is to move holds a card")
}

fn is_queen_out(deal: &Deal) -> bool {
    !deal.played.has(Card::QUEEN_OF_SPADES)
}

/// Whether a card could draw the queen of spades onto itself.
fn is_above_queen(card: Card, deal: &Deal) -> bool {
    Cards::SPADES.has(card) && card > Card::QUEEN_OF_SPADES && is_queen_out(deal)
}

/// How glad one is to be rid of a card.
fn burden(card: Card, hand: Cards, deal: &Deal) -> i32 {
    let rank = i32::from(card.rank());
    let guards = (hand & card.inferiors()).len() as i32;
    match card {
        Card::QUEEN_OF_SPADES => 40,
        _ if is_above_queen(card, deal) => 30 + rank - 12,
        _ if Cards::SPADES.has(card) && is_queen_out(deal) => rank - 10,
        _ => 2 * rank - 2 * guards + 2 * i32::from(Cards::HEARTS.has(card)),
    }
}

/// A good lead is one that others must beat.
fn merit_as_lead(card: Card, hand: Cards, deal: &Deal) -> i32 {
    let others = card.family() - hand - deal.played;
    let below = (others & card.inferiors()).len() as i32;
    let above = others.len() as i32 - below;
    match card {
        _ if above == 0 => -20 - 20 * i32::from(card == Card::QUEEN_OF_SPADES || is_above_queen(card, deal)),
        Card::QUEEN_OF_SPADES if below > 0 => -30,
        _ if is_above_queen(card, deal) => -25,
        _ => -2 * below - 3 * i32::from(Cards::SPADES.has(card) && hand.has(Card::QUEEN_OF_SPADES)),
    }
}

/// Ducks as high as it can, but sheds a high card on a trick that costs nothing.
fn follow(playable: Cards, best: Card, deal: &Deal) -> Card {
    let rank = |card: Card| i32::from(card.rank());
    let ducks = playable & best.inferiors();
    let safe = (playable - Card::QUEEN_OF_SPADES).or(playable);
    let is_last = deal.trick.cards().len() == SEATS - 1;
    if ducks.has(Card::QUEEN_OF_SPADES) {
        Card::QUEEN_OF_SPADES
    } else if deal.is_first_trick() || (is_last && (deal.trick.points() == 0 || ducks.is_empty())) {
        best_of(safe, rank)
    } else if ducks.is_empty() {
        best_of(safe, |card| -rank(card))
    } else {
        best_of(ducks, rank)
    }
}
