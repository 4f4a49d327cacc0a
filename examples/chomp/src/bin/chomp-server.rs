//! The server, with Chomp.

fn main() -> std::process::ExitCode {
    boardroom_server::main(chomp::catalogue())
}
