//! `scripts/import`: adds the cases of some sources to a problem, which it creates if need be.

use super::{Arguments, Exit, Verb};
use crate::archive;
use crate::error::Result;
use crate::import;
use crate::report::terminal;
use crate::scaffold::{self, IncomingProblem};
use crate::text::visible::{self, shell_word};
use crate::workspace::address;
use crate::workspace::context::Context;
use crate::workspace::judge::Judge;
use crate::workspace::statement::Statement;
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
    fn parse(words: &mut Arguments) -> Result<Options> {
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
    let covered = context.judges.iter().filter(|judge| judge.is_archived);
    let judges: Vec<&str> = covered.map(|judge| judge.name.as_str()).collect();
    let folder = archive::link(folder, &judges)?;
    let link = shell_word(&context.task.paths.shown(archive::LINK.as_ref()));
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
    let archive = judge.look_up_in_archive(id);
    if archive.found().is_none() {
        let cause = archive.note().map_or(String::new(), |note| format!("{note}; "));
        return Err(format!("{cause}name a problem and a source; see scripts/import --help"));
    }
    let statement = Statement { archive, ..Statement::default() };
    let addition = IncomingProblem { judge, id, address: address.as_deref(), statement };
    if !scaffold::add(context, vec![addition], false)? {
        terminal::say(&format!("{problem} needed nothing."));
    }
    terminal::say(&scaffold::next_step(problem, &judge.look_up_in_archive(id)));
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
    import::add(context, IncomingProblem { judge, id, address: address.as_deref(), statement })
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
