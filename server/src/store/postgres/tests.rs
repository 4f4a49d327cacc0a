//! What only a shared store does.

use std::time::SystemTime;

use futures_util::future::join_all;
use throwaway_postgres::Postgres as Throwaway;
use tokio::time::timeout;

use super::*;
use crate::store::tests::{append, code, create, delete, entry, log, write_all};

async fn open(server: &Throwaway) -> anyhow::Result<Postgres> {
    Postgres::open(&Database::parse(&server.url())?).await
}

fn attend(room: &str, presence: Option<&str>) -> Write {
    Write::Attend { room: code(room), presence: presence.map(Into::into) }
}

async fn next(hints: &mut broadcast::Receiver<ChangeHint>) -> ChangeHint {
    timeout(Duration::from_secs(60), hints.recv()).await.unwrap().unwrap()
}

#[tokio::test]
async fn servers_that_start_together_make_the_tables_once_and_refuse_newer_ones() {
    let server = Throwaway::start();
    assert!(join_all([(); 6].map(|()| open(&server))).await.iter().all(Result::is_ok));
    assert_eq!(server.sql("SELECT version FROM boardroom.service"), "2");

    server.sql("UPDATE boardroom.service SET version = 99");
    let said = format!("{:#}", open(&server).await.err().unwrap());
    assert!(said.contains("its schema is version 99, and this Boardroom knows up to version 2"), "{said}");

    server.sql("CREATE DATABASE narrow ENCODING LATIN1 TEMPLATE template0");
    let narrow = Database::parse(&format!("{}?dbname=narrow", server.url())).unwrap();
    assert!(format!("{:#}", Postgres::open(&narrow).await.err().unwrap()).contains("its encoding is LATIN1"));
}

#[tokio::test]
async fn each_place_goes_to_one_server_and_waiting_rooms_share_a_commit() {
    let server = Throwaway::start();
    let rooms = Vec::from_iter((0..100).map(|number| number.to_string()));
    let stores = [open(&server).await.unwrap(), open(&server).await.unwrap()];
    write_all(&stores[0], rooms.iter().map(|room| create(room, "saw", false))).await;
    assert_eq!(server.sql("SELECT count(DISTINCT xmin::text) FROM boardroom.events"), "1");
    for seq in 1..20 {
        // In opposite orders, which would deadlock if rows were locked as they came.
        let forwards = Vec::from_iter(rooms.iter().map(|room| stores[0].write(append(room, seq, "0"))));
        let backwards = Vec::from_iter(rooms.iter().rev().map(|room| stores[1].write(append(room, seq, "1"))));
        let (forwards, backwards) = tokio::join!(join_all(forwards), join_all(backwards));
        for ((room, first), second) in rooms.iter().zip(forwards).zip(backwards.into_iter().rev()) {
            let (winner, loser) = if first.is_ok() { ("0", second) } else { ("1", first) };
            assert_eq!((log(&stores[0], room, seq).await, loser), (Ok(vec![entry(winner)]), Err(StoreError::Taken)));
        }
    }
}

#[tokio::test]
async fn a_server_hears_only_of_the_rooms_that_it_attends_and_they_do_not_expire() {
    let server = Throwaway::start();
    let ann = open(&server).await.unwrap();
    let bob = open(&server).await.unwrap();
    write_all(&ann, ["A", "B", "C"].map(|room| create(room, "saw", false))).await;
    write_all(&bob, [attend("B", Some("bob")), attend("C", Some("bob")), attend("C", None)]).await;
    let mut hints = bob.hints().subscribe();
    for write in [append("A", 1, "a"), append("C", 1, "c"), attend("B", Some("ann"))] {
        ann.write(write).await.unwrap();
    }
    assert_eq!(next(&mut hints).await, ChangeHint::Rooms(vec![code("B")]));
    assert_eq!(bob.read(code("B"), 1).await.unwrap().elsewhere, ["ann"]);

    let expiry = Expiry { unplayed: SystemTime::now() + Duration::from_secs(3600), played: None };
    assert_eq!(ann.expired(expiry).await, Ok(vec![code("A"), code("C")]));
    assert_eq!(ann.write(delete("B", Some(expiry))).await, Err(StoreError::Gone));
}

#[tokio::test]
async fn a_silent_servers_lease_lapses_and_an_outage_adds_little_uptime() {
    let server = Throwaway::start();
    let rooms = Vec::from_iter((0..2000).map(|number| number.to_string()));
    let ann = open(&server).await.unwrap();
    let bob = open(&server).await.unwrap();
    write_all(&ann, rooms.iter().map(|room| create(room, "saw", false))).await;
    for store in [&ann, &bob] {
        write_all(store, rooms.iter().map(|room| attend(room, Some("here")))).await;
    }
    // A beat's answer comes after any notification that was already on its way.
    let start = ann.beat().await.unwrap();
    let mut hints = ann.hints().subscribe();
    for hours in 1..=3 {
        server.sql("UPDATE boardroom.service SET beat = beat - interval '1 hour'");
        assert_eq!(ann.beat().await, Ok(start + hours * crate::store::uptime::LEASE));
    }
    let mut told = std::collections::HashSet::new();
    while told.len() < rooms.len() {
        let ChangeHint::Rooms(codes) = next(&mut hints).await else { panic!("the session has ended") };
        told.extend(codes);
    }
    assert_eq!(ann.read(code("7"), 1).await, Ok(Tail::default()));

    let mut hints = bob.hints().subscribe();
    assert!(bob.beat().await.is_err() && bob.beat().await.is_ok());
    while next(&mut hints).await != ChangeHint::Everything {}
}

#[tokio::test]
async fn a_room_is_adopted_once_and_never_over_a_different_one() {
    let server = Throwaway::start();
    let store = open(&server).await.unwrap();
    let uptime = Duration::from_millis(6234);
    let adopt = async |texts: &[&str]| {
        let room = Stored {
            code: code("A"),
            game: "saw".into(),
            is_played: true,
            card: Some("card".into()),
            changed: SystemTime::now(),
        };
        let log = texts.iter().map(|text| entry(text)).collect();
        store.adopt(&[super::Adoptee { room, log, record: None }], uptime).await.unwrap()[0]
    };
    let fates = [
        adopt(&["0"]).await,
        adopt(&["0"]).await,
        adopt(&["0", "1"]).await,
        adopt(&["0"]).await,
        adopt(&["0", "x", "y"]).await,
    ];
    assert_eq!(fates, [Adopted::Copied, Adopted::Known, Adopted::Copied, Adopted::Known, Adopted::Diverged]);

    // Each entry is as long ago as it was in the other store.
    let at = Duration::from_secs(1_000_000_000 - 5);
    assert_eq!(
        log(&store, "A", 0).await.unwrap(),
        ["0", "1"].map(|text| crate::store::Entry { at, text: text.into() })
    );
    assert_eq!(store.lobby(None, 0, 9).await, Ok(vec![(code("A"), "card".into())]));
}

#[tokio::test]
async fn a_publication_of_all_tables_does_not_stop_the_beat_of_a_new_database_or_an_old_one() {
    let server = Throwaway::start();
    server.sql("CREATE PUBLICATION everything FOR ALL TABLES");
    for room in ["A", "B"] {
        let store = open(&server).await.unwrap();
        store.beat().await.unwrap();
        write_all(&store, [create(room, "saw", false), attend(room, Some("here")), attend(room, None)]).await;
        write_all(&store, [delete(room, None)]).await;
        server.sql("ALTER TABLE boardroom.service REPLICA IDENTITY DEFAULT");
    }
}

#[tokio::test]
async fn a_row_that_another_program_has_locked_holds_up_only_its_own_room() {
    let server = Throwaway::start();
    let store = open(&server).await.unwrap();
    write_all(&store, ["A", "B"].map(|room| create(room, "saw", false))).await;
    let (other, connection) = tokio_postgres::connect(&server.url(), tokio_postgres::NoTls).await.unwrap();
    tokio::spawn(connection);
    other.batch_execute("BEGIN; SELECT FROM boardroom.rooms WHERE code LIKE '%A' FOR UPDATE").await.unwrap();

    let refused = store.write(append("A", 1, "refused"));
    for seq in 1..10 {
        store.write(append("B", seq, "b")).await.unwrap();
        store.beat().await.unwrap();
    }
    assert_eq!(refused.await, Err(StoreError::Locked));

    let held = store.write(append("A", 1, "held"));
    store.write(append("B", 10, "b")).await.unwrap();
    other.batch_execute("COMMIT").await.unwrap();
    assert_eq!(held.await, Ok(()));
    assert_eq!(log(&store, "A", 1).await, Ok(vec![entry("held")]));
}

#[tokio::test]
async fn a_first_host_that_accepts_and_then_hangs_is_passed_over() {
    let server = Throwaway::start();
    let hung = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = server.url().replace('@', &format!("@{},", hung.local_addr().unwrap()));
    let store = Postgres::open(&Database::parse(&url).unwrap()).await.unwrap();
    write_all(&store, [create("A", "saw", false)]).await;
    assert_eq!(log(&store, "A", 0).await, Ok(vec![entry("first")]));
}
