//! `scripts/import`: adds the cases of some sources to a problem, which it creates if need be.

use super::{new, Context, Exit, Verb, Words};
use crate::error::Result;
use crate::import;
use crate::report::terminal;
use crate::text::visible::{self, shell_word};
use crate::workspace::judge::Judge;
use crate::workspace::problem::dialogue_advice;
use crate::workspace::scaffold::Addition;
use crate::workspace::statement::Statement;
use crate::workspace::{address, archive};
use std::path::{Path, PathBuf};

pub enum Options {
    /// The folder of an archive.
    Link(PathBuf),
    Import {
        problem: String,
        address: Option<String>,
        sources: Vec<String>,
    },
}

impl Verb for Options {
    fn parse(words: &mut Words) -> Result<Options> {
        if let Some(folder) = words.optional("archive") {
            return Ok(Options::Link(folder.into()));
        }
        Ok(Options::Import {
            problem: words.required("problem")?,
            address: words.optional("address"),
            sources: words.all("source"),
        })
    }

    fn run(self, context: &Context) -> Result<Exit> {
        match self {
            Options::Link(folder) => link(context, &folder)?,
            Options::Import { problem, address, sources } if sources.is_empty() => {
                import_archived(context, &problem, address)?
            }
            Options::Import { problem, address, sources } => {
                import_sources(context, &problem, address, &sources)?
            }
        }
        Ok(Exit::Done)
    }
}

fn link(context: &Context, folder: &Path) -> Result<()> {
    let folder = archive::link(folder, &context.judges)?;
    let link = shell_word(&context.task.shown(archive::LINK.as_ref()));
    terminal::say(&format!(
        "linked the archive in {}\n\
        Linking is your consent to build and run the archive's programs on this machine; rm {link} undoes it.\n\
        Next: scripts/new boj/ID takes a problem's title, limits and samples from it",
        visible::name(&folder.to_string_lossy())
    ));
    Ok(())
}

fn import_archived(context: &Context, problem: &str, address: Option<String>) -> Result<()> {
    let (judge, id) = Judge::of(&context.judges, problem)?;
    address::check_id(judge, id)?;
    let archive = archive::look_up(judge, id);
    if archive.found().is_none() {
        let cause = archive.note().map_or(String::new(), |note| format!("{note}; "));
        return Err(format!("{cause}name a problem and a source; see scripts/import --help"));
    }
    let statement = Statement { archive, ..Statement::default() };
    let addition = Addition { judge, id, address: address.as_deref(), statement };
    if !new::add(context, vec![addition], false)? {
        terminal::say(&format!("{problem} needed nothing."));
    }
    terminal::say(&new::next_step(problem));
    Ok(())
}

fn import_sources(
    context: &Context,
    problem: &str,
    address: Option<String>,
    sources: &[String],
) -> Result<()> {
    let (judge, id) = Judge::of(&context.judges, problem)?;
    address::check_id(judge, id)?;
    let mut statement = Statement::default();
    for source in import::read(problem, judge, sources, &context.task)? {
        check_origin(&context.judges, &source, judge, id)?;
        statement.absorb(source)?;
    }
    let page = statement.address.as_deref().and_then(|url| address::read(&context.judges, url));
    let address = address.or(page.map(|page| page.address));
    add(context, Addition { judge, id, address: address.as_deref(), statement })
}

pub fn add(context: &Context, mut addition: Addition) -> Result<()> {
    let Addition { judge, id, statement, .. } = &mut addition;
    let name = format!("{}/{id}", judge.name);
    let word = shell_word(&name);
    statement.archive = archive::look_up(judge, id);
    let is_supplied = statement.archive.found().is_some_and(|found| !found.samples.is_empty());
    let has_none = statement.samples.is_empty() && statement.dialogues.is_empty();
    if has_none && statement.is_interactive {
        statement.warnings.push(format!("this problem is interactive; {}", dialogue_advice(&name)));
    } else if has_none && !is_supplied {
        statement
            .warnings
            .push(format!("the source has no samples; add each with: scripts/case {word}"));
    }
    if new::add(context, vec![addition], false)? {
        terminal::say(&format!("Next: scripts/test --watch {word}"));
    } else {
        terminal::say(&format!("{name} needed nothing."));
    }
    Ok(())
}

/// Another problem's cases would be wrong cases.
fn check_origin(judges: &[Judge], statement: &Statement, judge: &Judge, id: &str) -> Result<()> {
    let name = &judge.name;
    let page = statement.address.as_deref().and_then(|address| address::read(judges, address));
    let is_ours = |site: &str| address::judge_at(judges, site).is_some_and(|at| at.name == *name);
    match (&statement.site, page.map(|page| page.id).or(statement.id.clone())) {
        (Some(site), _) if !is_ours(site) => Err(format!(
            "the source is a problem from {site}, so it does not belong in {name}/{id}"
        )),
        (_, Some(other)) if other != id => {
            Err(format!("the source is problem {other}, not {id}; import it as {name}/{other}"))
        }
        _ => Ok(()),
    }
}
