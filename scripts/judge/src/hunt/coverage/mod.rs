//! What a pass has checked, and what it has not.

use super::attempt::Attempt;
use super::input::{Input, Origin, LARGE_SIZE};
use crate::archive::ArchiveLookup;
use crate::error::Result;
use crate::os::sys::Usage;
use crate::report::headline;
use crate::testing::tally::Tally;
use crate::text::data::Data;
use crate::text::units::{describe_size, describe_time};
use crate::text::visible::{listed, plural, shell_word};
use crate::workspace::helpers::{self, Role, BRUTE, GENERATOR};
use crate::workspace::problem::{folder_of, Problem};
use std::collections::HashSet;

/// What is remembered of an attempt.
pub struct TriedInput {
    fingerprint: u64,
    size: u64,
    usage: Usage,
    /// Whose answer it was held against.
    author: Option<String>,
    scale: Scale,
    is_generated: bool,
    has_failed: bool,
}

/// What an input says of the solution's speed.
#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    Small,
    /// It was asked to be large, of a helper that may have paid no heed.
    Claimed,
    /// A boundary input whose sizes had to stay well below their bounds.
    Reduced,
    Large,
    /// As large as the problem allows, by its validator or by the user's generator.
    Largest,
}

#[derive(Default)]
pub struct Coverage {
    passed_cases: usize,
    failed_cases: usize,
    /// The inputs of the cases that were run.
    pub(super) case_fingerprints: Vec<u64>,
    fingerprints: HashSet<u64>,
    pub(super) attempts: usize,
    /// How many of the generators' inputs were tried, and how many of those were new.
    pub(super) generated: usize,
    pub(super) generated_distinct: usize,
    /// Different inputs that passed, with an answer and without.
    pub(super) answered: usize,
    pub(super) unanswered: usize,
    pub(super) authors: Vec<String>,
    pub possible_counterexamples: usize,
    /// Whether one of those is a `TLE`.
    pub has_timed_out: bool,
    /// Inputs that were left out after one was too slow.
    pub(super) untried: usize,
    pub worst: Usage,
    pub(super) largest: u64,
    largest_small: u64,
    largest_claimed: u64,
    has_large: bool,
    has_largest: bool,
    has_reduced: bool,
    has_failed_on_large: bool,
    pub(super) large_input_fault: Option<String>,
    pub(super) checker_accepts_empty_output: bool,
    /// What the command adds.
    pub also_checked: Vec<String>,
    pub also_not_checked: Vec<String>,
}

impl Scale {
    pub fn of(input: &Input) -> Scale {
        match input.origin {
            _ if input.is_reduced => Scale::Reduced,
            Origin::Boundary(shape) if shape.is_large() => Scale::Largest,
            Origin::Generated(generator, _) if input.is_large() && generator.helper.has_draw() => {
                Scale::Largest
            }
            _ if input.size >= LARGE_SIZE => Scale::Large,
            origin if !origin.is_large() => Scale::Small,
            _ => Scale::Claimed,
        }
    }
}

impl TriedInput {
    /// A line with its size, time and memory.
    pub fn line(&self, subject: &str) -> String {
        let code = if self.author.is_some() { "AC" } else { "OK" };
        headline(code, &format!("{subject} ({})", describe_size(self.size)), Some(self.usage))
    }

    pub fn of(attempt: &Attempt) -> TriedInput {
        let input = &attempt.input;
        let referee = attempt.outcome.is_game.then(|| "the referee".to_string());
        TriedInput {
            fingerprint: input.fingerprint,
            size: input.size,
            usage: attempt.outcome.run.usage,
            author: attempt.answer.as_ref().map(|answer| answer.author.clone()).or(referee),
            scale: Scale::of(input),
            is_generated: input.origin.is_random(),
            has_failed: attempt.has_failed(),
        }
    }
}

impl Coverage {
    pub fn of_cases(problem: &Problem, cases: &Tally) -> Result<Coverage> {
        let mut coverage = Coverage {
            passed_cases: cases.passed,
            failed_cases: cases.failed,
            worst: cases.worst,
            ..Coverage::default()
        };
        for case in problem.cases.iter().filter(|_| cases.passed > 0) {
            let input = Data::Case(case.input.clone());
            coverage.case_fingerprints.push(input.fingerprint()?);
            coverage.largest = coverage.largest.max(input.size()?);
        }
        coverage.has_large = coverage.largest >= LARGE_SIZE;
        Ok(coverage)
    }

    pub(super) fn add(&mut self, tried: TriedInput) {
        self.attempts += 1;
        self.worst = self.worst.worst(tried.usage);
        self.largest = self.largest.max(tried.size);
        if tried.has_failed {
            self.has_failed_on_large |= matches!(tried.scale, Scale::Large | Scale::Largest);
        } else {
            self.add_scale(tried.scale, tried.size);
        }
        let is_new = self.fingerprints.insert(tried.fingerprint);
        self.generated += usize::from(tried.is_generated);
        self.generated_distinct += usize::from(tried.is_generated && is_new);
        if tried.has_failed {
            self.possible_counterexamples += usize::from(is_new);
        } else if let Some(author) = tried.author {
            self.answered += usize::from(is_new);
            if !self.authors.contains(&author) {
                self.authors.push(author);
            }
        } else {
            self.unanswered += usize::from(is_new);
        }
    }

    /// For an input that the solution passes.
    pub(super) fn add_scale(&mut self, scale: Scale, size: u64) {
        match scale {
            Scale::Small => self.largest_small = self.largest_small.max(size),
            Scale::Claimed => self.largest_claimed = self.largest_claimed.max(size),
            Scale::Reduced => self.has_reduced = true,
            Scale::Large => {}
            Scale::Largest => self.has_largest = true,
        }
        self.has_large |= size >= LARGE_SIZE;
    }

    pub fn has_checked_answers(&self) -> bool {
        self.answered > 0 && !self.checker_accepts_empty_output
    }

    pub fn has_checked_speed(&self) -> bool {
        self.has_large
            || self.has_largest
            || (self.largest_small > 0 && self.largest_claimed > self.largest_small)
    }

    /// How many different inputs the hunt tried.
    pub fn inputs(&self) -> usize {
        self.fingerprints.len()
    }

    fn checked(&self, problem: &Problem) -> Vec<String> {
        let mut lines = Vec::new();
        let mut inputs = Vec::new();
        if self.passed_cases > 0 {
            let are_samples = problem.cases.iter().all(|case| case.is_sample());
            inputs.push(plural(self.passed_cases, if are_samples { "sample" } else { "case" }));
        }
        if self.answered > 0 {
            inputs.push(plural(self.answered, "different input"));
        }
        if self.checker_accepts_empty_output {
            lines.push(format!("crashes and limits on {}", listed(&inputs)));
        } else if self.answered > 0 {
            lines.push(format!("answers on {}, against {}", listed(&inputs), self.main_authors()));
        } else if !inputs.is_empty() {
            lines.push(format!("answers on {}", listed(&inputs)));
        }
        if self.unanswered > 0 {
            lines.push(format!("crashes and limits on {}", plural(self.unanswered, "other input")));
        }
        if self.has_checked_speed() {
            let limits = problem.grader.limits;
            lines.push(format!(
                "speed on inputs of up to {}: at worst {} of {}, and {} of {}",
                describe_size(self.largest),
                describe_time(self.worst.cpu),
                describe_time(limits.cpu),
                describe_size(self.worst.memory),
                describe_size(limits.memory)
            ));
        }
        lines.extend_from_slice(&self.also_checked);
        lines
    }

    /// The solvers, or where there were none, the answers that the archive stores.
    pub(super) fn main_authors(&self) -> String {
        let mut solvers = self.authors.clone();
        solvers.retain(|author| !author.contains(".out"));
        if solvers.is_empty() {
            return "the archive's stored answers".to_string();
        }
        listed(&solvers)
    }

    pub(super) fn unchecked_answers(&self, problem: &Problem) -> Option<String> {
        if self.checker_accepts_empty_output {
            return Some("answers: the checker accepts even an empty output".to_string());
        }
        if self.answered == 0 {
            return Some(format!("answers on other inputs{}", advice_on_answers(problem)));
        }
        let cause =
            self.large_input_fault.as_ref().map_or(String::new(), |fault| format!(": {fault}"));
        (self.unanswered > 0)
            .then(|| format!("answers on {}{cause}", plural(self.unanswered, "other input")))
    }

    fn not_checked(&self, problem: &Problem) -> Vec<String> {
        let mut lines = Vec::from_iter(self.unchecked_answers(problem));
        if !self.has_checked_speed() && self.has_failed_on_large {
            lines.push("speed: it passed no large input".to_string());
        } else if !self.has_checked_speed() {
            lines.push(format!(
                "speed: the largest input had {}. {}",
                describe_size(self.largest),
                advice_on_generator(problem)
            ));
        }
        if self.has_checked_speed() && self.has_reduced && !self.has_largest {
            lines.push(format!(
                "speed at the largest sizes, which no boundary input reached. {}",
                advice_on_generator(problem)
            ));
        }
        if self.untried > 0 {
            lines.push(format!(
                "{} after the one that was too slow",
                plural(self.untried, "large input")
            ));
        }
        lines.extend_from_slice(&self.also_not_checked);
        lines
    }

    fn failed(&self) -> Vec<String> {
        let mut lines = Vec::new();
        if self.failed_cases > 0 {
            lines.push(plural(self.failed_cases, "case"));
        }
        if self.possible_counterexamples > 0 {
            let count = plural(self.possible_counterexamples, "possible counterexample");
            lines.push(format!("{count}; see the warnings above"));
        }
        lines
    }

    fn sections(&self, problem: &Problem) -> impl Iterator<Item = (&'static str, Vec<String>)> {
        let sections = [
            ("Checked:", self.checked(problem)),
            ("Not checked:", self.not_checked(problem)),
            ("Failed:", self.failed()),
        ];
        sections.into_iter().filter(|(_, lines)| !lines.is_empty())
    }

    /// The lines that `paste` ends with.
    pub fn lines(&self, problem: &Problem) -> Vec<String> {
        let mut labelled = Vec::new();
        for (label, lines) in self.sections(problem) {
            let labels = [label].into_iter().chain(std::iter::repeat(""));
            labelled.extend(labels.zip(lines).map(|(label, line)| format!("{label:13}{line}")));
        }
        labelled
    }

    /// The same on one line, for `--watch`.
    pub fn one_line(&self, problem: &Problem) -> String {
        let sections =
            self.sections(problem).map(|(label, lines)| format!("{label} {}.", lines.join("; ")));
        sections.collect::<Vec<String>>().join(" ")
    }
}

fn has_helper(problem: &Problem, role: Role) -> bool {
    !matches!(helpers::find_all(&folder_of(&problem.name), role).as_deref(), Ok([]))
}

fn advice_on_generator(problem: &Problem) -> String {
    if has_helper(problem, GENERATOR) {
        return "Have your generator print the largest input for `max`".to_string();
    }
    format!("Run scripts/stress --init {}", shell_word(&problem.name))
}

/// A sentence to follow another, unless a warning has said what to mend.
fn advice_on_answers(problem: &Problem) -> String {
    if !problem.needs_answers() || has_helper(problem, BRUTE) {
        let advice = format!(". {}", advice_on_generator(problem));
        return if has_helper(problem, GENERATOR) { String::new() } else { advice };
    }
    let brute_force = folder_of(&problem.name).join("brute.rs");
    let could_link =
        matches!(problem.archive, ArchiveLookup::Unlinked) && problem.judge.is_archived;
    let link =
        if could_link { ", or link the archive with scripts/import --archive DIR" } else { "" };
    format!(". Write {}{link}", brute_force.display())
}
