//! Hunts a Programmers solution's JavaScript, with the native build's output as the answer.

use super::attempt::StressTest;
use super::find;
use super::search::{Counterexample, Plan};
use crate::bridge::{self, JavaScript};
use crate::error::Result;
use crate::report::terminal;
use crate::workspace::context::Context;
use crate::workspace::problem::Problem;

/// The same inputs as the native build was given.
pub fn test<'a>(
    native: StressTest<'a>,
    twin: &Problem,
    javascript: &JavaScript,
    node: &str,
) -> StressTest<'a> {
    StressTest {
        kit: native.kit.answered_by(native.solution),
        solution: javascript.under(node, native.task),
        strict_solution: None,
        checked_solution: None,
        grader: twin.grader.clone(),
        task: native.task,
    }
}

pub fn report(
    context: &Context,
    problem: &Problem,
    test: &StressTest,
    plan: &Plan,
    found: Counterexample,
    node: &str,
) -> Result<()> {
    let input = find::show(&bridge::as_javascript(problem).name, test, plan, found)?.case.input;
    terminal::note(&bridge::diagnosis(problem, &[&input], node, &context.builder())?);
    // The solution's own output is no answer.
    let path = find::keep_unanswered(context, &problem.name, &input)?;
    terminal::say(&format!("The input is in {path}"));
    Ok(())
}
