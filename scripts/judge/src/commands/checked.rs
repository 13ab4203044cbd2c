//! The checked build: unoptimised, with overflow checks. It gives a provisional verdict before the
//! judge's build is ready, and names overflows after the real one. It never decides an exit code.

use super::tester::{self, Entry};
use super::Context;
use crate::error::{At, Result};
use crate::program::build::{self, Built};
use crate::program::limits::Limits;
use crate::program::run::Program;
use crate::report::terminal::{self, paint, DIM};
use crate::report::{case_line, headline};
use crate::text::visible::{plural, shell_word};
use crate::verdict::Verdict;
use crate::workspace::cases::Case;
use crate::workspace::problem::Problem;
use crate::workspace::saves::stamp;
use std::fs;
use std::time::Duration;

/// The CPU time that the look for an overflow may take: among passing cases while the user waits
/// for the command to end, and otherwise.
const BRIEF: Duration = Duration::from_millis(300);
const LONG: Duration = Duration::from_secs(3);
/// This much of each run is not counted, so that any number of quick cases are all checked.
const START_UP: Duration = Duration::from_millis(3);

/// What the look for overflows has to say. Each is empty where it has nothing.
#[derive(Default)]
pub struct Findings {
    /// An overflow in a failing case.
    cause: String,
    /// One in a passing case.
    doubt: String,
    left_out: String,
}

/// Makes the checked build while `build` makes the judge's. With `cases`, reports a provisional
/// verdict on them if one comes first.
pub fn beside(
    context: &Context,
    problem: &Problem,
    is_being_edited: bool,
    cases: Option<&Vec<Case>>,
    build: impl FnOnce() -> Result<Built>,
) -> Result<Built> {
    let job = context.for_job()?;
    std::thread::scope(|scope| {
        scope.spawn(|| {
            let (builder, recipe) =
                (job.builder(1), problem.recipe(&problem.judge.profiles.checked));
            // What rustc keeps for an incremental build takes megabytes, too much for every problem.
            let built = if is_being_edited {
                builder.build_incrementally(&recipe)
            } else {
                builder.build(&recipe)
            };
            let (Ok(Ok(program)), Some(cases)) = (built, cases) else { return };
            if let Ok(Some(report)) = provisional(&job, problem, &program, cases) {
                if !job.scratch.is_cancelled() && !context.scratch.is_cancelled() {
                    terminal::say(&format!("{} {report}", paint(DIM, "provisional:")));
                }
            }
        });
        let built = build();
        if cases.is_some() || !matches!(built, Ok(Ok(_))) {
            job.scratch.cancel();
        }
        built
    })
}

/// The first failure, or a pass. This build's time and memory say nothing of the judge's.
fn provisional(
    job: &Context,
    problem: &Problem,
    program: &Program,
    cases: &[Case],
) -> Result<Option<String>> {
    let mut is_whole = true;
    for case in cases {
        job.scratch.check_cancelled()?;
        let outcome = tester::grade(&problem.grader, program, case, &job.scratch)?;
        if outcome.run.excess.is_some() || outcome.run.overflowed_stack() {
            is_whole = false;
        } else if outcome.fault.is_some() {
            let line = case_line(&format!("{}  {}", problem.name, case.name), &outcome, None);
            return Ok(Some(line + &tester::explain(case, &outcome, &job.scratch)? + "\n"));
        }
        is_whole &= !problem.lacks_answer(case);
    }
    Ok(is_whole.then(|| {
        headline("AC", &format!("{}  {}", problem.name, plural(cases.len(), "case")), None)
    }))
}

/// The findings are kept beside the binary, so an unchanged problem is not run again.
pub fn find_overflows(
    context: &Context,
    entry: &Entry,
    verdicts: &[Verdict],
    is_patient: bool,
) -> Result<Findings> {
    let Entry { problem, cases, .. } = entry;
    if verdicts.len() < cases.len() {
        return Ok(Findings::default());
    }
    let Ok(program) = context.builder(1).build(&problem.recipe(&problem.judge.profiles.checked))?
    else {
        return Ok(Findings::default());
    };
    let stamps: Vec<u64> = cases.iter().map(|case| stamp(&case.input)).collect();
    let (key, memo) =
        (build::hash((stamps, verdicts, is_patient)), program.path.with_extension("overflows"));
    if let Some(lines) = fs::read_to_string(&memo).unwrap_or_default().strip_suffix(&key) {
        let mut lines = lines.lines().map(str::to_string);
        let [cause, doubt, left_out] = [(); 3].map(|()| lines.next().unwrap_or_default());
        return Ok(Findings { cause, doubt, left_out });
    }
    let with = |wanted: &[Verdict]| -> Vec<&Case> {
        let mut picked: Vec<&Case> = cases
            .iter()
            .zip(verdicts)
            .filter(|pair| wanted.contains(pair.1))
            .map(|pair| pair.0)
            .collect();
        picked.sort_by_cached_key(|case| case.input.metadata().map(|file| file.len()).ok());
        picked
    };
    let (name, mut findings, mut left_out) = (&problem.name, Findings::default(), 0);
    let mut search = |cases: &[&Case], budget: Duration| {
        first_overflow(context, problem, &program, cases, budget, &mut left_out)
    };
    if let Some(found) = search(&with(&[Verdict::WrongAnswer, Verdict::RuntimeError]), LONG)? {
        findings.cause = format!("{name} overflows on {found}");
    } else if let Some(found) =
        search(&with(&[Verdict::Accepted]), if is_patient { LONG } else { BRIEF })?
    {
        findings.doubt =
            format!("{name} overflows on {found}; that one passes, but a larger one may not");
    } else if left_out > 0 {
        let (cases, name) = (plural(left_out, "case"), shell_word(name));
        findings.left_out = format!(
            "checking {cases} for overflows would be slow; scripts/test --debug {name} does it"
        );
    }
    let Findings { cause, doubt, left_out } = &findings;
    fs::write(&memo, format!("{cause}\n{doubt}\n{left_out}\n{key}")).at(&memo)?;
    Ok(findings)
}

/// A case that overflows, and where. `left_out` gains the cases that the budget did not cover.
fn first_overflow(
    context: &Context,
    problem: &Problem,
    program: &Program,
    cases: &[&Case],
    mut budget: Duration,
    left_out: &mut usize,
) -> Result<Option<String>> {
    let (source, limits) = (format!("{}.rs", problem.name), problem.grader.limits);
    for (at, case) in cases.iter().enumerate() {
        // Unoptimised code has larger frames, and may need more memory.
        let wide = Limits { stack: 4 * limits.stack, ..limits.for_helper(budget) };
        let (input, answer) = tester::data_of(case);
        let run_under = |limits: Limits, program: &Program| {
            problem.grader.run_under(&limits, program, (&input, answer.as_ref()), &context.scratch)
        };
        let run = run_under(Limits { idle: budget.max(BRIEF), ..wide }, program)?;
        if let Some((message, mut place)) = run.overflow(&source) {
            // In std, as in a `sum`, only a backtrace tells the user's line.
            if !place.starts_with(&source) {
                if let Ok(debug) =
                    context.builder(1).build(&problem.recipe(&problem.judge.profiles.debug))?
                {
                    let traced = Program { backtrace: true, ..debug };
                    let run = run_under(Limits { cpu: LONG, idle: LONG, ..wide }, &traced)?;
                    place = run.overflow(&source).map_or(place, |found| found.1);
                }
            }
            return Ok(Some(format!("input {}: {message} at {place}", case.name.escape_debug())));
        }
        budget = budget.saturating_sub(run.usage.cpu.saturating_sub(START_UP));
        if run.excess.is_some() || budget.is_zero() {
            *left_out += cases.len() - at - usize::from(run.excess.is_none());
            break;
        }
    }
    Ok(None)
}

impl Findings {
    pub fn report(&self, is_named: bool) {
        if !self.cause.is_empty() {
            terminal::note(&self.cause);
        } else if !self.doubt.is_empty() {
            terminal::warn(&self.doubt);
        } else if !self.left_out.is_empty() && is_named {
            terminal::note(&self.left_out);
        }
    }
}
