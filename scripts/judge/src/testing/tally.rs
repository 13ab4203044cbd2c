//! The count of a run's results, and the exit code that follows from it.

use crate::error::Exit;
use crate::os::sys::Usage;
use crate::report::terminal::{self, paint, GREEN, RED};
use crate::text::order::natural_key;
use crate::text::visible::{self, plural};
use std::time::Duration;

/// How many of the problems that did not pass are named again at the end.
const MOST_NAMED: usize = 10;

#[derive(Default)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
    /// Those of them that ran out of this machine's stack, which is smaller than the judge's.
    pub at_stack_cap: usize,
    /// Inputs that have no answer to be held against.
    pub unanswered: usize,
    /// Problems that could not be judged, through no fault of their solution.
    pub errors: usize,
    /// The most time and memory that a case used.
    pub worst: Usage,
    pub slowest_turn: Option<Duration>,
    /// Whether any case wrote to stderr.
    pub has_stderr: bool,
    /// The problems that did not pass, for whatever reason.
    pub not_passed: Vec<String>,
}

impl Tally {
    pub fn error(&mut self, problem: &str, message: &str) {
        terminal::error(message);
        self.errors += 1;
        self.not_passed.push(problem.to_string());
    }

    /// Adds one problem's counts.
    pub fn add(&mut self, problem: &str, own: &Tally) {
        self.passed += own.passed;
        self.failed += own.failed;
        self.at_stack_cap += own.at_stack_cap;
        self.unanswered += own.unanswered;
        self.worst = self.worst.worst(own.worst);
        self.slowest_turn = self.slowest_turn.max(own.slowest_turn);
        self.has_stderr |= own.has_stderr;
        if own.failed + own.unanswered > 0
            && self.not_passed.last().is_none_or(|last| last != problem)
        {
            self.not_passed.push(problem.to_string());
        }
    }

    /// The failures that this machine does not explain.
    pub fn sure_failures(&self) -> usize {
        self.failed - self.at_stack_cap
    }

    pub fn list_not_passed(&self) {
        if self.errors > 0 {
            terminal::say(&format!("{} could not be tested", plural(self.errors, "problem")));
        }
        if !self.not_passed.is_empty() {
            let mut names = self.not_passed.clone();
            names.sort_by_cached_key(|name| natural_key(name));
            let others = names.len().saturating_sub(MOST_NAMED);
            names.truncate(MOST_NAMED);
            names.extend((others > 0).then(|| format!("and {others} more")));
            let names = visible::name(&names.join(" "));
            terminal::say(&format!(
                "{} did not pass: {names}",
                plural(self.not_passed.len(), "problem")
            ));
        }
    }

    pub fn announce(&self) {
        let mut text = format!("{} passed, {} failed", self.passed, self.failed);
        if self.unanswered > 0 {
            text += &format!(", {} with no answer", self.unanswered);
        }
        terminal::say(&paint(if self.exit() == Exit::Done { GREEN } else { RED }, &text));
    }

    pub fn exit(&self) -> Exit {
        if self.errors > 0 || self.unanswered > 0 || self.passed + self.failed == 0 {
            Exit::SetUp
        } else if self.failed > 0 {
            Exit::Solution
        } else {
            Exit::Done
        }
    }
}
