//! A problem's generator and brute force. Their failures are the set-up's, never the solution's.

use crate::compare::Rule;
use crate::error::Result;
use crate::os::scratch::Scratch;
use crate::program::build::Builder;
use crate::program::limits::{Excess, Limits};
use crate::program::run;
use crate::program::start::Program;
use crate::text::data::Data;
use crate::text::visible;
use crate::verdict::{is_json, Grader, Match};
use crate::workspace::helpers::{self, Role};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

const PATIENCE: Duration = Duration::from_millis(if cfg!(test) { 300 } else { 5_000 });
pub struct Helper {
    /// Such as "the generator testcases/boj/1/gen.rs".
    pub title: String,
    pub is_rust: bool,
    pub program: Program,
}

fn indented(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| format!("\n  {line}")).collect()
}

impl Helper {
    pub fn build(path: &Path, role: Role, builder: &Builder) -> Result<Helper> {
        let title = format!("{} {}", role.title, path.display());
        Ok(Helper {
            title,
            is_rust: helpers::is_rust(path),
            program: helpers::build(path, role, builder)?,
        })
    }

    /// What it prints. `limits` are the solution's.
    pub fn run(
        &self,
        arguments: &[OsString],
        input: &Data,
        limits: &Limits,
        scratch: &Scratch,
    ) -> Result<Data> {
        let limits = limits.for_helper(PATIENCE.max(limits.cpu));
        let run =
            run::run(&self.program.clone().with_arguments(arguments), input, &limits, scratch)
                .map_err(|error| format!("{} cannot be run: {error}", self.title))?;
        if run.succeeded() {
            return Ok(run.stdout);
        }
        let what = if matches!(run.excess, Some(Excess::Cpu | Excess::Idle)) {
            "hangs or is too slow (--size N keeps inputs small)"
        } else {
            "crashed"
        };
        let stderr = visible::preview(&run.stderr).into_iter();
        let stderr = indented(stderr.filter(|line| !line.contains("RUST_BACKTRACE")));
        Err(format!("{} {what}: {}{stderr}", self.title, run.cause(&limits)))
    }

    /// The brute force's answer, in a form that can be judged against.
    pub fn answer(&self, input: &Data, grader: &Grader, scratch: &Scratch) -> Result<Data> {
        let with_input = |error: String| {
            let start = input.start(1024).unwrap_or_default();
            format!("{error}\nIts input starts:{}", indented(visible::lines(&start).take(8)))
        };
        let answer = self.run(&[], input, &grader.limits, scratch).map_err(with_input)?;
        if matches!(grader.matching, Match::Rule(Rule::Json(_))) && !is_json(&answer)? {
            return Err(format!("{} did not print one JSON value", self.title));
        }
        Ok(answer)
    }
}

#[test]
fn a_helper_that_hangs_is_named() {
    let helper = Helper { title: "it".into(), is_rust: false, program: Program::new("sleep") };
    let ran = helper.run(
        &["600".into()],
        &Data::Memory(Vec::new()),
        &Limits::new(PATIENCE, 1 << 30, 1 << 23),
        &Scratch::for_test(),
    );
    assert!(ran.err().unwrap().starts_with("it hangs"));
}
