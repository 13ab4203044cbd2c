//! Checks a saved counterexample again once a file that gave it has changed.

use super::inputs::{kept, Input};
use super::lookup::Lookup;
use crate::error::Result;
use crate::providers;
use crate::text::data::Data;
use crate::workspace::context::Context;
use crate::workspace::origin::{Author, Origin};
use crate::workspace::problem::Problem;
use std::path::{Path, PathBuf};

/// Sets aside the cases that no longer hold, and deletes such counterexamples as are only kept.
pub fn set_aside(context: &Context, problem: &mut Problem, jobs: usize) -> Result<()> {
    let kept = kept::paths(problem, &context.task);
    let inputs = problem.cases.iter().map(|case| case.input.clone()).chain(kept.clone());
    let mut changed: Vec<(PathBuf, Origin)> = Vec::new();
    for input in inputs {
        let mut origin = Origin::of_case(&input);
        for author in [&mut origin.input, &mut origin.answer] {
            author.take_if(|author| !has_changed(problem, author));
        }
        changed.extend(origin.authors().next().is_some().then(|| (input, origin.clone())));
    }
    if changed.is_empty() {
        return Ok(());
    }
    let lookup = Lookup::prepare(context, problem, jobs)?;
    for (input, origin) in changed {
        let Some(reason) = objection(&lookup, &input, &origin)? else { continue };
        let name = input.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        problem.cases.retain(|case| case.input != input);
        problem.set_aside.push((name, reason));
        if kept.contains(&input) {
            kept::delete(&input);
        }
    }
    Ok(())
}

/// A file that is not here, as in a clone with nothing linked, is taken to be as it was.
fn has_changed(problem: &Problem, author: &Author) -> bool {
    let Some(old) = &author.checksum else { return false };
    providers::checksum(problem, &author.file).is_some_and(|new| new != *old)
}

/// `changed` has only the authors that have changed.
fn objection(lookup: &Lookup, path: &Path, changed: &Origin) -> Result<Option<String>> {
    let runner = &lookup.comparer.runner;
    let input = Input::new(String::new(), Data::Case(path.into()), runner.task)?;
    if let Some(Author { file, .. }) = &changed.input {
        let generator = lookup.sources.generators.iter().find(|it| it.helper.file == *file);
        let is_illegal = match (lookup.sources.validator(), generator.zip(changed.call.as_ref())) {
            (Some(validator), _) => validator.objection(&input.data, runner)?.is_some(),
            // A generator that is broken says nothing against the input.
            (None, Some((generator, call))) => {
                let now = generator.checksum_of_output(&call.arguments, runner);
                now.is_some_and(|now| now != call.checksum)
            }
            (None, None) => false,
        };
        if is_illegal {
            return Ok(Some(format!(
                "{} has changed, and no longer makes that input",
                file.title()
            )));
        }
    }
    let Some(Author { file, .. }) = &changed.answer else { return Ok(None) };
    let Some(vote) = lookup.answer(Data::Case(path.into()))? else { return Ok(None) };
    let stored = Data::Case(path.with_extension("out"));
    let is_wrong = lookup.comparer.refutes(&input, &vote.answer.data, &stored)?;
    Ok(is_wrong.then(|| format!("{} has changed, and the answer is now another", file.title())))
}
