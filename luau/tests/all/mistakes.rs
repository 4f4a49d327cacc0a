//! Whatever is wrong with a script is told with its file, its line and a sentence.

use boardroom_shared::scripts::{Script, shortest_failing_game, try_out};

use crate::{counting, start};

fn fault_of(source: &str) -> String {
    let rules = boardroom_luau::load(&Script { file: "mine.luau".into(), source: source.into() });
    rules.and_then(|rules| try_out(&rules, &|_| true)).unwrap_err().to_string()
}

fn assert_faults(cases: &[(impl AsRef<str>, &str)], wrap: impl Fn(&str) -> String) {
    for (code, expected) in cases {
        let fault = fault_of(&counting(&wrap(code.as_ref())));
        assert!(fault.starts_with("mine.luau:8: ") && fault.contains(expected), "{}\n{fault}", code.as_ref());
    }
}

#[test]
fn a_script_cannot_run_for_ever_or_fill_the_memory() {
    let cases = [
        ("while true do end", "a loop that never ends"),
        ("local big = table.create(200000, 1) while true do table.sort(big) end", "a loop that never ends"),
        ("string.find(string.rep('a', 5000), string.rep('a*', 30) .. 'b')", "a loop that never ends"),
        ("local function again() return 1 + again() end again()", "calling itself without end"),
        ("local function again() table.sort({ 2, 1 }, again) end again()", "calling itself without end"),
        ("state.text = string.rep('x', 1e9)", "16 MiB of memory"),
        ("local text = 'x' while true do text ..= text end", "16 MiB of memory"),
        ("local all = {} for index = 1, 1e5 do all[index] = table.create(1000, 0) end", "16 MiB of memory"),
        ("state.text = string.rep('x', 20000)", "more than the 16 KiB"),
        ("string.find(string.rep('a', 2e6), string.rep('a', 1e6) .. 'b', 1, true)", "too long to search"),
        ("state.self = state", "may hold itself"),
        ("local pair = {} for _ = 1, 13 do pair = { pair, pair } end state.pair = pair", "more than the 16 KiB"),
    ];
    assert_faults(&cases, |code| format!("function game.play(state) {code} end"));
}

#[test]
fn a_script_reaches_nothing_outside_and_remembers_nothing() {
    let cases = [
        ("os.time()", "os is not available: a script cannot reach files, other scripts or the clock"),
        ("io.open('x')", "io is not available"),
        ("require('x')", "require is not available"),
        ("loadstring('x')", "loadstring is not available"),
        ("math.random(6)", "list what can happen in game.chances"),
        ("pcall(error)", "cannot catch errors"),
        ("setmetatable({}, {})", "a script has only plain tables"),
        ("rawset(state, 1, 1)", "there is nothing called rawset here"),
        ("vector.create(1, 2, 3)", "there is nothing called vector here"),
        ("getfenv(1)", "there is nothing called getfenv here"),
        ("debug.info(1, 's')", "there is nothing called debug here"),
        ("state.text = `{state}`", "a table or a function cannot be put into text"),
        ("total = 1", "total would be a global variable"),
        ("state.count = totl", "there is nothing called totl here"),
        ("calls += 1", "this changes calls, which undo and saves know nothing of"),
        ("table.insert(seen, 1)", "outside the state"),
        ("game.name = 'x'", "outside the state"),
        ("string.upper = nil", "outside the state"),
        ("table.clear(grids.squares(2, 2).cells)", "outside the state"),
    ];
    assert_faults(&cases, |code| format!("local calls, seen = 0, {{}} function game.play(state) {code} end"));
}

#[test]
fn a_wrong_answer_is_described() {
    let cases = [
        ("function game.moves() return 7 end", "what moves returns must be a list, not 7"),
        ("function game.moves() return {} end", "seat 1 is to move, but has no moves"),
        ("function game.moves() return { true } end", "each entry of what moves returns must be text, not true"),
        ("function game.moves() return { up = 1 } end", "a list with no gaps"),
        ("function game.moves() return { 'a  b' } end", "single spaces"),
        ("function game.start() end", "what start returns must be a table, not nil"),
        ("function game.start() return { turn = 3 } end", "state.turn must be a seat from 1 to 2, not 3"),
        ("function game.start() return { turn = 'chance' } end", "calls for game.chances"),
        ("function game.play() return true end", "or a result such as result.win"),
        ("function game.play(state) state.next = type end", "the state holds a function"),
        ("function game.play(state) state.none.x = 1 end", "looks for 'x' in something that is nil"),
        ("function game.play() error('my own words') end", "my own words"),
        ("function game.play() lists.remove({}, 'QS') end", "there is no \"QS\" in the list"),
        ("function game.play() lists.sum({ '?' }) end", "hidden from whoever is looking"),
        ("function game.play() lists.sum(nil) end", "a helper was given something"),
        ("function game.play() grids.squares(2, 2).neighbors('a1') end", "the grid has no neighbors; it has"),
        ("function game.draw() return { score = {} } end", "did you mean scores?"),
        ("function game.draw() return { scores = { 1 } } end", "an entry for each of the 2 seats"),
        ("function game.draw() return { pieces = { z9 = 'X' } } end", "no cell called \"z9\""),
        ("function game.evaluate() return 0 / 0 end", "what evaluate returns must be a number"),
        ("function game.play() return 1 + end", "Expected identifier"),
    ];
    assert_faults(&cases, str::to_owned);
}

#[test]
fn a_wrong_description_names_the_line_of_the_games_table() {
    for (code, expected) in [
        ("game.draw = nil", "the game has no function game.draw"),
        ("game.id = 'My Game'", "cannot be a game's id"),
        ("game.options = { { key = 'size', min = 3, max = 2 } }", "max must be a whole number from 3"),
        ("game.secrets = { 'hands' }", "secrets must say what each field is"),
    ] {
        let fault = fault_of(&format!("\n\n{}", counting(code)));
        assert!(fault.starts_with("mine.luau:3: ") && fault.contains(expected), "{fault}");
    }
    let inner =
        fault_of(&counting("function game.play()\nlocal count = 0\nwhile true do count += lists.sum({}) end\nend"));
    assert!(inner.starts_with("mine.luau:10: "), "{inner}");
    let iterating = counting("local next_word = string.gmatch('a b', '%a') function game.play() next_word() end");
    assert!(fault_of(&iterating).contains("keeps its place from call to call"));
    assert!(fault_of("").contains("a script must end with return game"));
    let endless = fault_of("\nlocal count = 0 while true do count += 1 end");
    assert!(endless.starts_with("mine.luau:2: this went on"), "{endless}");
    assert!(fault_of("\u{6}\u{3}\0\0").starts_with("mine.luau:1: "), "bytecode is not loaded");
}

#[test]
fn an_unknown_name_is_reported_where_it_is_written() {
    for (code, expected) in [
        ("game.sumary = 'x'", "did you mean summary?"),
        ("function game.evalute() end", "did you mean evaluate?"),
        ("game.board = { pieces = { X = { color = 'red' } } }", "did you mean colour?"),
        ("game.board = { pieces = { X = { colour = 'gray' } } }", "did you mean grey?"),
        ("game.secrets = { hand = 'hands' }", "secrets names hand, but"),
        ("\u{1}", "got 'U+0001'"),
    ] {
        let fault = fault_of(&counting(&format!("game.rules = 'a hand of one color' -- sumary = 1\n{code}")));
        assert!(fault.starts_with("mine.luau:9: ") && fault.contains(expected), "{fault}");
    }
}

#[test]
fn chance_cannot_go_on_for_ever() {
    let endless = "game.chances = { 'tick' } function game.play_chance() end function game.start() return { turn = 'chance' } end";
    let mut game = start(&counting(endless));
    let refusal = (0..2000).find_map(|_| game.play("tick").err()).unwrap();
    assert!(refusal.to_string().starts_with("mine.luau:8: chance has had 1000 turns"), "{refusal}");
}

#[test]
fn a_call_that_is_long_but_within_its_budget_plays_and_one_step_over_never_does() {
    let looping = |turns| start(&counting(&format!("function game.play(state) for _ = 1, {turns} do end end")));
    let (mut within, mut over) = (looping(400_000), looping(1_000_001));
    for _ in 0..3 {
        assert_eq!(within.play("up"), Ok(()));
        assert!(over.play("up").is_err());
    }
    assert_eq!((within.ply(), over.ply()), (3, 0));
}

#[test]
fn the_failing_game_that_is_shown_is_the_shortest() {
    let source = counting(
        "function game.play(state, move) state.count += if move == 'up' then 1 else -1 assert(state.count < 6, 'too high') end",
    );
    let rules = boardroom_luau::load(&Script { file: "mine.luau".into(), source }).unwrap();
    let failing = shortest_failing_game(&rules, 0..5).unwrap();
    assert_eq!((failing.moves, failing.failure.to_string()), (vec!["up".into(); 6], "mine.luau:8: too high".into()));
}
