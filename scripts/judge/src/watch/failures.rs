//! The last verdict on each watched problem, so that a later report hides no failure.

use crate::report::{headline, terminal};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct FailingProblems {
    /// For each problem that has been judged, how it fails, if it does.
    failures: BTreeMap<String, Option<String>>,
}

impl FailingProblems {
    pub fn record(&mut self, problem: &str, failure: Option<String>) {
        self.failures.insert(problem.to_string(), failure);
    }

    pub fn forget(&mut self, problem: &str) {
        self.failures.remove(problem);
    }

    pub fn has_verdict(&self, problem: &str) -> bool {
        self.failures.contains_key(problem)
    }

    /// Gives a line to each failing problem but the one that has just been reported.
    pub fn show_others(&self, reported: &str) {
        for (problem, failure) in &self.failures {
            if let Some(failure) = failure.as_ref().filter(|_| problem != reported) {
                terminal::say(&headline(
                    "FAIL",
                    &format!("{problem}  still fails: {failure}"),
                    None,
                ));
            }
        }
    }
}
