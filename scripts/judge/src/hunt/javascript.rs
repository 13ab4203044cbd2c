//! Hunts a Programmers solution's JavaScript, with the native build's output as the answer.

use super::answers::Answers;
use super::attempt::Attempt;
use super::comparer::Comparer;
use super::coverage::Coverage;
use super::helper::Helper;
use super::runner::HelperRunner;
use super::solution::Solution;
use super::sources::HuntSources;
use super::{counterexample, Hunt, Plan};
use crate::bridge;
use crate::error::Result;
use crate::program::start::Program;
use crate::report::terminal;
use crate::text::units::describe_time;
use crate::text::visible::plural;
use crate::workspace::context::Context;
use crate::workspace::problem::Problem;
use std::time::Duration;

/// The site does not publish the limit of its efficiency tests, but accepted code is well within this.
const EFFICIENT: Duration = Duration::from_secs(1);

impl<'a> Hunt<'a> {
    /// A hunt on the same kinds of input. `as_javascript` is the problem as its JavaScript is judged.
    pub fn of_javascript(
        native: &Hunt,
        context: &'a Context,
        as_javascript: &'a Problem<'a>,
        program: Program,
        plan: &'a Plan,
    ) -> Result<Hunt<'a>> {
        let runner = HelperRunner::new(context, as_javascript, plan);
        // The native hunt has warned of what is wrong with the helpers.
        let quiet = HelperRunner::new(context, native.problem, plan).silenced();
        let mut sources = HuntSources::gather(native.problem, &quiet)?;
        sources.answers = Answers::default();
        let native_build = native.solution.program.clone();
        sources.answers.put_first(vec![Helper::of_program("the native build", native_build)]);
        Ok(Hunt {
            problem: as_javascript,
            plan,
            solution: Solution::javascript(program),
            sources,
            comparer: Comparer::new(as_javascript, &runner)?,
            runner,
        })
    }
}

/// Shows a counterexample with its likely cause. `problem` is the native one.
pub fn report<'a>(
    context: &Context,
    problem: &Problem,
    hunt: &'a Hunt,
    attempt: Attempt<'a>,
    node: &str,
) -> Result<()> {
    let attempt = counterexample::show(hunt, attempt)?;
    if attempt.outcome.run.excess.is_none() {
        terminal::note(&bridge::diagnosis(
            problem,
            &[&attempt.input.data],
            node,
            &context.builder(),
        )?);
    }
    // The solution's own output is no answer to store.
    counterexample::keep(hunt, &attempt, "only the JavaScript fails on it")
}

/// Adds what the JavaScript's hunt checked to what the native one did.
pub fn add_coverage(own: &Coverage, native: &mut Coverage) {
    native.possible_counterexamples += own.possible_counterexamples;
    let mut inputs = "the cases".to_string();
    if own.inputs() > 0 {
        inputs += &format!(" and {}", plural(own.inputs(), "large or earlier input"));
    }
    let time = describe_time(own.worst.cpu);
    native.also_checked.push(format!("the JavaScript on {inputs} only: at worst {time}"));
    warn_if_slow(own);
}

pub(super) fn warn_if_slow(coverage: &Coverage) {
    if coverage.worst.cpu > EFFICIENT {
        terminal::warn(&format!(
            "the JavaScript takes {} on the largest input; efficiency tests (효율성) stop far below \
            the usual 10 s, so if this problem has them, that may be too slow",
            describe_time(coverage.worst.cpu)
        ));
    }
}
