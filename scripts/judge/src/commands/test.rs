//! `scripts/test`: builds the picked problems and judges them on their cases.

use super::tester::{Entry, Tally, Tester};
use super::{Context, Exit, Verb, Words};
use crate::error::{At, Result};
use crate::os::pool;
use crate::report::terminal;
use crate::workspace::cases::{self, Case};
use crate::workspace::problem::Problem;
use std::ops::ControlFlow;

pub struct Options {
    problems: Vec<String>,
    only: Vec<String>,
    cases: Option<String>,
    debug: bool,
    verbose: bool,
    jobs: usize,
}

impl Verb for Options {
    fn parse(words: &mut Words) -> Result<Options> {
        let mut problems = words.all("problem");
        problems.sort_by_cached_key(|name| (cases::natural_key(name), name.clone()));
        problems.dedup();
        let [debug, verbose] = ["debug", "verbose"].map(|key| words.flag(key));
        Ok(Options {
            problems,
            only: words.all("only"),
            cases: words.optional("cases"),
            debug,
            verbose,
            jobs: words.jobs()?,
        })
    }

    fn run(self, context: &Context) -> Result<Exit> {
        let (names, only, jobs) = (&self.problems, &self.only, self.jobs);
        let (mut tally, mut entries) = (Tally::default(), Vec::new());
        let work = |at: usize| {
            let mut warnings = Vec::new();
            (prepare(context, &names[at], &self, &mut warnings), warnings)
        };
        terminal::progress(|| "building".to_string());
        pool::in_order(jobs, names.len(), work, |at, (entry, warnings)| {
            warnings.iter().for_each(|warning| terminal::warn(warning));
            match entry {
                Ok(entry) => entries.extend(entry),
                Err(error) => tally.error(&error),
            }
            terminal::progress(|| format!("building: {} of {}", at + 1, names.len()));
            ControlFlow::Continue(())
        });
        let picks_some = |pattern: &str| {
            entries.iter().flat_map(|entry| &entry.cases).any(|case| case.is_picked_by(pattern))
        };
        if let Some(pattern) = only.iter().find(|pattern| tally.errors == 0 && !picks_some(pattern))
        {
            return Err(format!(
                "--only {pattern}: no case has that name; scripts/test -v lists them"
            ));
        }
        let verbose = self.verbose || !only.is_empty();
        Tester { scratch: &context.scratch, jobs, verbose }.run(&entries, &mut tally);
        context.scratch.check_cancelled()?;
        tally.announce();
        Ok(match tally {
            Tally { errors: 1.., .. } | Tally { passed: 0, failed: 0, .. } => Exit::SetUp,
            Tally { failed: 1.., .. } => Exit::Solution,
            _ => Exit::Done,
        })
    }
}

/// `None` when `--only` picks none of the problem's cases.
fn prepare(
    context: &Context,
    name: &str,
    options: &Options,
    warnings: &mut Vec<String>,
) -> Result<Option<Entry>> {
    let mut problem = Problem::load(&context.judges, name)?;
    let cases = cases_of(&mut problem, options.cases.as_deref());
    let (only, profiles) = (&options.only, &problem.judge.profiles);
    warnings.append(&mut problem.warnings);
    let mut cases = cases?;
    cases.retain(|case| only.is_empty() || only.iter().any(|pattern| case.is_picked_by(pattern)));
    if cases.is_empty() {
        return Ok(None);
    }
    let recipe = problem.recipe(if options.debug { &profiles.debug } else { &profiles.judge });
    let program = context.builder(cases.len()).build(&recipe)?;
    Ok(Some(Entry { name: problem.name, program, grader: problem.grader, cases }))
}

fn cases_of(problem: &mut Problem, folder: Option<&str>) -> Result<Vec<Case>> {
    let cases = problem.cases(folder.map(AsRef::as_ref))?;
    match folder {
        _ if !cases.is_empty() => Ok(cases),
        Some(folder) => {
            Err("it has no cases; each is a NAME.in with a NAME.out or NAME.ans").at(folder)
        }
        None => Err(problem.no_cases()),
    }
}
