//! What every store must do.

use futures_util::future::join_all;
use throwaway_postgres::Postgres as Throwaway;

use super::*;

pub fn code(text: &str) -> RoomCode {
    format!("{text:0>8}").parse().unwrap()
}

pub fn entry(text: &str) -> Entry {
    Entry { at: Duration::from_millis(1234), text: text.into() }
}

pub fn create(room: &str, game: &str, is_played: bool) -> Write {
    Write::Create { room: code(room), game: game.into(), first: entry("first"), is_played }
}

pub fn append(room: &str, seq: u64, text: &str) -> Write {
    Write::Append { room: code(room), seq, entry: entry(text), starts_play: false, file_by: None }
}

pub fn delete(room: &str, expiry: Option<Expiry>) -> Write {
    Write::Delete { room: code(room), expiry }
}

pub async fn write_all(store: &dyn Store, writes: impl IntoIterator<Item = Write>) {
    let answers = Vec::from_iter(writes.into_iter().map(|write| store.write(write)));
    join_all(answers).await.into_iter().for_each(Result::unwrap);
}

pub async fn log(store: &dyn Store, room: &str, from: u64) -> Result<Vec<Entry>, StoreError> {
    Ok(store.read(code(room), from).await?.entries)
}

enum Site {
    Folder(tempfile::TempDir),
    Database(Throwaway),
}

impl Site {
    async fn open(&self) -> Box<dyn Store> {
        match self {
            Self::Folder(folder) => Box::new(Sqlite::open(folder.path()).unwrap()),
            Self::Database(server) => Box::new(Postgres::open(&Database::parse(&server.url()).unwrap()).await.unwrap()),
        }
    }
}

macro_rules! suite {
    ($($test:ident),+ $(,)?) => {
        $(mod $test {
            use super::*;

            #[tokio::test]
            async fn sqlite() {
                $test(Site::Folder(tempfile::tempdir().unwrap())).await;
            }

            #[tokio::test]
            async fn postgres() {
                $test(Site::Database(Throwaway::start())).await;
            }
        })+
    };
}

suite!(
    entries_outlive_the_store_and_each_place_is_taken_once,
    many_rooms_write_and_read_at_once,
    the_lobby_has_only_rooms_with_cards_newest_first,
    a_played_room_expires_only_with_a_retention_period,
    a_change_is_made_whole_with_its_entry_or_not_at_all,
);

async fn entries_outlive_the_store_and_each_place_is_taken_once(site: Site) {
    let store = site.open().await;
    let odd = "'; \\u0000 \"ü\" 🎲 {,}";
    write_all(&*store, [create("A", "saw", false), create("C", "saw", false)]).await;
    let writes = [
        append("A", 1, odd),
        append("B", 1, "b1"),
        append("A", 1, "late"),
        create("A", "saw", true),
        append("C", 2, "early"),
    ];
    let gone = Err(StoreError::Gone);
    let taken = Err(StoreError::Taken);
    assert_eq!(
        join_all(writes.map(|write| store.write(write))).await,
        [Ok(()), gone, taken.clone(), taken.clone(), taken.clone()]
    );
    store.write(append("A", 2, "a2")).await.unwrap();
    drop(store);

    let store = site.open().await;
    assert_eq!(store.write(append("A", 2, "late")).await, taken);
    assert_eq!(log(&*store, "A", 0).await.unwrap(), ["first", odd, "a2"].map(entry));
    assert_eq!((log(&*store, "A", 3).await, log(&*store, "B", 0).await), (Ok(Vec::new()), Err(StoreError::Gone)));
}

async fn many_rooms_write_and_read_at_once(site: Site) {
    let store = site.open().await;
    let rooms = Vec::from_iter((0..2500).map(|number| number.to_string()));
    write_all(&*store, rooms.iter().map(|room| create(room, "saw", false))).await;
    write_all(&*store, rooms.iter().map(|room| append(room, 1, room))).await;
    let tails = join_all(rooms.iter().map(|room| log(&*store, room, 1))).await;
    assert_eq!(tails, Vec::from_iter(rooms.iter().map(|room| Ok(vec![entry(room)]))));
    let listed = store.list().await.unwrap().into_iter().map(|room| room.code);
    assert!(listed.eq(rooms.iter().map(|room| code(room))));
}

async fn the_lobby_has_only_rooms_with_cards_newest_first(site: Site) {
    let (store, card) = (site.open().await, |room, card: Option<&str>| Write::Advertise {
        room: code(room),
        card: card.map(Into::into),
    });
    write_all(
        &*store,
        [("D", "saw"), ("C", "wild"), ("B", "saw"), ("A", "saw")].map(|(room, game)| create(room, game, false)),
    )
    .await;
    write_all(&*store, ["D", "C", "A"].map(|room| card(room, Some(room)))).await;
    let cards = async |game: Option<&str>, skip| {
        String::from_iter(store.lobby(game.map(Into::into), skip, 2).await.unwrap().into_iter().map(|(_, card)| card))
    };
    assert_eq!([cards(None, 0).await, cards(None, 2).await, cards(Some("saw"), 0).await], ["AC", "D", "AD"]);
    write_all(&*store, [card("A", Some("new")), card("A", None)]).await;
    assert_eq!(cards(None, 0).await, "CD");
}

async fn a_played_room_expires_only_with_a_retention_period(site: Site) {
    let store = site.open().await;
    let hour = Duration::from_secs(3600);
    write_all(&*store, [create("A", "saw", false), create("B", "saw", false), create("C", "saw", true)]).await;
    let past = SystemTime::now() - hour;
    let future = SystemTime::now() + hour;
    let unplayed = Expiry { unplayed: future, played: None };
    assert_eq!(store.expired(Expiry { unplayed: past, played: Some(past) }).await, Ok(Vec::new()));
    assert_eq!(store.expired(Expiry { unplayed: past, played: Some(future) }).await, Ok(vec![code("C")]));
    assert_eq!(store.expired(unplayed).await, Ok(vec![code("A"), code("B")]));

    // A move that comes between finding a room and deleting it saves the room.
    store
        .write(Write::Append { room: code("B"), seq: 1, entry: entry("move"), starts_play: true, file_by: None })
        .await
        .unwrap();
    let deleted = join_all(["A", "B"].map(|room| store.write(delete(room, Some(unplayed))))).await;
    assert_eq!((deleted, store.count().await), (vec![Ok(()), Err(StoreError::Gone)], Ok(2)));

    // Nothing of a deleted room is left to get in the way of another with its code.
    write_all(&*store, [delete("B", None)]).await;
    write_all(&*store, [create("B", "wild", false)]).await;
    assert_eq!(log(&*store, "B", 0).await, Ok(vec![entry("first")]));
}

async fn a_change_is_made_whole_with_its_entry_or_not_at_all(site: Site) {
    let store = site.open().await;
    let remind = |seq, seconds| {
        let file_by = Some(Duration::from_secs(seconds));
        Write::Append { room: code("A"), seq, entry: entry("move"), starts_play: false, file_by }
    };
    for write in [create("A", "saw", false), remind(1, 9), remind(2, 5), remind(3, 7)] {
        store.write(write).await.unwrap();
    }
    let all = async |table: &str| store.select(sql!(format!("SELECT * FROM {table}"))).await.unwrap();
    assert_eq!(all("agenda").await, [[Cell::of(&code("A")), Cell::Number(5000), Cell::Number(0)]]);

    let add = |name: &str| sql!("INSERT INTO errands VALUES ($2, $1)", 1_i64 << 40, name);
    let change = |room, length, statements: &[Statement]| {
        let log = Some(LogChange { length, entry: Some(entry("rated")), rewrites: vec![(3, "struck".into())] });
        store.change(Change { room: Some(code(room)), log, statements: statements.into() })
    };
    let unmet = sql!("DELETE FROM errands WHERE player = 'nobody'").changing(1);
    assert_eq!(change("B", 4, &[add("a")]).await, Err(StoreError::Gone));
    for (length, statements) in [(3, &[add("a")][..]), (4, &[add("a"), unmet]), (4, &[add("a"), add("a")])] {
        assert_eq!(change("A", length, statements).await, Err(StoreError::Taken));
    }
    assert_eq!((all("errands").await.len(), log(&*store, "A", 3).await), (0, Ok(vec![entry("move")])));

    let raced = join_all(["'é$1?", "b"].map(|name| change("A", 4, &[add(name)]))).await;
    assert_eq!(raced.iter().filter(|outcome| outcome.is_ok()).count(), 1);
    let winner = if raced[0].is_ok() { "'é$1?" } else { "b" };
    assert_eq!(all("errands").await, [[Cell::of(&winner), Cell::Number(1 << 40)]]);
    assert_eq!(log(&*store, "A", 2).await, Ok(["move", "struck", "rated"].map(entry).into()));
    write_all(&*store, [delete("A", None)]).await;
    assert_eq!(all("agenda").await.len(), 0);
}

#[test]
fn a_gap_in_a_log_is_an_error() {
    assert_eq!(
        in_order([4, 6].map(|seq| (seq, 0, String::new())), 4),
        Err(StoreError::Damaged("entry 5 of the log is missing".into()))
    );
}
