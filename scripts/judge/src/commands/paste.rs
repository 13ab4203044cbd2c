//! `scripts/paste`: tests a problem, and writes its submission to a file for the script to deliver.

use super::tester::{compiled, Entry, Tally, Tester};
use super::{Context, Exit, Verb, Words};
use crate::bridge;
use crate::compare::Rule;
use crate::error::{At, Result};
use crate::program::run::Program;
use crate::report::terminal;
use crate::text::units::MIB;
use crate::verdict::Match;
use crate::workspace::cases::Case;
use crate::workspace::problem::Problem;
use crate::workspace::{lint, manifest};
use std::fs;
use std::path::Path;

/// What Node may use on top of the problem's memory limit.
const NODE_MEMORY: u64 = 256 * MIB;

pub struct Options {
    problem: String,
    /// The folder for the submission and its address.
    out: String,
    force: bool,
    javascript: bool,
    node: Option<String>,
    clippy: Option<String>,
    jobs: usize,
}

impl Verb for Options {
    fn parse(words: &mut Words) -> Result<Options> {
        let [force, javascript] = ["force", "javascript"].map(|key| words.flag(key));
        let (problem, out) = (words.required("problem")?, words.required("out")?);
        Ok(Options {
            problem,
            out,
            force,
            javascript,
            node: words.optional("node"),
            clippy: words.optional("clippy"),
            jobs: words.jobs()?,
        })
    }

    fn run(self, context: &Context) -> Result<Exit> {
        let mut problem = Problem::load(&context.judges, &self.problem)?;
        let cases = problem.cases(None)?;
        let manifest = manifest::warnings(&context.judges, std::slice::from_ref(&self.problem));
        problem.warnings.iter().chain(&manifest).for_each(|warning| terminal::warn(warning));
        if cases.is_empty() && !self.force {
            return Err(problem.no_cases() + "; --force pastes it untested");
        }
        if !cases.is_empty() {
            problem.build_helpers(&cases, &context.builder(cases.len()), &context.scratch)?;
        }
        let built =
            context.builder(cases.len()).build(&problem.recipe(&problem.judge.profiles.judge))?;
        let Some(binary) = compiled(&problem.name, built) else { return Ok(Exit::Solution) };
        let native = Entry { problem, program: Ok(binary), cases };
        let tally = self.test(context, &native)?;
        if !self.may_go_on(&native, &tally)? {
            return Ok(Exit::Solution);
        }
        let (problem, out) = (&native.problem, Path::new(&self.out));
        let submission = match self.javascript {
            false => Some(problem.source.clone()),
            true => javascript(context, &self, problem, native.cases)?,
        };
        let Some(submission) = submission.filter(|text| fits(problem, text)) else {
            return Ok(Exit::Solution);
        };
        let warnings =
            lint::warnings(problem, tally.has_stderr, self.clippy.as_deref(), &context.scratch)?;
        warnings.iter().for_each(|warning| terminal::warn(warning));
        fs::write(out.join("submission"), submission).at(out)?;
        fs::write(out.join("address"), problem.address().unwrap_or_default()).at(out)?;
        Ok(Exit::Done)
    }
}

impl Options {
    fn test(&self, context: &Context, entry: &Entry) -> Result<Tally> {
        let mut tally = Tally::default();
        Tester { scratch: &context.scratch, jobs: self.jobs, verbose: false }
            .run(std::slice::from_ref(entry), &mut tally);
        context.scratch.check_cancelled().map(|()| tally)
    }

    fn may_go_on(&self, entry: &Entry, tally: &Tally) -> Result<bool> {
        let name = &entry.problem.name;
        if tally.errors > 0 || (tally.unanswered > 0 && !self.force) {
            return Err("nothing was pasted".to_string());
        } else if entry.cases.is_empty() {
            terminal::warn(&format!("{name} is untested: it has no cases"));
        } else if tally.failed > 0 && self.force {
            terminal::warn(&format!("{name} fails, and --force pastes it anyway"));
        } else if tally.failed > 0 {
            tally.announce();
            terminal::say("Nothing was pasted; --force goes past failing cases.");
        }
        Ok(tally.failed == 0 || self.force)
    }
}

/// The JavaScript submission, unless it does not compile or fails under Node.
fn javascript(
    context: &Context,
    options: &Options,
    problem: &Problem,
    cases: Vec<Case>,
) -> Result<Option<Vec<u8>>> {
    let name = format!("{}.js", problem.name);
    let recipe =
        problem.recipe(&problem.judge.profiles.wasm).with_module("bridge", "use bridge::std;")?;
    let Some(wasm) = compiled(&name, context.builder(1).build(&recipe)?) else {
        return Ok(None);
    };
    let text = bridge::submission(problem, &fs::read(&wasm.path).at(&wasm.path)?)?.into_bytes();
    let Some(node) = &options.node else {
        terminal::warn(
            "the JavaScript is unchecked: Node is not installed, so only the Rust was tested",
        );
        return Ok(Some(text));
    };
    let file = context.scratch.temporary();
    fs::write(&file.0, &text).at(&file.0)?;
    let check = context.scratch.root.join("scripts/embed/bridge/check.js");
    let arguments = vec![check.into(), file.0.clone().into(), bridge::kind(problem).into()];
    let mut grader = problem.grader.clone();
    grader.limits.memory += NODE_MEMORY;
    // What `solution` returns is a value, and has no spelling to match.
    if problem.is_function && matches!(grader.matching, Match::Rule(Rule::Exact | Rule::Tokens(_)))
    {
        grader.matching = Match::Rule(Rule::Json(None));
    }
    let problem = Problem { name, grader, ..problem.clone() };
    let entry = Entry { problem, program: Ok(Program { arguments, ..Program::new(node) }), cases };
    if options.may_go_on(&entry, &options.test(context, &entry)?)? {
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
