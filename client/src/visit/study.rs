//! Analysing the game of a visit, and trying other moves in a copy of it.

use std::sync::Arc;

use anyhow::{Result, ensure};
use boardroom_shared::analysis::{Study, Subject};
use boardroom_shared::text::{count, list};
use boardroom_shared::{Heading, Seat};

use super::open::short_name;
use super::{Context, Next, Plan, Venue, Visit};
use crate::analysis::{self, Progress, Report, Source};
use crate::board::Look;
use crate::recent::Settings;
use crate::session::offline;
use crate::text::page::Page;
use crate::text::phrases;

/// How many times the progress is told.
const STAGES: usize = 10;

/// The latest analysis that was made in a visit.
#[derive(Default)]
pub struct Findings {
    report: Option<Arc<Report>>,
    /// Whether the interface has yet to show it.
    is_due: bool,
}

impl Visit {
    pub(super) fn analyse(&mut self) -> Next {
        let Some(source) = self.source() else { return self.refuse("A game can be analysed once it is over.") };
        if self.current_report().is_some() {
            self.findings.is_due = true;
        } else if self.line.analysis.is_none() {
            self.line.analysis = Some(analysis::start(source, self.context.catalogue.clone()));
            self.dialogue.say("Analysing the game.");
        } else {
            self.dialogue.say("The analysis is under way.");
        }
        Next::Stay
    }

    pub(super) fn follow_analysis(&mut self, progress: Progress) {
        match progress {
            Progress::Examined(done, total) if total > STAGES && done > 0 && done * STAGES % total < STAGES => {
                self.dialogue.say(format!("Analysed {done} of {total} positions."));
            }
            Progress::Examined(..) => {}
            Progress::Done(Ok(report)) => {
                self.findings = Findings { report: Some(report), is_due: true };
                self.dialogue.say("The analysis is done. Type analyse to see it again.");
            }
            Progress::Done(Err(error)) => self.dialogue.complain(phrases::problem(&error)),
        }
    }

    /// The analysis, once each time that it is asked for. It has a graph if there is a `look` for that.
    pub fn take_analysis(&mut self, look: Option<Look>) -> Option<Page> {
        let report = std::mem::take(&mut self.findings.is_due).then_some(self.findings.report.as_ref()?)?;
        let advice = |number| format!("To try other moves in place of move {number}, type: try {number}");
        Some(report.number_to_try().map(advice).into_iter().fold(report.page(look), Page::text))
    }

    pub(super) fn try_other_moves(&mut self, number: usize) -> Next {
        let Some(source) = self.source() else { return self.refuse("Other moves can be tried once the game is over.") };
        Next::Open(Plan::Try { source, number, report: self.current_report() }.into())
    }

    /// Opens a copy of a game just before one of its moves, with every hand on show and every seat at this keyboard.
    pub(super) async fn open_copy(
        context: &Context,
        source: Source,
        number: usize,
        report: Option<Arc<Report>>,
    ) -> Result<Self> {
        let subject = source.fetch().await?;
        let context = Context { catalogue: subject.rules(&context.catalogue)?.into(), ..context.clone() };
        let study = Study::open(&subject, &context.catalogue)?;
        let mut copy = subject.line();
        let length = copy.moves.len();
        ensure!(number <= length + 1, "the game has only {}", count(length, "move"));
        let ply = study.ply_before(number);
        copy.undone = copy.moves.split_off(ply);
        let names = Seat::all(study.game().seats()).map(|seat| short_name(&subject.name(seat))).collect();
        let settings = Settings { names, is_replay: true, ..Settings::default() };
        let played = sequel(&subject, &study.played_at(ply));
        let (session, welcome) = offline::open(&context.catalogue, &context.engines, copy, &settings, false)?;
        let mut visit = Self::new(&context, Venue::Copy(subject), session, *welcome);
        visit.findings.report = report;
        visit
            .dialogue
            .say(format!("This is a copy, so play for any seat.{played} Type try {number} to come back here."));
        Ok(visit)
    }

    /// The game to analyse, unless it is still being played.
    fn source(&self) -> Option<Source> {
        let here = |save| Source::Here(Subject { save, script: None }.into());
        match &self.venue {
            Venue::Copy(subject) => Some(Source::Here(subject.clone())),
            Venue::Replay(save) => Some(here((**save).clone())),
            _ if !self.room.standing.is_over() => None,
            Venue::Online(ticket) => Some(Source::Room(ticket.server.clone(), ticket.code)),
            Venue::Offline { .. } => {
                let mut save = self.line.local_save()?;
                save.heading = Heading::of_room(&self.room.players, "");
                Some(here(save))
            }
        }
    }

    /// A game that was over may have been undone, and have ended in another way.
    fn current_report(&self) -> Option<Arc<Report>> {
        let is_fixed = matches!(self.venue, Venue::Copy(_) | Venue::Replay(_));
        let played = self.room.moves.get(..self.room.standing.ply)?;
        self.findings.report.clone().filter(|report| is_fixed || report.subject.save.moves == played)
    }
}

/// A sentence, after a space, on how the game went on. Moves that were made at once are each given their player.
fn sequel(subject: &Subject, played: &[(Seat, String)]) -> String {
    let with_player = |(seat, text): &(Seat, String)| match subject.name(*seat) {
        name if name.is_empty() => format!("{text} by {seat}"),
        name => format!("{text} by {name} ({seat})"),
    };
    match played {
        [] => String::new(),
        [(_, text)] => format!(" The game went on with {text}."),
        _ => format!(" The game went on with {}.", list(played.iter().map(with_player), "and")),
    }
}
