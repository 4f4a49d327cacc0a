//! From a stored event to a changed tournament.

use std::cmp::Reverse;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use boardroom_shared::Outcome;
use boardroom_shared::protocol::{Arrangements, Decision, RoomCode};
use boardroom_shared::room::{DELETED_NAME, Ruling, Scoresheet};

use super::event::Draw;
use super::{Entrant, Entry, Event, Game, Id, Meeting, News, Notice, Round, State, Status};

impl State {
    /// Applies some events, each with its time. After an error, which means a damaged log, the state must be dropped.
    pub fn apply<'a>(&mut self, events: impl IntoIterator<Item = (&'a Event, i64)>) -> Result<()> {
        for (event, at) in events {
            let was_in_play = self.is_in_play();
            self.change(event, at).with_context(|| format!("in entry {}", self.length))?;
            self.length += 1;
            if was_in_play && !self.is_in_play() {
                // Rounds do not go on by themselves after one that was taken back, or that nobody came to.
                let is_deserted = !self.meetings().is_empty() && self.meetings().iter().all(is_deserted);
                self.interval_since = (!is_deserted && !matches!(event, Event::TookBack)).then_some(at);
            }
        }
        self.plan();
        Ok(())
    }

    fn change(&mut self, event: &Event, at: i64) -> Result<()> {
        let mut news = None;
        match *event {
            Event::Arranged(ref arrangements) => {
                let rounds = arrangements.rounds.filter(|&rounds| rounds != self.schedule.asked_rounds && rounds > 0);
                news = rounds.map(News::SetRounds);
                self.arrange(arrangements, at);
            }
            Event::Entrusted(ref key) => self.organiser.clone_from(key),
            Event::Entered(ref entry) => {
                // A start that found too few must not spring on whoever makes up the number.
                let is_short = self.is_short_of_entrants();
                self.starts_at.take_if(|start| is_short && *start <= at);
                news = Some(News::EnteredLate(self.entrants.len()));
                self.add_entrant(entry.clone());
            }
            Event::Removed(entrant) => {
                ensure!(!self.has_begun(), "an entrant is removed after play began");
                self.entrant_mut(entrant)?.status = Status::Removed;
                self.seeds.retain(|&id| id != entrant);
            }
            Event::Withdrew { entrant, by_organiser } => {
                self.entrant_mut(entrant)?.status = Status::Withdrawn { by_organiser };
                news = Some(News::Withdrew(entrant));
            }
            Event::Returned(entrant) => {
                self.entrant_mut(entrant)?.status = Status::Active;
                news = Some(News::Returned(entrant));
            }
            Event::AskedByes { entrant, ref rounds } => self.entrant_mut(entrant)?.byes.clone_from(rounds),
            Event::Renamed { entrant, ref name } => self.entrant_mut(entrant)?.entry.name.clone_from(name),
            Event::Reissued { entrant: id, ref key } => {
                let entrant = self.entrant_mut(id)?;
                entrant.former_keys.extend(entrant.entry.key.replace(key.clone()));
                news = Some(News::Reissued(id));
            }
            Event::Forgot(id) => {
                let entrant = self.entrant_mut(id)?;
                entrant.entry.name = format!("{DELETED_NAME} {}", id + 1);
                entrant.entry.rating = None;
            }
            Event::Paired(ref draw) => self.add_round(draw, at)?,
            Event::Booked { board, room } => self.meeting_mut(self.rounds.len().wrapping_sub(1), board)?.book(room),
            Event::Opened => {
                let round = Arc::make_mut(self.rounds.last_mut().context("there is no round")?);
                round.is_open = true;
                round.meetings.iter_mut().flat_map(|meeting| &mut meeting.games).for_each(|game| game.is_open = true);
            }
            Event::Scored { room, ref sheet } => self.score(room, sheet),
            Event::Decided { round, board, ref decision } => news = Some(self.obey(round, board, decision)?),
            Event::TookBack => {
                let round = self.rounds.pop().context("there is no round")?;
                let games = round.meetings.iter().flat_map(|meeting| &meeting.games).filter(|game| !game.is_over);
                self.rulings.extend(games.map(|game| (game.room, call_off("the organiser took the round back"))));
                self.interval_since = None;
                self.notices.push(Notice { at, news: News::TookBack(self.rounds.len()) }.into());
            }
        }
        if let Some(news) = news.filter(|_| self.has_begun()) {
            self.notices.push(Notice { at, news }.into());
        }
        Ok(())
    }

    pub(super) fn arrange(&mut self, arrangements: &Arrangements, at: i64) {
        let Arrangements { name, rounds, auto, interval, starts_in, no_show, closed } = arrangements.clone();
        let schedule = &mut self.schedule;
        if auto == Some(true) && (!schedule.auto || self.interval_since.is_none()) {
            self.interval_since = Some(at);
        }
        if let Some(seconds) = starts_in {
            self.starts_at = (seconds > 0).then(|| at + i64::from(seconds) * 1000);
        }
        schedule.name = name.unwrap_or_else(|| schedule.name.clone());
        schedule.asked_rounds = rounds.unwrap_or(schedule.asked_rounds);
        schedule.auto = auto.unwrap_or(schedule.auto);
        schedule.interval = interval.unwrap_or(schedule.interval);
        schedule.no_show = no_show.unwrap_or(schedule.no_show);
        schedule.closed = closed.unwrap_or(schedule.closed);
    }

    /// Seeds go by rating and then by order of entry, but whoever enters late comes last.
    fn add_entrant(&mut self, entry: Entry) {
        self.seeds.push(self.entrants.len());
        self.entrants.push(Entrant {
            entry,
            entered_at: self.length,
            former_keys: Vec::new(),
            status: Status::Active,
            byes: Vec::new(),
            changes: 0,
        });
        if !self.has_begun() {
            self.seeds.sort_by_key(|&id| Reverse(self.entrants[id].entry.rating));
        }
    }

    fn add_round(&mut self, draw: &Draw, at: i64) -> Result<()> {
        let tables = draw.boards.iter().map(|(_, entrants)| entrants);
        let mut named = tables.clone().flatten().chain(draw.byes.iter().map(|bye| &bye.entrant));
        let is_known = |&id: &Id| self.entrants.get(id).is_some_and(|entrant| entrant.status != Status::Removed);
        ensure!(
            named.all(is_known) && tables.clone().all(|table| table.len() == self.terms.seats),
            "a draw is unsound"
        );
        if !self.has_begun() {
            self.suggested_rounds = Some(self.rounds_needed());
            self.starts_at = None;
        }
        let meetings = draw.boards.iter().map(|(room, entrants)| Meeting::new(entrants.clone(), *room)).collect();
        let round =
            Round { began: at, options: draw.options.clone(), meetings, byes: draw.byes.clone(), is_open: false };
        self.rounds.push(round.into());
        Ok(())
    }

    fn score(&mut self, room: RoomCode, sheet: &Scoresheet) {
        self.rulings.remove(&room);
        // A round that was taken back has left its rooms behind.
        let Some((round, board, game)) = self.find(room) else { return };
        let meeting = &mut Arc::make_mut(&mut self.rounds[round]).meetings[board];
        meeting.games[game].score(sheet);
        meeting.add_up(&self.terms, &self.seeds);
    }

    fn obey(&mut self, round: usize, board: usize, decision: &Decision) -> Result<News> {
        let meeting = self.meeting_mut(round, board)?;
        let before = Box::new(meeting.clone());
        meeting.obey(decision);
        let after = Box::new(meeting.clone());
        let unfinished = before.games.iter().filter(|game| !game.is_over);
        self.rulings.extend(unfinished.map(|game| (game.room, ruling_on(game, &after))));
        Ok(News::Decided { round, board, before, after })
    }

    /// The round, the board and the number of a room's game.
    pub(super) fn find(&self, room: RoomCode) -> Option<(usize, usize, usize)> {
        self.rounds.iter().enumerate().rev().find_map(|(number, round)| {
            round.meetings.iter().enumerate().find_map(|(board, meeting)| {
                Some((number, board, meeting.games.iter().position(|game| game.room == room)?))
            })
        })
    }

    fn entrant_mut(&mut self, id: Id) -> Result<&mut Entrant> {
        let entrant = self.entrants.get_mut(id).context("there is no such entrant")?;
        entrant.changes += 1;
        Ok(entrant)
    }

    fn meeting_mut(&mut self, round: usize, board: usize) -> Result<&mut Meeting> {
        let meeting = self.rounds.get_mut(round).and_then(|round| Arc::make_mut(round).meetings.get_mut(board));
        meeting.context("there is no such board")
    }
}

fn is_deserted(meeting: &Meeting) -> bool {
    !meeting.was_typed && meeting.scores.iter().flatten().all(|score| score.is_absent)
}

/// How an unfinished game ends, now that the organiser has had their word on its meeting.
fn ruling_on(game: &Game, meeting: &Meeting) -> Ruling {
    let Some(scores) = &meeting.scores else {
        return call_off(match meeting.is_on_real_board {
            true => "the game is played on a real board",
            false => "the game is played afresh",
        });
    };
    if scores.iter().all(|score| score.is_absent) {
        return call_off("nobody came");
    }
    let has_won = |&id: &Id| meeting.score_of(id).is_some_and(|score| score.points == boardroom_pairing::Points::ONE);
    let winners = Vec::from_iter(meeting.entrants.iter().copied().filter(has_won));
    Ruling { outcome: Outcome::shared(game.seats_of(&winners), "the organiser gave the result"), is_void: false }
}

fn call_off(reason: &'static str) -> Ruling {
    Ruling { outcome: Outcome::draw(reason), is_void: true }
}
