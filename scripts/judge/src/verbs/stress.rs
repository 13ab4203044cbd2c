//! `scripts/stress`: builds a problem's three programs, hunts, shrinks, and saves what it finds.

use super::{Exit, Workspace};
use crate::data::Data;
use crate::error::{At, Result};
use crate::problem::{folder_of, Problem};
use crate::report::{case_line, headline, plural, terminal, Details};
use crate::scaffold::{Changes, Known, Shelf};
use crate::statement::Sample;
use crate::stress::helpers::{self, Helper, BRUTE, GENERATOR};
use crate::stress::hunt::{hunt, smallest_nearby, Find, Hunt, Plan};
use crate::stress::shrink::{shrink, Shrunk};
use crate::stress::{Attempt, Rig};
use crate::suite::units::{spell_memory, spell_time};
use crate::trial::compiled;
use crate::verdict::Fault;
use crate::waiting::check_interruption;
use std::path::PathBuf;
use std::time::{Duration, Instant};

const USUAL_TIME: Duration = Duration::from_secs(10);
/// How many of its largest inputs `--max` asks of a generator.
const LARGEST_RUNS: usize = 32;
const INPUT_LINES: usize = 30;

pub fn main(workspace: &Workspace) -> Result<Exit> {
    let problem = Problem::load(&workspace.judges, workspace.call.need("problem")?)?;
    problem.warnings.iter().for_each(|warning| terminal::warn(warning));
    if workspace.call.has("init") {
        return init(workspace, &problem);
    }
    let plan = plan(workspace)?;
    let Some(rig) = rig(workspace, &problem, plan.max)? else { return Ok(Exit::Solution) };
    let started = Instant::now();
    let mut hunt = hunt(&rig, &plan)?;
    check_interruption()?;
    let Some(find) = hunt.find.take() else {
        report_survival(&problem.name, &rig, &plan, &hunt, started.elapsed());
        return Ok(Exit::Done);
    };
    let (number, first_size) = (find.number + 1, find.attempt.input.size()?);
    let attempt = make_small(&rig, &plan, find)?;
    check_interruption()?;
    let size = attempt.input.size()?;
    let shrunk = if size < first_size {
        format!(", shrunk from {first_size} to {size} bytes")
    } else {
        String::new()
    };
    let mut details = Details::new(workspace.scratch);
    details.input(&attempt.input, INPUT_LINES)?;
    details.fault(&attempt.outcome, attempt.answer.as_ref())?;
    details.keep_output(&attempt.outcome, &format!("{}/stress", problem.name))?;
    let line = case_line(&format!("{}  input {number}{shrunk}", problem.name), &attempt.outcome);
    terminal::say(&format!("{line}{}\n", details.finish()));
    save(workspace, &problem.name, attempt)?;
    terminal::say(&format!("Find it again: {}", command(&problem.name, &plan, number)));
    Ok(Exit::Solution)
}

fn init(workspace: &Workspace, problem: &Problem) -> Result<Exit> {
    let (folder, mut changes) = (folder_of(&problem.name), Changes::begin(workspace.scratch)?);
    let generator = if problem.is_function { "gen-function" } else { "gen" };
    for (role, template) in [(GENERATOR, generator), (BRUTE, "brute")] {
        if let Some(path) = helpers::find(&folder, role)? {
            terminal::say(&format!("kept {}", workspace.scratch.shown(&path)));
        } else {
            let template = PathBuf::from(format!("scripts/templates/{template}.rs"));
            changes.create(folder.join(role.stem).with_extension("rs"), Data::Case(template));
        }
    }
    for (path, _) in changes.commit()? {
        terminal::say(&format!("created {}", workspace.scratch.shown(&path)));
    }
    terminal::say(&format!(
        "Next: fit them to the problem, then run scripts/stress {}",
        problem.name
    ));
    Ok(Exit::Done)
}

fn plan(workspace: &Workspace) -> Result<Plan> {
    let call = workspace.call;
    let (runs, seconds, max) =
        (call.number("runs")?, call.number::<f64>("seconds")?, call.has("max"));
    let time =
        seconds.map(|seconds| Duration::try_from_secs_f64(seconds).at("--seconds")).transpose()?;
    let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    Ok(Plan {
        seed: call.number("seed")?.unwrap_or(now.subsec_micros().into()),
        runs: runs.or((max && time.is_none()).then_some(LARGEST_RUNS)),
        time: time.or(runs.is_none().then_some(USUAL_TIME)),
        cap: call.number("size")?,
        max,
        jobs: call.jobs()?,
    })
}

/// `None` when the solution does not compile.
fn rig<'a>(workspace: &'a Workspace, problem: &Problem, max: bool) -> Result<Option<Rig<'a>>> {
    let (call, name, folder) = (workspace.call, &problem.name, folder_of(&problem.name));
    let generator = helpers::find(&folder, GENERATOR)?;
    let generator = generator.ok_or(format!(
        "{name} has no generator, gen.rs; scripts/stress --init {name} starts one"
    ))?;
    // A brute force could not keep up with the largest inputs.
    let brute = if max { None } else { helpers::find(&folder, BRUTE)? };
    let (builder, helper_flags) = (workspace.builder(usize::MAX)?, call.need("file-flags")?);
    // For worst-case figures, the build is no faster than the judge's.
    let flags = if max {
        format!("{} -C overflow-checks=on", problem.judge.flags)
    } else {
        call.need("flags")?.to_string()
    };
    terminal::progress(|| "building".to_string());
    let (generator, brute, solution) = std::thread::scope(|scope| {
        let generator =
            scope.spawn(|| Helper::build(&generator, GENERATOR, &builder, helper_flags));
        let solution = builder.build(&problem.recipe(Some(&flags)));
        let brute =
            brute.map(|path| Helper::build(&path, BRUTE, &builder, helper_flags)).transpose();
        (generator.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), brute, solution)
    });
    let (generator, brute) = (generator?, brute?);
    let Some(solution) = compiled(name, solution?) else { return Ok(None) };
    if brute.is_none() && !max {
        terminal::warn(&format!("{name} has no brute.rs, so answers go unchecked: only crashes and exceeded limits are found"));
    }
    if max && !generator.is_rust {
        terminal::warn(&format!(
            "{} gets `max` as its second argument; these figures hold only if it obeys",
            generator.title
        ));
    }
    Ok(Some(Rig {
        generator,
        brute,
        solution,
        terms: problem.terms.clone(),
        scratch: workspace.scratch,
    }))
}

fn make_small(rig: &Rig, plan: &Plan, find: Find) -> Result<Attempt> {
    let deadline =
        Instant::now() + plan.time.unwrap_or_default().clamp(USUAL_TIME, 60 * USUAL_TIME);
    if plan.max {
        return Ok(find.attempt);
    }
    if !rig.generator.is_rust {
        return smallest_nearby(rig, plan, find, deadline);
    }
    match shrink(rig, find.ticket, find.attempt, deadline)? {
        Shrunk::Fully(attempt) => Ok(attempt),
        Shrunk::Not(attempt) => smallest_nearby(rig, plan, Find { attempt, ..find }, deadline),
        Shrunk::Partly(attempt) => {
            terminal::warn("shrinking ran out of time; a larger --seconds gives it more");
            Ok(attempt)
        }
    }
}

fn report_survival(name: &str, rig: &Rig, plan: &Plan, hunt: &Hunt, elapsed: Duration) {
    let (attempts, distinct) = (hunt.attempts, hunt.distinct.len());
    if !plan.max && attempts > 1 && (distinct == 1 || distinct * 10 <= attempts) {
        let distinct = plural(distinct, "distinct input");
        terminal::warn(&format!(
            "{} gave only {distinct} in {attempts} attempts",
            rig.generator.title
        ));
    }
    let checked =
        if rig.brute.is_some() { "no counterexample" } else { "no crash and no exceeded limit" };
    let (inputs, seconds) = (plural(attempts, "input"), elapsed.as_secs_f64());
    let subject = format!(
        "{name}  {checked} in {inputs} of up to {} bytes ({seconds:.1} s, seed {})",
        hunt.largest, plan.seed
    );
    terminal::say(&headline("OK", &subject, Some(hunt.worst)));
    if plan.max {
        let (time, memory) =
            (spell_time(rig.terms.limits.cpu), spell_memory(rig.terms.limits.memory));
        terminal::say(&format!(
            "Those are the worst time and memory seen; the limits are {time} and {memory}."
        ));
    }
}

fn save(workspace: &Workspace, name: &str, attempt: Attempt) -> Result<()> {
    // The judge's build may let an overflow pass, so only --debug shows it again.
    let overflowed = matches!(&attempt.outcome.fault, Some(Fault::Failed(cause)) if cause.contains("with overflow"));
    let debug = if overflowed { " --debug" } else { "" };
    let Some(answer) = attempt.answer else {
        let path = workspace.scratch.kept(&format!("{name}/stress.in"))?;
        attempt.input.save(&path)?;
        let path = workspace.scratch.shown(&path).replace('\'', "'\\''");
        terminal::say("With no brute force's answer, it is not saved as a case.");
        terminal::say(&format!("Replay it:     scripts/run{debug} {name} < '{path}'"));
        return Ok(());
    };
    let (folder, mut changes) = (folder_of(name), Changes::begin(workspace.scratch)?);
    let mut shelf = Shelf::open(&folder)?;
    let free = (1..).map(|number| format!("stress-{number}")).find(|name| shelf.is_free(name));
    let sample = Sample { name: free.unwrap_or_default(), input: attempt.input, answer };
    let (verb, case) = match shelf.knows_exactly(&sample)? {
        Known::No => ("Saved as", shelf.add(sample, &mut changes)),
        Known::As(case) => ("Already saved as", case),
        Known::Contradicted(case) => {
            terminal::warn(&format!(
                "the case {case} has this input with another answer; check it and the brute force"
            ));
            ("Already saved as", case)
        }
    };
    changes.commit()?;
    terminal::say(&format!(
        "{verb} {}",
        workspace.scratch.shown(&folder.join(format!("{case}.in")))
    ));
    let case = if case.contains(' ') { format!("'{case}'") } else { case };
    terminal::say(&format!("Replay it:     scripts/test{debug} {name} --only {case}"));
    Ok(())
}

/// The call that finds the same input, however fast the machine.
fn command(name: &str, plan: &Plan, number: usize) -> String {
    let mut command = format!("scripts/stress {name} --seed {}", plan.seed);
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
