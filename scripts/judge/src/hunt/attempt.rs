//! Runs the solution on one input, and checks its answer where one can be had.

use super::answers::reference::Reference;
use super::answers::vote::Vote;
use super::doubts::Doubt;
use super::inputs::{Answer, Input};
use super::Hunt;
use crate::error::Result;
use crate::program::limits::{ExceededLimit, Limits};
use crate::providers;
use crate::text::units::describe_time;
use crate::verdict::{Fault, Grader, Outcome, Verdict};
use crate::workspace::origin::{Origin, Owner};

pub struct Attempt {
    pub input: Input,
    pub outcome: Outcome,
    /// `None` if nobody gave an answer.
    pub vote: Option<Vote>,
    /// Why a failure may not be the solution's fault, once it has been examined.
    pub doubt: Option<Doubt>,
    /// Why a wrong answer may not be one.
    pub uncertainty: Option<String>,
    /// Whether it was still running at 1.5 times the time limit.
    pub is_far_too_slow: bool,
    /// Whether it is too slow only for an efficiency test, which a stored case is not held to.
    pub is_inefficient: bool,
    /// Set if it passes, but would fail an efficiency test.
    pub slowness: Option<String>,
    /// The message and the line, if the solution was seen to overflow on it.
    pub overflow: Option<String>,
    /// Whether that overflow is all that is wrong, so that only a build with checks shows it.
    pub fails_only_with_checks: bool,
}

impl Attempt {
    pub fn has_failed(&self) -> bool {
        self.outcome.fault.is_some()
    }

    /// Whether a reference, a stored answer or the referee had a say.
    pub fn is_answered(&self) -> bool {
        self.vote.is_some() || self.outcome.is_game
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.vote.as_ref().map(|vote| &vote.answer)
    }

    pub fn is_counterexample(&self) -> bool {
        self.has_failed() && self.doubt.is_none()
    }

    pub fn warning(&self) -> Option<&String> {
        self.slowness.as_ref().or(self.outcome.warning.as_ref())
    }

    pub fn fail_for_time(&mut self, cause: String) {
        self.outcome.run.excess = Some(ExceededLimit::Cpu);
        self.outcome.fault = Some(Fault::Failed(cause));
    }
}

impl Hunt<'_> {
    /// `limits` are the problem's, unless shrinking has raised them.
    pub(super) fn attempt(&self, input: Input, mut limits: Limits) -> Result<Attempt> {
        // The answer is not known yet, and may well be as long as its input.
        limits.output = limits.output.max(4 * input.size);
        let mut attempt = self.run_timed(input, limits)?;
        let is_long = attempt.outcome.verdict() == Verdict::OutputLimit;
        if self.problem.needs_answers() && (is_long || !attempt.has_failed()) {
            let answers = self.references.answers(&attempt.input, &self.comparer)?;
            if let Some(answer) = answers.first().filter(|_| is_long) {
                limits.output = limits.output.max(2 * answer.data.size()?);
                attempt = self.run_solution(attempt.input, limits)?;
            }
            self.hold_vote(&mut attempt, &answers)?;
        }
        // With a right answer an overflow is only a warning, which is worth a run on few inputs.
        if !attempt.has_failed() && (!attempt.is_answered() || attempt.input.is_large()) {
            attempt.overflow = self.solution.overflow_on(&attempt.input);
            self.fail_on_overflow(&mut attempt);
        }
        // Last, so that being a little too slow hides no surer failure.
        if !attempt.has_failed() && attempt.outcome.run.usage.cpu > limits.cpu {
            attempt.fail_for_time(format!("over the limit of {}", describe_time(limits.cpu)));
        }
        Ok(attempt)
    }

    pub(super) fn run_solution(&self, input: Input, limits: Limits) -> Result<Attempt> {
        let runner = self.runner();
        let mut grader = Grader { limits, ..self.comparer.grader().clone() };
        // The judge may have no input as hard as these, so it matters by how much they are too slow.
        let has_margin = input.is_boundary || input.is_inferred;
        if has_margin {
            grader.limits.cpu = limits.cpu * 3 / 2;
        }
        let mut outcome = grader.grade(&self.solution.program, &input.data, None, runner.task)?;
        *runner.cpu_used.lock().unwrap() += outcome.run.usage.cpu;
        let excess = outcome.run.excess;
        let time_limit = describe_time(limits.cpu);
        if has_margin && excess == Some(ExceededLimit::Cpu) {
            let cause = format!("stopped at 1.5 times the limit of {time_limit}");
            outcome.fault = Some(Fault::Failed(cause));
        }
        Ok(Attempt {
            input,
            outcome,
            vote: None,
            doubt: None,
            uncertainty: None,
            is_far_too_slow: has_margin && excess.is_some(),
            is_inefficient: false,
            slowness: None,
            overflow: None,
            fails_only_with_checks: false,
        })
    }

    /// Finds the right answer, and holds the output against it if the run ended well.
    pub(super) fn hold_vote(&self, attempt: &mut Attempt, answers: &[Answer]) -> Result<()> {
        let comparer = &self.comparer;
        let run = &attempt.outcome.run;
        let output = run.succeeded().then_some(&run.stdout);
        attempt.vote = Vote::hold(&attempt.input, answers, output, comparer)?;
        let Some(output) = output else { return Ok(()) };
        let input = &*attempt.input.data;
        let comparison = match &attempt.vote {
            Some(Vote { answer, .. }) => {
                comparer.test_checker([input, &answer.data])?;
                let compared = comparer.compare([input, output, &answer.data])?;
                attempt.uncertainty = compared.uncertainty;
                compared.comparison
            }
            None => comparer.check_alone([input, output])?,
        };
        attempt.outcome.advice.clear();
        comparison.apply_to(&mut attempt.outcome);
        comparer.grader().advise(&mut attempt.outcome);
        self.fail_on_overflow(attempt);
        Ok(())
    }

    /// An overflow is a failure unless the vote shows the answer to be right. A folder's draft may
    /// overflow alike, so it shows nothing while the other references are too slow to answer.
    fn fail_on_overflow(&self, attempt: &mut Attempt) {
        let is_lone_draft = attempt.vote.as_ref().is_some_and(|Vote { votes, answer, .. }| {
            let is_other = |it: &Reference| it.helper.file.voter() != answer.file.voter();
            *votes < 2
                && answer.file.owner == Owner::Folder
                && self.references.used.iter().any(is_other)
        });
        let is_unproven = is_lone_draft || !attempt.is_answered();
        attempt.fails_only_with_checks =
            is_unproven && attempt.overflow.is_some() && !attempt.has_failed();
        if attempt.fails_only_with_checks {
            attempt.outcome.fault = attempt.overflow.clone().map(Fault::Failed);
        }
    }

    /// Which files gave an attempt its input and its answer.
    pub(super) fn origin(&self, attempt: &Attempt) -> Origin {
        let Attempt { input, vote, .. } = attempt;
        let validator = self.sources.validator().map(|validator| &validator.helper.file);
        let is_validated = validator.is_some()
            && validator != input.file.as_ref()
            && self.sources.objection(&input.data, self.runner()) == Ok(None);
        let author = |file, is_confirmed| providers::author(self.problem, file, is_confirmed);
        Origin {
            input: input.file.as_ref().map(|file| author(file, is_validated)),
            answer: vote.as_ref().map(|vote| author(&vote.answer.file, vote.votes > 1)),
            call: input.recipe.as_ref().and_then(|(it, request)| it.call(*request, self.runner())),
        }
    }
}
