//! PGN, SGF and PDN, as other programs write them and as Boardroom does.

use boardroom_shared::records::{self, Format};
use boardroom_shared::{Catalogue, Save};
use serde_json::json;

/// Each game of a file as a canonical save, or why it cannot be read.
fn read(file: impl AsRef<[u8]>) -> Vec<Result<Save, String>> {
    let catalogue = Catalogue::standard();
    let games = records::read(file.as_ref()).map(|record| Ok(record?.canonical(&catalogue)?.0));
    games.map(|game: Result<_, boardroom_shared::SetupError>| game.map_err(|error| error.to_string())).collect()
}

fn only(file: impl AsRef<[u8]>) -> Save {
    let [game] = read(file).try_into().unwrap();
    game.unwrap()
}

#[test]
fn pgn_gives_its_main_line_whatever_surrounds_it() {
    let save = only(
        "\u{feff}[White \"Ann\"]\r\n[Black \"Bob\"]\r\n[Date \"2026.03.??\"]\r\n[Result \"0-1\"]\r\n\r\n\
         % an escaped line\r\n1.e4 {[%clk 0:03:00] a (remark} e5 $1 2. Nf3!? (2. f4 exf4 (2... d5)) 2... Nc6 ; more\r\n\
         3. Bb5 Nf6 4. 0-0 0-1\r\n",
    );
    assert_eq!(save.moves.join(" "), "e4 e5 Nf3 Nc6 Bb5 Nf6 O-O");
    assert_eq!(save.heading.title().unwrap(), "Ann - Bob, 2026-03");
    assert_eq!(json!(save.result.unwrap().winners), json!([1]));
    assert!(save.heading.notes[0].contains("only the main line"));
}

#[test]
fn a_fault_names_the_game_the_move_and_the_reason_and_loses_no_other_game() {
    let pgn = "[White \"A\"]\n\n1. e4 *\n\n[White \"B\"]\n\n1. e4 e5 2. Bb2 *\n\n[White \"C\"]\n\n1. d4 *";
    let sgf = "(;SZ[9];B[ee])(;SZ[9]PB[B];B[ee];W[ee])(;SZ[9];B[cc])";
    for (file, cause) in [(pgn, "move 2. "), (sgf, "e5 is taken")] {
        let [first, second, third] = read(file).try_into().unwrap();
        let fault = second.unwrap_err();
        assert!(fault.starts_with("in game 2 (B - ?)") && fault.contains(cause), "{fault}");
        assert_eq!((first.unwrap().moves.len(), third.unwrap().moves.len()), (1, 1));
    }
}

#[test]
fn a_record_may_play_on_past_a_draw_that_nobody_claimed() {
    let save = only(format!("1. {} e4 *", "Nf3 Nf6 Ng1 Ng8 ".repeat(3)));
    assert_eq!((save.moves.len(), save.restore(&Catalogue::standard()).unwrap().is_over()), (13, false));
    let resigned = only(format!("1. {} 1-0", "Nf3 Nf6 Ng1 Ng8 ".repeat(2)));
    assert_eq!(json!(resigned.restore(&Catalogue::standard()).unwrap().outcome().unwrap().winners), json!([0]));

    for rules in ["Chinese", "Japanese"] {
        let cycles = ";B[ai];W[ci];B[bi];W[]".repeat(4);
        assert_eq!(only(format!("(;SZ[9]RU[{rules}]AB[bi][ch][di][dh]AW[ah][bh]{cycles};B[ee])")).moves.len(), 17);
    }
}

#[test]
fn a_record_has_no_more_counts_than_a_game_could() {
    assert_eq!(only(format!("(;{})", ";B[];W[]".repeat(900))).moves.len(), 1800);
    let save = json!({"game": "go", "moves": ["pass", "pass", "agree", "pass"]});
    assert!(read(save.to_string()).remove(0).unwrap_err().contains("being counted"));
}

#[test]
fn a_tag_that_is_given_twice_begins_no_second_game() {
    for line_end in ["\n", "\r\n", "\r"] {
        let lines = [r#"[Event "First"]"#, r#"[Black "A"]"#, r#"[Event "Again"]"#, "", "1. 11-15 *"];
        let [game] = read(lines.join(line_end)).try_into().unwrap();
        let game = game.unwrap();
        assert_eq!((game.heading.event.as_str(), game.moves), ("First", vec!["11-15".into()]));
    }
}

#[test]
fn a_game_that_is_cut_short_takes_no_other_with_it() {
    for (file, moves) in [
        ("(;GM[1];B[ee];W[cc]\n(;GM[1];B[aa])", ["a19"]),
        ("(;SZ[9];B[ee]\n(;SZ[9];B[aa])", ["a9"]),
        ("[White \"A\"]\n\n1. d4 {oops d5 *\n\n[White \"B\"]\n\n1. e4 {\n[%clk 0:01]} 1–0", ["e4"]),
    ] {
        let [cut, whole] = read(file).try_into().unwrap();
        assert!(cut.is_err() && whole.unwrap().moves == moves, "{file}");
    }

    let pgn = "[White \"A\"]\n[Result \"1-0\"]\n\n[White \"B\"]\n[Result \"0-0\"]\n\n0-0\n\n[White \"C\"]\n\n1. e4 *";
    let games = Vec::from_iter(read(pgn).into_iter().map(Result::unwrap));
    let outline = Vec::from_iter(games.iter().map(|it| (it.heading.players[0].as_str(), it.result.is_some())));
    assert_eq!(outline, [("A", true), ("B", false), ("C", false)]);
}

#[test]
fn text_in_an_undeclared_character_set_loses_no_move() {
    for text in [&b"\x89\xc2\x94\x5c"[..], b"\x83\x5d\x83\x45", b"\xa4\x5d", b"Zo\xeb", b"\xeb\\] b"] {
        let file = [b"(;SZ[9]PB[", text, b"]PW[a];B[ee]C[", text, b"];W[cc])"].concat();
        assert_eq!(only(file).moves, ["e5", "c7"]);
    }
}

#[test]
fn the_habits_of_particular_servers_are_understood() {
    for (written, komi) in [("6.5", 6.5), ("6,5", 6.5), ("650", 6.5), ("375", 7.5), ("200", 200.0)] {
        assert_eq!(only(format!("(;KM[{written}]AB[];B[aa])")).options.decimal("komi"), komi);
    }
    for (ending, reason) in [("Maritime won by resignation", "resigned"), ("Ann won on time", "ran out of time")] {
        let result = only(format!("[Termination \"{ending}\"]\n\n1. e4 1-0")).result.unwrap();
        assert!(result.reason.ends_with(reason), "{result:?}");
    }
}

#[test]
fn sgf_gives_its_stones_passes_and_result() {
    let nested = only("(;GM[1]SZ[9]KM[6.5]RE[W+R](;B[ee](;W[tt](;B[]C[a \\] (b]))))");
    assert_eq!((nested.moves.join(" "), nested.heading.notes.len()), ("e5 pass pass".into(), 0));
    assert_eq!(json!(nested.result), json!({"winners": [1], "reason": "Player 1 resigned"}));

    let varied = only("(;SZ[9];B[aa](;W[bb];B[cc])(;W[dd]))");
    assert_eq!((varied.moves.join(" "), varied.heading.notes.len()), ("a9 b8 c7".into(), 1));

    let handicap = only("(;HA[2]AB[dp][pd];W[dd])");
    assert_eq!((handicap.options.number("handicap"), handicap.options.has("setup")), (2, false));
    assert_eq!(only("(;SZ[5]AB[aa:ab]AW[ee];W[cc])").options.text("setup"), "black a4 a5 white e1 first");
}

#[test]
fn names_are_read_in_the_character_set_that_is_declared() {
    let utf_16 = Vec::from_iter("\u{feff}(;PB[Zoë];B[aa])".encode_utf16().flat_map(u16::to_le_bytes));
    for (file, name) in [
        (&b"[White \"Zo\xeb\"]\n\n1. e4 *"[..], "Zoë"),
        ("[White \"Zoë\"]\n\n1. e4 *".as_bytes(), "Zoë"),
        (b"(;CA[gb2312]PB[\xc0\xee];B[aa])", "李"),
        // The second byte of this one is a backslash.
        (b"(;CA[Shift_JIS]PB[\x95\x5c];B[aa])", "表"),
        (&utf_16, "Zoë"),
        ("\u{feff}(;CA[gb2312]PB[李];B[aa])".as_bytes(), "李"),
    ] {
        let save = only(file);
        assert_eq!((save.heading.players[0].as_str(), save.moves.len()), (name, 1));
    }
}

#[test]
fn what_is_written_reads_back_the_same_and_names_stay_text() {
    let heading = json!({"players": ["A \"x\" [1] \\", "李 (;B[aa]) {"], "date": "2026-12-31", "event": "]\"["});
    let result = json!({"winners": [0], "reason": "Player 2 ran out of time"});
    for (format, game, options, moves) in [
        (Format::Pgn, "chess", json!({}), json!(["e4", "e5", "Nf3"])),
        (Format::Pgn, "chess", json!({"fen": "7k/8/8/8/8/8/8/KR6 b - - 0 30"}), json!(["Kh7", "Rb2"])),
        (Format::Pgn, "chess", json!({"variant": "960", "fen": "7k/8/8/8/8/8/8/RK6 w A - 0 1"}), json!(["O-O-O"])),
        (Format::Sgf, "go", json!({"size": 13, "handicap": 3, "komi": 0.5}), json!(["c3", "pass"])),
        (Format::Pdn, "checkers", json!({}), json!(["11-15", "22-18", "15x22"])),
    ] {
        let given = json!({"game": game, "options": options, "moves": moves, "heading": heading, "result": result});
        let save = only(given.to_string());
        let again = only(format.write(&save, &Catalogue::standard()).unwrap());
        assert_eq!((&again.moves, &again.result, json!(again.heading)), (&save.moves, &save.result, heading.clone()));
        let view = |save: &Save| save.restore(&Catalogue::standard()).unwrap().view();
        assert_eq!(view(&again), view(&save));
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    for (file, cause) in [
        ("[Variant \"Atomic\"]\n\n1. e4 *".into(), "only chess and Chess960"),
        ("[GameType \"20\"]\n\n1. 32-28 *".into(), "only English draughts"),
        ("(;SZ[25];B[aa])".into(), "from 5 to 19"),
        ("(;SZ[9];B[aa];W[b".into(), "cut off"),
        (format!("(;{})", ";C[]".repeat(100_000)), "more than 2000 nodes"),
    ] {
        let fault = read(file).remove(0).unwrap_err();
        assert!(fault.contains(cause), "{fault}");
    }
}
