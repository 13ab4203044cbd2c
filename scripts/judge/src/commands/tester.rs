//! Runs built problems on their cases, on all cores, and reports them in a stable order.

use super::Exit;
use crate::error::Result;
use crate::os::pool;
use crate::os::scratch::Scratch;
use crate::os::sys::Usage;
use crate::program::build::Built;
use crate::program::run::Program;
use crate::report::terminal::{self, paint, GREEN, RED};
use crate::report::{case_line, headline, Details};
use crate::text::data::Data;
use crate::text::visible::{plural, shell_word};
use crate::verdict::{Grader, Outcome, Verdict};
use crate::workspace::cases::Case;
use crate::workspace::problem::Problem;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

/// Further failures of one problem take two lines each.
const FAILURES_IN_FULL: usize = 5;
const INPUT_LINES: usize = 8;
const OUTPUT_LINES: usize = 30;
/// How many different notes, and how many warnings, one problem's cases may give.
const REMARKS: usize = 3;

/// One problem, ready to be judged.
pub struct Entry<'a> {
    pub problem: Problem<'a>,
    pub program: Built,
    pub cases: Vec<Case>,
}

#[derive(Default)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
    /// Inputs that ran well, and have no answer to be held against.
    pub unanswered: usize,
    /// Problems that could not be judged, through no fault of their solution.
    pub errors: usize,
    /// Whether any case wrote to stderr.
    pub has_stderr: bool,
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
        let colour = if matches!(self.exit(), Exit::Done) { GREEN } else { RED };
        let mut text = format!("{} passed, {} failed", self.passed, self.failed);
        text.extend((self.unanswered > 0).then(|| format!(", {} with no answer", self.unanswered)));
        terminal::say(&paint(colour, &text));
    }

    pub fn exit(&self) -> Exit {
        match self {
            Tally { errors: 1.., .. }
            | Tally { unanswered: 1.., .. }
            | Tally { passed: 0, failed: 0, .. } => Exit::SetUp,
            Tally { failed: 1.., .. } => Exit::Solution,
            _ => Exit::Done,
        }
    }
}

/// The program, or `None` once its compile error has been reported.
pub fn compiled<T>(name: &str, built: std::result::Result<T, String>) -> Option<T> {
    built.inspect_err(|messages| terminal::say(&compile_error(name, messages))).ok()
}

fn compile_error(name: &str, messages: &str) -> String {
    let line = headline("CE", &format!("{name}  does not compile"), None);
    format!("{line}\n{}", terminal::compiler_text(messages))
}

pub fn data_of(case: &Case) -> (Data, Option<Data>) {
    (Data::Case(case.input.clone()), case.answer.clone().map(Data::Case))
}

pub fn grade(
    grader: &Grader,
    program: &Program,
    case: &Case,
    scratch: &Scratch,
) -> Result<Outcome> {
    let (input, answer) = data_of(case);
    grader.grade(program, &input, answer.as_ref(), scratch)
}

/// The indented lines that show a failed case's input and what went wrong.
pub fn explain(case: &Case, outcome: &Outcome, scratch: &Scratch) -> Result<String> {
    let ((input, answer), mut details) = (data_of(case), Details::new(scratch));
    if !case.is_dialogue() {
        details.input(&input, INPUT_LINES)?;
    }
    details.fault(outcome, answer.as_ref())?;
    Ok(details.finish())
}

/// A judged case, already in words so that no output stays in memory.
struct CaseReport {
    verdict: Verdict,
    usage: Usage,
    has_stderr: bool,
    line: String,
    details: String,
    /// Where a failure's output is kept.
    kept: String,
    warning: Option<String>,
    advice: Vec<String>,
}

pub struct Tester<'a> {
    pub scratch: &'a Scratch,
    pub jobs: usize,
    /// Whether passing cases get a line each, and their stderr.
    pub verbose: bool,
}

/// How the problem that is being reported has done so far.
#[derive(Default)]
struct Score {
    tally: Tally,
    worst: Usage,
    error: Option<String>,
    warnings: Vec<String>,
    advice: Vec<String>,
}

impl Tester<'_> {
    /// Returns each entry's verdicts, which are fewer than its cases if it could not be judged.
    pub fn run(&self, entries: &[Entry], tally: &mut Tally) -> Vec<Vec<Verdict>> {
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
            let report = self.judge(&entries[at].problem, program, &entries[at].cases[case]);
            broken[at].fetch_or(report.is_err(), Ordering::SeqCst);
            Some(report)
        };
        let (mut score, mut verdicts) = (Score::default(), vec![Vec::new(); entries.len()]);
        pool::in_order(self.jobs, steps.len(), work, |step, report| {
            let (at, case) = steps[step];
            match report {
                _ if self.scratch.is_cancelled() => return ControlFlow::Break(()),
                Some(Ok(report)) => {
                    verdicts[at].push(report.verdict);
                    self.report_case(
                        report,
                        entries[at].problem.lacks_answer(&entries[at].cases[case]),
                        &mut score,
                    )
                }
                Some(Err(error)) => _ = score.error.get_or_insert(error),
                None => {}
            }
            if case + 1 == count(&entries[at]) {
                report_problem(&entries[at], std::mem::take(&mut score), tally);
            }
            terminal::progress(|| format!("running: {} of {}", step + 1, steps.len()));
            ControlFlow::Continue(())
        });
        verdicts
    }

    fn judge(&self, problem: &Problem, program: &Program, case: &Case) -> Result<CaseReport> {
        let outcome = grade(&problem.grader, program, case, self.scratch)?;
        let (subject, run) = (format!("{}  {}", problem.name, case.name), &outcome.run);
        let (mut shown, mut kept) = (Details::new(self.scratch), Details::new(self.scratch));
        let (mut line, mut details) =
            (case_line(&subject, &outcome, Some(run.usage)), String::new());
        if outcome.fault.is_some() || (self.verbose && outcome.is_game) {
            details = explain(case, &outcome, self.scratch)?;
            kept.keep_output(&outcome, &format!("{}/{}", problem.name, case.name))?;
        } else if problem.lacks_answer(case) {
            line = headline("??", &subject, Some(run.usage)) + "  it has no answer";
            shown.input(&data_of(case).0, INPUT_LINES)?;
            shown.start_of("output", &run.stdout, OUTPUT_LINES)?;
            shown.stderr(&outcome);
        } else if self.verbose {
            shown.stderr(&outcome);
        }
        let (verdict, usage, has_stderr) = (outcome.verdict(), run.usage, !run.stderr.is_empty());
        let (details, kept, Outcome { warning, advice, .. }) =
            (details + &shown.finish(), kept.finish(), outcome);
        Ok(CaseReport { verdict, usage, has_stderr, line, details, kept, warning, advice })
    }

    fn report_case(&self, report: CaseReport, lacks_answer: bool, score: &mut Score) {
        let CaseReport { line, details, kept, .. } = report;
        score.worst = score.worst.worst(report.usage);
        score.tally.has_stderr |= report.has_stderr;
        for (remarks, new) in [
            (&mut score.warnings, Vec::from_iter(report.warning)),
            (&mut score.advice, report.advice),
        ] {
            for remark in new {
                if remarks.len() < REMARKS && !remarks.contains(&remark) {
                    remarks.push(remark);
                }
            }
        }
        let is_accepted = report.verdict == Verdict::Accepted;
        let tally = &mut score.tally;
        tally.unanswered += usize::from(lacks_answer);
        tally.failed += usize::from(!is_accepted);
        if is_accepted && !lacks_answer {
            tally.passed += 1;
            if self.verbose {
                terminal::say(&format!("{line}{details}{kept}"));
            }
        } else if self.verbose || is_accepted || tally.failed <= FAILURES_IN_FULL {
            terminal::say(&format!("{line}{details}{kept}\n"));
        } else {
            terminal::say(&format!("{line}{kept}"));
        }
    }
}

fn report_problem(entry: &Entry, score: Score, tally: &mut Tally) {
    let (name, cases) = (&entry.problem.name, plural(entry.cases.len(), "case"));
    let Tally { passed, failed, unanswered, has_stderr, .. } = score.tally;
    tally.passed += passed;
    tally.failed += failed;
    tally.unanswered += unanswered;
    tally.has_stderr |= has_stderr;
    let line = |code: &str, text: String| {
        terminal::say(&headline(code, &format!("{name}  {text}"), Some(score.worst)))
    };
    if let Err(messages) = &entry.program {
        tally.failed += entry.cases.len();
        terminal::say(&(compile_error(name, messages) + "\n"));
    } else if let Some(error) = &score.error {
        tally.error(&format!("{name}: {error}"));
    } else if failed > 0 {
        let hint = if failed > FAILURES_IN_FULL { " (-v explains each)" } else { "" };
        line("FAIL", format!("{failed} of {cases} failed{hint}"));
    } else if unanswered > 0 {
        line("??", format!("{passed} of {cases} passed"));
    } else {
        line("AC", cases);
    }
    score.advice.iter().for_each(|advice| terminal::note(advice));
    score.warnings.iter().for_each(|warning| terminal::warn(&format!("{name}: {warning}")));
    for case in entry.cases.iter().filter(|case| unanswered > 0 && entry.problem.lacks_answer(case))
    {
        let command =
            format!("scripts/case {} --accept {}", shell_word(name), shell_word(&case.name));
        terminal::error(&format!("{}, or if the output is right run: {command}", case.no_answer()));
    }
}
