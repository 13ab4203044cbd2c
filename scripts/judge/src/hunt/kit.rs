//! Gathers what a problem can be hunted with: its own helpers first, and then the archive's.

use super::answers::Answers;
use super::helper::{limits_for, Helper};
use crate::archive::{ArchivedProblem, StoredInput};
use crate::error::Result;
use crate::os::task::Task;
use crate::program::build::Builder;
use crate::program::start::Program;
use crate::scaffold::template::is_untouched;
use crate::text::data::Data;
use crate::workspace::helpers::{self, Role, BRUTE, GENERATOR};
use crate::workspace::problem::{folder_of, Problem};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// `scripts/stress`, where the fault of a user's helper is an error.
    Stress,
    /// `scripts/stress --max`, which has no use for a brute force.
    Largest,
    /// Under `paste` and `--watch`, where it is a warning.
    Unasked,
}

/// An input that is a file.
pub struct Listed {
    /// Such as "the archive's testcase_1.txt".
    pub title: String,
    pub kind: Kind,
    pub input: PathBuf,
    /// Set where the archive stores one.
    pub answer: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// An earlier find that had no answer.
    Earlier,
    Fixed,
    Large,
    Generated,
}

pub struct HuntSources {
    /// The user's one, or all of the archive's.
    pub generators: Vec<Helper>,
    pub listed: Vec<Listed>,
    pub answers: Answers,
    pub archived: Option<Arc<ArchivedProblem>>,
    pub warnings: Vec<String>,
}

impl HuntSources {
    pub fn gather(problem: &Problem, purpose: Purpose, builder: &Builder) -> Result<HuntSources> {
        let mut warnings = Vec::new();
        let mut answer_warnings = Vec::new();
        let is_wanted = problem.archive.found().is_some()
            || !matches!(helpers::find(&folder_of(&problem.name), GENERATOR), Ok(None));
        let (inputs, answers) = std::thread::scope(|scope| {
            let answers = scope.spawn(|| {
                if is_wanted {
                    answers(problem, purpose, builder, &mut answer_warnings)
                } else {
                    Ok(Answers::None)
                }
            });
            let inputs = generators(problem, purpose, builder, &mut warnings)
                .map(|generators| (generators, listed(problem, builder.task, &mut warnings)));
            (inputs, answers.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        builder.task.cancel.check()?;
        let (generators, listed) = inputs?;
        warnings.append(&mut answer_warnings);
        let mut distinct: Vec<String> = Vec::new();
        for warning in warnings {
            if !distinct.contains(&warning) {
                distinct.push(warning);
            }
        }
        let archived = problem.archive.found().cloned();
        Ok(HuntSources { generators, listed, answers: answers?, archived, warnings: distinct })
    }

    pub fn is_empty(&self) -> bool {
        self.generators.is_empty() && self.listed.is_empty()
    }

    pub fn has_own_generator(&self) -> bool {
        self.generators.first().is_some_and(|generator| generator.is_own)
    }

    /// The same inputs, with a native build's output as their answers.
    pub fn answered_by(self, program: Program) -> HuntSources {
        let native =
            Helper { title: "the native build".into(), is_own: true, can_draw: false, program };
        HuntSources { answers: Answers::Native(native), ..self }
    }

    /// Has the inputs that earlier hunts could not answer tried before any other.
    pub fn start_with(&mut self, finds: Vec<PathBuf>) {
        let listed = |input: PathBuf| Listed {
            title: "an earlier find".into(),
            kind: Kind::Earlier,
            input,
            answer: None,
        };
        self.listed.splice(..0, finds.into_iter().map(listed));
    }
}

/// Builds all that the archive has for a problem, what a hunt needs first going first. A failure
/// is left for the hunt to report.
pub fn build_ahead(problem: &Problem, task: &Task) {
    let Some(archived) = problem.archive.found() else { return };
    let (first, others) = archived.references.split_at(archived.references.len().min(1));
    for helper in archived.checker.iter().chain(first).chain(&archived.generators) {
        let _ = helper.program(task);
    }
    listed(problem, task, &mut Vec::new());
    for helper in archived.validator.iter().chain(others) {
        let _ = helper.program(task);
    }
}

/// The user's helper, unless it is still as `--init` wrote it.
fn written(problem: &Problem, role: Role) -> Result<Option<PathBuf>> {
    let solution = String::from_utf8_lossy(&problem.source);
    let is_written = |path: &PathBuf| {
        let text = fs::read_to_string(path).unwrap_or_default();
        !is_untouched(&text, role.stem, &solution, problem.is_function, !problem.needs_answers())
    };
    Ok(helpers::find(&folder_of(&problem.name), role)?.filter(is_written))
}

fn own(
    found: Result<Option<PathBuf>>,
    role: Role,
    purpose: Purpose,
    builder: &Builder,
    warnings: &mut Vec<String>,
) -> Result<Option<Helper>> {
    match found.and_then(|path| path.map(|path| Helper::own(&path, role, builder)).transpose()) {
        Err(fault) if purpose == Purpose::Unasked => {
            warnings.push(fault);
            Ok(None)
        }
        own => own,
    }
}

fn generators(
    problem: &Problem,
    purpose: Purpose,
    builder: &Builder,
    warnings: &mut Vec<String>,
) -> Result<Vec<Helper>> {
    let archived = problem.archive.found().map_or(&[][..], |archived| &archived.generators);
    // Asked for a stress test, the starting generator is better than none.
    let found = if purpose != Purpose::Unasked && archived.is_empty() {
        helpers::find(&folder_of(&problem.name), GENERATOR)
    } else {
        written(problem, GENERATOR)
    };
    if let Some(own) = own(found, GENERATOR, purpose, builder, warnings)? {
        return Ok(vec![own]);
    }
    let built = archived.iter().map(|source| Helper::of_archive(source, builder.task));
    Ok(built.filter_map(|helper| helper.map_err(|fault| warnings.push(fault)).ok()).collect())
}

fn answers(
    problem: &Problem,
    purpose: Purpose,
    builder: &Builder,
    warnings: &mut Vec<String>,
) -> Result<Answers> {
    if !problem.needs_answers() {
        return Ok(Answers::None);
    }
    let found = written(problem, BRUTE);
    if purpose == Purpose::Largest && found != Ok(None) {
        return Ok(Answers::None);
    }
    if let Some(brute) = own(found, BRUTE, purpose, builder, warnings)? {
        return Ok(Answers::Brute(brute));
    }
    Ok(match problem.archive.found() {
        Some(archived) => Answers::of_archive(problem, archived, builder.task, warnings),
        None => Answers::None,
    })
}

/// The archive's fixed inputs that are no stored case, and then its large ones.
fn listed(problem: &Problem, task: &Task, warnings: &mut Vec<String>) -> Vec<Listed> {
    let Some(archived) = problem.archive.found() else { return Vec::new() };
    let titled = |name: &str| format!("the archive's {name}");
    let fixed = |one: &StoredInput| Listed {
        title: titled(&one.name),
        kind: Kind::Fixed,
        input: one.input.clone(),
        answer: one.answer.clone(),
    };
    let mut listed: Vec<Listed> =
        archived.samples.iter().chain(&archived.inputs).map(fixed).collect();
    listed.retain(|one| !problem.cases.iter().any(|case| is_same_input(&case.input, &one.input)));
    listed.extend(empty_input(archived));
    for source in &archived.single_generators {
        // It prints the same each time, and may take seconds, so its output is kept like a build.
        let printed = source.cached("input", task, |file| {
            let limits = limits_for(&problem.grader.limits);
            let limits = limits.for_helper(2 * limits.cpu);
            Helper::of_archive(source, task)?
                .run(&[], &Data::Memory(Vec::new()), &limits, task)?
                .stdout
                .save(file)
        });
        let answer = Some(source.path.with_file_name(source.name() + ".out"))
            .filter(|answer| answer.is_file());
        match printed {
            Ok(input) => listed.push(Listed {
                title: titled(&source.name()),
                kind: Kind::Large,
                input,
                answer,
            }),
            Err(fault) => warnings.push(fault),
        }
    }
    listed
}

fn empty_input(archived: &ArchivedProblem) -> Option<Listed> {
    let title = "the empty input".to_string();
    archived.has_no_input.then(|| Listed {
        title,
        kind: Kind::Fixed,
        input: "/dev/null".into(),
        answer: None,
    })
}

fn is_same_input(stored: &Path, other: &Path) -> bool {
    let size = |path: &Path| path.metadata().map(|file| file.len()).ok();
    size(stored) == size(other) && fs::read(stored).ok() == fs::read(other).ok()
}
