//! Makes a failing input small: by replaying its generator's choices where that has `draw`, and else
//! by trying a few more inputs.

mod choices;
mod replay;

use super::attempt::Attempt;
use super::decision::{Decision, Doubt};
use super::input::Origin;
use super::{Hunt, Mode};
use crate::error::Result;
use crate::os::pool;
use crate::report::terminal;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

const FURTHER_ATTEMPTS: usize = 200;
/// The least and the most time that `scripts/stress` gives this.
const STRESS_TIME: [Duration; 2] = [Duration::from_secs(10), Duration::from_secs(600)];
/// What any other hunt gives to replays, and to further attempts, which gain less.
const QUICK_REPLAYS: Duration = Duration::from_secs(2);
const QUICK_ATTEMPTS: Duration = Duration::from_millis(150);

/// The smallest failure of the same verdict that comes to light. It has the same `doubt`, or none.
pub fn shrink<'a>(
    hunt: &'a Hunt,
    attempt: Attempt<'a>,
    doubt: Option<&Doubt>,
) -> Result<Attempt<'a>> {
    let origin = attempt.input.origin;
    let Origin::Generated(generator, args) = origin else { return Ok(attempt) };
    if origin.is_large() {
        return Ok(attempt);
    }
    let is_thorough = hunt.plan.mode == Mode::Stress && doubt.is_none();
    let deadline = |quick: Duration| {
        let thorough = hunt.plan.time.unwrap_or_default().clamp(STRESS_TIME[0], STRESS_TIME[1]);
        Instant::now() + if is_thorough { thorough } else { quick }
    };
    let expected =
        doubt.cloned().map_or(Decision::Counterexample, Decision::PossibleCounterexample);
    let is_alike =
        |other: &mut Attempt| hunt.examine(other).is_ok_and(|decision| decision == expected);
    let mut smaller = None;
    if generator.helper.has_draw() {
        let deadline = deadline(QUICK_REPLAYS);
        smaller = replay::shrink(hunt, generator, args, &attempt, deadline)
            .take_if(|smaller| is_alike(smaller));
        if is_thorough && Instant::now() >= deadline {
            terminal::warn("shrinking ran out of time; a larger --seconds gives it more");
        }
    }
    if smaller.is_none() {
        smaller =
            smallest_nearby(hunt, &attempt, args.number + 1, deadline(QUICK_ATTEMPTS), is_alike);
    }
    hunt.runner.task.cancel.check()?;
    Ok(smaller.unwrap_or(attempt))
}

/// Tries the generated inputs from the number `first` on.
fn smallest_nearby<'a>(
    hunt: &'a Hunt,
    found: &Attempt,
    first: usize,
    deadline: Instant,
    is_alike: impl Fn(&mut Attempt) -> bool + Sync,
) -> Option<Attempt<'a>> {
    let Hunt { plan, sources, runner, .. } = hunt;
    let count = plan.runs.unwrap_or(usize::MAX).saturating_sub(first).min(FURTHER_ATTEMPTS);
    let work = |at: usize| {
        let input = sources.generated_input(first + at, runner).make_input(runner).ok()??;
        if input.size >= found.input.size {
            return None;
        }
        let mut attempt = hunt.attempt(input, hunt.comparer.grader()).ok()?;
        (attempt.outcome.verdict() == found.outcome.verdict() && is_alike(&mut attempt))
            .then_some(attempt)
    };
    let mut best: Option<Attempt> = None;
    pool::in_order(plan.jobs, count, work, |_, failure| {
        let best_size = best.as_ref().unwrap_or(found).input.size;
        if let Some(smaller) = failure.filter(|failure| failure.input.size < best_size) {
            best = Some(smaller);
        }
        terminal::progress(|| format!("looking for a smaller input: {best_size} bytes"));
        if Instant::now() >= deadline || runner.task.cancel.is_cancelled() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    });
    best
}
