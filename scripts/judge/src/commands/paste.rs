//! `scripts/paste`: tests a problem, and writes its submission to a file for the script to deliver.

use super::case_report::Judged;
use super::prepare::{self, compiled, Entry, Selection};
use super::tally::Tally;
use super::tester::Tester;
use super::{checked, test, Context, Exit, Verb, Words};
use crate::bridge::{self, JavaScript};
use crate::error::{At, Result};
use crate::report::terminal;
use crate::text::data::Data;
use crate::text::visible;
use crate::verdict::Verdict;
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
        let problem = prepare::load(context, &self.problem, &Selection::default())?;
        if problem.cases.is_empty() && !self.force {
            return Err(problem.no_cases() + "\n--force pastes it untested");
        }
        let names = std::slice::from_ref(&self.problem);
        prepare::show_warnings(&problem);
        manifest::warnings(&context.judges, names)
            .iter()
            .for_each(|warning| terminal::warn(warning));
        let built = checked::build_both(context, &problem)?;
        let Some(program) = compiled(&problem.name, built) else { return Ok(Exit::Solution) };
        let native = Entry { problem, program: Ok(program) };
        let (tally, judged) = self.test(context, &native)?;
        test::add_hints(context, std::slice::from_ref(&native), &[judged], names)?;
        if !self.may_go_on(&native, &tally)? {
            return Ok(Exit::Solution);
        }
        let (problem, out) = (&native.problem, Path::new(&self.out));
        let submission = if self.javascript {
            javascript(context, &self, problem, tally.failed == 0)?
        } else {
            Some(problem.source.clone())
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
    fn test(&self, context: &Context, entry: &Entry) -> Result<(Tally, Vec<Judged>)> {
        let mut tally = Tally::default();
        let tester = Tester { scratch: &context.scratch, jobs: self.jobs, verbose: false };
        let results = tester.run(std::slice::from_ref(entry), &mut tally)?;
        Ok((tally, results.concat()))
    }

    fn may_go_on(&self, entry: &Entry, tally: &Tally) -> Result<bool> {
        let name = &entry.problem.name;
        if tally.errors > 0 || (tally.unanswered > 0 && !self.force) {
            return Err("nothing was pasted".to_string());
        } else if entry.problem.cases.is_empty() {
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
    passes_as_rust: bool,
) -> Result<Option<Vec<u8>>> {
    let (builder, scratch, twin) =
        (context.builder(), &context.scratch, bridge::as_javascript(problem));
    let built = JavaScript::build(problem, &problem.judge.profiles.wasm, &builder)?;
    let Some(javascript) = compiled(&twin.name, built) else { return Ok(None) };
    let Some(node) = &options.node else {
        terminal::warn(
            "the JavaScript is unchecked: Node is not installed, so only the Rust was tested",
        );
        return Ok(Some(javascript.text.into()));
    };
    let entry = Entry { problem: twin, program: Ok(javascript.under(node, scratch)) };
    let (tally, verdicts) = options.test(context, &entry)?;
    if tally.failed > 0 && passes_as_rust {
        let failed =
            entry.problem.cases.iter().zip(verdicts).filter(|pair| {
                matches!(pair.1.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
            });
        let inputs: Vec<Data> = failed.map(|pair| Data::Case(pair.0.input.clone())).collect();
        terminal::note(&bridge::diagnosis(problem, &Vec::from_iter(&inputs), node, &builder)?);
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
