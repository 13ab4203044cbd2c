//! Puts a hunt's findings into words, for a command to print.

mod closing;
pub mod explanation;
mod failure;
mod stress;

use super::attempt::Attempt;
use super::coverage::Coverage;
use super::findings::Findings;
use super::save::Counterexample;
use super::shrink::shrink;
use super::{Hunt, Mode};
use crate::error::Result;
use crate::report::terminal::Message;
use crate::text::units::describe_time;

pub struct Report {
    pub messages: Vec<Message>,
    pub ending: Ending,
}

pub enum Ending {
    /// The coverage counts any possible counterexamples.
    Passed(Box<Coverage>),
    Refuted(Box<Counterexample>),
    /// A reference disagrees with a case of the user's.
    Contradicted,
    /// It was cancelled, or a helper that it needs is broken, as this error says.
    Stopped {
        error: String,
        possible_counterexamples: usize,
    },
}

impl Hunt<'_> {
    /// `ended` is how the search ended.
    pub(super) fn report(&self, mut findings: Findings, ended: Result<()>) -> Result<Report> {
        let mut messages = self.remarks_on_passes(&findings.passes);
        for attempt in std::mem::take(&mut findings.possible) {
            let attempt = shrink(self, attempt);
            match &attempt.doubt {
                Some(doubt) => {
                    messages.push(failure::possible_counterexample(self, &attempt, doubt)?)
                }
                None => _ = findings.counterexample.get_or_insert(attempt),
            }
        }
        let ending = match (findings.counterexample.take(), ended) {
            (Some(first), _) => {
                let first_size = first.input.size;
                let command = stress::command_to_find(self, findings.number);
                let attempt = shrink(self, first);
                messages.extend(failure::counterexample(self, &attempt, first_size)?);
                Ending::Refuted(Box::new(Counterexample::new(self, attempt, command)))
            }
            (None, Err(error)) => {
                let possible_counterexamples = findings.coverage.possible_counterexamples();
                Ending::Stopped { error, possible_counterexamples }
            }
            (None, Ok(())) => {
                let coverage = &mut findings.coverage;
                coverage.has_bounds = self.sources.has_bounds();
                coverage.large_input_fault = self.references.large_input_fault().cloned();
                coverage.checker_accepts_empty_output = self.comparer.accepts_empty_output();
                messages.extend(self.warning_on_time(coverage));
                if self.runner().plan.mode != Mode::Automatic && !coverage.tried.is_empty() {
                    messages.extend(stress::summary(self, &findings));
                }
                Ending::Passed(Box::new(findings.coverage))
            }
        };
        let warnings = std::mem::take(&mut *self.runner().warnings.lock().unwrap());
        messages.splice(..0, warnings.into_iter().map(Message::Warning));
        Ok(Report { messages, ending })
    }

    /// The first of each kind.
    fn remarks_on_passes(&self, passes: &[Attempt]) -> Vec<Message> {
        let name = &self.problem.label;
        let overflow = passes.iter().find_map(|pass| {
            Some(Message::Warning(format!(
                "{name} overflows on {}: {}. Its answer is right; if it is meant to wrap, use wrapping_mul and the like",
                pass.input.title,
                pass.overflow.as_ref()?
            )))
        });
        let warning = passes.iter().find_map(|pass| {
            let warning = pass.warning()?;
            Some(Message::Warning(format!("{name}, on {}: {warning}", pass.input.title)))
        });
        let mut messages = Vec::from_iter(overflow.into_iter().chain(warning));
        let mut named = Vec::new();
        for (pass, vote) in passes.iter().filter_map(|pass| Some((pass, pass.vote.as_ref()?))) {
            for file in &vote.dissenters {
                if !named.contains(&file) {
                    named.push(file);
                    let (file, input) = (file.title(), &pass.input.title);
                    messages.push(Message::Note(format!(
                        "{file} is outvoted on {input}, where your solution is right"
                    )));
                }
            }
        }
        messages
    }

    fn warning_on_time(&self, coverage: &Coverage) -> Option<Message> {
        let limit = self.runner().limits.cpu;
        (coverage.worst.cpu > limit / 2 && !coverage.has_timed_out).then(|| {
            Message::Warning(format!(
                "{} took {}, which is over half of the limit of {}; the judge may be slower than this machine",
                self.problem.label,
                describe_time(coverage.worst.cpu),
                describe_time(limit)
            ))
        })
    }
}
