//! Says in one line what a pass rests on, and what would make that more.

use super::attempt::StressTest;
use super::kit::Kind;
use super::search::Hunt;
use crate::archive::ArchiveLookup;
use crate::text::visible::{plural, shell_word};
use crate::verdict::Match;
use crate::workspace::problem::Problem;

/// For a pass that no hunt has tested.
pub fn of_cases(problem: &Problem) -> String {
    let init = format!(
        "scripts/stress --init {} starts a generator to fit to the problem",
        shell_word(&problem.name)
    );
    let better = match problem.archive {
        ArchiveLookup::Unlinked if problem.judge.is_archived && problem.needs_answers() => {
            format!("scripts/import --archive DIR would let it hunt for counterexamples, or {init}")
        }
        _ => format!("to hunt for counterexamples, {init}"),
    };
    format!("This pass rests on {} alone; {better}.", cases(problem))
}

pub fn of_hunt(problem: &Problem, test: &StressTest, hunt: &Hunt) -> String {
    if hunt.passed.is_empty() {
        return format!(
            "This pass rests on {} alone: the hunt could judge no input.",
            cases(problem)
        );
    }
    let mut parts = vec![cases(problem)];
    for (kind, noun) in [
        (Kind::Earlier, "earlier find"),
        (Kind::Fixed, "fixed input"),
        (Kind::Generated, "generated input"),
        (Kind::Large, "large one"),
    ] {
        if hunt.count(kind) > 0 {
            parts.push(with_commas(hunt.count(kind), noun));
        }
    }
    let last = parts.pop().unwrap_or_default();
    format!(
        "This pass rests on {} and {last}, {}.",
        parts.join(", "),
        judged_by(problem, test, hunt)
    )
}

fn judged_by(problem: &Problem, test: &StressTest, hunt: &Hunt) -> String {
    let unanswered = hunt.passed.len() - hunt.answered;
    match (test.kit.answers.helper().filter(|_| hunt.answered > 0), &test.grader.matching) {
        (Some(helper), _) if unanswered == 0 => format!("with answers from {}", helper.title),
        (Some(helper), _) => format!("with answers from {} for all but {unanswered}", helper.title),
        (None, _) if !problem.needs_answers() => "as the referee judged them".to_string(),
        (None, Match::Checker(_)) => "with no answers, so by the checker alone".to_string(),
        (None, Match::Rule(_)) => format!(
            "with no answers, so only for crashes and limits; write brute.rs, which scripts/stress --init {} starts",
            shell_word(&problem.name)
        ),
    }
}

fn cases(problem: &Problem) -> String {
    let is_sample = |name: &str| name.starts_with("sample") || name.starts_with("example");
    let are_samples = problem.cases.iter().all(|case| is_sample(&case.name));
    plural(problem.cases.len(), if are_samples { "sample" } else { "case" })
}

/// A hunt of some seconds tries fewer than a million.
fn with_commas(count: usize, noun: &str) -> String {
    match count {
        ..1000 => plural(count, noun),
        _ => format!("{},{:03} {noun}s", count / 1000, count % 1000),
    }
}
