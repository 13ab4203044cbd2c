//! `scripts/stress`: builds a problem and its helpers, hunts as its flags say, and keeps a find.

mod init;

use super::{Arguments, Exit, Verb};
use crate::bridge::{self, JavaScript};
use crate::error::{At, Result};
use crate::hunt::attempt::StressTest;
use crate::hunt::kit::{HuntSources, Purpose};
use crate::hunt::search::{Counterexample, Hunt, Plan};
use crate::hunt::summary::{self, LARGEST_RUNS};
use crate::hunt::{automatic, find, javascript};
use crate::report::terminal;
use crate::testing::prepare::{self, compiled};
use crate::text::visible::shell_word;
use crate::workspace::context::Context;
use crate::workspace::problem::Problem;
use std::time::{Duration, Instant};

const USUAL_TIME: Duration = Duration::from_secs(10);

pub struct Options {
    problem: String,
    init: bool,
    plan: Plan,
    /// Whether the judge is given JavaScript, and what there is here to build and run that.
    javascript: bool,
    wasm: bool,
    node: Option<String>,
}

impl Verb for Options {
    fn parse(words: &mut Arguments) -> Result<Options> {
        let runs = words.number("runs")?;
        let max = words.flag("max");
        let time = words
            .number("seconds")?
            .map(Duration::try_from_secs_f64)
            .transpose()
            .at("--seconds")?;
        let plan = Plan {
            seed: words.number("seed")?.unwrap_or_else(automatic::fresh_seed),
            runs: runs.or((max && time.is_none()).then_some(LARGEST_RUNS)),
            time: time.or(runs.is_none().then_some(USUAL_TIME)),
            cap: words.number("size")?,
            max,
            is_automatic: false,
            jobs: words.jobs()?,
        };
        Ok(Options {
            problem: words.required("problem")?,
            init: words.flag("init"),
            plan,
            javascript: words.flag("javascript"),
            wasm: words.flag("wasm"),
            node: words.optional("node"),
        })
    }

    fn run(self, context: &Context) -> Result<Exit> {
        let mut problem = Problem::load(&context.judges, &self.problem)?;
        prepare::show_warnings(&problem);
        if self.init {
            return init::init(context, &problem);
        }
        problem.archive.note().inspect(|note| terminal::note(note));
        // The archive's references are examined on the stored cases.
        if problem.archive.found().is_some() {
            problem.find_cases(None, |_| true)?;
        }
        problem.build_helpers(true, &context.builder())?;
        let Some(test) = self.build(context, &problem)? else { return Ok(Exit::Solution) };
        let name = &problem.name;
        if let Some(found) = search(name, &test, &self.plan)? {
            let number = found.number.unwrap_or_default();
            find::save(context, name, &test, find::show(name, &test, &self.plan, found)?)?;
            summary::show_command(name, &self.plan, number);
            return Ok(Exit::Solution);
        }
        if self.plan.max && self.javascript {
            return self.hunt_javascript(context, &problem, test);
        }
        Ok(Exit::Done)
    }
}

impl Options {
    /// `None` when the solution does not compile.
    fn build<'a>(&self, context: &'a Context, problem: &Problem) -> Result<Option<StressTest<'a>>> {
        let name = &problem.name;
        let purpose = if self.plan.max { Purpose::Largest } else { Purpose::Stress };
        terminal::progress(|| "building".to_string());
        let (kit, solution) = std::thread::scope(|scope| {
            let solution =
                scope.spawn(|| prepare::build(context, problem, &problem.judge.profiles.stress));
            let kit = HuntSources::gather(problem, purpose, &context.builder());
            (kit, solution.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        let kit = kit?;
        kit.warnings.iter().for_each(|warning| terminal::warn(warning));
        if kit.is_empty() {
            let elsewhere = if problem.archive.found().is_some() {
                ", and the archive gives no input for it"
            } else {
                ""
            };
            return Err(format!(
                "{name} has no generator, gen.rs{elsewhere}; scripts/stress --init {} starts one",
                shell_word(name)
            ));
        }
        let Some(solution) = compiled(name, solution?) else { return Ok(None) };
        summary::warn_of_gaps(problem, &kit, &self.plan);
        let grader = problem.grader.clone();
        Ok(Some(StressTest {
            kit,
            solution,
            strict_solution: None,
            checked_solution: None,
            grader,
            task: &context.task,
        }))
    }

    fn hunt_javascript(
        &self,
        context: &Context,
        problem: &Problem,
        native: StressTest,
    ) -> Result<Exit> {
        let Some(node) = self.node.as_ref().filter(|_| self.wasm) else {
            let lack = if self.wasm { "Node" } else { "Rust's wasm32-unknown-unknown target" };
            terminal::warn(&format!("the JavaScript was left out: {lack} is not installed"));
            return Ok(Exit::Done);
        };
        let twin = bridge::as_javascript(problem);
        let built = JavaScript::build(problem, &problem.judge.profiles.wasm, &context.builder())?;
        let Some(javascript) = compiled(&twin.name, built) else { return Ok(Exit::Solution) };
        let test = javascript::test(native, &twin, &javascript, node);
        let Some(found) = search(&twin.name, &test, &self.plan)? else { return Ok(Exit::Done) };
        let number = found.number.unwrap_or_default();
        javascript::report(context, problem, &test, &self.plan, found, node)?;
        summary::show_command(&problem.name, &self.plan, number);
        Ok(Exit::Solution)
    }
}

/// Hunts, and reports it if nothing is found.
fn search<'a>(name: &str, test: &'a StressTest, plan: &Plan) -> Result<Option<Counterexample<'a>>> {
    let started = Instant::now();
    let hunted = Hunt::run(test, plan);
    test.task.cancel.check()?;
    automatic::report_skipped(&hunted);
    if let Some(fault) = hunted.broken {
        return Err(fault);
    }
    if hunted.find.is_none() {
        if hunted.passed.is_empty() {
            return Err("no input could be judged".to_string());
        }
        summary::report_survival(name, test, plan, &hunted, started.elapsed());
    }
    Ok(hunted.find)
}
