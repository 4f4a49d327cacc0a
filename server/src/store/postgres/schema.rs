//! The tables, which live in a schema named `boardroom`.

use anyhow::{Result, ensure};
use tokio_postgres::Client;

use crate::store::StoreError;
use crate::store::schema::{LATEST, REFILE, VERSION_2, announce_upgrade, ensure_known};

/// Number `n` takes the schema from version `n` to `n + 1`. Servers of version `n` may be running meanwhile, so a
/// migration only adds.
fn migrations() -> [String; LATEST] {
    let tables = VERSION_2.replace("{text}", r#"text COLLATE "C""#).replace("{end}", "");
    [VERSION_1.into(), format!("{tables} {REFILE}")]
}

/// An uptime is in milliseconds. It starts high, so that rooms which are copied in can have their past fitted in before it. `events` has no
/// foreign key, as every write to a room first locks its row of `rooms`.
const VERSION_1: &str = r#"
    CREATE TABLE service (version integer NOT NULL, uptime double precision NOT NULL, beat timestamptz NOT NULL);
    ALTER TABLE service REPLICA IDENTITY FULL;
    INSERT INTO service VALUES (0, 1e12, now());
    CREATE TABLE rooms (
        code   text COLLATE "C" PRIMARY KEY,
        number bigint  GENERATED ALWAYS AS IDENTITY,
        game   text    NOT NULL,
        played boolean NOT NULL,
        card   text
    );
    CREATE INDEX lobby ON rooms (number) WHERE card IS NOT NULL;
    CREATE INDEX unplayed ON rooms (number) WHERE NOT played;
    CREATE TABLE events (
        seq    bigint      NOT NULL,
        time   timestamptz NOT NULL DEFAULT now(),
        uptime bigint      NOT NULL,
        room   text COLLATE "C" NOT NULL,
        entry  text        NOT NULL,
        PRIMARY KEY (room, seq)
    );
    CREATE TABLE servers (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, seen double precision NOT NULL);
    CREATE TABLE presence (
        server bigint NOT NULL REFERENCES servers ON DELETE CASCADE,
        room   text COLLATE "C" NOT NULL,
        who    text   NOT NULL,
        PRIMARY KEY (room, server)
    );
    CREATE INDEX attended ON presence (server);
"#;

/// `service` has no key, so it cannot be updated under a publication until its whole row is its identity. Older
/// servers do not mind that, so it is not a migration, which would keep them from starting.
const IDENTIFY: &str = "
    DO $$ BEGIN
        IF (SELECT relreplident <> 'f' AND pg_has_role(relowner, 'USAGE') AND NOT pg_is_in_recovery()
            FROM pg_class WHERE oid = 'service'::regclass)
        THEN ALTER TABLE service REPLICA IDENTITY FULL; END IF;
    END $$";

/// Servers that start together take turns here. Any number would do.
const TURN: &str = "SET lock_timeout = 0; SELECT pg_advisory_lock(4787152360426204449)";

/// What a database has so far.
struct Found {
    encoding: String,
    has_schema: bool,
    version: usize,
}

impl Found {
    async fn in_database(client: &Client) -> Result<Self, StoreError> {
        let look = "SELECT current_setting('server_encoding'), to_regnamespace('boardroom') IS NOT NULL,
                    to_regclass('boardroom.service') IS NOT NULL";
        let row = client.query_one(look, &[]).await?;
        let has_tables: bool = row.try_get(2)?;
        let mut version: i32 = 0;
        if has_tables {
            version = client.query_one("SELECT version FROM service", &[]).await?.try_get(0)?;
        }
        Ok(Self { encoding: row.try_get(0)?, has_schema: row.try_get(1)?, version: version as usize })
    }

    fn ensure_usable(&self) -> Result<()> {
        let encoding = &self.encoding;
        let is_unicode = matches!(encoding.as_str(), "UTF8" | "SQL_ASCII");
        ensure!(is_unicode, "its encoding is {encoding}, which cannot hold every name; make a UTF8 database");
        ensure_known(self.version)
    }
}

/// Refuses a database that cannot be used, and changes nothing.
pub async fn version(client: &Client) -> Result<usize> {
    let found = Found::in_database(client).await?;
    found.ensure_usable()?;
    Ok(found.version)
}

/// Makes or upgrades the tables.
pub async fn migrate(client: &mut Client) -> Result<()> {
    // The lock is the connection's rather than a transaction's, so that what follows sees the work of its last holder.
    client.batch_execute(TURN).await.map_err(StoreError::from)?;
    let found = Found::in_database(client).await?;
    found.ensure_usable()?;
    upgrade(client, &found).await?;
    announce_upgrade(found.version);
    Ok(())
}

async fn upgrade(client: &mut Client, found: &Found) -> Result<(), StoreError> {
    let transaction = client.transaction().await?;
    if !found.has_schema {
        transaction.batch_execute("CREATE SCHEMA boardroom").await?;
    }
    if found.version > 0 {
        transaction.batch_execute(IDENTIFY).await?;
    }
    for migration in migrations().iter().skip(found.version) {
        transaction.batch_execute(&format!("{migration} UPDATE service SET version = version + 1")).await?;
    }
    Ok(transaction.commit().await?)
}
