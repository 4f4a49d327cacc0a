//! The names that scripts and other programs rely on.

use super::pinned;
use crate::support::schema::Schema;
use crate::support::server;
use crate::support::terminal::User;

#[tokio::test]
async fn every_command_flag_variable_and_error_code_is_still_there() {
    let user = User::new();
    let codes = Schema::of("message").json["$defs"]["ErrorCode"].to_string();
    for line in pinned("names.txt").lines().chain(pinned("0.1.1/names.txt").lines()) {
        let (place, names) = line.split_once(": ").unwrap();
        let text = match &Vec::from_iter(place.split(' ').chain(["--help"]))[..] {
            ["boardroom", words @ ..] => user.output(&words.join(" "), "").await,
            ["boardroom-server", words @ ..] => server::run(words).await.1,
            _ => codes.clone(),
        };
        let words = Vec::from_iter(text.split(|c: char| !c.is_alphanumeric() && c != '-' && c != '_'));
        names.split(' ').for_each(|name| assert!(words.contains(&name), "{place} has lost {name}"));
    }
}
