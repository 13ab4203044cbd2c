//! Gathers all that a problem can be hunted with. The user's helpers and the archive's add up.

use super::answers::Answers;
use super::boundary::BoundarySource;
use super::comparer::Comparer;
use super::helper::Helper;
use super::input::{Generator, Origin};
use super::kept::{self, KeptInput};
use super::plan::Mode;
use super::runner::HelperRunner;
use super::schedule::GeneratorArgs;
use super::validator::Validator;
use crate::archive::StoredInput;
use crate::error::Result;
use crate::os::pool;
use crate::os::task::Task;
use crate::scaffold::template::is_starting_file;
use crate::workspace::helpers::{self, Role, BRUTE, GENERATOR};
use crate::workspace::problem::{folder_of, Problem};
use std::fs;
use std::ops::ControlFlow;

/// How many of its largest inputs an automatic hunt wants of each of the user's generators.
const FEW_LARGEST: usize = 4;

#[derive(Default)]
pub struct HuntSources {
    pub kept: Vec<KeptInput>,
    pub fixed_inputs: Vec<StoredInput>,
    /// The user's first.
    pub generators: Vec<Generator>,
    pub single_generators: Vec<Helper>,
    pub validator: Option<Validator>,
    boundary_inputs: Option<BoundarySource>,
    pub answers: Answers,
}

/// Whether an automatic hunt has anything to try. It builds nothing to find out.
pub fn has_inputs(problem: &Problem, task: &Task) -> bool {
    let has_generator = || {
        let generators = users_helpers(problem, GENERATOR).unwrap_or_default();
        generators.iter().any(|generator| !is_as_init_wrote(generator))
    };
    problem
        .archive
        .found()
        .is_some_and(|found| found.helpers.has_inputs() || !found.samples.is_empty())
        || !kept::all(&problem.name, task).is_empty()
        || has_generator()
}

impl HuntSources {
    pub fn of_archive(problem: &Problem) -> HuntSources {
        let Some(archived) = problem.archive.found() else { return HuntSources::default() };
        let helpers = &archived.helpers;
        let generators = helpers.generators.iter().map(Helper::of_archive);
        HuntSources {
            kept: Vec::new(),
            fixed_inputs: archived.samples.iter().chain(&helpers.fixed_inputs).cloned().collect(),
            generators: generators.map(Generator::new).collect(),
            single_generators: helpers.single_generators.iter().map(Helper::of_archive).collect(),
            validator: helpers
                .validator
                .as_ref()
                .map(|source| Validator::new(source, &archived.samples)),
            boundary_inputs: helpers.validator.as_ref().map(BoundarySource::new),
            answers: Answers::of_references(helpers.references.iter().map(Helper::of_archive)),
        }
    }

    pub fn gather(problem: &Problem, runner: &HelperRunner) -> Result<HuntSources> {
        let mut sources = HuntSources::of_archive(problem);
        let is_automatic = runner.plan.mode == Mode::Automatic;
        if is_automatic {
            sources.kept = kept::all(&problem.name, runner.task);
        }
        // Asked for a stress test, the starting generator is better than none.
        let mut generators = Vec::new();
        if !is_automatic && sources.generators.is_empty() {
            generators = users_helpers(problem, GENERATOR)?;
        }
        if generators.len() != 1 {
            generators = written_helpers(problem, GENERATOR, runner)?;
        }
        sources.generators.splice(..0, generators.into_iter().map(Generator::new));
        if sources.is_empty() {
            return Ok(HuntSources::default());
        }
        if problem.needs_answers() {
            sources.answers.put_first(written_helpers(problem, BRUTE, runner)?);
        }
        Ok(sources)
    }

    pub fn is_empty(&self) -> bool {
        self.stored_inputs().is_empty()
            && self.generators.is_empty()
            && self.single_generators.is_empty()
            && self.validator.is_none()
    }

    /// Builds, on all cores, what the first inputs need. The rest is built when it is needed.
    pub fn build(&self, comparer: &Comparer, runner: &HelperRunner) -> Result<()> {
        let mut helpers: Vec<&Helper> = self.answers.first_helpers().collect();
        helpers.extend(self.generators.iter().map(|generator| &generator.helper));
        let screening = self.validator.as_ref().filter(|_| !self.generators.is_empty());
        helpers.extend(screening.map(|validator| &validator.helper));
        let build = |at: usize| match at.checked_sub(1).map(|at| helpers[at]) {
            None => comparer.build_checker(runner),
            Some(helper) => {
                runner.build(helper).map(drop).or_else(|error| runner.drop_out(helper, error))
            }
        };
        let mut built = Ok(());
        pool::in_order(runner.plan.jobs, 1 + helpers.len(), build, |_, result| {
            built = result;
            if built.is_ok() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        runner.task.cancel.check()?;
        built
    }

    /// Earlier counterexamples that are no cases, and then the archive's fixed inputs.
    pub fn stored_inputs(&self) -> Vec<Origin<'_>> {
        let kept = self.kept.iter().map(Origin::Kept);
        kept.chain(self.fixed_inputs.iter().map(Origin::Fixed)).collect()
    }

    pub fn large_inputs(&self, runner: &HelperRunner) -> Result<Vec<Origin<'_>>> {
        let plan = runner.plan;
        let mut inputs: Vec<Origin> =
            self.single_generators.iter().map(Origin::SingleGenerator).collect();
        if plan.mode == Mode::Automatic {
            for generator in self.users_generators() {
                let args = (0..FEW_LARGEST).map(|turn| GeneratorArgs::largest(plan.seed, turn));
                inputs.extend(args.map(|args| Origin::Generated(generator, args)));
            }
        }
        if let Some(boundary_inputs) =
            self.boundary_inputs.as_ref().filter(|_| plan.size_cap.is_none())
        {
            inputs.extend(boundary_inputs.shapes(runner).into_iter().map(Origin::Boundary));
        }
        runner.task.cancel.check()?;
        Ok(inputs)
    }

    fn users_generators(&self) -> impl Iterator<Item = &Generator> {
        self.generators.iter().filter(|generator| generator.helper.is_users)
    }

    /// The generators that take turns. Only the user's can be asked for their largest.
    pub fn generators_in(&self, mode: Mode) -> &[Generator] {
        match self.users_generators().count() {
            count @ 1.. if mode == Mode::Largest => &self.generators[..count],
            _ => &self.generators,
        }
    }

    /// The generated input of this number, counted from 0.
    pub fn generated_input(&self, number: usize, runner: &HelperRunner) -> Origin<'_> {
        let plan = runner.plan;
        let generators = self.generators_in(plan.mode);
        let generator = &generators[number % generators.len()];
        let args = if plan.mode == Mode::Largest && generator.helper.is_users {
            GeneratorArgs::largest(plan.seed, number / generators.len())
        } else {
            GeneratorArgs::of(plan.seed, number, plan.size_cap)
        };
        Origin::Generated(generator, args)
    }
}

fn users_helpers(problem: &Problem, role: Role) -> Result<Vec<Helper>> {
    let paths = helpers::find_all(&folder_of(&problem.name), role)?;
    paths.iter().map(|path| Helper::of_user(path, role, problem.is_function)).collect()
}

fn is_as_init_wrote(helper: &Helper) -> bool {
    is_starting_file(&fs::read_to_string(&helper.path).unwrap_or_default())
}

/// The user's helpers in a role, less any that is still a starting file.
fn written_helpers(problem: &Problem, role: Role, runner: &HelperRunner) -> Result<Vec<Helper>> {
    let is_automatic = runner.plan.mode == Mode::Automatic;
    let mut helpers = match users_helpers(problem, role) {
        Err(fault) if is_automatic => {
            runner.warn(fault);
            Vec::new()
        }
        found => found?,
    };
    for helper in helpers.extract_if(.., |helper| is_as_init_wrote(helper)) {
        runner.warn(format!(
            "{} is still as scripts/stress --init wrote it, so it is not used; fit it to the problem",
            helper.title
        ));
    }
    Ok(helpers)
}
