//! The archive's validator, which says whether an input keeps to the problem's format and bounds.

use super::helper::{Helper, HelperError};
use super::input::{Generator, Input, FAILURES_ALLOWED};
use super::runner::HelperRunner;
use crate::archive::StoredInput;
use crate::error::Result;
use crate::program::external::ExternalProgram;
use crate::text::data::{self, Data};
use crate::text::visible;
use std::sync::atomic::Ordering;
use std::sync::OnceLock;

pub struct Validator {
    pub helper: Helper,
    sample: Option<StoredInput>,
    refuses_sample: OnceLock<bool>,
    /// What it said of the first generated input that it refused.
    first_objection: OnceLock<String>,
}

impl Validator {
    pub fn new(source: &ExternalProgram, samples: &[StoredInput]) -> Validator {
        Validator {
            helper: Helper::of_archive(source),
            sample: samples.first().cloned(),
            refuses_sample: OnceLock::new(),
            first_objection: OnceLock::new(),
        }
    }

    /// What it has against an input. One that is broken, or refuses the judge's sample, has no say.
    pub fn objection(&self, input: &Data, runner: &HelperRunner) -> Result<Option<String>> {
        if self.helper.has_dropped_out() {
            return Ok(None);
        }
        let error = match self.ask(input, runner) {
            Ok(Some(_)) if self.refuses_sample(runner) => {
                HelperError::Crashed(format!("{} refuses even a sample", self.helper.title))
            }
            Ok(objection) => return Ok(objection),
            Err(error) => error,
        };
        runner.drop_out(&self.helper, error).map(|()| None)
    }

    fn refuses_sample(&self, runner: &HelperRunner) -> bool {
        let is_refused = |sample: &StoredInput| {
            matches!(self.ask(&Data::Case(sample.input.clone()), runner), Ok(Some(_)))
        };
        *self.refuses_sample.get_or_init(|| self.sample.as_ref().is_some_and(is_refused))
    }

    /// Blanks at the ends of lines make no input invalid: judges' own tests have them.
    fn ask(
        &self,
        input: &Data,
        runner: &HelperRunner,
    ) -> std::result::Result<Option<String>, HelperError> {
        let run =
            |input: &Data| runner.run_to_end(&self.helper, &[], input, &runner.generous_limits());
        if run(input)?.succeeded() {
            return Ok(None);
        }
        let trimmed = runner.task.scratch.temporary();
        data::write_trimmed(&trimmed.0, input.cursor()?, "\n")?;
        let run = run(&Data::Spooled(trimmed))?;
        Ok((!run.succeeded()).then(|| visible::lines(&run.stderr).next().unwrap_or_default()))
    }

    /// Checks a generator's inputs until one is valid. Tells whether this one may be.
    pub fn check_generated(
        &self,
        generator: &Generator,
        input: &Input,
        runner: &HelperRunner,
    ) -> Result<bool> {
        if generator.has_made_valid_input.load(Ordering::SeqCst) {
            return Ok(true);
        }
        let Some(objection) = self.objection(&input.data, runner)? else { return Ok(true) };
        self.first_objection.get_or_init(|| objection);
        if generator.invalid_inputs.fetch_add(1, Ordering::SeqCst) + 1 >= FAILURES_ALLOWED {
            self.drop_if_never_valid(generator, runner)?;
        }
        Ok(false)
    }

    pub fn drop_if_never_valid(&self, generator: &Generator, runner: &HelperRunner) -> Result<()> {
        let is_never_valid = generator.invalid_inputs.load(Ordering::SeqCst) > 0
            && !generator.has_made_valid_input.load(Ordering::SeqCst);
        let Some(objection) = self.first_objection.get().filter(|_| is_never_valid) else {
            return Ok(());
        };
        let helper = &generator.helper;
        let cause =
            format!("{} made only inputs that the validator refuses ({objection})", helper.title);
        runner.drop_out(helper, HelperError::Crashed(cause))
    }
}
