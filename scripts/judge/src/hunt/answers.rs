//! Where a hunt's answers come from: the user's brute force, and then each of the archive's references.

use super::answer_source::AnswerSource;
use super::comparer::Comparer;
use super::helper::Helper;
use super::input::Input;
use super::runner::HelperRunner;
use super::validator::Validator;
use crate::archive::title_of;
use crate::error::Result;
use crate::text::data::Data;
use crate::workspace::cases::Case;
use std::path::PathBuf;
use std::time::Duration;

/// How long a reference is tried on the user's cases, smallest first.
const TIME_FOR_CASES: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Answers {
    sources: Vec<AnswerSource>,
}

pub struct Answer {
    pub data: Data,
    /// Such as "brute.rs", or "the archive's correct.cpp".
    pub author: String,
    /// The archive's file that it comes from, which `ignore:` can set aside.
    pub archive_file: Option<PathBuf>,
}

impl Answers {
    pub fn of_references(references: impl Iterator<Item = Helper>) -> Answers {
        Answers { sources: references.map(AnswerSource::new).collect() }
    }

    pub fn put_first(&mut self, helpers: Vec<Helper>) {
        self.sources.splice(..0, helpers.into_iter().map(AnswerSource::new));
    }

    /// Those that a hunt needs at its start: the user's, and one reference.
    pub fn first_helpers(&self) -> impl Iterator<Item = &Helper> {
        let users = self.sources.iter().take_while(|source| source.helper.is_users).count();
        self.sources.iter().take(users + 1).map(|source| &source.helper)
    }

    pub fn build_all(&self, runner: &HelperRunner) {
        self.sources.iter().for_each(|source| drop(runner.build(&source.helper)));
    }

    /// Each that is still in the hunt and is believed. A reference is built when it is reached.
    pub fn usable<'s>(
        &'s self,
        comparer: &'s Comparer,
        runner: &'s HelperRunner,
    ) -> impl Iterator<Item = &'s AnswerSource> {
        self.sources.iter().filter(|source| source.is_usable(comparer, runner))
    }

    /// The believed references, even those that have since dropped out for being slow.
    pub fn references<'s>(
        &'s self,
        comparer: &'s Comparer,
        runner: &'s HelperRunner,
    ) -> impl Iterator<Item = &'s AnswerSource> {
        self.sources.iter().filter(|source| source.is_believed(comparer, runner))
    }

    /// The stored answer, or else the first that a source gives in time.
    pub fn first(
        &self,
        input: &Input,
        comparer: &Comparer,
        runner: &HelperRunner,
    ) -> Result<Option<Answer>> {
        if let Some(path) = input.origin.stored_answer() {
            let data = Data::Case(path.clone());
            return Ok(Some(Answer { data, author: title_of(&path), archive_file: Some(path) }));
        }
        for source in self.usable(comparer, runner).filter(|source| source.takes(input)) {
            let helper = &source.helper;
            match source.cached_answer(input, comparer, runner) {
                Ok(data) => {
                    let archive_file = (!helper.is_users).then(|| helper.path.clone());
                    return Ok(Some(Answer { data, author: helper.short_title(), archive_file }));
                }
                Err(error) => source.note_failure(error, input, runner)?,
            }
        }
        runner.task.cancel.check()?;
        Ok(None)
    }

    /// Why some inputs may have gone without an answer, where a source says.
    pub fn large_input_fault(&self) -> Option<String> {
        self.sources.iter().rev().find_map(|source| source.large_input_fault.get().cloned())
    }

    /// Holds the first believed reference against the user's own cases, and says where they differ.
    pub fn contradiction(
        &self,
        validator: Option<&Validator>,
        comparer: &Comparer,
        runner: &HelperRunner,
    ) -> Result<Option<String>> {
        let Some(reference) = self.usable(comparer, runner).find(|source| !source.helper.is_users)
        else {
            return Ok(None);
        };
        let mut cases: Vec<&Case> =
            comparer.problem.cases.iter().filter(|case| !case.is_sample()).collect();
        cases.sort_by_cached_key(|case| case.input.metadata().map(|file| file.len()).ok());
        let deadline = runner.clock() + TIME_FOR_CASES;
        for case in cases.into_iter().take_while(|_| runner.clock() < deadline) {
            let Some(answer) = case.answer.clone().map(Data::Case) else { continue };
            let input = Data::Case(case.input.clone());
            let Ok(output) = runner.output(&reference.helper, &[], &input, &runner.usual_limits())
            else {
                continue;
            };
            // Either may be the more exact one, so they must differ both ways round.
            let differs = comparer.compare([&input, &answer, &output], runner)?.surely_differs()
                && !comparer.compare([&input, &output, &answer], runner)?.matches();
            // A case may break the problem's bounds, and then no answer is right.
            let is_invalid =
                || validator.map_or(Ok(None), |validator| validator.objection(&input, runner));
            if differs && is_invalid()?.is_none() {
                return Ok(Some(format!(
                    "{} passes the samples, but disagrees with your case {}, so one of the two is wrong.\n\
                    Check {}. If it is right, {}",
                    reference.helper.title,
                    case.name,
                    case.answer_place.display(),
                    comparer.problem.ignore_advice(&reference.helper.path)
                )));
            }
        }
        Ok(None)
    }
}
