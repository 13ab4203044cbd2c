//! What becomes of a failing input: it is made small, shown, and kept.

use super::attempt::{Origin, StressTest};
use super::kept;
use super::kit::Kind;
use super::reduce::reduce;
use super::search::{Counterexample, Plan};
use crate::error::Result;
use crate::report::{case_line, terminal, Details};
use crate::text::data::Data;
use crate::text::visible::shell_word;
use crate::workspace::case_folder::{CaseFolder, Duplicate};
use crate::workspace::changes::Transaction;
use crate::workspace::context::Context;
use crate::workspace::problem::folder_of;
use crate::workspace::statement::Sample;

const INPUT_LINES: usize = 30;

/// Makes it small, and shows it under this name.
pub fn show<'a>(
    name: &str,
    test: &'a StressTest,
    plan: &Plan,
    find: Counterexample<'a>,
) -> Result<Counterexample<'a>> {
    let first_size = find.case.input.size()?;
    let (find, is_unfinished) = reduce(test, plan, find)?;
    test.task.cancel.check()?;
    let case = &find.case;
    let outcome = &case.outcome;
    let mut subject = match (find.origin, find.number) {
        (Origin::Listed(listed), _) => format!("{name}  {}", listed.title),
        (Origin::Generated(generator, _), _) if !generator.is_own => {
            format!("{name}  an input from {}", generator.title)
        }
        (_, Some(number)) => format!("{name}  input {}", number + 1),
        (_, None) => format!("{name}  one of the largest inputs"),
    };
    let size = case.input.size()?;
    if size < first_size {
        subject += &format!(", shrunk from {first_size} to {size} bytes");
    }
    let mut details = Details::new(test.task);
    details.start_of("input", &case.input, INPUT_LINES)?;
    details.fault(outcome, case.answer.as_ref())?;
    details.keep_output(outcome, &format!("{name}/stress"))?;
    terminal::say(&format!(
        "{}{}\n",
        case_line(&subject, outcome, Some(outcome.run.usage)),
        details.finish()
    ));
    if is_unfinished && !plan.is_automatic {
        terminal::warn("shrinking ran out of time; a larger --seconds gives it more");
    }
    outcome.warning.iter().for_each(|warning| terminal::warn(warning));
    outcome.advice.iter().for_each(|advice| terminal::note(advice));
    Ok(find)
}

/// Saves it as a case if it has an answer, and says whose that is.
pub fn save(context: &Context, name: &str, test: &StressTest, find: Counterexample) -> Result<()> {
    let Counterexample { origin, case, .. } = find;
    // The judge's build may let an overflow pass, so only --debug shows it again.
    let debug = if case.outcome.run.overflow().is_some() { " --debug" } else { "" };
    let word = shell_word(name);
    if case.answer.is_none() && !case.outcome.is_game {
        let path = keep_unanswered(context, name, &case.input)?;
        terminal::say(&format!("Replay it:     scripts/run{debug} {word} < {path}"));
        return Ok(());
    }
    let folder = folder_of(name);
    let mut changes = Transaction::begin(&context.task)?;
    let mut cases = CaseFolder::open(&folder)?;
    let sample = Sample { name: cases.next_name("stress"), input: case.input, answer: case.answer };
    let (verb, saved) = match cases.knows_exactly(&sample)? {
        Duplicate::No => ("Saved as", cases.add(sample, &mut changes)?),
        Duplicate::As(name) => ("Already saved as", name),
        Duplicate::Contradicted(case) => {
            terminal::warn(&format!(
                "the case {case} has this input with another answer; check both"
            ));
            ("Already saved as", case)
        }
    };
    changes.commit()?;
    if let (Origin::Listed(listed), Kind::Earlier) = (origin, origin.kind()) {
        let _ = std::fs::remove_file(&listed.input);
    }
    terminal::say(&format!(
        "{verb} {}",
        context.task.paths.shown(&folder.join(format!("{saved}.in")))
    ));
    terminal::say(&format!(
        "Replay it:     scripts/test{debug} {word} --only {}",
        shell_word(&saved)
    ));
    let (whose, is_own) = match test.kit.answers.helper() {
        Some(helper) if !origin.has_stored_answer() => (helper.title.as_str(), helper.is_own),
        None if !origin.has_stored_answer() => return Ok(()),
        _ => ("the archive's own file", false),
    };
    let mut line = format!("The answer is that of {whose}");
    if !is_own {
        line += &format!(", which can be wrong. To go past it, delete that case and run scripts/paste --force {word}");
    }
    terminal::say(&line);
    Ok(())
}

/// Returns its path, as a shell word.
pub fn keep_unanswered(context: &Context, name: &str, input: &Data) -> Result<String> {
    let path = kept::keep(name, input, &context.task)?;
    terminal::say("It has no answer, so it is no case. paste and --watch try it again until you delete its file.");
    Ok(shell_word(&context.task.paths.shown(&path)))
}
