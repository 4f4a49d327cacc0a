//! The ways of writing `--database`, and that none of them shows its password.

use tokio_postgres::config::SslMode;

use super::*;

fn parse(text: &str, variables: &[(&str, &str)]) -> Result<Database> {
    let variable = |name: &str| variables.iter().find(|(key, _)| *key == name).map(|(_, value)| value.to_string());
    Database::parse_with(text, variable)
}

fn shown(text: &str, variables: &[(&str, &str)]) -> String {
    parse(text, variables).map_or_else(|error| format!("{error:#}"), |database| database.to_string())
}

#[test]
fn a_url_is_shown_or_refused_without_its_password() {
    for (url, said) in [
        (" postgresql://ann:hush@db/games\n", "postgres://ann@db:5432/games"),
        ("postgres://ann:hush%40hush@a:1,[::1]:2/games?sslmode=require", "postgres://ann@a:1,[::1]:2/games"),
        ("postgres://ann:hush/hush?hush#hush@db/games", "postgres://ann@db:5432/games"),
        ("postgres://db/games?user=ann&password=hush", "postgres://ann@db:5432/games"),
        ("postgres://ann:hush@hush@db/games", "write @ as %40"),
        ("postgres://db/games?password=hush@hush", "write @ as %40"),
        ("postgres://db/games?password=hush&hush=1", "write & as %26"),
        ("postgres://db/games?sslmode=disable&sslrootcert=none", "postgres://db:5432/games"),
        ("postgres://ann:hush/games", "invalid value for option `port`"),
        ("postgres://ann:hush@db/games?sslmode=sure", "invalid value for option `sslmode`"),
        ("postgres://ann:hush@db/games?sslrootcert=no%20file", "cannot read the certificates in no file"),
        ("postgres://ann:hush@/games", "]:5432/games"),
        ("mysql://ann:hush@db/games", "it does not begin with postgres://"),
        ("postgres://ann:hush@db/games?colour=red", "there is no option \"colour\""),
        ("postgres://ann:hush@db/games?service=one", "does not support the option `service`"),
        ("postgres://ann:hush@db/games?gssencmode=require", "does not support gssencmode=require"),
        ("postgres://ann:hush@db/games?sslcert=mine.crt", "sslcert needs sslkey"),
        ("host=a,b,c port=1,2 password=hush", "2 ports for 3 hosts"),
        ("host=db password=hush hush", "is not a list of key=value"),
        ("host=db password=hush hush=1", "an option is unknown"),
        ("host=db password='hush", "a quote is not closed"),
    ] {
        let shown = shown(url, &[]);
        assert!(shown.contains(said) && !shown.contains("hush"), "{url}: {shown}");
    }
}

#[cfg(unix)]
#[test]
fn the_forms_that_libpq_takes_are_taken() {
    let local = format!("[{}]:5432/", local_host());
    for (text, place) in [
        ("postgresql://", local.as_str()),
        ("postgresql://db:5433", "db:5433/"),
        ("postgresql://:5433/games?host=db", "db:5433/games"),
        ("postgresql:///games?host=db&port=5433", "db:5433/games"),
        ("postgresql://db/games?port=5433&host=other", "other:5433/games"),
        ("postgresql://a:1,b/games?target_session_attrs=primary", "a:1,b:5432/games"),
        ("postgresql:///games?host=a,b&port=7", "a:7,b:7/games"),
        ("postgresql://[2001:db8::1234]/games", "[2001:db8::1234]:5432/games"),
        ("postgresql:///games?hostaddr=192.0.2.1", "192.0.2.1:5432/games"),
        ("postgresql:///games?host=/run/db", "[/run/db]:5432/games"),
        ("postgresql://%2Frun%2Fdb/games", "[/run/db]:5432/games"),
        ("postgresql://db?options=-c%20jit%3Doff&client_encoding=utf8&keepalives_count=3&ssl=true", "db:5432/"),
        (r"host=db port = 5433 dbname='our \'games\'' user=ann", "ann@db:5433/our 'games'"),
    ] {
        assert_eq!(shown(text, &[]), format!("postgres://{place}"));
    }
}

#[test]
fn variables_fill_in_what_the_url_leaves_out() {
    let variables = [("PGHOST", "db"), ("PGPORT", "7"), ("PGUSER", "ann"), ("PGDATABASE", "games"), ("PGSSLMODE", "")];
    assert_eq!(shown("postgres://", &variables), "postgres://ann@db:7/games");
    assert_eq!(shown("postgres://bob@other/name", &variables), "postgres://bob@other:7/name");
    assert!(shown("postgres://db", &[("PGSSLCRL", "revoked.pem")]).contains("does not support the option `sslcrl`"));

    for (url, variable, mode) in [
        ("postgres://db", ("PGSSLMODE", "require"), SslMode::Require),
        ("postgres://db", ("PGREQUIRESSL", "1"), SslMode::Require),
        ("postgres://db", ("PGSSLROOTCERT", "unused.pem"), SslMode::Prefer),
        ("postgres://db?sslmode=disable", ("PGSSLMODE", "verify-full"), SslMode::Disable),
        ("postgres://db?ssl=true", ("PGSSLMODE", "disable"), SslMode::Require),
    ] {
        assert_eq!(parse(url, &[variable]).unwrap().hosts[0].get_ssl_mode(), mode, "{url} {variable:?}");
    }
}
