//! One hand of Hearts, from the first card dealt to the last trick.

use super::cards::{Card, Cards};
use crate::Seat;

pub(super) const SEATS: usize = 4;
const ALL_POINTS: u8 = 26;

/// The seat so many places to the left.
pub(super) fn left_of(seat: Seat, places: usize) -> Seat {
    Seat::new((seat.index() + places) % SEATS)
}

#[derive(Clone, Copy)]
pub(super) struct Trick {
    pub(super) leader: Seat,
    cards: [Card; SEATS],
    length: u8,
}

impl Trick {
    fn led_by(leader: Seat) -> Self {
        Self { leader, cards: [Card::default(); SEATS], length: 0 }
    }

    pub(super) fn cards(&self) -> &[Card] {
        &self.cards[..usize::from(self.length)]
    }

    /// The highest card of the suit that was led, with its place in the trick.
    pub(super) fn best(&self) -> Option<(usize, Card)> {
        let suit = self.cards().first()?.family();
        self.cards().iter().copied().enumerate().filter(|(_, card)| suit.has(*card)).max_by_key(|(_, card)| *card)
    }

    pub(super) fn winner(&self) -> Seat {
        left_of(self.leader, self.best().map_or(0, |(place, _)| place))
    }

    pub(super) fn points(&self) -> u8 {
        Cards::from_iter(self.cards().iter().copied()).points()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Dealing,
    /// So many seats have chosen. Their cards change hands when all have.
    Passing(u8),
    Playing,
}

#[derive(Clone, Copy)]
pub(crate) struct Deal {
    pub(super) phase: Phase,
    /// How many places to the left the cards are passed. With 0 they are not.
    pub(super) pass_distance: usize,
    pub(super) held: [Cards; SEATS],
    pub(super) passed: [Cards; SEATS],
    pub(super) played: Cards,
    /// What each seat has shown, by its play, that it does not hold.
    pub(super) lacks: [Cards; SEATS],
    pub(super) points: [u8; SEATS],
    pub(super) trick: Trick,
    /// The last whole trick, which until there is one is that of the hand before.
    pub(super) last_trick: Option<Trick>,
}

impl Deal {
    pub(super) fn new(pass_distance: usize, last_trick: Option<Trick>) -> Self {
        Self {
            phase: Phase::Dealing,
            pass_distance,
            held: [Cards::NONE; SEATS],
            passed: [Cards::NONE; SEATS],
            played: Cards::NONE,
            lacks: [Cards::NONE; SEATS],
            points: [0; SEATS],
            trick: Trick::led_by(Seat::new(0)),
            last_trick,
        }
    }

    pub(super) fn in_hands(&self) -> Cards {
        self.held.into_iter().fold(Cards::NONE, |all, hand| all | hand)
    }

    /// Who gets the next card that is dealt, or has the next to pass or play.
    pub(super) fn next_seat(&self) -> Seat {
        match self.phase {
            Phase::Dealing => Seat::new(self.in_hands().len() % SEATS),
            Phase::Passing(chosen) => Seat::new(chosen.into()),
            Phase::Playing => left_of(self.trick.leader, self.trick.cards().len()),
        }
    }

    /// Who passes to a seat.
    pub(super) fn giver_to(&self, seat: Seat) -> Seat {
        left_of(seat, SEATS - self.pass_distance)
    }

    pub(super) fn is_first_trick(&self) -> bool {
        self.played.len() < SEATS
    }

    pub(super) fn is_broken(&self) -> bool {
        !(self.played & Cards::PENALTIES).is_empty()
    }

    /// What the seat to play must choose from if it can, in order of precedence.
    fn duties(&self) -> [Cards; 2] {
        match self.trick.cards().first() {
            None if self.played.is_empty() => [Card::TWO_OF_CLUBS.into(), Cards::DECK],
            None if self.is_broken() => [Cards::DECK; 2],
            None => [Cards::DECK - Cards::HEARTS, Cards::DECK],
            Some(led) if self.is_first_trick() => [led.family(), Cards::DECK - Cards::PENALTIES],
            Some(led) => [led.family(), Cards::DECK],
        }
    }

    pub(super) fn playable(&self) -> Cards {
        let hand = self.held[self.next_seat().index()];
        let [first, second] = self.duties();
        (hand & first).or(hand & second).or(hand)
    }

    pub(super) fn deal(&mut self, card: Card) {
        let hand = &mut self.held[self.next_seat().index()];
        *hand = *hand | card;
        match self.pass_distance {
            _ if self.in_hands() != Cards::DECK => {}
            0 => self.begin_play(),
            _ => self.phase = Phase::Passing(0),
        }
    }

    pub(super) fn pass(&mut self, cards: Cards) {
        let seat = self.next_seat().index();
        self.passed[seat] = cards;
        if seat + 1 < SEATS {
            self.phase = Phase::Passing(seat as u8 + 1);
            return;
        }
        for seat in Seat::all(SEATS) {
            let received = self.passed[self.giver_to(seat).index()];
            self.held[seat.index()] = (self.held[seat.index()] - self.passed[seat.index()]) | received;
        }
        self.begin_play();
    }

    fn begin_play(&mut self) {
        let leader = Seat::all(SEATS).find(|seat| self.held[seat.index()].has(Card::TWO_OF_CLUBS));
        self.trick = Trick::led_by(leader.expect("the whole deck has been dealt"));
        self.phase = Phase::Playing;
    }

    pub(super) fn play(&mut self, card: Card) {
        let seat = self.next_seat().index();
        let unmet = self.duties().into_iter().take_while(|duty| !duty.has(card));
        self.lacks[seat] = unmet.fold(self.lacks[seat], |lacks, duty| lacks | duty);
        self.held[seat] = self.held[seat] - card;
        self.played = self.played | card;
        self.trick.cards[usize::from(self.trick.length)] = card;
        self.trick.length += 1;
        if self.trick.cards().len() == SEATS {
            let winner = self.trick.winner();
            self.points[winner.index()] += self.trick.points();
            self.last_trick = Some(self.trick);
            self.trick = Trick::led_by(winner);
        }
    }

    /// What each seat scores, once the last card has been played. Taking every point gives them to all the others.
    pub(super) fn result(&self) -> Option<[u8; SEATS]> {
        let is_moon = self.points.contains(&ALL_POINTS);
        (self.played == Cards::DECK)
            .then(|| self.points.map(|points| if is_moon { ALL_POINTS - points } else { points }))
    }
}
