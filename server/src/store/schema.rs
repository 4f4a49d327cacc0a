//! What the two stores' schemas have in common.

use anyhow::{Result, ensure};

/// The first version that has the rooms' logs, and the first that has the tables beside them. Version 0 has nothing.
pub const WITH_LOGS: usize = 1;
pub const WITH_TABLES: usize = 2;
/// The version that this Boardroom writes.
pub const LATEST: usize = 2;

pub fn ensure_known(version: usize) -> Result<()> {
    ensure!(
        version <= LATEST,
        "its schema is version {version}, and this Boardroom knows up to version {LATEST}; upgrade it"
    );
    Ok(())
}

/// Tells the host of an upgrade, if a database that had this version has had one. Making a database is none.
pub fn announce_upgrade(version: usize) {
    if (WITH_LOGS..LATEST).contains(&version) {
        tracing::warn!(
            "upgraded the database from schema version {version} to {LATEST}; earlier versions of Boardroom can no \
             longer open it"
        );
    }
}

/// Has every room with moves filed, which fills the archive from the logs.
pub const REFILE: &str = "INSERT INTO agenda SELECT code, 0, 0 FROM rooms WHERE played ON CONFLICT DO NOTHING;";

/// Version 2 of both stores' schemas. Each puts its own words for `{text}` and `{end}`.
///
/// The `due` of a room or an errand, and every time in `seeks`, is an uptime. The other times are in milliseconds from 1970.
/// `agenda`, `sittings`, `mentions`, `records`, `results` and `scoresheets` follow from the rooms' logs, except for `ended`.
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
