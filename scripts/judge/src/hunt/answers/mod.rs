//! Where a hunt's answers come from. References take turns, and on a failure all of them are asked.

pub mod candidates;
pub mod comparer;
mod contradiction;
pub mod reference;
pub mod selection;
pub mod survey;

use super::helpers::faults::Fault;
use super::helpers::Helper;
use super::inputs::{Answer, Input};
use crate::error::Result;
use comparer::Comparer;
use reference::Reference;
use std::sync::OnceLock;
use std::time::Duration;
use survey::Survey;

#[derive(Default)]
pub struct References {
    /// The quickest first.
    pub used: Vec<Reference>,
    /// Made at the first failure on an input from a generator that we wrote.
    pub survey: OnceLock<Result<Survey>>,
}

/// What all the references make of one input.
#[derive(Default)]
pub struct Poll {
    pub answers: Vec<Answer>,
    pub all_crash: bool,
    /// Of the compiled ones.
    pub all_exceed_limits: bool,
}

impl References {
    pub fn only(helper: Helper) -> References {
        References { used: vec![Reference::new(helper, false)], ..References::default() }
    }

    /// The input's own answer, or else that of the reference whose turn it is. Each has half as many
    /// turns as the one before it, and a large input goes to the quickest.
    pub fn answer(&self, input: &Input, comparer: &Comparer) -> Result<Option<Answer>> {
        if input.answer.is_some() {
            return Ok(input.answer.clone());
        }
        let turn = if input.is_large() { 0 } else { input.fingerprint.trailing_zeros() as usize };
        let (earlier, later) = self.used.split_at(turn.min(self.used.len().saturating_sub(1)));
        for reference in later.iter().chain(earlier).filter(|reference| reference.takes(input)) {
            if let Some(answer) = reference.answer(input, comparer)? {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }

    /// Asks each afresh. One that fails here only has no say.
    pub fn poll(&self, input: &Input, comparer: &Comparer) -> Result<Poll> {
        let limits = comparer.runner.limits;
        let mut answers = Vec::new();
        let mut crashes = Vec::new();
        let mut excesses = Vec::new();
        for reference in &self.used {
            let is_asked = reference.takes(input) || reference.is_benchmark;
            let ran = is_asked.then(|| reference.run(input, comparer));
            let fault = ran.as_ref().and_then(|ran| Some(ran.as_ref().err()?.fault));
            let run = ran.and_then(|ran| ran.ok());
            if run.is_some() || !(reference.is_brute_force && input.is_large()) {
                crashes.push(fault == Some(Fault::Crashed));
            }
            if reference.is_benchmark {
                let is_over = run.as_ref().is_some_and(|run| {
                    run.usage.cpu > limits.cpu || run.used_more_memory_than(limits.allowed_memory())
                });
                excesses.push(is_over || fault == Some(Fault::TooSlow));
            }
            answers.extend(run.map(|run| reference.as_answer(run.stdout)));
        }
        comparer.runner.task.cancel.check()?;
        let all = |facts: Vec<bool>| !facts.is_empty() && !facts.contains(&false);
        Ok(Poll { answers, all_crash: all(crashes), all_exceed_limits: all(excesses) })
    }

    /// The least CPU time that an accepted solution takes on an input.
    pub fn quickest_time(&self, input: &Input, comparer: &Comparer) -> Option<Duration> {
        let runner = &comparer.runner;
        let mut quickest = None;
        for reference in self.used.iter().filter(|it| !it.is_brute_force && it.takes(input)) {
            let limits = runner.limits.for_helper(quickest.unwrap_or(runner.limits.cpu));
            let run = runner.succeed(&reference.helper, &[], &input.data, &limits);
            quickest = run.ok().map(|run| run.usage.cpu).or(quickest);
        }
        quickest
    }

    /// Why some large inputs may have gone without an answer.
    pub fn large_input_fault(&self) -> Option<&String> {
        self.used.iter().find_map(|reference| reference.large_input_fault.get())
    }
}
