//! Adds what a source says to a problem, which is created if need be.

use crate::error::Result;
use crate::report::terminal;
use crate::scaffold::{self, ProblemUpdate};
use crate::text::visible::shell_word;
use crate::workspace::context::Context;
use crate::workspace::problem::dialogue_advice;

pub fn add(context: &Context, mut addition: ProblemUpdate) -> Result<()> {
    let ProblemUpdate { judge, id, statement, .. } = &mut addition;
    let name = format!("{}/{id}", judge.name);
    let word = shell_word(&name);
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
