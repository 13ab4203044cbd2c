//! `scripts/stress --init`: writes a generator, and starts a brute force, where there are none.

use crate::commands::Exit;
use crate::error::{At, Result};
use crate::hunt;
use crate::inference::{self, stored, Interface};
use crate::report::terminal;
use crate::scaffold::generator::notes_on;
use crate::scaffold::template::{
    generator_from_statement, has_starting_line, is_as_written, starting_helper,
};
use crate::text::data::Data;
use crate::text::visible::{self, shell_word};
use crate::workspace::changes::Transaction;
use crate::workspace::context::Context;
use crate::workspace::helpers::{self, BRUTE, GENERATOR};
use crate::workspace::problem::{folder_of, Problem};
use crate::workspace::source;

pub fn init(context: &Context, problem: &Problem) -> Result<Exit> {
    let folder = folder_of(&problem.name);
    let solution = String::from_utf8_lossy(&problem.source);
    let say = |verb: &str, path: &std::path::Path| {
        terminal::say(&format!("{verb} {}", context.task.paths.shown(path)))
    };
    let mut changes = Transaction::begin(&context.task)?;
    let mut notes = Vec::new();
    match helpers::find_all(&folder, GENERATOR)?.first() {
        None => {
            let text = generator(problem, &solution, &mut notes)?;
            changes.create(folder.join("gen.rs"), Data::Memory(text.into()));
        }
        Some(path) => {
            let old = String::from_utf8_lossy(&std::fs::read(path).at(path)?).into_owned();
            let text = is_as_written(&old).then(|| generator(problem, &solution, &mut notes));
            match text.transpose()?.filter(|text| *text != old) {
                Some(text) => changes.rewrite(path, &old, text)?,
                None => say("kept", path),
            }
        }
    }
    if let Some(path) = helpers::find_all(&folder, BRUTE)?.first() {
        say("kept", path);
    } else if problem.needs_answers() && !hunt::has_references(problem) {
        let text = starting_helper(BRUTE.stem, &solution, problem.is_function, false)?;
        notes.extend(has_starting_line(&text).then(|| advice_on("brute.rs")));
        changes.create(folder.join("brute.rs"), Data::Memory(text.into()));
    }
    for (path, is_new) in changes.commit()? {
        say(if is_new { "created" } else { "updated" }, &path);
    }
    notes.iter().for_each(|note| terminal::say(&visible::name(note)));
    terminal::say(&format!(
        "Next: fit them to the problem, then run scripts/stress {}",
        shell_word(&problem.name)
    ));
    Ok(Exit::Done)
}

fn advice_on(file: &str) -> String {
    format!("Delete the first line of {file} once it fits the problem. Until then, paste does not use it.")
}

/// The one that an import would write, even with guesses, or else the template.
fn generator(problem: &Problem, solution: &str, notes: &mut Vec<String>) -> Result<String> {
    let folder = folder_of(&problem.name);
    let interface = match source::signature(solution).filter(|_| problem.is_function) {
        Some(signature) => Some(Interface::Function(source::parameters(&signature))),
        None => stored::text(&folder, stored::STUB).map(Interface::Stdin),
    };
    let constraints = stored::text(&folder, stored::CONSTRAINTS).unwrap_or_default();
    let infer =
        |it: Interface| inference::generator(&it, &constraints, &stored::examples(&folder, &[]));
    let text = match interface.filter(|_| problem.needs_answers()).map(infer) {
        Some(Ok(generator)) => {
            if generator.guesses.is_empty() {
                notes.append(&mut notes_on(&generator));
            } else {
                notes.push(format!("gen.rs has marked guesses: {}", generator.guesses.join("; ")));
            }
            generator_from_statement(&generator.main, problem.is_function)?
        }
        failed => {
            let cause = failed.and_then(Result::err);
            notes.extend(cause.map(|cause| format!("gen.rs is only the template: {cause}")));
            starting_helper(
                GENERATOR.stem,
                solution,
                problem.is_function,
                !problem.needs_answers(),
            )?
        }
    };
    notes.extend(has_starting_line(&text).then(|| advice_on("gen.rs")));
    Ok(text)
}
