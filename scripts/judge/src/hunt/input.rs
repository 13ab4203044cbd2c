//! Where a hunt's input comes from, and how each kind is made.

use super::boundary::{BoundaryInput, Shape};
use super::helper::{Helper, HelperError};
use super::kept::{KeptInput, KeptKind};
use super::runner::{with_first_line_ending, HelperRunner};
use super::schedule::GeneratorArgs;
use crate::archive::StoredInput;
use crate::error::Result;
use crate::program::cache::Cache;
use crate::scaffold::template::is_from_statement;
use crate::text::data::Data;
use crate::text::units::MIB;
use std::ffi::OsString;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

/// Large inputs that are the same in every hunt, and their answers.
pub const LARGE_INPUTS: Cache = Cache { name: "large-inputs", capacity: 1024 * MIB };
/// An input of this size tests speed, wherever it comes from.
pub const LARGE_SIZE: u64 = 100 * 1024;
/// A generator that fails this often before its first good input is taken to be broken.
pub const FAILURES_ALLOWED: usize = 20;

pub struct Generator {
    pub helper: Helper,
    /// Whether it was written from a statement, and the user has yet to check its bounds.
    pub is_unvouched: bool,
    /// Whether it has made an input that is valid, as far as can be told.
    pub has_made_valid_input: AtomicBool,
    pub invalid_inputs: AtomicUsize,
    crashes: AtomicUsize,
}

#[derive(Clone, Copy)]
pub enum Origin<'a> {
    Kept(&'a KeptInput),
    Fixed(&'a StoredInput),
    Generated(&'a Generator, GeneratorArgs),
    SingleGenerator(&'a Helper),
    Boundary(Shape<'a>),
}

pub struct Input<'a> {
    pub origin: Origin<'a>,
    /// Always a file, which serves every program that reads it.
    pub data: Data,
    pub size: u64,
    pub fingerprint: u64,
    /// Whether it is a boundary input whose sizes had to stay well below their bounds.
    pub is_reduced: bool,
}

impl Generator {
    pub fn new(helper: Helper) -> Generator {
        let text = std::fs::read_to_string(&helper.path).unwrap_or_default();
        Generator {
            is_unvouched: helper.is_users && is_from_statement(&text),
            has_made_valid_input: AtomicBool::new(false),
            invalid_inputs: AtomicUsize::new(0),
            crashes: AtomicUsize::new(0),
            helper,
        }
    }

    pub fn arguments(&self, args: GeneratorArgs) -> Vec<OsString> {
        args.arguments(self.helper.has_draw())
    }

    fn generate(&self, args: GeneratorArgs, runner: &HelperRunner) -> Result<Option<Data>> {
        let helper = &self.helper;
        if helper.has_dropped_out() {
            return Ok(None);
        }
        let is_largest = args.ceiling.is_none();
        let limits = if is_largest { runner.generous_limits() } else { runner.usual_limits() };
        let arguments = self.arguments(args);
        let called = format!(" with the arguments `{}`", arguments.join(" ".as_ref()).display());
        match runner.output(helper, &arguments, &Data::Memory(Vec::new()), &limits) {
            Ok(input) => return Ok(Some(input)),
            Err(HelperError::Crashed(cause)) if helper.is_users => runner
                .drop_out(helper, HelperError::Crashed(with_first_line_ending(&cause, &called)))?,
            // Some of the archive's generators crash on a few seeds, and work on the rest.
            Err(HelperError::Crashed(cause)) => {
                let crashes = self.crashes.fetch_add(1, Ordering::SeqCst) + 1;
                runner.warn(format!("{cause}, so some of its inputs were not tried"));
                if crashes >= FAILURES_ALLOWED && !self.has_made_valid_input.load(Ordering::SeqCst)
                {
                    helper.drop_out();
                }
            }
            Err(error) => runner.drop_out(helper, error)?,
        }
        Ok(None)
    }
}

impl<'a> Origin<'a> {
    /// `None` if its helper fails, which has then been warned of.
    pub fn make_input(self, runner: &HelperRunner) -> Result<Option<Input<'a>>> {
        let data = match self {
            Origin::Kept(kept) => Some(Data::Case(kept.path.clone())),
            Origin::Fixed(fixed) => Some(Data::Case(fixed.input.clone())),
            Origin::Generated(generator, args) => generator.generate(args, runner)?,
            Origin::SingleGenerator(helper) => match single_input(helper, runner) {
                Ok(data) => Some(data),
                Err(error) => runner.drop_out(helper, error).map(|()| None)?,
            },
            Origin::Boundary(shape) => {
                let Some(BoundaryInput { data, is_reduced }) = shape.input(runner)? else {
                    return Ok(None);
                };
                return Ok(Some(Input { is_reduced, ..Input::new(self, data, runner)? }));
            }
        };
        data.map(|data| Input::new(self, data, runner)).transpose()
    }

    /// Whether it is meant to test time and memory.
    pub fn is_large(self) -> bool {
        match self {
            Origin::Kept(_) | Origin::Fixed(_) => false,
            Origin::Generated(_, args) => args.ceiling.is_none(),
            Origin::SingleGenerator(_) => true,
            Origin::Boundary(shape) => shape.is_large(),
        }
    }

    /// Whether it is one of the many small inputs that generators make.
    pub fn is_random(self) -> bool {
        matches!(self, Origin::Generated(..)) && !self.is_large()
    }

    pub fn is_boundary(self) -> bool {
        match self {
            Origin::Kept(kept) => kept.kind == KeptKind::Boundary,
            origin => matches!(origin, Origin::Boundary(_)),
        }
    }

    /// The answer that the archive keeps beside it.
    pub fn stored_answer(self) -> Option<std::path::PathBuf> {
        match self {
            Origin::Fixed(fixed) => fixed.answer.clone(),
            Origin::SingleGenerator(helper) => {
                let mut path = helper.path.clone().into_os_string();
                path.push(".out");
                Path::new(&path).is_file().then(|| path.into())
            }
            _ => None,
        }
    }

    /// What reports call its input.
    pub fn title(self) -> String {
        match self {
            Origin::Kept(_) => "an earlier counterexample".to_string(),
            Origin::Fixed(fixed) => fixed.title.clone(),
            Origin::Generated(generator, args) if self.is_large() => {
                format!("large input {} from {}", args.number + 1, generator.helper.short_title())
            }
            Origin::Generated(generator, _) => {
                format!("an input from {}", generator.helper.short_title())
            }
            Origin::Boundary(shape) => format!("the boundary input `{}`", shape.name),
            Origin::SingleGenerator(helper) => format!("the input from {}", helper.title),
        }
    }
}

impl<'a> Input<'a> {
    pub fn is_large(&self) -> bool {
        !self.origin.is_random() && (self.origin.is_large() || self.size >= LARGE_SIZE)
    }

    pub fn new(origin: Origin<'a>, data: Data, runner: &HelperRunner) -> Result<Input<'a>> {
        let size = data.size()?;
        let fingerprint = data.fingerprint()?;
        let data =
            if data.path().is_some() { data } else { Data::Spooled(data.to_file(runner.task)?) };
        Ok(Input { origin, data, size, fingerprint, is_reduced: false })
    }
}

/// It prints the same each time, and may take seconds, so its output is kept like a build.
fn single_input(helper: &Helper, runner: &HelperRunner) -> std::result::Result<Data, HelperError> {
    let name = "large.in";
    runner.build(helper)?;
    let key = (name, helper.fingerprint(&runner.builder)?);
    let make = |folder: &Path| -> std::result::Result<(), HelperError> {
        let input =
            runner.output(helper, &[], &Data::Memory(Vec::new()), &runner.generous_limits())?;
        Ok(input.save(&folder.join(name))?)
    };
    let folder = runner.off_the_clock(|| LARGE_INPUTS.entry(key, runner.task, make))?;
    Ok(Data::Case(folder.join(name)))
}
