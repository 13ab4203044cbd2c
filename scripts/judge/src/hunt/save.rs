//! Saves a counterexample as a case, or else keeps it to be tried again.

use super::attempt::Attempt;
use super::inputs::kept;
use super::Hunt;
use crate::error::Result;
use crate::os::task::Task;
use crate::report::terminal::Message;
use crate::text::data::Data;
use crate::text::units::describe_size;
use crate::text::visible::{self, shell_word};
use crate::workspace::case_folder::{CaseFolder, Duplicate};
use crate::workspace::changes::Transaction;
use crate::workspace::origin::{self, Origin};
use crate::workspace::problem::{folder_of, Problem};
use crate::workspace::statement::Sample;

/// A larger input would weigh down the user's repository.
const LARGEST_CASE: u64 = 64 * 1024;

/// One that has been put into words, and is yet to be saved.
pub struct Counterexample {
    pub(super) attempt: Attempt,
    origin: Origin,
    /// Why there is no answer to store with it, if there is none.
    pub(super) answer_doubt: Option<String>,
    /// Set where `scripts/test` cannot show the failure.
    pub(super) replay_command: Option<String>,
    find_command: Option<String>,
}

impl Counterexample {
    pub(super) fn new(
        hunt: &Hunt,
        attempt: Attempt,
        find_command: Option<String>,
    ) -> Counterexample {
        let is_unknown = !attempt.is_answered()
            || attempt.fails_only_with_checks
            || hunt.comparer.lacks_checker();
        let tie = attempt.vote.as_ref().and_then(|vote| vote.tie());
        let answer_doubt = tie.or(is_unknown.then(|| "the right answer is unknown".to_string()));
        let replay_command = attempt
            .is_inefficient
            .then(|| format!("scripts/paste {}", shell_word(&hunt.problem.name)));
        Counterexample {
            origin: hunt.origin(&attempt),
            attempt,
            answer_doubt,
            replay_command,
            find_command,
        }
    }

    /// Says what it did.
    pub fn save(mut self, problem: &Problem, task: &Task) -> Result<Vec<Message>> {
        // The hunt's own task may have been cancelled by now.
        let task = &Task::new(task.paths.clone())?;
        let Attempt { input, outcome, .. } = &self.attempt;
        let answer = self.attempt.answer().filter(|_| self.answer_doubt.is_none());
        self.origin.answer.take_if(|_| answer.is_none());
        let answer_size = answer.map_or(Ok(0), |answer| answer.data.size())?;
        let (part, size) = if input.size >= answer_size {
            ("it", input.size)
        } else {
            ("its answer", answer_size)
        };
        let too_large =
            (size > LARGEST_CASE).then(|| format!("{part} has {}", describe_size(size)));
        let mut lines = Vec::new();
        let is_timed = self.attempt.is_inefficient;
        let only_hunted =
            is_timed.then(|| "only a hunt compares its time with a reference's".to_string());
        let picks = match too_large.or(only_hunted).or(self.answer_doubt.clone()) {
            None => self.save_as_case(problem, &mut lines, task)?,
            Some(reason) => {
                let path = kept::keep(problem, input, answer, &self.origin, task)?;
                lines.push(format!(
                    "Not saved as a case, because {reason}. paste and --watch try it again until you delete {}",
                    shell_word(&task.paths.shown(&path))
                ));
                let folder = task.paths.shown(path.parent().unwrap_or(&path));
                let name = path.file_stem().unwrap_or_default().to_string_lossy();
                format!("--cases {} --only {}", shell_word(&folder), shell_word(&name))
            }
        };
        lines.extend(self.origin.advice(&problem.name, outcome.verdict()));
        // The judge's build lets an overflow pass.
        let flag = if self.attempt.fails_only_with_checks { " --debug" } else { "" };
        let replay = format!("scripts/test{flag} {} {picks}", shell_word(&problem.name));
        lines.push(format!("Replay it:     {}", self.replay_command.unwrap_or(replay)));
        lines.extend(self.find_command.map(|command| format!("Find it again: {command}")));
        Ok(lines.iter().map(|line| Message::Text(visible::name(line))).collect())
    }

    /// Gives the flags with which `scripts/test` picks the case.
    fn save_as_case(
        &self,
        problem: &Problem,
        lines: &mut Vec<String>,
        task: &Task,
    ) -> Result<String> {
        let input = &self.attempt.input;
        let folder = folder_of(&problem.name);
        let path_of = |case: &str| folder.join(format!("{case}.in"));
        let mut changes = Transaction::begin(task)?;
        let mut cases = CaseFolder::open(&folder)?;
        let copy = |data: &Data| data.to_file(task).map(Data::Spooled);
        let sample = Sample {
            name: cases.next_name("stress"),
            input: copy(&input.data)?,
            answer: self.attempt.answer().map(|answer| copy(&answer.data)).transpose()?,
        };
        let is_judged = |case: &str| !problem.set_aside.iter().any(|(name, _)| name == case);
        let (verb, case) = match cases.knows_exactly(&sample)? {
            Duplicate::As(case) if is_judged(&case) => ("Already saved as", case),
            Duplicate::Contradicted(case) if is_judged(&case) => {
                ("Check both answers: this input is saved with another, as", case)
            }
            _ => {
                let checksum = origin::checksum_of_case(&sample.input, sample.answer.as_ref())?;
                let case = cases.add(sample, &mut changes)?;
                self.origin.record(&path_of(&case), &checksum, &mut changes)?;
                ("Saved as", case)
            }
        };
        changes.commit()?;
        kept::forget(problem, input, task);
        lines.push(format!("{verb} {}", task.paths.shown(&path_of(&case))));
        Ok(format!("--only {}", shell_word(&case)))
    }
}
