//! A room with no socket and no store, driven by literal JSON.

use std::time::Duration;

use boardroom_shared::protocol::{NewRoom, Request, Snapshot, Token};
use boardroom_shared::room::{BotTurn, Event, Moment, Opening, Person, Room};
use boardroom_shared::{Catalogue, Seats};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde_json::{Value, json};

/// After every event this checks that a client's copy of the room, and a replay of its log, still match it.
pub struct CheckedRoom {
    pub room: Room,
    pub moment: Moment,
    replayed: Room,
    mirror: Snapshot,
    rng: Xoshiro256PlusPlus,
}

pub fn person(name: &str) -> Person {
    Person { key: Token::new(name).hash(), name: name.into() }
}

impl CheckedRoom {
    /// Makes a room, whose host is called "host", and lets people join it.
    pub fn new(request: Value, names: &[&str]) -> Self {
        let request = NewRoom::from_bytes(request.to_string().as_bytes()).unwrap();
        let opening = Opening::new(request, person("host").key);
        let open = || Room::open(&Catalogue::standard(), &opening, Duration::ZERO).unwrap();
        let (room, rng) = (open(), Xoshiro256PlusPlus::seed_from_u64(1));
        let mut table =
            Self { mirror: room.snapshot(Seats::NONE), room, moment: Moment::default(), replayed: open(), rng };
        for name in names {
            table.join(name);
        }
        table
    }

    pub fn join(&mut self, name: &str) -> Vec<Value> {
        self.room.admit(&person(name)).map(|event| self.apply(&event)).unwrap_or_default()
    }

    pub fn wait(&mut self, seconds: u64) -> &mut Self {
        self.moment.now += Duration::from_secs(seconds);
        self
    }

    pub fn seats_of(&self, name: &str) -> Value {
        json!(self.room.seats_of(&person(name).key))
    }

    /// Sends a command that must be accepted, and returns what everyone is told.
    pub fn send(&mut self, name: &str, command: Value) -> Vec<Value> {
        let command = Request::parse(&command.to_string()).command.unwrap();
        let event = self.room.decide(&person(name), &command, &self.moment).unwrap();
        self.apply(&event)
    }

    pub fn play(&mut self, name: &str, text: &str) -> Vec<Value> {
        self.send(name, json!({"type": "move", "move": text}))
    }

    /// Sends a command that must be refused, and returns the code.
    pub fn refusal(&self, name: &str, command: Value) -> Value {
        let command = Request::parse(&command.to_string()).command.unwrap();
        json!(self.room.decide(&person(name), &command, &self.moment).unwrap_err().code())
    }

    /// Lets the bots move until it is a person's turn, and counts their moves.
    pub fn run_bots(&mut self) -> usize {
        let start = self.room.game().ply();
        while let Some(turn) = self.room.bot_turn(&mut self.rng) {
            let event = match turn {
                BotTurn::Move(event) => event,
                BotTurn::Think(request) => self.room.bot_move(&request.run(&|_| 1.0)).unwrap(),
            };
            self.apply(&event);
        }
        self.room.game().ply() - start
    }

    /// The revision, the ply, and the number of undone moves.
    pub fn standing(&self) -> (u64, usize, usize) {
        let standing = &self.mirror.standing;
        (standing.rev, standing.ply, standing.undone)
    }

    pub fn apply(&mut self, event: &Event) -> Vec<Value> {
        let messages = self.room.apply(event, self.moment.now).unwrap();
        messages.iter().for_each(|message| self.mirror.apply(message));
        self.replayed.replay(&serde_json::from_value(json!(event)).unwrap(), self.moment.now).unwrap();
        assert_eq!(self.mirror, self.room.snapshot(Seats::NONE));
        assert_eq!(self.mirror, self.replayed.snapshot(Seats::NONE));
        assert_eq!(self.mirror.save(), self.room.save());
        messages.iter().map(|message| json!(message)).collect()
    }
}
