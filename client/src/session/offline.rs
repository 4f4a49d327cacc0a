//! A room in this process: the server's room logic with no socket and no store.

use std::time::Duration;

use anyhow::Result;
use boardroom_shared::protocol::{Command, Message, NewRoom, Token, Welcome};
use boardroom_shared::room::{BOT_PACE, Event, Opening, Person, Room};
use boardroom_shared::{Catalogue, Save, Seat};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use tokio::time::{Instant, sleep_until};

use super::{FarEnd, News, Session};

/// The time that the bots take together to answer a person, so that the person's move is seen on its own first.
const REPLY_PACE: Duration = Duration::from_millis(300);

/// How the bots of an offline game behave.
#[derive(Clone, Copy)]
pub struct Bots {
    /// Makes their moves the same in every run, on every machine.
    pub seed: Option<u64>,
    /// Whether they slow down for someone who is looking on.
    pub paced: bool,
}

/// Opens a room in which one person, the keyboard, holds every seat that is not a bot's.
pub fn open(catalogue: &Catalogue, save: Save, bots: Bots) -> Result<(Session, Box<Welcome>)> {
    let token = Token::new("keyboard");
    let keyboard = Person { key: token.hash(), name: String::new() };
    let mut room = Room::open(catalogue, &Opening::new(NewRoom::new(save), token.hash()))?;
    for seat in Seat::all(room.game().seats()) {
        if let Ok(event) = room.decide(&keyboard, &Command::Sit { seat, name: None }) {
            room.replay(&event)?;
        }
    }
    let welcome = Box::new(room.welcome(token, room.seats_of(&keyboard.key)));

    let count = welcome.room.players.iter().filter(|player| player.kind.is_bot()).count();
    let pace = match (bots.paced, room.has_only_bots()) {
        (false, _) => Duration::ZERO,
        (true, true) => BOT_PACE,
        (true, false) => REPLY_PACE / count.max(1) as u32,
    };
    let rng = bots.seed.map_or_else(rand::make_rng, Xoshiro256PlusPlus::seed_from_u64);
    let (session, far) = Session::new();
    tokio::spawn(Referee { room, keyboard, far, rng, pace, bot_due: Instant::now() + pace }.run());
    Ok((session, welcome))
}

struct Referee {
    room: Room,
    keyboard: Person,
    far: FarEnd,
    rng: Xoshiro256PlusPlus,
    pace: Duration,
    bot_due: Instant,
}

impl Referee {
    async fn run(mut self) {
        loop {
            let (due, paced) = (self.bot_due, !self.pace.is_zero());
            tokio::select! {
                biased;
                command = self.far.commands.recv() => match command {
                    Some(command) => self.obey(&command),
                    None => return,
                },
                () = async { if paced { sleep_until(due).await } }, if self.room.awaits_bot() => {
                    let event = self.room.bot_move(&mut self.rng).expect("a game offers a move on every turn");
                    self.announce(&event);
                }
            }
        }
    }

    fn obey(&mut self, command: &Command) {
        match self.room.decide(&self.keyboard, command) {
            Ok(event) => self.announce(&event),
            Err(refusal) => self.far.tell(News::Message(Message::Error(refusal.failure()))),
        }
        self.far.tell(News::Done);
    }

    fn announce(&mut self, event: &Event) {
        for message in self.room.apply(event).expect("the room accepts the event that it decided on") {
            self.far.tell(News::Message(message));
        }
        self.bot_due = Instant::now() + self.pace;
    }
}
