//! How a move's wait and its cost change with the load, on the two servers that sync each one.

use anyhow::Result;

use crate::load::{Rooms, SECOND};
use crate::median;
use crate::server::{Contender, Server};

/// In moves a second.
const LOADS: [usize; 6] = [20, 200, 1000, 2000, 5000, 10_000];
const MOST_ROOMS: usize = 1000;
const SECONDS: usize = 4;

pub async fn run(quick: bool) -> Result<()> {
    println!("| Moves a second | floor-durable, median ms | Boardroom | Ratio | floor-durable, CPU µs | Boardroom |");
    println!("|--:|--:|--:|--:|--:|--:|");
    for load in LOADS {
        let mut samples = [[(); 2]; 2].map(|figures| figures.map(|()| Vec::new()));
        for _ in 0..if quick { 1 } else { 3 } {
            for (contender, [waits, times]) in
                [Contender::FloorDurable, Contender::Boardroom].into_iter().zip(&mut samples)
            {
                let (wait, time) = measure(contender, load).await?;
                waits.push(wait);
                times.push(time);
            }
        }
        let [[floor_wait, floor_time], [wait, time]] = samples.map(|figures| figures.map(median));
        println!("| {load} | {floor_wait:.2} | {wait:.2} | {:.1} | {floor_time:.0} | {time:.0} |", wait / floor_wait);
    }
    Ok(())
}

async fn measure(contender: Contender, load: usize) -> Result<(f64, f64)> {
    let server = Server::start(contender).await?;
    let count = load.min(MOST_ROOMS);
    let mut rooms = Rooms::open(&server, count).await?;
    rooms.play(12, 4 * SECOND, None).await?;
    let before = server.cpu()?;
    let pace = SECOND * count as u32 / load as u32;
    let mut tally = rooms.play(SECONDS * load / count, 60 * SECOND, Some(pace)).await?;
    Ok((tally.wait(50), (server.cpu()? - before) / tally.moves()))
}
