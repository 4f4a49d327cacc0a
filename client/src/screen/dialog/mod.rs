//! The menu, and the forms that lead from it to a game.

mod account;
mod answer;
mod find;
mod games;
mod join;
mod load;
mod lobby;
mod menu;
mod set_up;
mod your_games;

use std::path::PathBuf;

use anyhow::{Error, Result};
use boardroom_shared::protocol::{Contents, Lobby, Sitting};
use ratatui::Frame;
use ratatui::crossterm::event::{Event, KeyCode};

pub use self::answer::{Answer, Decision};
use self::find::Waiting;
use self::lobby::Query;
use super::form::Form;
use super::widgets::key;
use crate::account::{Account, latest_server, usual_name};
use crate::board::Look;
use crate::recent::RecentGame;
use crate::seek::Seek;
use crate::server::{Server, give_invitation_code};
use crate::text::phrases;
use crate::tournament::Pass;
use crate::visit::{Context, Plan};

const MENU_KEYS: &str = "Up/Down: choose   Enter: open   Ctrl-C: quit";
const FORM_KEYS: &str = "Up/Down: field   Left/Right or type: change   Enter: go   Esc: back";
const LIST_KEYS: &str = "Up/Down: choose   Enter: open or accept   Delete: decline   Esc: back";
const CHOICE_KEYS: &str = "Up/Down: choose   Enter: go   Esc: back";
/// The key of the field for a server's invitation code.
const INVITATION_CODE: &str = "invitation code";

pub struct Dialog {
    pub form: Form,
    context: Context,
    look: Look,
    page: FormKind,
    recent: Vec<RecentGame>,
    passes: Vec<Pass>,
    /// The address that a form starts with.
    server: String,
    /// The server that the form names just now.
    typed_server: Option<Server>,
    /// Whether a server has asked for an invitation code.
    needs_code: bool,
    /// Whoever is signed in, to the usual server or else to another.
    account: Option<Account>,
    /// Their games, as last fetched.
    sittings: Vec<Sitting>,
    waiting: Option<Waiting>,
    /// The saves that may be in the current folder.
    files: Vec<PathBuf>,
    /// The file that was chosen, if it has several games.
    filed: Option<(PathBuf, Contents)>,
    /// The recent game that one more Delete would forget, or the challenge that it would decline.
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
    GameToFind,
    Find,
    YourGames,
    SignIn,
    Account,
}

impl FormKind {
    fn keys(self) -> &'static str {
        match self {
            Self::Menu => MENU_KEYS,
            Self::YourGames => LIST_KEYS,
            Self::Account => CHOICE_KEYS,
            _ => FORM_KEYS,
        }
    }
}

impl Dialog {
    pub fn menu(context: &Context, look: Look) -> Self {
        Self::at(context, look, FormKind::Menu, "Boardroom")
    }

    fn at(context: &Context, look: Look, page: FormKind, title: &str) -> Self {
        let recent = context.recent.menu();
        let latest = || recent.iter().find_map(|entry| Some(entry.memo.ticket.as_ref()?.server.clone()));
        let signed_in = latest_server(&context.recent);
        let usual = Server::named().and_then(Result::ok).or(signed_in.clone());
        let server = usual.or_else(latest).unwrap_or_else(Server::local);
        let account = [&server].into_iter().chain(&signed_in).find_map(|server| Account::at(&context.recent, server));
        let files = if matches!(page, FormKind::Load | FormKind::Replay) { load::game_files() } else { Vec::new() };
        let form = Form::new(look, title, page.keys());
        let mut dialog = Self {
            form,
            context: context.clone(),
            look,
            page,
            recent,
            passes: Pass::offered(&context.recent),
            server: server.to_string(),
            typed_server: Some(server),
            needs_code: false,
            account,
            sittings: Vec::new(),
            waiting: None,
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
        let fresh = self.context.recent.menu();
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

    /// The search for a game that is going on.
    pub fn seek(&self) -> Option<&Seek> {
        self.waiting.as_ref().map(|waiting| &waiting.seek)
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        match &mut self.waiting {
            Some(waiting) => waiting.draw(frame),
            None => self.form.draw(frame),
        }
    }

    pub fn handle(&mut self, event: &Event) -> Option<Decision> {
        let decision = match &mut self.waiting {
            Some(waiting) => waiting.handle(event),
            None => self.handle_in_form(event),
        };
        if let Some(Decision::Ask(_)) = decision {
            self.waiting = None;
            self.form.say("Asking the server... Esc cancels.");
        }
        decision
    }

    fn handle_in_form(&mut self, event: &Event) -> Option<Decision> {
        if key(event) == Some(KeyCode::Esc) {
            *self = Self::menu(&self.context, self.look);
            return None;
        }
        self.form.handle(event);
        self.declare(key(event))
    }

    fn declare(&mut self, key: Option<KeyCode>) -> Option<Decision> {
        self.form.begin();
        let open = |plan: Result<Plan>| plan.map(|plan| Decision::Open(plan.into()));
        let decision = match self.page {
            FormKind::Menu => return self.main_menu(key),
            FormKind::Lobby => return self.public_rooms(),
            FormKind::YourGames => return self.your_games(key),
            FormKind::Account => return self.account(),
            FormKind::GameToPlay => return self.choose_game(FormKind::Play),
            FormKind::GameToCreate => return self.choose_game(FormKind::Create),
            FormKind::GameToFind => return self.choose_game(FormKind::Find),
            FormKind::Play | FormKind::Create => self.set_up().map(open),
            FormKind::Join => self.join().map(open),
            FormKind::Load | FormKind::Replay => self.load().map(open),
            FormKind::Find => self.find(),
            FormKind::SignIn => self.sign_in(),
        };
        decision?.map_err(|error| self.form.complain(phrases::problem(&error))).ok()
    }

    /// What the user is called on the server that the form names.
    fn usual_name(&self) -> String {
        self.typed_account().map_or_else(usual_name, |account| account.name)
    }

    fn typed_account(&self) -> Option<Account> {
        Account::at(&self.context.recent, self.typed_server.as_ref()?)
    }

    fn name(&mut self, default: &str) -> Option<String> {
        let name = self.form.text(&format!("name {default}"), "Your name", default);
        self.form.help(match self.typed_account() {
            Some(_) => "Under your account's name you play as that account. Under any other, you are a guest.",
            None => "What the others call you. A second window, or another name, takes another seat.",
        });
        Some(name)
    }

    fn server(&mut self, default: &str, help: &str) -> Result<Server> {
        let server = self.form.text(&format!("server {default}"), "Server", default);
        self.form.help(help);
        self.invitation_code();
        self.typed_server = server.parse().ok();
        server.parse().map_err(Error::msg)
    }

    fn invitation_code(&mut self) {
        if self.needs_code {
            give_invitation_code(&self.form.text(INVITATION_CODE, "Server's code", ""));
            self.form.help("The invitation code, from whoever runs the server. It is remembered.");
        }
    }
}
