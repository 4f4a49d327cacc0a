//! A room in this process: the server's room logic with no socket and no store.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Error, Result, ensure};
use boardroom_engines::Engines;
use boardroom_shared::protocol::{Command, Message, NewRoom, Permissions, Refusal, Timing, Token, Welcome, clean_name};
use boardroom_shared::room::{
    BOT_PACE, Chore, Conclusion, Event, Instruction, Moment, Opening, Person, Randomness, Room, SearchKey,
    SearchRequest, SearchResult, Viewer,
};
use boardroom_shared::text::count;
use boardroom_shared::{Catalogue, Save};
use futures_util::future::{OptionFuture, select_all};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep_until};

use super::{FarEnd, Incoming, Session};
use crate::allowance::allowance;
use crate::recent::Settings;

/// The time that the bots take together to answer a person, so that the person's move is seen on its own first.
const REPLY_PACE: Duration = Duration::from_millis(300);

#[derive(Clone)]
pub(super) struct SharedRoom(Arc<Mutex<Room>>);

impl SharedRoom {
    pub(super) fn lock(&self) -> MutexGuard<'_, Room> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Opens a room in which one person, the keyboard, holds every seat that is not a bot's. If it `is_paced`, the bots
/// slow down for someone who is looking on.
pub fn open(
    catalogue: &Catalogue,
    engines: &Arc<Engines>,
    mut save: Save,
    settings: &Settings,
    is_paced: bool,
) -> Result<(Session, Box<Welcome>)> {
    let mut rng = settings.seed.map(Randomness::seeded).unwrap_or_default();
    if !settings.is_replay {
        let able = engines.for_game(catalogue, &save.game);
        catalogue.set_up(&mut save, &able, &mut rng.clone())?;
    }
    let token = Token::new("keyboard");
    let keyboard = Person::guest(token.hash(), "");
    let mut request = NewRoom::new(save);
    request.set_timing(Timing::of(settings.clock, &settings.seat_clocks).as_ref());
    request.timeout = settings.timeout;
    let mut opening = Opening::new(request, token.hash());
    opening.pair = settings.pair;
    let mut room = Room::open(catalogue, &opening, Duration::ZERO)?;
    room.set_clocks(&settings.time_left);
    if settings.is_replay {
        room.reveal();
    } else {
        room.deal(&mut rng)?;
    }
    let people = room.permissions(Viewer::WATCHER, &Moment::default()).sit;
    let places = people.iter().count();
    ensure!(settings.names.len() <= places, "there are more names than the {} for people", count(places, "seat"));
    for (index, seat) in people.iter().enumerate() {
        let name = clean_name(settings.names.get(index).map_or("", String::as_str)).map_err(Error::msg)?;
        room.replay(&Person::guest(token.hash(), name).sitting_at(seat), Duration::ZERO)?;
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
        engines: engines.clone(),
        rng,
        is_seeded: settings.seed.is_some(),
        start: Instant::now(),
        is_paced,
        pace,
        bot_due: Instant::now() + pace,
        searches: Vec::new(),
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
    engines: Arc<Engines>,
    rng: Randomness,
    is_seeded: bool,
    /// The room's time is counted from this.
    start: Instant,
    is_paced: bool,
    pace: Duration,
    bot_due: Instant,
    /// The searches for a bot's move and for a hint. Dropping one stops it.
    searches: Vec<(SearchKey, oneshot::Receiver<SearchResult>)>,
    /// What the keyboard was last told that it may do.
    permissions: Permissions,
}

impl Referee {
    async fn run(mut self) {
        loop {
            let chore = self.next_chore().map(wait_until);
            let is_searching = !self.searches.is_empty();
            let search = is_searching.then(|| select_all(self.searches.iter_mut().map(|(_, result)| result)));
            tokio::select! {
                biased;
                command = self.far.commands.recv() => {
                    let Some(command) = command else { return };
                    if let Err(refusal) = self.obey(&command) {
                        self.tell(refusal.answer(None));
                    }
                    self.far.tell(Incoming::Done);
                }
                Some((result, index, _)) = OptionFuture::from(search) => {
                    // The game's rules have panicked.
                    let Ok(result) = result else { return };
                    self.searches.remove(index);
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
            let rng = if command.is_question() { &mut self.rng.clone() } else { &mut self.rng };
            let instruction = self.room.lock().handle(&self.keyboard, command, &moment, rng)?;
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
        if let Some(due) = room.own_move_due().filter(|_| self.searches.iter().all(|(key, _)| key.is_for_hint())) {
            return Some(if self.is_paced { self.bot_due.max(self.start + due) } else { self.bot_due });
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

    fn start_search(&mut self, mut request: SearchRequest) {
        let (engines, is_seeded) = (self.engines.clone(), self.is_seeded);
        let earliest = Instant::now() + if self.is_paced { request.least_time() } else { Duration::ZERO };
        let (answer, result) = oneshot::channel();
        self.searches.retain(|(key, _)| *key != request.key());
        self.searches.push((request.key(), result));
        let search = tokio::task::spawn_blocking(move || {
            let reply = request.question().map(|question| engines.ask(question, request.time()));
            if let Some(result) = reply.and_then(|reply| request.answered(reply)) {
                return (result, answer);
            }
            let spent = allowance(request.time(), is_seeded);
            (request.run(&|positions| if answer.is_closed() { f64::INFINITY } else { spent(positions) }), answer)
        });
        tokio::spawn(async move {
            let (result, answer) = search.await.ok()?;
            wait_until(earliest).await;
            answer.send(result).ok()
        });
    }

    fn conclude(&mut self, result: SearchResult) {
        let report = self.room.lock().report(&result);
        report.iter().for_each(|event| self.announce(event));
        let conclusion = self.room.lock().conclude(result, &mut self.rng);
        match conclusion {
            Ok(Conclusion::Store(event)) => self.announce(&event),
            Ok(Conclusion::Reply(hint)) => self.tell(hint),
            Err(refusal) => self.tell(refusal.answer(None)),
        }
    }

    fn announce(&mut self, event: &Event) {
        let mut room = self.room.lock();
        let now = self.start.elapsed();
        let seats = room.seats_of(&self.keyboard.key);
        let dispatches = room.apply(event, now).expect("the room accepts the event that it decided on");
        dispatches.into_messages_for(seats).into_iter().for_each(|message| self.tell(message));
        if room.seats_of(&self.keyboard.key) != seats {
            self.tell(room.your_seats(room.seats_of(&self.keyboard.key)));
        }
        // The bots slow down once they have the game to themselves, or it would be over before its player was back.
        let pace = if self.is_paced && room.has_only_bots() { BOT_PACE } else { self.pace };
        self.bot_due = Instant::now() + pace;
        let stale = Vec::from_iter(self.searches.extract_if(.., |(key, _)| !room.wants(*key)));
        if stale.iter().any(|(key, _)| key.is_for_hint()) {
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
