//! What `scripts/stress` says when it finds no counterexample, and of how to find one again.

use super::attempt::Attempt;
use super::coverage::Coverage;
use super::input::Origin;
use super::{Hunt, Mode};
use crate::error::Result;
use crate::report::{headline, terminal};
use crate::text::units::{describe_size, describe_time};
use crate::text::visible::{plural, shell_word};
use std::time::Duration;

/// How many of its largest inputs `--max` asks of a generator.
pub const LARGEST_RUNS: usize = 32;

/// Fails if the hunt has nothing to try.
pub fn ensure_has_inputs(hunt: &Hunt) -> Result<()> {
    if !hunt.sources.is_empty() {
        return Ok(());
    }
    let name = &hunt.problem.name;
    let archive =
        hunt.problem.archive.found().map_or("", |_| ", and the archive gives no input for it");
    Err(format!(
        "{name} has no generator, gen.rs{archive}; scripts/stress --init {} starts one",
        shell_word(name)
    ))
}

pub fn report_survival(hunt: &Hunt, coverage: &Coverage, elapsed: Duration) -> Result<()> {
    if coverage.inputs() == 0 {
        return Err("no input could be judged".to_string());
    }
    let Hunt { problem, plan, .. } = hunt;
    let Coverage { generated, generated_distinct: distinct, .. } = *coverage;
    if generated > 1 && (distinct <= 1 || distinct * 10 <= generated) {
        terminal::warn(&format!(
            "only {} came of {generated} attempts",
            plural(distinct, "different input")
        ));
    }
    let (code, found) = match coverage.possible_counterexamples {
        0 if coverage.has_checked_answers() => ("OK", "no counterexample".to_string()),
        0 => ("OK", "no crash and no exceeded limit".to_string()),
        count => ("??", plural(count, "possible counterexample")),
    };
    let subject = format!(
        "{}  {found} in {} of up to {} ({:.1} s, seed {})",
        problem.name,
        plural(coverage.inputs(), "different input"),
        describe_size(coverage.largest),
        elapsed.as_secs_f64(),
        plan.seed
    );
    terminal::say(&headline(code, &subject, Some(coverage.worst)));
    if coverage.has_checked_answers() && problem.needs_answers() {
        terminal::say(&format!("The answers were those of {}.", coverage.authors()));
    }
    for gap in coverage
        .unchecked_answers(problem)
        .into_iter()
        .chain(coverage.gaps_in_large_inputs(problem))
    {
        terminal::say(&format!("Not checked: {gap}"));
    }
    if plan.mode == Mode::Largest {
        let time = describe_time(problem.grader.limits.cpu);
        let memory = describe_size(problem.grader.limits.memory);
        terminal::say(&format!(
            "Those are the worst time and memory seen; the limits are {time} and {memory}."
        ));
        if hunt.solution.is_javascript() {
            super::javascript::warn_if_slow(coverage);
        }
        if !coverage.has_checked_speed() {
            terminal::warn("no input was large, so these figures may be far too low");
        }
    }
    Ok(())
}

/// A line with the call that finds the same input, however fast the machine.
pub fn command_to_find(hunt: &Hunt, counterexample: &Attempt) -> String {
    let plan = hunt.plan;
    let name = hunt.problem.name.trim_end_matches(".js");
    let mut command = format!("scripts/stress {} --seed {}", shell_word(name), plan.seed);
    if let Some(cap) = plan.size_cap {
        command += &format!(" --size {cap}");
    }
    let is_largest = plan.mode == Mode::Largest;
    if is_largest {
        command += " --max";
    }
    let number = match counterexample.input.origin {
        Origin::Generated(_, args) => args.number,
        _ => 0,
    };
    let is_late = number >= if is_largest { LARGEST_RUNS } else { 1000 };
    if let Some(runs) = plan.runs.filter(|_| !is_largest).or(is_late.then_some(2 * number)) {
        command += &format!(" --runs {runs}");
    }
    format!("Find it again: {command}")
}
