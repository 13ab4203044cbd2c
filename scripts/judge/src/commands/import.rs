//! `scripts/import`: adds the cases of some sources to a problem, which it creates if need be.

use super::{new, Context, Exit, Verb, Words};
use crate::error::Result;
use crate::import;
use crate::report::terminal;
use crate::text::visible::shell_word;
use crate::workspace::address;
use crate::workspace::judge::Judge;
use crate::workspace::problem::dialogue_advice;
use crate::workspace::scaffold::Addition;
use crate::workspace::statement::Statement;

pub struct Options {
    problem: String,
    address: Option<String>,
    sources: Vec<String>,
}

impl Verb for Options {
    fn parse(words: &mut Words) -> Result<Options> {
        Ok(Options {
            problem: words.required("problem")?,
            address: words.optional("address"),
            sources: words.all("source"),
        })
    }

    fn run(self, context: &Context) -> Result<Exit> {
        let (judge, id) = Judge::of(&context.judges, &self.problem)?;
        address::check_id(judge, id)?;
        let mut statement = Statement::default();
        for source in import::read(&self.problem, judge, &self.sources, &context.scratch)? {
            check_origin(&context.judges, &source, judge, id)?;
            statement.absorb(source)?;
        }
        let page = statement.address.as_deref().and_then(|url| address::read(&context.judges, url));
        let address = self.address.or(page.map(|page| page.address));
        add(context, Addition { judge, id, address: address.as_deref(), statement })?;
        Ok(Exit::Done)
    }
}

pub fn add(context: &Context, mut addition: Addition) -> Result<()> {
    let Addition { judge, id, statement, .. } = &mut addition;
    let name = format!("{}/{id}", judge.name);
    let word = shell_word(&name);
    let has_none = statement.samples.is_empty() && statement.dialogues.is_empty();
    if has_none && statement.is_interactive {
        statement.warnings.push(format!("this problem is interactive; {}", dialogue_advice(&name)));
    } else if has_none {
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
