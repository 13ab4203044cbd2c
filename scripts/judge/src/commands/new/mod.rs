//! `scripts/new`: creates whatever some problems lack.

mod move_in;

use super::{Arguments, Exit, Verb};
use crate::compare::Tolerance;
use crate::error::{At, Result};
use crate::providers::Statements;
use crate::report::terminal;
use crate::scaffold::{self, template};
use crate::text::data::Data;
use crate::text::visible::shell_word;
use crate::workspace::context::Context;
use crate::workspace::helpers::{self, CHECKER, REFEREE};
use crate::workspace::judge::Judge;
use crate::workspace::manifest::Manifest;
use crate::workspace::problem::folder_of;
use crate::workspace::provided::Provided;
use crate::workspace::statement::{Form, IncomingProblem, Statement};
use crate::workspace::{address, suite};
use std::collections::HashSet;
use std::path::PathBuf;

pub struct Options {
    /// Each with the address that named it, which may be empty.
    problems: Vec<(String, String)>,
    /// A repository to copy in, and the judge whose problems it solves.
    repository: Option<(PathBuf, String)>,
    stdio: bool,
    sync: bool,
    checker: bool,
    interactive: bool,
    tolerance: Option<Tolerance>,
}

impl Verb for Options {
    fn parse(words: &mut Arguments) -> Result<Options> {
        let mut problems: Vec<(String, String)> =
            words.all("problem").into_iter().zip(words.all("address")).collect();
        problems.sort_by(|a, b| a.0.cmp(&b.0));
        problems.dedup_by(|a, b| a.0 == b.0);
        let [stdio, sync, checker, interactive] =
            ["stdio", "sync", "checker", "interactive"].map(|key| words.flag(key));
        let bound = words.optional("float").as_deref().map(suite::parse_bound).transpose();
        let tolerance =
            bound.at("--float")?.map(|bound| Tolerance { relative: bound, absolute: bound });
        let repository =
            words.optional("repository").map(PathBuf::from).zip(words.optional("into"));
        Ok(Options { problems, repository, stdio, sync, checker, interactive, tolerance })
    }

    fn run(mut self, context: &Context) -> Result<Exit> {
        if let Some((folder, judge)) = &self.repository {
            let (judge, _) = Judge::of(&context.judges, &format!("{judge}/"))?;
            return move_in::run(context, folder, judge).map(|()| Exit::Done);
        }
        if self.sync {
            self.problems = sources(&context.judges);
        }
        let mut additions = Vec::new();
        let registered = if self.sync { registered(&context.judges)? } else { HashSet::new() };
        let mut statements = Statements::new(context);
        for (name, address) in &self.problems {
            let (judge, id) = Judge::of(&context.judges, name)?;
            let address = Some(address.as_str()).filter(|address| !address.is_empty());
            let statement = self.statement(name)?;
            let mut addition = IncomingProblem { judge, id, address, statement };
            if !registered.contains(name) {
                statements.complete(&mut addition)?;
            }
            additions.push(addition);
        }
        let provided = additions.first().map(|first| first.statement.provided.clone());
        let has_written = scaffold::add(context, additions, &statements, self.sync)?;
        match &self.problems[..] {
            [(name, _)] if !self.sync && has_written => {
                terminal::say(&self.next_step(name, &provided.unwrap_or_default()))
            }
            [(name, _)] if !self.sync => terminal::say(&format!("{name} needed nothing.")),
            _ if !has_written => terminal::say("They needed nothing."),
            _ => {}
        }
        Ok(Exit::Done)
    }
}

/// Every source in the tree that can be a problem, with no address.
fn sources(judges: &[Judge]) -> Vec<(String, String)> {
    let mut problems = Vec::new();
    for judge in judges {
        for id in judge.ids() {
            let name = format!("{}/{id}", judge.name);
            if address::is_bin_name(&id) {
                problems.push((name, String::new()));
            } else {
                terminal::warn(&format!(
                    "{name}.rs is left out: Cargo cannot name a bin so; rename it"
                ));
            }
        }
    }
    problems.sort();
    problems
}

/// The problems that their manifests list. A sync leaves those as they are.
fn registered(judges: &[Judge]) -> Result<HashSet<String>> {
    let mut problems = HashSet::new();
    for judge in judges {
        let manifest = Manifest::read(&judge.manifest_path())?;
        let ids = judge.ids().into_iter().filter(|id| !manifest.lacks(id));
        problems.extend(ids.map(|id| format!("{}/{id}", judge.name)));
    }
    Ok(problems)
}

impl Options {
    fn next_step(&self, problem: &str, provided: &Provided) -> String {
        let name = shell_word(problem);
        if self.checker {
            format!("Next: fit check.rs to the problem, then run scripts/test {name}")
        } else if self.interactive {
            format!("Next: add a dialogue, or an input for referee.rs, with scripts/case {name}")
        } else {
            scaffold::next_step(problem, provided)
        }
    }

    fn statement(&self, problem: &str) -> Result<Statement> {
        let form = if self.stdio || self.interactive { Form::Stdio } else { Form::Unknown };
        let mut statement = Statement {
            form,
            is_interactive: self.interactive,
            tolerance: self.tolerance,
            ..Statement::default()
        };
        let folder = folder_of(problem);
        let is_wanted =
            self.checker || (self.interactive && helpers::find(&folder, REFEREE)?.is_none());
        let file = format!("{}.rs", if self.checker { CHECKER.stem } else { REFEREE.stem });
        if self.checker {
            let command =
                format!("scripts/run {}", shell_word(&folder.join(&file).to_string_lossy()));
            statement.matching = Some(helpers::checker_rule(&command));
        }
        if is_wanted {
            let text = template::read(&file)?;
            statement.files.push((file.into(), Data::Memory(text.into())));
        }
        Ok(statement)
    }
}
