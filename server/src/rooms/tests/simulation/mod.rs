//! Many clients send random commands to one room over websockets. Meanwhile connections stall and drop, the store
//! stalls and fails, and the servers are killed.

mod audit;
mod rated;
mod remote;

use std::collections::{BTreeMap, HashMap, HashSet};

use boardroom_shared::protocol::{Snapshot, Standing, TokenHash};
use boardroom_shared::{Seat, Seats};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use self::remote::Remote;
use super::*;

const NAMES: [&str; 5] = ["host", "Bob", "Cat", "Dan", "Eve"];

#[derive(Default)]
struct Visitor {
    remote: Option<Remote>,
    is_welcomed: bool,
    /// The room as the messages read so far have left it.
    mirror: Option<Snapshot>,
    last_sent: Value,
}

struct World {
    rng: Xoshiro256PlusPlus,
    visitors: [Visitor; NAMES.len()],
    /// Connections that their owners have given up on, and that the server has not missed yet.
    half_open: Vec<Remote>,
    /// What anyone was ever told of each revision.
    seen: BTreeMap<u64, (usize, Option<String>)>,
    /// Who asked for what, as a command's `rev` or `offer`.
    consents: HashSet<(TokenHash, &'static str, u64)>,
}

impl World {
    async fn step(&mut self, servers: &[Fixture]) {
        let fixture = servers.choose(&mut self.rng).unwrap();
        let who = self.rng.random_range(0..NAMES.len());
        match self.rng.random_range(0..100) {
            _ if self.visitors[who].remote.is_none() => self.connect(who, fixture),
            0..2 => self.visitors[who].remote = None,
            2 => self.half_open.extend(self.visitors[who].remote.take().inspect(|remote| remote.set_reading(false))),
            3 if !self.half_open.is_empty() => drop(self.half_open.remove(0)),
            4 => fixture.store.set(*[Health::Full, Health::Unsure, Health::Stalled].choose(&mut self.rng).unwrap()),
            5..12 => fixture.store.set(Health::Working),
            12..15 => self.visitors[who].remote.as_ref().unwrap().set_reading(self.rng.random_ratio(3, 4)),
            15 if self.rng.random_ratio(1, 4) => sleep(Duration::from_secs(65)).await,
            15..35 => sleep(Duration::from_millis(self.rng.random_range(0..40))).await,
            35..40 => self.send(who, self.visitors[who].last_sent.clone()),
            40..46 => self.race(),
            // Now and then a command answers a position that is long gone.
            chance => {
                if chance < 90 {
                    self.read(who);
                }
                let command = self.invent(who);
                self.send(who, command);
            }
        }
        // Sometimes a command has got only part of the way when the next thing happens.
        for _ in 0..self.rng.random_range(0..20) {
            tokio::task::yield_now().await;
        }
    }

    fn connect(&mut self, who: usize, fixture: &Fixture) {
        let pipe_bytes = *[100, 4000, 1 << 20].choose(&mut self.rng).unwrap();
        self.visitors[who].remote = Some(Remote::connect(fixture, NAMES[who], pipe_bytes));
        self.visitors[who].is_welcomed = false;
    }

    /// Everyone at once accepts, declines or moves.
    fn race(&mut self) {
        let mut order = Vec::from_iter(0..NAMES.len());
        order.shuffle(&mut self.rng);
        for who in order {
            self.read(who);
            let command = self.command(who, ["accept", "accept", "accept", "decline", "move"]);
            self.send(who, command);
        }
    }

    fn invent(&mut self, who: usize) -> Value {
        match self.rng.random_range(0..100) {
            0..50 => self.command(who, ["move"]),
            50..75 => self.command(who, ["accept"]),
            75..97 => self.command(who, ["undo", "redo", "seek", "decline", "resume", "chat", "sit", "free"]),
            _ => self.command(who, ["stand", "draw", "rematch", "nonsense"]),
        }
    }

    fn command<const N: usize>(&mut self, who: usize, kinds: [&str; N]) -> Value {
        let Some(room) = &self.visitors[who].mirror else { return Value::Null };
        let rng = &mut self.rng;
        let text = room.view.marks.choices.choose(rng).map_or("c3", |choice| &choice.text);
        json!({
            "type": kinds.choose(rng), "rev": room.standing.rev, "offer": room.offer.as_ref().map_or(0, |offer| offer.id),
            "move": text, "ply": rng.random_range(0..=room.moves.len()), "text": "hello",
            "seat": rng.random_range(0..room.players.len()), "to": (["human", "human", "random"].choose(rng)),
        })
    }

    fn send(&mut self, who: usize, command: Value) {
        let key = Token::new(NAMES[who]).hash();
        let number = |field: &str| command[field].as_u64().unwrap();
        match command["type"].as_str() {
            Some("undo" | "redo" | "seek") => self.consents.insert((key, "travel", number("rev"))),
            Some("draw") => self.consents.insert((key, "draw", number("rev"))),
            Some("accept") => self.consents.insert((key, "accept", number("offer"))),
            _ => false,
        };
        let visitor = &mut self.visitors[who];
        if let Some(remote) = visitor.remote.as_mut().filter(|_| visitor.is_welcomed) {
            remote.send(command.clone());
        }
        visitor.last_sent = command;
    }

    /// Takes in what has arrived, and gives up a connection that has ended or was refused.
    fn read(&mut self, who: usize) {
        let visitor = &mut self.visitors[who];
        while let Some(message) = visitor.remote.as_mut().and_then(Remote::receive) {
            match (&message, &visitor.mirror) {
                (Message::Welcome(welcome), _) => {
                    visitor.mirror = Some(welcome.room.clone());
                    visitor.is_welcomed = true;
                }
                _ if !visitor.is_welcomed => return visitor.remote = None,
                (Message::Update(update), Some(room)) => assert_eq!(update.standing.rev, room.standing.rev + 1),
                _ => {}
            }
            let room = visitor.mirror.as_mut().unwrap();
            room.apply(&message);
            let told = position(&room.standing, &room.moves);
            assert_eq!(
                *self.seen.entry(room.standing.rev).or_insert(told.clone()),
                told,
                "two stories of one revision"
            );
        }
        visitor.remote.take_if(|remote| remote.is_closed());
    }

    /// Once all is calm, everyone must have the log's room.
    async fn calm_down(&mut self, fixture: &Fixture) {
        fixture.store.set(Health::Working);
        *fixture.store.delay.lock().unwrap() = Duration::ZERO;
        self.half_open.clear();
        self.visitors.iter().flat_map(|visitor| &visitor.remote).for_each(|remote| remote.set_reading(true));
        sleep(Duration::from_secs(3)).await;
        for who in 0..NAMES.len() {
            self.read(who);
            if self.visitors[who].remote.is_none() {
                self.connect(who, fixture);
            }
        }
        sleep(Duration::from_micros(5_000_500)).await;

        let (room, _) = replay(&Catalogue::standard(), &fixture.log()).unwrap();
        let present = NAMES.iter().map(|name| room.seats_of(&Token::new(name).hash())).fold(Seats::NONE, Seats::union);
        for (who, name) in NAMES.iter().enumerate() {
            self.read(who);
            assert!(self.visitors[who].remote.as_ref().unwrap().is_answered(), "a command is still waiting");
            let mut mirror = self.visitors[who].mirror.clone().unwrap();
            let moment = Moment { present, now: fixture.rooms.services.uptime.now(), ..Moment::default() };
            let truth = room.seen_by(room.viewer(&Token::new(name).hash()), &moment);
            // A reading of the clocks, or a countdown, is of the moment at which it was sent.
            mirror.clocks.clone_from(&truth.clocks);
            if let Some((told, true_ones)) = mirror.permissions.as_mut().zip(truth.permissions.as_ref()) {
                told.free_later.iter_mut().zip(&true_ones.free_later).for_each(|(told, now)| told.left = now.left);
            }
            assert_eq!(mirror, truth);
        }
    }

    /// Once everyone has left, the servers must hold nothing for them.
    async fn leave(&mut self, servers: &[Fixture]) {
        self.visitors.iter_mut().for_each(|visitor| visitor.remote = None);
        sleep(IDLE * 4).await;
        for server in servers {
            let services = &server.rooms.services;
            assert_eq!((server.loaded(), services.memory.used()), (0, 0));
            assert_eq!(services.watchers.add(peer()).unwrap().total(), 1);
        }
    }
}

fn position(standing: &Standing, moves: &[String]) -> (usize, Option<String>) {
    (standing.ply, moves[..standing.ply].last().cloned())
}

fn simulate(seed: u64, tally: &mut HashMap<String, usize>) {
    const LIVES: usize = 4;
    let requests = [
        json!({"game": "reversi"}),
        json!({"game": "saw", "options": {"players": 4}, "seats": ["human", "random", "human", "human"]}),
        json!({"game": "checkers", "clock": {"bank": 70, "increment": 1}}),
        json!({"game": "saw", "options": {"players": 3, "size": 5}, "clock": {"per_move": 60}, "public": true}),
    ];
    let store = Arc::new(Flaky::default());
    let mut world = World {
        rng: Xoshiro256PlusPlus::seed_from_u64(seed),
        visitors: Default::default(),
        half_open: Vec::new(),
        seen: BTreeMap::new(),
        consents: HashSet::new(),
    };
    let mut code = None;
    for life in 1..=LIVES {
        // Dropping the runtime ends every task wherever it has got to, as killing the server does.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build().unwrap();
        runtime.block_on(async {
            store.restart();
            store.set(Health::Working);
            let count = if seed % 8 < 4 { 1 } else { 3 };
            let mut servers = Vec::new();
            while servers.len() < count {
                let rooms = add_server(Catalogue::standard(), store.connect(count > 1), &["--no-rate-limits"]).await;
                servers.push(match code {
                    Some(code) => Fixture { store: store.clone(), rooms, code },
                    None => Fixture::make(store.clone(), rooms, requests[seed as usize % requests.len()].clone()).await,
                });
                code = Some(servers[0].code);
            }
            let fixture = &servers[0];
            *store.delay.lock().unwrap() = Duration::from_millis(world.rng.random_range(0..8));
            for _ in 0..world.rng.random_range(50..300) {
                world.step(&servers).await;
            }
            if life == LIVES {
                world.calm_down(fixture).await;
                world.leave(&servers).await;
                world.audit(&fixture.log(), tally);
            }
        });
        drop(runtime);
        (0..NAMES.len()).for_each(|who| world.read(who));
        world.visitors.iter_mut().for_each(|visitor| visitor.remote = None);
        world.half_open.clear();
    }
}

/// `SIMULATIONS` sets the number of seeds, for a longer run.
#[test]
fn everyone_ends_on_the_logs_position_with_no_seen_move_lost_and_none_undone_without_consent() {
    let mut tally = HashMap::new();
    for seed in 0..std::env::var("SIMULATIONS").map_or(40, |count| count.parse().unwrap()) {
        println!("seed {seed}");
        simulate(seed, &mut tally);
    }
    let raced =
        ["sought", "declined", "moved", "accepted", "drawn", "rematched"].map(|kind| format!("{kind} during an offer"));
    for kind in raced.iter().map(String::as_str).chain(["flagged", "vacated", "said"]) {
        assert!(tally.contains_key(kind), "the simulation never reached {kind}: {tally:?}");
    }
}
