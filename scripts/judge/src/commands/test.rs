//! `scripts/test`: builds the picked problems and judges them on their cases.

use super::case_report::Judged;
use super::prepare::{self, Entry, Selection};
use super::tally::Tally;
use super::tester::Tester;
use super::{checked, debug_prints, Context, Exit, Verb, Words};
use crate::error::Result;
use crate::os::pool;
use crate::program::build;
use crate::report::terminal;
use crate::workspace::archive::Lookup;
use crate::workspace::problem::Problem;
use crate::workspace::{cases, manifest};
use std::ops::ControlFlow;
use std::path::PathBuf;

pub struct Options {
    pub problems: Vec<String>,
    /// The problems that the user named one by one.
    pub named: Vec<String>,
    pub selection: Selection,
    pub debug: bool,
    pub verbose: bool,
    pub jobs: usize,
}

impl Verb for Options {
    fn parse(words: &mut Words) -> Result<Options> {
        let mut problems = words.all("problem");
        problems.sort_by_cached_key(|name| (cases::natural_key(name), name.clone()));
        problems.dedup();
        let selection = Selection {
            folder: words.optional("cases").map(PathBuf::from),
            only: words.all("only"),
        };
        Ok(Options {
            problems,
            named: words.all("named"),
            debug: words.flag("debug"),
            verbose: words.flag("verbose") || !selection.only.is_empty(),
            jobs: words.jobs()?,
            selection,
        })
    }

    fn run(self, context: &Context) -> Result<Exit> {
        let mut tally = Tally::default();
        let entries = self.prepare_all(context, &mut tally)?;
        manifest::warnings(&context.judges, &self.problems)
            .iter()
            .for_each(|warning| terminal::warn(warning));
        // Without the archive, a problem may have lost its checker.
        if let Some(Lookup::Stale(note)) = entries
            .iter()
            .map(|entry| &entry.problem.archive)
            .find(|archive| matches!(archive, Lookup::Stale(_)))
        {
            terminal::note(note);
        }
        let results = self.tester(context).run(&entries, &mut tally)?;
        if !self.debug {
            add_hints(context, &entries, &results, &self.named)?;
        }
        if self.problems.len() > 1 {
            tally.list_unpassed();
        }
        tally.announce();
        Ok(tally.exit())
    }
}

/// What other builds than the judge's can tell of these results.
pub fn add_hints(
    context: &Context,
    entries: &[Entry],
    results: &[Vec<Judged>],
    named: &[String],
) -> Result<()> {
    for (entry, judged) in entries.iter().zip(results) {
        debug_prints::report(context, &entry.problem, judged)?;
    }
    checked::report_overflows(context, entries, results, named)
}

pub fn show_compiler_warnings(entry: &Entry) {
    if let Some(warnings) = entry.program.as_ref().ok().and_then(build::warnings) {
        terminal::compiler_warnings(&warnings);
    }
}

impl Options {
    pub fn tester<'a>(&self, context: &'a Context) -> Tester<'a> {
        Tester { task: &context.task, jobs: self.jobs, verbose: self.verbose }
    }

    pub fn flags<'a>(&self, problem: &Problem<'a>) -> &'a str {
        let profiles = &problem.judge.profiles;
        if self.debug {
            &profiles.debug
        } else {
            &profiles.judge
        }
    }

    fn prepare_all<'a>(&self, context: &'a Context, tally: &mut Tally) -> Result<Vec<Entry<'a>>> {
        let names = &self.problems;
        let mut entries: Vec<Entry> = Vec::new();
        terminal::progress(|| "building".to_string());
        let work = |at: usize| self.prepare(context, &names[at]);
        pool::in_order(self.jobs, names.len(), work, |at, entry| {
            match entry {
                Ok(Some(entry)) => {
                    prepare::show_warnings(&entry.problem);
                    if self.named.contains(&names[at]) {
                        show_compiler_warnings(&entry);
                    }
                    entries.push(entry);
                }
                Ok(None) => {}
                Err(error) => tally.error(&names[at], &error),
            }
            terminal::progress(|| format!("building: {} of {}", at + 1, names.len()));
            ControlFlow::Continue(())
        });
        context.task.check_cancelled()?;
        if tally.errors == 0 {
            self.selection
                .need_each_to_pick(entries.iter().flat_map(|entry| &entry.problem.cases))?;
        }
        Ok(entries)
    }

    /// `None` when `--only` picks none of the problem's cases.
    fn prepare<'a>(&self, context: &'a Context, name: &str) -> Result<Option<Entry<'a>>> {
        let problem = prepare::load(context, name, &self.selection)?;
        self.selection.need_cases(&problem)?;
        if problem.cases.is_empty() {
            return Ok(None);
        }
        let program = if self.problems.len() == 1 && !self.debug {
            checked::build_both(context, &problem)?
        } else {
            prepare::build(context, &problem, self.flags(&problem))?
        };
        Ok(Some(Entry { problem, program }))
    }
}
