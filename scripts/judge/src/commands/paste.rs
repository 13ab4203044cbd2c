//! `scripts/paste`: tests a problem, hunts, and writes its submission for the script to deliver.

use super::{Arguments, Exit, Verb};
use crate::bridge::{self, JavaScript};
use crate::error::{At, Result};
use crate::hunt::attempt::StressTest;
use crate::hunt::search::{Hunt, Plan};
use crate::hunt::{automatic, basis, find, javascript};
use crate::report::terminal;
use crate::submission::{self, lint};
use crate::testing::case_report::CaseResult;
use crate::testing::prepare::{self, compiled, BuiltProblem, CaseFilter};
use crate::testing::tally::Tally;
use crate::testing::tester::Tester;
use crate::testing::{self, checked};
use crate::text::data::Data;
use crate::text::visible;
use crate::verdict::Verdict;
use crate::workspace::context::Context;
use crate::workspace::manifest;
use crate::workspace::problem::Problem;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

const HUNT: Duration = Duration::from_secs(3);
/// For the JavaScript, which gets no small random inputs.
const JAVASCRIPT_HUNT: Duration = Duration::from_secs(1);
const FOUND: &str = "Nothing was pasted; --force skips the hunt.";

pub struct Options {
    problem: String,
    /// The folder for the submission, and for the lines that the script ends with.
    out: PathBuf,
    force: bool,
    javascript: bool,
    node: Option<String>,
    clippy: Option<String>,
    jobs: usize,
}

impl Verb for Options {
    fn parse(words: &mut Arguments) -> Result<Options> {
        Ok(Options {
            problem: words.required("problem")?,
            out: words.required("out")?.into(),
            force: words.flag("force"),
            javascript: words.flag("javascript"),
            node: words.optional("node"),
            clippy: words.optional("clippy"),
            jobs: words.jobs()?,
        })
    }

    fn run(self, context: &Context) -> Result<Exit> {
        let problem = prepare::load(context, &self.problem, &CaseFilter::default())?;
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
        let native = BuiltProblem { problem, program: Ok(program.clone()) };
        let problem = &native.problem;

        let (tally, judged) = self.test(context, &native)?;
        testing::add_hints(context, std::slice::from_ref(&native), &[judged], names)?;
        if !self.may_go_on(problem, &tally)? {
            return Ok(Exit::Solution);
        }

        let mut basis = if self.force {
            "--force skipped the hunt.".to_string()
        } else {
            basis::of_cases(problem)
        };
        let stress_test =
            if self.force { None } else { automatic::unasked_test(context, problem, &program)? };
        if let Some(test) = &stress_test {
            let plan = automatic::unasked_plan(HUNT, self.jobs);
            let mut hunted = automatic::unasked(test, &plan)?;
            if let Some(found) = hunted.find.take() {
                find::save(
                    context,
                    &problem.name,
                    test,
                    find::show(&problem.name, test, &plan, found)?,
                )?;
                terminal::say(FOUND);
                return Ok(Exit::Solution);
            }
            basis = basis::of_hunt(problem, test, &hunted);
        }

        let submission = if self.javascript {
            self.javascript(context, problem, tally.failed == 0, stress_test)?
        } else {
            Some(problem.source.clone())
        };
        let Some(submission) = submission.filter(|text| submission::fits(problem, text)) else {
            return Ok(Exit::Solution);
        };
        let warnings =
            lint::warnings(problem, tally.has_stderr, self.clippy.as_deref(), &context.task)?;
        warnings.iter().for_each(|warning| terminal::warn(warning));
        submission::show_signature(problem);
        fs::write(self.out.join("submission"), submission).at(&self.out)?;
        let ending = format!(
            "{}\n{}\n",
            submission::next_step(problem, self.javascript),
            visible::name(&basis)
        );
        fs::write(self.out.join("ending"), ending).at(&self.out)?;
        Ok(Exit::Done)
    }
}

impl Options {
    fn test(&self, context: &Context, entry: &BuiltProblem) -> Result<(Tally, Vec<CaseResult>)> {
        let mut tally = Tally::default();
        let tester = Tester { task: &context.task, jobs: self.jobs, verbose: false };
        let results = tester.run(std::slice::from_ref(entry), &mut tally)?;
        Ok((tally, results.concat()))
    }

    fn may_go_on(&self, problem: &Problem, tally: &Tally) -> Result<bool> {
        let name = &problem.name;
        if tally.errors > 0 || (tally.unanswered > 0 && !self.force) {
            return Err("nothing was pasted".to_string());
        } else if problem.cases.is_empty() {
            terminal::warn(&format!("{name} is untested: it has no cases"));
        } else if tally.failed > 0 && self.force {
            terminal::warn(&format!("{name} fails, and --force pastes it anyway"));
        } else if tally.failed > 0 {
            tally.announce();
            terminal::say("Nothing was pasted; --force goes past failing cases.");
        }
        Ok(tally.failed == 0 || self.force)
    }

    /// The JavaScript submission, unless it does not compile or fails under Node.
    fn javascript(
        &self,
        context: &Context,
        problem: &Problem,
        passes_as_rust: bool,
        native: Option<StressTest>,
    ) -> Result<Option<Vec<u8>>> {
        let twin = bridge::as_javascript(problem);
        let built = JavaScript::build(problem, &problem.judge.profiles.wasm, &context.builder())?;
        let Some(javascript) = compiled(&twin.name, built) else { return Ok(None) };
        let Some(node) = &self.node else {
            terminal::warn(
                "the JavaScript is unchecked: Node is not installed, so only the Rust was tested",
            );
            return Ok(Some(javascript.text.into()));
        };
        let entry =
            BuiltProblem { problem: twin, program: Ok(javascript.under(node, &context.task)) };
        let (tally, judged) = self.test(context, &entry)?;
        if tally.failed > 0 && passes_as_rust {
            let inputs = wrong_inputs(problem, &judged);
            terminal::note(&bridge::diagnosis(
                problem,
                &Vec::from_iter(&inputs),
                node,
                &context.builder(),
            )?);
        }
        if !self.may_go_on(&entry.problem, &tally)? {
            return Ok(None);
        }
        if let Some(native) = native.filter(|_| problem.needs_answers()) {
            let test = javascript::test(native, &entry.problem, &javascript, node);
            let plan =
                Plan { runs: Some(0), ..automatic::unasked_plan(JAVASCRIPT_HUNT, self.jobs) };
            if let Hunt { find: Some(found), .. } = automatic::unasked(&test, &plan)? {
                javascript::report(context, problem, &test, &plan, found, node)?;
                terminal::say(FOUND);
                return Ok(None);
            }
        }
        Ok(Some(javascript.text.into()))
    }
}

fn wrong_inputs(problem: &Problem, judged: &[CaseResult]) -> Vec<Data> {
    let is_wrong =
        |one: &CaseResult| matches!(one.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    let wrong = problem.cases.iter().zip(judged).filter(|(_, one)| is_wrong(one));
    wrong.map(|(case, _)| Data::Case(case.input.clone())).collect()
}
