//! The builds of the solution that a hunt runs.

use super::inputs::Input;
use crate::program::start::Program;
use crate::testing::{checked, prepare};
use crate::workspace::context::Context;
use crate::workspace::problem::Problem;
use std::sync::OnceLock;
use std::time::Duration;

/// The unoptimised build is given this long on a small input.
const QUICK_SEARCH: Duration = Duration::from_millis(50);

pub struct Solution<'a> {
    /// As the judge runs it.
    pub program: Program,
    /// `None` for the JavaScript, which has no other build.
    checks: Option<CheckedBuilds<'a>>,
}

/// The builds with overflow checks. Each is made when it is first needed.
struct CheckedBuilds<'a> {
    context: &'a Context,
    problem: &'a Problem<'a>,
    unoptimised: OnceLock<Option<Program>>,
    optimised: OnceLock<Option<Program>>,
}

impl<'a> Solution<'a> {
    pub fn native(context: &'a Context, problem: &'a Problem, program: Program) -> Solution<'a> {
        let checks = CheckedBuilds {
            context,
            problem,
            unoptimised: OnceLock::new(),
            optimised: OnceLock::new(),
        };
        Solution { program, checks: Some(checks) }
    }

    pub fn javascript(program: Program) -> Solution<'a> {
        Solution { program, checks: None }
    }

    pub fn is_native(&self) -> bool {
        self.checks.is_some()
    }

    /// Runs it with overflow checks, and gives the message and the line of an overflow. The
    /// unoptimised build is ready sooner, so a small input tries that first.
    pub fn overflow_on(&self, input: &Input) -> Option<String> {
        let CheckedBuilds { context, problem, unoptimised, optimised } = self.checks.as_ref()?;
        let run = |program: &Option<Program>, time: Duration| {
            let grader = checked::lenient(problem, time);
            Some(grader.grade(program.as_ref()?, &input.data, None, &context.task).ok()?.run)
        };
        let build_quickly = || checked::build(context, problem, true).ok()?.ok();
        let build = || prepare::build(context, problem, &problem.judge.profiles.stress).ok()?.ok();
        let mut ended = None;
        if !input.is_large() {
            ended = run(unoptimised.get_or_init(build_quickly), QUICK_SEARCH);
        }
        if ended.as_ref().is_none_or(|run| run.excess.is_some()) {
            ended = run(optimised.get_or_init(build), 2 * problem.grader.limits.cpu);
        }
        let (message, place) = ended?.overflow()?;
        let place = checked::place_in_source(context, problem, &input.data, place).ok()?;
        Some(format!("{message} at {place}"))
    }
}
