//! `scripts/stress --init`: writes a starting generator and brute force, where there are none.

use crate::commands::{Context, Exit};
use crate::error::Result;
use crate::report::terminal;
use crate::text::data::Data;
use crate::text::visible::shell_word;
use crate::workspace::changes::Changes;
use crate::workspace::helpers::{self, Role, BRUTE, GENERATOR};
use crate::workspace::problem::{folder_of, Problem};
use std::path::PathBuf;

pub fn init(context: &Context, problem: &Problem) -> Result<Exit> {
    let (folder, mut changes) = (folder_of(&problem.name), Changes::begin(&context.scratch)?);
    let wanted: &[(Role, &str)] = match problem.is_function {
        _ if !problem.needs_answers() => &[(GENERATOR, "gen-referee")],
        true => &[(GENERATOR, "gen-function"), (BRUTE, "brute")],
        false => &[(GENERATOR, "gen"), (BRUTE, "brute")],
    };
    for &(role, template) in wanted {
        if let Some(path) = helpers::find(&folder, role)? {
            terminal::say(&format!("kept {}", context.scratch.shown(&path)));
        } else {
            let template = PathBuf::from(format!("scripts/templates/{template}.rs"));
            changes.create(folder.join(role.stem).with_extension("rs"), Data::Case(template));
        }
    }
    for (path, _) in changes.commit()? {
        terminal::say(&format!("created {}", context.scratch.shown(&path)));
    }
    terminal::say(&format!(
        "Next: fit them to the problem, then run scripts/stress {}",
        shell_word(&problem.name)
    ));
    Ok(Exit::Done)
}
