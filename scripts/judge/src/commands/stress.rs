//! `scripts/stress`: builds a problem's three programs, hunts, shrinks, and saves what it finds.

use super::tester::compiled;
use super::{Context, Exit, Verb, Words};
use crate::bridge::{self, JavaScript};
use crate::error::{At, Result};
use crate::report::{case_line, headline, terminal, Details};
use crate::stress::helpers::Helper;
use crate::stress::hunt::{hunt, smallest_nearby, Find, Hunt, Plan};
use crate::stress::shrink::{shrink, Shrunk};
use crate::stress::{GeneratedCase, StressTest};
use crate::text::data::Data;
use crate::text::units::{format_memory, format_time};
use crate::text::visible::{plural, shell_word};
use crate::workspace::case_folder::{CaseFolder, Known};
use crate::workspace::changes::Changes;
use crate::workspace::helpers::{self, Role, BRUTE, GENERATOR};
use crate::workspace::problem::{folder_of, Problem};
use crate::workspace::statement::Sample;
use std::path::PathBuf;
use std::time::{Duration, Instant};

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
            return init(context, &problem);
        }
        problem.build_helpers(&[], &context.builder(usize::MAX), &context.scratch)?;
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
    let (number, first_size) = (find.number + 1, find.attempt.input.size()?);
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
        (context.builder(1), &context.scratch, bridge::as_javascript(problem));
    let built = JavaScript::build(problem, &problem.judge.profiles.wasm, &builder, scratch)?;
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
    terminal::note(&bridge::diagnosis(problem, &[&find.input], node, &builder, scratch)?);
    // The solution's own output is no answer, so this is no case.
    let path = scratch.kept(&format!("{}/stress.in", problem.name))?;
    find.input.save(&path)?;
    terminal::say(&format!("The input is in {}", scratch.shown(&path)));
    terminal::say(&format!("Find it again: {}", command(&problem.name, plan, number)));
    Ok(Exit::Solution)
}

fn init(context: &Context, problem: &Problem) -> Result<Exit> {
    let (folder, mut changes) = (folder_of(&problem.name), Changes::begin(&context.scratch)?);
    let wanted: &[(Role, &str)] = match problem.is_function {
        _ if !problem.needs_answers() => &[(GENERATOR, "gen-referee")],
        true => &[(GENERATOR, "gen-function"), (BRUTE, "brute")],
        false => &[(GENERATOR, "gen"), (BRUTE, "brute")],
    };
    for &(role, template) in wanted {
        if let Some(path) = helpers::find(&folder, role)? {
            terminal::say(&format!("kept {}", context.scratch.shown(&path)));
        } else {
            let template = PathBuf::from(format!("scripts/templates/{template}.rs"));
            changes.create(folder.join(role.stem).with_extension("rs"), Data::Case(template));
        }
    }
    for (path, _) in changes.commit()? {
        terminal::say(&format!("created {}", context.scratch.shown(&path)));
    }
    terminal::say(&format!(
        "Next: fit them to the problem, then run scripts/stress {}",
        shell_word(&problem.name)
    ));
    Ok(Exit::Done)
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
    let builder = context.builder(usize::MAX);
    let flags = if max { &problem.judge.profiles.largest } else { &problem.judge.profiles.stress };
    terminal::progress(|| "building".to_string());
    let (generator, brute, solution) = std::thread::scope(|scope| {
        let generator = scope.spawn(|| Helper::build(&generator, GENERATOR, &builder));
        let solution = builder.build(&problem.recipe(flags));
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
        return Ok(find.attempt);
    }
    if !test.generator.is_rust {
        return smallest_nearby(test, plan, find, deadline);
    }
    match shrink(test, find.args, find.attempt, deadline)? {
        Shrunk::Fully(attempt) => Ok(attempt),
        Shrunk::Not(attempt) => smallest_nearby(test, plan, Find { attempt, ..find }, deadline),
        Shrunk::Partly(attempt) => {
            terminal::warn("shrinking ran out of time; a larger --seconds gives it more");
            Ok(attempt)
        }
    }
}

fn report_survival(name: &str, test: &StressTest, plan: &Plan, hunt: &Hunt, elapsed: Duration) {
    let (attempts, distinct) = (hunt.attempts, hunt.distinct.len());
    if !plan.max && attempts > 1 && (distinct == 1 || distinct * 10 <= attempts) {
        let distinct = plural(distinct, "distinct input");
        terminal::warn(&format!(
            "{} gave only {distinct} in {attempts} attempts",
            test.generator.title
        ));
    }
    let checked = if test.brute.is_some() || test.grader.interaction.is_some() {
        "no counterexample"
    } else {
        "no crash and no exceeded limit"
    };
    let (inputs, seconds) = (plural(attempts, "input"), elapsed.as_secs_f64());
    let subject = format!(
        "{name}  {checked} in {inputs} of up to {} bytes ({seconds:.1} s, seed {})",
        hunt.largest, plan.seed
    );
    terminal::say(&headline("OK", &subject, Some(hunt.worst)));
    if plan.max {
        let (time, memory) =
            (format_time(test.grader.limits.cpu), format_memory(test.grader.limits.memory));
        terminal::say(&format!(
            "Those are the worst time and memory seen; the limits are {time} and {memory}."
        ));
    }
}

fn save(context: &Context, name: &str, attempt: GeneratedCase) -> Result<()> {
    // The judge's build may let an overflow pass, so only --debug shows it again.
    let overflowed = attempt.outcome.run.overflow(name).is_some();
    let word = shell_word(name);
    let debug = if overflowed { " --debug" } else { "" };
    if attempt.answer.is_none() && !attempt.outcome.is_game {
        let path = context.scratch.kept(&format!("{name}/stress.in"))?;
        attempt.input.save(&path)?;
        let path = shell_word(&context.scratch.shown(&path));
        terminal::say("With no brute force's answer, it is not saved as a case.");
        terminal::say(&format!("Replay it:     scripts/run{debug} {word} < {path}"));
        return Ok(());
    }
    let (folder, mut changes) = (folder_of(name), Changes::begin(&context.scratch)?);
    let mut cases = CaseFolder::open(&folder)?;
    let sample =
        Sample { name: cases.next_name("stress"), input: attempt.input, answer: attempt.answer };
    let (verb, case) = match cases.knows_exactly(&sample)? {
        Known::No => ("Saved as", cases.add(sample, &mut changes)?),
        Known::As(case) => ("Already saved as", case),
        Known::Contradicted(case) => {
            terminal::warn(&format!(
                "the case {case} has this input with another answer; check it and the brute force"
            ));
            ("Already saved as", case)
        }
    };
    changes.commit()?;
    terminal::say(&format!("{verb} {}", context.scratch.shown(&folder.join(format!("{case}.in")))));
    let case = shell_word(&case);
    terminal::say(&format!("Replay it:     scripts/test{debug} {word} --only {case}"));
    Ok(())
}

/// The call that finds the same input, however fast the machine.
fn command(name: &str, plan: &Plan, number: usize) -> String {
    let mut command = format!("scripts/stress {} --seed {}", shell_word(name), plan.seed);
    command.extend(plan.cap.map(|cap| format!(" --size {cap}")));
    command.extend(plan.max.then_some(" --max"));
    let is_late = number > if plan.max { LARGEST_RUNS } else { 1000 };
    command.extend(
        plan.runs
            .filter(|_| !plan.max)
            .or(is_late.then_some(2 * number))
            .map(|runs| format!(" --runs {runs}")),
    );
    command
}
