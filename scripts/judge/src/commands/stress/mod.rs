//! `scripts/stress`: builds a problem and its helpers, hunts as its flags say, and saves a counterexample.

mod init;

use super::{Arguments, Exit, Verb};
use crate::bridge::{self, JavaScript};
use crate::error::{At, Result};
use crate::hunt::counterexample::Counterexample;
use crate::hunt::summary::{self, LARGEST_RUNS};
use crate::hunt::{javascript, plan, Attempt, Hunt, HuntResult, Mode, Plan};
use crate::report::terminal;
use crate::testing::prepare::{self, compiled};
use crate::testing::tally::Tally;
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
            seed: words.number("seed")?.unwrap_or_else(plan::fresh_seed),
            runs: runs.or((max && time.is_none()).then_some(LARGEST_RUNS)),
            time: time.or(runs.is_none().then_some(USUAL_TIME)),
            size_cap: words.number("size")?,
            mode: if max { Mode::Largest } else { Mode::Stress },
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
        // The archive's references are examined on the stored cases.
        if problem.archive.found().is_some() {
            problem.find_cases(None, |_| true)?;
        }
        terminal::progress(|| "building".to_string());
        let built = prepare::build(context, &problem, &problem.judge.profiles.stress)?;
        let Some(program) = compiled(&problem.name, built) else { return Ok(Exit::Solution) };
        let hunt = Hunt::prepare(context, &problem, program, &self.plan)?;
        hunt.contradiction()?.inspect(|contradiction| terminal::warn(contradiction));
        summary::ensure_has_inputs(&hunt)?;
        if let Some(attempt) = search(&hunt)? {
            let command = summary::command_to_find(&hunt, &attempt);
            Counterexample::report(&hunt, attempt)?.save()?;
            terminal::say(&command);
            return Ok(Exit::Solution);
        }
        if self.plan.mode == Mode::Largest && self.javascript {
            return self.hunt_javascript(context, &problem, &hunt);
        }
        Ok(Exit::Done)
    }
}

impl Options {
    fn hunt_javascript(&self, context: &Context, problem: &Problem, native: &Hunt) -> Result<Exit> {
        let Some(node) = self.node.as_ref().filter(|_| self.wasm) else {
            let lack = if self.wasm { "Node" } else { "Rust's wasm32-unknown-unknown target" };
            terminal::warn(&format!("the JavaScript was left out: {lack} is not installed"));
            return Ok(Exit::Done);
        };
        let twin = bridge::as_javascript(problem);
        let built = JavaScript::build(problem, &problem.judge.profiles.wasm, &context.builder())?;
        let Some(javascript) = compiled(&twin.name, built) else { return Ok(Exit::Solution) };
        let program = javascript.under(node, &context.task);
        let hunt = Hunt::of_javascript(native, context, &twin, program, &self.plan)?;
        let Some(attempt) = search(&hunt)? else { return Ok(Exit::Done) };
        let command = summary::command_to_find(&hunt, &attempt);
        javascript::report(context, problem, &hunt, attempt, node)?;
        terminal::say(&command);
        Ok(Exit::Solution)
    }
}

/// Gives the counterexample, or reports that there is none.
fn search<'a>(hunt: &'a Hunt) -> Result<Option<Attempt<'a>>> {
    let started = Instant::now();
    match hunt.run(&Tally::default())? {
        HuntResult::Counterexample(attempt) => Ok(Some(*attempt)),
        HuntResult::Survived(coverage) => {
            summary::report_survival(hunt, &coverage, started.elapsed()).map(|()| None)
        }
    }
}
