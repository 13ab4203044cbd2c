//! The part of the harness that shell cannot do rightly on both Linux and macOS: running programs
//! under limits, comparing bytes, parsing statements and shrinking. See `docs/architecture.md`.
#![deny(unsafe_code)]

mod build;
mod call;
mod cases;
mod checker;
mod compare;
mod cursor;
mod data;
#[cfg(test)]
mod dice;
mod error;
mod http;
mod javascript;
mod json;
mod judge;
mod manifest;
mod pool;
mod problem;
mod report;
mod run;
mod scaffold;
mod scratch;
mod source;
mod statement;
mod stress;
mod suite;
mod sys;
mod trial;
mod verbs;
mod verdict;
mod waiting;

use call::Call;
use report::terminal;
use std::process::ExitCode;
use verbs::Exit;

fn main() -> ExitCode {
    sys::catch_interruptions();
    sys::forbid_core_dumps();
    let mut words = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let verb = words.next().unwrap_or_default();
    let result = verbs::dispatch(&verb, &Call::new(words));
    terminal::clear_progress();
    sys::die_if_interrupted();
    let exit = result.unwrap_or_else(|error| {
        terminal::error(&error);
        Exit::SetUp
    });
    ExitCode::from(exit.code())
}
