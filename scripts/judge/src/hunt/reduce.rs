//! Makes a find small: by shrinking where its generator has `draw`, and else by trying a few more.

use super::attempt::{Origin, StressTest};
use super::kit::Kind;
use super::search::{Counterexample, Plan};
use super::shrink::shrink;
use crate::error::Result;
use crate::os::pool;
use crate::report::terminal;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

const FURTHER_ATTEMPTS: usize = 200;
/// The least and the most time that `scripts/stress` gives this.
const TIME: [Duration; 2] = [Duration::from_secs(10), Duration::from_secs(600)];
/// What an unasked hunt gives to shrinking, and to further attempts, which gain less.
const UNASKED_SHRINKING: Duration = Duration::from_secs(2);
const UNASKED_ATTEMPTS: Duration = Duration::from_millis(150);

/// The smallest find of the same verdict that comes to light, and whether time ran out on shrinking.
pub fn reduce<'a>(
    test: &'a StressTest,
    plan: &Plan,
    find: Counterexample<'a>,
) -> Result<(Counterexample<'a>, bool)> {
    let (Origin::Generated(generator, args), Kind::Generated) = (find.origin, find.origin.kind())
    else {
        return Ok((find, false));
    };
    let deadline = |unasked: Duration| {
        let asked = plan.time.unwrap_or_default().clamp(TIME[0], TIME[1]);
        Instant::now() + if plan.is_automatic { unasked } else { asked }
    };
    if generator.can_draw {
        let deadline = deadline(UNASKED_SHRINKING);
        if let Some(mut case) = shrink(test, generator, args, &find.case, deadline)? {
            let is_sure = test.confirm(&mut case, find.origin).is_ok();
            let case = if is_sure { case } else { find.case };
            return Ok((Counterexample { case, ..find }, Instant::now() >= deadline));
        }
    }
    Ok((smallest_nearby(test, plan, find, deadline(UNASKED_ATTEMPTS))?, false))
}

fn smallest_nearby<'a>(
    test: &'a StressTest,
    plan: &Plan,
    mut best: Counterexample<'a>,
    deadline: Instant,
) -> Result<Counterexample<'a>> {
    let first = best.number.map_or(0, |number| number + 1);
    let count = plan.runs.unwrap_or(usize::MAX).saturating_sub(first).min(FURTHER_ATTEMPTS);
    let verdict = best.case.outcome.verdict();
    let first_size = best.case.input.size()?;
    let mut best_size = first_size;
    let limits = test.helper_limits();
    let work = |at: usize| {
        let origin = plan.origin(test, first + at);
        let input = test.input(origin, &limits).ok()?;
        let size = input.size().ok().filter(|&size| size < first_size)?;
        let mut case = test.judge(input, origin, &test.grader, &limits).ok()?;
        (case.outcome.verdict() == verdict && test.confirm(&mut case, origin).is_ok())
            .then_some((size, origin, case))
    };
    pool::in_order(plan.jobs, count, work, |_, failure| {
        if let Some((size, origin, case)) = failure.filter(|(size, ..)| *size < best_size) {
            best_size = size;
            best = Counterexample { origin, number: best.number, case };
        }
        terminal::progress(|| format!("looking for a smaller input: {best_size} bytes"));
        if Instant::now() >= deadline || test.task.cancel.is_cancelled() {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    });
    Ok(best)
}
