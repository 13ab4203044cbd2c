//! Adds what a source says to a problem, which is created if need be.

use super::template;
use crate::error::Result;
use crate::providers::Statements;
use crate::report::terminal;
use crate::text::visible::shell_word;
use crate::workspace::context::Context;
use crate::workspace::problem::{dialogue_advice, suite_path};
use crate::workspace::statement::{Form, IncomingProblem, Statement};
use crate::workspace::suite::Suite;
use std::path::Path;

pub fn add_imported<'a>(
    context: &Context,
    mut addition: IncomingProblem<'a>,
    statements: &mut Statements<'a>,
) -> Result<()> {
    statements.complete(&mut addition)?;
    let IncomingProblem { judge, id, address, statement } = &mut addition;
    let name = format!("{}/{id}", judge.name);
    let word = shell_word(&name);
    let known = address.or(statement.address.as_deref());
    let address = known.map_or(format!("{}{id}", judge.address), String::from);
    use_starter_code(&name, &address, statement);
    let suite = suite_path(&name);
    let takes_one_answer = judge.game.is_some() && statement.form == Form::Stdio;
    if takes_one_answer && matches!(Suite::read(&suite), Ok(Some((old, _))) if old.is_interactive) {
        statement.warnings.push(format!(
            "{} is still turn-based; to change that, delete it and import again",
            suite.display()
        ));
    }
    let is_supplied = !statement.provided.samples.is_empty();
    let has_none = statement.samples.is_empty() && statement.dialogues.is_empty();
    if has_none && statement.is_interactive {
        statement.warnings.push(format!("this problem is interactive; {}", dialogue_advice(&name)));
    } else if has_none && !is_supplied {
        statement
            .warnings
            .push(format!("the source has no samples; add each with: scripts/case {word}"));
    }
    if super::add(context, vec![addition], statements, false)? {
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
