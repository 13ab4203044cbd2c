//! Judges one run of a solution: first its limits, then its exit, then its answer.

mod answer;
pub mod checker;
pub mod interactive;

pub use answer::is_json;

use crate::compare::{Difference, Rule};
use crate::error::{At, Result};
use crate::os::scratch::Scratch;
use crate::program::limits::{Excess, Limits};
use crate::program::run::{self, Program, Run};
use crate::text::data::Data;
use checker::Checker;
use interactive::Interaction;

#[derive(Clone, Copy, Debug, Hash, PartialEq)]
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
    Checker(Checker),
}

/// Turns a run of one problem's solution into a verdict.
#[derive(Clone)]
pub struct Grader {
    pub limits: Limits,
    pub matching: Match,
    pub interaction: Option<Interaction>,
    /// What to tell the user after each of these verdicts.
    pub advice: Vec<(Verdict, String)>,
}

pub enum Fault {
    /// It crashed or went over a limit, for this reason.
    Failed(String),
    Differs(Difference),
    /// The checker refused the answer, in these words.
    Rejected(Vec<u8>),
    /// The dialogue or the referee refused a reply, in these words.
    Refused(String),
}

pub struct Outcome {
    pub run: Run,
    pub fault: Option<Fault>,
    /// Whether the run's output is the record of both sides of a game.
    pub is_game: bool,
    /// A doubt about the verdict.
    pub warning: Option<String>,
    /// What the user might try next.
    pub advice: Vec<String>,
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
        let mut outcome = match (&self.interaction, &self.matching) {
            (Some(interaction), &Match::Rule(rule)) => {
                interaction.play(program, (input, answer), rule, &self.limits, scratch)?
            }
            _ => self.grade_batch(program, input, answer, scratch)?,
        };
        if outcome.fault.is_some() {
            self.check_case(input, answer)?;
        }
        // No limit and no build is to blame for a program that waits.
        let verdict = Some(outcome.verdict()).filter(|_| outcome.run.excess != Some(Excess::Idle));
        outcome.advice.extend(
            self.advice
                .iter()
                .filter(|advice| Some(advice.0) == verdict)
                .map(|advice| advice.1.clone()),
        );
        Ok(outcome)
    }

    fn grade_batch(
        &self,
        program: &Program,
        input: &Data,
        answer: Option<&Data>,
        scratch: &Scratch,
    ) -> Result<Outcome> {
        let mut limits = self.limits;
        limits.output = limits.output.max(2 * answer.map_or(Ok(0), Data::size)?);
        let run = run::run(program.command(scratch), input, &limits, scratch)?;
        let (fault, warning) = match (answer, &self.matching) {
            _ if !run.succeeded() => (Some(Fault::Failed(run.cause(&limits))), None),
            (None, _) => (None, None),
            (Some(answer), Match::Checker(checker)) => {
                checker.check([input, answer, &run.stdout], &limits, scratch)?
            }
            (Some(answer), &Match::Rule(rule)) => answer::check(rule, answer, &run.stdout)?,
        };
        let mut outcome = Outcome { run, fault, warning, advice: Vec::new(), is_game: false };
        if let (Some(Fault::Differs(_)), Some(answer), &Match::Rule(rule)) =
            (&outcome.fault, answer, &self.matching)
        {
            outcome.advice.extend(answer::float_advice(rule, answer, &outcome.run.stdout)?);
        }
        Ok(outcome)
    }

    /// A run under other limits, of which only the way that it ends matters. Nothing is compared.
    pub fn run_under(
        &self,
        limits: &Limits,
        program: &Program,
        (input, answer): (&Data, Option<&Data>),
        scratch: &Scratch,
    ) -> Result<Run> {
        let (Some(game), &Match::Rule(rule)) = (&self.interaction, &self.matching) else {
            return run::run(program.command(scratch), input, limits, scratch);
        };
        let untimed = Interaction { turn_limit: None, ..game.clone() };
        Ok(untimed.play(program, (input, answer), rule, limits, scratch)?.run)
    }

    /// Fails for a case that a right solution would fail too.
    fn check_case(&self, input: &Data, answer: Option<&Data>) -> Result<()> {
        input.check_text()?;
        let Some(answer) = answer else { return Ok(()) };
        answer.check_text()?;
        if matches!(self.matching, Match::Rule(Rule::Json(_))) && !is_json(answer)? {
            let advice = "it is not one JSON value; a string needs its quotes, as in \"abc\"";
            return Err(advice).at(answer.path().unwrap_or("the answer".as_ref()));
        }
        Ok(())
    }
}
