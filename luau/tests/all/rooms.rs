//! A room never stores a move that its script fails at, and is never stuck on one.

use std::time::Duration;

use boardroom_shared::protocol::{Command, NewRoom, Token};
use boardroom_shared::room::{Chore, Conclusion, Event, Instruction, Moment, Opening, Person, Randomness, Room};
use boardroom_shared::{Catalogue, Options, Save, SeatKind};

use crate::{counting, load};

pub fn open(catalogue: &Catalogue, moves: Vec<String>, seats: &[SeatKind]) -> Room {
    let mut save = Save::new("mine", Options::default());
    save.moves = moves;
    save.seats = seats.to_vec();
    Room::open(catalogue, &Opening::new(NewRoom::new(save), Token::new("host").hash()), Duration::ZERO).unwrap()
}

/// Lets the bots play to the end, and returns all that was stored.
fn events_between(bot: SeatKind, extra: &str) -> Vec<Event> {
    let mut room = open(&load(&counting(extra)).unwrap(), Vec::new(), &[bot; 2]);
    let mut rng = Randomness::seeded(1);
    let mut events = Vec::new();
    while let Some(chore) = room.chore(Duration::ZERO, &mut rng) {
        events.push(match chore {
            Chore::Store(event) => event,
            Chore::Search(request) => {
                match room.conclude(request.run(&|count| count as f64 / 1e4), &mut rng).unwrap() {
                    Conclusion::Store(event) => event,
                    Conclusion::Reply(_) => panic!("nobody asked for a hint"),
                }
            }
        });
        room.apply(events.last().unwrap(), Duration::ZERO).unwrap();
        assert!(events.len() < 20, "{events:?}");
    }
    events
}

#[test]
fn a_move_is_refused_if_the_script_fails_at_it_or_at_anything_that_must_follow() {
    let play = "function game.play(state, move) state.last = move";
    for extra in [
        format!("{play} assert(move == 'up', 'no') end"),
        format!("{play} end function game.draw(state) assert(state.last ~= 'down', 'no') return {{}} end"),
        format!(
            "{play} end function game.moves(state) assert(state.last ~= 'down', 'no') return {{ 'up', 'down' }} end"
        ),
        format!(
            "{play} if move == 'down' then state.turn = 'chance' end end game.chances = {{ 'x' }} function game.play_chance() error('no') end"
        ),
    ] {
        let mut room = open(&load(&counting(&extra)).unwrap(), Vec::new(), &[]);
        let ann = Person::guest(Token::new("ann").hash(), "Ann");
        room.replay(&room.admit(&ann).unwrap(), Duration::ZERO).unwrap();
        let mut send = |text: &str| {
            let command = Command::Move { text: text.into(), rev: None, careful: false };
            room.handle(&ann, &command, &Moment::default(), &mut Randomness::seeded(0))
                .map(drop)
                .map_err(|why| why.to_string())
        };
        assert_eq!([send("down"), send("up")], [Err("mine.luau:8: no".into()), Ok(())], "{extra}");
    }
}

#[test]
fn a_bot_reports_a_failing_move_and_makes_another_or_else_resigns() {
    for bot in [SeatKind::Random, SeatKind::Easy, SeatKind::Hard] {
        let events = events_between(bot, "function game.play() while true do end end");
        let [Event::Said(line), Event::Resigned(_)] = &events[..] else { panic!("{events:?}") };
        assert!(line.text.starts_with("mine.luau:8: this went on"), "{}", line.text);

        let only_up = "local play = game.play function game.play(state, move, seat) assert(move == 'up') return play(state, move, seat) end";
        let moves = Vec::from_iter(events_between(bot, only_up).into_iter().filter(Event::is_move));
        assert_eq!(moves, vec![Event::Moved("up".into()); 3]);
    }
}

#[test]
fn a_forced_move_that_fails_is_reported_and_left_to_its_player() {
    let failing = "game.plays_forced_moves, game.moves = true, { 'up' } function game.play() error('no') end";
    let events = events_between(SeatKind::Human, failing);
    assert!(matches!(&events[..], [Event::Said(line)] if line.text == "mine.luau:8: no"), "{events:?}");
}

#[test]
fn a_move_made_at_once_has_its_own_seats_picks_and_is_tried_before_it_is_sealed() {
    let together = "game.board = { pieces = cards.pieces() }
        function game.start() return { turn = { 1, 2 }, count = 0 } end
        function game.moves(_, seat) return { 'bad', { 'bid', picks = ({ '2S', '2H' })[seat] } } end
        function game.play_together(_, moves) assert(moves[1] ~= 'bad' and moves[2] ~= 'bad', 'no') end";
    let mut room = open(&load(&counting(together)).unwrap(), Vec::new(), &[]);
    let [_, bob] = ["Ann", "Bob"].map(|name| {
        let person = Person::guest(Token::new(name).hash(), name);
        room.replay(&room.admit(&person).unwrap(), Duration::ZERO).unwrap();
        person
    });
    let mut send = |text: &str| {
        let command = Command::Move { text: text.into(), rev: None, careful: false };
        room.handle(&bob, &command, &Moment::default(), &mut Randomness::seeded(0))
    };
    assert!(send("bad").is_err());
    let Instruction::Store(event) = send("bid").unwrap() else { panic!("a sound bid is not stored") };
    room.replay(&event, Duration::ZERO).unwrap();
    let seen = room.seen_by(room.viewer(&bob.key), &Moment::default());
    assert_eq!(seen.board.piece(seen.view.marks.sealed[0].piece().unwrap()).unwrap().code().unwrap(), "2H");
}
