//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::{panic, thread};

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, Event, KeyEventKind, MouseButton, MouseEventKind};
use ratatui::crossterm::style::Print;
use ratatui::crossterm::{cursor, execute, queue, terminal};
use ratatui::{Frame, Terminal};
use tokio::sync::mpsc;

/// The terminal in raw mode, on its alternate screen. Dropping this restores it.
pub struct Screen {
    terminal: Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    /// These run out if the terminal goes.
    pub events: mpsc::Receiver<Event>,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        // A panic's message must be printed after the screen is given back, or it would vanish with it.
        let owner = thread::current().id();
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if thread::current().id() == owner {
                restore();
            }
            report(panic);
        }));

        let (sender, events) = mpsc::channel(64);
        let mut screen = Self { terminal: Terminal::new(CrosstermBackend::new(BufWriter::new(io::stdout())))?, events };
        terminal::enable_raw_mode()?;
        execute!(
            screen.terminal.backend_mut(),
            terminal::EnterAlternateScreen,
            terminal::Clear(terminal::ClearType::All)
        )?;
        // The keyboard is enough, on a terminal that lacks these.
        let _ = execute!(io::stdout(), event::EnableMouseCapture, event::EnableBracketedPaste);
        thread::spawn(move || {
            let mut events = std::iter::from_fn(|| event::read().ok()).filter(matters);
            events.try_for_each(|event| sender.blocking_send(event))
        });
        Ok(screen)
    }

    /// Draws a frame, which terminals that can will show all at once.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        queue!(self.terminal.backend_mut(), terminal::BeginSynchronizedUpdate)?;
        self.terminal.draw(draw)?;
        execute!(self.terminal.backend_mut(), terminal::EndSynchronizedUpdate)
    }
}

pub fn ring() -> io::Result<()> {
    execute!(io::stdout(), Print('\u{7}'))
}

impl Drop for Screen {
    fn drop(&mut self) {
        // Shown through the terminal's own method, so that it does not try again, and complain, when it is dropped.
        let _ = self.terminal.show_cursor();
        if !thread::panicking() {
            restore();
        }
    }
}

/// Each step is tried whatever became of the last, as the terminal may be half gone.
fn restore() {
    let _ = execute!(io::stdout(), event::DisableBracketedPaste);
    let _ = execute!(io::stdout(), event::DisableMouseCapture);
    let _ = execute!(io::stdout(), terminal::EndSynchronizedUpdate, terminal::LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

/// The mouse reports every movement and Windows every release. Neither is worth a frame.
fn matters(event: &Event) -> bool {
    match event {
        Event::Key(key) => key.kind != KeyEventKind::Release,
        Event::Mouse(mouse) => !matches!(
            mouse.kind,
            MouseEventKind::Moved
                | MouseEventKind::Drag(_)
                | MouseEventKind::Up(MouseButton::Middle | MouseButton::Right)
                | MouseEventKind::Down(MouseButton::Middle | MouseButton::Right)
        ),
        Event::Paste(_) | Event::Resize(..) => true,
        Event::FocusGained | Event::FocusLost => false,
    }
}
