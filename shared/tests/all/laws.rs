//! Every game obeys the laws, and the laws notice a game that does not.

use std::time::Duration;

use boardroom_shared::protocol::{NewRoom, Token};
use boardroom_shared::room::{Opening, Room};
use boardroom_shared::{Catalogue, Options, Save, laws};

use crate::support::cups::{self, Cups};
use crate::support::frogs::{self, Frogs};

/// `LAW_ROUNDS` multiplies the number of games, for a longer run.
#[test]
fn every_game_in_the_catalogue_obeys_the_laws() {
    let catalogue = Catalogue::standard();
    let rounds = std::env::var("LAW_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for about in catalogue.games() {
        let games = match about.id.as_str() {
            "backgammon" | "hearts" | "go" => 1,
            "chess" => 2,
            "reversi" | "checkers" | "numerical" => 15,
            "hex" => 6,
            _ => 100,
        };
        laws::check(&catalogue, &about.id, 0..games * rounds);
    }
}

fn check_frogs<const FAULT: u8>() {
    laws::check(&Catalogue::default().with::<Frogs<FAULT>>(), "frogs", 0..50);
}

#[test]
fn a_game_with_jumps_passes_and_extra_turns_fits_the_framework() {
    check_frogs::<{ frogs::SOUND }>();

    let mut save = Save::new("frogs", Options::default());
    save.moves = ["b1-d1-f1", "g1-i1", "j1-h1"].map(String::from).into();
    let opening = Opening::new(NewRoom::new(save), Token::new("host").hash());
    let room = Room::open(&Catalogue::default().with::<Frogs<{ frogs::SOUND }>>(), &opening, Duration::ZERO).unwrap();
    let snapshot = crate::support::checked_room::watched(&room);
    assert_eq!([0, 1, 2].map(|index| snapshot.mover(index).unwrap().index()), [0, 0, 1]);
}

#[test]
#[should_panic(expected = "does not restore the position")]
fn the_laws_notice_a_faulty_undo() {
    check_frogs::<{ frogs::FORGETS_CAPTURES }>();
}

#[test]
#[should_panic(expected = "is accepted, but is not among the legal moves")]
fn the_laws_notice_a_lax_check() {
    check_frogs::<{ frogs::ACCEPTS_ANYTHING }>();
}

#[test]
#[should_panic(expected = "differs from a fresh snapshot")]
fn the_laws_notice_a_drawing_that_leaves_out_too_much() {
    check_frogs::<{ frogs::HIDES_PIECES }>();
}

#[test]
#[should_panic(expected = "loses on the spot")]
fn the_laws_notice_a_false_warning() {
    check_frogs::<{ frogs::CRIES_WOLF }>();
}

/// The law that a game of cups breaks, if any.
fn broken_by_cups<const FAULT: u8>() -> Option<String> {
    let check = || laws::check(&Catalogue::default().with::<Cups<FAULT>>(), "cups", 0..20);
    std::panic::catch_unwind(check).err().map(|panic| *panic.downcast().unwrap())
}

#[test]
fn the_law_of_secrets_notices_each_kind_of_leak() {
    assert_eq!(broken_by_cups::<{ cups::SOUND }>(), None);
    for (broken, law) in [
        (broken_by_cups::<{ cups::DRAWS_IT }>(), "must therefore show a secret"),
        (broken_by_cups::<{ cups::TELLS_IT }>(), "hears whether it was toss"),
        (broken_by_cups::<{ cups::REFUSES_WITH_IT }>(), "gives Player 1 a secret"),
        (broken_by_cups::<{ cups::LISTS_IT_FIRST }>(), "must therefore show a secret"),
        (broken_by_cups::<{ cups::GIVES_IT_TO_BOTS }>(), "but a bot in that seat could"),
        (broken_by_cups::<{ cups::DECLARES_NOTHING }>(), "declares no secrets"),
    ] {
        assert!(broken.as_ref().is_some_and(|broken| broken.contains(law)), "{law}: {broken:?}");
    }
}
