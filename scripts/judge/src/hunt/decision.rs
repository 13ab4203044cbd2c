//! What a failure amounts to, given the doubts that hold. No failure is ever dropped.

use crate::verdict::Verdict;
use std::fmt;

#[derive(Clone, Copy)]
pub struct Failure {
    pub verdict: Verdict,
    /// Whether a number or the stack overflowed, or an allocation was refused.
    pub has_overflow: bool,
    /// Whether it was still running at 1.5 times the time limit.
    pub is_far_too_slow: bool,
}

/// A reason why a failure may not be the solution's fault.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// With the validator's words.
    InvalidInput(String),
    /// With the two that differ.
    ReferencesDisagree(String, String),
    /// With the reason.
    AnswerCannotBeChecked(String),
    ReferencesCrash,
    ReferencesExceedLimits,
    BoundaryInput,
    /// With the generator's path.
    UnvouchedGenerator(String),
}

#[derive(Debug, PartialEq)]
pub enum Decision {
    Counterexample,
    PossibleCounterexample(Doubt),
}

/// The first of `doubts` that applies to the failure makes it only a possible counterexample.
pub fn decide(failure: Failure, doubts: Vec<Doubt>) -> Decision {
    let Failure { verdict, has_overflow, is_far_too_slow } = failure;
    let applies = |doubt: &Doubt| match doubt {
        Doubt::InvalidInput(_) | Doubt::ReferencesCrash | Doubt::UnvouchedGenerator(_) => true,
        // A crash needs no answer, and with overflow checks an overflow is a crash.
        Doubt::ReferencesDisagree(..) => verdict == Verdict::WrongAnswer && !has_overflow,
        Doubt::AnswerCannotBeChecked(_) => verdict == Verdict::WrongAnswer,
        Doubt::ReferencesExceedLimits => {
            matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
        }
        Doubt::BoundaryInput => {
            !(has_overflow || is_far_too_slow || verdict == Verdict::MemoryLimit)
        }
    };
    doubts
        .into_iter()
        .find(applies)
        .map_or(Decision::Counterexample, Decision::PossibleCounterexample)
}

impl fmt::Display for Doubt {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Doubt::InvalidInput(words) => write!(out, "the validator refuses the input ({words})"),
            Doubt::ReferencesDisagree(one, other) if one == other => {
                write!(out, "{one} gives another answer each time")
            }
            Doubt::ReferencesDisagree(one, other) => write!(out, "{one} and {other} disagree on the answer"),
            Doubt::AnswerCannotBeChecked(reason) => out.write_str(reason),
            Doubt::ReferencesCrash => out.write_str("every reference crashes on it too"),
            Doubt::ReferencesExceedLimits => {
                out.write_str("no compiled reference keeps to the limits on this machine either")
            }
            Doubt::BoundaryInput => out.write_str(
                "it was made from the validator's bounds, and the judge's tests may have no input like it. If the statement allows it, fix the solution",
            ),
            Doubt::UnvouchedGenerator(path) => write!(
                out,
                "{path} was written from the statement; check its bounds, then delete the comment on its first line"
            ),
        }
    }
}

#[test]
fn each_doubt_applies_to_its_own_verdicts() {
    use Verdict::*;
    let plain = |verdict| Failure { verdict, has_overflow: false, is_far_too_slow: false };
    let failures = [
        plain(WrongAnswer),
        plain(RuntimeError),
        plain(TimeLimit),
        plain(MemoryLimit),
        plain(OutputLimit),
        Failure { has_overflow: true, ..plain(WrongAnswer) },
        Failure { has_overflow: true, ..plain(RuntimeError) },
        Failure { is_far_too_slow: true, ..plain(TimeLimit) },
    ];
    // A column for each failure above: `!` is a counterexample, and `?` only a possible one.
    for (doubts, expected) in [
        (vec![], "!!!!!!!!"),
        (vec![Doubt::InvalidInput("n".into())], "????????"),
        (vec![Doubt::ReferencesDisagree("a".into(), "b".into())], "?!!!!!!!"),
        (vec![Doubt::AnswerCannotBeChecked("why".into())], "?!!!!?!!"),
        (vec![Doubt::ReferencesCrash], "????????"),
        (vec![Doubt::ReferencesExceedLimits], "!!??!!!?"),
        (vec![Doubt::BoundaryInput], "???!?!!!"),
        (vec![Doubt::UnvouchedGenerator("gen.rs".into())], "????????"),
        (vec![Doubt::BoundaryInput, Doubt::ReferencesExceedLimits], "?????!!?"),
    ] {
        let mark = |failure| {
            if decide(failure, doubts.clone()) == Decision::Counterexample {
                '!'
            } else {
                '?'
            }
        };
        assert_eq!(String::from_iter(failures.map(mark)), expected, "{doubts:?}");
    }
}
