//! `scripts/paste`: tests a problem, and writes its submission to a file for the script to deliver.

use super::tester::{compiled, Entry, Tally, Tester};
use super::{Context, Exit, Verb, Words};
use crate::bridge::{self, JavaScript};
use crate::error::{At, Result};
use crate::report::terminal;
use crate::text::data::Data;
use crate::text::visible;
use crate::verdict::Verdict;
use crate::workspace::cases::Case;
use crate::workspace::problem::Problem;
use crate::workspace::{lint, manifest, source};
use std::fs;
use std::path::Path;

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
        let builder = context.builder(cases.len());
        if !cases.is_empty() {
            problem.build_helpers(&cases, &builder, &context.scratch)?;
        }
        let built = builder.build(&problem.recipe(&problem.judge.profiles.judge))?;
        let Some(binary) = compiled(&problem.name, built) else { return Ok(Exit::Solution) };
        let native = Entry { problem, program: Ok(binary), cases };
        let (tally, _) = self.test(context, &native)?;
        if !self.may_go_on(&native, &tally)? {
            return Ok(Exit::Solution);
        }
        let (problem, out) = (&native.problem, Path::new(&self.out));
        let submission = match self.javascript {
            false => Some(problem.source.clone()),
            true => javascript(context, &self, problem, native.cases, tally.failed == 0)?,
        };
        let Some(submission) = submission.filter(|text| fits(problem, text)) else {
            return Ok(Exit::Solution);
        };
        let warnings =
            lint::warnings(problem, tally.has_stderr, self.clippy.as_deref(), &context.scratch)?;
        warnings.iter().for_each(|warning| terminal::warn(warning));
        show_signature(problem);
        fs::write(out.join("submission"), submission).at(out)?;
        fs::write(
            out.join("address"),
            format!("{} and pick {}", problem.address(), problem.judge.language),
        )
        .at(out)?;
        Ok(Exit::Done)
    }
}

impl Options {
    fn test(&self, context: &Context, entry: &Entry) -> Result<(Tally, Vec<Verdict>)> {
        let mut tally = Tally::default();
        let verdicts = Tester { scratch: &context.scratch, jobs: self.jobs, verbose: false }
            .run(std::slice::from_ref(entry), &mut tally);
        context.scratch.check_cancelled().map(|()| (tally, verdicts.concat()))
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
    passes_as_rust: bool,
) -> Result<Option<Vec<u8>>> {
    let (builder, scratch, twin) =
        (context.builder(1), &context.scratch, bridge::as_javascript(problem));
    let built = JavaScript::build(problem, &problem.judge.profiles.wasm, &builder, scratch)?;
    let Some(javascript) = compiled(&twin.name, built) else { return Ok(None) };
    let Some(node) = &options.node else {
        terminal::warn(
            "the JavaScript is unchecked: Node is not installed, so only the Rust was tested",
        );
        return Ok(Some(javascript.text.into()));
    };
    let entry = Entry { problem: twin, program: Ok(javascript.under(node, scratch)), cases };
    let (tally, verdicts) = options.test(context, &entry)?;
    if tally.failed > 0 && passes_as_rust {
        let failed = entry
            .cases
            .iter()
            .zip(verdicts)
            .filter(|pair| matches!(pair.1, Verdict::WrongAnswer | Verdict::RuntimeError));
        let inputs: Vec<Data> = failed.map(|pair| Data::Case(pair.0.input.clone())).collect();
        terminal::note(&bridge::diagnosis(
            problem,
            &Vec::from_iter(&inputs),
            node,
            &builder,
            scratch,
        )?);
    }
    Ok(options.may_go_on(&entry, &tally)?.then(|| javascript.text.into()))
}

fn show_signature(problem: &Problem) {
    let signature = source::signature(&String::from_utf8_lossy(&problem.source));
    let Some(signature) = signature.filter(|_| problem.is_function) else { return };
    terminal::say(&format!("{}  (compare it with the site's)", visible::name(&signature)));
    if signature.contains("usize") || signature.contains("isize") {
        terminal::warn("the signature holds usize or isize, which has 32 bits in the JavaScript; use i64 for what may pass 2^32");
    }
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
