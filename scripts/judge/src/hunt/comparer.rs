//! Holds an output against an answer in a hunt, where the checker or the answer may be at fault.

use super::plan::Mode;
use super::runner::{with_first_line_ending, HelperRunner};
use crate::error::Result;
use crate::text::data::Data;
use crate::verdict::checker::{Checked, Checker, CheckerError, Kind};
use crate::verdict::{is_more_exact, Comparison, Grader, Match};
use crate::workspace::problem::Problem;
use std::sync::OnceLock;

pub struct Comparer<'a> {
    /// With its checker or its referee built.
    pub problem: Problem<'a>,
    /// The same, but with the judge's plain rule, for when the checker gives no verdict.
    plain: Grader,
    /// Why the checker was given up on.
    checker_fault: OnceLock<String>,
    accepts_empty_output: OnceLock<bool>,
}

pub struct Compared {
    pub comparison: Comparison,
    /// Why a mismatch may not be a wrong answer.
    pub uncertainty: Option<String>,
}

impl Compared {
    pub fn matches(&self) -> bool {
        self.comparison.fault.is_none()
    }

    pub fn surely_differs(&self) -> bool {
        !self.matches() && self.uncertainty.is_none()
    }
}

impl<'a> Comparer<'a> {
    /// An error says that there can be no hunt, since its checker or its referee does not build.
    pub fn new(problem: &'a Problem<'a>, runner: &HelperRunner) -> Result<Comparer<'a>> {
        let mut problem = problem.clone();
        problem.build_helpers(true, &runner.builder)?;
        Ok(Comparer {
            plain: Grader { matching: Match::Rule(problem.judge.lines), ..problem.grader.clone() },
            problem,
            checker_fault: OnceLock::new(),
            accepts_empty_output: OnceLock::new(),
        })
    }

    pub fn grader(&self) -> &Grader {
        &self.problem.grader
    }

    fn working_checker(&self) -> Option<&Checker> {
        match &self.grader().matching {
            Match::Checker(checker) if self.checker_fault.get().is_none() => Some(checker),
            _ => None,
        }
    }

    /// Builds the archive's checker, which a stored case builds only when it must.
    pub fn build_checker(&self, runner: &HelperRunner) -> Result<()> {
        let Some(Checker { kind: Kind::Archive(source), .. }) = self.working_checker() else {
            return Ok(());
        };
        let built =
            source.program(runner.task).map_err(|error| CheckerError::Unusable(error.into()));
        self.explain_fault(built, runner).map(drop)
    }

    /// Turns a checker's fault into a reason why it gave no verdict, and gives up on one that is
    /// unusable. Under `scripts/stress`, the fault of the user's own stays an error.
    fn explain_fault<T>(
        &self,
        checked: Checked<T>,
        runner: &HelperRunner,
    ) -> Result<std::result::Result<T, String>> {
        let error = match checked {
            Ok(value) => return Ok(Ok(value)),
            Err(error) => error,
        };
        runner.task.cancel.check()?;
        let may_go_on = match &self.grader().matching {
            Match::Checker(checker) => {
                checker.is_from_archive() || runner.plan.mode == Mode::Automatic
            }
            Match::Rule(_) => false,
        };
        if !may_go_on {
            return Err(error.into());
        }
        if let CheckerError::Unusable(fault) = &error {
            if self.checker_fault.set(first_line(fault)).is_ok() {
                runner
                    .warn(with_first_line_ending(fault, "; the hunt goes on without the checker"));
            }
        }
        Ok(Err(first_line(&String::from(error))))
    }

    /// Whether a right output may differ from an answer, with no working checker to tell.
    pub fn lacks_checker(&self) -> bool {
        let problem = &self.problem;
        let is_special = problem.archive.found().is_some_and(|found| found.has_special_judge);
        self.checker_fault.get().is_some()
            || (is_special && problem.grader.matching == self.plain.matching)
    }

    pub fn compare(&self, texts: [&Data; 3], runner: &HelperRunner) -> Result<Compared> {
        let [_, output, answer] = texts;
        let compared = match self.checker_fault.get() {
            Some(fault) => Err(fault.clone()),
            None => self.explain_fault(self.grader().compare(texts, runner.task), runner)?,
        };
        let comparison = match compared {
            Ok(comparison) => comparison,
            Err(fault) => {
                let comparison = self.plain.compare(texts, runner.task)?;
                return Ok(Compared { comparison, uncertainty: Some(fault) });
            }
        };
        let uncertainty = match self.grader().matching {
            _ if comparison.fault.is_none() => None,
            Match::Checker(_) => comparison.warning.clone(),
            Match::Rule(_) if self.lacks_checker() => Some(
                "the problem has many right answers, and the archive lacks its checker; scripts/new --checker or --float gives it a rule".to_string(),
            ),
            Match::Rule(rule) => is_more_exact(rule, answer, output)?.then(|| {
                "the answer has fewer digits than the tolerance needs, and the output agrees with those that it has".to_string()
            }),
        };
        Ok(Compared { comparison, uncertainty })
    }

    /// With no answer, a checker still has its say. The output stands in for the answer.
    pub fn check_alone(&self, texts: [&Data; 2], runner: &HelperRunner) -> Result<Comparison> {
        let Some(checker) = self.working_checker() else { return Ok(Comparison::default()) };
        let refusal =
            self.explain_fault(checker.check_alone(texts, &runner.limits, runner.task), runner)?;
        Ok(refusal.unwrap_or_default().into())
    }

    /// Tries the checker, once, on an empty output where the answer is not empty.
    pub fn test_checker(&self, [input, answer]: [&Data; 2], runner: &HelperRunner) -> Result<()> {
        let Some(checker) = self.working_checker() else { return Ok(()) };
        if self.accepts_empty_output.get().is_some() || answer.start(4096)?.trim_ascii().is_empty()
        {
            return Ok(());
        }
        let accepts = checker.accepts(
            [input, &Data::Memory(Vec::new()), answer],
            &runner.limits,
            runner.task,
        );
        let accepts = self.explain_fault(accepts, runner)? == Ok(true);
        self.accepts_empty_output.get_or_init(|| accepts);
        Ok(())
    }

    pub fn accepts_empty_output(&self) -> bool {
        self.accepts_empty_output.get() == Some(&true)
    }
}

fn first_line(text: &str) -> String {
    text.lines().next().unwrap_or_default().to_string()
}
