//! Declaring a field secret is enough, and the laws notice when it has not been done.

use boardroom_shared::protocol::{Narrator, Snapshot};
use boardroom_shared::room::{Moment, Room, Viewer};
use boardroom_shared::scripts::{Script, shortest_failing_guess};
use boardroom_shared::{Seat, laws};

use crate::load;
use crate::rooms::open;

/// Three seats are dealt two cards, all pass one at once, and then each discards one unseen.
const PASSING: &str = r#"
local game = { name = "Passing", seats = 3, board = { pieces = cards.pieces() } }
game.secrets = { hands = "hands", deck = "pile", discards = "pile" }
function game.start() return { turn = "chance", hands = lists.fill(3, {}), deck = cards.deck("QKA"), discards = {}, dealt = 0 } end
function game.chances(state) return cards.deal(state.deck) end
function game.play_chance(state, outcome)
	table.insert(state.hands[state.dealt % 3 + 1], cards.take(state.deck, outcome))
	state.dealt += 1
	state.turn = if state.dealt == 6 then { 1, 2, 3 } else "chance"
end
function game.moves(state, seat) return cards.deal(state.hands[seat], if state.turn == seat then "discard" else "pass") end
function game.play_together(state, moves)
	for seat, move in moves do
		table.insert(state.hands[seat % 3 + 1], cards.take(state.hands[seat], move))
	end
	state.turn = 1
end
function game.play(state, move, seat)
	table.insert(state.discards, cards.take(state.hands[seat], move))
	state.turn = seat + 1
	return if seat == 3 then result.highest(lists.map(state.hands, function(hand) return cards.rank(hand[1]) end)) else nil
end
function game.draw(state) return { hands = state.hands, zones = { { name = "Discards", pieces = state.discards } } } end
return game"#;

fn seen_by(room: &Room, seat: Option<usize>) -> Snapshot {
    room.seen_by(Viewer { seats: seat.map(Seat::new).into_iter().collect(), ..Viewer::WATCHER }, &Moment::default())
}

#[test]
fn each_seat_hears_and_sees_only_the_cards_that_it_has_held() {
    let catalogue = load(PASSING).unwrap();
    laws::check(&catalogue, "mine", 0..10);
    let deal = ["QC", "KC", "AC", "QS", "KS", "AS"].map(|card| format!("deal {card}"));
    let play = ["pass QC", "pass KC", "pass AC", "discard AC"].map(String::from);
    let room = open(&catalogue, [deal.as_slice(), &play].concat(), &[]);
    let heard = |seat| seen_by(&room, seat).moves.join(", ");
    assert_eq!(heard(Some(1)), "deal ?, deal KC, deal ?, deal ?, deal KS, deal ?, pass QC, pass KC, pass ?, discard ?");
    assert_eq!(heard(None), ["deal ?, ".repeat(6), "pass ?, ".repeat(3), "discard ?".into()].concat());

    let Snapshot { board, view, .. } = seen_by(&room, Some(1));
    let pieces = view.marks.zones.iter().flat_map(|zone| &zone.pieces);
    assert_eq!(Vec::from_iter(pieces.filter_map(|&kind| board.piece(kind)?.code())), ["KS", "QC"]);
}

#[test]
fn a_secret_that_is_not_declared_or_is_copied_into_the_open_breaks_a_law() {
    for (from, to) in [
        (r#", deck = "pile""#, ""),
        ("state.dealt += 1", "state.dealt += 1 state.latest = outcome"),
        ("table.insert(state.discards, cards.take(state.hands[seat], move))", "cards.take(state.hands[seat], move)"),
    ] {
        let breach = laws::shortest_breach(&load(&PASSING.replace(from, to)).unwrap(), "mine", 0..10);
        assert!(breach.is_some(), "{to}");
    }
}

#[test]
fn a_scripts_own_guess_is_made_without_the_truth() {
    let own = r#"function game.resample(state, seat) error(inspect(state.hands[seat % 3 + 1])) end return game"#;
    let script = load(&PASSING.replace("return game", own)).unwrap().script("mine").cloned().unwrap();
    let fault = boardroom_shared::scripts::try_out(&boardroom_luau::load(&script).unwrap(), &|_| true).unwrap_err();
    assert_eq!(fault.sentence, r#"{"?", "?"}"#);
}

#[test]
fn a_card_that_is_picked_up_from_the_open_is_named() {
    let taking = r#"
        game.secrets = { hands = "hands" }
        game.moves = { "take QS" }
        function game.start() return { turn = 1, hands = { {}, {} }, table = { "QS" } } end
        function game.play(state, move, seat) table.insert(state.hands[seat], cards.take(state.table, move)) end"#;
    let room = open(&load(&crate::counting(taking)).unwrap(), vec!["take QS".into()], &[]);
    assert_eq!(seen_by(&room, None).moves, ["take QS"]);
}

#[test]
fn a_hidden_roll_that_is_drawn_for_all_breaks_a_law() {
    let rolling = "game.secrets = { cups = 'dice' } game.chances = dice.roll()
        function game.start() return { turn = 'chance', count = 0, cups = { {}, {} } } end
        function game.play_chance(state, roll) state.cups[1][1], state.last, state.turn = dice.pips(roll), dice.pips(roll), 1 end
        function game.draw(state) return { caption = state.last } end";
    let breach = laws::shortest_breach(&load(&crate::counting(rolling)).unwrap(), "mine", 0..2).unwrap();
    let expected = format!("at move 1, Player 2 is not told of {}, but can see it in the picture", breach.moves[0]);
    assert_eq!(breach.failure, expected);
}

#[test]
fn a_die_that_is_rolled_again_to_the_same_face_and_a_false_are_hidden_too() {
    let extra = "game.secrets = { cups = 'dice', spy = 'hands' } game.chances = dice.roll()
        function game.start() return { turn = 'chance', count = 0, cups = { { 3 }, { 3 } }, spy = { true, false } } end
        function game.play_chance(state, roll) state.cups[1][1], state.turn = dice.pips(roll), 1 end
        function game.draw(state) return { caption = inspect(state.spy) } end";
    let catalogue = load(&crate::counting(extra)).unwrap();
    let room = open(&catalogue, vec!["die 3".into()], &[]);
    assert_eq!([0, 1].map(|seat| seen_by(&room, Some(seat)).moves.concat()), ["die 3", "die ?"]);
    assert_eq!(seen_by(&room, None).view.marks.caption, r#"{"?", "?"}"#);
    laws::check(&catalogue, "mine", 0..5);
}

/// Four seats hold a card each, and the first makes one move, which `extra` supplies.
fn one_card_each(extra: &str) -> String {
    crate::counting(&format!(
        "game.seats, game.board, game.secrets = 4, {{ pieces = cards.pieces() }}, {{ hands = 'hands', deck = 'pile' }}
        function game.start() return {{ turn = 1, hands = {{ {{ '2C' }}, {{ '3C' }}, {{ '4C' }}, {{ '5C' }} }}, deck = {{ '6C' }} }} end
        function game.draw(state) return {{ hands = state.hands }} end
        local function finish(state) state.turn, state.count = 1, (state.count or 0) + 1
            return if state.count == 3 then result.draw('enough') else nil end
        {extra}"
    ))
}

#[test]
fn a_swap_of_hands_is_no_secret_but_a_card_that_is_named_aloud_is() {
    for first in ["seat", "2"] {
        let swapping = format!(
            "game.moves = {{ 'swap 3', 'swap 4' }}
            function game.play(state, move, seat)
                local hands, other = state.hands, words(move)[2]
                hands[{first}], hands[other] = hands[other], hands[{first}]
                return finish(state)
            end"
        );
        laws::check(&load(&one_card_each(&swapping)).unwrap(), "mine", 0..5);
    }
    let aloud = "function game.tell(state, move, viewer, seat) return if seat then move else nil end return game";
    let breach = laws::shortest_breach(&load(&PASSING.replace("return game", aloud)).unwrap(), "mine", 0..5).unwrap();
    assert!(breach.failure.contains("hears whether it was"), "{}", breach.failure);
}

#[test]
fn a_card_that_is_named_aloud_is_a_secret_even_if_it_is_traded_for_an_unseen_one() {
    let trading = "function game.start() return { turn = 1, hands = { { '2C', '3C' }, { '4C' }, { '5C' }, { '6C' } }, deck = { '7C' } } end
        function game.moves(state, seat) return cards.deal(state.hands[seat], 'trade') end
        function game.play(state, move, seat)
            table.insert(state.deck, cards.take(state.hands[seat], move))
            table.insert(state.hands[seat], table.remove(state.deck, 1))
            return finish(state)
        end
        function game.tell(state, move) return move end";
    let breach = laws::shortest_breach(&load(&one_card_each(trading)).unwrap(), "mine", 0..5).unwrap();
    assert!(breach.failure.contains("hears whether it was trade"), "{}", breach.failure);
}

#[test]
fn a_card_that_is_played_is_spelt_out_without_its_verb() {
    let playing = "game.moves = { 'play 2C', 'play on', 'wait' } game.play = finish function game.tell(state, move) return move end";
    let catalogue = load(&one_card_each(playing)).unwrap();
    let told = ["play 2C", "play on", "wait"].map(|text| {
        let room = seen_by(&open(&catalogue, vec![text.into()], &[]), None);
        Narrator { room: &room, name: |_, _| "Ann".into() }.last_move()
    });
    assert_eq!(told, ["Ann played the 2 of clubs.", "Ann played on.", "Ann played wait."]);
}

#[test]
fn one_seat_can_be_told_of_anothers_card() {
    let looking = "game.moves = { 'look 2', 'look 3' } game.play = finish
        function game.tell(state, move, viewer, seat)
            return if viewer == seat then `{move} and saw {state.hands[words(move)[2]][1]}` else nil
        end";
    let catalogue = load(&one_card_each(looking)).unwrap();
    laws::check(&catalogue, "mine", 0..5);
    let room = open(&catalogue, vec!["look 3".into()], &[]);
    let heard = [Some(0), Some(1), None].map(|seat| seen_by(&room, seat).moves.concat());
    assert_eq!(heard, ["look 3 and saw 4C", "look 3", "look 3"]);
}

fn fault_in_a_guess(extra: &str) -> Option<String> {
    let rules = boardroom_luau::load(&Script { file: "mine.luau".into(), source: crate::counting(extra) }).unwrap();
    shortest_failing_guess(&rules, 0..10).map(|failing| failing.failure.to_string())
}

#[test]
fn a_count_is_guessed_apart_from_the_cards_and_a_guess_that_fails_is_found() {
    let with_chips = |kind: &str| {
        fault_in_a_guess(&format!(
            "game.seats, game.secrets = 3, {{ chips = '{kind}', deck = 'pile', lives = 'counts' }}
            function game.start() return {{ turn = 1, chips = {{ 1, 2, 3 }}, deck = {{ 7, 8 }}, lives = {{ 9, 9, 9 }} }} end
            function game.play(state) assert(not string.find(inspect(state.chips), '[789]'), 'mixed') return result.draw('done') end"
        ))
    };
    assert_eq!(with_chips("counts"), None);
    assert_eq!(with_chips("hands").unwrap(), "mine.luau:10: mixed");
}
