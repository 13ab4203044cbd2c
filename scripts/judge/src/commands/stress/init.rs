//! `scripts/stress --init`: writes a starting generator and brute force, where there are none.

use crate::commands::Exit;
use crate::error::Result;
use crate::report::terminal;
use crate::scaffold::template::starting_helper;
use crate::text::data::Data;
use crate::text::visible::shell_word;
use crate::workspace::changes::Transaction;
use crate::workspace::context::Context;
use crate::workspace::helpers::{self, Role, BRUTE, GENERATOR};
use crate::workspace::problem::{folder_of, Problem};

pub fn init(context: &Context, problem: &Problem) -> Result<Exit> {
    let folder = folder_of(&problem.name);
    let solution = String::from_utf8_lossy(&problem.source);
    let is_interactive = !problem.needs_answers();
    let roles: &[Role] = if is_interactive { &[GENERATOR] } else { &[GENERATOR, BRUTE] };
    let mut changes = Transaction::begin(&context.task)?;
    for &role in roles {
        if let Some(path) = helpers::find_all(&folder, role)?.first() {
            terminal::say(&format!("kept {}", context.task.paths.shown(path)));
            continue;
        }
        let text = starting_helper(role.stem, &solution, problem.is_function, is_interactive)?;
        changes.create(folder.join(role.stem).with_extension("rs"), Data::Memory(text.into()));
    }
    for (path, _) in changes.commit()? {
        terminal::say(&format!("created {}", context.task.paths.shown(&path)));
    }
    terminal::say(&format!(
        "Next: fit them to the problem, then run scripts/stress {}",
        shell_word(&problem.name)
    ));
    Ok(Exit::Done)
}
