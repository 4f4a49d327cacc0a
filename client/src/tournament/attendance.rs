//! One person's presence at a tournament: what they know of it, and what they are told.

use std::time::Duration;

use anyhow::Error;
use boardroom_shared::protocol::{Entrant, ErrorCode, Part, Tournament};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::task::JoinSet;
use tokio::time::Instant;

use super::news::{self, News};
use super::tables::Tables;
use super::usher::Usher;
use super::{Pass, find, words};
use crate::recent::Recent;
use crate::server::{Address, is_refused_as};
use crate::text::phrases::{about, clock, problem, shell_word};
use crate::visit::{Dialogue, LineState};

pub struct Attendance {
    pub tournament: Tournament,
    pub state: LineState,
    pub dialogue: Dialogue,
    pub(super) address: Address,
    /// A watcher has none.
    pub(super) part: Option<Part>,
    /// The entry that was taken out of the list by withdrawing before the first round.
    pub(super) former: Option<Pass>,
    /// Whether a wish has yet to be answered.
    pub(super) is_busy: bool,
    /// Who made that wish, as the tournament may have dropped their name by the time that it is answered.
    pub(super) asked_as: Option<Pass>,
    pub(super) usher: Usher,
    pub(super) recent: Recent,
    pub(super) sender: UnboundedSender<News>,
    receiver: UnboundedReceiver<News>,
    /// When `tournament` arrived.
    heard_at: Instant,
    /// Dropping these stops the requests.
    pub(super) tasks: JoinSet<Option<()>>,
    part_poll: JoinSet<Option<()>>,
}

impl Attendance {
    pub(super) fn begin(recent: &Recent, address: Address, tournament: Tournament, part: Option<Part>) -> Self {
        let (sender, receiver) = unbounded_channel();
        let mut tasks = JoinSet::new();
        tasks.spawn(news::follow_tournament(address.clone(), tournament.rev, sender.clone()));
        let mut attendance = Self {
            tournament,
            state: LineState::Up,
            dialogue: Dialogue::default(),
            address,
            part: None,
            former: None,
            is_busy: false,
            asked_as: None,
            usher: Usher::default(),
            recent: recent.clone(),
            sender,
            receiver,
            heard_at: Instant::now(),
            tasks,
            part_poll: JoinSet::new(),
        };
        attendance.set_part(part);
        attendance
    }

    /// Waits for something to arrive, and takes it in. Nothing is lost if the wait is dropped.
    pub async fn hear(&mut self) {
        match self.receiver.recv().await.expect("this holds a sender") {
            News::Tournament(tournament) => {
                self.state = LineState::Up;
                self.set_tournament(*tournament);
            }
            News::Part(part) if self.part.as_ref().is_some_and(|own| own.token == part.token) => self.follow_part(part),
            News::Part(_) => {}
            News::Lost => self.state = LineState::Reconnecting,
            News::Ended(error) => {
                self.state = LineState::Ended;
                self.set_part(None);
                self.dialogue.complain(problem(&error));
            }
            News::Dropped(error) => self.drop_out(&error),
            News::Answer(answer) => self.take_answer(answer),
        }
    }

    pub(super) fn set_tournament(&mut self, tournament: Tournament) {
        for notice in tournament.notices.iter().skip(self.tournament.notices.len()) {
            self.dialogue.say(words::notice(notice));
        }
        let remembered = |attendance: &Self| attendance.pass().map(|pass| (pass.title, pass.name, pass.finished));
        let before = remembered(self);
        self.tournament = tournament;
        self.heard_at = Instant::now();
        if self.entrant().is_some() && remembered(self) != before {
            self.remember();
        }
    }

    /// Becomes the holder of a token, or a watcher.
    pub(super) fn set_part(&mut self, part: Option<Part>) {
        self.part_poll = JoinSet::new();
        self.part = None;
        if let Some(part) = part {
            self.part_poll.spawn(news::follow_part(self.address.clone(), part.clone(), self.sender.clone()));
            self.follow_part(part);
            self.remember();
        }
    }

    pub(super) fn follow_part(&mut self, part: Part) {
        self.usher.note(part.room);
        self.part = Some(part);
    }

    fn drop_out(&mut self, error: &Error) {
        // An entrant who is removing themselves is told by the answer to that.
        if self.is_busy || self.part.is_none() {
            return;
        }
        if is_refused_as(error, ErrorCode::SignedOut) {
            self.dialogue.complain("You have been signed out, so you are only watching. Sign in, and join again.");
        } else {
            self.pass().into_iter().for_each(|pass| pass.forget(&self.recent));
            self.dialogue.complain("Your entry was removed, or given a new private code, so you are only watching.");
        }
        self.set_part(None);
    }

    pub(super) fn pass(&self) -> Option<Pass> {
        self.part.as_ref().map(|part| Pass::new(&self.address, &self.tournament, part.entrant, &part.token))
    }

    fn remember(&mut self) {
        if let Some(Err(error)) = self.pass().map(|pass| pass.keep(&self.recent)) {
            self.dialogue.complain(format!("This tournament cannot be remembered for next time: {error}"));
        }
    }

    pub fn entrant(&self) -> Option<&Entrant> {
        find::entrant(&self.tournament, self.part.as_ref()?.entrant?)
    }

    /// Whether this is an entrant who may yet be paired.
    pub fn is_competing(&self) -> bool {
        self.entrant().is_some_and(|entrant| !entrant.withdrawn) && !self.tournament.finished
    }

    pub fn tables(&self, width: usize) -> Tables<'_> {
        Tables { tournament: &self.tournament, reader: self.entrant().map(|entrant| entrant.id), width }
    }

    pub fn is_busy(&self) -> bool {
        self.is_busy
    }

    /// Where this person stands, in the server's words.
    pub fn status(&self) -> &str {
        self.part.as_ref().filter(|part| part.entrant.is_some()).map_or(&self.tournament.status, |part| &part.status)
    }

    /// How long it is until the next round starts by itself.
    pub fn time_to_round(&self) -> Option<Duration> {
        Some(Duration::from_millis(self.tournament.next_round_in?).saturating_sub(self.heard_at.elapsed()))
    }

    pub fn countdown(&self) -> Option<String> {
        let left = self.time_to_round()?;
        let left = if left.as_secs() < 3600 { clock(left) } else { about(left) };
        Some(format!("Round {} starts in {left}.", self.tournament.rounds.len() + 1))
    }

    /// Who this person is here, with the code that carries a guest's entry to another device.
    pub fn identity(&self) -> String {
        match (self.entrant(), &self.part) {
            (Some(entrant), Some(part)) if part.token.is_for_session() => format!("You are {}.", words::shown(entrant)),
            (Some(entrant), Some(part)) => {
                format!(
                    "You are {}. Your private code for another device: {}",
                    words::shown(entrant),
                    part.token.reveal()
                )
            }
            (None, Some(part)) if part.organiser => "You are the organiser. See boardroom tournament --help.".into(),
            _ => "You are watching.".into(),
        }
    }

    /// How to come back, for an entrant who leaves before the end.
    pub fn farewell(&self) -> Option<String> {
        let entrant = self.entrant().filter(|_| self.is_competing())?;
        let command = format!("boardroom join {} --name {}", self.address.link(), shell_word(&entrant.name));
        Some(format!("You are still entered in {}. To come back:\n  {command}", self.tournament.schedule.name))
    }
}
