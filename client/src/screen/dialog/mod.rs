//! The menu, and the forms that lead from it to a game.

mod games;
mod lobby;
mod set_up;

use std::cmp::Reverse;
use std::path::PathBuf;

use anyhow::{Error, Result, ensure};
use boardroom_shared::protocol::Contents;
use boardroom_shared::protocol::Lobby;
use boardroom_shared::records::Format;
use ratatui::crossterm::event::{Event, KeyCode};

pub use self::lobby::Query;
use super::form::Form;
use super::widgets::key;
use crate::board::Look;
use crate::files;
use crate::recent::RecentGame;
use crate::server::{Invitation, Server};
use crate::session::offline::Settings;
use crate::visit::{Context, Plan, usual_name, words};

const MENU_KEYS: &str = "Up/Down: choose   Enter: open   Ctrl-C: quit";
const FORM_KEYS: &str = "Up/Down: field   Left/Right or type: change   Enter: go   Esc: back";
/// How many of a folder's files are offered.
const FILES: usize = 8;

pub struct Dialog {
    pub form: Form,
    context: Context,
    look: Look,
    page: FormKind,
    recent: Vec<RecentGame>,
    /// The address that a form starts with.
    server: String,
    /// The saves that may be in the current folder.
    files: Vec<PathBuf>,
    /// The file that was chosen, if it has several games.
    filed: Option<(PathBuf, Contents)>,
    /// The recent game that one more Delete would forget.
    doomed: Option<usize>,
    /// The game that was chosen from the list, by its place in the catalogue.
    game: usize,
    /// The number of seats when the options were last valid.
    seats: usize,
    /// The public rooms that were last fetched.
    lobby: Option<(Query, Lobby)>,
}

#[derive(Clone, Copy, PartialEq)]
enum FormKind {
    Menu,
    GameToPlay,
    GameToCreate,
    Play,
    Create,
    Join,
    Lobby,
    Load,
    Replay,
}

/// How a dialog ends.
pub enum Decision {
    Open(Box<Plan>),
    /// Fetch this page of a lobby, and give it to [`Dialog::show_lobby`].
    Browse(Query),
    Quit,
}

impl Dialog {
    pub fn menu(context: &Context, look: Look) -> Self {
        Self::at(context, look, FormKind::Menu, "Boardroom")
    }

    fn at(context: &Context, look: Look, page: FormKind, title: &str) -> Self {
        let recent = context.recent.menu();
        let latest = || recent.iter().find_map(|entry| Some(entry.memo.ticket.as_ref()?.server.clone()));
        let server = Server::named().and_then(Result::ok).or_else(latest).unwrap_or_else(Server::local).to_string();
        let files = if matches!(page, FormKind::Load | FormKind::Replay) { game_files() } else { Vec::new() };
        let form = Form::new(look, title, if page == FormKind::Menu { MENU_KEYS } else { FORM_KEYS });
        let mut dialog = Self {
            form,
            context: context.clone(),
            look,
            page,
            recent,
            server,
            files,
            filed: None,
            doomed: None,
            game: 0,
            seats: 0,
            lobby: None,
        };
        dialog.declare(None);
        dialog
    }

    /// Shows what has been learnt of the recent games. They keep their places, as one may be about to be chosen.
    pub fn reread_recent(&mut self) {
        let fresh = self.context.recent.list();
        for entry in &mut self.recent {
            if let Some(same) = fresh.iter().find(|other| other.is_same(entry)) {
                entry.clone_from(same);
            }
        }
        let added = Vec::from_iter(fresh.into_iter().filter(|entry| !self.recent.iter().any(|old| old.is_same(entry))));
        self.recent.extend(added);
        self.form.release();
        self.declare(None);
    }

    pub fn handle(&mut self, event: &Event) -> Option<Decision> {
        if key(event) == Some(KeyCode::Esc) {
            *self = Self::menu(&self.context, self.look);
            return None;
        }
        self.form.handle(event);
        self.declare(key(event))
    }

    fn declare(&mut self, key: Option<KeyCode>) -> Option<Decision> {
        self.form.begin();
        let plan = match self.page {
            FormKind::Menu => return self.main_menu(key),
            FormKind::Lobby => return self.public_rooms(),
            FormKind::GameToPlay | FormKind::GameToCreate => {
                self.choose_game(if self.page == FormKind::GameToPlay { FormKind::Play } else { FormKind::Create });
                return None;
            }
            FormKind::Play | FormKind::Create => self.set_up(),
            FormKind::Join => self.join(),
            FormKind::Load | FormKind::Replay => self.load(),
        };
        plan?.map_err(|error| self.form.complain(words::problem(&error))).ok().map(|plan| Decision::Open(plan.into()))
    }

    fn main_menu(&mut self, key: Option<KeyCode>) -> Option<Decision> {
        let mut next = None;
        let mut choice = None;
        let mut delete = None;
        for (page, title, help) in [
            (FormKind::GameToPlay, "Play here", "Against the bot, or with friends at this keyboard"),
            (FormKind::GameToCreate, "Create a room", "On a server, for friends on other machines"),
            (FormKind::Join, "Join a room", "With a link or a code that you were sent"),
            (FormKind::Lobby, "Public rooms", "Find a game to join or watch"),
            (FormKind::Load, "Load a save", "Go on from a file"),
            (FormKind::Replay, "Replay a save", "Step through a file, move by move"),
        ] {
            next = next.or(self.form.button(title, help).then_some((page, title)));
        }
        if self.form.button("Quit", "") || key == Some(KeyCode::Char('q')) {
            choice = Some(Decision::Quit);
        }
        if !self.recent.is_empty() {
            self.form.heading("");
            self.form.heading("Recent games (Delete forgets one)");
        }
        for (index, entry) in self.recent.iter().enumerate() {
            if self.form.button(&words::entry(entry), "") {
                choice = Some(Decision::Open(Plan::Resume(entry.clone()).into()));
            }
            if self.form.is_last_in_focus() && matches!(key, Some(KeyCode::Delete | KeyCode::Backspace)) {
                delete = Some(index);
            }
        }
        match (delete, std::mem::replace(&mut self.doomed, delete), next) {
            (Some(index), doomed, _) if doomed == delete => self.forget(index),
            (Some(_), ..) => self.form.say("Press Delete again to forget this game, and any seat that you hold in it."),
            (_, _, Some((page, title))) => {
                *self = Self::at(&self.context, self.look, page, title);
                choice = self
                    .server
                    .parse()
                    .ok()
                    .filter(|_| page == FormKind::Lobby)
                    .map(|server| Decision::Browse(Query { server, game: None, page: 1 }));
            }
            _ => {}
        }
        choice
    }

    fn forget(&mut self, index: usize) {
        self.doomed = None;
        let Some(claim) = self.recent[index].claim() else {
            return self.form.complain("Another Boardroom window has this game open.".into());
        };
        claim.forget();
        self.recent.remove(index);
        self.declare(None);
        self.form.move_focus(0);
    }

    fn name(&mut self, default: &str) -> Option<String> {
        let name = self.form.text(&format!("name {default}"), "Your name", default);
        self.form.help("What the others call you. A second window, or another name, takes another seat.");
        Some(name)
    }

    fn server(&mut self, default: &str, help: &str) -> Result<Server> {
        let server = self.form.text(&format!("server {default}"), "Server", default);
        self.form.help(help);
        server.parse().map_err(Error::msg)
    }

    fn join(&mut self) -> Option<Result<Plan>> {
        let typed = self.form.text("link", "Link or code", "");
        self.form.help("Paste or type the invitation.");
        let invitation = typed.parse::<Invitation>();
        let code = invitation.as_ref().ok().map(|invitation| invitation.code);
        let seats = self.recent.iter().filter(|entry| entry.memo.seated);
        let known = seats.filter_map(|entry| entry.memo.ticket.clone()).find(|ticket| Some(ticket.code) == code);
        let name = self.name(&known.as_ref().map_or_else(usual_name, |ticket| ticket.name.clone()));
        let watch = self.form.choice("watch", "Join as", vec!["a player".into(), "a watcher".into()], 0) == 1;
        self.form.help("A player takes a free seat if there is one. A watcher never does.");
        let is_bare = invitation.as_ref().is_ok_and(|invitation| invitation.server.is_none());
        let default = known.map_or_else(|| self.server.clone(), |ticket| ticket.server.to_string());
        let server = is_bare.then(|| self.server(&default, "A code does not say which server its room is on."));
        self.form.submit("Join").then(|| {
            ensure!(!typed.is_empty(), "first paste the link, or type the code");
            Ok(Plan::Join { invitation: invitation.map_err(Error::msg)?, server: server.transpose()?, name, watch })
        })
    }

    fn load(&mut self) -> Option<Result<Plan>> {
        let typed = files::typed_path(&self.form.text("file", "File", ""));
        self.form.help("Type or paste the save's path, or choose a file from this folder below.");
        let mut history = true;
        let mut plan = None;
        if self.page == FormKind::Load {
            history = self.form.choice("history", "History", vec!["keep".into(), "drop".into()], 0) == 0;
            self.form.help("Without its history, the saved moves cannot be undone.");
            let online = self.form.choice("where", "Play", vec!["here".into(), "in a new room".into()], 0) == 1;
            plan = Some(self.destination(online, Settings::default()));
        }
        let mut file = self.form.submit("Open").then_some(typed);
        let mut number = None;
        if let Some((path, contents)) = &self.filed {
            self.form.heading("");
            self.form.heading(&format!("The games in {}", path.display()));
            for game in &contents.games {
                if self.form.button(&format!("{}. {}", game.number, game.title), "") {
                    (file, number) = (Some(path.clone()), Some(game.number));
                }
            }
        }
        if !self.files.is_empty() {
            self.form.heading("");
            self.form.heading("In this folder");
        }
        for found in &self.files {
            file = self.form.button(&found.to_string_lossy(), "").then(|| found.clone()).or(file);
        }
        if let Some(path) = file.as_ref().filter(|_| number.is_none())
            && let Some(contents) = files::choice_of_games(path)
        {
            self.form.say(&format!("That file holds {} games. Choose one from the list.", contents.total));
            self.filed = Some((path.clone(), contents));
            return None;
        }
        file.map(|file| {
            ensure!(!file.as_os_str().is_empty(), "first type the name of a file, or choose one");
            let save = files::load_without_waiting(&self.context.catalogue, &file, number)?;
            match plan {
                Some(plan) => plan(if history { save } else { save.without_history() }, Some(file)),
                None => Ok(Plan::Replay { save }),
            }
        })
    }
}

/// The latest saves and records in the current folder.
fn game_files() -> Vec<PathBuf> {
    let names = std::fs::read_dir(".").into_iter().flatten().flatten().map(|entry| PathBuf::from(entry.file_name()));
    let mut files: Vec<_> = names
        .filter(|name| name.extension().is_some_and(|it| it.to_string_lossy().parse::<Format>().is_ok()))
        .collect();
    files.sort_by_cached_key(|file| Reverse(file.metadata().and_then(|file| file.modified()).ok()));
    files.truncate(FILES);
    files
}
