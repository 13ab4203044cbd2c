//! Shows what a failing solution prints behind `cfg!(debug_assertions)`, which the judge's build
//! leaves out. It changes no verdict.

use super::case_report::{self, CaseResult, OUTPUT_LINES};
use super::{checked, prepare};
use crate::error::Result;
use crate::report::{terminal, Details};
use crate::text::{code, visible};
use crate::verdict::Verdict;
use crate::workspace::context::Context;
use crate::workspace::problem::Problem;

/// For the first case that failed.
pub fn report(context: &Context, problem: &Problem, judged: &[CaseResult]) -> Result<()> {
    let failed = problem.cases.iter().zip(judged).find(|(_, one)| one.verdict != Verdict::Accepted);
    let Some((case, judged)) = failed else { return Ok(()) };
    if !code::of_rust(&String::from_utf8_lossy(&problem.source)).contains("debug_assertions") {
        return Ok(());
    }
    let Ok(program) = prepare::build(context, problem, &problem.judge.profiles.debug)? else {
        return Ok(());
    };
    let grader = checked::lenient(problem, problem.grader.limits.cpu);
    let outcome = case_report::grade(&grader, &program, case, &context.task)?;
    let mut details = Details::new(&context.task);
    if !outcome.is_game && outcome.run.stdout.size()? > judged.output_size {
        details.start_of("output", &outcome.run.stdout, OUTPUT_LINES)?;
    }
    details.stderr(&outcome);
    let details = details.finish();
    if !details.is_empty() {
        let subject = visible::name(&format!("{}  {}", problem.name, case.name));
        terminal::say(&format!("note: with debug assertions on, {subject} prints:{details}"));
    }
    Ok(())
}
