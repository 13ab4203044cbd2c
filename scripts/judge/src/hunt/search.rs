//! Tries inputs on all cores, until one fails or the bound is reached: first those that are listed,
//! and then generated ones.

use super::attempt::{Attempted, GeneratedCase, Origin, StressTest};
use super::helper::HelperError;
use super::kit::Kind;
use super::schedule::GeneratorArgs;
use crate::os::pool;
use crate::os::process::clock;
use crate::os::sys::Usage;
use crate::program::limits::TICK;
use crate::report::terminal;
use crate::workspace::case_folder::{fingerprint, Fingerprint};
use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;
use std::time::Duration;

/// How many of its largest inputs an unasked hunt wants of the user's generator.
const FEW_LARGEST: usize = 4;
/// In an unasked hunt, how far a helper may run past the end.
const GRACE: Duration = Duration::from_millis(300);

pub struct Plan {
    pub seed: u64,
    pub runs: Option<usize>,
    pub time: Option<Duration>,
    /// The highest ceiling on sizes.
    pub cap: Option<u64>,
    /// Whether every size is to be the largest.
    pub max: bool,
    /// Set under `paste` and `--watch`, where a few large inputs come first and time is short.
    pub is_automatic: bool,
    pub jobs: usize,
}

pub struct Counterexample<'a> {
    pub origin: Origin<'a>,
    /// Its place among the generated inputs, counted from 0, unless it came before those.
    pub number: Option<usize>,
    pub case: GeneratedCase,
}

#[derive(Default)]
pub struct Hunt<'a> {
    /// The kind of each input that was passed.
    pub passed: Vec<Kind>,
    /// How many of those were held against an answer.
    pub answered: usize,
    /// The fingerprints of the generated ones.
    pub distinct: HashSet<Fingerprint>,
    pub worst: Usage,
    pub largest: u64,
    /// How many inputs could not be judged in full, for each reason.
    pub skipped: BTreeMap<String, usize>,
    /// One that the checked build met on a large input.
    pub overflow: Option<String>,
    /// The fault of a helper of the user's. It ends a stress test, and one stage of an unasked hunt.
    pub broken: Option<String>,
    pub find: Option<Counterexample<'a>>,
}

/// What is remembered of an input. Results queue up behind a slow attempt, so only a failure keeps
/// its data.
struct Tried {
    print: Option<Fingerprint>,
    size: u64,
    usage: Usage,
    has_answer: bool,
    unanswered: Option<String>,
    overflow: Option<String>,
    failure: Option<GeneratedCase>,
}

impl Plan {
    /// The generators take turns.
    pub fn origin<'a>(&self, test: &'a StressTest, number: usize) -> Origin<'a> {
        let generators = &test.kit.generators;
        let args = if self.max {
            GeneratorArgs::largest(self.seed, number)
        } else {
            GeneratorArgs::of(self.seed, number, self.cap)
        };
        Origin::Generated(&generators[number % generators.len()], args)
    }
}

impl<'a> Hunt<'a> {
    pub fn run(test: &'a StressTest, plan: &Plan) -> Hunt<'a> {
        let (earlier, mut listed): (Vec<Origin>, Vec<Origin>) = test
            .kit
            .listed
            .iter()
            .map(Origin::Listed)
            .partition(|origin| origin.kind() == Kind::Earlier);
        if plan.is_automatic && test.kit.has_own_generator() {
            let largest = |number: usize| {
                Origin::Generated(
                    &test.kit.generators[0],
                    GeneratorArgs::largest(plan.seed, number),
                )
            };
            listed.extend((0..FEW_LARGEST).map(largest));
        }
        let runs = if test.kit.generators.is_empty() { 0 } else { plan.runs.unwrap_or(usize::MAX) };
        let mut hunt = Hunt::default();
        hunt.stage(test, plan, earlier.len(), None, |at| (earlier[at], None));
        let end = plan.time.map(|time| clock() + time);
        // Slow inputs must leave a third of the time for small random ones.
        let listed_end = plan.time.filter(|_| runs > 0).map(|time| clock() + time * 2 / 3).or(end);
        hunt.stage(test, plan, listed.len(), listed_end.filter(|_| plan.is_automatic), |at| {
            (listed[at], None)
        });
        hunt.stage(test, plan, runs, end, |number| (plan.origin(test, number), Some(number)));
        hunt
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.passed.iter().filter(|&&passed| passed == kind).count()
    }

    fn stage(
        &mut self,
        test: &StressTest,
        plan: &Plan,
        count: usize,
        end: Option<Duration>,
        nth: impl Fn(usize) -> (Origin<'a>, Option<usize>) + Sync,
    ) {
        if self.find.is_some() || (self.broken.is_some() && !plan.is_automatic) {
            return;
        }
        let is_past_end = || end.is_some_and(|end| clock() >= end);
        let work = |at: usize| {
            if is_past_end() && (at > 0 || plan.is_automatic) {
                // An attempt that is under way is waited for, since it may be a `TLE`.
                std::thread::sleep(TICK);
                return None;
            }
            match attempt(test, nth(at).0, end.filter(|_| plan.is_automatic)) {
                // A helper that was cut short by the end of the hunt is not at fault.
                Err(HelperError::Broken(_)) if plan.is_automatic && is_past_end() => {
                    Some(Err(HelperError::Skipped("a helper ran out of the hunt's time".into())))
                }
                tried => Some(tried),
            }
        };
        pool::in_order(plan.jobs, count, work, |at, tried| {
            let (origin, number) = nth(at);
            match tried {
                Some(Ok(tried)) => self.note(tried, origin, number),
                Some(Err(HelperError::Skipped(reason))) => self.skip(reason),
                Some(Err(HelperError::Broken(fault))) => {
                    self.broken = Some(with_arguments(fault, origin));
                    return ControlFlow::Break(());
                }
                None => return ControlFlow::Break(()),
            }
            terminal::progress(|| format!("{} inputs tried", self.passed.len()));
            if self.find.is_some() || test.task.cancel.is_cancelled() {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
    }

    fn skip(&mut self, reason: String) {
        *self.skipped.entry(reason).or_default() += 1;
    }

    fn note(&mut self, tried: Tried, origin: Origin<'a>, number: Option<usize>) {
        if let Some(case) = tried.failure {
            self.find = Some(Counterexample { origin, number, case });
            return;
        }
        self.passed.push(origin.kind());
        self.answered += usize::from(tried.has_answer);
        if let Some(reason) = tried.unanswered {
            self.skip(reason);
        }
        self.overflow = self.overflow.take().or(tried.overflow);
        self.distinct.extend(tried.print);
        self.worst = self.worst.worst(tried.usage);
        self.largest = self.largest.max(tried.size);
    }
}

fn attempt(test: &StressTest, origin: Origin, end: Option<Duration>) -> Attempted<Tried> {
    let limits = || {
        let usual = test.helper_limits();
        end.map_or(usual, |end| {
            usual.for_helper(usual.cpu.min(end.saturating_sub(clock()) + GRACE))
        })
    };
    let input = test.input(origin, &limits())?;
    let size = input.size()?;
    let print =
        if origin.kind() == Kind::Generated { Some(fingerprint(input.cursor()?)?) } else { None };
    let mut case = test.judge(input, origin, &test.grader, &limits())?;
    let mut tried = Tried {
        print,
        size,
        usage: case.outcome.run.usage,
        has_answer: case.answer.is_some(),
        unanswered: case.unanswered.take(),
        overflow: None,
        failure: None,
    };
    if case.outcome.fault.is_some() {
        test.confirm(&mut case, origin)?;
        tried.failure = Some(case);
    } else if origin.kind() == Kind::Large && !tried.has_answer {
        tried.overflow = test.overflow(&case.input);
    }
    Ok(tried)
}

/// Says how to see the input that a helper failed on.
fn with_arguments(fault: String, origin: Origin) -> String {
    match origin {
        Origin::Listed(listed) => format!("{fault}\nThe input was {}.", listed.input.display()),
        Origin::Generated(..) => {
            let arguments = origin.arguments().join(" ".as_ref());
            format!(
                "{fault}\nThe generator's arguments were: {}. Nothing was saved.",
                arguments.display()
            )
        }
    }
}
