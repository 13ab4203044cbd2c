//! Runs built problems on their cases, on all cores, and reports them in a stable order.

use crate::error::Result;
use crate::os::pool;
use crate::os::scratch::Scratch;
use crate::os::sys::Usage;
use crate::program::build::Built;
use crate::program::run::Program;
use crate::report::terminal::{self, paint, GREEN, RED};
use crate::report::{case_line, headline, Details};
use crate::text::data::Data;
use crate::text::visible::plural;
use crate::verdict::{Grader, Verdict};
use crate::workspace::cases::Case;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

/// Further failures of one problem take two lines each.
const FAILURES_IN_FULL: usize = 5;
const INPUT_LINES: usize = 8;

/// One problem, ready to be judged.
pub struct Entry {
    pub name: String,
    pub program: Built,
    pub grader: Grader,
    pub cases: Vec<Case>,
}

#[derive(Default)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
    /// Problems that could not be judged, through no fault of their solution.
    pub errors: usize,
}

impl Tally {
    pub fn error(&mut self, message: &str) {
        terminal::error(message);
        self.errors += 1;
    }

    pub fn announce(&self) {
        if self.errors > 0 {
            terminal::say(&format!("{} could not be tested", plural(self.errors, "problem")));
        }
        let colour = if self.failed + self.errors == 0 { GREEN } else { RED };
        terminal::say(&paint(colour, &format!("{} passed, {} failed", self.passed, self.failed)));
    }
}

/// The program, or `None` once its compile error has been reported.
pub fn compiled(name: &str, built: Built) -> Option<Program> {
    built.inspect_err(|messages| terminal::say(&compile_error(name, messages))).ok()
}

fn compile_error(name: &str, messages: &str) -> String {
    let line = headline("CE", &format!("{name}  does not compile"), None);
    format!("{line}\n{}", terminal::compiler_text(messages))
}

/// A judged case, already in words so that no output stays in memory.
struct CaseReport {
    usage: Usage,
    line: String,
    warning: Option<String>,
    advice: Vec<String>,
    /// For a failure: the details, and where the output is kept.
    failure: Option<(String, String)>,
}

pub struct Tester<'a> {
    pub scratch: &'a Scratch,
    pub jobs: usize,
    /// Whether passing cases get a line each.
    pub verbose: bool,
}

/// How the problem that is being reported has done so far.
#[derive(Default)]
struct Score {
    passed: usize,
    failed: usize,
    worst: Usage,
    error: Option<String>,
}

impl Tester<'_> {
    pub fn run(&self, entries: &[Entry], tally: &mut Tally) {
        let count = |entry: &Entry| if entry.program.is_ok() { entry.cases.len() } else { 1 };
        let steps = entries
            .iter()
            .enumerate()
            .flat_map(|(at, entry)| (0..count(entry)).map(move |case| (at, case)));
        let steps: Vec<(usize, usize)> = steps.collect();
        // A checker that hangs once would hang on every case.
        let broken: Vec<AtomicBool> = entries.iter().map(|_| AtomicBool::new(false)).collect();
        let work = |step: usize| {
            let (at, case) = steps[step];
            let program =
                entries[at].program.as_ref().ok().filter(|_| !broken[at].load(Ordering::SeqCst))?;
            let report = self.judge(&entries[at], program, &entries[at].cases[case]);
            broken[at].fetch_or(report.is_err(), Ordering::SeqCst);
            Some(report)
        };
        let mut score = Score::default();
        pool::in_order(self.jobs, steps.len(), work, |step, report| {
            let (at, case) = steps[step];
            match report {
                Some(Ok(report)) => self.report_case(report, &mut score),
                Some(Err(error)) => drop(score.error.get_or_insert(error)),
                None => {}
            }
            if case + 1 == count(&entries[at]) {
                report_problem(&entries[at], std::mem::take(&mut score), tally);
            }
            terminal::progress(|| format!("running: {} of {}", step + 1, steps.len()));
            ControlFlow::Continue(())
        });
    }

    fn judge(&self, entry: &Entry, program: &Program, case: &Case) -> Result<CaseReport> {
        let (input, answer) = (Data::Case(case.input.clone()), case.answer.clone().map(Data::Case));
        let outcome = entry.grader.grade(program, &input, answer.as_ref(), self.scratch)?;
        let mut failure = None;
        if outcome.verdict() != Verdict::Accepted {
            let (mut details, mut kept) = (Details::new(self.scratch), Details::new(self.scratch));
            details.input(&input, INPUT_LINES)?;
            details.fault(&outcome, answer.as_ref())?;
            kept.keep_output(&outcome, &format!("{}/{}", entry.name, case.name))?;
            failure = Some((details.finish(), kept.finish()));
        }
        let line = case_line(&format!("{}  {}", entry.name, case.name), &outcome);
        Ok(CaseReport {
            usage: outcome.run.usage,
            line,
            failure,
            warning: outcome.warning,
            advice: outcome.advice,
        })
    }

    fn report_case(
        &self,
        CaseReport { usage, line, failure, warning, advice }: CaseReport,
        score: &mut Score,
    ) {
        warning.iter().chain(&advice).for_each(|text| terminal::warn(text));
        score.worst = score.worst.worst(usage);
        let Some((details, kept)) = failure else {
            score.passed += 1;
            if self.verbose {
                terminal::say(&line);
            }
            return;
        };
        score.failed += 1;
        match self.verbose || score.failed <= FAILURES_IN_FULL {
            true => terminal::say(&format!("{line}{details}{kept}\n")),
            false => terminal::say(&format!("{line}{kept}")),
        }
    }
}

fn report_problem(entry: &Entry, score: Score, tally: &mut Tally) {
    let (name, cases) = (&entry.name, plural(entry.cases.len(), "case"));
    tally.passed += score.passed;
    tally.failed += score.failed;
    if let Err(messages) = &entry.program {
        tally.failed += entry.cases.len();
        terminal::say(&(compile_error(name, messages) + "\n"));
    } else if let Some(error) = score.error {
        tally.error(&format!("{name}: {error}"));
    } else if score.failed == 0 {
        terminal::say(&headline("AC", &format!("{name}  {cases}"), Some(score.worst)));
    } else {
        let hint = if score.failed > FAILURES_IN_FULL { " (-v explains each)" } else { "" };
        let subject = format!("{name}  {} of {cases} failed{hint}", score.failed);
        terminal::say(&headline("FAIL", &subject, Some(score.worst)));
    }
}
