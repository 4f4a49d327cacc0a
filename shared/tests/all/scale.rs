//! Messages stay small on huge boards. Time is measured by the benchmark, not here.

use std::time::Duration;

use boardroom_shared::protocol::{Message, NewRoom, Token};
use boardroom_shared::room::{Event, Moment, Opening, Room, Viewer};
use boardroom_shared::{Catalogue, Options, Save, Square};

const FRAME: usize = 16 << 20;

/// The square at this index of a walk that snakes up and down the columns.
fn snake(size: usize, index: usize) -> String {
    let column = index / size;
    let along = index % size;
    Square::new(column as u16, if column.is_multiple_of(2) { along } else { size - 1 - along } as u16).to_string()
}

fn room(size: usize, players: usize, moves: usize) -> Room {
    let mut save = Save::new("saw", Options::default().with("size", size).with("players", players));
    save.moves = (0..moves).map(|index| snake(size, index)).collect();
    Room::open(&Catalogue::standard(), &Opening::new(NewRoom::new(save), Token::new("host").hash()), Duration::ZERO)
        .unwrap()
}

fn update(room: &mut Room, event: &Event) -> String {
    room.apply(event, Duration::ZERO).unwrap().0[0].message.to_json()
}

#[test]
fn a_move_and_its_undo_take_about_as_many_bytes_at_ply_200000_as_on_a_small_board() {
    let bytes = |size, ply| {
        let mut room = room(size, 2, ply);
        [Event::Moved(snake(size, ply)), Event::Sought { ply, by: None, on_clock: false }]
            .map(|event| update(&mut room, &event).len())
    };
    for (small, huge) in bytes(8, 20).into_iter().zip(bytes(1000, 200_004)) {
        assert!(small < 300 && huge * 10 < small * 13, "{small} and {huge} bytes");
    }
}

#[test]
fn a_walk_that_fills_the_largest_board_can_be_joined_saved_and_sought_through() {
    let mut room = room(1000, 100, 1_000_000);
    let read = |frame: String| {
        assert!(frame.len() < FRAME, "{} bytes", frame.len());
        serde_json::from_str::<Message>(&frame).unwrap()
    };
    let welcome = Message::Welcome(room.welcome(Token::new("guest"), &Moment::default()).into());
    let Message::Welcome(welcome) = read(welcome.to_json()) else { panic!() };
    let mut mirror = welcome.room;
    for ply in [0, 1_000_000] {
        mirror.apply(&read(update(&mut room, &Event::Sought { ply, by: None, on_clock: false })));
        assert_eq!(mirror.view.pieces.len(), ply);
    }
    assert!(mirror == room.seen_by(Viewer::WATCHER, &Moment::default()));
    assert_eq!(Save::from_bytes(&room.save().to_bytes()).unwrap().moves.len(), 1_000_000);
}
