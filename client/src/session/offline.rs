//! A room in this process: the server's room logic with no socket and no store.

use std::time::Duration;

use anyhow::Result;
use boardroom_shared::protocol::{Command, NewRoom, Token, Welcome};
use boardroom_shared::room::{BOT_PACE, BotTurn, Event, Moment, Opening, Person, Room, SearchRequest, SearchResult};
use boardroom_shared::{Catalogue, Save, Seat};
use futures_util::future::OptionFuture;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep_until};

use super::{FarEnd, Incoming, Session};
use crate::allowance::allowance;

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
    let mut room = Room::open(catalogue, &Opening::new(NewRoom::new(save), token.hash()), Duration::ZERO)?;
    for seat in Seat::all(room.game().seats()) {
        if let Ok(event) = room.decide(&keyboard, &Command::Sit { seat, name: None }, &Moment::default()) {
            room.replay(&event, Duration::ZERO)?;
        }
    }
    let welcome = Box::new(room.welcome(token, room.seats_of(&keyboard.key), Duration::ZERO));

    let count = welcome.room.players.iter().filter(|player| player.kind.is_bot()).count();
    let pace = match (bots.paced, room.has_only_bots()) {
        (false, _) => Duration::ZERO,
        (true, true) => BOT_PACE,
        (true, false) => REPLY_PACE / count.max(1) as u32,
    };
    let rng = bots.seed.map_or_else(rand::make_rng, Xoshiro256PlusPlus::seed_from_u64);
    let (session, far) = Session::new();
    let (seeded, bot_due) = (bots.seed.is_some(), Instant::now() + pace);
    tokio::spawn(Referee { room, keyboard, far, rng, seeded, pace, bot_due, thought: None }.run());
    Ok((session, welcome))
}

struct Referee {
    room: Room,
    keyboard: Person,
    far: FarEnd,
    rng: Xoshiro256PlusPlus,
    seeded: bool,
    pace: Duration,
    bot_due: Instant,
    /// The search for a bot's move or a hint. Dropping it stops the search.
    thought: Option<oneshot::Receiver<SearchResult>>,
}

impl Referee {
    async fn run(mut self) {
        loop {
            let (due, paced) = (self.bot_due, !self.pace.is_zero());
            let is_bots_turn = self.room.awaits_bot() && self.thought.is_none();
            tokio::select! {
                biased;
                command = self.far.commands.recv() => match command {
                    Some(command) => self.obey(&command),
                    None => return,
                },
                Some(finding) = OptionFuture::from(self.thought.as_mut()) => match finding {
                    Ok(finding) => self.conclude(&finding),
                    Err(_) => return,
                },
                () = async { if paced { sleep_until(due).await } }, if is_bots_turn => {
                    match self.room.bot_turn(&mut self.rng).expect("a game offers a move on every turn") {
                        BotTurn::Move(event) => self.announce(&event),
                        BotTurn::Think(request) => self.think(request),
                    }
                }
            }
        }
    }

    fn obey(&mut self, command: &Command) {
        let result = match *command {
            // With a copy of the generator, asking for a hint does not change a seeded game.
            Command::Hint { rev } => {
                self.room.hint_search(&self.keyboard, rev, &mut self.rng.clone()).map(|request| self.think(request))
            }
            _ => self.room.decide(&self.keyboard, command, &Moment::default()).map(|event| self.announce(&event)),
        };
        if let Err(refusal) = result {
            self.far.tell(Incoming::Message(refusal.answer(None)));
        }
        self.far.tell(Incoming::Done);
    }

    fn think(&mut self, request: SearchRequest) {
        let (spent, (answer, thought)) = (allowance(request.time(), self.seeded), oneshot::channel());
        self.thought = Some(thought);
        tokio::task::spawn_blocking(move || {
            let finding = request.run(&|positions| if answer.is_closed() { f64::INFINITY } else { spent(positions) });
            answer.send(finding)
        });
    }

    fn conclude(&mut self, finding: &SearchResult) {
        self.thought = None;
        if let Some(event) = self.room.bot_move(finding) {
            self.announce(&event);
        } else if let Ok(hint) = self.room.hint(finding) {
            self.far.tell(Incoming::Message(hint));
        }
    }

    fn announce(&mut self, event: &Event) {
        for message in self.room.apply(event, Duration::ZERO).expect("the room accepts the event that it decided on") {
            self.far.tell(Incoming::Message(message));
        }
        (self.bot_due, self.thought) = (Instant::now() + self.pace, None);
    }
}
