//! What a failure amounts to, given the doubts that hold. No failure is ever dropped.

use super::inputs::Answer;
use crate::verdict::Verdict;
use std::fmt;

#[derive(Clone, Copy)]
pub struct Failure {
    pub verdict: Verdict,
    pub has_overflow: bool,
    /// Whether it was still running at 1.5 times the time limit.
    pub is_far_too_slow: bool,
}

/// A reason why a failure may not be the solution's fault.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// With the validator's words.
    InvalidInput(String),
    ReferencesCrash,
    /// It overflowed a stack that this machine caps.
    StackIsCapped,
    /// With the two that differ.
    ReferencesDisagree(String, String),
    /// With the reason.
    AnswerCannotBeChecked(String),
    ReferencesExceedLimits,
    /// It is a boundary input, or inferred.
    MayBeHarderThanTests,
    /// It is inferred, and fewer than two references agree on it.
    Unconfirmed,
    /// Its generator is ours, and the references differ on it or on others of its inputs.
    MayBeIllegal,
    /// Its generator is ours and has conditions that it did not read, and no accepted solution answers it.
    MayBeTooLarge,
    /// Its generator is ours, for a CodinGame puzzle, whose hidden tests mirror the visible ones.
    TestsAreLikeVisibleOnes,
    /// The hunt ended before the other doubts could be ruled out, for this reason.
    NotExamined(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Decision {
    Passed,
    Counterexample,
    PossibleCounterexample(Doubt),
}

/// The first of `doubts` that applies to the failure makes it only a possible counterexample.
pub fn decide(failure: Failure, doubts: Vec<Doubt>) -> Decision {
    use Verdict::*;
    let Failure { verdict, has_overflow, is_far_too_slow } = failure;
    let applies = |doubt: &Doubt| match doubt {
        Doubt::InvalidInput(_)
        | Doubt::ReferencesCrash
        | Doubt::MayBeIllegal
        | Doubt::NotExamined(_) => true,
        // A number that wraps is a common cause of endless recursion.
        Doubt::StackIsCapped => !has_overflow,
        // A crash needs no answer, and with overflow checks an overflow is a crash.
        Doubt::ReferencesDisagree(..) | Doubt::AnswerCannotBeChecked(_) => {
            verdict == WrongAnswer && !has_overflow
        }
        Doubt::ReferencesExceedLimits | Doubt::MayBeTooLarge | Doubt::TestsAreLikeVisibleOnes => {
            matches!(verdict, TimeLimit | MemoryLimit)
        }
        Doubt::MayBeHarderThanTests => verdict == TimeLimit && !is_far_too_slow,
        Doubt::Unconfirmed => matches!(verdict, WrongAnswer | RuntimeError) && !has_overflow,
    };
    let doubt = doubts.into_iter().find(applies);
    doubt.map_or(Decision::Counterexample, Decision::PossibleCounterexample)
}

impl Doubt {
    pub fn disagreement(one: &Answer, other: &Answer) -> Doubt {
        Doubt::ReferencesDisagree(one.file.title(), other.file.title())
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Doubt::InvalidInput(words) => write!(out, "the validator refuses the input ({words})"),
            Doubt::ReferencesCrash => out.write_str("every reference crashes on it too"),
            Doubt::StackIsCapped => out.write_str("this machine's stack is smaller than the judge's"),
            Doubt::ReferencesDisagree(one, other) if one == other => {
                write!(out, "{one} gives another answer each time")
            }
            Doubt::ReferencesDisagree(one, other) => {
                write!(out, "{one} and {other} disagree on the answer")
            }
            Doubt::AnswerCannotBeChecked(reason) => out.write_str(reason),
            Doubt::ReferencesExceedLimits => {
                out.write_str("no compiled reference keeps to the limits on this machine either")
            }
            Doubt::MayBeHarderThanTests => out.write_str(
                "it is only a little too slow, and the judge's tests may have no input this hard",
            ),
            Doubt::Unconfirmed => out.write_str(
                "the judge may have no input like it, and no two references agree on its answer. If the statement allows the input, fix the solution",
            ),
            Doubt::MayBeIllegal => out.write_str(
                "the references differ on some of this generator's inputs, so those may break the statement. Mend gen.rs, or delete its first line if it is right",
            ),
            Doubt::MayBeTooLarge => out.write_str(
                "no accepted solution answers it either, so it may break a condition that gen.rs did not understand",
            ),
            Doubt::TestsAreLikeVisibleOnes => out.write_str("a puzzle's hidden tests are seldom larger than its visible ones"),
            Doubt::NotExamined(reason) => write!(out, "it could not be confirmed ({reason})"),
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
        (vec![Doubt::ReferencesCrash], "????????"),
        (vec![Doubt::StackIsCapped], "?????!!?"),
        (vec![Doubt::MayBeIllegal], "????????"),
        (vec![Doubt::ReferencesDisagree("a".into(), "b".into())], "?!!!!!!!"),
        (vec![Doubt::AnswerCannotBeChecked("why".into())], "?!!!!!!!"),
        (vec![Doubt::ReferencesExceedLimits], "!!??!!!?"),
        (vec![Doubt::MayBeTooLarge], "!!??!!!?"),
        (vec![Doubt::TestsAreLikeVisibleOnes], "!!??!!!?"),
        (vec![Doubt::MayBeHarderThanTests], "!!?!!!!!"),
        (vec![Doubt::Unconfirmed], "??!!!!!!"),
        (vec![Doubt::MayBeHarderThanTests, Doubt::Unconfirmed], "???!!!!!"),
    ] {
        let mark = |failure| match decide(failure, doubts.clone()) {
            Decision::Counterexample => '!',
            _ => '?',
        };
        assert_eq!(String::from_iter(failures.map(mark)), expected, "{doubts:?}");
    }
}
