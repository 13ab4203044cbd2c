//! The checked build: unoptimised, with overflow checks. It gives a provisional verdict before the
//! judge's build is ready, and names overflows after the real one. It never decides an exit code.

use super::case_report::{self, CaseResult};
use super::prepare::{self, BuiltProblem};
use crate::error::Result;
use crate::os::process::clock;
use crate::program::build::Built;
use crate::program::limits::Limits;
use crate::program::start::Program;
use crate::report::terminal::{self, paint, DIM};
use crate::report::{case_line, headline};
use crate::text::data::Data;
use crate::text::visible::{plural, shell_word};
use crate::verdict::{Grader, Verdict};
use crate::workspace::cases::Case;
use crate::workspace::context::Context;
use crate::workspace::problem::Problem;
use std::time::Duration;

/// The time that one command may spend looking for overflows.
const BUDGET: Duration = Duration::from_millis(500);
/// A run counts for at least this much of it, which keeps a thousand problems quick.
const LEAST_COST: Duration = Duration::from_millis(5);
/// How many of one problem's cases are looked at.
const CASES: usize = 25;

/// What rustc keeps for an incremental build takes megabytes, so it is only for a problem being edited.
pub fn build(context: &Context, problem: &Problem, is_being_edited: bool) -> Result<Built> {
    let recipe = problem.recipe(&problem.judge.profiles.checked);
    if is_being_edited {
        context.builder().build_incrementally(&recipe)
    } else {
        context.builder().build(&recipe)
    }
}

/// Makes the judge's build, and on a spare core the checked one, which will be wanted next.
pub fn build_both(context: &Context, problem: &Problem) -> Result<Built> {
    std::thread::scope(|scope| {
        scope.spawn(|| build(context, problem, true));
        prepare::build(context, problem, &problem.judge.profiles.judge)
    })
}

/// Reports the checked build's first failure, or its pass, unless the task is cancelled first. Its
/// time and memory say nothing of the judge's.
pub fn report_provisional(context: &Context, problem: &Problem) -> Result<()> {
    let Ok(program) = build(context, problem, true)? else { return Ok(()) };
    let task = &context.task;
    let say = |report: String| {
        task.cancel.check()?;
        terminal::say(&format!("{} {report}", paint(DIM, "provisional:")));
        Ok(())
    };
    let mut is_whole = !problem.cases.is_empty();
    for case in &problem.cases {
        task.cancel.check()?;
        let outcome = case_report::grade(&problem.grader, &program, case, task)?;
        if outcome.run.excess.is_some() || outcome.run.overflowed_stack() {
            is_whole = false;
        } else if outcome.fault.is_some() {
            let line = case_line(&format!("{}  {}", problem.name, case.name), &outcome, None);
            return say(line + &case_report::explain(problem, case, &outcome, task)? + "\n");
        }
        is_whole &= !problem.lacks_answer(case);
    }
    if !is_whole {
        return Ok(());
    }
    say(headline("AC", &format!("{}  {}", problem.name, plural(problem.cases.len(), "case")), None))
}

/// Names the first overflow in each problem, until the budget is spent. Failing cases go first, and
/// then small ones. `named` are the problems that the user named.
pub fn report_overflows(
    context: &Context,
    entries: &[BuiltProblem],
    results: &[Vec<CaseResult>],
    named: &[String],
) -> Result<()> {
    let mut order: Vec<(&BuiltProblem, &Vec<CaseResult>)> = entries.iter().zip(results).collect();
    order.sort_by_key(|(_, judged)| judged.iter().all(|one| one.verdict == Verdict::Accepted));
    let mut budget = BUDGET;
    for (BuiltProblem { problem, .. }, judged) in order {
        let is_named = named.contains(&problem.name);
        if budget.is_zero() && !is_named {
            continue;
        }
        let searched = search(context, problem, suspects(problem, judged), is_named, &mut budget);
        context.task.cancel.check()?;
        if let Err(error) = searched {
            terminal::warn(&format!("{} was not checked for overflows: {error}", problem.name));
        }
    }
    Ok(())
}

/// The cases in which an overflow may hide, each with whether it passed.
fn suspects<'a>(problem: &'a Problem, judged: &[CaseResult]) -> Vec<(bool, &'a Case)> {
    let mut suspects = Vec::new();
    for (case, judged) in problem.cases.iter().zip(judged) {
        match judged.verdict {
            Verdict::Accepted => suspects.push((true, case)),
            Verdict::WrongAnswer | Verdict::RuntimeError => suspects.push((false, case)),
            _ => {}
        }
    }
    let size = |case: &Case| case.input.metadata().map(|file| file.len()).ok();
    suspects.sort_by_cached_key(|&(passed, case)| (passed, size(case)));
    suspects
}

fn search(
    context: &Context,
    problem: &Problem,
    suspects: Vec<(bool, &Case)>,
    is_named: bool,
    budget: &mut Duration,
) -> Result<()> {
    let name = &problem.name;
    let mut left_out = suspects.len();
    for (passed, case) in suspects.into_iter().take(CASES) {
        if budget.is_zero() {
            break;
        }
        let Ok(program) = build(context, problem, is_named)? else { return Ok(()) };
        let started = clock();
        let mut timed = context.task.child()?;
        timed.cancel.cancel_after(*budget);
        let graded = case_report::grade(&lenient(problem, *budget), &program, case, &timed);
        *budget = budget.saturating_sub((clock() - started).max(LEAST_COST));
        if graded.is_err() && timed.cancel.is_cancelled() {
            break;
        }
        let run = graded?.run;
        if let Some((message, place)) = run.overflow() {
            let place = place_in_source(context, problem, &Data::Case(case.input.clone()), place)?;
            let found = format!("{name} overflows on input {}: {message} at {place}", case.name);
            if passed {
                terminal::warn(&format!("{found}; that one passes, but a larger one may not"));
            } else {
                terminal::note(&found);
            }
            return Ok(());
        }
        left_out -= usize::from(run.excess.is_none());
    }
    if left_out > 0 && is_named {
        let cases = plural(left_out, "case");
        let name = shell_word(name);
        terminal::note(&format!(
            "checking {cases} for overflows would be slow; scripts/test --debug {name} does it"
        ));
    }
    Ok(())
}

/// In std, as in a `sum`, only a backtrace tells the user's line.
pub fn place_in_source(
    context: &Context,
    problem: &Problem,
    input: &Data,
    place: String,
) -> Result<String> {
    if !place.starts_with('/') {
        return Ok(place);
    }
    let Ok(debug) = prepare::build(context, problem, &problem.judge.profiles.debug)? else {
        return Ok(place);
    };
    let traced: Program = debug.with_variable("RUST_BACKTRACE", "1");
    let run = lenient(problem, 6 * BUDGET).grade(&traced, input, None, &context.task)?.run;
    Ok(run.overflow().map_or(place, |(_, place)| place))
}

/// For unoptimised code, which has larger frames and may need more memory, and whose output is
/// not what matters.
pub fn lenient(problem: &Problem, time: Duration) -> Grader {
    let limits = problem.grader.limits;
    let limits =
        Limits { stack: 4 * limits.stack, idle: time.max(BUDGET), ..limits.for_helper(time) };
    problem.grader.without_matching(limits)
}
