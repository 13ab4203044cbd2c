//! Calls a problem's own checker as cargo-compete does.

use crate::error::Result;
use crate::os::scratch::Scratch;
use crate::program::run::{self, Limits};
use crate::text::data::{self, Data};
use crate::text::visible;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

const PATIENCE: Duration = Duration::from_millis(if cfg!(test) { 300 } else { 10_000 });
/// Tells `scripts/run` that its exit status will be read as a verdict.
pub const AS_CHECKER: &str = "JUDGE_AS_CHECKER";
/// The shell's status for a command that could not be started.
pub const CANNOT_RUN: u8 = 126;

/// What the checker printed, if it refused the output.
pub fn check(
    command: &str,
    input: &Data,
    answer: &Data,
    output: &Data,
    scratch: &Scratch,
) -> Result<Option<Vec<u8>>> {
    let [input_file, answer_file, output_file] = [(); 3].map(|()| scratch.temporary());
    input.save(&input_file.0)?;
    data::write(&answer_file.0, answer.answer_cursor()?)?;
    output.save(&output_file.0)?;
    let limits = Limits::for_helper(PATIENCE);
    let call = |actual: &Path| {
        let mut bash = Command::new("bash");
        bash.args(["-c", command]).env(AS_CHECKER, "1").env("ACTUAL_OUTPUT", actual);
        bash.env("INPUT", &input_file.0).env("EXPECTED_OUTPUT", &answer_file.0);
        run::run(bash, &Data::Memory(Vec::new()), &limits, scratch)
    };
    let run = call(&output_file.0)?;
    let broken = match run.status.code().filter(|_| run.excess.is_none()) {
        Some(0) => return Ok(None),
        // 2 is a syntax error or a missing script, and 101 a panic, yet a working checker may
        // refuse with either. A working one accepts the expected answer.
        Some(2 | 101) => !call(&answer_file.0)?.succeeded(),
        Some(code) => code >= CANNOT_RUN.into() && code != 255,
        None => true,
    };
    let words = [&run.stdout.start(4096)?[..], &run.stderr].concat();
    if broken {
        let (cause, words) = (run.cause(&limits), visible::preview(&words).join("\n"));
        return Err(format!("the checker `{command}` in suite.yml is broken: {cause}\n{words}")
            .trim_end()
            .to_string());
    }
    Ok(Some(words))
}

#[test]
fn a_checker_that_hangs_is_no_verdict() {
    let (data, scratch) = (Data::Memory(Vec::new()), Scratch::for_test());
    assert!(check("sleep 600", &data, &data, &data, &scratch).unwrap_err().contains("asleep"));
}
