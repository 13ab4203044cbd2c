//! `scripts/new` and `scripts/import`: creates whatever a problem lacks, and adds a source's cases.

use super::{Context, Exit, Verb, Words};
use crate::error::Result;
use crate::import;
use crate::os::scratch::Scratch;
use crate::report::terminal;
use crate::text::visible;
use crate::workspace::changes::Changes;
use crate::workspace::judge::Judge;
use crate::workspace::statement::{Form, Statement};
use crate::workspace::{pairing, scaffold};

pub struct Options {
    problem: String,
    address: String,
    source: Option<String>,
    stdio: bool,
}

impl Verb for Options {
    fn parse(words: &mut Words) -> Result<Options> {
        let (problem, address) = (words.required("problem")?, words.required("address")?);
        Ok(Options {
            problem,
            address,
            source: words.optional("source"),
            stdio: words.flag("stdio"),
        })
    }

    fn run(self, context: &Context) -> Result<Exit> {
        let (judge, id) = Judge::of(&context.judges, &self.problem)?;
        let mut statement = self
            .source
            .as_deref()
            .map(|source| import::read(source, &context.scratch))
            .transpose()?
            .unwrap_or_default();
        if self.stdio {
            statement.form = Form::Stdio;
        }
        if self.source.is_some() && statement.samples.is_empty() {
            statement.warnings.push(format!(
                "the source has no samples; add cases to testcases/{}",
                self.problem
            ));
        }
        add(judge, id, &self.address, statement, &context.scratch).map(|()| Exit::Done)
    }
}

pub fn add(
    judge: &Judge,
    id: &str,
    address: &str,
    statement: Statement,
    scratch: &Scratch,
) -> Result<()> {
    check_origin(&statement, judge, id)?;
    let mut changes = Changes::begin(scratch)?;
    let (notes, warnings) = scaffold::plan(judge, id, address, statement, &mut changes)?;
    let (written, name) = (changes.commit()?, format!("{}/{id}", judge.name));
    for (path, is_new) in
        written.iter().filter(|(path, _)| !pairing::has_case_extension(&path.to_string_lossy()))
    {
        let verb = if *is_new { "created" } else { "updated" };
        terminal::say(&format!("{verb} {}", scratch.shown(path)));
    }
    notes.iter().for_each(|note| terminal::say(&visible::name(note)));
    warnings.iter().for_each(|warning| terminal::warn(warning));
    terminal::say(&if written.is_empty() {
        format!("{name} needed nothing.")
    } else {
        format!("Next: scripts/test {name}")
    });
    Ok(())
}

/// Another problem's cases would be wrong cases.
fn check_origin(statement: &Statement, judge: &Judge, id: &str) -> Result<()> {
    let name = &judge.name;
    let named = statement.address.as_deref().and_then(|address| judge.id_in(address));
    match (&statement.site, named.or(statement.id.as_deref())) {
        (Some(site), _) if !judge.is_at(site) => Err(format!(
            "the source is a problem from {site}, so it does not belong in {name}/{id}"
        )),
        (_, Some(other)) if other != id => {
            Err(format!("the source is problem {other}, not {id}; import it as {name}/{other}"))
        }
        _ => Ok(()),
    }
}
