//! What a stress test says before it starts, when it finds nothing, and of how to find an input again.

use super::attempt::StressTest;
use super::kit::{HuntSources, Kind};
use super::search::{Hunt, Plan};
use crate::report::{headline, terminal};
use crate::text::units::{format_memory, format_time};
use crate::text::visible::{plural, shell_word};
use crate::verdict::Match;
use crate::workspace::problem::Problem;
use std::time::Duration;

/// How many of its largest inputs `--max` asks of a generator.
pub const LARGEST_RUNS: usize = 32;

/// Says what this test will not show.
pub fn warn_of_gaps(problem: &Problem, kit: &HuntSources, plan: &Plan) {
    let name = &problem.name;
    if kit.answers.helper().is_none() && !plan.max && problem.needs_answers() {
        let gap = match problem.grader.matching {
            Match::Checker(_) => "the checker is given the output in place of an answer",
            Match::Rule(_) => "answers go unchecked: only crashes and exceeded limits are found",
        };
        terminal::warn(&format!(
            "{name} has no brute.rs, or has it still as --init wrote it, so {gap}"
        ));
    }
    let Some(generator) = kit.generators.first().filter(|first| plan.max && !first.can_draw) else {
        return;
    };
    if generator.is_own {
        let title = &generator.title;
        terminal::warn(&format!(
            "{title} gets `max` as its second argument; these figures hold only if it obeys"
        ));
    } else if kit.listed.iter().all(|listed| listed.kind != Kind::Large) {
        terminal::warn(
            "the archive has no large input for this problem, so these figures may be far too low",
        );
    }
}

pub fn report_survival(name: &str, test: &StressTest, plan: &Plan, hunt: &Hunt, elapsed: Duration) {
    let attempts = hunt.count(Kind::Generated);
    let distinct = hunt.distinct.len();
    if test.kit.has_own_generator() && attempts > 1 && (distinct == 1 || distinct * 10 <= attempts)
    {
        let title = &test.kit.generators[0].title;
        let distinct = plural(distinct, "distinct input");
        terminal::warn(&format!("{title} gave only {distinct} in {attempts} attempts"));
    }
    let answering = test.kit.answers.helper().filter(|_| hunt.answered > 0);
    let checked = if answering.is_some() || test.grader.interaction.is_some() {
        "no counterexample"
    } else {
        "no crash and no exceeded limit"
    };
    let subject = format!(
        "{name}  {checked} in {} of up to {} bytes ({:.1} s, seed {})",
        plural(hunt.passed.len(), "input"),
        hunt.largest,
        elapsed.as_secs_f64(),
        plan.seed
    );
    terminal::say(&headline("OK", &subject, Some(hunt.worst)));
    if let Some(reference) = answering.filter(|helper| !helper.is_own) {
        terminal::say(&format!("The answers were those of {}.", reference.title));
    }
    if plan.max {
        let time = format_time(test.grader.limits.cpu);
        let memory = format_memory(test.grader.limits.memory);
        terminal::say(&format!(
            "Those are the worst time and memory seen; the limits are {time} and {memory}."
        ));
    }
}

/// Prints the call that finds the same input, however fast the machine. `number` counts from 0.
pub fn show_command(name: &str, plan: &Plan, number: usize) {
    let mut command = format!("scripts/stress {} --seed {}", shell_word(name), plan.seed);
    if let Some(cap) = plan.cap {
        command += &format!(" --size {cap}");
    }
    if plan.max {
        command += " --max";
    }
    let is_late = number >= if plan.max { LARGEST_RUNS } else { 1000 };
    if let Some(runs) = plan.runs.filter(|_| !plan.max).or(is_late.then_some(2 * number)) {
        command += &format!(" --runs {runs}");
    }
    terminal::say(&format!("Find it again: {command}"));
}
