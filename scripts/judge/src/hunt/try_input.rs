//! Makes one input, attempts it, and examines a failure. This runs on any core.

use super::attempt::Attempt;
use super::coverage::{Scale, TriedInput};
use super::decision::Decision;
use super::helper::HelperError;
use super::input::{Input, Origin};
use super::{Hunt, Mode};
use crate::error::Result;
use crate::verdict::Verdict;
use std::collections::HashSet;
use std::sync::atomic::Ordering;
use std::sync::Mutex;

/// Results queue up behind a slow attempt, so only a failure keeps its data.
pub enum InputResult<'a> {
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
        warning: Option<String>,
    },
    Failed(Box<Attempt<'a>>, Decision),
}

impl InputResult<'_> {
    /// A boundary input that is only a little too slow runs to its end, and does not count.
    pub fn was_stopped_for_time(&self) -> bool {
        let InputResult::Failed(attempt, _) = self else { return false };
        attempt.outcome.verdict() == Verdict::TimeLimit && !attempt.outcome.run.status.success()
    }
}

/// The inputs that need no further attempt, by their fingerprints.
pub struct SeenInputs {
    cases: HashSet<u64>,
    tried: Mutex<HashSet<u64>>,
}

impl SeenInputs {
    pub fn new(cases: &[u64]) -> SeenInputs {
        SeenInputs { cases: cases.iter().copied().collect(), tried: Mutex::default() }
    }

    fn is_repeat(&self, input: &Input) -> bool {
        // The user has the last word on the answer of an input that is a case.
        if self.cases.contains(&input.fingerprint) {
            return true;
        }
        // Which thread came first must not decide what a seed finds. And an earlier copy of an input
        // with a stored answer was tried without that.
        let is_always_tried =
            matches!(input.origin, Origin::Generated(..)) || input.origin.stored_answer().is_some();
        !is_always_tried && !self.tried.lock().unwrap().insert(input.fingerprint)
    }
}

pub fn try_input<'a>(
    hunt: &Hunt,
    origin: Origin<'a>,
    seen: &SeenInputs,
) -> Result<InputResult<'a>> {
    let Some(input) = origin.make_input(&hunt.runner)? else { return Ok(InputResult::NoInput) };
    if seen.is_repeat(&input) {
        return Ok(InputResult::Repeat { scale: Scale::of(&input), size: input.size });
    }
    let mut is_valid = true;
    if let Origin::Generated(generator, _) = origin {
        if let Some(validator) = &hunt.sources.validator {
            is_valid = validator.check_generated(generator, &input, &hunt.runner)?;
        }
        generator.has_made_valid_input.fetch_or(is_valid, Ordering::SeqCst);
    }
    let mut attempt = match (hunt.attempt(input, hunt.comparer.grader()), origin) {
        (Ok(attempt), _) => attempt,
        // A referee that breaks may have been given an input that it cannot read.
        (Err(fault), Origin::Generated(generator, _)) if !hunt.problem.needs_answers() => {
            let cause = format!("{} made an input on which {fault}", generator.helper.title);
            hunt.runner.drop_out(&generator.helper, HelperError::Crashed(cause))?;
            return Ok(InputResult::NoInput);
        }
        (Err(error), _) => return Err(error),
    };
    if attempt.has_failed() {
        let decision = hunt.examine(&mut attempt)?;
        return Ok(InputResult::Failed(Box::new(attempt), decision));
    }
    if !is_valid {
        return Ok(InputResult::NoInput);
    }
    // A stress test's own build has overflow checks.
    let needs_check =
        origin.is_boundary() || (hunt.plan.mode == Mode::Automatic && attempt.input.is_large());
    let overflow = if needs_check { hunt.solution.overflow_on(&attempt.input) } else { None };
    Ok(InputResult::Passed {
        tried: TriedInput::of(&attempt),
        overflow,
        warning: attempt.outcome.warning,
    })
}
