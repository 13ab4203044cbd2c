//! What each fault of a helper leads to. It is never the solution's fault.

use crate::workspace::origin::Owner;

pub struct HelperError {
    pub fault: Fault,
    /// Names the helper and the cause. Details may follow on further lines.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// It cannot be built or started, or it is wrong about a sample.
    Unusable,
    TooSlow,
    Crashed,
    /// The validator refuses what it made.
    InvalidInput,
}

/// What the helper was asked to do.
#[derive(Clone, Copy, Debug)]
pub enum Job {
    MakeSmallInput,
    MakeLargeInput,
    Build,
    Validate,
    AnswerSample,
    AnswerSmallInput,
    /// A stored input of a few bytes may still be a hard one.
    AnswerStoredInput,
    /// So may an edit, which the reference's author may also never have met.
    AnswerInferredInput,
    AnswerLargeInput,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Consequence {
    /// That input is left out. A helper that never does better drops out in the end.
    Skip,
    SkipWithWarning,
    /// It goes on with small inputs, and the closing lines say why large ones have no answer.
    NoMoreLargeInputs,
    /// With a warning, or under `scripts/stress` an error for a helper of the user's.
    DropOut,
    /// With a warning only under `scripts/stress`.
    DropOutQuietly,
}

pub fn consequence(owner: Owner, job: Job, fault: Fault) -> Consequence {
    use {Consequence::*, Fault::*, Job::*};
    match (owner, job, fault) {
        // A folder of solutions holds drafts too, and there are other solutions to turn to.
        (Owner::Folder, AnswerSample, _) | (Owner::Folder, _, Unusable) => DropOutQuietly,
        (Owner::Folder, AnswerSmallInput, TooSlow) => DropOutQuietly,
        (Owner::Folder, AnswerLargeInput, TooSlow) => NoMoreLargeInputs,
        (Owner::Folder, _, _) => Skip,
        (_, _, Unusable) | (_, Validate, _) => DropOut,
        (_, _, InvalidInput) | (_, AnswerInferredInput, _) => Skip,
        (_, AnswerLargeInput, TooSlow) => NoMoreLargeInputs,
        (_, AnswerStoredInput, _) => SkipWithWarning,
        // A brute force is written for small inputs, and a sample need not be one.
        (Owner::User, AnswerSample, _) => Skip,
        (Owner::User, AnswerLargeInput, _) => NoMoreLargeInputs,
        (Owner::User, _, _) => DropOut,
        // Some generators crash on a few seeds, and work on the rest.
        (_, MakeSmallInput, Crashed) => Skip,
        (_, MakeLargeInput, _) | (_, AnswerSmallInput | AnswerLargeInput, Crashed) => {
            SkipWithWarning
        }
        _ => DropOut,
    }
}

impl HelperError {
    pub fn new(fault: Fault, message: String) -> HelperError {
        HelperError { fault, message }
    }

    /// Adds to the first line, above any details.
    pub fn ending_in(self, ending: &str) -> HelperError {
        let message = match self.message.split_once('\n') {
            Some((first, details)) => {
                format!("{}{ending}:\n{details}", first.trim_end_matches(':'))
            }
            None => self.message + ending,
        };
        HelperError { message, ..self }
    }
}

impl From<String> for HelperError {
    fn from(message: String) -> HelperError {
        HelperError::new(Fault::Unusable, message)
    }
}

#[test]
fn each_fault_has_its_consequence() {
    use {Consequence::*, Job::*};
    // Too slow and crashed, for the user's helper and then for the archive's.
    for (job, expected) in [
        (MakeSmallInput, [DropOut, DropOut, DropOut, Skip]),
        (MakeLargeInput, [DropOut, DropOut, SkipWithWarning, SkipWithWarning]),
        (Validate, [DropOut; 4]),
        (AnswerSample, [Skip, Skip, DropOut, DropOut]),
        (AnswerSmallInput, [DropOut, DropOut, DropOut, SkipWithWarning]),
        (AnswerStoredInput, [SkipWithWarning; 4]),
        (AnswerInferredInput, [Skip; 4]),
        (
            AnswerLargeInput,
            [NoMoreLargeInputs, NoMoreLargeInputs, NoMoreLargeInputs, SkipWithWarning],
        ),
    ] {
        let found = [Owner::User, Owner::Archive].map(|owner| {
            assert_eq!(consequence(owner, job, Fault::Unusable), DropOut);
            [Fault::TooSlow, Fault::Crashed].map(|fault| consequence(owner, job, fault))
        });
        assert_eq!(found.concat(), expected, "{job:?}");
    }
    assert_eq!(consequence(Owner::User, MakeSmallInput, Fault::InvalidInput), Skip);
    for (job, fault, expected) in [
        (Build, Fault::Unusable, DropOutQuietly),
        (AnswerSample, Fault::Crashed, DropOutQuietly),
        (AnswerSmallInput, Fault::Crashed, Skip),
        (AnswerLargeInput, Fault::TooSlow, NoMoreLargeInputs),
    ] {
        assert_eq!(consequence(Owner::Folder, job, fault), expected, "{job:?}");
    }
}
