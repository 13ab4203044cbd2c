//! Builds and runs a hunt's helpers, and deals with one that fails.

use super::helper::{Helper, HelperError};
use super::plan::{Mode, Plan};
use crate::error::Result;
use crate::os::process::clock;
use crate::os::task::Task;
use crate::program::build::Builder;
use crate::program::limits::{ExceededLimit, Limits};
use crate::program::run::{self, Run};
use crate::program::start::Program;
use crate::report::terminal;
use crate::text::data::Data;
use crate::text::units::describe_time;
use crate::text::visible;
use crate::workspace::context::Context;
use crate::workspace::helpers::GENERATOR;
use crate::workspace::problem::Problem;
use std::collections::HashSet;
use std::ffi::OsString;
use std::sync::Mutex;
use std::time::Duration;

/// How long a helper may take on one input.
const AUTOMATIC_PATIENCE: Duration = Duration::from_secs(2);
const STRESS_PATIENCE: Duration = Duration::from_secs(5);

pub struct HelperRunner<'a> {
    pub builder: Builder<'a>,
    pub task: &'a Task,
    pub plan: &'a Plan,
    /// The solution's.
    pub limits: Limits,
    warned: Mutex<HashSet<String>>,
    is_silent: bool,
    building_time: Mutex<Duration>,
}

impl<'a> HelperRunner<'a> {
    pub fn new(context: &'a Context, problem: &Problem, plan: &'a Plan) -> HelperRunner<'a> {
        HelperRunner {
            builder: context.builder(),
            task: &context.task,
            plan,
            limits: problem.grader.limits,
            warned: Mutex::default(),
            is_silent: false,
            building_time: Mutex::default(),
        }
    }

    pub fn silenced(self) -> HelperRunner<'a> {
        HelperRunner { is_silent: true, ..self }
    }

    /// Gives each warning once.
    pub fn warn(&self, warning: String) {
        let is_new = self.warned.lock().unwrap().insert(warning.clone());
        if is_new && !self.is_silent && !self.task.cancel.is_cancelled() {
            terminal::warn(&warning);
        }
    }

    /// A clock that leaves out the time spent on builds.
    pub fn clock(&self) -> Duration {
        clock().saturating_sub(*self.building_time.lock().unwrap())
    }

    /// Does `build` with the hunt's clock stopped.
    pub fn off_the_clock<T>(&self, build: impl FnOnce() -> T) -> T {
        let started = self.clock();
        let built = build();
        // Builds may overlap, so this one only sets the clock back to where it found it.
        let mut building_time = self.building_time.lock().unwrap();
        *building_time = clock().saturating_sub(started).max(*building_time);
        built
    }

    pub fn build(&self, helper: &Helper) -> std::result::Result<Program, HelperError> {
        if helper.is_built() {
            return helper.program(&self.builder);
        }
        self.off_the_clock(|| helper.program(&self.builder))
    }

    /// The limits of a helper on an input that it makes or answers afresh in each hunt.
    pub fn usual_limits(&self) -> Limits {
        self.limits.for_helper(match self.plan.mode {
            Mode::Automatic => AUTOMATIC_PATIENCE,
            Mode::Stress | Mode::Largest => STRESS_PATIENCE.max(self.limits.cpu),
        })
    }

    /// The limits of a helper whose output is worth a longer wait.
    pub fn generous_limits(&self) -> Limits {
        self.limits.for_helper((2 * STRESS_PATIENCE).max(self.limits.cpu))
    }

    /// A run that ended by itself, with any exit code.
    pub fn run_to_end(
        &self,
        helper: &Helper,
        arguments: &[OsString],
        input: &Data,
        limits: &Limits,
    ) -> std::result::Result<Run, HelperError> {
        let title = &helper.title;
        let ran =
            run::run(&self.build(helper)?.with_arguments(arguments), input, limits, self.task);
        self.task.cancel.check()?;
        let run = ran.map_err(|error| format!("{title} cannot be run: {error}"))?;
        match run.excess {
            None => Ok(run),
            Some(ExceededLimit::Cpu | ExceededLimit::Idle) => Err(HelperError::TooSlow(format!(
                "{title} took over {}",
                describe_time(limits.cpu)
            ))),
            Some(limit) => {
                Err(HelperError::Crashed(format!("{title} used {}", limit.describe(limits))))
            }
        }
    }

    /// What a helper prints in a run that ends well.
    pub fn output(
        &self,
        helper: &Helper,
        arguments: &[OsString],
        input: &Data,
        limits: &Limits,
    ) -> std::result::Result<Data, HelperError> {
        let run = self.run_to_end(helper, arguments, input, limits)?;
        if run.succeeded() {
            return Ok(run.stdout);
        }
        Err(HelperError::Crashed(crash_message(helper, &run, limits)))
    }

    /// Takes a helper out of the hunt, with a warning. Under `scripts/stress`, the fault of a user's
    /// own is an error instead.
    pub fn drop_out(&self, helper: &Helper, error: HelperError) -> Result<()> {
        self.task.cancel.check()?;
        // `--max` is about time and memory, and can do without a brute force.
        let is_needed = match self.plan.mode {
            Mode::Automatic => false,
            Mode::Stress => true,
            Mode::Largest => helper.path.file_stem().is_some_and(|stem| stem == GENERATOR.stem),
        };
        if helper.is_users && is_needed {
            return Err(match error {
                HelperError::TooSlow(cause) => format!("{cause}; --size N keeps inputs small"),
                error => error.into(),
            });
        }
        if helper.drop_out() {
            self.warn(with_first_line_ending(
                &String::from(error),
                "; the hunt goes on without this helper",
            ));
        }
        Ok(())
    }
}

fn crash_message(helper: &Helper, run: &Run, limits: &Limits) -> String {
    let title = &helper.title;
    let stderr = visible::preview(&run.stderr);
    if helper.is_users {
        let stderr = stderr.into_iter().filter(|line| !line.contains("RUST_BACKTRACE"));
        return format!("{title} crashed ({}){}", run.cause(limits), indented(stderr));
    }
    // Anything else that the archive's helpers write may quote a solution.
    match stderr.last().and_then(|line| line.strip_prefix("ModuleNotFoundError: No module named "))
    {
        Some(module) => format!("{title} needs the Python module {module}, which is missing"),
        None => format!("{title} crashed"),
    }
}

/// Adds to a message's first line, above any details.
pub fn with_first_line_ending(message: &str, ending: &str) -> String {
    match message.split_once('\n') {
        Some((first, details)) => format!("{}{ending}:\n{details}", first.trim_end_matches(':')),
        None => format!("{message}{ending}"),
    }
}

pub fn indented(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| format!("\n  {line}")).collect()
}
