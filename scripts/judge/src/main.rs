//! The harness: what shell cannot do rightly on both Linux and macOS. Each module is a layer, and
//! uses only those below it in `docs/architecture.md`.
#![deny(unsafe_code)]

mod bridge;
mod commands;
mod compare;
mod error;
mod import;
mod os;
mod program;
mod report;
mod stress;
mod text;
mod verdict;
mod workspace;

fn main() -> std::process::ExitCode {
    commands::main()
}
