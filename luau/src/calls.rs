//! Calling a script's functions, and reading their answers.

use std::sync::Arc;

use boardroom_shared::scripts::Fault;
use boardroom_shared::{Allowed, Options, Outcome, Seat, Seats, Status};
use mlua::{Error, Function, IntoLuaMulti, Table, Value};

use crate::data::Data;
use crate::field::Field;
use crate::look::Look;
use crate::machine::Machine;
use crate::moves::Moves;
use crate::packed::Packed;
use crate::picture::Picture;
use crate::program::Program;

/// A program under some options.
pub struct Rules {
    pub program: Arc<Program>,
    pub look: Look,
}

/// A state, and whose turn it is there.
#[derive(Clone)]
pub struct Stage {
    pub state: Packed,
    pub status: Status,
}

pub enum Start {
    Ready(Stage),
    /// The options do not go together, for this reason.
    Refused(String),
}

/// What changes a state.
#[derive(Clone, Copy)]
pub enum Action<'a> {
    Move(Seat, &'a str),
    Chance(&'a str),
    Together(&'a [(Seat, Arc<str>)]),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Viewer {
    AllSeeing,
    Seat(Seat),
    Watcher,
}

impl Viewer {
    fn number(self) -> Option<usize> {
        if let Self::Seat(seat) = self { Some(number(seat)) } else { None }
    }
}

impl Action<'_> {
    pub fn function(self) -> &'static str {
        match self {
            Self::Move(..) => "play",
            Self::Chance(_) => "play_chance",
            Self::Together(_) => "play_together",
        }
    }
}

/// Scripts count seats from 1.
fn number(seat: Seat) -> usize {
    seat.index() + 1
}

/// A list that never changes can stand in a function's place.
fn call(machine: &Machine, name: &str, arguments: impl IntoLuaMulti) -> mlua::Result<Value> {
    match machine.member(name) {
        Value::Function(function) => function.call(arguments),
        constant => Ok(constant.clone()),
    }
}

/// Calls a function for its answer.
fn ask(machine: &Machine, name: &str, arguments: impl IntoLuaMulti) -> mlua::Result<Packed> {
    Packed::answer(&machine.lua, call(machine, name, arguments)?)
}

fn call_host(machine: &Machine, name: &str, arguments: impl IntoLuaMulti) -> mlua::Result<Value> {
    machine.host.raw_get::<Function>(name)?.call(arguments)
}

fn options_table(machine: &Machine, program: &Program, options: &Options) -> mlua::Result<Table> {
    let table = machine.lua.create_table()?;
    for spec in &program.description.about.options {
        let key = spec.key.as_str();
        match spec.allowed {
            Allowed::Number { .. } | Allowed::Decimal { .. } => table.raw_set(key, options.decimal(key))?,
            _ => table.raw_set(key, options.text(key))?,
        }
    }
    Ok(table)
}

impl Rules {
    pub fn new(program: Arc<Program>, options: &Options) -> Result<Self, Fault> {
        let description = &program.description;
        let seats = description.about.seats_option().map_or(description.seats, |option| options.number(&option.key));
        let look = program.run("board", |machine| {
            let board = ask(machine, "board", options_table(machine, &program, options)?)?;
            Look::read(&Field::new("the board", board.data()), seats)
        })?;
        Ok(Self { program, look })
    }

    pub fn start(&self, options: &Options) -> Result<Start, Fault> {
        self.program.run("start", |machine| {
            match call(machine, "start", options_table(machine, &self.program, options)?)? {
                Value::Table(state) => self.stage(machine, &state, Value::Nil).map(Start::Ready),
                other => {
                    let packed = Packed::answer(&machine.lua, other)?;
                    let answer = Field::new("what start returns", packed.data());
                    if let Data::Text(_) = answer.data {
                        answer.text().map(Start::Refused)
                    } else {
                        Err(answer.must_be("a table"))
                    }
                }
            }
        })
    }

    pub fn play(&self, state: &Packed, action: Action) -> Result<Stage, Fault> {
        let function = action.function();
        self.program.run(function, |machine| {
            let state = state.unpack(&machine.lua)?;
            let result = match action {
                Action::Move(seat, text) => call(machine, function, (&state, text, number(seat)))?,
                Action::Chance(text) => call(machine, function, (&state, text))?,
                Action::Together(moves) => {
                    let by_seat = moves.iter().map(|(seat, text)| (number(*seat), &**text));
                    call(machine, function, (&state, machine.lua.create_table_from(by_seat)?))?
                }
            };
            self.stage(machine, &state, result)
        })
    }

    /// A seat's moves, with their picks if someone may point at them.
    pub fn moves(&self, state: &Packed, seat: Seat, with_picks: bool) -> Result<Moves, Fault> {
        self.program.run("moves", |machine| {
            let listed = ask(machine, "moves", (self.seen_by(machine, state, Viewer::Seat(seat))?, number(seat)))?;
            let moves =
                Moves::read(&Field::new("what moves returns", listed.data()), with_picks.then_some(&self.look))?;
            if moves.entries.is_empty() {
                let advice = "end the game before this, skip the seat, or offer a pass";
                return Err(Error::runtime(format!("seat {} is to move, but has no moves; {advice}", number(seat))));
            }
            Ok(moves)
        })
    }

    pub fn chances(&self, state: &Packed) -> Result<Moves, Fault> {
        self.program.run("chances", |machine| {
            let listed = ask(machine, "chances", state.unpack(&machine.lua)?)?;
            let outcomes = Moves::read(&Field::new("what chances returns", listed.data()), None)?;
            if outcomes.entries.is_empty() {
                return Err(Error::runtime("it is chance's turn, but nothing can happen, as when a deck is empty"));
            }
            Ok(outcomes)
        })
    }

    pub fn draw(&self, state: &Packed, viewer: Viewer) -> Result<Picture, Fault> {
        self.program.run("draw", |machine| {
            let drawn = ask(machine, "draw", (self.seen_by(machine, state, viewer)?, viewer.number()))?;
            Picture::read(&Field::new("what draw returns", drawn.data()), &self.look)
        })
    }

    /// Why some text is no move, if the script says.
    pub fn refuse(&self, state: &Packed, text: &str, seat: Seat) -> Result<Option<String>, Fault> {
        self.ask_if_it_has("refuse", |machine| {
            let why = ask(machine, "refuse", (self.seen_by(machine, state, Viewer::Seat(seat))?, text, number(seat)))?;
            Field::new("what refuse returns", why.data()).unless_nil(Field::text)
        })
    }

    pub fn evaluate(&self, state: &Packed, seat: Seat) -> Result<Option<f64>, Fault> {
        self.ask_if_it_has("evaluate", |machine| {
            let worth = ask(machine, "evaluate", (state.unpack(&machine.lua)?, number(seat)))?;
            Field::new("what evaluate returns", worth.data()).unless_nil(Field::number)
        })
    }

    /// What each seat hears of a move that leads from one state to another, and then what a watcher does.
    pub fn tell(&self, states: [&Packed; 2], text: &str, mover: Option<Seat>) -> Result<Vec<String>, Fault> {
        let suspect = match mover {
            _ if self.program.description.has("tell") => "tell",
            Some(_) => "play",
            None => "play_chance",
        };
        self.program.run(suspect, |machine| {
            let [before, after] = states.map(|state| state.unpack(&machine.lua));
            let arguments = (&machine.game, before?, after?, text, mover.map(number), self.look.seats);
            let tellings = Packed::answer(&machine.lua, call_host(machine, "tell", arguments)?)?;
            Field::new("what tell returns", tellings.data()).list(Field::text)
        })
    }

    /// A state that looks the same to a seat. It is made from the seed and from what that seat sees, and nothing else.
    pub fn resample(&self, state: &Packed, seat: Seat, seed: u32) -> Result<Packed, Fault> {
        self.program.run("resample", |machine| {
            let state = state.unpack(&machine.lua)?;
            call_host(machine, "resample", (&machine.game, &state, number(seat), seed))?;
            Packed::state(&machine.lua, &state)
        })
    }

    fn ask_if_it_has<T>(
        &self,
        function: &str,
        work: impl Fn(&Machine) -> mlua::Result<Option<T>>,
    ) -> Result<Option<T>, Fault> {
        if self.program.description.has(function) { self.program.run(function, work) } else { Ok(None) }
    }

    /// A copy of the state, with a question mark in place of each thing that the viewer may not see.
    fn seen_by(&self, machine: &Machine, state: &Packed, viewer: Viewer) -> mlua::Result<Table> {
        let state = state.unpack(&machine.lua)?;
        if viewer != Viewer::AllSeeing && self.program.description.has_secret_fields() {
            call_host(machine, "hide", (&machine.game, &state, viewer.number()))?;
        }
        Ok(state)
    }

    fn stage(&self, machine: &Machine, state: &Table, result: Value) -> mlua::Result<Stage> {
        let state = Packed::state(&machine.lua, state)?;
        let status = if result.is_nil() {
            self.read_turn(&Field::new("state.turn", Field::new("the state", state.data()).table()?.get("turn")))?
        } else {
            let result = Packed::answer(&machine.lua, result)?;
            Status::Over(self.read_result(&Field::new("what a move returns", result.data()))?)
        };
        Ok(Stage { state, status })
    }

    fn read_turn(&self, turn: &Field) -> mlua::Result<Status> {
        let (function, status) = match turn.data {
            Data::Text(b"chance") => ("chances", Status::Chance),
            Data::Table(seats) if seats.count() > 0 => ("play_together", Status::Together(self.read_seats(turn)?)),
            Data::Number(_) => ("play", Status::Turn(turn.seat(self.look.seats)?)),
            _ => return Err(turn.must_be("a seat's number, a list of seats, or \"chance\"")),
        };
        if !self.program.description.has(function) {
            return Err(Error::runtime(format!(
                "state.turn calls for game.{function}, but the game has no such function"
            )));
        }
        Ok(status)
    }

    fn read_result(&self, field: &Field) -> mlua::Result<Outcome> {
        let wrong =
            |_| field.must_be("nothing (change the state in place) or a result such as result.win(seat, \"why\")");
        let result = field.record(&["winners", "losers", "reason"]).map_err(wrong)?;
        let winners = match result.optional("losers", |losers| self.read_seats(losers))? {
            Some(losers) => Seat::all(self.look.seats).filter(|&seat| !losers.contains(seat)).collect(),
            None => result.required("winners", |winners| self.read_seats(winners))?,
        };
        Ok(Outcome::shared(winners, result.required("reason", Field::text)?))
    }

    fn read_seats(&self, field: &Field) -> mlua::Result<Seats> {
        Ok(field.one_or_list(|seat| seat.seat(self.look.seats))?.into_iter().collect())
    }
}
