//! `scripts/test`: builds the picked problems and judges them on their cases.

use super::{Exit, Workspace};
use crate::cases::{self, Case};
use crate::error::{At, Result};
use crate::pool;
use crate::problem::Problem;
use crate::report::terminal;
use crate::trial::{Entry, Tally, Trial};
use crate::waiting::check_interruption;
use std::ops::ControlFlow;

pub fn main(workspace: &Workspace) -> Result<Exit> {
    let call = workspace.call;
    let mut names: Vec<&str> = call.all("problem").collect();
    names.sort_by_cached_key(|&name| (cases::natural_key(name), name));
    names.dedup();
    let only: Vec<&str> = call.all("only").collect();
    let (jobs, mut tally, mut entries) = (call.jobs()?, Tally::default(), Vec::new());
    let work = |at: usize| {
        let mut warnings = Vec::new();
        (prepare(workspace, names[at], &only, &mut warnings), warnings)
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
    if let Some(pattern) = only.iter().find(|pattern| tally.errors == 0 && !picks_some(pattern)) {
        return Err(format!("--only {pattern}: no case has that name; scripts/test -v lists them"));
    }
    let verbose = call.has("verbose") || !only.is_empty();
    Trial { scratch: workspace.scratch, jobs, verbose }.run(&entries, &mut tally);
    check_interruption()?;
    tally.announce();
    Ok(match tally {
        Tally { errors: 1.., .. } | Tally { passed: 0, failed: 0, .. } => Exit::SetUp,
        Tally { failed: 1.., .. } => Exit::Solution,
        _ => Exit::Done,
    })
}

/// `None` when `--only` picks none of the problem's cases.
fn prepare(
    workspace: &Workspace,
    name: &str,
    only: &[&str],
    warnings: &mut Vec<String>,
) -> Result<Option<Entry>> {
    let mut problem = Problem::load(&workspace.judges, name)?;
    let cases = cases_of(&mut problem, workspace.call.get("cases"));
    warnings.append(&mut problem.warnings);
    let mut cases = cases?;
    cases.retain(|case| only.is_empty() || only.iter().any(|pattern| case.is_picked_by(pattern)));
    if cases.is_empty() {
        return Ok(None);
    }
    let recipe = problem.recipe(workspace.call.get("flags"));
    let program = workspace.builder(cases.len())?.build(&recipe)?;
    Ok(Some(Entry { name: problem.name, program, terms: problem.terms, cases }))
}

fn cases_of(problem: &mut Problem, folder: Option<&str>) -> Result<Vec<Case>> {
    let cases = folder.map_or_else(|| problem.cases(), |folder| cases::find(folder.as_ref()))?;
    match folder {
        _ if !cases.is_empty() => Ok(cases),
        Some(folder) => {
            Err("it has no cases; each is a NAME.in with a NAME.out or NAME.ans").at(folder)
        }
        None => Err(problem.no_cases()),
    }
}
