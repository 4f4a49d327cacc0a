//! The forms that set a game up.

use std::path::PathBuf;

use anyhow::{Error, Result};
use boardroom_shared::protocol::{AbsenceRule, NewRoom, Pair, TimeoutRule, Timing, UndoRule};
use boardroom_shared::{Allowed, Options, Save, Seat, SeatKind};

use super::{Dialog, FormKind};
use crate::recent::Settings;
use crate::text::phrases;
use crate::visit::Plan;

impl Dialog {
    /// The form for a new game, made from what the game declares.
    pub(super) fn set_up(&mut self) -> Option<Result<Plan>> {
        let catalogue = self.context.catalogue.clone();
        let form = &mut self.form;
        let games: Vec<_> = catalogue.games().collect();
        let about =
            games[form.choice("game", "Game", games.iter().map(|about| about.name.clone()).collect(), self.game)];
        form.help(&about.summary);

        let mut options = Options::default();
        for spec in &about.options {
            let key = format!("{}.{}", about.id, spec.key);
            let label =
                phrases::capitalised(&if spec.title.is_empty() { &spec.key } else { &spec.title }.replace('_', " "));
            let value = match &spec.allowed {
                Allowed::Number { min, max, default, .. } => form.number(&key, &label, *min..=*max, *default),
                Allowed::Choice { values, default, .. } => {
                    let default = values.iter().position(|value| value == default).unwrap_or(0);
                    let shown = values.iter().map(|value| spec.labels.get(value).unwrap_or(value).clone()).collect();
                    values[form.choice(&key, &label, shown, default)].clone()
                }
                Allowed::Decimal { default, .. } => form.text(&key, &label, &default.to_string()),
                Allowed::Text { .. } => form.text(&key, &label, ""),
                _ => continue,
            };
            let is_labelled = !spec.labels.is_empty() || matches!(spec.allowed, Allowed::Text { .. });
            let help = if is_labelled { spec.help.clone() } else { phrases::option(spec) };
            if !help.is_empty() {
                form.help(&format!("{}.", phrases::capitalised(&help)));
            }
            options = options.with(&spec.key, value);
        }
        let started = catalogue.start(&about.id, &options);
        self.seats = started.as_ref().map_or(self.seats, |game| game.seats());

        let mut save = Save::new(&about.id, options);
        let name = |kind: &SeatKind| if kind.is_bot() { format!("{kind} bot") } else { "a person".into() };
        let engines = if self.page == FormKind::Play {
            self.context.engines.for_game(&self.context.catalogue, &about.id)
        } else {
            Vec::new()
        };
        let kinds = [SeatKind::ALL, &engines].concat();
        let mut kind = 0;
        for seat in Seat::all(self.seats) {
            // Offline the second seat starts as a bot. Each later one starts like the seat before it.
            let easy =
                SeatKind::ALL.iter().position(|&kind| kind == SeatKind::Easy).filter(|_| self.page == FormKind::Play);
            let default = if seat.index() == 1 { easy.unwrap_or(0) } else { kind };
            kind = form.choice(&seat.to_string(), &seat.to_string(), kinds.iter().map(name).collect(), default);
            form.help("Who plays this seat. Player 1 usually moves first.");
            save.seats.push(kinds[kind]);
        }
        let mut settings = Settings::default();
        let people = Vec::from_iter(Seat::all(self.seats).filter(|seat| !save.seats[seat.index()].is_bot()));
        for seat in people.iter().filter(|_| self.page == FormKind::Play && people.len() > 1) {
            settings.names.push(form.text(&format!("name of {seat}"), &format!("Name {}", seat.index() + 1), ""));
            form.help(&format!("What {seat} is called, if anything."));
        }
        if self.seats == 2 {
            let games = form.choice("pair", "Games", vec!["one".into(), "two, with the seats swapped".into()], 0);
            form.help("After the first of two, a rematch is the second, and the two results are added up.");
            settings.pair = (games == 1).then(Pair::default);
            if !about.imbalance.is_empty() {
                form.heading(&about.imbalance);
            }
        }
        let plan = self.destination(self.page == FormKind::Create, settings);
        let label = if self.page == FormKind::Create { "Create" } else { "Start" };
        self.form.submit(label).then(|| started.map_err(Error::from).and_then(|_| plan(save, None)))
    }

    /// Declares the fields that say where a game is to be played, and returns what makes its plan.
    pub(super) fn destination(
        &mut self,
        online: bool,
        settings: Settings,
    ) -> Box<dyn FnOnce(Save, Option<PathBuf>) -> Result<Plan>> {
        if !online {
            let (timing, timeout) = self.clock();
            return Box::new(move |save, file| {
                Ok(Plan::Play { save, settings: settings.with_time(timing?.as_ref(), timeout), file })
            });
        }
        let undo =
            UndoRule::ALL[self.form.choice("undo", "Undo", UndoRule::ALL.iter().map(UndoRule::to_string).collect(), 0)];
        self.form.help("Whether moves can be taken back: ask for the others' consent, free, or off.");
        let hints = self.form.choice("hints", "Hints", vec!["off".into(), "on".into()], 0) == 1;
        self.form.help("Whether people who play each other may ask for hints. Against bots, you always can.");
        let (timing, timeout) = self.clock();
        let rules = ["wait if two play".into(), "wait for them".into(), "can be replaced".into()];
        let absent = [None, Some(AbsenceRule::Wait), Some(AbsenceRule::Replace)]
            [self.form.choice("absent", "If one leaves", rules.into(), 0)];
        self.form.help(
            "Whether a player who is away for a minute on their turn can be replaced. By default a slow game waits.",
        );
        let public = self.form.choice("public", "Lobby", vec!["private".into(), "public".into()], 0) == 1;
        self.form.help("A public room is listed for anyone to join or watch. A private one needs its link.");
        let rated = self.form.choice("rated", "Rated", vec!["no".into(), "yes".into()], 0) == 1;
        self.form.help(
            "A rated game changes the players' ratings. All must be signed in, and it has no bots, hints or undo.",
        );
        let challenge = self.form.text("challenge", "Challenge", "");
        self.form.help("Registered players to keep seats for, with commas between their names. You must be signed in.");
        let name = self.name(&self.usual_name());
        let server = self.server(&self.server.clone(), "The address that boardroom-server printed when it started.");
        Box::new(move |save, file| {
            let mut request = NewRoom::new(save);
            request.undo = undo;
            request.hints = hints;
            request.set_timing(timing?.as_ref());
            request.timeout = timeout;
            request.rated = rated;
            request.challenge = challenge.split(',').map(phrases::unmarked).filter(|name| !name.is_empty()).collect();
            request.public = public;
            request.pair = settings.pair.is_some();
            request.absent = absent.unwrap_or_else(|| AbsenceRule::usual_with(&request.save.seats, request.clock));
            Ok(Plan::Host { server: server?, request: request.into(), name, file, leaving: None })
        })
    }

    /// Declares the clock, and if there is one, what becomes of a player who runs out.
    fn clock(&mut self) -> (Result<Option<Timing>>, TimeoutRule) {
        let text = self.form.text("clock", "Clock", "none");
        self.form.help(
            "none; 5+3 (minutes, and seconds more a move); 30/move; 5d3 (a delay); 10+5x30 (byo-yomi); 3days (a move); \
             or one for each seat: 5+3,1+0.",
        );
        if ["", "none"].contains(&text.as_str()) {
            return (Ok(None), TimeoutRule::Lose);
        }
        let rule = self.form.choice("timeout", "Out of time", vec!["loses".into(), "a bot plays on".into()], 0);
        self.form.help("Whether a player who runs out of time loses, or a bot plays for them until they come back.");
        (text.parse().map(Some).map_err(Error::msg), [TimeoutRule::Lose, TimeoutRule::Bot][rule])
    }
}
