//! Tries the solution on one input, and makes sure of a failure before it is blamed for it.

use super::answers::{self, differs_only_in_layout, objection, Answers};
use super::helper::{limits_for, Helper, Setback};
use super::kit::{Kind, Kit, Listed};
use super::schedule::GeneratorArgs;
use crate::compare::Rule;
use crate::os::scratch::Scratch;
use crate::program::limits::Limits;
use crate::program::start::Program;
use crate::text::data::Data;
use crate::verdict::{Fault, Grader, Match, Outcome, Verdict};
use std::ffi::OsString;

/// A brute force is given a listed input only up to this size.
const SMALL: u64 = 4096;

pub type Attempted<T> = Result<T, Setback>;

/// The programs of one hunt.
pub struct StressTest<'a> {
    pub kit: Kit,
    pub solution: Program,
    /// The build that earlier finds are tried on, where that is another.
    pub strict_solution: Option<Program>,
    pub grader: Grader,
    pub scratch: &'a Scratch,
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

    pub fn is_sample(self) -> bool {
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
        Ok(generator.run(arguments, &Data::Memory(Vec::new()), limits, self.scratch)?.stdout)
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
        let input = if input.path().is_some() {
            input
        } else {
            Data::Spooled(input.to_file(self.scratch)?)
        };
        let answer = self.answer(&input, origin, limits)?;
        let strict = self.strict_solution.as_ref().filter(|_| origin.kind() == Kind::Earlier);
        let solution = strict.unwrap_or(&self.solution);
        let graded = match &answer {
            Some(answer) => grader.grade(solution, &input, Some(answer), self.scratch),
            None => grader.grade_alone(solution, &input, self.scratch),
        };
        let outcome = graded.map_err(|error| match &grader.matching {
            Match::Checker(checker) if checker.is_archives() => {
                Setback::Skipped(error.lines().next().unwrap_or_default().to_string())
            }
            _ => Setback::Broken(error),
        })?;
        Ok(GeneratedCase { input, answer, outcome })
    }

    fn answer(&self, input: &Data, origin: Origin, limits: &Limits) -> Attempted<Option<Data>> {
        if let Origin::Listed(Listed { answer: Some(answer), .. }) = origin {
            return Ok(Some(Data::Case(answer.clone())));
        }
        let ask =
            |helper: &Helper| answers::answer(helper, input, &self.grader, limits, self.scratch);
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
        if origin.is_sample() {
            return Ok(());
        }
        let references = match (&self.kit.answers, &case.answer) {
            (Answers::Archive(_, references), Some(answer)) => Some((references, answer)),
            _ => None,
        };
        if let (Some((_, answer)), Some(Fault::Differs(_))) = (references, &case.outcome.fault) {
            if self.grader.matching == Match::Rule(Rule::Trimmed)
                && differs_only_in_layout(answer, &case.outcome.run.stdout)?
            {
                return Err(Setback::Skipped(
                    "the archive's answer differs only in its line breaks".into(),
                ));
            }
        }
        if let Some(validator) = &self.kit.validator {
            match objection(validator, &case.input, &self.grader.limits, self.scratch) {
                Ok(None) => {}
                Ok(Some(reason)) => return Err(invalid(origin, &reason)),
                Err(fault) => {
                    case.outcome.warning = Some(format!("this input may not be valid: {fault}"))
                }
            }
        }
        if let Some((references, answer)) = references {
            if matches!(case.outcome.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit) {
                references.need_fair_limits(&case.input, &self.grader, self.scratch)?;
            }
            references.need_agreement(&case.input, answer, &self.grader, self.scratch)?;
        }
        Ok(self.scratch.check_cancelled()?)
    }
}

fn invalid(origin: Origin, reason: &str) -> Setback {
    match origin {
        Origin::Generated(generator, _) if generator.is_own => Setback::Broken(format!(
            "{} made an input that the archive's validator refuses: {reason}",
            generator.title
        )),
        _ => Setback::Skipped("the archive's validator refuses the input".to_string()),
    }
}
