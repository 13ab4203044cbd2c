//! What becomes of a failing input: it is made small, shown, and saved.

use super::answers::Answer;
use super::attempt::Attempt;
use super::decision::Doubt;
use super::input::Origin;
use super::kept::{self, KeptKind};
use super::shrink::shrink;
use super::Hunt;
use crate::error::Result;
use crate::report::{case_line, terminal, Details};
use crate::text::data::Data;
use crate::text::units::{describe_size, MIB};
use crate::text::visible::shell_word;
use crate::verdict::Verdict;
use crate::workspace::case_folder::{CaseFolder, Duplicate};
use crate::workspace::changes::Transaction;
use crate::workspace::problem::folder_of;
use crate::workspace::statement::Sample;

const INPUT_LINES: usize = 30;
/// A larger input would weigh down the user's repository.
const LARGEST_CASE: u64 = MIB;
const UNKNOWN_ANSWER: &str = "the right answer is unknown";

/// Makes a counterexample small, and shows it.
pub(super) fn show<'a>(hunt: &'a Hunt, attempt: Attempt<'a>) -> Result<Attempt<'a>> {
    let first_size = attempt.input.size;
    let attempt = shrink(hunt, attempt, None)?;
    let mut subject = format!("{}  {}", hunt.problem.name, attempt.input.origin.title());
    if attempt.input.size < first_size {
        subject += &format!(", shrunk from {first_size} to {} bytes", attempt.input.size);
    }
    let outcome = &attempt.outcome;
    let mut details = details(hunt, &attempt)?;
    if !was_stopped(&attempt) {
        details.keep_output(outcome, &format!("{}/stress", hunt.problem.name))?;
    }
    let line = case_line(&subject, outcome, Some(outcome.run.usage));
    terminal::say(&format!("{line}{}\n", details.finish()));
    outcome.warning.iter().for_each(|warning| terminal::warn(warning));
    outcome.advice.iter().for_each(|advice| terminal::note(advice));
    if let Some(overflow) = attempt.overflow.as_ref().filter(|_| outcome.run.overflow().is_none()) {
        terminal::note(&format!("it overflows on this input: {overflow}"));
    }
    Ok(attempt)
}

fn details<'a>(hunt: &'a Hunt, attempt: &Attempt) -> Result<Details<'a>> {
    let mut details = Details::new(hunt.runner.task);
    details.start_of("input", &attempt.input.data, INPUT_LINES)?;
    if was_stopped(attempt) {
        details.stderr(&attempt.outcome);
    } else {
        details.fault(&attempt.outcome, attempt.answer.as_ref().map(|answer| &answer.data))?;
    }
    Ok(details)
}

/// What a run had printed when it was stopped at a limit says nothing of why.
fn was_stopped(attempt: &Attempt) -> bool {
    let outcome = &attempt.outcome;
    !outcome.is_game && matches!(outcome.verdict(), Verdict::TimeLimit | Verdict::MemoryLimit)
}

/// Gives the verdict, the doubt and the input's path of a possible counterexample.
pub(super) fn warn_of_possible<'a>(
    hunt: &'a Hunt,
    attempt: Attempt<'a>,
    doubt: Doubt,
) -> Result<()> {
    let attempt = shrink(hunt, attempt, Some(&doubt))?;
    let Hunt { problem, runner, .. } = hunt;
    let input = &attempt.input;
    let path = match &input.data {
        Data::Case(path) => path.clone(),
        data => {
            let path = runner
                .task
                .outputs
                .path(&format!("{}/{:08x}.in", problem.name, input.fingerprint as u32))?;
            data.save(&path).map(|()| path)?
        }
    };
    let subject = format!("{}  {}", problem.name, input.origin.title());
    let line = case_line(&subject, &attempt.outcome, Some(attempt.outcome.run.usage));
    let mut details = details(hunt, &attempt)?;
    if let Some(overflow) = &attempt.overflow {
        details.line(&format!("It overflows on this input: {overflow}"));
    }
    details.line(&format!("It may not be a real failure: {doubt}."));
    details.line(&format!("The input is in {}", shell_word(&runner.task.paths.shown(&path))));
    if let Some(authorship) = attempt.answer.as_ref().map(|answer| authorship(hunt, answer, "")) {
        details.line(&authorship);
    }
    terminal::warn_with_report("a possible counterexample", &(line + &details.finish()));
    Ok(())
}

/// A counterexample that has been shown, and is yet to be saved.
pub struct Counterexample<'a> {
    hunt: &'a Hunt<'a>,
    attempt: Attempt<'a>,
    /// Why its answer is not sure enough to be stored with a case, if it is not.
    answer_doubt: Option<String>,
}

impl<'a> Counterexample<'a> {
    pub fn report(hunt: &'a Hunt, attempt: Attempt<'a>) -> Result<Counterexample<'a>> {
        let mut attempt = show(hunt, attempt)?;
        // A helper that fails now must not cost the user the counterexample.
        let answer_doubt = settle_answer(hunt, &mut attempt).unwrap_or(Some(UNKNOWN_ANSWER.into()));
        hunt.runner.task.cancel.check()?;
        Ok(Counterexample { hunt, attempt, answer_doubt })
    }

    /// Saves it as a case, or else keeps it to be tried again.
    pub fn save(self) -> Result<()> {
        let Counterexample { hunt, attempt, answer_doubt } = self;
        let size = attempt.input.size;
        let too_large = (size > LARGEST_CASE).then(|| format!("it has {}", describe_size(size)));
        let mut first_step = "";
        if let Some(reason) = too_large.or(answer_doubt) {
            keep(hunt, &attempt, &reason)?;
        } else {
            save_as_case(hunt, &attempt)?;
            first_step = "delete that case, and ";
        }
        if let Some(answer) = &attempt.answer {
            terminal::say(&authorship(hunt, answer, first_step));
        }
        if let Origin::Boundary(shape) = attempt.input.origin {
            terminal::say(&format!(
                "The input keeps to the bounds in the archive's validator. If those are wrong, delete it, and {}",
                hunt.problem.ignore_advice(shape.validator)
            ));
        }
        Ok(())
    }
}

/// Gets an answer for a run that ended badly, and says why there is none to store, if so.
fn settle_answer(hunt: &Hunt, attempt: &mut Attempt) -> Result<Option<String>> {
    let Hunt { sources, comparer, runner, .. } = hunt;
    // With no overflow, a wrong answer is a counterexample only if all agree.
    let is_agreed = attempt.answer.is_some() && attempt.overflow.is_none();
    if is_agreed || attempt.outcome.is_game || attempt.input.size > LARGEST_CASE {
        return Ok(None);
    }
    if attempt.answer.is_none() && !comparer.lacks_checker() {
        attempt.answer = sources.answers.first(&attempt.input, comparer, runner)?;
    }
    let Some(answer) = &attempt.answer else { return Ok(Some(UNKNOWN_ANSWER.into())) };
    Ok(hunt.disagreement(&attempt.input, answer)?.map(|doubt| doubt.to_string()))
}

/// Says whose answer a report depends on, and how to overrule the archive.
fn authorship(hunt: &Hunt, answer: &Answer, first_step: &str) -> String {
    let line = format!("The answer is that of {}.", answer.author);
    match &answer.archive_file {
        Some(file) => {
            format!("{line} If it is wrong, {first_step}{}", hunt.problem.ignore_advice(file))
        }
        None => line,
    }
}

/// The judge's build may let an overflow pass, so only `--debug` shows it again.
fn replay_flag(attempt: &Attempt) -> &'static str {
    if attempt.outcome.run.overflow().is_some() {
        " --debug"
    } else {
        ""
    }
}

fn save_as_case(hunt: &Hunt, attempt: &Attempt) -> Result<()> {
    let task = hunt.runner.task;
    let name = &hunt.problem.name;
    let folder = folder_of(name);
    let mut changes = Transaction::begin(task)?;
    let mut cases = CaseFolder::open(&folder)?;
    let copy = |data: &Data| data.to_file(task).map(Data::Spooled);
    let input = copy(&attempt.input.data)?;
    let answer = attempt.answer.as_ref().map(|answer| copy(&answer.data)).transpose()?;
    let sample = Sample { name: cases.next_name("stress"), input, answer };
    let (verb, saved) = match cases.knows_exactly(&sample)? {
        Duplicate::No => ("Saved as", cases.add(sample, &mut changes)?),
        Duplicate::As(case) => ("Already saved as", case),
        Duplicate::Contradicted(case) => {
            terminal::warn(&format!(
                "the case {case} has this input with another answer; check both"
            ));
            ("Already saved as", case)
        }
    };
    changes.commit()?;
    if let Origin::Kept(kept) = attempt.input.origin {
        let _ = std::fs::remove_file(&kept.path);
    }
    terminal::say(&format!("{verb} {}", task.paths.shown(&folder.join(format!("{saved}.in")))));
    let flag = replay_flag(attempt);
    terminal::say(&format!(
        "Replay it:     scripts/test{flag} {} --only {}",
        shell_word(name),
        shell_word(&saved)
    ));
    Ok(())
}

/// `reason` is why it is no case.
pub(super) fn keep(hunt: &Hunt, attempt: &Attempt, reason: &str) -> Result<()> {
    let task = hunt.runner.task;
    let name = hunt.problem.name.trim_end_matches(".js");
    let kind = if attempt.input.origin.is_boundary() {
        KeptKind::Boundary
    } else if attempt.outcome.run.overflow().is_some() {
        KeptKind::Overflow
    } else {
        KeptKind::Plain
    };
    let path = match attempt.input.origin {
        Origin::Kept(kept) => kept.path.clone(),
        _ => kept::keep(name, &attempt.input.data, kind, task)?,
    };
    terminal::say(&format!(
        "Not saved as a case, because {reason}. paste and --watch try it again until you delete its file."
    ));
    let path = shell_word(&task.paths.shown(&path));
    terminal::say(&format!(
        "Replay it:     scripts/run{} {} < {path}",
        replay_flag(attempt),
        shell_word(name)
    ));
    Ok(())
}
