//! Where the checkers stand, and how a roll can move them.

/// Each side counts from its own end: checkers enter from the bar, run from 24 down to 1, and are borne off.
pub const BAR: u8 = 25;
pub const OFF: u8 = 0;
/// The highest point of the home board.
pub const HOME: u8 = 6;
pub const CHECKERS: u8 = 15;

/// How many of one side's checkers are on each point, with those on the bar and those that are off.
pub type Checkers = [u8; 26];

const START: Checkers = [0, 0, 0, 0, 0, 0, 5, 0, 3, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0];

/// The board, as the side that is to move sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub own: Checkers,
    pub other: Checkers,
}

/// One checker, moved by one die.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hop {
    pub from: u8,
    pub to: u8,
}

impl Hop {
    pub fn by(die: u8, from: u8) -> Self {
        Self { from, to: from.saturating_sub(die) }
    }
}

/// The hops of one turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Play {
    hops: [Hop; 4],
    length: u8,
}

impl Play {
    pub fn hops(&self) -> &[Hop] {
        &self.hops[..usize::from(self.length)]
    }

    fn then(mut self, hop: Hop) -> Self {
        self.hops[usize::from(self.length)] = hop;
        self.length += 1;
        self
    }

    /// The same hops with the farthest from home first, which is always an order that they can be played in.
    fn sorted(mut self) -> Self {
        self.hops[..usize::from(self.length)].sort_by_key(|hop| (BAR - hop.from, hop.to));
        self
    }
}

/// The dice that a roll gives to play: the larger first, and four of a double.
pub fn dice_of([first, second]: [u8; 2]) -> Vec<u8> {
    if first == second { vec![first; 4] } else { vec![first.max(second), first.min(second)] }
}

/// How far one side's checkers have yet to go, all together.
pub fn pips(checkers: &Checkers) -> u32 {
    checkers.iter().zip(0..).map(|(&count, point)| u32::from(count) * point).sum()
}

impl Position {
    pub const START: Self = Self { own: START, other: START };

    /// The same board, as the other side sees it.
    pub fn turned(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    pub fn own_on(&self, point: u8) -> u8 {
        self.own[usize::from(point)]
    }

    /// How many of the other side's checkers are on one of the mover's points.
    pub fn others_on(&self, point: u8) -> u8 {
        if point == OFF { 0 } else { self.other[usize::from(BAR - point)] }
    }

    /// Where the mover's last checker is.
    pub fn farthest(&self) -> u8 {
        self.own.iter().rposition(|&count| count > 0).unwrap_or(0) as u8
    }

    pub fn can_hop(&self, from: u8, die: u8) -> bool {
        if from == OFF || self.own_on(from) == 0 || (from != BAR && self.own_on(BAR) > 0) {
            return false;
        }
        if from > die {
            return self.others_on(from - die) < 2;
        }
        let farthest = self.farthest();
        farthest <= HOME && (from == die || from == farthest)
    }

    /// The position after a legal hop, which sends a lone checker of the other side to the bar.
    pub fn after(mut self, Hop { from, to }: Hop) -> Self {
        if self.others_on(to) == 1 {
            self.other[usize::from(BAR - to)] = 0;
            self.other[usize::from(BAR)] += 1;
        }
        self.own[usize::from(from)] -= 1;
        self.own[usize::from(to)] += 1;
        self
    }

    /// Each position that a roll can lead to, with a play that gets there. If no checker can move, that is an empty one.
    pub fn plays(&self, roll: [u8; 2]) -> Vec<(Play, Self)> {
        let mut dice = dice_of(roll);
        let mut plays = Vec::with_capacity(64);
        self.extend(Play::default(), &dice, BAR, &mut plays);
        if roll[0] != roll[1] {
            let by_larger = plays.len();
            let can_play_larger = plays[0].0.length > 0;
            dice.reverse();
            self.extend(Play::default(), &dice, BAR, &mut plays);
            // If only one die can be played, it must be the larger.
            if can_play_larger && plays.iter().all(|(play, _)| play.length < 2) {
                plays.truncate(by_larger);
            }
        }
        let longest = plays.iter().map(|(play, _)| play.length).max();
        plays.retain(|(play, _)| Some(play.length) == longest);
        plays.sort_by_key(|&(_, after)| after);
        plays.dedup_by_key(|&mut (_, after)| after);
        plays
    }

    /// Lists every way to go on with these dice, in their order, from no higher than `highest`.
    fn extend(&self, play: Play, dice: &[u8], highest: u8, plays: &mut Vec<(Play, Self)>) {
        let listed = plays.len();
        if let Some((&die, rest)) = dice.split_first() {
            for from in (1..=highest).rev().filter(|&from| self.can_hop(from, die)) {
                let hop = Hop::by(die, from);
                // The hops of a double come to the same in any order, so only one order is tried.
                let highest = if rest.first() == Some(&die) { from } else { BAR };
                self.after(hop).extend(play.then(hop), rest, highest, plays);
            }
        }
        if plays.len() == listed {
            plays.push((play.sorted(), *self));
        }
    }

    /// What the mover has won, once all their checkers are off: 1, or 2 for a gammon, or 3 for a backgammon.
    pub fn winnings(&self) -> Option<u32> {
        if self.own_on(OFF) < CHECKERS {
            return None;
        }
        let loser = self.turned();
        Some(match loser.own_on(OFF) {
            0 if loser.farthest() >= BAR - HOME => 3,
            0 => 2,
            _ => 1,
        })
    }
}
