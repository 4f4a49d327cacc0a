//! Many clients send random commands to one room, while connections drop, the store fails and the servers are killed.

use std::collections::{BTreeMap, HashMap, HashSet};

use boardroom_shared::protocol::{Snapshot, Standing, TokenHash};
use boardroom_shared::{Seat, Seats};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::*;

const NAMES: [&str; 5] = ["host", "Bob", "Cat", "Dan", "Eve"];

#[derive(Default)]
struct Visitor {
    client: Option<Client>,
    /// The room as the messages read so far have left it.
    mirror: Option<Snapshot>,
    last_sent: Value,
}

struct World {
    rng: Xoshiro256PlusPlus,
    visitors: [Visitor; NAMES.len()],
    /// Connections that their owners have given up on, and that the server has not missed yet.
    half_open: Vec<Client>,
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
            _ if self.visitors[who].client.is_none() => {
                self.visitors[who].client = fixture.try_join(NAMES[who]).await.ok()
            }
            0..2 => self.visitors[who].client.take().unwrap().leave().await,
            2 => self.half_open.extend(self.visitors[who].client.take()),
            3 if !self.half_open.is_empty() => self.half_open.remove(0).leave().await,
            4 => fixture.store.set(*[Health::Full, Health::Unsure].choose(&mut self.rng).unwrap()),
            5..15 => fixture.store.set(Health::Working),
            15 if self.rng.random_ratio(1, 4) => sleep(Duration::from_secs(65)).await,
            15..35 => sleep(Duration::from_millis(self.rng.random_range(0..40))).await,
            35..40 => self.send(who, self.visitors[who].last_sent.clone()).await,
            40..46 => self.race().await,
            // Now and then a command answers a position that is long gone.
            chance => {
                if chance < 90 {
                    self.read(who);
                }
                let command = self.invent(who);
                self.send(who, command).await;
            }
        }
    }

    /// Everyone at once accepts, declines or moves.
    async fn race(&mut self) {
        let mut order = Vec::from_iter(0..NAMES.len());
        order.shuffle(&mut self.rng);
        for who in order {
            self.read(who);
            let command = self.command(who, ["accept", "accept", "accept", "decline", "move"]);
            self.send(who, command).await;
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
        let (Some(room), rng) = (&self.visitors[who].mirror, &mut self.rng) else { return Value::Null };
        let text = room.view.marks.choices.choose(rng).map_or("c3", |choice| &choice.text);
        json!({
            "type": kinds.choose(rng), "rev": room.standing.rev, "offer": room.offer.as_ref().map_or(0, |offer| offer.id),
            "move": text, "ply": rng.random_range(0..=room.moves.len()), "text": "hello",
            "seat": rng.random_range(0..room.players.len()), "to": (["human", "human", "random"].choose(rng)),
        })
    }

    async fn send(&mut self, who: usize, command: Value) {
        let (key, number) = (Token::new(NAMES[who]).hash(), |field: &str| command[field].as_u64().unwrap());
        match command["type"].as_str() {
            Some("undo" | "redo" | "seek") => self.consents.insert((key, "travel", number("rev"))),
            Some("draw") => self.consents.insert((key, "draw", number("rev"))),
            Some("accept") => self.consents.insert((key, "accept", number("offer"))),
            _ => false,
        };
        if let Some(client) = &self.visitors[who].client {
            client.send(command.clone()).await;
        }
        self.visitors[who].last_sent = command;
    }

    fn read(&mut self, who: usize) {
        let Visitor { client: Some(client), mirror, .. } = &mut self.visitors[who] else { return };
        for message in client.waiting().into_iter().map(|message| serde_json::from_value(message).unwrap()) {
            match (&message, &mut *mirror) {
                (Message::Welcome(welcome), _) => *mirror = Some(welcome.room.clone()),
                (Message::Update(update), Some(room)) => assert_eq!(update.standing.rev, room.standing.rev + 1),
                _ => {}
            }
            let room = mirror.as_mut().unwrap();
            room.apply(&message);
            let told = position(&room.standing, &room.moves);
            assert_eq!(
                *self.seen.entry(room.standing.rev).or_insert(told.clone()),
                told,
                "two stories of one revision"
            );
        }
    }

    /// Once all is calm, everyone must have the log's room.
    async fn calm_down(&mut self, fixture: &Fixture) {
        fixture.store.set(Health::Working);
        *fixture.store.delay.lock().unwrap() = Duration::ZERO;
        for (visitor, name) in self.visitors.iter_mut().zip(NAMES).filter(|(visitor, _)| visitor.client.is_none()) {
            visitor.client = Some(fixture.join(name).await);
        }
        sleep(Duration::from_micros(5_000_500)).await;
        let (room, _) = replay(&Catalogue::standard(), &fixture.log()).unwrap();
        let present = NAMES.iter().map(|name| room.seats_of(&Token::new(name).hash())).fold(Seats::NONE, Seats::union);
        for who in 0..NAMES.len() {
            self.read(who);
            let mut mirror = self.visitors[who].mirror.clone().unwrap();
            let mut truth =
                room.seen_by(room.viewer(&Token::new(NAMES[who]).hash()), &Moment { present, ..Moment::default() });
            truth.permissions = None;
            // A reading of the clocks is of the moment at which it was sent.
            mirror.clocks.clone_from(&truth.clocks);
            assert_eq!(mirror, truth);
        }
    }

    /// Goes through the log with an account of the seats and offers of its own. Counts each kind of entry in `tally`.
    fn audit(&mut self, log: &[Entry], tally: &mut HashMap<String, usize>) {
        let (mut room, _) = replay(&Catalogue::standard(), &log[..1]).unwrap();
        let (mut seated, mut offers, mut open) = (HashMap::<Seat, TokenHash>::new(), 0, None);
        for entry in &log[1..] {
            let (event, rev) = (serde_json::from_str(&entry.text).unwrap(), room.rev());
            let assert_agreed = |wish, ply| {
                for key in seated.values() {
                    let said = |what, number| self.consents.contains(&(key.clone(), what, number));
                    assert!(
                        said(wish, rev) || (open == Some(ply) && said("accept", offers)),
                        "no consent to {entry:?}"
                    );
                }
            };
            match &event {
                Event::Sought { ply, .. } => assert_agreed("travel", *ply),
                Event::Drawn => assert_agreed("draw", room.game().ply()),
                _ => {}
            }
            let kind = entry.text.split('"').nth(1).unwrap();
            *tally.entry(format!("{kind}{}", if open.is_some() { " during an offer" } else { "" })).or_default() += 1;
            room.replay(&event, entry.at).unwrap();
            match event {
                Event::Sat { seat, key, .. } => assert_eq!(seated.insert(seat, key), None),
                Event::Vacated { seat, .. } => open = seated.remove(&seat).and(None),
                Event::Offered { ply, .. } => (offers, open) = (offers + 1, Some(ply)),
                Event::Accepted(_) | Event::Said(_) | Event::Resumed => {}
                _ => open = None,
            }
            let snapshot = room.seen_by(boardroom_shared::room::Viewer::WATCHER, &Moment::default());
            if let Some(told) = self.seen.remove(&room.rev()) {
                assert_eq!(told, position(&snapshot.standing, &snapshot.moves), "the log differs from what was seen");
            }
        }
        assert_eq!(self.seen.range(1..).next(), None, "a move that was seen is not in the log");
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
    let (rng, store) = (Xoshiro256PlusPlus::seed_from_u64(seed), Arc::new(Flaky::default()));
    let (visitors, half_open, seen, consents) = Default::default();
    let (mut world, mut code) = (World { rng, visitors, half_open, seen, consents }, None);
    for life in 1..=LIVES {
        // Dropping the runtime ends every task wherever it has got to, as killing the server does.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build().unwrap();
        runtime.block_on(async {
            store.restart();
            store.set(Health::Working);
            let (count, mut servers) = (if seed % 8 < 4 { 1 } else { 3 }, Vec::new());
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
                world.audit(&fixture.log(), tally);
            }
        });
        drop(runtime);
        (0..NAMES.len()).for_each(|who| world.read(who));
        world.visitors.iter_mut().for_each(|visitor| visitor.client = None);
        world.half_open.clear();
    }
}

/// `SIMULATIONS` sets the number of seeds, for a longer run.
#[test]
fn everyone_ends_on_the_logs_position_with_no_seen_move_lost_and_none_undone_without_consent() {
    let mut tally = HashMap::new();
    for seed in 0..std::env::var("SIMULATIONS").map_or(100, |count| count.parse().unwrap()) {
        println!("seed {seed}");
        simulate(seed, &mut tally);
    }
    let raced =
        ["sought", "declined", "moved", "accepted", "drawn", "rematched"].map(|kind| format!("{kind} during an offer"));
    for kind in raced.iter().map(String::as_str).chain(["flagged", "vacated", "said"]) {
        assert!(tally.contains_key(kind), "the simulation never reached {kind}: {tally:?}");
    }
}
