//! How the table looks.

use super::Hearts;
use super::cards::{Card, Cards};
use super::deal::{Deal, Phase, SEATS, Trick, left_of};
use crate::Seat;
use crate::text::{count, list};
use crate::view::{Board, Canvas, Colour, Kind, Piece, Role, Shape, Zone};

/// The kinds are the 52 cards, and then a back.
const BACK: Kind = Kind(52);

pub(super) fn board() -> Board {
    Board::of_cloth(Cards::DECK.iter().map(Card::piece).chain([Piece::new(Shape::Card, Colour::Blue)]))
}

pub(super) fn draw(game: &Hearts, is_shown: impl Fn(Seat) -> bool, canvas: &mut Canvas) {
    let deal = &game.deal;
    for seat in Seat::all(SEATS) {
        canvas.zone(hand(deal, seat, is_shown(seat)));
    }
    draw_tricks(game, canvas);
    let in_play = |seat: Seat| if game.is_over() { 0 } else { deal.points[seat.index()] };
    canvas.scores(Seat::all(SEATS).map(|seat| game.total(seat) as i32 + i32::from(in_play(seat))));
    if !game.sheet.is_empty() && !game.is_over() {
        canvas.facts(Seat::all(SEATS).map(|seat| format!("{} this hand", in_play(seat))));
    }
    for hand in &game.sheet {
        canvas.round(hand.map(i32::from));
    }
    let way = ["", "to the left", "across", "to the right"][deal.pass_distance];
    match deal.phase {
        Phase::Passing(_) => {
            canvas.caption(&format!("Passing {way}"));
            canvas.note(&format!("Pass three cards {way}."));
        }
        Phase::Playing if deal.is_broken() && !game.is_over() => canvas.caption("Hearts are broken"),
        Phase::Playing if deal.played.is_empty() && deal.pass_distance == 0 => {
            canvas.caption("No passing in this hand")
        }
        _ => {}
    }
}

pub(super) fn tell_of_cards_received(deal: &Deal, seat: Seat, canvas: &mut Canvas) {
    let received = fresh_cards(deal, seat);
    let is_due = deal.phase == Phase::Playing && (deal.played.is_empty() || deal.next_seat() == seat);
    if is_due && !received.is_empty() {
        let cards = list(received.iter().map(|card| format!("the {}", card.piece())), "and");
        canvas.news(&format!("{} passed you {cards}.", deal.giver_to(seat)));
    }
}

/// The cards that a seat has chosen to pass, and then those that it got, until it first plays.
fn fresh_cards(deal: &Deal, seat: Seat) -> Cards {
    match deal.phase {
        Phase::Playing if deal.held[seat.index()].len() == 13 => deal.passed[deal.giver_to(seat).index()],
        Phase::Playing => Cards::NONE,
        _ => deal.passed[seat.index()],
    }
}

fn hand(deal: &Deal, seat: Seat, is_shown: bool) -> Zone {
    let cards = deal.held[seat.index()];
    if !is_shown {
        return Zone::new(Role::Hand, "Hand", vec![BACK; cards.len()]).of(seat);
    }
    let fresh = cards.iter().enumerate().filter(|(_, card)| fresh_cards(deal, seat).has(*card));
    Zone::new(Role::Hand, "Hand", cards.iter().map(Card::kind)).of(seat).lit(fresh.map(|(index, _)| index))
}

fn trick(role: Role, name: &str, trick: &Trick) -> Zone {
    let seats = (0..trick.cards().len()).map(|place| left_of(trick.leader, place));
    let taker = trick.best().filter(|_| trick.cards().len() == SEATS).map(|(place, _)| place);
    Zone::new(role, name, trick.cards().iter().map(|card| card.kind())).played_by(seats).lit(taker)
}

/// A whole trick lies on the table until the next is led, or the cards of the next hand have been passed.
fn draw_tricks(game: &Hearts, canvas: &mut Canvas) {
    let deal = &game.deal;
    let has_passed = deal.phase == Phase::Playing && deal.played.is_empty() && deal.pass_distance > 0;
    let Some(last) = deal.last_trick else { return canvas.zone(trick(Role::Trick, "Trick", &deal.trick)) };
    canvas.zone(trick(Role::Aside, "Last trick", &last));
    if has_passed || !deal.trick.cards().is_empty() {
        return canvas.zone(trick(Role::Trick, "Trick", &deal.trick));
    }
    canvas.zone(trick(Role::Trick, "Trick just taken", &last).spent(0..SEATS));
    let cost =
        if last.points() == 0 { String::new() } else { format!(", with {}", count(last.points().into(), "point")) };
    canvas.news(&format!("{} took the trick{cost}.", last.winner()));
    if let Some(hand) = game.sheet.last().filter(|_| deal.played.is_empty() || game.is_over()) {
        canvas.news(&result_of(hand));
    }
}

fn result_of(hand: &[u8; SEATS]) -> String {
    let is_moon = hand.iter().filter(|&&points| points == 26).count() > 1;
    match Seat::all(SEATS).find(|seat| is_moon && hand[seat.index()] == 0) {
        Some(shooter) => format!("{shooter} shot the moon, so the others get 26 each."),
        None => {
            let scorers = Seat::all(SEATS).filter(|seat| hand[seat.index()] > 0);
            let shares = scorers.map(|seat| format!("{} to {seat}", hand[seat.index()]));
            format!("The hand's points go {}.", list(shares, "and"))
        }
    }
}
