//! What only the store in a folder does.

use tokio::sync::oneshot;

use super::*;
use crate::store::tests::{append, create, delete, entry, log, write_all};

#[tokio::test]
async fn a_log_reads_the_same_whether_or_not_its_entries_have_been_indexed() {
    let folder = tempfile::tempdir().unwrap();
    let store = Sqlite::open(folder.path()).unwrap();
    write_all(&store, [create("A", "saw", true), create("B", "saw", true)]).await;
    let numbered = |room, seq: u64| append(room, seq, &seq.to_string());
    for seqs in [1..3000, 3000..3010] {
        write_all(&store, seqs.flat_map(|seq| [numbered("A", seq), numbered("B", seq)])).await;
        store.beat().await.unwrap();
    }
    let placed = |db: &Connection| Ok(db.query_one("SELECT placed FROM service", [], |row| row.get(0))?);
    let placed: u64 = ask(&store.reader, placed).await.unwrap();
    assert_eq!(placed, 6000);
    let expected = |last: u64| Ok(Vec::from_iter((1..=last).map(|seq| entry(&seq.to_string()))));
    assert_eq!(log(&store, "A", 1).await, expected(3009));

    // The id of the very last event is now free to be used again.
    write_all(&store, [delete("B", None), numbered("A", 3010)]).await;
    assert_eq!(log(&store, "A", 1).await, expected(3010));
}

#[tokio::test(start_paused = true)]
async fn uptime_goes_on_from_the_last_beat_and_other_writers_are_noticed() {
    let folder = tempfile::tempdir().unwrap();
    let store = Sqlite::open(folder.path()).unwrap();
    let mut hints = store.hints().subscribe();
    write_all(&store, [create("A", "saw", false)]).await;
    tokio::time::advance(Duration::from_secs(1)).await;
    store.beat().await.unwrap();
    assert!(hints.is_empty());
    write_all(&Sqlite::open_to_change(folder.path()).unwrap(), [delete("A", None)]).await;
    assert_eq!(store.write(append("A", 1, "late")).await, Err(StoreError::Gone));
    assert_eq!(hints.try_recv(), Ok(ChangeHint::Everything));
    drop(store);

    tokio::time::advance(Duration::from_secs(1000)).await;
    assert_eq!(Sqlite::open(folder.path()).unwrap().beat().await, Ok(Duration::from_secs(1)));
}

/// Queues one write for each of `rooms` before the writer starts.
fn write_together(db: Connection, rooms: &[&str]) -> Vec<Result<(), StoreError>> {
    let (writes, queue) = mpsc::channel();
    let queued = |room: &&str| {
        let (reply, answer) = oneshot::channel();
        writes.send((Task::Write(create(room, "saw", false)), reply)).unwrap();
        answer
    };
    let answers: Vec<_> = rooms.iter().map(queued).collect();
    drop(writes);
    writer::run(db, &queue, &ChangeHint::channel());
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
    assert!(said.contains("its schema is version 99, and this Boardroom knows up to version 2"), "{said}");
}
