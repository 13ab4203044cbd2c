//! The archive's validator, which says whether an input keeps to the problem's format and bounds.

use crate::error::Result;
use crate::hunt::helpers::faults::Job;
use crate::hunt::helpers::runner::{ensure_success, HelperResult, HelperRunner};
use crate::hunt::helpers::Helper;
use crate::program::external::ExternalProgram;
use crate::text::data::{self, Data};
use crate::text::visible;
use crate::workspace::problem::Problem;
use std::os::unix::process::ExitStatusExt;

const SIGABRT: i32 = 6;

pub struct Validator {
    helper: Helper,
}

impl Validator {
    /// `None` if there is none, or it does not build, or it refuses one of the judge's samples.
    pub fn build(problem: &Problem, runner: &HelperRunner) -> Result<Option<Validator>> {
        let Some(source) = source_of(problem) else { return Ok(None) };
        // Our own header builds much sooner than testlib, but lacks its rarer calls.
        let mut helper = Helper::of_archive(&source.with_own_header());
        if helper.build(&runner.builder).is_err() {
            helper = Helper::of_archive(source);
        }
        let validator = Validator { helper };
        for sample in problem.samples() {
            if validator.objection(&Data::Case(sample.input), runner)?.is_some() {
                let cause = format!("{} refuses even a sample", source.title);
                runner.handle(&validator.helper, Job::Validate, cause.into())?;
            }
        }
        Ok(Some(validator).filter(|validator| !validator.helper.has_dropped_out()))
    }

    /// What it has against an input. One that is broken has no say.
    pub fn objection(&self, input: &Data, runner: &HelperRunner) -> Result<Option<String>> {
        if self.helper.has_dropped_out() {
            return Ok(None);
        }
        self.ask(input, runner)
            .or_else(|error| runner.handle(&self.helper, Job::Validate, error).map(|_| None))
    }

    /// Blanks at the ends of lines make no input invalid: judges' own tests have them.
    fn ask(&self, input: &Data, runner: &HelperRunner) -> HelperResult<Option<String>> {
        let limits = runner.generous_limits();
        if runner.run(&self.helper, &[], input, &limits)?.succeeded() {
            return Ok(None);
        }
        let trimmed = runner.task.scratch.temporary();
        data::write_trimmed(&trimmed.0, input.cursor()?, "\n")?;
        let run = runner.run(&self.helper, &[], &Data::Spooled(trimmed), &limits)?;
        // A failed `assert` is a refusal too, but any other signal is a crash.
        if run.excess.is_none()
            && !run.succeeded()
            && run.status.signal().is_none_or(|it| it == SIGABRT)
        {
            return Ok(Some(visible::lines(&run.stderr).next().unwrap_or_default()));
        }
        ensure_success(&self.helper, run, &limits).map(|_| None)
    }
}

pub fn source_of<'a>(problem: &'a Problem) -> Option<&'a ExternalProgram> {
    problem.archive.found()?.helpers.validator.as_ref()
}
