//! `scripts/stress`: builds a problem's three programs, hunts, shrinks, and saves what it finds.

mod init;
mod summary;

use super::prepare::{self, compiled};
use super::{Context, Exit, Verb, Words};
use crate::bridge::{self, JavaScript};
use crate::error::{At, Result};
use crate::report::{case_line, terminal, Details};
use crate::stress::helpers::Helper;
use crate::stress::hunt::{hunt, smallest_nearby, Find, Plan};
use crate::stress::shrink::{shrink, Shrunk};
use crate::stress::{GeneratedCase, StressTest};
use crate::text::visible::shell_word;
use crate::workspace::helpers::{self, BRUTE, GENERATOR};
use crate::workspace::problem::{folder_of, Problem};
use std::time::{Duration, Instant};
use summary::{command, report_survival, save};

const USUAL_TIME: Duration = Duration::from_secs(10);
/// How many of its largest inputs `--max` asks of a generator.
const LARGEST_RUNS: usize = 32;
const INPUT_LINES: usize = 30;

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
    fn parse(words: &mut Words) -> Result<Options> {
        let (runs, seconds, max) =
            (words.number("runs")?, words.number::<f64>("seconds")?, words.flag("max"));
        let time = seconds
            .map(|seconds| Duration::try_from_secs_f64(seconds).at("--seconds"))
            .transpose()?;
        let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
        let plan = Plan {
            seed: words.number("seed")?.unwrap_or(now.subsec_micros().into()),
            runs: runs.or((max && time.is_none()).then_some(LARGEST_RUNS)),
            time: time.or(runs.is_none().then_some(USUAL_TIME)),
            cap: words.number("size")?,
            max,
            jobs: words.jobs()?,
        };
        let [init, javascript, wasm] = ["init", "javascript", "wasm"].map(|key| words.flag(key));
        Ok(Options {
            problem: words.required("problem")?,
            init,
            plan,
            javascript,
            wasm,
            node: words.optional("node"),
        })
    }

    fn run(self, context: &Context) -> Result<Exit> {
        let (mut problem, plan) = (Problem::load(&context.judges, &self.problem)?, self.plan);
        problem.warnings.iter().for_each(|warning| terminal::warn(warning));
        if self.init {
            return init::init(context, &problem);
        }
        problem.build_helpers(true, &context.builder())?;
        let Some(test) = build(context, &problem, plan.max)? else { return Ok(Exit::Solution) };
        if let Some((find, number)) = search(context, &problem.name, &test, &plan)? {
            save(context, &problem.name, find)?;
            terminal::say(&format!("Find it again: {}", command(&problem.name, &plan, number)));
            return Ok(Exit::Solution);
        }
        if !(plan.max && self.javascript) {
            return Ok(Exit::Done);
        }
        match &self.node {
            Some(node) if self.wasm => compare_javascript(context, &problem, test, &plan, node),
            _ => {
                let lack = if self.wasm { "Node" } else { "Rust's wasm32-unknown-unknown target" };
                terminal::warn(&format!("the JavaScript was left out: {lack} is not installed"));
                Ok(Exit::Done)
            }
        }
    }
}

/// Hunts, and reports either way. Returns the failure, shrunk, and which attempt found it.
fn search(
    context: &Context,
    name: &str,
    test: &StressTest,
    plan: &Plan,
) -> Result<Option<(GeneratedCase, usize)>> {
    let started = Instant::now();
    let mut hunt = hunt(test, plan)?;
    context.scratch.check_cancelled()?;
    let Some(find) = hunt.find.take() else {
        report_survival(name, test, plan, &hunt, started.elapsed());
        return Ok(None);
    };
    let (number, first_size) = (find.number + 1, find.case.input.size()?);
    let case = make_small(test, plan, find)?;
    context.scratch.check_cancelled()?;
    let (size, outcome) = (case.input.size()?, &case.outcome);
    let mut subject = format!("{name}  input {number}");
    subject
        .extend((size < first_size).then(|| format!(", shrunk from {first_size} to {size} bytes")));
    let mut details = Details::new(&context.scratch);
    details.input(&case.input, INPUT_LINES)?;
    details.fault(outcome, case.answer.as_ref())?;
    details.keep_output(outcome, &format!("{name}/stress"))?;
    terminal::say(&format!(
        "{}{}\n",
        case_line(&subject, outcome, Some(outcome.run.usage)),
        details.finish()
    ));
    outcome.warning.iter().for_each(|warning| terminal::warn(warning));
    outcome.advice.iter().for_each(|advice| terminal::note(advice));
    Ok(Some((case, number)))
}

/// Runs the pasted form on the same inputs, with the native build as its brute force.
fn compare_javascript(
    context: &Context,
    problem: &Problem,
    native: StressTest,
    plan: &Plan,
    node: &str,
) -> Result<Exit> {
    let (builder, scratch, twin) =
        (context.builder(), &context.scratch, bridge::as_javascript(problem));
    let built = JavaScript::build(problem, &problem.judge.profiles.wasm, &builder)?;
    let Some(javascript) = compiled(&twin.name, built) else { return Ok(Exit::Solution) };
    let brute = Some(Helper {
        title: "the native build".to_string(),
        is_rust: true,
        program: native.solution,
    });
    let test = StressTest {
        brute,
        solution: javascript.under(node, scratch),
        grader: twin.grader,
        ..native
    };
    let Some((find, number)) = search(context, &twin.name, &test, plan)? else {
        return Ok(Exit::Done);
    };
    terminal::note(&bridge::diagnosis(problem, &[&find.input], node, &builder)?);
    // The solution's own output is no answer, so this is no case.
    let path = scratch.kept(&format!("{}/stress.in", problem.name))?;
    find.input.save(&path)?;
    terminal::say(&format!("The input is in {}", scratch.shown(&path)));
    terminal::say(&format!("Find it again: {}", command(&problem.name, plan, number)));
    Ok(Exit::Solution)
}

/// `None` when the solution does not compile.
fn build<'a>(context: &'a Context, problem: &Problem, max: bool) -> Result<Option<StressTest<'a>>> {
    let (name, folder) = (&problem.name, folder_of(&problem.name));
    let generator = helpers::find(&folder, GENERATOR)?;
    let generator = generator.ok_or(format!(
        "{name} has no generator, gen.rs; scripts/stress --init {} starts one",
        shell_word(name)
    ))?;
    // A brute force could not keep up with the largest inputs.
    let brute = if max { None } else { helpers::find(&folder, BRUTE)? };
    let builder = context.builder();
    let flags = &problem.judge.profiles.stress;
    terminal::progress(|| "building".to_string());
    let (generator, brute, solution) = std::thread::scope(|scope| {
        let generator = scope.spawn(|| Helper::build(&generator, GENERATOR, &builder));
        let solution = prepare::build(context, problem, flags);
        let brute = brute.map(|path| Helper::build(&path, BRUTE, &builder)).transpose();
        (generator.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), brute, solution)
    });
    let (generator, brute) = (generator?, brute?);
    let Some(solution) = compiled(name, solution?) else { return Ok(None) };
    if brute.is_none() && !max && problem.needs_answers() {
        terminal::warn(&format!("{name} has no brute.rs, so answers go unchecked: only crashes and exceeded limits are found"));
    }
    if max && !generator.is_rust {
        terminal::warn(&format!(
            "{} gets `max` as its second argument; these figures hold only if it obeys",
            generator.title
        ));
    }
    Ok(Some(StressTest {
        generator,
        brute,
        solution,
        grader: problem.grader.clone(),
        scratch: &context.scratch,
    }))
}

fn make_small(test: &StressTest, plan: &Plan, find: Find) -> Result<GeneratedCase> {
    let deadline =
        Instant::now() + plan.time.unwrap_or_default().clamp(USUAL_TIME, 60 * USUAL_TIME);
    if plan.max {
        return Ok(find.case);
    }
    if !test.generator.is_rust {
        return smallest_nearby(test, plan, find, deadline);
    }
    match shrink(test, find.args, find.case, deadline)? {
        Shrunk::Fully(case) => Ok(case),
        Shrunk::Not(case) => smallest_nearby(test, plan, Find { case, ..find }, deadline),
        Shrunk::Partly(case) => {
            terminal::warn("shrinking ran out of time; a larger --seconds gives it more");
            Ok(case)
        }
    }
}
