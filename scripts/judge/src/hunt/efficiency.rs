//! Judges time against the references, on a judge whose efficiency tests have no published limit.

use super::attempt::Attempt;
use super::inputs::Input;
use super::Hunt;
use crate::error::Result;
use crate::program::limits::Limits;
use crate::text::units::describe_time;
use crate::verdict::Verdict;
use std::time::Duration;

/// A solution is inefficient once it takes this many times as long as the quickest reference.
const FACTOR: u32 = 10;

impl Hunt<'_> {
    /// Runs the solution, and stops it as soon as an efficiency test surely would.
    pub(super) fn run_timed(&self, input: Input, limits: Limits) -> Result<Attempt> {
        // An entry knows whether the problem has such tests.
        let may_be_tested = self.problem.has_efficiency_tests || self.problem.entry().is_none();
        let applies = may_be_tested && self.solution.is_native();
        let Some(least) = self.problem.judge.efficient_time.filter(|_| applies) else {
            return self.run_solution(input, limits);
        };
        let is_tested = self.problem.has_efficiency_tests && least < limits.cpu;
        let first_limits = if is_tested { Limits { cpu: least, ..limits } } else { limits };
        let mut attempt = self.run_solution(input, first_limits)?;
        if attempt.outcome.run.usage.cpu <= least {
            return Ok(attempt);
        }
        let quickest = self.references.quickest_time(&attempt.input, &self.comparer);
        let allowed =
            quickest.map_or(limits.cpu, |time| (FACTOR * time).clamp(least, limits.cpu.max(least)));
        if is_tested && allowed > least {
            attempt = self.run_solution(attempt.input, Limits { cpu: allowed, ..limits })?;
        }
        let Some(quickest) = quickest.filter(|_| allowed < limits.cpu) else { return Ok(attempt) };
        let is_slow = !attempt.has_failed() && attempt.outcome.run.usage.cpu > allowed;
        if is_tested && (is_slow || attempt.outcome.verdict() == Verdict::TimeLimit) {
            let cause =
                format!("{}, and this problem has efficiency tests", comparison(least, quickest));
            attempt.fail_for_time(cause);
            attempt.is_far_too_slow = true;
            attempt.is_inefficient = true;
        } else if is_slow {
            attempt.slowness = Some(format!(
                "it takes {}; if the problem has efficiency tests (효율성), that is too slow",
                comparison(least, quickest)
            ));
        }
        Ok(attempt)
    }
}

fn comparison(least: Duration, quickest: Duration) -> String {
    let [least, quickest] = [least, quickest].map(describe_time);
    format!("over {least} and {FACTOR} times a reference's {quickest}")
}
