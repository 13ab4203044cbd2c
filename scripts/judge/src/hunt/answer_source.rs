//! A helper that gives answers, how far it is believed, and what becomes of it when it fails.

use super::comparer::Comparer;
use super::helper::{Helper, HelperError};
use super::input::{Input, Origin, LARGE_INPUTS};
use super::runner::{indented, with_first_line_ending, HelperRunner};
use crate::compare::Rule;
use crate::error::Result;
use crate::program::limits::Limits;
use crate::text::data::Data;
use crate::text::units::describe_time;
use crate::text::visible;
use crate::verdict::{is_json, Match};
use crate::workspace::problem::Problem;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// A brute force or a reference.
pub struct AnswerSource {
    pub helper: Helper,
    /// For a reference, whether it has passed the judge's samples.
    is_believed: OnceLock<bool>,
    /// Why it is no longer asked on large inputs.
    pub large_input_fault: OnceLock<String>,
}

impl AnswerSource {
    pub fn new(helper: Helper) -> AnswerSource {
        AnswerSource { helper, is_believed: OnceLock::new(), large_input_fault: OnceLock::new() }
    }

    pub fn is_usable(&self, comparer: &Comparer, runner: &HelperRunner) -> bool {
        !self.helper.has_dropped_out()
            && (self.helper.is_users || self.is_believed(comparer, runner))
    }

    /// Whether it is a reference that has passed the judge's samples.
    pub fn is_believed(&self, comparer: &Comparer, runner: &HelperRunner) -> bool {
        let examine = || match self.pass_samples(comparer, runner) {
            Ok(()) => true,
            Err(error) => {
                // A reference's fault is never an error.
                let _ = runner.drop_out(&self.helper, error);
                false
            }
        };
        !self.helper.is_users && *self.is_believed.get_or_init(examine)
    }

    fn pass_samples(
        &self,
        comparer: &Comparer,
        runner: &HelperRunner,
    ) -> std::result::Result<(), HelperError> {
        runner.build(&self.helper)?;
        for (name, input, answer) in samples(&comparer.problem) {
            let ran = runner.output(&self.helper, &[], &input, &runner.generous_limits());
            let output = ran.map_err(|error| format!("{} on {name}", String::from(error)))?;
            if comparer.compare([&input, &output, &answer], runner)?.surely_differs() {
                return Err(format!("{} gives a wrong answer on {name}", self.helper.title).into());
            }
        }
        Ok(())
    }

    /// Whether it is worth asking on this input.
    pub fn takes(&self, input: &Input) -> bool {
        !input.is_large() || self.large_input_fault.get().is_none()
    }

    fn limits_on(&self, input: &Input, runner: &HelperRunner) -> Limits {
        let usual = runner.usual_limits();
        if self.helper.is_users {
            return usual;
        }
        if input.origin.is_random() {
            return usual.for_helper(usual.cpu.max(runner.limits.cpu));
        }
        usual.for_helper(usual.cpu.max(2 * runner.limits.cpu).min(runner.generous_limits().cpu))
    }

    pub fn answer(
        &self,
        input: &Input,
        comparer: &Comparer,
        runner: &HelperRunner,
    ) -> std::result::Result<Data, HelperError> {
        let answer =
            runner.output(&self.helper, &[], &input.data, &self.limits_on(input, runner))?;
        if matches!(comparer.grader().matching, Match::Rule(Rule::Json(_))) && !is_json(&answer)? {
            return Err(HelperError::Crashed(format!(
                "{} did not print one JSON value",
                self.helper.title
            )));
        }
        Ok(answer)
    }

    /// A large input that every hunt tries keeps its answer, or the fact that none came in time.
    pub fn cached_answer(
        &self,
        input: &Input,
        comparer: &Comparer,
        runner: &HelperRunner,
    ) -> std::result::Result<Data, HelperError> {
        if !input.is_large() || matches!(input.origin, Origin::Generated(..)) {
            return self.answer(input, comparer, runner);
        }
        let name = "large.out";
        let time = self.limits_on(input, runner).cpu;
        let key = (name, self.helper.fingerprint(&runner.builder)?, input.fingerprint, time);
        let make = |folder: &Path| match self.answer(input, comparer, runner) {
            Ok(answer) => Ok(answer.save(&folder.join(name))?),
            Err(HelperError::TooSlow(_)) => Ok(()),
            Err(error) => Err(error),
        };
        let file = LARGE_INPUTS.entry(key, runner.task, make)?.join(name);
        if !file.is_file() {
            return Err(HelperError::TooSlow(format!(
                "{} took over {}",
                self.helper.title,
                describe_time(time)
            )));
        }
        Ok(Data::Case(file))
    }

    pub fn note_failure(
        &self,
        error: HelperError,
        input: &Input,
        runner: &HelperRunner,
    ) -> Result<()> {
        let helper = &self.helper;
        let on_input =
            |cause: &str| with_first_line_ending(cause, &format!(" on {}", input.origin.title()));
        match error {
            HelperError::TooSlow(cause) if input.is_large() => {
                drop(self.large_input_fault.set(cause))
            }
            // A brute force is written for small inputs, and may not survive others.
            HelperError::Crashed(cause) if helper.is_users && input.is_large() => {
                runner.warn(on_input(&cause));
                let _ =
                    self.large_input_fault.set(format!("{} failed on a large one", helper.title));
            }
            HelperError::TooSlow(cause) | HelperError::Crashed(cause)
                if !input.origin.is_random() =>
            {
                runner.warn(on_input(&cause))
            }
            HelperError::Crashed(cause) if !helper.is_users => runner.warn(on_input(&cause)),
            HelperError::Crashed(cause) => {
                let start = indented(visible::lines(&input.data.start(1024)?).take(8));
                runner.drop_out(
                    helper,
                    HelperError::Crashed(format!("{cause}\nIts input starts:{start}")),
                )?;
            }
            error => runner.drop_out(helper, error)?,
        }
        Ok(())
    }
}

/// The judge's own samples, each with its name, its input and its answer.
fn samples(problem: &Problem) -> Vec<(String, Data, Data)> {
    let stored = problem.cases.iter().filter(|case| case.is_sample());
    let stored = stored.map(|case| (format!("the case {}", case.name), &case.input, &case.answer));
    let archived = problem.archive.found().into_iter().flat_map(|found| &found.samples);
    let archived = archived.map(|sample| (sample.title.clone(), &sample.input, &sample.answer));
    let as_data = |(name, input, answer): (String, &PathBuf, &Option<PathBuf>)| {
        Some((name, Data::Case(input.clone()), Data::Case(answer.clone()?)))
    };
    stored.chain(archived).filter_map(as_data).collect()
}
