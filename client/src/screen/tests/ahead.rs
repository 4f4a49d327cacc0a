//! Playing ahead of a room whose answers are held back.

use super::*;
use crate::session::held::HeldRoom;

impl Window {
    /// Opens a game between two people as if it were online, in the first seat.
    async fn online(game: &str) -> (Self, HeldRoom) {
        let mut window = Self::open(PLAIN, "").await;
        let command = format!("play {game} --seats human,human");
        let plan = parse_line::<Sitting>(&command).unwrap().plan(&window.context.catalogue, |_| Ok(None)).unwrap();
        let mut visit = crate::visit::Visit::open(&window.context, plan).await.unwrap();
        let room = visit.hold_room_back();
        window.app = App::new(window.context.clone(), PLAIN, Some(Arrival::Game(visit.into())));
        window.settle().await;
        (window, room)
    }

    async fn drag(&mut self, from: (u16, u16), (column, row): (u16, u16)) {
        self.click_at(from).await;
        let kind = MouseEventKind::Up(MouseButton::Left);
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })).await;
    }
}

#[tokio::test(start_paused = true)]
async fn a_move_in_any_spelling_is_drawn_and_marked_until_it_is_stored() {
    let (mut window, mut room) = Window::online("chess").await;
    window.enter(&["g1f3"]).await;
    window.shows(&["{♘}", "{ }", "Your move Nf3 is on its way"]);
    assert_eq!(window.find("{♘}").1, window.square("f", 3).1);
    assert_eq!(window.moves(), "");

    room.answer().await;
    window.settle().await;
    assert_eq!(window.moves(), "Nf3");
    assert!(!window.text().contains('{'));
}

#[tokio::test(start_paused = true)]
async fn a_refused_move_is_put_back_with_the_reason_and_takes_its_premove_along() {
    let (mut window, mut room) = Window::online("chess").await;
    window.enter(&["e4", "d4"]).await;
    window.shows(&["{♙}", "Premove: d4"]);
    room.refuse("the server is busy");
    window.settle().await;
    window.shows(&["Refused: the server is busy", "Your premove, d4, was dropped", "Your move."]);
    assert!(!window.rows()[usize::from(window.square("e", 4).1)].contains('♙'));
    assert!(!room.is_asked());
}

#[tokio::test(start_paused = true)]
async fn a_dragged_premove_is_played_when_the_turn_comes_or_dropped_if_it_cannot_be() {
    let (mut window, mut room) = Window::online("chess").await;
    window.drag(window.square("e", 2), window.square("e", 4)).await;
    room.answer().await;
    window.drag(window.square("e", 4), window.square("d", 5)).await;
    window.shows(&["Premove: e4 to d5", "<♙>"]);
    room.reply("d5").await;
    window.settle().await;
    window.shows(&["Your move exd5 is on its way"]);
    room.answer().await;

    window.drag(window.square("d", 5), window.square("d", 6)).await;
    room.reply("Qxd5").await;
    window.settle().await;
    window.shows(&["Your premove, d5 to d6, was dropped"]);
    assert_eq!(window.moves(), "e4 d5 exd5 Qxd5");
    assert!(!room.is_asked());
}

#[tokio::test(start_paused = true)]
async fn escape_cancels_a_premove_and_a_mistyped_command_is_none() {
    let (mut window, mut room) = Window::online("chess").await;
    window.enter(&["e4"]).await;
    room.answer().await;
    window.enter(&["resing"]).await;
    room.answer().await;
    window.settle().await;
    window.shows(&["Did you mean resign?"]);

    window.enter(&["Nf3"]).await;
    window.press(&[KeyCode::Esc]).await;
    room.reply("e5").await;
    window.settle().await;
    window.shows(&["The premove is cancelled.", "Your move."]);
    assert!(!room.is_asked());
}

#[tokio::test(start_paused = true)]
async fn a_premove_that_would_lose_is_not_played() {
    let (mut window, mut room) = Window::online("saw").await;
    window.enter(&["b2"]).await;
    room.answer().await;
    window.enter(&["b2"]).await;
    room.reply("b3").await;
    window.settle().await;
    window.shows(&["Your premove, b2, was dropped: it would lose."]);
    assert!(!room.is_asked());
}

#[tokio::test(start_paused = true)]
async fn a_premove_is_not_played_on_dice_that_were_rolled_after_it() {
    let (mut window, mut room) = Window::online("liars-dice --seed 1").await;
    window.enter(&["9x6"]).await;
    room.answer().await;
    window.enter(&["4x5"]).await;
    room.reply("liar").await;
    window.settle().await;
    window.shows(&["Your premove, 4x5, was dropped: your hand has changed."]);
    assert!(!room.is_asked());
}
