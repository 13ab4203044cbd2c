//! The hunt that `paste` and `--watch` make by themselves, and what it shares with `scripts/stress`.

use super::attempt::StressTest;
use super::kept;
use super::kit::{HuntSources, Purpose};
use super::search::{Hunt, Plan};
use crate::error::Result;
use crate::program::start::Program;
use crate::report::terminal;
use crate::testing::{checked, prepare};
use crate::text::visible::plural;
use crate::workspace::context::Context;
use crate::workspace::problem::Problem;
use std::time::Duration;

pub fn fresh_seed() -> u64 {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_micros().into()
}

pub fn unasked_plan(time: Duration, jobs: usize) -> Plan {
    Plan {
        seed: fresh_seed(),
        runs: None,
        time: Some(time),
        cap: None,
        max: false,
        is_automatic: true,
        jobs,
    }
}

/// For the judge's build of a problem that has passed its cases. `None` if there is nothing to try.
pub fn unasked_test<'a>(
    context: &'a Context,
    problem: &Problem,
    solution: &Program,
) -> Result<Option<StressTest<'a>>> {
    problem.archive.note().inspect(|note| terminal::note(note));
    terminal::progress(|| "building the hunt's helpers".to_string());
    let mut kit = HuntSources::gather(problem, Purpose::Unasked, &context.builder())?;
    kit.warnings.iter().for_each(|warning| terminal::warn(warning));
    let earlier = kept::all(&problem.name, &context.task);
    // An earlier find may be an overflow, which only the build that found it shows.
    let mut strict_solution = None;
    if !earlier.is_empty() {
        strict_solution = prepare::build(context, problem, &problem.judge.profiles.stress)?.ok();
    }
    kit.start_with(earlier);
    if kit.is_empty() {
        return Ok(None);
    }
    // Its cases may be dialogues, which needed no referee.
    let mut problem = problem.clone();
    if let Err(fault) = problem.build_helpers(true, &context.builder()) {
        context.task.cancel.check()?;
        terminal::warn(&format!("there was no hunt: {fault}"));
        return Ok(None);
    }
    let solution = solution.clone();
    Ok(Some(StressTest {
        kit,
        solution,
        strict_solution,
        checked_solution: checked::build(context, &problem, true)?.ok(),
        grader: problem.grader,
        task: &context.task,
    }))
}

/// Says what the archive got wrong.
pub fn report_skipped(hunt: &Hunt) {
    for (reason, count) in &hunt.skipped {
        terminal::note(&format!(
            "{} could not be judged in full: {reason}",
            plural(*count, "input")
        ));
    }
}

/// Hunts, and warns of whatever went wrong with a helper.
pub fn unasked<'a>(test: &'a StressTest, plan: &Plan) -> Result<Hunt<'a>> {
    let hunt = Hunt::run(test, plan);
    test.task.cancel.check()?;
    report_skipped(&hunt);
    if let Some(overflow) = &hunt.overflow {
        terminal::warn(&format!("it overflows on one of the largest inputs: {overflow}"));
    }
    if let Some(fault) = &hunt.broken {
        terminal::warn(&format!("a part of the hunt was left out: {fault}"));
    }
    Ok(hunt)
}
