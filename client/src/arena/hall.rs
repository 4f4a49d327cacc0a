//! A game with outside programs in it. Each is started with the link of a room that only it can reach, on this machine.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::{Child, Command as Program, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use boardroom_engines::GRACE;
use boardroom_shared::protocol::{Command, Message, NewRoom, Refusal, Request, Token, UndoRule};
use boardroom_shared::room::{Chore, Conclusion, Event, Instruction, Moment, Opening, Person, Randomness, Room};
use boardroom_shared::{Save, Seat, SeatKind};
use tokio_tungstenite::tungstenite::{self, WebSocket};

use super::{Arena, Ending};
use crate::allowance::allowance;

/// Any code will do, as each program has a port of its own.
const CODE: &str = "ARENA000";
/// How often to look whether a program has connected, or has ended without.
const POLL: Duration = Duration::from_millis(5);

/// `kinds` has the programs' names, where the save has people.
pub(super) fn play(arena: &Arena, save: Save, kinds: &[SeatKind], rng: &mut Randomness) -> Result<Ending> {
    let mut request = NewRoom::new(save);
    request.undo = UndoRule::Off;
    let mut room = Room::open(arena.catalogue, &Opening::new(request, Token::new("arena").hash()), Duration::ZERO)?;
    room.deal(rng)?;
    let mut hall = Hall { room, guests: Vec::new(), rng };
    for (seat, &name) in Seat::all(kinds.len()).zip(kinds) {
        if let Some(command) = arena.engines.program(name) {
            let guest =
                Guest::start(command, name, seat).with_context(|| format!("the program {name} did not join"))?;
            hall.admit(guest)?;
        }
    }
    while !hall.room.game().is_over() {
        match hall.room.chore(Duration::ZERO, hall.rng) {
            Some(Chore::Store(event)) => hall.announce(&event)?,
            Some(Chore::Search(mut request)) => {
                let answer = request.question().map(|question| arena.ask(question)).transpose()?;
                let result = answer.and_then(|answer| request.answered(Ok(answer)));
                let result = result.unwrap_or_else(|| request.run(&allowance(arena.time, arena.seed.is_some())));
                if let Ok(Conclusion::Store(event)) = hall.room.conclude(result, hall.rng) {
                    hall.announce(&event)?;
                }
            }
            None => hall.wait_for_move(arena.time + GRACE)?,
        }
    }
    Ok(Ending::of(hall.room.game()))
}

struct Hall<'a> {
    room: Room,
    guests: Vec<Guest>,
    rng: &'a mut Randomness,
}

impl Hall<'_> {
    fn admit(&mut self, mut guest: Guest) -> Result<()> {
        self.announce(&guest.person().sitting_at(guest.seat))?;
        guest.send(&Message::Welcome(self.room.welcome(guest.token(), &Moment::default()).into()));
        self.guests.push(guest);
        Ok(())
    }

    fn announce(&mut self, event: &Event) -> Result<()> {
        let dispatches = self.room.apply(event, Duration::ZERO)?;
        for guest in &mut self.guests {
            let seats = guest.seat.into();
            dispatches.0.iter().filter(|it| it.party.includes(seats)).for_each(|it| guest.send(&it.message));
        }
        Ok(())
    }

    /// Serves the program whose turn it is until it has moved. What the others send waits for their turns.
    fn wait_for_move(&mut self, time: Duration) -> Result<()> {
        let deadline = Instant::now() + time;
        let turn = self.room.game().turn();
        let index = self.guests.iter().position(|guest| Some(guest.seat) == turn).context("nobody is to move")?;
        loop {
            let guest = &mut self.guests[index];
            let Request { id, command, .. } =
                guest.receive(deadline).with_context(|| format!("the program {} did not move", guest.name))?;
            let obey = |command| match command {
                Command::Ping => Ok(Instruction::Reply(Message::Pong { id: id.clone(), clocks: None })),
                command => self.room.handle(&guest.person(), &command, &Moment::default(), self.rng),
            };
            match command.and_then(obey) {
                Ok(Instruction::Store(event @ (Event::Moved(_) | Event::Played { .. } | Event::Resigned(_)))) => {
                    return self.announce(&event);
                }
                Ok(Instruction::Reply(message)) => guest.send(&message),
                Ok(Instruction::Nothing | Instruction::Store(Event::Said(_))) => {}
                Ok(_) => guest.send(&Refusal::Unavailable("in an arena there are only moves").answer(id)),
                Err(refusal) => guest.send(&refusal.answer(id)),
            }
        }
    }
}

/// Dropping it ends the program.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Guest {
    name: SeatKind,
    seat: Seat,
    _program: Running,
    socket: WebSocket<TcpStream>,
}

impl Guest {
    /// Starts a program, and waits for its `join`.
    fn start(command: &[String], name: SeatKind, seat: Seat) -> Result<Self> {
        let deadline = Instant::now() + GRACE;
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        listener.set_nonblocking(true)?;
        let mut program = Program::new(&command[0]);
        program.args(&command[1..]).arg(format!("http://{}/r/{CODE}", listener.local_addr()?));
        let mut program = Running(program.stdin(Stdio::null()).stdout(Stdio::null()).spawn()?);
        let stream = loop {
            match listener.accept() {
                Err(error) if error.kind() == ErrorKind::WouldBlock => std::thread::sleep(POLL),
                accepted => break accepted?.0,
            }
            ensure!(program.0.try_wait()?.is_none(), "it ended");
            ensure!(Instant::now() < deadline, "it took too long");
        };
        stream.set_nonblocking(false)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(GRACE))?;
        stream.set_write_timeout(Some(GRACE))?;
        let mut guest = Self { name, seat, _program: program, socket: tungstenite::accept(stream)? };
        ensure!(matches!(guest.receive(deadline)?.command, Ok(Command::Join { .. })), "its first message is no join");
        Ok(guest)
    }

    fn token(&self) -> Token {
        Token::new(self.seat)
    }

    fn person(&self) -> Person {
        Person::guest(self.token().hash(), self.name.to_string())
    }

    /// A program that has gone shows in what is received.
    fn send(&mut self, message: &Message) {
        let _ = self.socket.send(message.to_json().into());
    }

    fn receive(&mut self, deadline: Instant) -> Result<Request> {
        loop {
            let left = deadline.checked_duration_since(Instant::now()).context("it took too long")?;
            self.socket.get_ref().set_read_timeout(Some(left.max(POLL)))?;
            match self.socket.read() {
                Ok(tungstenite::Message::Text(text)) => return Ok(Request::parse(&text)),
                Ok(_) => {}
                Err(tungstenite::Error::Io(error))
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {}
                Err(_) => bail!("it closed its connection"),
            }
        }
    }
}
