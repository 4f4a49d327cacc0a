//! What a move and its undo cost a room on a huge board, as a ratio to a small one.
//!
//!     cargo bench -p boardroom-shared

use std::hint::black_box;
use std::time::{Duration, Instant};

use boardroom_shared::protocol::{NewRoom, Request, Token};
use boardroom_shared::room::{Moment, Opening, Person, Room};
use boardroom_shared::{Catalogue, Options, Save, Square};

const ROUNDS: usize = 21;
const REPEATS: u32 = 20_000;

struct Subject {
    room: Room,
    player: Person,
    frames: [String; 2],
}

impl Subject {
    /// A room with a walk of an even number of moves, which snakes along the rows.
    fn new(size: usize, ply: usize) -> Self {
        let square = |index: usize| {
            let (row, along) = (index / size, index % size);
            Square::new(if row % 2 == 0 { along } else { size - 1 - along } as u16, row as u16).to_string()
        };
        let mut save = Save::new("saw", Options::default().with("size", size));
        save.moves = (0..ply).map(square).collect();
        let player = Person { key: Token::new("player").hash(), name: String::new() };
        let mut room =
            Room::open(&Catalogue::standard(), &Opening::new(NewRoom::new(save), player.key.clone()), Duration::ZERO)
                .unwrap();
        room.replay(&room.admit(&player).unwrap(), Duration::ZERO).unwrap();
        Self {
            room,
            player,
            frames: [format!(r#"{{"type":"move","move":"{}"}}"#, square(ply)), r#"{"type":"undo"}"#.into()],
        }
    }

    /// The microseconds and bytes that one move and its undo take, from the frame read to the frames to send.
    fn measure(&mut self) -> (f64, usize) {
        let (start, mut bytes) = (Instant::now(), 0);
        for frame in (0..REPEATS).flat_map(|_| &self.frames) {
            let event =
                self.room.decide(&self.player, &Request::parse(frame).command.unwrap(), &Moment::default()).unwrap();
            black_box(serde_json::to_string(&event).unwrap());
            bytes += self
                .room
                .apply(&event, Duration::ZERO)
                .unwrap()
                .iter()
                .map(|message| message.to_json().len())
                .sum::<usize>();
        }
        ((start.elapsed() / REPEATS).as_secs_f64() * 1e6, bytes / REPEATS as usize)
    }
}

fn main() {
    let mut subjects = [Subject::new(8, 20), Subject::new(1000, 200_500)];
    // The two take turns, so that a busy moment on the machine falls on both.
    let rounds: Vec<_> = (0..ROUNDS).map(|_| subjects.each_mut().map(Subject::measure)).collect();
    let [small, huge] = [0, 1].map(|subject| {
        let mut results: Vec<_> = rounds.iter().map(|round| round[subject]).collect();
        results.sort_by(|a, b| a.0.total_cmp(&b.0));
        results[ROUNDS / 2]
    });
    println!("A move and its undo, median of {ROUNDS} rounds");
    println!("8 x 8, ply 20:            {:5.2} µs  {:4} bytes", small.0, small.1);
    println!("1000 x 1000, ply 200,500: {:5.2} µs  {:4} bytes", huge.0, huge.1);
    println!("ratio:                    {:5.2}     {:4.2}", huge.0 / small.0, huge.1 as f64 / small.1 as f64);
}
