//! Tries the solution on one input, and makes sure of a failure before it is blamed for it.

use super::answers::{self, objection, Answers};
use super::helper::{limits_for, Helper, HelperError};
use super::kit::{HuntSources, Kind, Listed};
use super::schedule::GeneratorArgs;
use crate::os::task::Task;
use crate::program::limits::Limits;
use crate::program::start::Program;
use crate::text::data::Data;
use crate::verdict::{Grader, Match, Outcome, Verdict};
use std::ffi::OsString;
use std::time::Duration;

/// A brute force is given a listed input only up to this size.
const SMALL: u64 = 4096;
const OVERFLOW_SEARCH: Duration = Duration::from_millis(300);

pub type Attempted<T> = Result<T, HelperError>;

/// The programs of one hunt.
pub struct StressTest<'a> {
    pub kit: HuntSources,
    pub solution: Program,
    /// The build that earlier finds are tried on, where that is another.
    pub strict_solution: Option<Program>,
    /// The checked build, for large inputs that have no answer to show an overflow by.
    pub checked_solution: Option<Program>,
    pub grader: Grader,
    pub task: &'a Task,
}

/// Where an input comes from.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    Listed(&'a Listed),
    Generated(&'a Helper, GeneratorArgs),
}

/// One input, judged.
pub struct GeneratedCase {
    pub input: Data,
    pub answer: Option<Data>,
    /// Why the archive gave no answer, if it was asked in vain.
    pub unanswered: Option<String>,
    pub outcome: Outcome,
}

impl Origin<'_> {
    pub fn kind(self) -> Kind {
        match self {
            Origin::Listed(listed) => listed.kind,
            Origin::Generated(generator, args) if generator.is_own && args.ceiling.is_none() => {
                Kind::Large
            }
            Origin::Generated(..) => Kind::Generated,
        }
    }

    pub fn has_stored_answer(self) -> bool {
        matches!(self, Origin::Listed(listed) if listed.answer.is_some())
    }

    pub fn arguments(self) -> Vec<OsString> {
        match self {
            Origin::Listed(_) => Vec::new(),
            Origin::Generated(generator, args) if generator.is_own => {
                args.arguments(generator.can_draw)
            }
            Origin::Generated(_, args) => vec![args.seed.to_string().into()],
        }
    }
}

impl StressTest<'_> {
    pub fn helper_limits(&self) -> Limits {
        limits_for(&self.grader.limits)
    }

    pub fn input(&self, origin: Origin, limits: &Limits) -> Attempted<Data> {
        match origin {
            Origin::Listed(listed) => Ok(Data::Case(listed.input.clone())),
            Origin::Generated(generator, _) => {
                self.generate(generator, &origin.arguments(), limits)
            }
        }
    }

    pub fn generate(
        &self,
        generator: &Helper,
        arguments: &[OsString],
        limits: &Limits,
    ) -> Attempted<Data> {
        Ok(generator.run(arguments, &Data::Memory(Vec::new()), limits, self.task)?.stdout)
    }

    /// `limits` are for the helper that answers.
    pub fn judge(
        &self,
        input: Data,
        origin: Origin,
        grader: &Grader,
        limits: &Limits,
    ) -> Attempted<GeneratedCase> {
        // One file serves both programs.
        let input =
            if input.path().is_some() { input } else { Data::Spooled(input.to_file(self.task)?) };
        // Where a reference fails, the solution may still crash or go over a limit.
        let (answer, unanswered) = match self.answer(&input, origin, limits) {
            Err(HelperError::Skipped(reason)) => (None, Some(reason)),
            answer => (answer?, None),
        };
        let strict = self.strict_solution.as_ref().filter(|_| origin.kind() == Kind::Earlier);
        let solution = strict.unwrap_or(&self.solution);
        let graded = match &answer {
            Some(answer) => grader.grade(solution, &input, Some(answer), self.task),
            None => grader.grade_alone(solution, &input, self.task),
        };
        let outcome = graded.map_err(|error| match &grader.matching {
            Match::Checker(checker) if checker.is_from_archive() => {
                HelperError::Skipped(error.lines().next().unwrap_or_default().to_string())
            }
            _ => HelperError::Broken(error),
        })?;
        Ok(GeneratedCase { input, answer, unanswered, outcome })
    }

    fn answer(&self, input: &Data, origin: Origin, limits: &Limits) -> Attempted<Option<Data>> {
        if let Origin::Listed(Listed { answer: Some(answer), .. }) = origin {
            return Ok(Some(Data::Case(answer.clone())));
        }
        let ask = |helper: &Helper| answers::answer(helper, input, &self.grader, limits, self.task);
        match (&self.kit.answers, origin.kind()) {
            (Answers::None, _) | (Answers::Brute(_), Kind::Large) => Ok(None),
            // It was written for its generator's inputs, so to fail on another is no fault.
            (Answers::Brute(brute), Kind::Earlier | Kind::Fixed) => {
                Ok(if input.size()? <= SMALL { ask(brute).ok() } else { None })
            }
            (Answers::Brute(helper) | Answers::Native(helper) | Answers::Archive(helper, _), _) => {
                ask(helper).map(Some)
            }
        }
    }

    /// Fails unless the solution is the one to blame for this failure. A doubt that does not clear
    /// the solution becomes the outcome's warning.
    pub fn confirm(&self, case: &mut GeneratedCase, origin: Origin) -> Attempted<()> {
        if origin.has_stored_answer() {
            return Ok(());
        }
        let is_by_archive =
            matches!(&self.grader.matching, Match::Checker(checker) if checker.is_from_archive());
        if is_by_archive && case.outcome.warning.is_some() {
            return Err(HelperError::Skipped(
                "the archive's checker refuses the answer too".into(),
            ));
        }
        match self.objection(&case.input) {
            Ok(None) => {}
            Ok(Some(reason)) => return Err(invalid(origin, &reason)),
            Err(fault) => {
                case.outcome.warning = Some(format!("this input may not be valid: {fault}"))
            }
        }
        if let Answers::Archive(_, references) = &self.kit.answers {
            if matches!(case.outcome.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit) {
                references.need_fair_limits(&case.input, &self.grader, self.task)?;
            }
            if let Some(answer) = &case.answer {
                references.need_agreement(&case.input, answer, &self.grader, self.task)?;
            }
        }
        Ok(self.task.cancel.check().map_err(String::from)?)
    }

    /// What the archive's validator has against an input. One that refuses a sample is not believed.
    fn objection(&self, input: &Data) -> Result<Option<String>, String> {
        let Some(archived) = &self.kit.archived else { return Ok(None) };
        let Some(validator) = &archived.validator else { return Ok(None) };
        let ask = |input: &Data| objection(validator, input, &self.grader.limits, self.task);
        let Some(reason) = ask(input)? else { return Ok(None) };
        if let Some(sample) = archived.samples.first() {
            if ask(&Data::Case(sample.input.clone()))?.is_some() {
                return Err(format!("the archive's validator refuses even {}", sample.name));
            }
        }
        Ok(Some(reason))
    }

    /// The overflow that the checked build meets on an input, if it does so soon.
    pub fn overflow(&self, input: &Data) -> Option<String> {
        let limits = self.grader.limits.for_helper(OVERFLOW_SEARCH);
        let outcome = self.grader.without_matching(limits).grade(
            self.checked_solution.as_ref()?,
            input,
            None,
            self.task,
        );
        let (message, place) = outcome.ok()?.run.overflow()?;
        Some(format!("{message} at {place}"))
    }
}

fn invalid(origin: Origin, reason: &str) -> HelperError {
    match origin {
        Origin::Generated(generator, _) if generator.is_own => HelperError::Broken(format!(
            "{} made an input that the archive's validator refuses: {reason}",
            generator.title
        )),
        _ => HelperError::Skipped("the archive's validator refuses the input".to_string()),
    }
}
