//! A hunt looks for an input that breaks a solution which passes its cases. `paste`, `--watch` and
//! `scripts/stress` each make one, by a `Plan` of their own.
//!
//! | InputResult | Where |
//! |---|---|
//! | gather the user's helpers and the archive's, and build them | `sources`, `helper` |
//! | take inputs in stages, on all cores | `Hunt::run` below, `search` |
//! | make one input, run the solution, and check its answer | `try_input`, `input`, `attempt`, `answers` |
//! | on a failure, collect the doubts and decide what it is | `doubts`, `decision` |
//! | make it small, report it and save it | `shrink`, `counterexample` |
//! | say what was checked and what was not | `coverage`, `summary` |

mod answer_source;
mod answers;
mod attempt;
pub mod automatic;
mod boundary;
mod comparer;
pub mod counterexample;
pub mod coverage;
mod decision;
mod doubts;
mod helper;
mod input;
pub mod javascript;
pub mod kept;
pub mod plan;
mod runner;
mod schedule;
mod search;
mod shrink;
mod solution;
mod sources;
pub mod summary;
mod try_input;
mod validator;

pub use attempt::Attempt;
pub use plan::{Mode, Plan};
pub use sources::has_inputs;

use crate::error::Result;
use crate::program::start::Program;
use crate::report::terminal;
use crate::testing::tally::Tally;
use crate::workspace::context::Context;
use crate::workspace::problem::Problem;
use comparer::Comparer;
use coverage::Coverage;
use runner::HelperRunner;
use search::Search;
use solution::Solution;
use sources::HuntSources;
use std::time::Duration;

/// How long small inputs are tried before large ones, so that a logic bug gets a small counterexample.
const SMALL_FIRST: Duration = Duration::from_secs(1);

pub struct Hunt<'a> {
    problem: &'a Problem<'a>,
    plan: &'a Plan,
    solution: Solution<'a>,
    sources: HuntSources,
    comparer: Comparer<'a>,
    runner: HelperRunner<'a>,
}

pub enum HuntResult<'a> {
    /// Any possible counterexamples have been warned of, and the coverage counts them.
    Survived(Box<Coverage>),
    Counterexample(Box<Attempt<'a>>),
}

impl<'a> Hunt<'a> {
    /// Builds the helpers that a hunt starts with. `program` is the solution's build.
    pub fn prepare(
        context: &'a Context,
        problem: &'a Problem<'a>,
        program: Program,
        plan: &'a Plan,
    ) -> Result<Hunt<'a>> {
        problem.archive.note().inspect(|note| terminal::note(note));
        terminal::progress(|| "building the hunt's helpers".to_string());
        let runner = HelperRunner::new(context, problem, plan);
        let sources = HuntSources::gather(problem, &runner)?;
        let comparer = Comparer::new(problem, &runner)?;
        sources.build(&comparer, &runner)?;
        let solution = Solution::native(context, problem, program);
        Ok(Hunt { problem, plan, solution, sources, comparer, runner })
    }

    /// Says so if a reference and a case of the user's have different answers.
    pub fn contradiction(&self) -> Result<Option<String>> {
        let HuntSources { answers, validator, .. } = &self.sources;
        answers.contradiction(validator.as_ref(), &self.comparer, &self.runner)
    }

    /// `cases` is how the stored cases went, where they were run.
    pub fn run(&self, cases: &Tally) -> Result<HuntResult<'_>> {
        let mut search = Search::new(self, cases)?;
        search.try_all(|| Ok(self.sources.stored_inputs()))?;
        let large_inputs = || self.sources.large_inputs(&self.runner);
        match self.plan.mode {
            Mode::Automatic => {
                search.try_generated(Some(SMALL_FIRST))?;
                search.try_all(large_inputs)?;
                search.try_generated(search.time_left())?;
            }
            Mode::Stress => {
                search.try_generated(self.plan.time)?;
                search.try_all(large_inputs)?;
            }
            Mode::Largest => {
                search.try_all(large_inputs)?;
                search.try_generated(self.plan.time)?;
            }
        }
        search.finish()
    }
}

/// Builds the archive's helpers, and makes its large inputs with their answers, so that a later
/// hunt finds them ready. It prints nothing: that hunt reports any fault.
pub fn prepare_ahead(context: &Context, problem: &Problem) -> Result<()> {
    let plan = Plan::automatic(Duration::ZERO, 1);
    let runner = HelperRunner::new(context, problem, &plan).silenced();
    let sources = HuntSources::of_archive(problem);
    let comparer = Comparer::new(problem, &runner)?;
    sources.build(&comparer, &runner)?;
    for origin in sources.large_inputs(&runner)? {
        if let Some(input) = origin.make_input(&runner)? {
            sources.answers.first(&input, &comparer, &runner)?;
        }
    }
    sources.answers.build_all(&runner);
    Ok(())
}
