//! Asks the references for the answer to one input of the user's.

use super::answers::comparer::Comparer;
use super::decision::Doubt;
use super::helpers::runner::HelperRunner;
use super::inputs::sources::InputSources;
use super::inputs::{Answer, Input};
use super::Plan;
use crate::error::Result;
use crate::text::data::Data;
use crate::workspace::context::Context;
use crate::workspace::problem::Problem;
use std::time::Duration;

pub struct Lookup {
    pub answer: Option<Answer>,
    /// They say why, if there is no answer.
    pub warnings: Vec<String>,
}

pub fn answer(context: &Context, problem: &Problem, input: Data, jobs: usize) -> Result<Lookup> {
    let runner = HelperRunner::new(context, problem, Plan::automatic(Duration::ZERO, jobs));
    let mut judged = problem.clone();
    judged.build_helpers(true, &runner.builder)?;
    let comparer = Comparer::new(judged, runner);
    let runner = &comparer.runner;
    // With no generators, only the validator is built beside the references.
    let input = Input::new("this input".into(), input, runner.task)?;
    let mut sources = InputSources::default();
    sources.stored.push(input.clone());
    let references = super::build(&sources, &comparer)?;
    let mut answer = None;
    let mut doubt = sources.objection(&input.data, runner)?.map(Doubt::InvalidInput);
    if comparer.lacks_checker() {
        doubt.get_or_insert(Doubt::AnswerCannotBeChecked(
            "the problem has many right answers, and no checker".into(),
        ));
    }
    if doubt.is_none() {
        answer = references.answer(&input, &comparer)?;
    }
    if let Some(first) = &answer {
        let answers = references.poll(&input, &comparer)?.answers;
        let dissenters = comparer.dissenters(&input, first, &answers)?;
        doubt = dissenters.first().map(|other| Doubt::disagreement(first, other));
    }
    let mut warnings = runner.warnings.lock().unwrap().clone();
    warnings.extend(doubt.as_ref().map(|doubt| format!("no answer was taken, because {doubt}")));
    Ok(Lookup { answer: answer.filter(|_| doubt.is_none()), warnings })
}
