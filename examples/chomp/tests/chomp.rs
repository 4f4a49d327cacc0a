//! Chomp obeys the laws, and gets a server, a client and bots from Boardroom.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

#[test]
fn chomp_obeys_the_laws() {
    boardroom_shared::laws::check(&chomp::catalogue(), "chomp", 0..10);
}

#[test]
fn the_hard_bot_finds_the_only_winning_bite_of_a_square_bar() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Command::new(env!("CARGO_BIN_EXE_chomp-server"));
    server.args(["--listen", "127.0.0.1:0", "--data"]).arg(folder.path().join("data"));
    let mut server = server.stdout(Stdio::piped()).spawn().unwrap();
    let greeting = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();

    let mut client = Command::new(env!("CARGO_BIN_EXE_chomp"));
    client.args(["new", "chomp", "columns=2", "rows=2", "--seats", "hard,human", "--server"]);
    client.arg(greeting.rsplit(' ').next().unwrap()).env("BOARDROOM_STATE", folder.path());
    let mut client = client.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    client.stdin.take().unwrap().write_all(b"a2\na1\nmoves\n").unwrap();
    let said = String::from_utf8(client.wait_with_output().unwrap().stdout).unwrap();
    server.kill().and_then(|()| server.wait()).unwrap();

    assert!(said.contains("1. b2") && said.contains("Player 1 (hard bot) wins: the poison was eaten"), "{said}");
}
