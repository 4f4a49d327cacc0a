//! The tables beside the logs: players, ratings, the archive, tournaments, and what else is not one room's own.
//!
//! Their SQL is written once, in what SQLite and PostgreSQL have in common. Every column is a whole number or text, and
//! none is null. Nothing is locked while it is being decided on: a [`Change`] says what it expects to find, and is made
//! whole or not at all.

use std::borrow::Cow;

use boardroom_shared::protocol::RoomCode;
use serde_json::Value;

use super::{Answer, Entry};

/// Makes a [`Statement`] of its text and the values of `$1`, `$2` and so on.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::store::Statement::new($text, vec![$($crate::store::Cell::of(&$value)),*])
    };
}
pub(crate) use sql;

pub trait Tables: Send + Sync {
    /// The rows that a query finds.
    fn select(&self, query: Statement) -> Answer<'_, Vec<Vec<Cell>>>;

    /// Makes a change, which will then survive a power cut. If it finds something other than it expects, or would break a
    /// key, nothing is written and it is [`StoreError::Taken`](super::StoreError::Taken).
    fn change(&self, change: Change) -> Answer<'_, ()>;
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
pub enum Cell {
    Number(i64),
    Text(String),
}

impl Cell {
    /// A flag is stored as 0 or 1, and anything with parts as its JSON.
    pub fn of(value: &impl serde::Serialize) -> Self {
        match serde_json::to_value(value).expect("a table holds plain data") {
            Value::Bool(flag) => Self::Number(flag.into()),
            Value::Number(number) => Self::Number(number.as_i64().expect("a table's numbers are whole")),
            Value::String(text) => Self::Text(text),
            parts => Self::Text(parts.to_string()),
        }
    }
}

#[derive(Clone)]
pub struct Statement {
    pub text: Cow<'static, str>,
    pub values: Vec<Cell>,
    /// How many rows it must change, if that matters.
    pub rows: Option<u64>,
}

impl Statement {
    pub fn new(text: impl Into<Cow<'static, str>>, values: Vec<Cell>) -> Self {
        Self { text: text.into(), values, rows: None }
    }

    #[must_use]
    pub fn changing(self, rows: usize) -> Self {
        Self { rows: Some(rows as u64), ..self }
    }

    /// Adds to its text. Each `?` in that stands for the next of `values`.
    pub fn push(&mut self, text: &str, values: impl IntoIterator<Item = Cell>) {
        let mut text = text.to_owned();
        for value in values {
            self.values.push(value);
            text = text.replacen('?', &format!("${}", self.values.len()), 1);
        }
        self.text.to_mut().push_str(&text);
    }

    pub(super) fn is_met_by(&self, rows: u64) -> bool {
        self.rows.is_none_or(|expected| expected == rows)
    }
}

/// Statements for one commit.
#[derive(Default)]
pub struct Change {
    /// The room that it is about, which must exist. Whatever writes to `agenda` has to name it.
    pub room: Option<RoomCode>,
    /// What it expects of that room's log.
    pub log: Option<LogChange>,
    pub statements: Vec<Statement>,
}

pub struct LogChange {
    /// How many entries the log must have.
    pub length: u64,
    /// What is added to them.
    pub entry: Option<Entry>,
    /// New texts for some of those that it has, by their numbers.
    pub rewrites: Vec<(u64, String)>,
}

/// Notes that room `$1` must be looked at by uptime `$2`, unless it will be sooner.
pub const REMIND: &str = "
    INSERT INTO agenda VALUES ($1, $2, 0) ON CONFLICT (room) DO UPDATE SET due = excluded.due WHERE agenda.due > excluded.due";

/// Has every room with moves filed, which fills the archive from the logs.
pub const REFILE: &str = "INSERT INTO agenda SELECT code, 0, 0 FROM rooms WHERE played ON CONFLICT DO NOTHING;";

/// Version 2 of both stores' schemas. Each puts its own words for `{text}` and `{end}`.
///
/// The `due` of a room or an errand, and every time in `seeks`, is an uptime. The other times are in milliseconds from 1970.
/// `agenda`, `sittings`, `mentions`, `records`, `results` and `scoresheets` follow from the rooms' logs.
///
/// `records` and `tournament_events` have no `{end}`: in SQLite their long rows would make a deep tree, and with row ids the
/// records lie in the order that the archive lists them. A room has one game, but an index of just its code would look like `places` to a repair.
pub const VERSION_2: &str = "
    CREATE TABLE players (
        key        {text} PRIMARY KEY,
        name       {text} NOT NULL,
        folded     {text} NOT NULL UNIQUE,
        password   {text} NOT NULL,
        status     {text} NOT NULL,
        joined     bigint NOT NULL,
        away_until bigint NOT NULL,
        away_used  bigint NOT NULL,
        away_year  bigint NOT NULL
    ) {end};
    CREATE TABLE sessions (
        hash   {text} PRIMARY KEY,
        player {text} NOT NULL REFERENCES players,
        made   bigint NOT NULL
    ) {end};
    CREATE INDEX sessions_by_player ON sessions (player);
    CREATE TABLE subscriptions (
        session {text} PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
        body    {text} NOT NULL
    ) {end};
    CREATE TABLE server_keys (name {text} PRIMARY KEY, body {text} NOT NULL) {end};
    CREATE TABLE blocks (
        player {text} NOT NULL REFERENCES players,
        other  {text} NOT NULL REFERENCES players,
        made   bigint NOT NULL,
        PRIMARY KEY (player, other)
    ) {end};
    CREATE INDEX blocks_by_other ON blocks (other);
    CREATE TABLE ratings (
        player {text} NOT NULL,
        game   {text} NOT NULL,
        points bigint NOT NULL,
        games  bigint NOT NULL,
        body   {text} NOT NULL,
        PRIMARY KEY (player, game)
    ) {end};
    CREATE INDEX leaders ON ratings (game, points, player);
    CREATE TABLE errands (player {text} PRIMARY KEY, due bigint NOT NULL) {end};
    CREATE TABLE seeks (
        player   {text} PRIMARY KEY,
        name     {text} NOT NULL,
        pool     {text} NOT NULL,
        points   bigint NOT NULL,
        since    bigint NOT NULL,
        seen     bigint NOT NULL,
        stage    {text} NOT NULL,
        room     {text} NOT NULL,
        proposed bigint NOT NULL
    ) {end};
    CREATE INDEX seeks_by_pool ON seeks (pool, room);

    CREATE TABLE agenda (
        room  {text} PRIMARY KEY REFERENCES rooms (code) ON DELETE CASCADE,
        due   bigint NOT NULL,
        tries bigint NOT NULL
    ) {end};
    CREATE INDEX agenda_by_time ON agenda (due);
    CREATE TABLE sittings (
        room   {text} NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
        player {text} NOT NULL,
        ply    bigint NOT NULL,
        body   {text} NOT NULL,
        PRIMARY KEY (room, player)
    ) {end};
    CREATE INDEX sittings_by_player ON sittings (player);
    CREATE TABLE mentions (
        player {text} NOT NULL,
        room   {text} NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
        PRIMARY KEY (player, room)
    ) {end};
    CREATE INDEX mentions_by_room ON mentions (room);
    CREATE TABLE records (
        room   {text} NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
        game   {text} NOT NULL,
        ended  bigint NOT NULL,
        listed bigint NOT NULL,
        drawn  bigint NOT NULL,
        body   {text} NOT NULL,
        PRIMARY KEY (room, game)
    );
    CREATE INDEX listed ON records (ended, room) WHERE listed = 1;
    CREATE INDEX listed_by_game ON records (game, ended, room) WHERE listed = 1;
    CREATE INDEX listed_by_result ON records (drawn, ended, room) WHERE listed = 1;
    CREATE INDEX listed_by_both ON records (game, drawn, ended, room) WHERE listed = 1;
    CREATE TABLE results (
        player {text} NOT NULL,
        ended  bigint NOT NULL,
        room   {text} NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
        game   {text} NOT NULL,
        listed bigint NOT NULL,
        result {text} NOT NULL,
        rival  {text} NOT NULL,
        rated  bigint NOT NULL,
        points bigint NOT NULL,
        PRIMARY KEY (player, ended, room)
    ) {end};
    CREATE INDEX results_by_room ON results (room, player);

    CREATE TABLE tournaments (
        code     {text} PRIMARY KEY,
        name     {text} NOT NULL,
        finished bigint NOT NULL,
        length   bigint NOT NULL,
        changed  bigint NOT NULL,
        due      bigint NOT NULL
    ) {end};
    CREATE INDEX tournaments_by_time ON tournaments (due);
    CREATE TABLE tournament_events (
        tournament {text} NOT NULL REFERENCES tournaments ON DELETE CASCADE,
        seq        bigint NOT NULL,
        made       bigint NOT NULL,
        body       {text} NOT NULL,
        PRIMARY KEY (tournament, seq)
    );
    CREATE TABLE tournament_players (
        player     {text} NOT NULL,
        tournament {text} NOT NULL REFERENCES tournaments ON DELETE CASCADE,
        PRIMARY KEY (player, tournament)
    ) {end};
    CREATE INDEX players_by_tournament ON tournament_players (tournament);
    CREATE TABLE scoresheets (
        room       {text} PRIMARY KEY,
        tournament {text} NOT NULL REFERENCES tournaments ON DELETE CASCADE,
        body       {text} NOT NULL
    ) {end};
";
