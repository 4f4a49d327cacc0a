//! Pressing keys and reading the drawn screen, on a paused clock.

mod ahead;
mod fit;
mod menus;
mod play;
mod scripts;
mod typing;

use std::sync::Arc;

use boardroom_shared::Catalogue;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Cell;
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use tempfile::TempDir;
use tokio::sync::mpsc::{Receiver, Sender, channel};

use super::app::App;
use crate::board::Look;
use crate::recent::Recent;
use crate::subcommands::{Sitting, parse_line};
use crate::tournament::Arrival;
use crate::visit::Context;

const COLOUR: Look = Look { colour: true, ascii: false };
const PLAIN: Look = Look { colour: false, ascii: false };

struct Window {
    app: App,
    terminal: Terminal<TestBackend>,
    keyboard: Sender<Event>,
    events: Receiver<Event>,
    context: Context,
    folder: TempDir,
}

impl Window {
    /// Starts at 80 × 24 as the command line would, or with none at the menu.
    async fn open(look: Look, command: &str) -> Self {
        Self::with_games(boardroom_luau::with_standard_scripts(Catalogue::standard()), look, command).await
    }

    async fn with_games(catalogue: Catalogue, look: Look, command: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let recent = Recent::at(&folder.path().join("state"));
        let catalogue = Arc::new(catalogue);
        let context = Context { catalogue, engines: Arc::default(), recent, attended: true, is_full_screen: true };
        let arrival = match command {
            "" => None,
            _ => {
                let plan = parse_line::<Sitting>(command).unwrap().plan(&context.catalogue, |_| Ok(None)).unwrap();
                Some(Arrival::open(&context, plan).await.unwrap())
            }
        };
        let app = App::new(context.clone(), look, arrival);
        let terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
        let (keyboard, events) = channel(1000);
        let mut window = Self { app, terminal, keyboard, events, context, folder };
        window.settle().await;
        window
    }

    fn path(&self, name: &str) -> String {
        self.folder.path().join(name).to_string_lossy().into()
    }

    fn draw(&mut self) {
        self.terminal.draw(|frame| self.app.draw(frame)).unwrap();
        self.app.checkpoint();
    }

    /// Lets everything happen that needs no input. The clock leaps ahead once nothing more can.
    async fn settle(&mut self) {
        self.draw();
        while tokio::time::timeout(std::time::Duration::from_secs(10), self.app.advance(&mut self.events)).await.is_ok()
        {
            self.draw();
        }
    }

    async fn send(&mut self, event: Event) {
        self.keyboard.try_send(event).unwrap();
        self.settle().await;
    }

    async fn press(&mut self, keys: &[KeyCode]) {
        for &code in keys {
            self.send(Event::Key(code.into())).await;
        }
    }

    async fn control(&mut self, letter: char) {
        self.send(Event::Key(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL))).await;
    }

    fn type_in(&mut self, text: &str) {
        let key = |letter| if letter == '\n' { KeyCode::Enter } else { KeyCode::Char(letter) };
        text.chars().for_each(|letter| self.keyboard.try_send(Event::Key(key(letter).into())).unwrap());
    }

    async fn enter(&mut self, lines: &[&str]) {
        for line in lines {
            self.type_in(line);
            self.press(&[KeyCode::Enter]).await;
        }
    }

    async fn click_at(&mut self, (column, row): (u16, u16)) {
        let kind = MouseEventKind::Down(MouseButton::Left);
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })).await;
    }

    async fn click(&mut self, text: &str) {
        self.click_at(self.find(text)).await;
    }

    /// Where a square is, going by the coordinates that are drawn.
    fn square(&self, column: &str, row: u16) -> (u16, u16) {
        let rows = self.rows();
        let starts = |text: &String, word: &str| text.split_whitespace().next() == Some(word);
        let labels = rows.iter().find(|text| starts(text, "a")).unwrap();
        let y = rows.iter().position(|text| starts(text, &row.to_string())).unwrap();
        (labels.find(column).unwrap() as u16, y as u16)
    }

    fn rows(&self) -> Vec<String> {
        let buffer = self.terminal.backend().buffer();
        buffer.content.chunks(buffer.area.width.into()).map(|row| row.iter().map(Cell::symbol).collect()).collect()
    }

    fn text(&self) -> String {
        self.rows().join("\n")
    }

    #[track_caller]
    fn find(&self, text: &str) -> (u16, u16) {
        let in_row = |(y, row): (usize, &String)| Some((row[..row.find(text)?].chars().count() as u16, y as u16));
        self.rows().iter().enumerate().find_map(in_row).unwrap_or_else(|| panic!("no {text:?} in:\n{}", self.text()))
    }

    #[track_caller]
    fn shows(&self, texts: &[&str]) {
        for text in texts {
            self.find(text);
        }
    }

    fn moves(&self) -> String {
        let room = &self.app.visit().unwrap().room;
        room.moves[..room.standing.ply].join(" ")
    }
}
