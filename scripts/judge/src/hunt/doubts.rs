//! Asks the validator and the references about an input that the solution failed on.

use super::answers::Answer;
use super::attempt::Attempt;
use super::decision::{decide, Decision, Doubt, Failure};
use super::helper::HelperError;
use super::input::{Input, Origin};
use super::Hunt;
use crate::error::Result;
use crate::verdict::Verdict;

impl Hunt<'_> {
    /// For an attempt that failed. It also looks for an overflow behind the failure.
    pub(super) fn examine(&self, attempt: &mut Attempt) -> Result<Decision> {
        let verdict = attempt.outcome.verdict();
        if attempt.overflow.is_none()
            && matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
        {
            attempt.overflow = self.solution.overflow_on(&attempt.input);
        }
        let failure = Failure {
            verdict,
            has_overflow: attempt.overflow.is_some() || attempt.outcome.run.ran_out_of_memory(),
            is_far_too_slow: attempt.is_far_too_slow,
        };
        let doubts = self.doubts(attempt)?;
        self.runner.task.cancel.check()?;
        Ok(decide(failure, doubts))
    }

    /// A doubt that takes runs to establish is left out where it could not apply.
    fn doubts(&self, attempt: &Attempt) -> Result<Vec<Doubt>> {
        let input = &attempt.input;
        let mut doubts = Vec::new();
        if let Some(validator) = &self.sources.validator {
            doubts.extend(validator.objection(&input.data, &self.runner)?.map(Doubt::InvalidInput));
        }
        doubts.extend(attempt.uncertainty.clone().map(Doubt::AnswerCannotBeChecked));
        if let Some(answer) = &attempt.answer {
            doubts.extend(self.disagreement(input, answer)?);
        }
        let has_references_answer =
            attempt.answer.as_ref().is_some_and(|answer| answer.archive_file.is_some())
                && input.origin.stored_answer().is_none();
        if !has_references_answer && self.do_references_crash(input) {
            doubts.push(Doubt::ReferencesCrash);
        }
        let is_over_limit =
            matches!(attempt.outcome.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit);
        if is_over_limit && self.do_references_exceed_limits(input) {
            doubts.push(Doubt::ReferencesExceedLimits);
        }
        if input.origin.is_boundary() {
            doubts.push(Doubt::BoundaryInput);
        }
        if let Origin::Generated(generator, _) = input.origin {
            let path = || Doubt::UnvouchedGenerator(generator.helper.path.display().to_string());
            doubts.extend(generator.is_unvouched.then(path));
        }
        Ok(doubts)
    }

    /// The answer's own author is asked again too, since one may answer differently each time.
    pub(super) fn disagreement(&self, input: &Input, answer: &Answer) -> Result<Option<Doubt>> {
        let Hunt { comparer, runner, .. } = self;
        for source in
            self.sources.answers.usable(comparer, runner).filter(|source| source.takes(input))
        {
            // One that crashes or is too slow has no say.
            let Ok(other) = source.answer(input, comparer, runner) else { continue };
            let differs =
                comparer.compare([&input.data, &other, &answer.data], runner)?.surely_differs();
            if differs {
                return Ok(Some(Doubt::ReferencesDisagree(
                    answer.author.clone(),
                    source.helper.short_title(),
                )));
            }
        }
        Ok(None)
    }

    fn do_references_crash(&self, input: &Input) -> bool {
        let Hunt { comparer, runner, .. } = self;
        let mut references = self.sources.answers.references(comparer, runner).peekable();
        references.peek().is_some()
            && references.all(|reference| {
                matches!(
                    reference.cached_answer(input, comparer, runner),
                    Err(HelperError::Crashed(_))
                )
            })
    }

    fn do_references_exceed_limits(&self, input: &Input) -> bool {
        let Hunt { comparer, runner, .. } = self;
        let helpers =
            self.sources.answers.references(comparer, runner).map(|source| &source.helper);
        let mut compiled = helpers.filter(|helper| helper.is_compiled()).peekable();
        compiled.peek().is_some()
            && compiled
                .all(|helper| runner.output(helper, &[], &input.data, &runner.limits).is_err())
    }
}
