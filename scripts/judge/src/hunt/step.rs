//! One step of a hunt, on any core: make an input, attempt it, and examine a failure.

use super::attempt::Attempt;
use super::coverage::{Scale, TriedInput};
use super::decision::Decision;
use super::helper::HelperError;
use super::input::Origin;
use super::{Hunt, Mode};
use crate::error::Result;
use crate::verdict::Verdict;
use std::collections::HashSet;
use std::sync::atomic::Ordering;
use std::sync::Mutex;

/// Results queue up behind a slow attempt, so only a failure keeps its data.
pub enum Step<'a> {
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

impl Step<'_> {
    /// A boundary input that is only a little too slow runs to its end, and does not count.
    pub fn was_stopped_for_time(&self) -> bool {
        let Step::Failed(attempt, _) = self else { return false };
        attempt.outcome.verdict() == Verdict::TimeLimit && !attempt.outcome.run.status.success()
    }
}

/// `judged` holds the fingerprints of the inputs that need no attempt.
pub fn step<'a>(hunt: &Hunt, origin: Origin<'a>, judged: &Mutex<HashSet<u64>>) -> Result<Step<'a>> {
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
    let mut attempt = match (hunt.attempt(input, hunt.comparer.grader()), origin) {
        (Ok(attempt), _) => attempt,
        // A referee that breaks may have been given an input that it cannot read.
        (Err(fault), Origin::Generated(generator, _)) if !hunt.problem.needs_answers() => {
            let cause = format!("{} made an input on which {fault}", generator.helper.title);
            hunt.runner.drop_out(&generator.helper, HelperError::Crashed(cause))?;
            return Ok(Step::NoInput);
        }
        (Err(error), _) => return Err(error),
    };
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
    Ok(Step::Passed { tried: TriedInput::of(&attempt), overflow, warning: attempt.outcome.warning })
}
