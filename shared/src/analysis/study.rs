//! A game laid open: every position of it can be looked at, and other moves can be tried from any.

use std::sync::Arc;
use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::analyst::choices_at;
use super::{Analyst, Answer, Outline, Point, Question, Review, Stopwatch, Variation};
use crate::play::rulebook::Script;
use crate::play::sight::Sight;
use crate::protocol::{Message, NewRoom, Refusal, Standing, Token};
use crate::room::{Moment, Opening, Room, Viewer};
use crate::{Catalogue, Heading, Match, MoveError, Save, Seat, SetupError};

/// The most moves that may be tried in a row, with their chance.
const MOST_TRIED: usize = 2000;
/// A review ends with the first position that is finished after this much work.
const REVIEW_TIME: Duration = Duration::from_millis(600);

const INTERRUPTED: Refusal =
    Refusal::Full("the server is busy with games that are being played; try again in a moment");

/// A game to analyse, with all that it takes to replay it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Subject {
    /// Its moves, and its players' names.
    pub save: Save,
    /// Its rules, if it was played by a script that may since have changed or gone.
    pub script: Option<Arc<Script>>,
}

impl Subject {
    /// The game of a room.
    ///
    /// # Errors
    /// If it is not over, as an analysis would then be a hint, or show a hand.
    pub fn of_room(room: &Room) -> Result<Self, Refusal> {
        if !room.game().is_over() {
            return Err(Refusal::GameOn);
        }
        let mut save = room.save();
        if save.heading.is_blank() {
            save.heading = Heading::of_room(&room.summary(&Moment::default()).players, "");
        }
        Ok(Self { save, script: room.game().script().cloned() })
    }

    /// The same games, with the subject's own rules among them.
    ///
    /// # Errors
    /// If its script fails.
    pub fn rules(&self, catalogue: &Catalogue) -> Result<Catalogue, SetupError> {
        self.script.as_ref().map_or_else(|| Ok(catalogue.clone()), |script| catalogue.with_script(script))
    }

    /// What a seat's player is called. It is empty if that is not known.
    pub fn name(&self, seat: Seat) -> String {
        let given = self.save.heading.players.get(seat.index()).filter(|name| !name.is_empty());
        let bot = self.save.seats.get(seat.index()).filter(|kind| kind.is_bot());
        given.cloned().or(bot.map(|kind| format!("{kind} bot"))).unwrap_or_default()
    }

    /// The moves that were played, with none fixed or undone, and without any result off the board.
    pub fn line(&self) -> Save {
        let mut line = Save::new(&self.save.game, self.save.options.clone());
        line.moves.clone_from(&self.save.moves);
        line
    }

    /// Answers a question. A search asks the stopwatch when to end, and `dice` are rolled for moves that are tried.
    ///
    /// # Errors
    /// If the rules refuse the game or a move, or the stopwatch said to stop before there was any answer.
    pub fn answer(
        self,
        question: Question,
        catalogue: &Catalogue,
        stopwatch: Stopwatch,
        dice: &mut dyn Rng,
    ) -> Result<Answer, Refusal> {
        let study_at = |ply, tried: &[String]| Study::open(&self, catalogue)?.branch(ply, tried);
        Ok(match question {
            Question::Subject => Answer::Subject(self.into()),
            Question::Outline => Answer::Outline(self.outline(catalogue)?.into()),
            Question::Review { from } => Answer::Review(Study::open(&self, catalogue)?.review(from, stopwatch)?),
            Question::Position { ply, tried, play } => {
                let mut study = study_at(ply, &tried)?;
                play.iter().try_for_each(|text| study.play(text, dice))?;
                Answer::Position(study.variation(ply).into())
            }
            Question::Chances { ply, tried } => Answer::Chances(study_at(ply, &tried)?.examine_end(stopwatch)?),
            Question::Draft { ply, tried, picks } => {
                let study = study_at(ply, &tried)?;
                let (view, text) = study.game.draft(study.mover()?, &picks, Sight::Everything)?;
                Answer::Draft(Message::Drafted { picks, view: view.into(), text }.into())
            }
            Question::Explain { ply, tried, picks } => {
                let study = study_at(ply, &tried)?;
                return Err(study.game.explain(study.mover()?, &picks).into());
            }
        })
    }

    fn outline(mut self, catalogue: &Catalogue) -> Result<Outline, SetupError> {
        self.save.undone.clear();
        let heading = self.save.heading.clone();
        let mut opening = Opening::new(NewRoom::new(self.save), Token::new("analysis").hash());
        opening.script = self.script;
        let mut room = Room::open(catalogue, &opening, Duration::ZERO)?;
        room.reveal();
        Ok(Outline { room: room.seen_by(Viewer::WATCHER, &Moment::default()), heading, stops: room.game().stops() })
    }
}

/// A [`Subject`] that has been replayed.
pub struct Study {
    game: Match,
}

impl Study {
    /// Replays a game.
    ///
    /// # Errors
    /// If the rules refuse it.
    pub fn open(subject: &Subject, catalogue: &Catalogue) -> Result<Self, SetupError> {
        Ok(Self { game: subject.line().restore(&subject.rules(catalogue)?)? })
    }

    /// The game.
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// The ply at which a move was chosen, or else the last before it at which one was. Moves are numbered from 1.
    pub fn ply_before(&self, number: usize) -> usize {
        self.game.stop_up_to(number.saturating_sub(1).min(self.game.length()))
    }

    /// The moves that were chosen at a ply, with their seats. There are several where seats move together.
    pub fn played_at(&self, ply: usize) -> Vec<(Seat, String)> {
        let told = |(index, seat)| (seat, self.game.told(index, Sight::Everything));
        choices_at(&self.game, ply).into_iter().map(told).collect()
    }

    /// Gets ready to examine the game's positions.
    pub fn analyst<'a>(&'a mut self, stopwatch: Stopwatch<'a>) -> Analyst<'a> {
        Analyst::new(&mut self.game, stopwatch)
    }

    fn review(&mut self, from: usize, stopwatch: Stopwatch) -> Result<Review, Refusal> {
        let mut analyst = self.analyst(stopwatch);
        let total = analyst.total();
        let end = stopwatch().ok_or(INTERRUPTED)? + REVIEW_TIME;
        let mut points = Vec::new();
        for index in from..total {
            points.extend(analyst.examine(index));
            if stopwatch().is_none_or(|now| now >= end) {
                break;
            }
        }
        if points.is_empty() && from < total { Err(INTERRUPTED) } else { Ok(Review { points, total }) }
    }

    fn examine_end(&mut self, stopwatch: Stopwatch) -> Result<Point, Refusal> {
        // The analyst sets sealed moves aside, so its best move would be that of a seat which has chosen already.
        let has_sealed = self.game.count_sealed() > 0;
        let mut analyst = self.analyst(stopwatch);
        let point = analyst.examine(analyst.total() - 1).ok_or(INTERRUPTED)?;
        Ok(Point { best: point.best.filter(|_| !has_sealed), ..point })
    }

    /// The game that has these moves in place of those after a ply.
    fn branch(mut self, ply: usize, tried: &[String]) -> Result<Self, Refusal> {
        if tried.len() > MOST_TRIED {
            return Err(Refusal::TooLarge(format!("{MOST_TRIED} moves at most can be tried in a row")));
        }
        if !self.game.seek(ply) {
            return Err(Refusal::BeyondLastMove(self.game.length()));
        }
        self.game.drop_undone();
        tried.iter().try_for_each(|text| self.game.play(text))?;
        Ok(self)
    }

    fn mover(&self) -> Result<Seat, MoveError> {
        self.game.ensure_on()?;
        self.game.turn().ok_or_else(|| MoveError::Illegal("a roll or a deal comes next".into()))
    }

    fn play(&mut self, text: &str, dice: &mut dyn Rng) -> Result<(), MoveError> {
        let seat = self.mover()?;
        let text = self.game.check(Some(seat), text)?.text;
        let chance = self.game.rehearse(Some((seat, &text)), dice)?;
        self.game.play_for(seat, &text)?;
        chance.iter().try_for_each(|outcome| self.game.play(outcome))
    }

    fn variation(&self, from: usize) -> Variation {
        let game = &self.game;
        let sealed = game.sealed().into_iter().map(|(_, text)| text);
        let standing = Standing {
            rev: 0,
            ply: game.ply(),
            undone: 0,
            turn: game.turn(),
            to_move: Default::default(),
            forced: false,
            outcome: game.outcome(),
            paused: false,
        };
        Variation { tried: game.moves(from..game.ply()).chain(sealed).collect(), standing, view: game.view() }
    }
}
