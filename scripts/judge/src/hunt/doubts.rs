//! Asks the validator and the references about an input that the solution failed on.

use super::answers::survey::Survey;
use super::attempt::Attempt;
use super::decision::{decide, Decision, Doubt, Failure};
use super::inputs::Answer;
use super::Hunt;
use crate::error::Result;
use crate::text::data::Data;
use crate::verdict::Verdict;

const SURVEYED_INPUTS: usize = 30;

impl Hunt<'_> {
    /// For an attempt that failed. It also gives the attempt an answer, and finds any overflow.
    pub(super) fn examine(&self, attempt: &mut Attempt) -> Result<Decision> {
        let mut doubts = Vec::new();
        let objection = self.sources.objection(&attempt.input.data, self.runner())?;
        doubts.extend(objection.map(Doubt::InvalidInput));
        let poll = self.references.poll(&attempt.input, &self.comparer)?;
        let mut answers = poll.answers;
        // With an answer after all, the output decides, and an overflow alone is only a warning.
        if attempt.fails_only_with_checks && !answers.is_empty() {
            attempt.fails_only_with_checks = false;
            self.check_answer(attempt, answers.first().cloned())?;
        }
        let verdict = attempt.outcome.verdict();
        let is_unsteady = self.add_first_answer(attempt, &mut answers)?;
        if !attempt.has_failed() || (!is_unsteady && self.is_with_most(attempt, &answers)?) {
            return Ok(Decision::Passed);
        }
        if attempt.overflow.is_none()
            && matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
        {
            attempt.overflow = self.solution.overflow_on(&attempt.input);
        }

        doubts.extend(attempt.outcome.met_stack_cap.then_some(Doubt::StackIsCapped));
        doubts.extend(poll.all_crash.then_some(Doubt::ReferencesCrash));
        doubts.extend(attempt.uncertainty.clone().map(Doubt::AnswerCannotBeChecked));
        let mut agreeing = 0;
        if let Some(first) = attempt.answer.clone().or(answers.first().cloned()) {
            let dissenters = self.comparer.dissenters(&attempt.input, &first, &answers)?;
            agreeing = answers.len() - dissenters.len();
            attempt.disagreement =
                dissenters.first().map(|other| Doubt::disagreement(&first, other));
            doubts.extend(attempt.disagreement.clone());
            attempt.answer = Some(first);
        }
        doubts.extend(poll.all_exceed_limits.then_some(Doubt::ReferencesExceedLimits));
        let input = &attempt.input;
        doubts.extend(
            (input.is_boundary || input.is_inferred).then_some(Doubt::MayBeHarderThanTests),
        );
        doubts.extend((input.is_inferred && agreeing < 2).then_some(Doubt::Unconfirmed));
        if input.has_inferred_generator() && self.references.used.len() > 1 {
            let is_legal = attempt.disagreement.is_none() && self.survey()?.backs(&answers);
            doubts.extend((!is_legal).then_some(Doubt::MayBeIllegal));
        }
        let has_unread = input.generator().is_some_and(|it| !it.unread_conditions.is_empty());
        let has_accepted = self.references.used.iter().any(|it| !it.is_brute_force);
        let is_too_large =
            input.has_inferred_generator() && has_unread && has_accepted && answers.is_empty();
        doubts.extend(is_too_large.then_some(Doubt::MayBeTooLarge));
        let is_of_puzzle = input.has_inferred_generator() && !self.problem.is_function;
        doubts.extend(is_of_puzzle.then_some(Doubt::TestsAreLikeVisibleOnes));
        self.runner().task.cancel.check()?;
        // A puzzle's story often rules out the inputs that overflow, so there it confirms nothing.
        let has_overflow = attempt.overflow.is_some() && !is_of_puzzle;
        Ok(decide(
            Failure { verdict, has_overflow, is_far_too_slow: attempt.is_far_too_slow },
            doubts,
        ))
    }

    fn survey(&self) -> Result<&Survey> {
        let survey = self.references.survey.get_or_init(|| {
            let mut inputs = self.sources.small_inputs(SURVEYED_INPUTS, self.runner())?;
            inputs.retain(|input| input.has_inferred_generator());
            Survey::of(&self.references, &inputs, &self.comparer)
        });
        survey.as_ref().map_err(String::clone)
    }

    /// Counts the answer that the attempt started with, unless its author has just answered again.
    /// Tells whether that author has changed its mind within this hunt.
    fn add_first_answer(&self, attempt: &mut Attempt, answers: &mut Vec<Answer>) -> Result<bool> {
        let Some(first) = attempt.answer.clone().or(attempt.input.answer.clone()) else {
            return Ok(false);
        };
        let Some(again) = answers.iter().find(|answer| answer.file == first.file).cloned() else {
            answers.insert(0, first);
            return Ok(false);
        };
        if attempt.input.answer.is_none() {
            return self.comparer.surely_differs([&attempt.input.data, &again.data, &first.data]);
        }
        // The stored answer may be from before the user mended the brute force.
        if attempt.outcome.verdict() == Verdict::WrongAnswer {
            self.check_answer(attempt, Some(again))?;
        }
        Ok(false)
    }

    /// Whether a wrong output is that of most references, and of at least two. If so, it passes.
    fn is_with_most(&self, attempt: &mut Attempt, answers: &[Answer]) -> Result<bool> {
        if attempt.outcome.verdict() != Verdict::WrongAnswer {
            return Ok(false);
        }
        let output: &Data = &attempt.outcome.run.stdout;
        let mut with = Vec::new();
        for answer in answers {
            if self.comparer.compare([&attempt.input.data, output, &answer.data])?.matches() {
                with.push(answer.clone());
            }
        }
        if with.len() < 2 || 2 * with.len() <= answers.len() {
            return Ok(false);
        }
        attempt.outvoted = attempt.answer.take().map(|answer| answer.file);
        self.check_answer(attempt, with.pop())?;
        Ok(!attempt.has_failed())
    }
}
