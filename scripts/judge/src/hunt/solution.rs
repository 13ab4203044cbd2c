//! The builds of the solution that a hunt runs.

use super::input::{Input, Origin};
use super::kept::KeptKind;
use crate::program::start::Program;
use crate::testing::{checked, prepare};
use crate::workspace::context::Context;
use crate::workspace::problem::Problem;
use std::sync::OnceLock;
use std::time::Duration;

/// The unoptimised build is given this long to overflow on a small input.
const QUICK_SEARCH: Duration = Duration::from_millis(300);

pub struct Solution<'a> {
    /// The build that the command chose.
    pub program: Program,
    /// `None` for the JavaScript, which has no other build.
    native: Option<NativeBuilds<'a>>,
}

/// Each is made when it is first needed.
struct NativeBuilds<'a> {
    context: &'a Context,
    problem: &'a Problem<'a>,
    as_on_judge: OnceLock<Option<Program>>,
    /// Optimised, with overflow checks.
    strict: OnceLock<Option<Program>>,
}

impl<'a> Solution<'a> {
    pub fn native(
        context: &'a Context,
        problem: &'a Problem<'a>,
        program: Program,
    ) -> Solution<'a> {
        let native = NativeBuilds {
            context,
            problem,
            as_on_judge: OnceLock::new(),
            strict: OnceLock::new(),
        };
        Solution { program, native: Some(native) }
    }

    pub fn javascript(program: Program) -> Solution<'a> {
        Solution { program, native: None }
    }

    pub fn is_javascript(&self) -> bool {
        self.native.is_none()
    }

    /// An input that was kept for its overflow fails only with overflow checks. On a boundary input
    /// an overflow alone is no failure, so that gets the judge's build even in a stress test.
    pub fn build_for(&self, origin: Origin) -> &Program {
        let other = self.native.as_ref().and_then(|native| match origin {
            Origin::Kept(kept) if kept.kind == KeptKind::Overflow => native.strict(),
            _ if origin.is_boundary() => native.as_on_judge(),
            _ => None,
        });
        other.unwrap_or(&self.program)
    }

    /// Runs it with overflow checks, and gives the message and the line of an overflow.
    pub fn overflow_on(&self, input: &Input) -> Option<String> {
        let native = self.native.as_ref()?;
        let NativeBuilds { context, problem, .. } = native;
        let (program, time) = if input.is_large() {
            (native.strict()?.clone(), 2 * problem.grader.limits.cpu)
        } else {
            (checked::build(context, problem, true).ok()?.ok()?, QUICK_SEARCH)
        };
        let outcome = checked::lenient(problem, time)
            .grade(&program, &input.data, None, &context.task)
            .ok()?;
        let (message, place) = outcome.run.overflow()?;
        let place = checked::place_in_source(context, problem, &input.data, place).ok()?;
        Some(format!("{message} at {place}"))
    }
}

impl NativeBuilds<'_> {
    fn build(&self, flags: &str) -> Option<Program> {
        prepare::build(self.context, self.problem, flags).ok()?.ok()
    }

    fn as_on_judge(&self) -> Option<&Program> {
        self.as_on_judge.get_or_init(|| self.build(&self.problem.judge.profiles.judge)).as_ref()
    }

    fn strict(&self) -> Option<&Program> {
        self.strict.get_or_init(|| self.build(&self.problem.judge.profiles.stress)).as_ref()
    }
}
