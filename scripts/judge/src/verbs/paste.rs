//! `scripts/paste`: tests a problem, and writes its submission to a file for the script to deliver.

use super::{Exit, Workspace};
use crate::cases::Case;
use crate::compare::Rule;
use crate::error::{At, Result};
use crate::javascript;
use crate::problem::Problem;
use crate::report::terminal;
use crate::run::{Program, MIB};
use crate::trial::{compiled, Entry, Tally, Trial};
use crate::verdict::Matcher;
use crate::waiting::check_interruption;
use std::fs;
use std::path::Path;

/// What Node may use on top of the problem's memory limit.
const NODE_MEMORY: u64 = 256 * MIB;

pub fn main(workspace: &Workspace) -> Result<Exit> {
    let call = workspace.call;
    let mut problem = Problem::load(&workspace.judges, call.need("problem")?)?;
    let cases = problem.cases()?;
    problem.warnings.iter().for_each(|warning| terminal::warn(warning));
    if cases.is_empty() && !call.has("force") {
        return Err(problem.no_cases() + "; --force pastes it untested");
    }
    let built = workspace.builder(cases.len())?.build(&problem.recipe(None))?;
    let Some(binary) = compiled(&problem.name, built) else { return Ok(Exit::Solution) };
    let native = Entry {
        name: problem.name.clone(),
        program: Ok(binary),
        terms: problem.terms.clone(),
        cases,
    };
    if !may_go_on(workspace, &native)? {
        return Ok(Exit::Solution);
    }
    let out = Path::new(call.need("out")?);
    let submission = match call.get("wasm-flags") {
        None => Some(problem.source.clone()),
        Some(flags) => bridge(workspace, &problem, flags, native.cases)?,
    };
    let Some(submission) = submission.filter(|text| fits(&problem, text)) else {
        return Ok(Exit::Solution);
    };
    fs::write(out.join("submission"), submission).at(out)?;
    fs::write(out.join("address"), problem.address().unwrap_or_default()).at(out)?;
    Ok(Exit::Done)
}

fn may_go_on(workspace: &Workspace, entry: &Entry) -> Result<bool> {
    if entry.cases.is_empty() {
        terminal::warn(&format!("{} is untested: it has no cases", entry.name));
        return Ok(true);
    }
    let mut tally = Tally::default();
    let trial = Trial { scratch: workspace.scratch, jobs: workspace.call.jobs()?, verbose: false };
    trial.run(std::slice::from_ref(entry), &mut tally);
    check_interruption()?;
    match (tally.errors, tally.failed, workspace.call.has("force")) {
        (1.., ..) => return Err("nothing was pasted".to_string()),
        (_, 0, _) => {}
        (.., true) => {
            terminal::warn(&format!("{} fails, and --force pastes it anyway", entry.name))
        }
        (.., false) => {
            tally.announce();
            terminal::say("Nothing was pasted; --force goes past failing cases.");
            return Ok(false);
        }
    }
    Ok(true)
}

/// The JavaScript submission, unless it does not compile or fails under Node.
fn bridge(
    workspace: &Workspace,
    problem: &Problem,
    flags: &str,
    cases: Vec<Case>,
) -> Result<Option<Vec<u8>>> {
    let name = format!("{}.js", problem.name);
    let recipe = problem.recipe(Some(flags)).with_module("bridge", "use bridge::std;")?;
    let Some(wasm) = compiled(&name, workspace.builder(1)?.build(&recipe)?) else {
        return Ok(None);
    };
    let text = javascript::submission(problem, &fs::read(&wasm.path).at(&wasm.path)?)?.into_bytes();
    let Some(node) = workspace.call.get("node") else {
        terminal::warn(
            "the JavaScript is unchecked: Node is not installed, so only the Rust was tested",
        );
        return Ok(Some(text));
    };
    let file = workspace.scratch.temporary();
    fs::write(&file.0, &text).at(&file.0)?;
    let check = workspace.scratch.root.join("scripts/lib/bridge/check.js");
    let arguments = vec![check.into(), file.0.clone().into(), javascript::kind(problem).into()];
    let mut terms = problem.terms.clone();
    terms.limits.memory += NODE_MEMORY;
    // What `solution` returns is a value, and has no spelling to match.
    if problem.is_function && matches!(terms.matcher, Matcher::Rule(Rule::Exact | Rule::Tokens(_)))
    {
        terms.matcher = Matcher::Rule(Rule::Json(None));
    }
    let entry = Entry { name, program: Ok(Program { path: node.into(), arguments }), terms, cases };
    if may_go_on(workspace, &entry)? {
        return Ok(Some(text));
    }
    terminal::say("It passes as Rust but not under Node, where usize has 32 bits and the stack is shallow; see docs/paste.md.");
    Ok(None)
}

fn fits(problem: &Problem, submission: &[u8]) -> bool {
    let length = String::from_utf8_lossy(submission).chars().count();
    let exceeded = problem.judge.size.filter(|&limit| length > limit);
    if let Some(limit) = exceeded {
        let (name, judge) = (&problem.name, &problem.judge.name);
        terminal::error(&format!(
            "{name} has {length} characters, over {judge}'s size limit of {limit}; shorten it"
        ));
    }
    exceeded.is_none()
}
