//! Cards, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use crate::view::{Kind, Piece, Suit};

/// In the order of a sorted hand, whose colours alternate.
const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Spades, Suit::Hearts];
const RANKS: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

/// A card, by its place in a sorted deck.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Card(u8);

impl Card {
    pub(super) const TWO_OF_CLUBS: Self = Self(0);
    pub(super) const QUEEN_OF_SPADES: Self = Self(2 * 13 + 10);

    /// Reads `qs`, `th`, `10h` or `q♠`.
    pub(super) fn read(word: &str) -> Option<Self> {
        let is_named = |letter: char, suit: &Suit| letter == suit.sign() || letter.eq_ignore_ascii_case(&suit.letter());
        let (at, letter) = word.char_indices().next_back()?;
        let suit = SUITS.iter().position(|suit| is_named(letter, suit))?;
        let rank = if &word[..at] == "t" { "10" } else { &word[..at] };
        let rank = RANKS.iter().position(|name| name.eq_ignore_ascii_case(rank))?;
        Some(Self((13 * suit + rank) as u8))
    }

    pub(super) fn of_kind(Kind(index): Kind) -> Option<Self> {
        (index < 52).then_some(Self(index as u8))
    }

    pub(super) fn kind(self) -> Kind {
        Kind(self.0.into())
    }

    /// From 0 for a two to 12 for an ace.
    pub(super) fn rank(self) -> u8 {
        self.0 % 13
    }

    pub(super) fn suit(self) -> Suit {
        SUITS[usize::from(self.0 / 13)]
    }

    /// All the cards of its suit.
    pub(super) fn family(self) -> Cards {
        Cards(0x1fff << (self.0 - self.rank()))
    }

    /// The cards of its suit that it beats.
    pub(super) fn inferiors(self) -> Cards {
        self.family() & Cards((1 << self.0) - 1)
    }

    pub(super) fn piece(self) -> Piece {
        Piece::card(RANKS[usize::from(self.rank())], self.suit())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rank = char::from(b"23456789TJQKA"[usize::from(self.rank())]);
        write!(f, "{rank}{}", self.suit().letter())
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Cards(u64);

impl Cards {
    pub(super) const NONE: Self = Self(0);
    pub(super) const DECK: Self = Self((1 << 52) - 1);
    pub(super) const SPADES: Self = Self(0x1fff << 26);
    pub(super) const HEARTS: Self = Self(0x1fff << 39);
    /// Those that cost points.
    pub(super) const PENALTIES: Self = Self(Self::HEARTS.0 | 1 << Card::QUEEN_OF_SPADES.0);

    pub(super) fn has(self, card: Card) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// These, unless there are none.
    pub(super) fn or(self, others: Self) -> Self {
        if self.is_empty() { others } else { self }
    }

    pub(super) fn points(self) -> u8 {
        (self & Self::HEARTS).len() as u8 + 13 * u8::from(self.has(Card::QUEEN_OF_SPADES))
    }

    /// In the order of a sorted hand.
    pub(super) fn iter(self) -> impl Iterator<Item = Card> {
        crate::bits::ones(self.0).map(Card)
    }
}

impl From<Card> for Cards {
    fn from(card: Card) -> Self {
        Self(1 << card.0)
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards.into_iter().fold(Self::NONE, |cards, card| cards | card)
    }
}

impl<T: Into<Self>> BitOr<T> for Cards {
    type Output = Self;

    fn bitor(self, others: T) -> Self {
        Self(self.0 | others.into().0)
    }
}

impl BitAnd for Cards {
    type Output = Self;

    fn bitand(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }
}

impl<T: Into<Self>> Sub<T> for Cards {
    type Output = Self;

    fn sub(self, others: T) -> Self {
        Self(self.0 & !others.into().0)
    }
}
