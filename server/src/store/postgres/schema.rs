//! The tables, which live in a schema named `boardroom`.

use anyhow::{Result, bail, ensure};
use tokio_postgres::Client;

use crate::store::StoreError;
use crate::store::schema::{REFILE, VERSION_2};

/// Number `n` takes the schema from version `n` to `n + 1`. Servers of version `n` may be running meanwhile, so a
/// migration only adds.
fn migrations() -> [String; 2] {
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

pub async fn migrate(client: &mut Client) -> Result<()> {
    let (encoding, version) = upgrade(client).await.map_err(StoreError::from)?;
    ensure!(is_unicode(&encoding), "its encoding is {encoding}, which cannot hold every name; make a UTF8 database");
    if version > migrations().len() {
        bail!(
            "its schema is version {version}, and this Boardroom knows up to version {}; upgrade it",
            migrations().len()
        );
    }
    Ok(())
}

fn is_unicode(encoding: &str) -> bool {
    matches!(encoding, "UTF8" | "SQL_ASCII")
}

/// Returns the database's encoding, and the version that it had.
async fn upgrade(client: &mut Client) -> Result<(String, usize), tokio_postgres::Error> {
    // The lock is the connection's rather than a transaction's, so that what follows sees the work of its last holder.
    client.batch_execute(TURN).await?;
    let look = "SELECT current_setting('server_encoding'), to_regnamespace('boardroom') IS NOT NULL,
                to_regclass('boardroom.service') IS NOT NULL";
    let transaction = client.transaction().await?;
    let mut version = 0;
    let found = transaction.query_one(look, &[]).await?;
    let encoding: String = found.try_get(0)?;
    if found.try_get(2)? {
        transaction.batch_execute(IDENTIFY).await?;
        version = transaction.query_one("SELECT version FROM service", &[]).await?.try_get::<_, i32>(0)? as usize;
    }
    if is_unicode(&encoding) {
        if !found.try_get(1)? {
            transaction.batch_execute("CREATE SCHEMA boardroom").await?;
        }
        for migration in migrations().iter().skip(version) {
            transaction.batch_execute(&format!("{migration} UPDATE service SET version = version + 1")).await?;
        }
    }
    transaction.commit().await.map(|()| (encoding, version))
}
