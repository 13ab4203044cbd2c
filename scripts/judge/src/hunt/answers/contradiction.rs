//! Holds the references' vote against the user's own cases.

use super::comparer::Comparer;
use super::vote::Vote;
use super::References;
use crate::error::Result;
use crate::hunt::helpers::runner::indented;
use crate::hunt::inputs::sources::InputSources;
use crate::hunt::inputs::Input;
use crate::text::data::Data;
use crate::text::visible;
use crate::workspace::cases::Case;
use std::time::Duration;

/// How much CPU time the references are given for the cases, smallest first.
const TIME_FOR_CASES: Duration = Duration::from_secs(2);
const ANSWER_LINES: usize = 5;

impl References {
    /// Says so if the vote goes against a case of the user's.
    pub fn contradiction(
        &self,
        sources: &InputSources,
        comparer: &Comparer,
    ) -> Result<Option<String>> {
        let runner = &comparer.runner;
        let end = runner.cpu_used() + TIME_FOR_CASES;
        for case in comparer.problem.users_cases() {
            let Some(stored) = case.answer.clone().map(Data::Case) else { continue };
            let input = Input::new(case.name.clone(), Data::Case(case.input.clone()), runner.task)?;
            // A brute force that is too slow for one case would be so in every hunt.
            let is_hopeless = input.is_large() && self.used.iter().all(|it| it.is_brute_force);
            if runner.cpu_used() > end || is_hopeless {
                break;
            }
            let answers = self.poll(&input, comparer)?.answers;
            let vote = Vote::hold(&input, &answers, None, comparer)?;
            let Some(vote) = vote.filter(|vote| vote.tie().is_none()) else { continue };
            // A case may break the problem's bounds, and then no answer is right.
            if comparer.refutes(&input, &vote.answer.data, &stored)?
                && sources.objection(&input.data, runner)?.is_none()
            {
                return describe(&case, &stored, &vote, &comparer.problem.name).map(Some);
            }
        }
        Ok(None)
    }
}

fn describe(case: &Case, stored: &Data, vote: &Vote, problem: &str) -> Result<String> {
    let start = |data: &Data| -> Result<String> {
        Ok(indented(visible::lines(&data.start(4096)?).take(ANSWER_LINES)))
    };
    let file = &vote.answer.file;
    let mut message = format!(
        "{author} disagrees with your case {}, so one of the two is wrong.\n{} has:{}\n{author} gives:{}\n{}.",
        case.name,
        case.answer_place.display(),
        start(stored)?,
        start(&vote.answer.data)?,
        vote.describe()?,
        author = file.title(),
    );
    if file.is_linked() && vote.votes == 1 {
        message += &format!(" If your case is right, run: {}", file.ignore_command(problem));
    }
    Ok(message)
}
