//! Tries generated inputs on all cores, until one fails or the bound is reached.

use super::schedule::GeneratorArgs;
use super::{GeneratedCase, StressTest};
use crate::error::Result;
use crate::os::pool;
use crate::os::sys::Usage;
use crate::report::terminal;
use crate::text::data::Data;
use crate::workspace::case_folder::{fingerprint, Fingerprint};
use std::collections::HashSet;
use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};

/// How many more inputs are tried for a smaller failure, when the first cannot be shrunk.
const FURTHER_ATTEMPTS: usize = 200;

pub struct Plan {
    pub seed: u64,
    pub runs: Option<usize>,
    pub time: Option<Duration>,
    /// The highest ceiling on sizes.
    pub cap: Option<u64>,
    /// Whether every size is to be the largest.
    pub max: bool,
    pub jobs: usize,
}

pub struct Find {
    /// Counted from 0.
    pub number: usize,
    pub args: GeneratorArgs,
    pub case: GeneratedCase,
}

#[derive(Default)]
pub struct Hunt {
    pub attempts: usize,
    /// The fingerprints of the inputs.
    pub distinct: HashSet<Fingerprint>,
    pub worst: Usage,
    pub largest: u64,
    pub find: Option<Find>,
}

impl Plan {
    fn args(&self, number: usize) -> GeneratorArgs {
        if self.max {
            return GeneratorArgs::largest(self.seed, number);
        }
        GeneratorArgs::of(self.seed, number, self.cap)
    }
}

fn generate(test: &StressTest, args: GeneratorArgs) -> Result<Data> {
    test.generate(&args.arguments(test.generator.is_rust))
}

/// Says how to see the input that a helper failed on.
fn blame(test: &StressTest, args: GeneratorArgs, error: String) -> String {
    let arguments = args.arguments(test.generator.is_rust).join(" ".as_ref());
    format!(
        "{error}\nThe generator's arguments were: {}. Nothing was saved.",
        arguments.to_string_lossy()
    )
}

pub fn hunt(test: &StressTest, plan: &Plan) -> Result<Hunt> {
    let (started, mut hunt, mut error) = (Instant::now(), Hunt::default(), None);
    let work = |number: usize| {
        let input = generate(test, plan.args(number))?;
        let print = fingerprint(input.cursor()?)?;
        let (size, case) = (input.size()?, test.judge(input, &test.grader)?);
        // Results queue up behind a slow attempt, so only a failure keeps its data.
        let (usage, failed) = (case.outcome.run.usage, case.outcome.fault.is_some());
        Ok((print, size, usage, failed.then_some(case)))
    };
    pool::in_order(plan.jobs, plan.runs.unwrap_or(usize::MAX), work, |number, tried: Result<_>| {
        let args = plan.args(number);
        let Ok((print, size, usage, failure)) =
            tried.map_err(|cause| error = Some(blame(test, args, cause)))
        else {
            return ControlFlow::Break(());
        };
        hunt.attempts += 1;
        hunt.distinct.insert(print);
        hunt.worst = hunt.worst.worst(usage);
        hunt.largest = hunt.largest.max(size);
        terminal::progress(|| format!("{} inputs tried", hunt.attempts));
        hunt.find = failure.map(|case| Find { number, args, case });
        match hunt.find.is_some() || plan.time.is_some_and(|time| started.elapsed() >= time) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    });
    error.map_or(Ok(hunt), Err)
}

/// The smallest input with the find's verdict among the next few, for a generator whose choices
/// are out of reach.
pub fn smallest_nearby(
    test: &StressTest,
    plan: &Plan,
    find: Find,
    deadline: Instant,
) -> Result<GeneratedCase> {
    let next: Range<usize> =
        find.number + 1..plan.runs.unwrap_or(usize::MAX).min(find.number + 1 + FURTHER_ATTEMPTS);
    let (verdict, first_size) = (find.case.outcome.verdict(), find.case.input.size()?);
    let (mut best, mut best_size) = (find.case, first_size);
    let work = |at: usize| {
        let input = generate(test, plan.args(next.start + at)).ok()?;
        let size = input.size().ok().filter(|&size| size < first_size)?;
        Some((
            size,
            test.judge(input, &test.grader)
                .ok()
                .filter(|case| case.outcome.verdict() == verdict)?,
        ))
    };
    pool::in_order(plan.jobs, next.len(), work, |_, failure| {
        if let Some(smaller) = failure.filter(|failure| failure.0 < best_size) {
            (best_size, best) = smaller;
        }
        terminal::progress(|| format!("looking for a smaller input: {best_size} bytes"));
        if Instant::now() < deadline {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    Ok(best)
}
