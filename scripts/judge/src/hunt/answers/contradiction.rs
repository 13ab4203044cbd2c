//! Holds the references against the user's own cases.

use super::comparer::Comparer;
use super::reference::Reference;
use super::References;
use crate::error::Result;
use crate::hunt::helpers::runner::indented;
use crate::hunt::inputs::sources::InputSources;
use crate::hunt::inputs::Input;
use crate::text::data::Data;
use crate::text::visible;
use crate::workspace::cases::Case;
use crate::workspace::origin::Origin;
use std::time::Duration;

/// How much CPU time a reference is given for the cases, smallest first.
const TIME_FOR_CASES: Duration = Duration::from_secs(1);
const ANSWER_LINES: usize = 5;

impl References {
    /// Says so if a reference that passes the samples disagrees with a case of the user's.
    pub fn contradiction(
        &self,
        sources: &InputSources,
        comparer: &Comparer,
    ) -> Result<Option<String>> {
        let runner = &comparer.runner;
        let is_users = |case: &&Case| {
            !case.is_sample()
                && Origin::of_case(&case.input).answer.is_none_or(|by| !by.is_linked())
        };
        let mut cases = Vec::from_iter(comparer.problem.cases.iter().filter(is_users));
        cases.sort_by_cached_key(|case| case.input.metadata().map(|file| file.len()).ok());
        for reference in &self.used {
            let mut time_used = Duration::ZERO;
            for case in &cases {
                let Some(answer) = case.answer.clone().map(Data::Case) else { continue };
                let input =
                    Input::new(case.name.clone(), Data::Case(case.input.clone()), runner.task)?;
                // A brute force that is too slow for one case would be so in every hunt.
                if time_used > TIME_FOR_CASES || (reference.is_brute_force && input.is_large()) {
                    break;
                }
                let Ok(run) = reference.run(&input, comparer) else {
                    time_used += TIME_FOR_CASES / 4;
                    continue;
                };
                time_used += run.usage.cpu;
                // Either may be the more exact one, so they must differ both ways round.
                let differs = comparer.surely_differs([&input.data, &answer, &run.stdout])?
                    && !comparer.compare([&input.data, &run.stdout, &answer])?.matches();
                // A case may break the problem's bounds, and then no answer is right.
                if differs && sources.objection(&input.data, runner)?.is_none() {
                    return describe(reference, case, [&answer, &run.stdout], comparer).map(Some);
                }
            }
        }
        Ok(None)
    }
}

fn describe(
    reference: &Reference,
    case: &Case,
    [stored, given]: [&Data; 2],
    comparer: &Comparer,
) -> Result<String> {
    let start = |data: &Data| -> Result<String> {
        Ok(indented(visible::lines(&data.start(4096)?).take(ANSWER_LINES)))
    };
    let helper = &reference.helper;
    let mut message = format!(
        "{} disagrees with your case {}, so one of the two is wrong.\n{} has:{}\n{} gives:{}",
        helper.title,
        case.name,
        case.answer_place.display(),
        start(stored)?,
        helper.file.title(),
        start(given)?
    );
    if helper.file.is_linked() {
        let command = helper.file.ignore_command(&comparer.problem.name);
        message += &format!("\nIf your case is right, run: {command}");
    }
    Ok(message)
}
