//! Tries one stage of inputs after another, on all cores, until there is a counterexample.

use super::attempt::Attempt;
use super::counterexample::warn_of_possible;
use super::coverage::{Coverage, TriedInput};
use super::decision::{Decision, Doubt};
use super::input::Origin;
use super::try_input::{try_input, InputResult, SeenInputs};
use super::{Hunt, HuntResult, Mode};
use crate::error::Result;
use crate::os::pool;
use crate::report::terminal;
use crate::testing::tally::Tally;
use crate::verdict::Verdict;
use std::mem::{discriminant, Discriminant};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Arc;
use std::time::Duration;

pub struct Search<'a> {
    hunt: &'a Hunt<'a>,
    started: Duration,
    /// How many inputs have been asked of the generators.
    generated: usize,
    coverage: Coverage,
    seen: Arc<SeenInputs>,
    /// The kinds of possible counterexample that have been warned of.
    warned: Vec<(Verdict, Discriminant<Doubt>)>,
    has_warned_of_overflow: bool,
    has_warned_of_pass: bool,
    counterexample: Option<Box<Attempt<'a>>>,
}

impl<'a> Search<'a> {
    pub fn new(hunt: &'a Hunt<'a>, cases: &Tally) -> Result<Search<'a>> {
        let coverage = Coverage::of_cases(hunt.problem, cases)?;
        if let Some((input, answer)) = hunt.problem.first_answered_case() {
            hunt.comparer.test_checker([&input, &answer], &hunt.runner)?;
        }
        Ok(Search {
            hunt,
            started: hunt.runner.clock(),
            generated: 0,
            seen: Arc::new(SeenInputs::new(&coverage.case_fingerprints)),
            coverage,
            warned: Vec::new(),
            has_warned_of_overflow: false,
            has_warned_of_pass: false,
            counterexample: None,
        })
    }

    /// Tries every one of these inputs, however long that takes.
    pub fn try_all(&mut self, inputs: impl FnOnce() -> Result<Vec<Origin<'a>>>) -> Result<()> {
        if self.counterexample.is_some() {
            return Ok(());
        }
        let origins = inputs()?;
        let tried = self.try_each(origins.len(), || true, |at| origins[at])?;
        self.coverage.untried += origins.len() - tried;
        Ok(())
    }

    /// How much of the plan's time is left.
    pub fn time_left(&self) -> Option<Duration> {
        let elapsed = self.hunt.runner.clock().saturating_sub(self.started);
        self.hunt.plan.time.map(|time| time.saturating_sub(elapsed))
    }

    /// Tries the generators' inputs for this long, or until the plan's runs are done.
    pub fn try_generated(&mut self, time: Option<Duration>) -> Result<()> {
        let Hunt { plan, sources, runner, .. } = self.hunt;
        if self.counterexample.is_some() || sources.generators.is_empty() {
            return Ok(());
        }
        let first = self.generated;
        let count = plan.runs.unwrap_or(usize::MAX) - first;
        let end = time.map(|time| runner.clock() + time);
        let generators = sources.generators_in(plan.mode);
        let may_start = || {
            end.is_none_or(|end| runner.clock() < end)
                && generators.iter().any(|generator| !generator.helper.has_dropped_out())
        };
        self.generated +=
            self.try_each(count, may_start, |at| sources.generated_input(first + at, runner))?;
        Ok(())
    }

    /// Returns how many it got through. An attempt that is under way is always waited for.
    fn try_each(
        &mut self,
        count: usize,
        may_start: impl Fn() -> bool + Sync,
        nth: impl Fn(usize) -> Origin<'a> + Sync,
    ) -> Result<usize> {
        let hunt = self.hunt;
        let seen = self.seen.clone();
        let is_too_slow = AtomicBool::new(false);
        let may_start = || may_start() && !is_too_slow.load(Ordering::SeqCst);
        let work = |at: usize| {
            let outcome = try_input(hunt, nth(at), &seen)?;
            // Each further large input would take as long.
            is_too_slow
                .fetch_or(outcome.was_stopped_for_time() && nth(at).is_large(), Ordering::SeqCst);
            Ok(outcome)
        };
        let mut done = 0;
        let mut result = Ok(());
        pool::in_order_while(
            hunt.plan.jobs,
            count,
            may_start,
            work,
            |at, outcome: Result<InputResult>| {
                done = at + 1;
                result = outcome.and_then(|outcome| self.record(outcome, nth(at)));
                terminal::progress(|| format!("hunting: {} inputs tried", self.coverage.inputs()));
                if result.is_err() || self.counterexample.is_some() {
                    return ControlFlow::Break(());
                }
                ControlFlow::Continue(())
            },
        );
        hunt.runner.task.cancel.check()?;
        result.map(|()| done)
    }

    fn record(&mut self, outcome: InputResult<'a>, origin: Origin) -> Result<()> {
        self.hunt.runner.task.cancel.check()?;
        match outcome {
            InputResult::NoInput => {}
            InputResult::Repeat { scale, size } if self.warned.is_empty() => {
                self.coverage.add_scale(scale, size)
            }
            InputResult::Repeat { .. } => {}
            InputResult::Passed { tried, overflow, warning } => {
                self.report_pass(&tried, origin, overflow, warning);
                self.coverage.add(tried);
            }
            InputResult::Failed(attempt, Decision::Counterexample) => {
                self.counterexample = Some(attempt)
            }
            InputResult::Failed(attempt, Decision::PossibleCounterexample(doubt)) => {
                self.coverage.add(TriedInput::of(&attempt));
                let verdict = attempt.outcome.verdict();
                self.coverage.has_timed_out |= verdict == Verdict::TimeLimit;
                let kind = (verdict, discriminant(&doubt));
                if !self.warned.contains(&kind) {
                    self.warned.push(kind);
                    warn_of_possible(self.hunt, *attempt, doubt)?;
                }
            }
        }
        Ok(())
    }

    fn report_pass(
        &mut self,
        tried: &TriedInput,
        origin: Origin,
        overflow: Option<String>,
        warning: Option<String>,
    ) {
        let name = &self.hunt.problem.name;
        let is_shape = origin.is_large() && !matches!(origin, Origin::Generated(..));
        if self.hunt.plan.mode == Mode::Largest && is_shape {
            terminal::say(&tried.line(&format!("{name}  {}", origin.title())));
        }
        if let Some(overflow) = overflow.filter(|_| !self.has_warned_of_overflow) {
            self.has_warned_of_overflow = true;
            let answer = if tried.is_answered { "is right" } else { "was not checked" };
            terminal::warn(&format!(
                "{name} overflows on {}: {overflow}. Its answer {answer}; if it is meant to wrap, use wrapping_mul and the like",
                origin.title()
            ));
        }
        if let Some(warning) = warning.filter(|_| !self.has_warned_of_pass) {
            self.has_warned_of_pass = true;
            terminal::warn(&format!("{name}, on {}: {warning}", origin.title()));
        }
    }

    pub fn finish(mut self) -> Result<HuntResult<'a>> {
        if let Some(counterexample) = self.counterexample {
            return Ok(HuntResult::Counterexample(counterexample));
        }
        let Hunt { sources, comparer, runner, .. } = self.hunt;
        if let Some(validator) = &sources.validator {
            for generator in &sources.generators {
                validator.drop_if_never_valid(generator, runner)?;
            }
        }
        self.coverage.has_bounds = sources.validator.is_some() && runner.plan.size_cap.is_none();
        self.coverage.large_input_fault = sources.answers.large_input_fault();
        self.coverage.checker_accepts_empty_output = comparer.accepts_empty_output();
        Ok(HuntResult::Survived(Box::new(self.coverage)))
    }
}
