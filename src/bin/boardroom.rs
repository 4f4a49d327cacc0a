//! The terminal client, with Boardroom's own games.

fn main() -> std::process::ExitCode {
    boardroom_client::main(boardroom_luau::with_standard_scripts(boardroom_shared::Catalogue::standard()))
}
