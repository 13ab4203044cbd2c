//! Judges one run of a solution: first its limits, then its exit, then its answer.

pub mod checker;

use crate::compare::{compare, Difference, Rule};
use crate::error::{At, Result};
use crate::os::scratch::Scratch;
use crate::program::run::{self, Excess, Limits, Program, Run};
use crate::text::data::Data;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::RuntimeError => "RE",
        }
    }
}

/// How an output is held against its answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Match {
    Rule(Rule),
    Checker(String),
}

/// Turns a run of one problem's solution into a verdict.
#[derive(Clone)]
pub struct Grader {
    pub limits: Limits,
    pub matching: Match,
}

pub enum Fault {
    /// It crashed or went over a limit, for this reason.
    Failed(String),
    Differs(Difference),
    /// The checker refused the answer, in these words.
    Rejected(Vec<u8>),
}

pub struct Outcome {
    pub run: Run,
    pub fault: Option<Fault>,
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        match (&self.fault, self.run.excess) {
            (None, _) => Verdict::Accepted,
            (_, Some(Excess::Cpu | Excess::Idle)) => Verdict::TimeLimit,
            (_, Some(Excess::Memory)) => Verdict::MemoryLimit,
            (_, Some(Excess::Output)) => Verdict::OutputLimit,
            (Some(Fault::Failed(_)), None) => Verdict::RuntimeError,
            (Some(_), None) => Verdict::WrongAnswer,
        }
    }
}

impl Grader {
    /// With no answer, any run that exits with 0 within its limits is accepted.
    pub fn grade(
        &self,
        program: &Program,
        input: &Data,
        answer: Option<&Data>,
        scratch: &Scratch,
    ) -> Result<Outcome> {
        let mut limits = self.limits;
        // Opened first, so that a bad answer file is named whatever the solution does.
        let expected = answer.map(Data::answer_cursor).transpose()?;
        limits.output = limits.output.max(2 * answer.map_or(Ok(0), Data::size)?);
        let run = run::run(program.command(scratch), input, &limits, scratch)?;
        let fault = match (answer.zip(expected), &self.matching) {
            _ if !run.succeeded() => Some(Fault::Failed(run.cause(&limits))),
            (None, _) => None,
            (Some((answer, _)), Match::Checker(command)) => {
                checker::check(command, input, answer, &run.stdout, scratch)?.map(Fault::Rejected)
            }
            (Some((answer, mut expected)), &Match::Rule(rule)) => {
                let mut actual = run.stdout.cursor()?;
                let difference = compare(rule, &mut expected, &mut actual).err();
                expected.finish().and(actual.finish())?;
                // No output could match an answer that is not JSON, so that is not the solution's fault.
                if difference.is_some() && matches!(rule, Rule::Json(_)) && !is_json(answer)? {
                    let advice =
                        "it is not one JSON value; a string needs its quotes, as in \"abc\"";
                    return Err(advice).at(answer.path().unwrap_or("the answer".as_ref()));
                }
                difference.map(Fault::Differs)
            }
        };
        Ok(Outcome { run, fault })
    }
}

pub fn is_json(answer: &Data) -> Result<bool> {
    Ok(compare(Rule::Json(None), &mut answer.answer_cursor()?, &mut answer.answer_cursor()?)
        .is_ok())
}
