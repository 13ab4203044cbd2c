//! What a pass has checked, and what it has not.

mod lines;

use super::attempt::Attempt;
use super::input::{Input, Origin, LARGE_SIZE};
use crate::error::Result;
use crate::os::sys::Usage;
use crate::report::headline;
use crate::testing::tally::Tally;
use crate::text::data::Data;
use crate::text::units::describe_size;
use crate::workspace::problem::Problem;
use std::collections::HashSet;

/// What is remembered of an attempt.
pub struct TriedInput {
    fingerprint: u64,
    size: u64,
    usage: Usage,
    pub is_answered: bool,
    /// Whose answer it was held against, unless the archive stores one.
    solver: Option<String>,
    scale: Scale,
    is_generated: bool,
    has_failed: bool,
}

/// What an input says of the solution's speed.
#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    Small,
    /// Small, and from a generator.
    Random,
    /// Its helper may have paid no heed, so it counts only if it is larger than any random input.
    AskedToBeLarge,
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
    /// How many of the generators' inputs were tried, and how many of those were new.
    pub(super) generated: usize,
    pub(super) generated_distinct: usize,
    /// Different inputs that passed, with an answer and without.
    pub(super) answered: usize,
    pub(super) unanswered: usize,
    solvers: Vec<String>,
    pub possible_counterexamples: usize,
    /// Whether one of those is a `TLE`.
    pub has_timed_out: bool,
    /// Inputs that were left out after one was too slow.
    pub(super) untried: usize,
    pub worst: Usage,
    pub(super) largest: u64,
    largest_random: u64,
    largest_asked: u64,
    has_large: bool,
    has_largest: bool,
    /// Whether a validator states the bounds, so that an input at the largest sizes was due.
    pub(super) has_bounds: bool,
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
            Origin::Boundary(shape) if shape.is_large() && !input.is_reduced => Scale::Largest,
            Origin::Generated(generator, _) if input.is_large() && generator.helper.has_draw() => {
                Scale::Largest
            }
            _ if input.size >= LARGE_SIZE => Scale::Large,
            origin if origin.is_random() => Scale::Random,
            origin if !origin.is_large() || input.is_reduced => Scale::Small,
            _ => Scale::AskedToBeLarge,
        }
    }
}

impl TriedInput {
    /// A line with its size, time and memory.
    pub fn line(&self, subject: &str) -> String {
        let code = if self.is_answered { "AC" } else { "OK" };
        headline(code, &format!("{subject} ({})", describe_size(self.size)), Some(self.usage))
    }

    pub fn of(attempt: &Attempt) -> TriedInput {
        let input = &attempt.input;
        let referee = attempt.outcome.is_game.then(|| "the referee".to_string());
        let author = attempt.answer.as_ref().map(|answer| answer.author.clone()).or(referee);
        TriedInput {
            fingerprint: input.fingerprint,
            size: input.size,
            usage: attempt.outcome.run.usage,
            is_answered: author.is_some(),
            solver: author.filter(|_| input.origin.stored_answer().is_none()),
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
        coverage.has_large = coverage.largest >= LARGE_SIZE && cases.failed == 0;
        Ok(coverage)
    }

    pub(super) fn add(&mut self, tried: TriedInput) {
        if tried.has_failed {
            self.has_failed_on_large |= matches!(tried.scale, Scale::Large | Scale::Largest);
        } else {
            self.worst = self.worst.worst(tried.usage);
            self.add_scale(tried.scale, tried.size);
        }
        let is_new = self.fingerprints.insert(tried.fingerprint);
        self.generated += usize::from(tried.is_generated);
        self.generated_distinct += usize::from(tried.is_generated && is_new);
        if tried.has_failed {
            self.possible_counterexamples += usize::from(is_new);
        } else if tried.is_answered {
            self.answered += usize::from(is_new);
            let new_solver = tried.solver.filter(|solver| !self.solvers.contains(solver));
            self.solvers.extend(new_solver);
        } else {
            self.unanswered += usize::from(is_new);
        }
    }

    /// For an input that the solution passes.
    pub(super) fn add_scale(&mut self, scale: Scale, size: u64) {
        match scale {
            Scale::Random => self.largest_random = self.largest_random.max(size),
            Scale::AskedToBeLarge => self.largest_asked = self.largest_asked.max(size),
            Scale::Small | Scale::Large => {}
            Scale::Largest => self.has_largest = true,
        }
        self.largest = self.largest.max(size);
        self.has_large |= size >= LARGE_SIZE;
    }

    pub fn has_checked_answers(&self) -> bool {
        self.answered > 0 && !self.checker_accepts_empty_output
    }

    pub fn has_checked_speed(&self) -> bool {
        self.has_large
            || self.has_largest
            || (self.largest_random > 0 && self.largest_asked > self.largest_random)
    }

    /// How many different inputs the hunt tried.
    pub fn inputs(&self) -> usize {
        self.fingerprints.len()
    }
}
