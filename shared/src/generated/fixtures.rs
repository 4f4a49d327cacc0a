//! What both clients must do alike: follow a room, word its events, and pick a move. Each one's tests run these files.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::assert_current;
use crate::play::sight::Sight;
use crate::protocol::{Message, Narrator, NewRoom, RatingChange, Request, Snapshot, Token, Welcome};
use crate::room::{ABSENCE, Chore, Conclusion, Event, Instruction, Invitation, Moment, Opening, Person, Room};
use crate::view::{Draft, Marks, Pick, Picked, Picker};
use crate::{Catalogue, Options, Seat, Square};

/// Each is a request for a room, and what people then do in it. Ann is its host, and the viewer.
/// `any` is the first legal move, and `*` whoever is to move. `Room` does what no command can. In a rated room
/// everyone has an account, but for an Ann who challenges nobody.
#[rustfmt::skip]
const STORIES: &[(&str, &[&str])] = &[
    (
        r#"{"game":"saw","options":{"size":4,"players":3},"clock":"5+3","hints":true}"#,
        &[
            "Ann sit 0", "Bob sit 1", "Cat sit 2", "Ann a1", "Bob a2", "Cat b2", "Bob undo", "Ann accept", "Cat accept",
            "Ann redo", "Bob accept", "Cat decline", "Cat seek 3", "Cat decline", "Ann draw", "Bob b1", "Eve chat",
            "Cat b2", "Ann hint", "Ann a2", "Bob a1", "Bob rematch", "Ann accept", "Cat accept",
        ],
    ),
    (
        r#"{"game":"checkers","undo":"free"}"#,
        &[
            "Ann sit 0", "Ann sit 1", "Ann 11-15", "Ann 22-18", "Ann 15x22", "Ann 25x18", "Ann 8-11", "Ann 29-25",
            "Ann 4-8", "Ann seek 0", "Ann seek 1", "Ann free 1", "Ann resume", "Ann stand", "Bob sit 0", "Bob resign",
        ],
    ),
    (
        r#"{"save":{"game":"reversi","moves":["d3","c3","b3","b2","f5","a3","a1","c1"]}}"#,
        &["Bob sit 0", "Ann sit 1", "Bob pass", "Ann e3", "Bob draw", "Ann draw"],
    ),
    (
        r#"{"game":"numerical","seats":["human","random"]}"#,
        &["Ann sit 0", "Ann b2=5", "Ann hint", "Ann undo", "Ann redo"],
    ),
    (
        r#"{"game":"connect-four","pair":true,"absent":"replace","hints":true}"#,
        &[
            "Ann sit 0", "Bob sit 1", "Ann draw", "Ann 4", "Bob 3", "Bob undo", "Ann decline", "Ann hint", "Bob free 0",
            "Bob 1", "Ann sit 0", "Ann resign", "Bob rematch",
        ],
    ),
    (
        r#"{"game":"saw","options":{"size":4},"absent":"wait"}"#,
        &["Ann sit 0", "Bob sit 1", "Ann a4", "Bob a3", "Ann a2", "Bob b2", "Ann b1", "Bob a1", "Ann a2"],
    ),
    (
        r#"{"save":{"game":"backgammon","options":{"match":3},"moves":["dice 31"]},"hints":true}"#,
        &[
            "Ann sit 0", "Bob sit 1", "Ann 8/5 6/5", "Bob roll", "Bob any", "Ann undo", "Bob accept", "Ann redo", "Bob accept",
            "Bob roll", "Bob any", "Ann double", "Bob drop", "Ann resign",
        ],
    ),
    (
        r#"{"game":"hearts","options":{"to":0},"seats":["human","human","random","random"],"clock":"5+3"}"#,
        &[
            "Cat sit 1", "Cat stand", "Ann sit 0", "Bob sit 1", "Ann any", "Ann undo", "Bob accept", "Bob any", "Ann any",
            "* any", "* any", "* any", "Ann undo", "Bob accept", "Bob resign",
        ],
    ),
    (
        r#"{"game":"connect-four","clock":"5+3,1+0","timeout":"bot"}"#,
        &[
            "Bob sit 0", "Ann sit 1", "Bob 4", "Bob pause", "Ann accept", "Ann resume", "Bob decline", "Bob resume",
            "Ann resume", "Room timeout", "Room think", "Ann sit 1", "Ann pause", "Bob pause", "Bob resign",
        ],
    ),
    (
        r#"{"game":"chess","clock":"3days","rated":true,"challenge":["Bob"]}"#,
        &[
            "Ann sit 0", "Bob sit 1", "Ann e4", "Ann suppose e5 Nf3", "Ann plan e5 Nf3 Nc6 Bb5,c5 c3", "Room vacation", "Bob e5",
            "Bob d6", "Ann d4", "Ann plan exd4 Nxd4", "Ann plan", "Bob resign", "Room rate",
        ],
    ),
    (
        r#"{"game":"saw","options":{"size":4,"players":3},"rated":true,"challenge":["Bob","Cat"]}"#,
        &["Room decline", "Ann sit 0", "Cat sit 1", "Ann a1", "Cat resign"],
    ),
    (r#"{"game":"wild","rated":true}"#, &["Bob sit 0", "Bob b2=X"]),
];

struct Story {
    room: Room,
    /// The room as the viewer's messages have left it.
    mirror: Snapshot,
    /// Those who have an account.
    members: &'static [&'static str],
    rng: Xoshiro256PlusPlus,
    steps: Vec<Value>,
}

fn person(name: &str, members: &[&str]) -> Person {
    if !members.contains(&name) {
        return Person::guest(Token::new(name).hash(), name);
    }
    Person { key: serde_json::from_value(json!(format!("p{name}"))).unwrap(), name: name.into(), registered: true }
}

/// Each client puts its own name for a seat in place of `{0}` and the like.
fn placeholder(_: &Snapshot, seat: Seat) -> String {
    format!("{{{}}}", seat.index())
}

fn command(words: &str) -> Value {
    let (kind, rest) = words.split_once(' ').unwrap_or((words, ""));
    let number = rest.parse::<usize>().ok();
    let lines = Vec::from_iter(rest.split_terminator(',').map(|line| Vec::from_iter(line.split(' '))));
    let command = json!({
        "type": kind, "seat": number, "ply": number, "to": "random", "text": "<b>hello</b>",
        "lines": lines, "moves": lines.first(),
    });
    let is_command = Request::parse(&command.to_string()).command.is_ok();
    if is_command { command } else { json!({"type": "move", "move": words}) }
}

impl Story {
    fn tell(request: &str, lines: &[&str]) -> Value {
        let request = NewRoom::from_bytes(request.as_bytes()).unwrap();
        let members: &[&str] = match (request.rated, request.challenge.is_empty()) {
            (false, _) => &[],
            (true, true) => &["Bob"],
            (true, false) => &["Ann", "Bob", "Cat"],
        };
        let ann = person("Ann", members);
        let challenged = Vec::from_iter(request.challenge.iter().map(|name| person(name, members)));
        let mut opening = Opening::new(request, ann.key.clone());
        opening.invitation = (!challenged.is_empty()).then(|| Invitation::new(ann.clone(), challenged));
        let mut room = Room::open(&Catalogue::standard(), &opening, Duration::ZERO).unwrap();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        room.deal(&mut rng).unwrap();
        let welcome =
            Welcome { token: Token::new("Ann"), room: room.seen_by(room.viewer(&ann.key), &Moment::default()) };
        let mut story = Self { room, mirror: welcome.room.clone(), members, rng, steps: Vec::new() };
        for line in lines {
            story.obey(line);
            while let Some(Chore::Store(event)) = story.room.chore(Duration::ZERO, &mut story.rng) {
                story.apply(&event);
            }
        }
        json!({"welcome": Message::Welcome(welcome.into()), "steps": story.steps})
    }

    fn obey(&mut self, line: &str) {
        let (name, words) = line.split_once(' ').unwrap();
        if name == "Room" {
            let event = self.happening(words);
            return self.apply(&event);
        }
        let mover = self.room.game().turn().map(|seat| self.mirror.players[seat.index()].name.clone());
        let name = &if name == "*" { mover.flatten().unwrap() } else { name.into() };
        let first_move = |seat| self.room.game().legal_moves_for(seat).remove(0);
        let words = &if words == "any" {
            first_move(self.room.seats_of(&person(name, self.members).key).first().unwrap())
        } else {
            words.into()
        };
        let command = Request::parse(&command(words).to_string()).command.unwrap();
        let mut moment = Moment::default();
        if words.starts_with("free") {
            moment.now = ABSENCE;
            moment.away = vec![(Seat::new(0), ABSENCE)];
        }
        loop {
            let instruction = self.room.handle(&person(name, self.members), &command, &moment, &mut self.rng);
            match instruction.unwrap_or_else(|refusal| panic!("{line}: {refusal}")) {
                Instruction::Store(event) | Instruction::StoreFirst(event) => return self.apply(&event),
                Instruction::Nothing => return,
                Instruction::Reply(message) => return self.record(vec![message]),
                Instruction::OpenRoom(opening) => moment.opened = Some((opening, "7GQ2M9XD".parse().unwrap())),
                Instruction::Search(request) => {
                    let result = request.run(&|positions| positions as f64 / 2000.0);
                    let Ok(Conclusion::Reply(hint)) = self.room.conclude(result, &mut self.rng) else {
                        panic!("{line}: no hint")
                    };
                    return self.record(vec![hint]);
                }
            }
        }
    }

    fn happening(&mut self, what: &str) -> Event {
        let bob = person("Bob", self.members).key;
        let changes = [(1500, 1662), (1500, 1338)].map(|(before, after)| RatingChange { before, after });
        match what {
            "timeout" => self.room.flag(Duration::MAX).unwrap(),
            "vacation" => self.room.vacation(&bob, Duration::from_secs(86_400), Duration::ZERO).unwrap(),
            "decline" => self.room.decline_challenge(&bob).unwrap(),
            "rate" => Event::Rated(changes.into()),
            "think" => Event::Moved(self.room.game().legal_moves().remove(0)),
            _ => panic!("the room cannot {what}"),
        }
    }

    fn apply(&mut self, event: &Event) {
        let messages = self.room.apply(event, Duration::ZERO).unwrap().into_messages_for(self.mirror.seats);
        self.record(messages);
    }

    /// Notes what the viewer is sent, what is said of each message, and what a fresh welcome would then have.
    fn record(&mut self, mut messages: Vec<Message>) {
        let fresh = self.room.seen_by(self.room.viewer(&person("Ann", self.members).key), &Moment::default());
        if fresh.seats != self.mirror.seats {
            messages.push(self.room.your_seats(fresh.seats));
        }
        if fresh.permissions != self.mirror.permissions {
            messages.extend(fresh.permissions.clone().map(|permissions| Message::Permissions(permissions.into())));
        }
        let mut heard = Vec::new();
        for message in messages {
            let before = self.mirror.standing.ply;
            self.mirror.apply(&message);
            let narrator = Narrator { room: &self.mirror, name: placeholder };
            heard.push(json!({"message": message, "sentence": narrator.event(&message, before)}));
        }
        assert_eq!(self.mirror, fresh);
        let mut after = json!(fresh);
        after.as_object_mut().unwrap().retain(|key, _| !["about", "board"].contains(&key.as_str()));
        let narrator = Narrator { room: &self.mirror, name: placeholder };
        let outcome = fresh.standing.outcome.as_ref();
        let words = json!({
            "advice": narrator.advice(),
            "exposure": narrator.exposure(),
            "lostSeat": narrator.lost_seat(),
            "absenceRule": narrator.absence_rule(),
            "pause": narrator.pause(),
            "vacation": narrator.vacation(),
            "timeoutRule": narrator.timeout_rule(),
            "ratings": narrator.ratings(),
            "challenge": narrator.challenge(),
            "needsAccount": narrator.needs_account(),
            "plans": Vec::from_iter(fresh.plans.iter().map(|line| narrator.plan(line))),
            "reason": outcome.map(|outcome| narrator.reason(outcome)),
            "postscript": outcome.map(|outcome| narrator.postscript(outcome)),
        });
        self.steps.push(json!({"heard": heard, "after": after, "words": words}));
    }
}

/// Points at things until a move is made: mostly at what goes on from the last, and sometimes at any square.
fn pointing(marks: &Marks, rng: &mut Xoshiro256PlusPlus) -> Value {
    let all_picks = Vec::from_iter(marks.choices.iter().flat_map(|choice| choice.picks()));
    let mut picker = Picker::default();
    let mut steps = Vec::new();
    let hint = marks.choices.choose(rng).filter(|_| rng.random_ratio(1, 3)).map(|choice| choice.text.as_str());
    for _ in 0..6 {
        let pick = match rng.random_range(0..6) {
            0..2 => picker.targets(marks).choose(rng).copied().map(Pick::Square),
            2..5 => all_picks.choose(rng).copied(),
            _ => None,
        };
        let pick = pick.unwrap_or(Pick::Square(Square::new(rng.random_range(0..3), rng.random_range(0..3))));
        let picked = match pick {
            Pick::Square(square) => picker.pick_square(marks, square, hint),
            Pick::Piece(kind) => picker.pick_piece(marks, kind),
        };
        steps.push(match &picked {
            Picked::Move(text) => json!({"pick": pick, "picked": {"move": text}}),
            Picked::Nothing(picks) => json!({"pick": pick, "picked": {"refused": picks}}),
            Picked::Partial => json!({"pick": pick, "picked": {}, "targets": picker.targets(marks)}),
        });
        if matches!(picked, Picked::Move(_)) {
            break;
        }
    }
    json!({"hint": hint, "steps": steps})
}

/// Some positions of every game on a grid, and one with the kinds of move that are rare in play.
fn positions(rng: &mut Xoshiro256PlusPlus) -> Vec<Marks> {
    let rare = json!({"choices": [
        {"move": "9x18x27", "picks": ["a1", "c3", "e5"]}, {"move": "9x18x25", "picks": ["a1", "c3", "a5"]},
        {"move": "9x2x5", "picks": ["a1", "b3", "c3"], "loses": true}, {"move": "10-14", "picks": ["c1", "d2"]},
        {"move": "9x16x27", "picks": ["a1", "c2", "e5"]}, {"move": "pass", "picks": []},
    ]});
    let mut positions = vec![serde_json::from_value(rare).unwrap(); 3];
    let catalogue = Catalogue::standard();
    for about in catalogue.games().filter(|about| !about.is_uncertain()) {
        let mut game = catalogue.start(&about.id, &Options::default()).unwrap();
        while let Some(text) = game.random_move(rng).filter(|_| game.ply() < 16) {
            if game.ply().is_multiple_of(5) {
                positions.push(game.view().marks);
            }
            game.play(&text).unwrap();
        }
    }
    positions
}

/// Builds a game's first move in steps: mostly by what is on offer, but also by other picks and by taking back.
fn drafting(id: &str, rng: &mut Xoshiro256PlusPlus) -> Value {
    let mut game = Catalogue::standard().start(id, &Options::default()).unwrap();
    game.rehearse(None, rng).unwrap().iter().for_each(|outcome| game.play(outcome).unwrap());
    let mut steps = game.view().marks.steps;
    let all_picks = steps.concat();
    let mut draft = Draft::default();
    let mut acts = Vec::new();
    for _ in 0..16 {
        let pick = match rng.random_range(0..6) {
            0..3 => draft.targets(&steps).choose(rng).copied(),
            3..5 => [draft.taken.concat(), all_picks.clone()].concat().choose(rng).copied(),
            _ => None,
        };
        let asked = match pick {
            Some(pick) => draft.pick(&steps, pick),
            None => draft.take_back(),
        };
        acts.push(json!({"taken": draft.taken, "steps": steps, "pick": pick, "asked": asked, "targets": draft.targets(&steps)}));
        if let Some(asked) = asked
            && let Ok((change, _)) = game.draft(game.turn().unwrap(), &asked.concat(), Sight::Everything)
        {
            draft.taken = asked;
            steps = change.marks.steps;
        }
    }
    json!(acts)
}

fn lines(values: impl Iterator<Item = Value>) -> String {
    values.map(|value| format!("{value}\n")).collect()
}

#[test]
fn the_clients_fixtures_are_what_a_room_and_a_picker_do() {
    let stories = STORIES.iter().map(|(request, lines)| Story::tell(request, lines));
    assert_current("tests/fixtures/rooms.jsonl", &lines(stories));

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let picks = positions(&mut rng).into_iter().map(|marks| {
        let tries = Vec::from_iter((0..8).map(|_| pointing(&marks, &mut rng)));
        json!({"marks": marks, "tries": tries})
    });
    assert_current("tests/fixtures/picks.jsonl", &lines(picks));

    let drafts = ["backgammon", "hearts"].repeat(3).into_iter().map(|id| drafting(id, &mut rng));
    assert_current("tests/fixtures/drafts.jsonl", &lines(drafts));
}
