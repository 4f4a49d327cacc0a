use futures_util::future::join_all;

use super::*;

fn code(text: &str) -> RoomCode {
    format!("{text:0>8}").parse().unwrap()
}

fn entry(text: &str) -> Entry {
    Entry { at: Duration::from_millis(1234), text: text.into() }
}

async fn store_with(folder: &Path, rooms: &[(&str, &str, bool)]) -> Sqlite {
    let store = Sqlite::open(folder).unwrap();
    for &(room, game, is_played) in rooms {
        store.create(code(room), game.into(), entry("first"), is_played).await.unwrap();
    }
    store
}

#[tokio::test]
async fn entries_outlive_the_store_and_need_a_room_whose_code_is_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let store = store_with(folder.path(), &[("A", "saw", false)]).await;
    let appends = [("A", 1, "a1"), ("B", 1, "b1"), ("A", 2, "a2")];
    let results = join_all(appends.map(|(room, seq, text)| store.append(code(room), seq, entry(text), false))).await;
    assert_eq!(results, [Ok(()), Err(StoreError::Gone), Ok(())]);
    assert_eq!(store.create(code("A"), "saw".into(), entry("again"), false).await, Err(StoreError::Taken));
    drop(store);

    let store = Sqlite::open(folder.path()).unwrap();
    assert_eq!(store.read(code("A"), 0).await.unwrap(), ["first", "a1", "a2"].map(entry));
    assert_eq!(store.read(code("A"), 3).await, Ok(Vec::new()));
    assert_eq!(store.read(code("B"), 0).await, Err(StoreError::Gone));
}

#[tokio::test]
async fn a_log_reads_the_same_whether_or_not_its_entries_have_been_indexed() {
    let folder = tempfile::tempdir().unwrap();
    let store = store_with(folder.path(), &[("A", "saw", true), ("B", "saw", true)]).await;
    let append = |room, seq: u64| store.append(code(room), seq, entry(&seq.to_string()), false);
    for seqs in [1..3000, 3000..3010] {
        join_all(seqs.flat_map(|seq| [append("A", seq), append("B", seq)])).await;
    }
    let placed: u64 = store.reader.lock().await.query_one("SELECT placed FROM service", [], |row| row.get(0)).unwrap();
    assert!((4096..=6000).contains(&placed));
    let expected = |last: u64| Ok(Vec::from_iter((1..=last).map(|seq| entry(&seq.to_string()))));
    assert_eq!(store.read(code("A"), 1).await, expected(3009));

    // The id of the very last event is now free to be used again.
    store.delete(code("B"), None).await.unwrap();
    append("A", 3010).await.unwrap();
    assert_eq!(store.read(code("A"), 1).await, expected(3010));
}

#[tokio::test]
async fn a_gap_in_a_log_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let store = store_with(folder.path(), &[("A", "saw", false)]).await;
    store.append(code("A"), 2, entry("late"), false).await.unwrap();
    assert_eq!(store.read(code("A"), 0).await, Err(failed("entry 1 of the log is missing")));
}

#[tokio::test]
async fn the_lobby_has_only_rooms_with_cards_newest_first() {
    let folder = tempfile::tempdir().unwrap();
    let store = store_with(
        folder.path(),
        &[("D", "saw", false), ("C", "wild", false), ("B", "saw", false), ("A", "saw", false)],
    )
    .await;
    join_all(["D", "C", "A"].map(|room| store.advertise(code(room), Some(room.into())))).await;
    let cards = async |game: Option<&str>, skip| {
        String::from_iter(store.lobby(game.map(Into::into), skip, 2).await.unwrap().into_iter().map(|(_, card)| card))
    };
    assert_eq!([cards(None, 0).await, cards(None, 2).await, cards(Some("saw"), 0).await], ["AC", "D", "AD"]);
    store.advertise(code("A"), None).await.unwrap();
    assert_eq!(cards(None, 0).await, "CD");
}

#[tokio::test]
async fn a_played_room_expires_only_with_a_retention_period() {
    let folder = tempfile::tempdir().unwrap();
    let store = store_with(folder.path(), &[("A", "saw", false), ("B", "saw", false), ("C", "saw", true)]).await;
    let hour = Duration::from_secs(3600);
    let (past, future) = (SystemTime::now() - hour, SystemTime::now() + hour);
    let unplayed = Expiry { unplayed: future, played: None };
    assert_eq!(store.expired(Expiry { unplayed: past, played: Some(past) }).await, Ok(Vec::new()));
    assert_eq!(store.expired(Expiry { unplayed: past, played: Some(future) }).await, Ok(vec![code("C")]));
    assert_eq!(store.expired(unplayed).await, Ok(vec![code("A"), code("B")]));

    // A move that comes between finding a room and deleting it saves the room.
    store.append(code("B"), 1, entry("move"), true).await.unwrap();
    let deleted = join_all(["A", "B"].map(|room| store.delete(code(room), Some(unplayed)))).await;
    assert_eq!((deleted, store.count().await), (vec![Ok(()), Err(StoreError::Gone)], Ok(2)));
    assert_eq!(store.reader.lock().await.query_one("SELECT count(*) FROM events", [], |row| row.get(0)), Ok(3));
}

#[tokio::test(start_paused = true)]
async fn uptime_goes_on_from_the_last_beat_and_a_beat_notices_other_writers() {
    let folder = tempfile::tempdir().unwrap();
    let store = store_with(folder.path(), &[("A", "saw", false)]).await;
    tokio::time::advance(Duration::from_secs(1)).await;
    store.beat().await.unwrap();
    let mut news = store.news().subscribe();
    store.beat().await.unwrap();
    assert!(news.is_empty());
    Sqlite::visit(folder.path()).unwrap().delete(code("A"), None).await.unwrap();
    assert_eq!(store.append(code("A"), 1, entry("late"), false).await, Err(StoreError::Gone));
    assert_eq!(news.try_recv(), Ok(News::Everything));
    drop(store);

    tokio::time::advance(Duration::from_secs(1000)).await;
    assert_eq!(Sqlite::open(folder.path()).unwrap().beat().await.unwrap(), Duration::from_secs(1));
}

/// Queues one write for each of `rooms` before the writer starts.
fn write_together(db: Connection, rooms: &[&str]) -> Vec<Result<(), StoreError>> {
    let (writes, queue) = mpsc::channel();
    let queued = |room: &&str| {
        let (done, answer) = oneshot::channel();
        writes
            .send((Write::Create { room: code(room), game: "saw".into(), first: entry(""), is_played: false }, done))
            .unwrap();
        answer
    };
    let answers: Vec<_> = rooms.iter().map(queued).collect();
    drop(writes);
    writer::run(db, &queue, &News::channel());
    answers.into_iter().map(|answer| answer.blocking_recv().unwrap()).collect()
}

#[test]
fn waiting_rooms_share_one_synced_commit_and_none_succeeds_if_it_fails() {
    let folder = tempfile::tempdir().unwrap();
    let open = || schema::open_writer(&folder.path().join("test.db")).unwrap();
    let db = open();
    assert_eq!(db.pragma_query_value(None, "synchronous", |row| row.get(0)), Ok(2), "FULL");
    let fault = "CREATE TRIGGER fault BEFORE INSERT ON events WHEN NEW.room LIKE '%C' BEGIN SELECT json('{'); END";
    db.execute_batch(fault).unwrap();

    assert_eq!(write_together(db, &["A", "B", "C"]), vec![Err(failed("malformed JSON")); 3]);
    assert_eq!(write_together(open(), &["A", "B"]), [Ok(()), Ok(())]);
}

#[test]
fn a_newer_schema_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    Connection::open(folder.path().join("boardroom.db")).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let said = format!("{:#}", Sqlite::open(folder.path()).err().unwrap());
    assert!(said.contains("its schema is version 99, and this Boardroom knows up to version 1"), "{said}");
}
