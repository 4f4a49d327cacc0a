//! The rules of chess, its notation and its bot.

use boardroom_shared::{Catalogue, Match, Options, SeatKind};
use serde_json::json;

use crate::support::checked_room::CheckedRoom;
use crate::{choice_of, last_move, refusal};

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

fn from(fen: &str, moves: &str) -> Match {
    let mut game = Catalogue::standard().start("chess", &Options::default().with("fen", fen)).unwrap();
    moves.split_whitespace().for_each(|text| game.play(text).unwrap());
    game
}

/// The counts are those of the Chess Programming Wiki's "Perft Results" and "Chess960 Perft Results".
#[test]
fn move_sequences_are_as_many_as_published() {
    for (fen, depth, count) in [
        ("", 4, 197_281),
        (KIWIPETE, 3, 97_862),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5, 674_624),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3, 62_379),
        ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 3, 89_890),
    ] {
        assert_eq!(from(fen, "").perft(depth), count, "{fen}");
    }
    let shuffled = "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9";
    let options = Options::default().with("variant", "960").with("fen", shuffled);
    assert_eq!(Catalogue::standard().start("chess", &options).unwrap().perft(4), 326_672);
}

#[test]
fn a_move_is_read_as_people_and_engines_write_it_and_shown_in_san() {
    for (fen, spellings, shown) in [
        ("", &["Nf3", "g1f3", "g1-f3", "Ng1f3", "nf3", "Nf3!?"][..], "Nf3"),
        ("7k/8/8/8/2B5/8/1P6/K7 w - - 0 1", &["Bb3", "bb3", "BB3"], "Bb3"),
        (KIWIPETE, &["O-O", "0-0", "o-o", "e1g1"], "O-O"),
        (KIWIPETE, &["dxe6", "de6", "d5e6"], "dxe6"),
        ("7k/P7/8/8/8/8/8/K7 w - - 0 1", &["a8=Q", "a8Q", "a7a8q"], "a8=Q+"),
        ("7k/8/8/8/8/8/8/KR3R2 w - - 0 1", &["Rbd1", "b1d1"], "Rbd1"),
        ("7k/8/8/8/8/2p5/1P1B4/K7 w - - 0 1", &["bxc3"], "bxc3"),
        ("7k/8/8/8/8/2p5/1P1B4/K7 w - - 0 1", &["Bxc3"], "Bxc3+"),
    ] {
        for spelling in spellings {
            assert_eq!(last_move(&from(fen, spelling)), shown, "{spelling}");
        }
    }
}

#[test]
fn an_illegal_or_ambiguous_move_is_told_why() {
    for (fen, text, why) in [
        ("", "e5", "a pawn cannot go from e2 to e5"),
        ("", "Bc4", "the way from f1 to c4 is blocked"),
        ("", "O-O", "you cannot castle with a piece on f1"),
        ("7k/8/8/8/8/8/8/KR3R2 w - - 0 1", "Rd1", "Rbd1"),
        ("7k/P7/8/8/8/8/8/K7 w - - 0 1", "a8", "say what the pawn becomes"),
        ("4r2k/8/8/8/8/8/4N3/4K3 w - - 0 1", "Nc3", "the knight on e2 is pinned"),
        ("k4r2/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", "through check"),
        ("k3r3/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", "out of check"),
        ("k3r3/8/8/8/8/8/8/4K2R w K - 0 1", "Rh2", "your king is in check"),
    ] {
        let said = refusal(&mut from(fen, ""), text);
        assert!(said.contains(why), "{text}: {said}");
    }
}

#[test]
fn a_game_ends_by_mate_and_by_every_kind_of_draw() {
    let mate = from("", "f3 e5 g4 Qh4");
    assert_eq!((last_move(&mate), json!(mate.outcome().unwrap().winners)), ("Qh4#".into(), json!([1])));
    for (fen, before, last, reason) in [
        ("7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "", "Qg6", "stalemate"),
        ("7k/8/8/8/8/8/r7/KB6 w - - 0 1", "", "Kxa2", "mate"),
        ("7k/8/8/8/8/8/8/KR6 w - - 99 80", "", "Rb2", "50 moves"),
        ("", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", "Ng8", "three times"),
    ] {
        let mut game = from(fen, before);
        game.play(last).unwrap();
        let outcome = game.outcome().unwrap();
        assert!(outcome.winners.is_empty() && outcome.reason.contains(reason), "{outcome:?}");
    }
}

#[test]
fn a_flag_is_a_draw_against_a_side_that_cannot_mate() {
    for (black, winners) in [("7k", json!([])), ("r6k", json!([1]))] {
        let options = json!({"fen": format!("{black}/8/8/8/8/8/8/1K3Q2 b - - 0 1")});
        let request = json!({"game": "chess", "options": options, "clock": "1+0"});
        let mut table = CheckedRoom::new(request, &["Ann", "Bob"]);
        table.play("Bob", "Kh7");
        let flag = table.room.flag(table.room.deadline().unwrap()).unwrap();
        assert_eq!(table.wait(60).apply(&flag)[0]["outcome"]["winners"], winners);
    }
}

#[test]
fn a_position_that_cannot_be_played_is_refused() {
    for fen in
        ["nonsense", "8/8/8/8/8/8/8/K7 w - - 0 1", "k7/8/8/8/8/8/8/RK6 w - - 0 1", "kP6/8/8/8/8/8/8/K7 b - - 0 1"]
    {
        let error = Catalogue::standard().start("chess", &Options::default().with("fen", fen)).err().unwrap();
        assert!(error.to_string().contains("FEN"), "{error}");
    }
}

#[test]
fn hard_mates_in_two_and_easy_takes_a_queen_that_is_left_to_it() {
    assert_eq!(choice_of(SeatKind::Hard, &from("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "")), "Ra6");
    assert_eq!(choice_of(SeatKind::Easy, &from("", "e4 e5 Nf3 Qh4")), "Nxh4");
}
