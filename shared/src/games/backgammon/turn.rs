//! A turn in the making: which steps can still end in a legal play, and why the others cannot.

use std::rc::Rc;

use super::point_name;
use super::position::{BAR, HOME, Hop, OFF, Play, Position, dice_of};
use crate::text::list;

#[derive(Clone)]
pub(super) struct Turn {
    pub(super) position: Position,
    /// Which of the dice have been played.
    pub(super) spent: [bool; 4],
    dice: Vec<u8>,
    /// The legal plays of the whole roll, with where each ends.
    plays: Rc<[(Play, Position)]>,
}

impl Turn {
    pub(super) fn new(position: Position, roll: [u8; 2]) -> Self {
        Self { position, spent: [false; 4], dice: dice_of(roll), plays: position.plays(roll).into() }
    }

    /// The play that the steps so far make, if they are all that can be played.
    pub(super) fn whole(&self) -> Option<Play> {
        self.play_to_here().filter(|play| play.hops().len() == self.hops_made())
    }

    /// Everywhere that one checker can go next, by one die or by several.
    pub(super) fn steps(&self) -> impl Iterator<Item = Hop> {
        let starts = (1..=BAR).rev().filter(|&from| self.position.own_on(from) > 0);
        let ends = |from| {
            let mut ends =
                Vec::from_iter(self.routes(from).into_iter().filter(|(_, turn)| turn.can_finish()).map(|(to, _)| to));
            ends.sort_unstable();
            ends.dedup();
            ends.into_iter().rev().map(move |to| Hop { from, to })
        };
        starts.flat_map(ends)
    }

    /// Takes a step by the fewest dice, and hits nothing on the way unless it must.
    pub(super) fn step(&self, leg: Hop) -> Result<Self, String> {
        let ways = self.ways(leg)?.into_iter().filter(Self::can_finish);
        ways.min_by_key(|turn| (turn.hops_made(), turn.hits())).ok_or_else(|| self.why_too_few())
    }

    /// The play that some legs describe, in any order.
    pub(super) fn resolve(&self, legs: &[Hop]) -> Result<Play, String> {
        let mut ends = self.ends(legs);
        if ends.is_empty() {
            return Err(self.first_fault(legs));
        }
        ends.retain(|turn| turn.play_to_here().is_some());
        let fewest_hits = ends.iter().map(Self::hits).min();
        ends.retain(|turn| Some(turn.hits()) == fewest_hits);
        if ends.iter().any(|turn| turn.position != ends[0].position) {
            return Err("that could hit either of two checkers on the way, so name the point in between".into());
        }
        ends.first().and_then(Self::play_to_here).ok_or_else(|| self.why_too_few())
    }

    /// Why no step starts from a point.
    pub(super) fn why_stuck(&self, from: u8) -> String {
        match self.why_not_from(from) {
            Some(why) => why,
            None if self.routes(from).is_empty() => format!("the dice cannot move a checker from {}", point_name(from)),
            None => self.why_too_few(),
        }
    }

    fn hops_made(&self) -> usize {
        self.spent.iter().filter(|&&is_spent| is_spent).count()
    }

    fn hits(&self) -> u8 {
        self.position.turned().own_on(BAR)
    }

    fn play_to_here(&self) -> Option<Play> {
        self.plays.iter().find(|(_, end)| *end == self.position).map(|&(play, _)| play)
    }

    /// Each hop that a die can make from a point, the smaller die's first.
    fn hops(&self, from: u8) -> impl Iterator<Item = (u8, Self)> {
        let is_next =
            |index: usize| !self.spent[index] && (index == 0 || self.spent[index - 1] || self.dice.len() == 2);
        let usable = (0..self.dice.len()).rev().filter(move |&index| is_next(index));
        usable.filter(move |&index| self.position.can_hop(from, self.dice[index])).map(move |index| {
            let hop = Hop::by(self.dice[index], from);
            let mut turn = Self { position: self.position.after(hop), ..self.clone() };
            turn.spent[index] = true;
            (hop.to, turn)
        })
    }

    /// Everywhere that the dice can take a checker, whatever that leaves of the turn.
    fn routes(&self, from: u8) -> Vec<(u8, Self)> {
        let mut routes = Vec::from_iter(self.hops(from));
        let onward = Vec::from_iter(routes.iter().flat_map(|(to, turn)| turn.routes(*to)));
        routes.extend(onward);
        routes
    }

    fn can_finish(&self) -> bool {
        self.whole().is_some() || (1..=BAR).any(|from| self.hops(from).any(|(_, turn)| turn.can_finish()))
    }

    /// The turn after a leg, for each way to go it.
    fn ways(&self, leg: Hop) -> Result<Vec<Self>, String> {
        let ways =
            Vec::from_iter(self.routes(leg.from).into_iter().filter(|(to, _)| *to == leg.to).map(|(_, turn)| turn));
        if ways.is_empty() { Err(self.why_not(leg)) } else { Ok(ways) }
    }

    /// The turn after all the legs, for each order and way. One checker may have to wait for another to enter.
    fn ends(&self, legs: &[Hop]) -> Vec<Self> {
        let mut ends = Vec::from_iter(legs.is_empty().then(|| self.clone()));
        for (index, leg) in legs.iter().enumerate() {
            for (stop, turn) in self.hops(leg.from).filter(|(stop, _)| *stop >= leg.to) {
                let onward = Vec::from_iter((stop != leg.to).then_some(Hop { from: stop, to: leg.to }));
                ends.extend(turn.ends(&[&legs[..index], &onward, &legs[index + 1..]].concat()));
            }
        }
        ends
    }

    /// Why some legs cannot be played in the order given.
    fn first_fault(&self, legs: &[Hop]) -> String {
        let played = legs.iter().try_fold(self.clone(), |turn, &leg| turn.ways(leg).map(|mut ways| ways.remove(0)));
        played.err().unwrap_or_else(|| self.why_too_few())
    }

    fn why_not_from(&self, from: u8) -> Option<String> {
        if self.hops_made() == self.dice.len() || (self.hops_made() > 0 && self.whole().is_some()) {
            Some("no die is left to play".into())
        } else if from == OFF {
            Some("a checker that is off stays off".into())
        } else if self.position.own_on(from) == 0 {
            Some(format!("you have no checker on {}", if from == BAR { "the bar".into() } else { point_name(from) }))
        } else {
            (from != BAR && self.position.own_on(BAR) > 0).then(|| "a checker on the bar must enter first".into())
        }
    }

    fn why_not(&self, Hop { from, to }: Hop) -> String {
        let leg = format!("{}/{}", point_name(from), point_name(to));
        let left = self.dice.iter().zip(self.spent).filter(|(_, is_spent)| !is_spent).map(|(die, _)| *die);
        let is_in_reach = (2..=left.clone().count()).any(|dice| to + left.clone().take(dice).sum::<u8>() == from);
        match self.why_not_from(from) {
            Some(why) => why,
            None if to >= from => format!("{leg} goes the wrong way: checkers run from 24 down to 1"),
            None if self.position.others_on(to) > 1 => format!("the other side holds {to}"),
            None if to == OFF && self.position.farthest() > HOME => {
                "you can bear off only with all your checkers home".into()
            }
            None if is_in_reach => format!("the way from {} to {to} is blocked", point_name(from)),
            None => format!("{leg} does not fit what is left to play: {}", list(left, "and")),
        }
    }

    fn why_too_few(&self) -> String {
        match (self.plays[0].0.hops().len(), self.dice.len()) {
            (2, 2) => "you must play both dice, since you can".into(),
            (1, 2) => "only one die can be played, and it must be the larger if it can".into(),
            (hops, _) => format!(
                "you must play the {} {}, since you can",
                self.dice[0],
                ["once", "twice", "three times", "four times"][hops.max(1) - 1]
            ),
        }
    }
}
