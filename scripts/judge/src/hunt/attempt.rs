//! Runs the solution on one input, and checks its answer where one can be had.

use super::answers::Answer;
use super::input::Input;
use super::Hunt;
use crate::error::Result;
use crate::program::limits::ExceededLimit;
use crate::text::units::describe_time;
use crate::verdict::{Fault, Grader, Outcome};

pub struct Attempt<'a> {
    pub(super) input: Input<'a>,
    pub(super) outcome: Outcome,
    /// Only a run that ended well is given one.
    pub(super) answer: Option<Answer>,
    /// Why a wrong answer may not be one.
    pub(super) uncertainty: Option<String>,
    /// Whether it was still running at 1.5 times the time limit. Only a boundary input is given that long.
    pub(super) is_far_too_slow: bool,
    /// The message and the line, if the solution was seen to overflow on it.
    pub(super) overflow: Option<String>,
}

impl Attempt<'_> {
    pub fn has_failed(&self) -> bool {
        self.outcome.fault.is_some()
    }
}

impl Hunt<'_> {
    /// `grader` holds the limits, which shrinking raises.
    pub(super) fn attempt<'a>(&self, input: Input<'a>, grader: &Grader) -> Result<Attempt<'a>> {
        let mut attempt = self.run_solution(input, grader)?;
        if !attempt.has_failed() && self.problem.needs_answers() {
            self.check_answer(&mut attempt)?;
        }
        Ok(attempt)
    }

    fn run_solution<'a>(&self, input: Input<'a>, grader: &Grader) -> Result<Attempt<'a>> {
        let limits = grader.limits;
        let mut widened = grader.clone();
        // An answer may well be as long as its input, and is not known yet.
        widened.limits.output = limits.output.max(4 * input.size);
        if input.origin.is_boundary() {
            widened.limits.cpu = limits.cpu * 3 / 2;
        }
        let program = self.solution.build_for(input.origin);
        let mut outcome = widened.grade(program, &input.data, None, self.runner.task)?;
        let is_far_too_slow =
            input.origin.is_boundary() && outcome.run.excess == Some(ExceededLimit::Cpu);
        let time_limit = describe_time(limits.cpu);
        if is_far_too_slow {
            outcome.fault =
                Some(Fault::Failed(format!("stopped at 1.5 times the limit of {time_limit}")));
        } else if outcome.run.excess.is_none() && outcome.run.usage.cpu > limits.cpu {
            outcome.run.excess = Some(ExceededLimit::Cpu);
            outcome.fault = Some(Fault::Failed(format!("over the limit of {time_limit}")));
        }
        let overflow =
            outcome.run.overflow().map(|(message, place)| format!("{message} at {place}"));
        Ok(Attempt { input, outcome, answer: None, uncertainty: None, is_far_too_slow, overflow })
    }

    fn check_answer(&self, attempt: &mut Attempt) -> Result<()> {
        let Hunt { comparer, runner, .. } = self;
        let input = &attempt.input.data;
        let output = &attempt.outcome.run.stdout;
        attempt.answer = self.sources.answers.first(&attempt.input, comparer, runner)?;
        let comparison = match &attempt.answer {
            Some(answer) => {
                comparer.test_checker([input, &answer.data], runner)?;
                let compared = comparer.compare([input, output, &answer.data], runner)?;
                attempt.uncertainty = compared.uncertainty;
                compared.comparison
            }
            None => comparer.check_alone([input, output], runner)?,
        };
        comparison.apply_to(&mut attempt.outcome);
        comparer.grader().advise(&mut attempt.outcome);
        Ok(())
    }
}
