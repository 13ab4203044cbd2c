//! The hunt that `paste` and `--watch` make by themselves, once the cases have passed.

use super::counterexample::Counterexample;
use super::coverage::Coverage;
use super::{Hunt, HuntResult, Plan};
use crate::error::Result;
use crate::program::start::Program;
use crate::report::terminal;
use crate::testing::tally::Tally;
use crate::workspace::context::Context;
use crate::workspace::problem::Problem;

pub enum Conclusion<'a> {
    Passed(Box<Coverage>),
    Refuted(Box<Counterexample<'a>>),
    /// A reference disagrees with a case of the user's, which has been reported.
    Contradicted,
}

/// `None` if there can be no hunt, as when a referee is missing. A warning says why.
pub fn prepare<'a>(
    context: &'a Context,
    problem: &'a Problem<'a>,
    program: Program,
    plan: &'a Plan,
) -> Result<Option<Hunt<'a>>> {
    // Dialogues need no referee, so its absence is no fault until there is a generator.
    if !problem.needs_answers() && !super::has_inputs(problem, &context.task) {
        return Ok(None);
    }
    let prepared = Hunt::prepare(context, problem, program, plan);
    context.task.cancel.check()?;
    Ok(prepared.inspect_err(|fault| terminal::warn(&format!("there was no hunt: {fault}"))).ok())
}

/// With no hunt, the cases alone are the coverage.
pub fn run<'a>(hunt: Option<&'a Hunt>, problem: &Problem, cases: &Tally) -> Result<Conclusion<'a>> {
    let Some(hunt) = hunt else {
        return Ok(Conclusion::Passed(Box::new(Coverage::of_cases(problem, cases)?)));
    };
    if let Some(contradiction) = hunt.contradiction()? {
        terminal::error(&contradiction);
        return Ok(Conclusion::Contradicted);
    }
    Ok(match hunt.run(cases)? {
        HuntResult::Survived(coverage) => Conclusion::Passed(coverage),
        HuntResult::Counterexample(attempt) => {
            Conclusion::Refuted(Box::new(Counterexample::report(hunt, *attempt)?))
        }
    })
}
