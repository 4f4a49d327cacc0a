//! The server, with Boardroom's own games.

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    boardroom_server::main(boardroom_luau::with_standard_scripts(boardroom_shared::Catalogue::standard()))
}
