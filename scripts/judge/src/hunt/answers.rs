//! Where a hunt's answers come from, and how far the archive's references are believed.

use super::helper::{indented, limits_for, Helper, HelperError};
use crate::archive::ArchivedProblem;
use crate::compare::Rule;
use crate::error::Result;
use crate::os::task::Task;
use crate::program::external::{ExternalProgram, Language};
use crate::program::limits::Limits;
use crate::program::run;
use crate::text::data::Data;
use crate::text::visible;
use crate::verdict::{is_json, Grader, Match};
use crate::workspace::problem::Problem;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

/// A reference is tried on the archive's own answers, and on this many of the smallest stored cases.
const CASES_TRIED: usize = 16;

pub enum Answers {
    None,
    /// It could not keep up with large inputs.
    Brute(Helper),
    /// For the JavaScript, the native build answers any input.
    Native(Helper),
    /// The first reference that is believed, and all of them.
    Archive(Helper, References),
}

pub struct References {
    archived: Arc<ArchivedProblem>,
    /// Each has a name, an input and an answer.
    samples: Vec<(String, PathBuf, PathBuf)>,
    /// For each reference, once it has been asked for: itself, or why it is not believed.
    believed: Vec<OnceLock<Result<Helper>>>,
}

impl Answers {
    /// The first reference that passes the samples. `warnings` gains why any before it does not.
    pub fn of_archive(
        problem: &Problem,
        archived: &Arc<ArchivedProblem>,
        task: &Task,
        warnings: &mut Vec<String>,
    ) -> Answers {
        if archived.is_special && problem.grader.matching == Match::Rule(problem.judge.lines) {
            warnings.push("the archive lacks this problem's checker, so its answers are not used; scripts/new --checker or --float gives it a rule".into());
            return Answers::None;
        }
        if archived.references.is_empty() {
            warnings.push(
                "the archive has no reference for this problem in C++, C, Python or Rust".into(),
            );
        }
        let references = References::new(problem, archived);
        for at in 0..archived.references.len() {
            match references.believed(at, &problem.grader, task) {
                Ok(first) => return Answers::Archive(first, references),
                Err(doubt) => warnings.push(doubt),
            }
        }
        Answers::None
    }

    pub fn helper(&self) -> Option<&Helper> {
        match self {
            Answers::None => None,
            Answers::Brute(helper) | Answers::Native(helper) | Answers::Archive(helper, _) => {
                Some(helper)
            }
        }
    }
}

/// A helper's answer, in a form that can be judged against.
pub fn answer(
    helper: &Helper,
    input: &Data,
    grader: &Grader,
    limits: &Limits,
    task: &Task,
) -> std::result::Result<Data, HelperError> {
    let answer = match helper.run(&[], input, limits, task) {
        Err(HelperError::Broken(error)) => {
            let start = indented(visible::lines(&input.start(1024)?).take(8));
            return Err(HelperError::Broken(format!("{error}\nIts input starts:{start}")));
        }
        run => run?.stdout,
    };
    if matches!(grader.matching, Match::Rule(Rule::Json(_))) && !is_json(&answer)? {
        return Err(HelperError::Broken(format!("{} did not print one JSON value", helper.title)));
    }
    Ok(answer)
}

/// What the validator says against an input, or `None` if it accepts it.
pub fn objection(
    validator: &ExternalProgram,
    input: &Data,
    limits: &Limits,
    task: &Task,
) -> Result<Option<String>> {
    let run = run::run(&validator.program(task)?, input, &limits_for(limits), task)?;
    if run.excess.is_some() {
        return Err(format!("the archive's validator gave up: {}", run.cause(&limits_for(limits))));
    }
    Ok((!run.succeeded()).then(|| visible::lines(&run.stderr).next().unwrap_or_default()))
}

impl References {
    fn new(problem: &Problem, archived: &Arc<ArchivedProblem>) -> References {
        let mut cases = problem.cases.clone();
        cases.sort_by_cached_key(|case| case.input.metadata().map(|file| file.len()).ok());
        let stored =
            cases.into_iter().filter_map(|case| Some((case.name, case.input, case.answer?)));
        let given = archived
            .samples
            .iter()
            .chain(&archived.inputs)
            .filter_map(|one| Some((one.name.clone(), one.input.clone(), one.answer.clone()?)));
        References {
            samples: stored.take(CASES_TRIED).chain(given).collect(),
            believed: archived.references.iter().map(|_| OnceLock::new()).collect(),
            archived: archived.clone(),
        }
    }

    fn believed(&self, at: usize, grader: &Grader, task: &Task) -> Result<Helper> {
        self.believed[at]
            .get_or_init(|| self.examine(&self.archived.references[at], grader, task))
            .clone()
    }

    fn examine(&self, reference: &ExternalProgram, grader: &Grader, task: &Task) -> Result<Helper> {
        let helper = Helper::of_archive(reference, task)?;
        let lenient = Grader { limits: limits_for(&grader.limits), ..grader.clone() };
        for (name, input, answer) in &self.samples {
            let input = Data::Case(input.clone());
            let outcome =
                lenient.grade(&helper.program, &input, Some(&Data::Case(answer.clone())), task)?;
            // A case of the user's may be too large for a slow reference, or break the problem's bounds.
            let is_invalid = |validator: &Arc<ExternalProgram>| {
                matches!(objection(validator, &input, &grader.limits, task), Ok(Some(_)))
            };
            let is_excused = || {
                outcome.run.excess.is_some()
                    || self.archived.validator.as_ref().is_some_and(is_invalid)
            };
            if outcome.fault.is_some() && (name.starts_with("sample") || !is_excused()) {
                return Err(format!("{} is not believed: it fails the case {name}", helper.title));
            }
        }
        Ok(helper)
    }

    /// Each that is believed, with its language.
    fn all<'a>(
        &'a self,
        grader: &'a Grader,
        task: &'a Task,
    ) -> impl Iterator<Item = (Helper, &'a Language)> {
        let numbered = self.archived.references.iter().enumerate();
        numbered.filter_map(|(at, source)| {
            Some((self.believed(at, grader, task).ok()?, &source.language))
        })
    }

    /// Fails if any reference gives another answer. The first is asked again, since one may be unsteady.
    pub fn need_agreement(
        &self,
        input: &Data,
        answer: &Data,
        grader: &Grader,
        task: &Task,
    ) -> std::result::Result<(), HelperError> {
        for (other, _) in self.all(grader, task) {
            // One that is too slow for this input has no say.
            let Ok(run) = other.run(&[], input, &limits_for(&grader.limits), task) else {
                continue;
            };
            if !grader
                .check_output(run, input, answer, task)
                .is_ok_and(|outcome| outcome.fault.is_none())
            {
                return Err(HelperError::Skipped("the archive's references disagree".to_string()));
            }
        }
        Ok(())
    }

    /// Fails if no compiled reference keeps to the limits either: they are too tight for this machine.
    pub fn need_fair_limits(
        &self,
        input: &Data,
        grader: &Grader,
        task: &Task,
    ) -> std::result::Result<(), HelperError> {
        let mut compiled = self
            .all(grader, task)
            .filter(|(_, language)| **language != Language::Python)
            .peekable();
        if compiled.peek().is_none()
            || compiled.any(|(helper, _)| helper.run(&[], input, &grader.limits, task).is_ok())
        {
            return Ok(());
        }
        Err(HelperError::Skipped("the archive's references go over the limits too".to_string()))
    }
}
