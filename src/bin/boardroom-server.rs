//! The server, with Boardroom's own games.

fn main() -> std::process::ExitCode {
    boardroom_server::main(boardroom_shared::Catalogue::standard())
}
