//! The full-screen interface. It draws only after an event or a clock's tick, so it costs nothing while idle.
//!
//! The `app` shows either a `dialog`, which is a `form`, or a `game`.

mod app;
mod dialog;
mod form;
mod game;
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
use crate::signals;
use crate::visit::{Context, Plan, Visit};

/// Shows the game of `plan`, or the menu, until the player quits.
pub async fn run(context: Context, look: Look, plan: Option<Plan>) -> Result<()> {
    // A game that cannot be opened is reported before the screen is taken over.
    let visit = match plan {
        Some(plan) => Some(Visit::open(&context, plan).await?),
        None => None,
    };
    let mut app = App::new(context, look, visit);
    let result = show(&mut app).await;
    // Whatever ended the game, a closed window included, it is kept.
    for line in app.farewell().unwrap_or_default().lines() {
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
        tokio::select! {
            biased;
            () = &mut stop => break,
            () = app.advance(&mut screen.events) => {}
        }
    }
    Ok(())
}
