//! How long the full-screen client takes from a key to the end of the frame that shows its effect.
//!
//!     cargo bench --bench frame

use std::io::{Read, Write};
use std::time::Instant;

use boardroom_shared::{Options, Save, Square};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

const FRAMES: usize = 300;
/// The client ends each frame by ending a synchronised update.
const END_OF_FRAME: &[u8] = b"\x1b[?2026l";

/// The median and the 99th percentile in milliseconds, for moving the cursor along a walk of `ply` moves.
fn measure(size: usize, ply: usize, (cols, rows): (u16, u16)) -> (f64, f64) {
    let folder = tempfile::tempdir().unwrap();
    let square = |index: usize| {
        let row = index / size;
        let along = index % size;
        Square::new(if row.is_multiple_of(2) { along } else { size - 1 - along } as u16, row as u16).to_string()
    };
    let mut save = Save::new("saw", Options::default().with("size", size).with("players", 5));
    save.moves = (0..ply).map(square).collect();
    std::fs::write(folder.path().join("walk.json"), save.to_bytes()).unwrap();

    let pty = native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_boardroom"));
    command.args(["load", "walk.json"]);
    command.cwd(folder.path());
    command.env_clear();
    command.env("BOARDROOM_STATE", folder.path());
    let mut child = pty.slave.spawn_command(command).unwrap();
    let mut screen = pty.master.try_clone_reader().unwrap();
    let mut keyboard = pty.master.take_writer().unwrap();
    let mut await_frame = || {
        let mut seen = Vec::new();
        let mut buffer = vec![0; 1 << 16];
        while !seen.ends_with(END_OF_FRAME) {
            let count = screen.read(&mut buffer).unwrap();
            seen.extend(&buffer[..count]);
        }
    };

    await_frame();
    // On a large board the cursor soon reaches the window's edge, and from then on every key scrolls the whole board.
    let mut times: Vec<_> = (0..FRAMES)
        .map(|index| {
            let start = Instant::now();
            keyboard.write_all(if size > 100 || index % 2 == 0 { b"\x1b[B" } else { b"\x1b[A" }).unwrap();
            await_frame();
            start.elapsed().as_secs_f64() * 1e3
        })
        .collect();
    child.kill().unwrap();
    times.sort_by(f64::total_cmp);
    (times[FRAMES / 2], times[FRAMES * 99 / 100])
}

fn main() {
    println!("window     board        moves     median ms  p99 ms  median ÷ first");
    let mut first = None;
    for (window, size, ply) in
        [((80, 24), 8, 40), ((80, 24), 1000, 999_500), ((200, 60), 1000, 999_500), ((500, 200), 1000, 999_500)]
    {
        let (median, worst) = measure(size, ply, window);
        let ratio = median / *first.get_or_insert(median);
        let window = format!("{} x {}", window.0, window.1);
        let board = format!("{size} x {size}");
        println!("{window:10} {board:12} {ply:<9} {median:9.2} {worst:7.2} {ratio:15.1}");
    }
}
