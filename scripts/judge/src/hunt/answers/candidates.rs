//! Every program that might serve a problem as a reference, in the order in which they are tried.

use super::reference::Reference;
use crate::error::Result;
use crate::hunt::helpers::runner::HelperRunner;
use crate::hunt::helpers::{own, Helper};
use crate::repository::index::{Index, LinkedFile};
use crate::workspace::helpers::BRUTE;
use crate::workspace::problem::Problem;
use std::collections::HashSet;

/// Whether anything may be able to answer an input. It builds nothing to find out.
pub fn has_references(problem: &Problem) -> bool {
    problem.archive.found().is_some_and(|found| !found.helpers.references.is_empty())
        || own::has_written(problem, BRUTE)
        || !linked(problem).is_empty()
}

/// The user's first, and then one of each folder before a second of any. None is built yet.
pub fn gather(problem: &Problem, runner: &HelperRunner) -> Result<Vec<Reference>> {
    if !problem.needs_answers() {
        return Ok(Vec::new());
    }
    let own = own::written(problem, BRUTE, runner)?.into_iter();
    let mut references = Vec::from_iter(own.map(|own| Reference::new(own.helper, true)));
    let archived = problem.archive.found().into_iter().flat_map(|found| &found.helpers.references);
    let mut archived = archived.map(Helper::of_archive);
    let first = archived.next();
    let linked =
        linked(problem).into_iter().filter_map(|file| Helper::of_linked(file, problem.is_function));
    references.extend(
        first.into_iter().chain(linked).chain(archived).map(|it| Reference::new(it, false)),
    );
    Ok(references)
}

/// A copy of another, or of the solution itself, would confirm nothing.
fn linked(problem: &Problem) -> Vec<LinkedFile> {
    let without_blanks = |mut text: Vec<u8>| {
        text.retain(|byte| !byte.is_ascii_whitespace());
        text
    };
    let own = std::fs::read(format!("{}.rs", problem.name)).unwrap_or_default();
    let mut seen = HashSet::from([without_blanks(own)]);
    let mut files = Index::of_linked(problem.judge, problem.judges).solutions(problem.id());
    files.retain(|file| {
        let is_new = std::fs::read(&file.path).is_ok_and(|text| seen.insert(without_blanks(text)));
        is_new && !problem.ignored.contains(&file.name)
    });
    files
}
