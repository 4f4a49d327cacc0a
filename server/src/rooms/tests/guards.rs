//! Limits, and faults that must stay in their own room.

use boardroom_shared::view::{Board, Canvas, Pattern, Pick};
use boardroom_shared::{About, Game, MoveError, Options, Seat, Status};

use super::*;

/// How many of so many commands are answered with something other than `rate_limited`.
async fn allowed(client: &mut Client, tries: usize, command: impl Fn(usize) -> Value) -> usize {
    for index in 0..tries {
        client.send(command(index)).await;
    }
    sleep(Duration::from_millis(1)).await;
    tries - client.waiting().iter().filter(|message| message["code"] == "rate_limited").count()
}

#[tokio::test(start_paused = true)]
async fn chat_undo_and_nonsense_are_limited_but_a_legal_move_never_is() {
    let fixture = Fixture::new(json!({"save": {"game": "saw", "moves": ["a1", "a2"]}})).await;
    let mut ann = fixture.join("Ann").await;
    assert_eq!(allowed(&mut ann, 20, |_| json!({"type": "chat", "text": "hi"})).await, 10);
    assert_eq!(allowed(&mut ann, 120, |index| json!({"type": "seek", "ply": index % 2 * 2})).await, 100 + 10);
    assert_eq!(allowed(&mut ann, 100, |_| json!({"type": "move", "move": "z9"})).await, 60);
    ann.play("a3").await;
    assert_eq!(ann.hear().await, "a3");
}

#[tokio::test(start_paused = true)]
async fn after_too_many_wrong_codes_only_players_get_in() {
    let fixture = Fixture::new(json!({"game": "wild"})).await;
    fixture.join("Ann").await;
    let guess =
        Fixture { code: "AAAAAAAA".parse().unwrap(), store: fixture.store.clone(), rooms: fixture.rooms.clone() };
    for _ in 0..60 {
        assert_eq!(guess.try_join("Eve").await.err(), Some(ErrorCode::NoSuchRoom));
    }
    for room in [&guess, &fixture] {
        assert_eq!(
            (room.try_join("Eve").await.err(), room.ply().await),
            (Some(ErrorCode::RateLimited), Err(ErrorCode::RateLimited))
        );
    }
    assert!(fixture.try_join("Ann").await.is_ok());
}

#[tokio::test(start_paused = true)]
async fn a_full_room_still_lets_its_players_in() {
    let store = Arc::new(Flaky::default());
    let rooms = start_server(Catalogue::standard(), &store, &["--max-watchers=1"]).await;
    let fixture = Fixture::make(store, rooms, json!({"game": "wild"})).await;
    let mut refusals = Vec::new();
    for name in ["Ann", "Bob", "Eve", "Dan", "Ann"] {
        refusals.push(fixture.try_join(name).await.err());
    }
    assert_eq!(refusals, [None, None, None, Some(ErrorCode::Full), None]);
}

/// Move 1 panics as it is played, and move 2 once it is drawn.
#[derive(Clone)]
struct Minefield(u8);

impl Game for Minefield {
    type Move = u8;
    type Undo = u8;

    fn about() -> About {
        About::new("minefield", "Minefield", "")
    }
    fn new(_: &Options) -> Self {
        Self(0)
    }
    fn status(&self) -> Status {
        Status::Turn(Seat::new(0))
    }
    fn legal_moves(&self) -> impl Iterator<Item = u8> {
        0..1
    }
    fn parse(&self, text: &str) -> Result<u8, MoveError> {
        Ok(text.parse().unwrap())
    }
    fn check(&self, _: &u8) -> Result<(), String> {
        Ok(())
    }
    fn play(&mut self, &mv: &u8) -> u8 {
        assert_ne!(mv, 1);
        std::mem::replace(&mut self.0, mv)
    }
    fn undo(&mut self, _: &u8, before: u8) {
        self.0 = before;
    }
    fn board(&self) -> Board {
        Board::new(1, 1, Pattern::Grid, [])
    }
    fn picks(&self, _: &u8) -> Vec<Pick> {
        Vec::new()
    }
    fn draw(&self, _: &mut Canvas) {
        assert_ne!(self.0, 2);
    }
}

#[tokio::test(start_paused = true)]
async fn a_panic_in_the_rules_costs_one_command_or_at_worst_one_room() {
    let store = Arc::new(Flaky::default());
    let rooms = start_server(Catalogue::standard().with::<Minefield>(), &store, &[]).await;
    let mined = Fixture::make(store.clone(), rooms.clone(), json!({"game": "minefield"})).await;
    let sound = Fixture::make(store, rooms, json!({"game": "saw"})).await;
    let mut ann = mined.join("Ann").await;
    let mut bob = sound.join("Bob").await;
    for (text, answer) in [("x", "unavailable"), ("1", "unavailable"), ("0", "0")] {
        ann.play(text).await;
        assert_eq!(ann.hear().await, answer);
    }
    ann.play("2").await;
    assert_eq!((ann.wire.next().await, mined.try_join("Ann").await.err()), (None, Some(ErrorCode::Unavailable)));
    bob.play("a1").await;
    assert_eq!(bob.hear().await, "a1");
}
