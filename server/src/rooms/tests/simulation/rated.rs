//! A few players have many rated games at once, on short clocks and any server. Meanwhile the store stalls and fails, and
//! the servers are killed.

use boardroom_shared::protocol::RatingChange;

use super::*;
use crate::players::{archive, ratings};
use crate::store::{Ledger, sql};
use crate::upkeep::agenda;

const PLAYERS: usize = 3;
const GAMES: usize = 6;
const LIVES: usize = 5;

/// Joins, and plays until the game ends, the connection does, or they resign or walk away.
async fn play(rooms: Arc<Rooms>, code: RoomCode, person: Person, seed: u64) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let id = ConnectionId::next();
    let arrival = Arrival {
        connection: id,
        peer: peer(),
        token: Token::new(""),
        person,
        watch: true,
        extras: Default::default(),
    };
    let Ok((inbox, mut wire)) = rooms.join(code, &arrival).await else { return };
    let mut mirror: Option<Snapshot> = None;
    while let Some(frame) = wire.next().await {
        let message = serde_json::from_slice(&frame).unwrap();
        if let Message::Welcome(welcome) = &message {
            mirror = Some(welcome.room.clone());
        }
        let room = mirror.as_mut().unwrap();
        room.apply(&message);
        let Some(choice) = room.view.marks.choices.choose(&mut rng).filter(|_| room.is_my_turn()) else { continue };
        sleep(Duration::from_millis(rng.random_range(0..400))).await;
        let command = match rng.random_range(0..20) {
            0 => json!({"type": "resign"}),
            1 => continue,
            2 => break,
            _ => json!({"type": "move", "move": choice.text, "rev": room.standing.rev}),
        };
        let _ = inbox.send(Call::Request((id, Request::parse(&command.to_string())).into())).await;
    }
    let _ = inbox.send(Call::Leave(id)).await;
}

async fn make_game(rooms: &Rooms, players: [&Person; 2]) -> RoomCode {
    let request = json!({"game": "wild", "rated": true, "clock": {"per_move": 2}}).to_string();
    let mut opening = Opening::new(NewRoom::from_bytes(request.as_bytes()).unwrap(), Token::new("host").hash());
    opening.seated = players.map(|person| Some(person.clone())).into();
    create(&rooms.services, 0, || Ok(opening)).await.unwrap()
}

/// Each game in which both moved has one rating, and each player's ratings form one chain, which ends at their own.
async fn audit(store: &Flaky, ledger: &Ledger, games: &[(RoomCode, [&Person; 2])], tally: &mut HashMap<String, usize>) {
    let mut changes = HashMap::<&TokenHash, Vec<RatingChange>>::new();
    for (code, players) in games {
        let log = store.logs.lock().unwrap()[code].clone();
        let count = |kind: &str| log.iter().filter(|entry| entry.text.starts_with(&format!("{{\"{kind}\""))).count();
        assert_eq!(count("rated"), usize::from(count("moved") >= 2), "{log:?}");
        for kind in ["flagged", "resigned"] {
            *tally.entry(kind.into()).or_default() += count(kind) * count("rated");
        }
        let (room, _) = replay(&Catalogue::standard(), &log).unwrap();
        assert!(room.game().is_over() || count("moved") == 0, "a deadline did not fall: {log:?}");
        let record = archive::record(ledger, *code).await.unwrap().map(|(record, _)| record);
        assert_eq!(record, room.finished_game(*code, record.as_ref().map(|it| it.ended.clone()).unwrap_or_default()));
        for (player, change) in players.iter().zip(record.iter().flat_map(|record| &record.rating_changes)) {
            changes.entry(&player.key).or_default().push(*change);
        }
    }
    for (player, changes) in changes {
        let rating = ratings::of(ledger, player, "wild").await.unwrap();
        assert_eq!(rating.shown().games as usize, changes.len());
        let mut starts = Vec::from_iter(changes.iter().map(|change| change.before).chain([rating.points()]));
        let mut ends = Vec::from_iter(changes.iter().map(|change| change.after).chain([1500]));
        starts.sort_unstable();
        ends.sort_unstable();
        assert_eq!(starts, ends);
    }
    assert_eq!(ledger.column::<String>(sql!("SELECT room FROM agenda")).await, Ok(Vec::new()));
}

fn simulate(seed: u64, tally: &mut HashMap<String, usize>) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let account = |_| Person { key: TokenHash::for_account(&mut rng), name: String::new(), registered: true };
    let people = Vec::from_iter((0..PLAYERS).map(account));
    let store = Arc::new(Flaky::default());
    let mut games = Vec::new();
    for life in 1..=LIVES {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build().unwrap();
        runtime.block_on(async {
            store.restart();
            store.set(Health::Working);
            let count = if seed.is_multiple_of(2) { 1 } else { 3 };
            let mut servers = Vec::new();
            while servers.len() < count {
                servers.push(add_server(Catalogue::standard(), store.connect(count > 1), &["--no-rate-limits"]).await);
            }
            servers.iter().for_each(|rooms| drop(tokio::spawn(agenda::keep_filing(rooms.clone()))));
            // In the last life nobody comes.
            if life == LIVES {
                sleep(Duration::from_secs(300)).await;
                return audit(&store, &servers[0].services.ledger, &games, tally).await;
            }
            while games.len() < life * GAMES / 2 {
                let players = [0, 1].map(|seat| &people[(games.len() + seat) % PLAYERS]);
                games.push((make_game(&servers[0], players).await, players));
            }
            for (code, players) in &games[games.len().saturating_sub(GAMES)..] {
                for &person in players {
                    tokio::spawn(play(servers.choose(&mut rng).unwrap().clone(), *code, person.clone(), rng.random()));
                }
            }
            *store.delay.lock().unwrap() = Duration::from_millis(rng.random_range(1..60));
            for _ in 0..rng.random_range(1..30) {
                let faults = [Health::Full, Health::Unsure, Health::Stalled];
                store.set(if rng.random_ratio(1, 6) { *faults.choose(&mut rng).unwrap() } else { Health::Working });
                sleep(Duration::from_millis(rng.random_range(0..400))).await;
            }
        });
    }
}

#[test]
fn a_result_is_rated_exactly_once_whatever_is_killed_and_whoever_judges_the_flag() {
    let mut tally = HashMap::new();
    for seed in 0..std::env::var("SIMULATIONS").map_or(20, |count| count.parse().unwrap()) {
        println!("seed {seed}");
        simulate(seed, &mut tally);
    }
    assert!(tally.values().all(|&games| games > 0), "the simulation never reached some ending: {tally:?}");
}
