//! A room in this process: the server's room logic with no socket and no store.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Error, Result, ensure};
use boardroom_shared::protocol::{
    Command, Message, NewRoom, Pair, Permissions, Refusal, TimeControl, Token, Welcome, clean_name,
};
use boardroom_shared::room::{
    BOT_PACE, Chore, Conclusion, Event, Instruction, Moment, Opening, Person, Room, SearchKey, SearchRequest,
    SearchResult, Viewer,
};
use boardroom_shared::text::count;
use boardroom_shared::{Catalogue, Save};
use futures_util::future::OptionFuture;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep_until};

use super::{FarEnd, Incoming, Session};
use crate::allowance::allowance;

/// The time that the bots take together to answer a person, so that the person's move is seen on its own first.
const REPLY_PACE: Duration = Duration::from_millis(300);

/// How an offline game is played, besides what its save says.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Makes the bots' moves the same in every run, on every machine.
    pub seed: Option<u64>,
    pub clock: Option<TimeControl>,
    /// What the clocks read when the game was left, unless they start afresh.
    pub time_left: Vec<Duration>,
    /// What the people are called, in the order of their seats.
    pub names: Vec<String>,
    pub pair: Option<Pair>,
}

#[derive(Clone)]
pub(super) struct SharedRoom(Arc<Mutex<Room>>);

impl SharedRoom {
    pub(super) fn lock(&self) -> MutexGuard<'_, Room> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Opens a room in which one person, the keyboard, holds every seat that is not a bot's. If it `is_paced`, the bots
/// slow down for someone who is looking on.
pub fn open(catalogue: &Catalogue, save: Save, settings: &Settings, is_paced: bool) -> Result<(Session, Box<Welcome>)> {
    let token = Token::new("keyboard");
    let keyboard = Person { key: token.hash(), name: String::new() };
    let mut request = NewRoom::new(save);
    request.clock = settings.clock;
    let mut opening = Opening::new(request, token.hash());
    opening.pair = settings.pair;
    let mut room = Room::open(catalogue, &opening, Duration::ZERO)?;
    room.set_clocks(&settings.time_left);
    let rng = settings.seed.map_or_else(rand::make_rng, Xoshiro256PlusPlus::seed_from_u64);
    let people = room.permissions(Viewer::WATCHER, &Moment::default()).sit;
    let places = people.iter().count();
    ensure!(settings.names.len() <= places, "there are more names than the {} for people", count(places, "seat"));
    for (index, seat) in people.iter().enumerate() {
        let name = clean_name(settings.names.get(index).map_or("", String::as_str)).map_err(Error::msg)?;
        room.replay(&Event::Sat { seat, key: token.hash(), name }, Duration::ZERO)?;
    }
    let welcome = room.welcome(token, &Moment { present: room.seats_of(&keyboard.key), ..Moment::default() });

    let bots = welcome.room.players.iter().filter(|player| player.kind.is_bot()).count();
    let pace = match (is_paced, room.has_only_bots()) {
        (false, _) => Duration::ZERO,
        (true, true) => BOT_PACE,
        (true, false) => REPLY_PACE / bots.max(1) as u32,
    };
    let room = SharedRoom(Arc::new(Mutex::new(room)));
    let (mut session, far) = Session::new();
    session.local = Some(room.clone());
    let referee = Referee {
        room,
        keyboard,
        far,
        rng,
        is_seeded: settings.seed.is_some(),
        start: Instant::now(),
        pace,
        bot_due: Instant::now() + pace,
        search: None,
        permissions: welcome.room.permissions.clone().unwrap_or_default(),
    };
    tokio::spawn(referee.run());
    Ok((session, Box::new(welcome)))
}

/// Carries out what the room answers, as a server's task does.
struct Referee {
    room: SharedRoom,
    keyboard: Person,
    far: FarEnd,
    rng: Xoshiro256PlusPlus,
    is_seeded: bool,
    /// The room's time is counted from this.
    start: Instant,
    pace: Duration,
    bot_due: Instant,
    /// The search for a bot's move or a hint. Dropping it stops the search.
    search: Option<(SearchKey, oneshot::Receiver<SearchResult>)>,
    /// What the keyboard was last told that it may do.
    permissions: Permissions,
}

impl Referee {
    async fn run(mut self) {
        loop {
            let chore = self.next_chore().map(wait_until);
            let search = self.search.as_mut().map(|(_, result)| result);
            tokio::select! {
                biased;
                command = self.far.commands.recv() => {
                    let Some(command) = command else { return };
                    if let Err(refusal) = self.obey(&command) {
                        self.tell(refusal.answer(None));
                    }
                    self.far.tell(Incoming::Done);
                }
                Some(result) = OptionFuture::from(search) => {
                    // The game's rules have panicked.
                    let Ok(result) = result else { return };
                    self.conclude(result);
                }
                Some(()) = OptionFuture::from(chore) => self.do_chore(),
            }
        }
    }

    fn obey(&mut self, command: &Command) -> Result<(), Refusal> {
        loop {
            let moment = Moment::at(self.start.elapsed());
            // With a copy of the generator, asking for a hint does not change a seeded game.
            let instruction = self.room.lock().handle(&self.keyboard, command, &moment, &mut self.rng.clone())?;
            match instruction {
                Instruction::StoreFirst(event) => {
                    self.announce(&event);
                    continue;
                }
                Instruction::Store(event) => self.announce(&event),
                Instruction::Reply(message) => self.tell(message),
                Instruction::Search(request) => self.start_search(request),
                Instruction::Nothing => {}
                Instruction::OpenRoom(_) => return Err(Refusal::Unavailable("a new room needs a server")),
            }
            return Ok(());
        }
    }

    fn next_chore(&self) -> Option<Instant> {
        let room = self.room.lock();
        if room.awaits_bot() && self.search.is_none() {
            return Some(self.bot_due);
        }
        room.deadline().map(|deadline| self.start + deadline)
    }

    fn do_chore(&mut self) {
        let chore = self.room.lock().chore(self.start.elapsed(), &mut self.rng);
        match chore.expect("a game offers a move on every turn") {
            Chore::Store(event) => self.announce(&event),
            Chore::Search(request) => self.start_search(request),
        }
    }

    fn start_search(&mut self, request: SearchRequest) {
        let spent = allowance(request.time(), self.is_seeded);
        let (answer, result) = oneshot::channel();
        self.search = Some((request.key(), result));
        tokio::task::spawn_blocking(move || {
            let result = request.run(&|positions| if answer.is_closed() { f64::INFINITY } else { spent(positions) });
            answer.send(result)
        });
    }

    fn conclude(&mut self, result: SearchResult) {
        self.search = None;
        let conclusion = self.room.lock().conclude(result);
        match conclusion {
            Ok(Conclusion::Store(event)) => self.announce(&event),
            Ok(Conclusion::Reply(hint)) => self.tell(hint),
            Err(refusal) => self.tell(refusal.answer(None)),
        }
    }

    fn announce(&mut self, event: &Event) {
        let mut room = self.room.lock();
        let now = self.start.elapsed();
        for message in room.apply(event, now).expect("the room accepts the event that it decided on") {
            self.tell(message);
        }
        self.bot_due = Instant::now() + self.pace;
        let stale = self.search.take_if(|(key, _)| !room.wants(*key));
        if stale.is_some_and(|(key, _)| key.is_for_hint()) {
            self.tell(Refusal::Stale.answer(None));
        }
        let permissions = room.permissions(room.viewer(&self.keyboard.key), &Moment::at(now));
        if permissions != self.permissions {
            self.tell(Message::Permissions(permissions.clone().into()));
            self.permissions = permissions;
        }
    }

    fn tell(&self, message: Message) {
        self.far.tell(Incoming::Message(message));
    }
}

/// A timer rings at the next millisecond at the soonest, which would slow a long game of bots.
async fn wait_until(time: Instant) {
    if time > Instant::now() {
        sleep_until(time).await;
    }
}
