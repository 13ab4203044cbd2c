//! Tries one stage of inputs after another, on all cores, until there is a counterexample.

use super::attempt::Attempt;
use super::counterexample::warn_of_possible;
use super::coverage::{Coverage, Scale, TriedInput};
use super::decision::{Decision, Doubt};
use super::input::Origin;
use super::{Hunt, HuntResult, Mode};
use crate::error::Result;
use crate::os::pool;
use crate::program::limits::TICK;
use crate::report::terminal;
use crate::testing::tally::Tally;
use crate::verdict::Verdict;
use std::collections::HashSet;
use std::mem::{discriminant, Discriminant};
use std::ops::ControlFlow;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub struct Search<'a> {
    hunt: &'a Hunt<'a>,
    started: Duration,
    /// How many inputs have been asked of the generators.
    generated: usize,
    coverage: Coverage,
    /// The fingerprints of the cases, where the user has the last word, and of other stored inputs.
    judged: Arc<Mutex<HashSet<u64>>>,
    /// The kinds of possible counterexample that have been warned of.
    warned: Vec<(Verdict, Discriminant<Doubt>)>,
    has_warned_of_overflow: bool,
    counterexample: Option<Box<Attempt<'a>>>,
}

/// Results queue up behind a slow attempt, so only a failure keeps its data.
enum Step<'a> {
    OutOfTime,
    /// Its helper made no input, or an invalid one.
    NoInput,
    /// The input is a case, or has been tried.
    Repeat {
        scale: Scale,
        size: u64,
    },
    Passed {
        tried: TriedInput,
        overflow: Option<String>,
    },
    Failed(Box<Attempt<'a>>, Decision),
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
            judged: Arc::new(Mutex::new(coverage.case_fingerprints.iter().copied().collect())),
            coverage,
            warned: Vec::new(),
            has_warned_of_overflow: false,
            counterexample: None,
        })
    }

    /// Tries every one of these inputs, however long that takes.
    pub fn try_all(&mut self, inputs: impl FnOnce() -> Result<Vec<Origin<'a>>>) -> Result<()> {
        if self.counterexample.is_some() {
            return Ok(());
        }
        let origins = inputs()?;
        let tried = self.try_each(origins.len(), None, |at| origins[at])?;
        self.coverage.untried += origins.len() - tried;
        Ok(())
    }

    /// Tries the generators' inputs until the plan's runs are done, or the hunt has lasted `time`.
    pub fn try_random(&mut self, time: Option<Duration>) -> Result<()> {
        let Hunt { plan, sources, runner, .. } = self.hunt;
        if self.counterexample.is_some() || sources.generators.is_empty() {
            return Ok(());
        }
        let first = self.generated;
        let count = plan.runs.unwrap_or(usize::MAX) - first;
        let end = time.map(|time| self.started + time);
        self.generated +=
            self.try_each(count, end, |at| sources.generated_input(first + at, runner))?;
        Ok(())
    }

    /// Returns how many it got through.
    fn try_each(
        &mut self,
        count: usize,
        end: Option<Duration>,
        nth: impl Fn(usize) -> Origin<'a> + Sync,
    ) -> Result<usize> {
        let hunt = self.hunt;
        let judged = self.judged.clone();
        let work = |at: usize| {
            let is_late = end.is_some_and(|end| hunt.runner.clock() >= end);
            // However short its time, a stress test tries one input.
            if is_late && (at > 0 || hunt.plan.mode == Mode::Automatic) {
                // An attempt that is under way is waited for, since it may be a `TLE`.
                std::thread::sleep(TICK);
                return Ok(Step::OutOfTime);
            }
            step(hunt, nth(at), &judged)
        };
        let mut done = 0;
        let mut result = Ok(());
        pool::in_order(hunt.plan.jobs, count, work, |at, step| {
            done = at + 1;
            step.and_then(|step| self.record(step, nth(at))).unwrap_or_else(|error| {
                result = Err(error);
                ControlFlow::Break(())
            })
        });
        hunt.runner.task.cancel.check()?;
        result.map(|()| done)
    }

    fn record(&mut self, step: Step<'a>, origin: Origin) -> Result<ControlFlow<()>> {
        let hunt = self.hunt;
        hunt.runner.task.cancel.check()?;
        let mut is_over = false;
        match step {
            Step::OutOfTime => is_over = true,
            Step::Repeat { scale, size } => {
                if self.coverage.possible_counterexamples == 0 {
                    self.coverage.add_scale(scale, size);
                }
            }
            Step::NoInput => {
                let mut generators = hunt.sources.generators_in(hunt.plan.mode).iter();
                let is_endless = origin.is_random() || hunt.plan.mode == Mode::Largest;
                is_over = is_endless
                    && matches!(origin, Origin::Generated(..))
                    && generators.all(|generator| generator.helper.has_dropped_out());
            }
            Step::Passed { tried, overflow } => {
                if hunt.plan.mode == Mode::Largest
                    && !matches!(origin, Origin::Generated(..))
                    && origin.is_large()
                {
                    let subject = format!("{}  {}", hunt.problem.name, origin.title());
                    terminal::say(&tried.line(&subject));
                }
                self.coverage.add(tried);
                if let Some(overflow) = overflow.filter(|_| !self.has_warned_of_overflow) {
                    self.has_warned_of_overflow = true;
                    terminal::warn(&format!(
                        "{} overflows on {}: {overflow}; no wrong answer was seen, and if it is meant to wrap, use wrapping_mul and the like",
                        hunt.problem.name,
                        origin.title()
                    ));
                }
            }
            Step::Failed(attempt, Decision::Counterexample) => {
                self.counterexample = Some(attempt);
                is_over = true;
            }
            Step::Failed(attempt, Decision::PossibleCounterexample(doubt)) => {
                self.coverage.add(TriedInput::of(&attempt));
                let verdict = attempt.outcome.verdict();
                self.coverage.has_timed_out |= verdict == Verdict::TimeLimit;
                // Each further large input would take as long, unless this one was let run to its end.
                let was_stopped =
                    verdict == Verdict::TimeLimit && !attempt.outcome.run.status.success();
                is_over = was_stopped && origin.is_large();
                let kind = (verdict, discriminant(&doubt));
                if !self.warned.contains(&kind) {
                    self.warned.push(kind);
                    warn_of_possible(hunt, *attempt, doubt)?;
                }
            }
        }
        terminal::progress(|| format!("hunting: {} inputs tried", self.coverage.attempts));
        Ok(if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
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
        self.coverage.large_input_fault = sources.answers.large_input_fault();
        self.coverage.checker_accepts_empty_output = comparer.accepts_empty_output();
        Ok(HuntResult::Survived(Box::new(self.coverage)))
    }
}

fn step<'a>(hunt: &Hunt, origin: Origin<'a>, judged: &Mutex<HashSet<u64>>) -> Result<Step<'a>> {
    let Some(input) = origin.make_input(&hunt.runner)? else { return Ok(Step::NoInput) };
    // Generated inputs may repeat, since which thread came first must not decide what a seed finds.
    let is_repeat = if matches!(origin, Origin::Generated(..)) {
        judged.lock().unwrap().contains(&input.fingerprint)
    } else {
        !judged.lock().unwrap().insert(input.fingerprint)
    };
    if is_repeat {
        return Ok(Step::Repeat { scale: Scale::of(&input), size: input.size });
    }
    let mut is_valid = true;
    if let Origin::Generated(generator, _) = origin {
        if let Some(validator) = &hunt.sources.validator {
            is_valid = validator.screen(generator, &input, &hunt.runner)?;
        }
        generator.has_made_valid_input.fetch_or(is_valid, Ordering::SeqCst);
    }
    let mut attempt = hunt.attempt(input, hunt.comparer.grader())?;
    if attempt.has_failed() {
        let decision = hunt.examine(&mut attempt)?;
        return Ok(Step::Failed(Box::new(attempt), decision));
    }
    if !is_valid {
        return Ok(Step::NoInput);
    }
    // A stress test's own build has overflow checks.
    let needs_check =
        origin.is_boundary() || (hunt.plan.mode == Mode::Automatic && attempt.input.is_large());
    let overflow = if needs_check { hunt.solution.overflow_on(&attempt.input) } else { None };
    Ok(Step::Passed { tried: TriedInput::of(&attempt), overflow })
}
