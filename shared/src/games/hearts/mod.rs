//! Hearts, for four.

mod cards;
mod deal;
mod guess;
mod instinct;
mod look;

use std::fmt;

use self::cards::{Card, Cards};
use self::deal::{Deal, Phase, SEATS};
use crate::text::{count, quote};
use crate::view::{Board, Canvas, Pick};
use crate::{About, Game, Luck, MoveError, OptionSpec, Options, Outcome, Seat, Status, Steps, Tactics};

/// The ways to pass, in the order that they come round, each with how many places to the left it is.
const PASSES: [(&str, usize); 4] = [("left", 1), ("right", 3), ("across", 2), ("none", 0)];
const PASSED: usize = 3;

#[derive(Clone)]
pub(crate) struct Hearts {
    /// The game ends with the hand in which someone reaches this.
    target: u32,
    /// An index into [`PASSES`].
    first_pass: usize,
    deal: Deal,
    /// What each seat scored in each hand that is over.
    sheet: Vec<[u8; SEATS]>,
}

#[derive(Clone, Copy)]
pub(crate) enum Move {
    Deal(Card),
    Pass(Cards),
    Play(Card),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(card) => write!(f, "deal {card}"),
            Self::Play(card) => card.fmt(f),
            Self::Pass(cards) => {
                let mut by_rank = Vec::from_iter(cards.iter());
                by_rank.sort_by_key(|card| card.rank());
                f.write_str("pass")?;
                by_rank.iter().try_for_each(|card| write!(f, " {card}"))
            }
        }
    }
}

impl Hearts {
    /// A seat's points from the hands that are over.
    fn total(&self, seat: Seat) -> u32 {
        self.sheet.iter().map(|hand| u32::from(hand[seat.index()])).sum()
    }

    /// The last hand stays on the table when the game ends.
    fn is_over(&self) -> bool {
        self.deal.result().is_some()
    }

    fn outcome(&self) -> Outcome {
        let lowest = Seat::all(SEATS).map(|seat| self.total(seat)).min().unwrap_or(0);
        let winners = Seat::all(SEATS).filter(|&seat| self.total(seat) == lowest).collect();
        Outcome::shared(winners, format!("the lowest score is {}", count(lowest as usize, "point")))
    }

    fn play_card(&mut self, card: Card) {
        self.deal.play(card);
        let Some(result) = self.deal.result() else { return };
        self.sheet.push(result);
        if Seat::all(SEATS).all(|seat| self.total(seat) < self.target) {
            let (_, distance) = PASSES[(self.first_pass + self.sheet.len()) % PASSES.len()];
            self.deal = Deal::new(distance, self.deal.last_trick);
        }
    }

    fn check_holds(&self, seat: Seat, cards: Cards) -> Result<(), String> {
        let missing = (cards - self.deal.held[seat.index()]).iter().next();
        missing.map_or(Ok(()), |card| Err(format!("you do not hold the {}", card.piece())))
    }

    fn check_play(&self, card: Card) -> Result<(), String> {
        let deal = &self.deal;
        self.check_holds(deal.next_seat(), card.into())?;
        let hand = deal.held[deal.next_seat().index()];
        match deal.trick.cards().first() {
            _ if deal.playable().has(card) => Ok(()),
            None if deal.played.is_empty() => Err("the 2 of clubs leads to the first trick".into()),
            None => Err("hearts cannot be led until a heart or the queen of spades has been played".into()),
            Some(led) if (hand & led.family()).is_empty() => Err("no points may be played to the first trick".into()),
            Some(led) => Err(format!("you must follow suit, with {}", led.suit())),
        }
    }
}

fn read_card(word: &str) -> Result<Card, MoveError> {
    Card::read(word).ok_or_else(|| MoveError::Unreadable(format!("{} is not a card, such as QS or TH", quote(word))))
}

impl Game for Hearts {
    type Move = Move;
    /// With the length of the score sheet.
    type Undo = (Deal, usize);

    const TACTICS: Tactics<Self> = Tactics::NONE.outlook(Self::outlook).odds(Self::odds).instinct(Self::instinct);

    fn about() -> About {
        let first_pass =
            OptionSpec::choice("first_pass", "Where the first hand's cards go", &PASSES.map(|(name, _)| name));
        About::new("hearts", "Hearts", "Four players duck tricks: each heart costs 1, and the queen of spades 13.")
            .in_group(super::DICE_AND_CARDS)
            .rule(
                "Each player gets 13 cards, and all pass three at once: to the left, in the next hand to the right, then \
                 across, and then not at all. Left is the next seat.",
            )
            .rule(
                "The 2 of clubs leads. You must follow suit if you can. The highest card of the suit that was led takes \
                 the trick, and leads to the next. Unless you have nothing else, you may play no points to the first \
                 trick, and may not lead a heart until a heart or the queen of spades has been played.",
            )
            .rule(
                "Each heart that you take costs 1 point, and the queen of spades 13. If you take them all you shoot the \
                 moon, and each of the others gets 26. Once someone has reached the target, the lowest score wins.",
            )
            .notation("A card is its rank and its suit: QS, 2C, TH or 10H. To pass three, write pass 2C QS AH.")
            .option(OptionSpec::number("to", "The score that ends the game; 0 is one hand", 0..=1000, 100).titled("Play to").label("0", "one hand"))
            .option(
                first_pass
                    .label("left", "first pass left")
                    .label("right", "first pass right")
                    .label("across", "first pass across")
                    .label("none", "no pass at first"),
            )
            .phrase("pass", "passed")
            .with_chance()
            .with_secrets()
    }

    fn new(options: &Options) -> Self {
        let first_pass = PASSES.iter().position(|(name, _)| *name == options.choice("first_pass")).unwrap_or(0);
        Self {
            target: options.number("to"),
            first_pass,
            deal: Deal::new(PASSES[first_pass].1, None),
            sheet: Vec::new(),
        }
    }

    fn seats(&self) -> usize {
        SEATS
    }

    fn status(&self) -> Status {
        match self.deal.phase {
            Phase::Dealing => Status::Chance,
            Phase::Passing(chosen) => Status::Together(Seat::all(SEATS).skip(chosen.into()).collect()),
            Phase::Playing if self.is_over() => Status::Over(self.outcome()),
            Phase::Playing => Status::Turn(self.deal.next_seat()),
        }
    }

    fn chances(&self) -> Vec<(Move, u32)> {
        (Cards::DECK - self.deal.in_hands()).iter().map(|card| (Move::Deal(card), 1)).collect()
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> {
        self.deal.playable().iter().map(Move::Play)
    }

    fn legal_moves_for(&self, seat: Seat) -> Vec<Move> {
        let hand = Vec::from_iter(self.deal.held[seat.index()].iter());
        let mut passes = Vec::new();
        for (first, &low) in hand.iter().enumerate() {
            for (second, &middle) in hand.iter().enumerate().skip(first + 1) {
                passes.extend(hand[second + 1..].iter().map(|&high| Move::Pass(Cards::from_iter([low, middle, high]))));
            }
        }
        passes
    }

    fn parse(&self, text: &str) -> Result<Move, MoveError> {
        let words = Vec::from_iter(text.split([' ', ',']).filter(|word| !word.is_empty()));
        let passed = match words[..] {
            ["deal", word] => return read_card(word).map(Move::Deal),
            ["pass", ref passed @ ..] => passed,
            [_, _, ..] => &words[..],
            _ => return read_card(text).map(Move::Play),
        };
        let cards: Cards = passed.iter().map(|word| read_card(word)).collect::<Result<_, _>>()?;
        if cards.len() < passed.len() {
            return Err(MoveError::Illegal("that names a card twice".into()));
        }
        Ok(Move::Pass(cards))
    }

    fn check(&self, mv: &Move) -> Result<(), String> {
        match (self.deal.phase, *mv) {
            (Phase::Dealing, Move::Deal(card)) if self.deal.in_hands().has(card) => {
                Err(format!("the {} has been dealt already", card.piece()))
            }
            (Phase::Dealing, Move::Deal(_)) => Ok(()),
            (Phase::Dealing, _) => Err("the cards are still being dealt".into()),
            (_, Move::Play(card)) => self.check_play(card),
            _ => Err("one card is to be played now".into()),
        }
    }

    fn check_for(&self, seat: Seat, mv: &Move) -> Result<(), String> {
        match *mv {
            Move::Pass(cards) if cards.len() == PASSED => self.check_holds(seat, cards),
            _ => Err("three cards are to be passed now".into()),
        }
    }

    fn play(&mut self, mv: &Move) -> Self::Undo {
        let before = (self.deal, self.sheet.len());
        match *mv {
            Move::Deal(card) => self.deal.deal(card),
            Move::Pass(cards) => self.deal.pass(cards),
            Move::Play(card) => self.play_card(card),
        }
        before
    }

    fn undo(&mut self, _: &Move, (deal, hands): Self::Undo) {
        self.deal = deal;
        self.sheet.truncate(hands);
    }

    fn board(&self) -> Board {
        look::board()
    }

    fn picks(&self, mv: &Move) -> Vec<Pick> {
        let cards = match *mv {
            Move::Deal(_) => Cards::NONE,
            Move::Pass(cards) => cards,
            Move::Play(card) => card.into(),
        };
        cards.iter().map(|card| Pick::Piece(card.kind())).collect()
    }

    fn steps(&self, seat: Seat, picks: &[Pick]) -> Steps<Self> {
        if !matches!(self.deal.phase, Phase::Passing(_)) {
            return Steps::Listed;
        }
        let hand = self.deal.held[seat.index()];
        let chosen = hand & picks.iter().filter_map(|pick| Card::of_kind(pick.piece()?)).collect();
        let next = (hand - chosen).iter().map(|card| vec![Pick::Piece(card.kind())]).collect();
        match chosen.len() {
            count if count < picks.len() => Steps::Refused("pick each card once, from your own hand".into()),
            ..PASSED => Steps::More { position: self.clone(), next },
            PASSED => Steps::Whole { position: self.clone(), mv: Move::Pass(chosen), next: Vec::new() },
            _ => Steps::Refused("you have picked three cards; put one back first".into()),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        look::draw(self, |_| true, canvas);
    }

    fn draw_for(&self, viewer: Option<Seat>, canvas: &mut Canvas) {
        look::draw(self, |seat| Some(seat) == viewer, canvas);
        if let Some(seat) = viewer {
            look::tell_of_cards_received(&self.deal, seat, canvas);
        }
    }

    fn tell(&self, mv: &Move, viewer: Option<Seat>) -> String {
        match mv {
            Move::Deal(_) if viewer != Some(self.deal.next_seat()) => "deal ?".into(),
            Move::Pass(_) if viewer != Some(self.deal.next_seat()) => "pass three cards".into(),
            _ => mv.to_string(),
        }
    }

    fn resample(&self, viewer: Seat, luck: &mut Luck) -> Self {
        Self { deal: guess::redeal(&self.deal, viewer, luck), ..self.clone() }
    }
}
