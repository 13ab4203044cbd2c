//! `scripts/stress --init`: writes a starting generator and brute force, where there are none.

use crate::commands::Exit;
use crate::constraints;
use crate::error::Result;
use crate::report::terminal;
use crate::scaffold::template::{generator_from_statement, has_starting_line, starting_helper};
use crate::text::data::Data;
use crate::text::visible::{self, shell_word};
use crate::workspace::changes::Transaction;
use crate::workspace::context::Context;
use crate::workspace::helpers::{self, Role, BRUTE, GENERATOR};
use crate::workspace::problem::{folder_of, Problem};
use crate::workspace::source;

pub fn init(context: &Context, problem: &Problem) -> Result<Exit> {
    let folder = folder_of(&problem.name);
    let solution = String::from_utf8_lossy(&problem.source);
    let is_interactive = !problem.needs_answers();
    let roles: &[Role] = if is_interactive { &[GENERATOR] } else { &[GENERATOR, BRUTE] };
    let mut changes = Transaction::begin(&context.task)?;
    let mut notes = Vec::new();
    for &role in roles {
        if let Some(path) = helpers::find_all(&folder, role)?.first() {
            terminal::say(&format!("kept {}", context.task.paths.shown(path)));
            continue;
        }
        let mut text = starting_helper(role.stem, &solution, problem.is_function, is_interactive)?;
        if role.stem == GENERATOR.stem {
            text = from_constraints(problem, &solution, &mut notes)?.unwrap_or(text);
        }
        let file = format!("{}.rs", role.stem);
        if has_starting_line(&text) {
            notes.push(format!(
                "Delete the first line of {file} once it fits the problem. Until then, paste does not use it."
            ));
        }
        changes.create(folder.join(file), Data::Memory(text.into()));
    }
    for (path, _) in changes.commit()? {
        terminal::say(&format!("created {}", context.task.paths.shown(&path)));
    }
    notes.iter().for_each(|note| terminal::say(&visible::name(note)));
    terminal::say(&format!(
        "Next: fit them to the problem, then run scripts/stress {}",
        shell_word(&problem.name)
    ));
    Ok(Exit::Done)
}

/// A generator with the bounds of the constraints that an import kept, if they give any.
fn from_constraints(
    problem: &Problem,
    solution: &str,
    notes: &mut Vec<String>,
) -> Result<Option<String>> {
    let stated = constraints::stored(&folder_of(&problem.name));
    let signature = source::signature(solution).filter(|_| problem.is_function);
    let Some(signature) = signature.filter(|_| !stated.is_empty()) else { return Ok(None) };
    let generator = constraints::generator(&stated, &source::parameters(&signature));
    let file = constraints::FILE;
    let gaps = generator.gaps.join("; ");
    let Some(main) = generator.main else {
        notes.push(format!("gen.rs has only guesses, since {file} could not be used: {gaps}"));
        return Ok(None);
    };
    if gaps.is_empty() {
        notes.push(format!("gen.rs has the bounds in {file}"));
        notes.push(constraints::ADVICE.to_string());
    } else {
        notes.push(format!(
            "gen.rs has the bounds in {file}, and marked guesses for the rest: {gaps}"
        ));
    }
    generator_from_statement(&main).map(Some)
}
