//! How a stress test ends: what it says when nothing was found, and how it keeps a find.

use super::{Context, LARGEST_RUNS};
use crate::error::Result;
use crate::report::{headline, terminal};
use crate::stress::hunt::{Hunt, Plan};
use crate::stress::{GeneratedCase, StressTest};
use crate::text::units::{format_memory, format_time};
use crate::text::visible::{plural, shell_word};
use crate::workspace::case_folder::{CaseFolder, Known};
use crate::workspace::changes::Changes;
use crate::workspace::problem::folder_of;
use crate::workspace::statement::Sample;
use std::time::Duration;

pub fn report_survival(name: &str, test: &StressTest, plan: &Plan, hunt: &Hunt, elapsed: Duration) {
    let (attempts, distinct) = (hunt.attempts, hunt.distinct.len());
    if !plan.max && attempts > 1 && (distinct == 1 || distinct * 10 <= attempts) {
        let distinct = plural(distinct, "distinct input");
        terminal::warn(&format!(
            "{} gave only {distinct} in {attempts} attempts",
            test.generator.title
        ));
    }
    let checked = if test.brute.is_some() || test.grader.interaction.is_some() {
        "no counterexample"
    } else {
        "no crash and no exceeded limit"
    };
    let (inputs, seconds) = (plural(attempts, "input"), elapsed.as_secs_f64());
    let subject = format!(
        "{name}  {checked} in {inputs} of up to {} bytes ({seconds:.1} s, seed {})",
        hunt.largest, plan.seed
    );
    terminal::say(&headline("OK", &subject, Some(hunt.worst)));
    if plan.max {
        let (time, memory) =
            (format_time(test.grader.limits.cpu), format_memory(test.grader.limits.memory));
        terminal::say(&format!(
            "Those are the worst time and memory seen; the limits are {time} and {memory}."
        ));
    }
}

pub fn save(context: &Context, name: &str, case: GeneratedCase) -> Result<()> {
    // The judge's build may let an overflow pass, so only --debug shows it again.
    let overflowed = case.outcome.run.overflow(name).is_some();
    let word = shell_word(name);
    let debug = if overflowed { " --debug" } else { "" };
    if case.answer.is_none() && !case.outcome.is_game {
        let path = context.scratch.kept(&format!("{name}/stress.in"))?;
        case.input.save(&path)?;
        let path = shell_word(&context.scratch.shown(&path));
        terminal::say("With no brute force's answer, it is not saved as a case.");
        terminal::say(&format!("Replay it:     scripts/run{debug} {word} < {path}"));
        return Ok(());
    }
    let (folder, mut changes) = (folder_of(name), Changes::begin(&context.scratch)?);
    let mut cases = CaseFolder::open(&folder)?;
    let sample = Sample { name: cases.next_name("stress"), input: case.input, answer: case.answer };
    let (verb, saved) = match cases.knows_exactly(&sample)? {
        Known::No => ("Saved as", cases.add(sample, &mut changes)?),
        Known::As(name) => ("Already saved as", name),
        Known::Contradicted(case) => {
            terminal::warn(&format!(
                "the case {case} has this input with another answer; check it and the brute force"
            ));
            ("Already saved as", case)
        }
    };
    changes.commit()?;
    terminal::say(&format!(
        "{verb} {}",
        context.scratch.shown(&folder.join(format!("{saved}.in")))
    ));
    let saved = shell_word(&saved);
    terminal::say(&format!("Replay it:     scripts/test{debug} {word} --only {saved}"));
    Ok(())
}

/// The call that finds the same input, however fast the machine.
pub fn command(name: &str, plan: &Plan, number: usize) -> String {
    let mut command = format!("scripts/stress {} --seed {}", shell_word(name), plan.seed);
    command.extend(plan.cap.map(|cap| format!(" --size {cap}")));
    command.extend(plan.max.then_some(" --max"));
    let is_late = number > if plan.max { LARGEST_RUNS } else { 1000 };
    command.extend(
        plan.runs
            .filter(|_| !plan.max)
            .or(is_late.then_some(2 * number))
            .map(|runs| format!(" --runs {runs}")),
    );
    command
}
