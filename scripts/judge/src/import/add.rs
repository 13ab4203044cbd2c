//! Adds what a source says to a problem, which is created if need be.

use crate::error::Result;
use crate::report::terminal;
use crate::scaffold::{self, template, IncomingProblem};
use crate::text::visible::shell_word;
use crate::workspace::context::Context;
use crate::workspace::problem::{dialogue_advice, suite_path};
use crate::workspace::statement::{Form, Statement};
use crate::workspace::suite::Suite;
use std::path::Path;

pub fn add(context: &Context, mut addition: IncomingProblem) -> Result<()> {
    let IncomingProblem { judge, id, address, statement } = &mut addition;
    let name = format!("{}/{id}", judge.name);
    let word = shell_word(&name);
    let address = address.map_or(format!("{}{id}", judge.address), String::from);
    use_starter_code(&name, &address, statement);
    let suite = suite_path(&name);
    let takes_one_answer = judge.game.is_some() && statement.form == Form::Stdio;
    if takes_one_answer && matches!(Suite::read(&suite), Ok(Some((old, _))) if old.is_interactive) {
        statement.warnings.push(format!(
            "{} is still turn-based; to change that, delete it and import again",
            suite.display()
        ));
    }
    statement.archive = judge.look_up_in_archive(id);
    let is_supplied = statement.archive.found().is_some_and(|found| !found.samples.is_empty());
    let has_none = statement.samples.is_empty() && statement.dialogues.is_empty();
    if has_none && statement.is_interactive {
        statement.warnings.push(format!("this problem is interactive; {}", dialogue_advice(&name)));
    } else if has_none && !is_supplied {
        statement
            .warnings
            .push(format!("the source has no samples; add each with: scripts/case {word}"));
    }
    if scaffold::add(context, vec![addition], false)? {
        terminal::say(&format!("Next: scripts/test --watch {word}"));
    } else {
        terminal::say(&format!("{name} needed nothing."));
    }
    Ok(())
}

fn use_starter_code(name: &str, address: &str, statement: &mut Statement) {
    let Some(code) = statement.source.take() else { return };
    if Path::new(&format!("{name}.rs")).is_file() {
        statement.notes.push(format!("kept {name}.rs, so the starter code was not used"));
        return;
    }
    let header = template::header(statement.title.as_deref().unwrap_or(name), address);
    statement.source = Some([header.into(), code].concat());
    statement.notes.push(format!("started {name}.rs from the starter code"));
}
