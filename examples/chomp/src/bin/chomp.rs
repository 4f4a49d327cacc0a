//! The terminal client, with Chomp.

fn main() -> std::process::ExitCode {
    boardroom_client::main(chomp::catalogue())
}
