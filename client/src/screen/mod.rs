//! The full-screen interface. It draws only after an event or a clock's tick, so it costs nothing while idle.
//!
//! The `app` shows a `dialog`, which is a `form`, or a `game`, or a tournament's `hall`.

mod app;
mod dialog;
mod form;
mod game;
mod hall;
mod terminal;
#[cfg(test)]
mod tests;
mod widgets;

use std::io::{self, Write};
use std::pin::pin;

use anyhow::Result;
use boardroom_shared::text::printable;

use self::app::App;
use self::terminal::Screen;
use crate::board::Look;
use crate::seek::Seek;
use crate::signals;
use crate::start::Start;
use crate::tournament::Arrival;
use crate::visit::Context;

/// Shows what `start` asks for, until the player quits.
pub async fn run(context: Context, look: Look, start: Start) -> Result<()> {
    let context = Context { is_full_screen: true, ..context };
    // A game that cannot be opened is reported before the screen is taken over.
    let mut app = match start {
        Start::Menu => App::new(context, look, None),
        Start::Game(plan) | Start::Following(plan) => {
            App::new(context.clone(), look, Some(Arrival::open(&context, *plan).await?))
        }
        Start::Search(wish) => App::waiting(context.clone(), look, Seek::start(&context, *wish).await?),
    };
    let result = show(&mut app).await;
    // Whatever ended the game, a closed window included, it is kept.
    for line in app.farewell().await.unwrap_or_default().lines() {
        let _ = writeln!(io::stdout(), "{}", printable(line));
    }
    result
}

async fn show(app: &mut App) -> Result<()> {
    let mut stop = pin!(signals::stop()?);
    let mut screen = Screen::open()?;
    while !app.has_quit() {
        screen.draw(|frame| app.draw(frame))?;
        app.checkpoint();
        if app.take_bell() {
            terminal::ring()?;
        }
        tokio::select! {
            biased;
            () = &mut stop => break,
            () = app.advance(&mut screen.events) => {}
        }
    }
    Ok(())
}
