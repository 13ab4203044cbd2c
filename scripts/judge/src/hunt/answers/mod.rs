//! Where a hunt's answers come from. References take turns, and on a failure all of them are asked.

pub mod comparer;
mod contradiction;
pub mod reference;

use super::helpers::faults::Fault;
use super::helpers::{own, Helper};
use super::inputs::{Answer, Input};
use crate::error::Result;
use crate::workspace::helpers::BRUTE;
use crate::workspace::problem::Problem;
use comparer::Comparer;
use reference::Reference;

/// More references would cost builds, and seldom change a result.
const MOST_USED: usize = 4;

#[derive(Default)]
pub struct References {
    /// The quickest first.
    pub used: Vec<Reference>,
    /// Those that can take the place of one that fails the samples.
    spare: Vec<Reference>,
}

/// What all the references make of one input.
#[derive(Default)]
pub struct Poll {
    pub answers: Vec<Answer>,
    pub all_crash: bool,
    /// Of the compiled ones.
    pub all_exceed_limits: bool,
}

/// Whether anything may be able to answer an input. It builds nothing to find out.
pub fn has_references(problem: &Problem) -> bool {
    problem.archive.found().is_some_and(|found| !found.helpers.references.is_empty())
        || own::has_written(problem, BRUTE)
}

impl References {
    /// None is built yet.
    pub fn gather(comparer: &Comparer) -> Result<References> {
        let Comparer { problem, runner, .. } = comparer;
        if !problem.needs_answers() {
            return Ok(References::default());
        }
        let own = own::written(problem, BRUTE, runner)?.into_iter();
        let mut used = Vec::from_iter(own.map(|own| Reference::new(own.helper, true)));
        let archived =
            problem.archive.found().into_iter().flat_map(|found| &found.helpers.references);
        used.extend(archived.map(|program| Reference::new(Helper::of_archive(program), false)));
        let spare = used.split_off(used.len().min(MOST_USED));
        Ok(References { used, spare })
    }

    pub fn only(helper: Helper) -> References {
        References { used: vec![Reference::new(helper, false)], spare: Vec::new() }
    }

    /// Once those in use have been tried on the samples, replaces any that failed.
    pub fn replace_failed(&mut self, comparer: &Comparer) -> Result<()> {
        loop {
            self.used.retain(|reference| !reference.helper.has_dropped_out());
            let count = (MOST_USED - self.used.len()).min(self.spare.len());
            if count == 0 {
                break;
            }
            let next = Vec::from_iter(self.spare.drain(..count));
            comparer.runner.for_each(&next, |reference| reference.try_on_samples(comparer))?;
            self.used.extend(next);
        }
        let rank = |reference: &Reference| reference.helper.language().map(|it| it.rank());
        self.used.sort_by_key(|reference| (reference.is_brute_force, rank(reference)));
        Ok(())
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
            let is_asked = reference.takes(input) || reference.is_benchmark();
            let ran = is_asked.then(|| reference.run(input, comparer));
            let fault = ran.as_ref().and_then(|ran| Some(ran.as_ref().err()?.fault));
            let run = ran.and_then(|ran| ran.ok());
            if run.is_some() || !(reference.is_brute_force && input.is_large()) {
                crashes.push(fault == Some(Fault::Crashed));
            }
            if reference.is_benchmark() {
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

    /// Why some large inputs may have gone without an answer.
    pub fn large_input_fault(&self) -> Option<&String> {
        self.used.iter().find_map(|reference| reference.large_input_fault.get())
    }
}
