//! A room with no socket and no store, driven by literal JSON.

use std::time::Duration;

use boardroom_shared::protocol::{Command, CommandKind, NewRoom, Refusal, Request, Snapshot, Token};
use boardroom_shared::room::{
    Chore, Conclusion, Event, Instruction, Invitation, Moment, Opening, Person, Room, Viewer,
};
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

/// A guest, or with an @ before the name a player who has signed in.
pub fn person(name: &str) -> Person {
    match name.strip_prefix('@') {
        Some(name) => {
            let key = serde_json::from_value(json!(format!("p{name}"))).unwrap();
            Person { key, name: name.into(), registered: true }
        }
        None => Person::guest(Token::new(name).hash(), name),
    }
}

/// The room as a watcher who has asked for no permissions sees it.
pub fn watched(room: &Room) -> Snapshot {
    let mut snapshot = room.seen_by(Viewer::WATCHER, &Moment::default());
    snapshot.permissions = None;
    snapshot
}

impl CheckedRoom {
    /// Makes a room, whose host is called "host", and lets people join it.
    pub fn new(request: Value, names: &[&str]) -> Self {
        let request = NewRoom::from_bytes(request.to_string().as_bytes()).unwrap();
        let challenged = Vec::from_iter(request.challenge.iter().map(|name| person(name)));
        let mut opening = Opening::new(request, person("host").key);
        opening.invitation = (!challenged.is_empty()).then(|| Invitation::new(person("host"), challenged));
        Self::open(opening, names)
    }

    /// Makes a tournament's room, in which these people are seated and have so many seconds to come.
    pub fn booked(request: Value, seated: &[&str], no_show: u32) -> Self {
        let mut opening =
            Opening::new(NewRoom::from_bytes(request.to_string().as_bytes()).unwrap(), person("host").key);
        opening.seated = seated.iter().map(|name| (!name.is_empty()).then(|| person(name))).collect();
        let booking =
            json!({"code": "7GQ2M9XD", "name": "Club", "round": 1, "board": 1, "game": 1, "no_show": no_show});
        opening.booking = serde_json::from_value(booking).unwrap();
        Self::open(opening, &[])
    }

    fn open(mut opening: Opening, names: &[&str]) -> Self {
        let open = |opening: &Opening| Room::open(&Catalogue::standard(), opening, Duration::ZERO).unwrap();
        let mut room = open(&opening);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        opening.dealt = room.deal(&mut rng).unwrap();
        let mut table = Self { mirror: watched(&room), room, moment: Moment::default(), replayed: open(&opening), rng };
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

    pub fn seen_by(&self, name: &str) -> Snapshot {
        self.room.seen_by(self.room.viewer(&person(name).key), &self.moment)
    }

    /// The seconds that each seat has left, and whose are running.
    pub fn reading(&self) -> Value {
        let clocks = self.room.clocks(self.moment.now).unwrap();
        json!([Vec::from_iter(clocks.left.iter().map(|left| left / 1000)), clocks.running])
    }

    /// Sends a command that must be accepted, and returns what a watcher is told.
    pub fn send(&mut self, name: &str, command: Value) -> Vec<Value> {
        match self.handle(name, command).unwrap() {
            Instruction::Store(event) => self.apply(&event),
            Instruction::Reply(message) => vec![json!(message)],
            _ => panic!("the command needs more of the room's owner"),
        }
    }

    /// Hands in a command, and checks that the sender had been told rightly whether they might.
    pub fn handle(&mut self, name: &str, command: Value) -> Result<Instruction, Refusal> {
        let kind = serde_json::from_value(command["type"].clone()).unwrap();
        let command = Request::parse(&command.to_string()).command.unwrap();
        let permissions = self.room.permissions(self.room.viewer(&person(name).key), &self.moment);
        let result = self.room.handle(&person(name), &command, &self.moment, &mut self.rng);
        if result.is_ok() && kind != CommandKind::Unknown {
            assert!(permissions.now.contains(&kind) && !permissions.never.contains(&kind), "{command:?}");
        }
        if let Command::Free { seat, to } = command {
            let allowed = if to.is_bot() { permissions.give_to_bot } else { permissions.free };
            assert!(result.is_ok() == allowed.contains(seat) || matches!(result, Err(Refusal::SeatUnchanged(_))));
        }
        result
    }

    pub fn play(&mut self, name: &str, text: &str) -> Vec<Value> {
        self.send(name, json!({"type": "move", "move": text}))
    }

    /// Sends a command that must be refused, and returns the code.
    pub fn refusal(&mut self, name: &str, command: Value) -> Value {
        json!(self.handle(name, command).err().unwrap().code())
    }

    /// Lets the bots move until it is a person's turn, and counts their moves.
    pub fn run_bots(&mut self) -> usize {
        let start = self.room.game().ply();
        while let Some(chore) = self.room.chore(self.moment.now, &mut self.rng) {
            let event = match chore {
                Chore::Store(event) => event,
                Chore::Search(request) => match self.room.conclude(request.run(&|_| 1.0), &mut self.rng).unwrap() {
                    Conclusion::Store(event) => event,
                    Conclusion::Reply(message) => panic!("a bot's search came to {message:?}"),
                },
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
        let messages = self.room.apply(event, self.moment.now).unwrap().into_messages_for(Seats::NONE);
        messages.iter().for_each(|message| self.mirror.apply(message));
        self.replayed.replay(&serde_json::from_value(json!(event)).unwrap(), self.moment.now).unwrap();
        // The time that is left to come runs on with no message.
        let fresh = watched(&self.room).tournament;
        self.mirror.tournament.iter_mut().zip(fresh).for_each(|(fixture, fresh)| fixture.left = fresh.left);
        assert_eq!(self.mirror, watched(&self.room));
        assert_eq!(self.mirror, watched(&self.replayed));
        assert_eq!(self.replayed.save(), self.room.save());
        messages.iter().map(|message| json!(message)).collect()
    }
}
