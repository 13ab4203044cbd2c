//! `scripts/new`: creates whatever some problems lack.

use super::{Context, Exit, Verb, Words};
use crate::error::Result;
use crate::report::terminal;
use crate::text::visible::{self, shell_word};
use crate::workspace::changes::Changes;
use crate::workspace::judge::Judge;
use crate::workspace::pairing;
use crate::workspace::scaffold::{self, Addition};
use crate::workspace::statement::{Form, Statement};

pub struct Options {
    /// Each with its address.
    problems: Vec<(String, String)>,
    stdio: bool,
    sync: bool,
}

impl Verb for Options {
    fn parse(words: &mut Words) -> Result<Options> {
        let mut problems: Vec<(String, String)> =
            words.all("problem").into_iter().zip(words.all("address")).collect();
        problems.sort_by(|a, b| a.0.cmp(&b.0));
        problems.dedup_by(|a, b| a.0 == b.0);
        let [stdio, sync] = ["stdio", "sync"].map(|key| words.flag(key));
        Ok(Options { problems, stdio, sync })
    }

    fn run(self, context: &Context) -> Result<Exit> {
        let mut additions = Vec::new();
        for (name, address) in &self.problems {
            let (judge, id) = Judge::of(&context.judges, name)?;
            let form = if self.stdio { Form::Stdio } else { Form::Unknown };
            additions.push(Addition {
                judge,
                id,
                address,
                statement: Statement { form, ..Statement::default() },
            });
        }
        match (add(context, additions, self.sync)?, &self.problems[..]) {
            (false, [(name, _)]) if !self.sync => terminal::say(&format!("{name} needed nothing.")),
            (false, _) => terminal::say("They needed nothing."),
            (true, [(name, _)]) if !self.sync => {
                let name = shell_word(name);
                terminal::say(&format!(
                    "Next: add cases with scripts/import {name} SOURCE or scripts/case {name}"
                ));
            }
            (true, _) => {}
        }
        Ok(Exit::Done)
    }
}

/// Makes the additions and reports them. Tells whether anything was written.
pub fn add(context: &Context, additions: Vec<Addition>, sync: bool) -> Result<bool> {
    let mut changes = Changes::begin(&context.scratch)?;
    let remarks = scaffold::plan(&context.judges, additions, sync, &mut changes)?;
    let written = changes.commit()?;
    for (path, is_new) in
        written.iter().filter(|(path, _)| !pairing::has_case_extension(&path.to_string_lossy()))
    {
        let verb = if *is_new { "created" } else { "updated" };
        terminal::say(&format!("{verb} {}", visible::name(&context.scratch.shown(path))));
    }
    remarks.notes.iter().for_each(|note| terminal::say(&visible::name(note)));
    remarks.warnings.iter().for_each(|warning| terminal::warn(warning));
    Ok(!written.is_empty())
}
