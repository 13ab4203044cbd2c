//! The one way from a problem's name to a program and the cases that it is to be judged on.

use crate::error::{At, Result};
use crate::program::build::{Built, CompileError};
use crate::providers;
use crate::report::{headline, terminal};
use crate::workspace::cases::Case;
use crate::workspace::context::Context;
use crate::workspace::edition;
use crate::workspace::problem::Problem;
use crate::workspace::source;
use std::path::PathBuf;

/// Which cases to take. By default, all of the problem's own.
#[derive(Default)]
pub struct CaseFilter {
    pub folder: Option<PathBuf>,
    /// Patterns for their names.
    pub only: Vec<String>,
}

/// One problem, ready to be judged.
pub struct BuiltProblem<'a> {
    pub problem: Problem<'a>,
    pub program: Built,
}

impl CaseFilter {
    fn picks(&self, case: &Case) -> bool {
        self.only.is_empty() || self.only.iter().any(|pattern| case.is_picked_by(pattern))
    }

    /// Fails for a problem that has no cases, unless it is `--only` that left it none.
    pub fn ensure_has_cases(&self, problem: &Problem) -> Result<()> {
        if !problem.cases.is_empty() || problem.has_other_cases {
            return Ok(());
        }
        match &self.folder {
            Some(folder) => {
                Err("it has no cases; each is a pair such as 1.in and 1.out").at(folder)
            }
            None => Err(problem.no_cases()),
        }
    }

    /// Fails for a pattern that picks no case of any of these problems.
    pub fn ensure_each_pattern_matches<'a>(
        &self,
        cases: impl Iterator<Item = &'a Case> + Clone,
    ) -> Result<()> {
        match self.only.iter().find(|pattern| !cases.clone().any(|case| case.is_picked_by(pattern)))
        {
            Some(pattern) => {
                Err(format!("--only {pattern}: no case has that name; scripts/test -v lists them"))
            }
            None => Ok(()),
        }
    }
}

/// A problem with its cases, and with the checker or the referee that they need.
pub fn load<'a>(context: &'a Context, name: &str, selection: &CaseFilter) -> Result<Problem<'a>> {
    let mut problem = providers::load_problem(&context.judges, name)?;
    problem.find_cases(selection.folder.as_deref(), |case| selection.picks(case))?;
    if !problem.cases.is_empty() {
        problem.build_helpers(false, &context.builder())?;
    }
    Ok(problem)
}

/// `flags` are one of its judge's profiles.
pub fn build(context: &Context, problem: &Problem, flags: &str) -> Result<Built> {
    let mut messages = match context.builder().build(&problem.recipe(flags))? {
        Ok(program) => return Ok(Ok(program)),
        Err(CompileError(messages)) => messages,
    };
    let note = crate_note(problem, &messages)
        .or_else(|| adapter_note(problem))
        .or_else(|| edition_note(context, problem, flags));
    context.task.cancel.check()?;
    messages.extend(note.map(|note| format!("\nnote: {note}")));
    Ok(Err(CompileError(messages)))
}

fn crate_note(problem: &Problem, messages: &str) -> Option<String> {
    let judge = problem.judge;
    let name = judge.crates.iter().find(|name| messages.contains(&format!("crate `{name}`")))?;
    Some(format!(
        "{} has the crate {name}, but this workspace has no crates; use std in its place",
        judge.name
    ))
}

fn adapter_note(problem: &Problem) -> Option<String> {
    let text = String::from_utf8_lossy(&problem.source);
    (problem.is_function && source::function(&text, "main").is_none()).then(|| {
        format!("copy in the adapter that ends scripts/templates/{}.rs", problem.judge.name)
    })
}

fn edition_note(context: &Context, problem: &Problem, flags: &str) -> Option<String> {
    let own = &problem.edition;
    let compiles = |year: u16| {
        let recipe = problem.recipe(flags).with_edition(year);
        matches!(context.builder().build(&recipe), Ok(Ok(_)))
    };
    let other = edition::CURRENT.into_iter().find(|&year| year != own.year && compiles(year))?;
    Some(format!(
        "this was built as Rust {}, and compiles as Rust {other}; to switch every {} solution, set edition = \"{other}\" in {}",
        own.year, problem.judge.name, own.manifest
    ))
}

pub fn show_warnings(problem: &Problem) {
    problem.warnings.iter().for_each(|warning| terminal::warn(warning));
    for (case, reason) in &problem.set_aside {
        terminal::note(&format!("{} is not judged on {case}: {reason}", problem.name));
    }
}

/// The program, or `None` once its compile error has been reported.
pub fn compiled<T>(name: &str, built: std::result::Result<T, CompileError>) -> Option<T> {
    built.inspect_err(|error| terminal::say(&compile_error(name, error))).ok()
}

pub fn compile_error(name: &str, CompileError(messages): &CompileError) -> String {
    let line = headline("CE", &format!("{name}  does not compile"), None);
    format!("{line}\n{}", terminal::compiler_text(messages))
}
