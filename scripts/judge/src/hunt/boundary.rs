//! Boundary inputs. Built against the header in `scripts/embed/boundary`, in which each read chooses
//! a value and prints it, the archive's validator becomes a generator of its problem's extremes.

use super::helper::{Helper, HelperError};
use super::input::LARGE_INPUTS;
use super::runner::HelperRunner;
use crate::error::At;
use crate::program::external::ExternalProgram;
use crate::program::limits::Limits;
use crate::text::data::Data;
use std::fs;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

/// The one shape that is not large.
const SMALLEST: &str = "smallest";
/// The generator's exit code for a valid input whose sizes are well below their bounds.
const REDUCED: i32 = 10;
/// A file of this name beside an input records that code.
const REDUCED_MARK: &str = "reduced";

pub struct BoundarySource {
    validator: ExternalProgram,
    /// `None` for a validator that does not build against our header, or does not run.
    generator: OnceLock<Option<BoundaryGenerator>>,
}

struct BoundaryGenerator {
    helper: Helper,
    shapes: Vec<String>,
}

/// One kind of extreme, such as `highest`.
#[derive(Clone, Copy)]
pub struct Shape<'a> {
    generator: &'a Helper,
    pub name: &'a str,
    pub validator: &'a Path,
}

pub struct BoundaryInput {
    pub data: Data,
    /// Whether its sizes are well below their bounds.
    pub is_reduced: bool,
}

impl BoundarySource {
    pub fn new(validator: &ExternalProgram) -> BoundarySource {
        BoundarySource { validator: validator.clone(), generator: OnceLock::new() }
    }

    /// Builds the generator, if that has not been tried.
    pub fn shapes(&self, runner: &HelperRunner) -> Vec<Shape<'_>> {
        let generator =
            self.generator.get_or_init(|| runner.off_the_clock(|| self.build(runner).ok()));
        let Some(BoundaryGenerator { helper, shapes }) = generator else { return Vec::new() };
        shapes
            .iter()
            .map(|name| Shape { generator: helper, name, validator: &self.validator.path })
            .collect()
    }

    fn build(&self, runner: &HelperRunner) -> Result<BoundaryGenerator, HelperError> {
        let helper = Helper::of_archive(&self.validator.with_own_header());
        let listing =
            runner.output(&helper, &[], &Data::Memory(Vec::new()), &runner.usual_limits())?;
        let shapes =
            String::from_utf8_lossy(&listing.start(1024)?).lines().map(String::from).collect();
        Ok(BoundaryGenerator { helper, shapes })
    }
}

impl Shape<'_> {
    pub fn is_large(self) -> bool {
        self.name != SMALLEST
    }

    /// `None` if no input of this shape passes the validator's conditions in time. Either result is
    /// the same in every hunt, so it is kept.
    pub fn input(self, runner: &HelperRunner) -> Result<Option<BoundaryInput>, HelperError> {
        let name = format!("{}.in", self.name);
        let key = (&name, self.generator.fingerprint(&runner.builder)?);
        let make = |folder: &Path| {
            // It sleeps while its child processes work, for longer on a busy machine.
            let limits = Limits { idle: Duration::from_secs(60), ..runner.generous_limits() };
            let no_input = Data::Memory(Vec::new());
            match runner.run_to_end(self.generator, &[self.name.into()], &no_input, &limits) {
                Ok(run) if run.succeeded() => run.stdout.save(&folder.join(&name))?,
                Ok(run) if run.code() == Some(REDUCED) => {
                    run.stdout.save(&folder.join(&name))?;
                    fs::write(folder.join(REDUCED_MARK), "").at(folder)?;
                }
                Ok(_) | Err(HelperError::TooSlow(_) | HelperError::Crashed(_)) => {}
                Err(error) => return Err(error),
            }
            Ok(())
        };
        let folder = runner.off_the_clock(|| LARGE_INPUTS.entry(key, runner.task, make))?;
        let file = folder.join(&name);
        let is_reduced = folder.join(REDUCED_MARK).exists();
        Ok(file.is_file().then_some(BoundaryInput { data: Data::Case(file), is_reduced }))
    }
}
