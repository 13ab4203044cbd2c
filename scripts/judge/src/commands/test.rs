//! `scripts/test`: builds the picked problems and judges them on their cases.

use super::tester::{Entry, Tally, Tester};
use super::{checked, watch, Context, Exit, Verb, Words};
use crate::error::{At, Result};
use crate::os::pool;
use crate::program::build;
use crate::report::terminal;
use crate::workspace::cases::{self, Case};
use crate::workspace::manifest;
use crate::workspace::problem::Problem;
use std::ops::ControlFlow;
use std::path::PathBuf;

pub struct Options {
    /// Under `--watch`, a judge's name stands for all its problems.
    pub problems: Vec<String>,
    /// The problems that the user named one by one.
    named: Vec<String>,
    only: Vec<String>,
    pub cases: Option<PathBuf>,
    debug: bool,
    verbose: bool,
    watch: bool,
    jobs: usize,
}

impl Verb for Options {
    fn parse(words: &mut Words) -> Result<Options> {
        let mut problems = words.all("problem");
        problems.sort_by_cached_key(|name| (cases::natural_key(name), name.clone()));
        problems.dedup();
        let [debug, verbose, watch] = ["debug", "verbose", "watch"].map(|key| words.flag(key));
        let (named, only, cases) =
            (words.all("named"), words.all("only"), words.optional("cases").map(PathBuf::from));
        Ok(Options { problems, named, only, cases, debug, verbose, watch, jobs: words.jobs()? })
    }

    fn run(self, context: &Context) -> Result<Exit> {
        match self.watch {
            true => watch::watch(context, &self),
            false => self.test(context, &self.problems, || {}),
        }
    }
}

impl Options {
    /// Calls `on_verdict` once the report is out, though a look for overflows may follow.
    pub fn test(
        &self,
        context: &Context,
        names: &[String],
        on_verdict: impl FnOnce(),
    ) -> Result<Exit> {
        let mut tally = Tally::default();
        let entries = self.prepare_all(context, names, &mut tally)?;
        let (scratch, verbose) = (&context.scratch, self.verbose || !self.only.is_empty());
        manifest::warnings(&context.judges, names)
            .iter()
            .for_each(|warning| terminal::warn(warning));
        let verdicts = Tester { scratch, jobs: self.jobs, verbose }.run(&entries, &mut tally);
        scratch.check_cancelled()?;
        if self.watch {
            tally.announce();
        }
        on_verdict();
        let work = |at: usize| match self.wants_checked(&entries[at].problem) {
            true => checked::find_overflows(context, &entries[at], &verdicts[at], self.watch),
            false => Ok(Default::default()),
        };
        pool::in_order(self.jobs, entries.len(), work, |at, findings| {
            match findings {
                _ if context.scratch.is_cancelled() => return ControlFlow::Break(()),
                Ok(findings) => findings.report(self.is_named(&entries[at].problem)),
                Err(error) => terminal::warn(&format!(
                    "{} was not checked for overflows: {error}",
                    entries[at].problem.name
                )),
            }
            ControlFlow::Continue(())
        });
        context.scratch.check_cancelled()?;
        if !self.watch {
            tally.announce();
        }
        Ok(tally.exit())
    }

    fn is_named(&self, problem: &Problem) -> bool {
        self.watch || self.named.contains(&problem.name)
    }

    fn wants_checked(&self, _: &Problem) -> bool {
        !self.debug
    }

    fn prepare_all<'a>(
        &self,
        context: &'a Context,
        names: &[String],
        tally: &mut Tally,
    ) -> Result<Vec<Entry<'a>>> {
        let mut entries: Vec<Entry> = Vec::new();
        let work = |at: usize| {
            let mut warnings = Vec::new();
            (self.prepare(context, &names[at], &mut warnings), warnings)
        };
        terminal::progress(|| "building".to_string());
        pool::in_order(self.jobs, names.len(), work, |at, (entry, warnings)| {
            if context.scratch.is_cancelled() {
                return ControlFlow::Break(());
            }
            if self.watch {
                watch::start_final_report(&names[at]);
            }
            warnings.iter().for_each(|warning| terminal::warn(warning));
            match entry {
                Ok(entry) => {
                    entries.extend(entry.inspect(|entry| self.show_compiler_warnings(entry)))
                }
                Err(error) => tally.error(&error),
            }
            terminal::progress(|| format!("building: {} of {}", at + 1, names.len()));
            ControlFlow::Continue(())
        });
        context.scratch.check_cancelled()?;
        let picks_some = |pattern: &str| {
            entries.iter().flat_map(|entry| &entry.cases).any(|case| case.is_picked_by(pattern))
        };
        match self.only.iter().find(|pattern| tally.errors == 0 && !picks_some(pattern)) {
            Some(pattern) => {
                Err(format!("--only {pattern}: no case has that name; scripts/test -v lists them"))
            }
            None => Ok(entries),
        }
    }

    fn show_compiler_warnings(&self, entry: &Entry) {
        let program = entry.program.as_ref().ok().filter(|_| self.is_named(&entry.problem));
        program.and_then(build::warnings).inspect(|warnings| terminal::compiler_warnings(warnings));
    }

    /// `None` when `--only` picks none of the problem's cases.
    fn prepare<'a>(
        &self,
        context: &'a Context,
        name: &str,
        warnings: &mut Vec<String>,
    ) -> Result<Option<Entry<'a>>> {
        let mut problem = Problem::load(&context.judges, name)?;
        let cases = problem.cases(self.cases.as_deref());
        warnings.append(&mut problem.warnings);
        let mut cases = cases?;
        match &self.cases {
            _ if !cases.is_empty() => {}
            Some(folder) => {
                return Err("it has no cases; each is a pair such as 1.in and 1.out").at(folder)
            }
            None => return Err(problem.no_cases()),
        }
        let is_picked = |case: &Case| self.only.iter().any(|pattern| case.is_picked_by(pattern));
        cases.retain(|case| self.only.is_empty() || is_picked(case));
        if cases.is_empty() {
            return Ok(None);
        }
        let (builder, profiles) = (context.builder(cases.len()), &problem.judge.profiles);
        problem.build_helpers(&cases, &builder, &context.scratch)?;
        let recipe = problem.recipe(if self.debug { &profiles.debug } else { &profiles.judge });
        let program = match builder.cached(&recipe) {
            Some(program) => Ok(program),
            None if !self.wants_checked(&problem) => builder.build(&recipe)?,
            None => checked::beside(
                context,
                &problem,
                self.is_named(&problem),
                self.watch.then_some(&cases),
                || builder.build(&recipe),
            )?,
        };
        Ok(Some(Entry { problem, program, cases }))
    }
}
