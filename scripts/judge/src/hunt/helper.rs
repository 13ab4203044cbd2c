//! A generator, a brute force or a reference. Its failure is never the solution's.

use crate::error::Result;
use crate::os::task::Task;
use crate::program::build::Builder;
use crate::program::external::ExternalProgram;
use crate::program::limits::{ExceededLimit, Limits};
use crate::program::run::{self, Run};
use crate::program::start::Program;
use crate::scaffold::template::adapter_for;
use crate::text::data::Data;
use crate::text::visible;
use crate::workspace::helpers::{self, Role};
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Helper {
    /// Such as "the generator testcases/boj/1/gen.rs".
    pub title: String,
    /// Whether it is the user's, who can mend it, rather than the archive's.
    pub is_own: bool,
    /// Whether it is the user's Rust, and so has `draw`.
    pub can_draw: bool,
    pub program: Program,
}

/// Why an input proves nothing.
pub enum HelperError {
    /// Something of the user's is at fault, and the hunt cannot go on.
    Broken(String),
    /// The archive is, and the hunt goes on with the next input.
    Skipped(String),
}

impl From<String> for HelperError {
    fn from(error: String) -> HelperError {
        HelperError::Broken(error)
    }
}

impl From<HelperError> for String {
    fn from(setback: HelperError) -> String {
        let (HelperError::Broken(cause) | HelperError::Skipped(cause)) = setback;
        cause
    }
}

/// A helper's limits, from the solution's.
pub fn limits_for(solution: &Limits) -> Limits {
    solution.for_helper(PATIENCE.max(solution.cpu))
}

pub fn indented(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| format!("\n  {line}")).collect()
}

impl Helper {
    pub fn own(path: &Path, role: Role, builder: &Builder) -> Result<Helper> {
        Ok(Helper {
            title: format!("{} {}", role.title, path.display()),
            is_own: true,
            can_draw: helpers::is_rust(path),
            program: helpers::build_completed(path, role, builder, adapter_for)?,
        })
    }

    pub fn of_archive(source: &ExternalProgram, task: &Task) -> Result<Helper> {
        let title = format!("the archive's {}", source.name());
        Ok(Helper { title, is_own: false, can_draw: false, program: source.program(task)? })
    }

    /// A run that ended well.
    pub fn run(
        &self,
        arguments: &[OsString],
        input: &Data,
        limits: &Limits,
        task: &Task,
    ) -> std::result::Result<Run, HelperError> {
        let title = &self.title;
        let run = run::run(&self.program.clone().with_arguments(arguments), input, limits, task)
            .map_err(|error| format!("{title} cannot be run: {error}"))?;
        if run.succeeded() {
            return Ok(run);
        }
        let is_slow = matches!(run.excess, Some(ExceededLimit::Cpu | ExceededLimit::Idle));
        // What the archive's helpers write to stderr may quote a solution.
        if !self.is_own {
            return Err(HelperError::Skipped(format!(
                "{title} {}",
                if is_slow { "is too slow" } else { "crashed" }
            )));
        }
        let what =
            if is_slow { "hangs or is too slow (--size N keeps inputs small)" } else { "crashed" };
        let stderr = visible::preview(&run.stderr).into_iter();
        let stderr = indented(stderr.filter(|line| !line.contains("RUST_BACKTRACE")));
        Err(HelperError::Broken(format!("{title} {what}: {}{stderr}", run.cause(limits))))
    }
}

#[test]
fn a_helper_that_hangs_is_named() {
    let helper = Helper {
        title: "it".into(),
        is_own: true,
        can_draw: false,
        program: Program::new("sleep"),
    };
    let limits = Limits::new(PATIENCE, 1 << 30, 1 << 23).for_helper(Duration::from_millis(100));
    let ran = helper.run(&["600".into()], &Data::Memory(Vec::new()), &limits, &Task::for_test());
    assert!(matches!(ran, Err(HelperError::Broken(cause)) if cause.starts_with("it hangs")));
}
