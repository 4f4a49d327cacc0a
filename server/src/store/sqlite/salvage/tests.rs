//! Whichever page is damaged, what is saved is true, and what is not saved is named.

use std::collections::HashMap;
use std::fs;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tempfile::TempDir;

use super::*;
use crate::store::sqlite::{Sqlite, folder, repair};
use crate::store::tests::{append, code, create, delete, log, write_all};
use crate::store::{Entry, Store};

const ROOMS: usize = 40;

type Logs = HashMap<RoomCode, Vec<Entry>>;

async fn logs(store: &Sqlite) -> Logs {
    let mut logs = Logs::new();
    for room in store.list().await.unwrap() {
        logs.insert(room.code, log(store, room.code.as_str(), 0).await.unwrap());
    }
    logs
}

/// Rooms that were played one after another, some with entries longer than a page, and one that has been deleted.
async fn fill(store: &Sqlite) -> Logs {
    for number in 0..=ROOMS {
        let room = number.to_string();
        let length = if number % 10 == 0 { 2500 } else { 20 };
        let entries = (1..5).map(|seq| append(&room, seq, &format!("{room} é {seq};").repeat(length / seq as usize)));
        write_all(store, [create(&room, "saw", true)].into_iter().chain(entries)).await;
    }
    write_all(store, [delete("20", None)]).await;
    logs(store).await
}

async fn closed_database() -> (Vec<u8>, Logs) {
    let data = tempfile::tempdir().unwrap();
    let logs = fill(&Sqlite::open(data.path()).unwrap()).await;
    (fs::read(folder::database(data.path())).unwrap(), logs)
}

fn folder_with(database: &[u8]) -> TempDir {
    let data = tempfile::tempdir().unwrap();
    fs::write(folder::database(data.path()), database).unwrap();
    data
}

/// Returns how many rooms are whole.
async fn check(damaged: &Path, before: &Logs, is_all_named: bool) -> usize {
    let data = tempfile::tempdir().unwrap();
    let report = salvage(&folder::database(damaged), &folder::database(data.path())).unwrap();
    let store = Sqlite::open(data.path()).unwrap();
    let after = logs(&store).await;
    assert_eq!(report.saved, after.len());
    let mut whole = 0;
    for (room, entries) in before {
        let saved = after.get(room).map_or(&[][..], Vec::as_slice);
        assert!(entries.starts_with(saved), "{room} has changed");
        let is_named = report.cut_short.contains(room) || report.lost.contains(room);
        assert!(if saved == entries { !is_named } else { is_named || !is_all_named }, "{room}: {report:?}");
        whole += usize::from(saved == entries);
        if !saved.is_empty() {
            store.write(append(room.as_str(), saved.len() as u64, "more")).await.unwrap();
        }
    }
    whole
}

#[tokio::test]
async fn any_page_that_is_overwritten_costs_only_the_rooms_in_it() {
    let (database, before) = closed_database().await;
    let mut rng = StdRng::seed_from_u64(1);
    for page in 0..database.len() / PAGE_SIZE {
        let mut damaged = database.clone();
        let bytes = &mut damaged[page * PAGE_SIZE..][..PAGE_SIZE];
        let text = String::from_utf8_lossy(bytes);
        // The rest of a long entry does not name its room.
        let rooms_in_it = before.keys().filter(|room| text.contains(room.as_str())).count().max(1);
        if page % 2 == 0 {
            rng.fill_bytes(bytes)
        } else {
            bytes.fill(0)
        }
        let whole = check(folder_with(&damaged).path(), &before, true).await;
        assert!(whole >= ROOMS - rooms_in_it, "page {page} left {whole} rooms");
    }
}

#[tokio::test]
async fn a_file_that_is_cut_short_keeps_the_rooms_before_the_cut() {
    let (database, before) = closed_database().await;
    let mut saved = Vec::new();
    for length in [0, 50, database.len() * 3 / 4 + 7, database.len() - PAGE_SIZE] {
        saved.push(check(folder_with(&database[..length]).path(), &before, false).await);
    }
    assert_eq!(saved[..2], [0, 0]);
    assert!(saved[2] >= ROOMS / 2 && saved[3] == ROOMS - 1, "{saved:?}");
}

#[tokio::test]
async fn what_is_still_in_the_wal_is_saved_even_with_no_database() {
    let data = tempfile::tempdir().unwrap();
    let store = Sqlite::open(data.path()).unwrap();
    let before = fill(&store).await;
    let damaged = folder_with(b"");
    fs::copy(folder::wal(&folder::database(data.path())), folder::wal(&folder::database(damaged.path()))).unwrap();

    let (report, replaced) = repair(damaged.path()).unwrap().unwrap();
    assert_eq!(report, Salvage { saved: ROOMS, players: 0, cut_short: vec![], lost: vec![], may_be_upgraded: false });
    assert!(folder::wal(&folder::database(&replaced)).exists());
    let after = logs(&Sqlite::open(damaged.path()).unwrap()).await;
    assert!(after == before && !after.contains_key(&code("20")));
    assert!(repair(damaged.path()).unwrap().is_none());
}

#[tokio::test]
async fn bytes_that_are_changed_at_random_never_stop_it() {
    let (database, _) = closed_database().await;
    let mut rng = StdRng::seed_from_u64(2);
    for _ in 0..20 {
        let mut damaged = database.clone();
        for _ in 0..500 {
            // The bytes that steer the reading are at the ends of a page.
            let page = 1 + rng.next_u32() as usize % (database.len() / PAGE_SIZE - 1);
            damaged[page * PAGE_SIZE + rng.next_u32() as usize % 128 - 64] = rng.next_u32() as u8;
        }
        let data = folder_with(&damaged);
        let (report, _) = repair(data.path()).unwrap().unwrap();
        assert_eq!(logs(&Sqlite::open(data.path()).unwrap()).await.len(), report.saved);
    }
}
