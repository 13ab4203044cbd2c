//! Calls a problem's own checker as cargo-compete does.

use super::Fault;
use crate::error::Result;
use crate::os::scratch::Scratch;
use crate::program::limits::Limits;
use crate::program::run::{self, Program, Run};
use crate::text::data::{self, Data};
use crate::text::visible;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

pub const PATIENCE: Duration = Duration::from_millis(if cfg!(test) { 300 } else { 10_000 });
/// Tells `scripts/run` that its exit status will be read as a verdict.
pub const AS_CHECKER: &str = "JUDGE_AS_CHECKER";
/// The shell's status for a command that could not be started.
pub const CANNOT_RUN: u8 = 126;

#[derive(Clone, Debug, PartialEq)]
pub struct Checker {
    pub command: String,
    /// The program that the command would only build and start, where that is all it does.
    pub program: Option<Program>,
}

impl Checker {
    /// A suite's `cmd`.
    pub fn new(command: &str) -> Checker {
        Checker { command: command.to_string(), program: None }
    }

    /// The fault, if it refuses the output, and a warning if the refusal is in doubt.
    pub fn check(
        &self,
        [input, answer, output]: [&Data; 3],
        limits: &Limits,
        scratch: &Scratch,
    ) -> Result<(Option<Fault>, Option<String>)> {
        let (input_file, output_file) = (input.to_file(scratch)?, output.to_file(scratch)?);
        let answer_file = scratch.temporary();
        data::write(&answer_file.0, answer.answer_cursor()?)?;
        let limits = limits.for_helper(PATIENCE);
        let call = |actual: &Path| {
            let mut command = self.start();
            command
                .env("ACTUAL_OUTPUT", actual)
                .env("EXPECTED_OUTPUT", &answer_file.0)
                .env("INPUT", &input_file.0);
            run::run(command, &Data::Memory(Vec::new()), &limits, scratch)
        };
        let run = call(&output_file.0)?;
        if run.succeeded() {
            return Ok((None, None));
        }
        // Checkers refuse in many ways, a failed assert among them. One that works accepts the answer.
        let (refusal, on_answer) = (Some(Fault::Rejected(words_of(&run)?)), call(&answer_file.0)?);
        let (checker, cause) =
            (format!("the checker `{}`", self.command), on_answer.cause(&limits));
        match [&run, &on_answer].map(|run| run.status.code().filter(|_| run.excess.is_none())) {
            [_, Some(0)] => Ok((refusal, None)),
            [Some(1), _] => Ok((
                refusal,
                Some(format!(
                    "{checker} refuses the expected answer too, so it or that answer may be wrong"
                )),
            )),
            _ => {
                let words = visible::preview(&words_of(&on_answer)?).join("\n");
                let message = format!("{checker} in suite.yml is broken: it must exit with 0 on the expected answer, but: {cause}\n{words}");
                Err(message.trim_end().to_string())
            }
        }
    }

    fn start(&self) -> Command {
        if let Some(program) = &self.program {
            return Command::new(&program.path);
        }
        let mut bash = Command::new("bash");
        bash.args(["-c", &self.command]).env(AS_CHECKER, "1");
        bash
    }
}

fn words_of(run: &Run) -> Result<Vec<u8>> {
    Ok([&run.stdout.start(4096)?[..], &run.stderr].concat())
}

#[test]
fn a_checker_that_hangs_is_no_verdict() {
    let (data, limits) = (Data::Memory(Vec::new()), Limits::new(PATIENCE, 1 << 30, 1 << 23));
    let checked = Checker { command: "sleep 600".into(), program: None }.check(
        [&data; 3],
        &limits,
        &Scratch::for_test(),
    );
    assert!(checked.err().unwrap().contains("asleep"));
}
