//! Picks the references that a hunt uses, from more candidates than it needs.

use super::comparer::Comparer;
use super::reference::Reference;
use super::References;
use crate::error::Result;
use crate::hunt::inputs::Input;
use crate::program::language::Language;
use crate::text::visible::plural;
use crate::workspace::origin::Owner;

/// More references would cost builds, and seldom change a result.
pub const MOST_USED: usize = 4;

impl References {
    /// The first `MOST_USED` candidates have been tried on the samples. `first_inputs` gives a few
    /// inputs, on which linked solutions are compared if there is no sample.
    pub fn select(
        mut candidates: Vec<Reference>,
        first_inputs: impl Fn() -> Result<Vec<Input>>,
        comparer: &Comparer,
    ) -> Result<References> {
        let is_linked = |reference: &Reference| reference.helper.file.owner == Owner::Folder;
        let linked = candidates.iter().filter(|it| is_linked(it));
        let languages = Vec::from_iter(linked.filter_map(|it| it.helper.language()));
        let has_samples = !comparer.problem.samples().is_empty();
        let inputs = if has_samples || languages.is_empty() { Vec::new() } else { first_inputs()? };
        let mut used = Vec::from_iter(candidates.drain(..MOST_USED.min(candidates.len())));
        loop {
            used.retain(|reference| !reference.helper.has_dropped_out());
            let next =
                Vec::from_iter(candidates.drain(..(MOST_USED - used.len()).min(candidates.len())));
            if next.is_empty() {
                break;
            }
            comparer.runner.for_each(&next, |reference| reference.try_on_samples(comparer))?;
            used.extend(next);
        }
        if !has_samples && !languages.is_empty() {
            let mut is_backed = backed(&used, &inputs, comparer)?.into_iter();
            used.retain(|reference| is_backed.next() == Some(true) || !is_linked(reference));
        }
        if used.is_empty() && !languages.is_empty() {
            comparer.runner.warn(why_none_is_left(&languages, has_samples, comparer));
        }
        let rank = |reference: &Reference| reference.helper.language().map(|it| it.rank());
        used.sort_by_key(|reference| (reference.is_brute_force, rank(reference)));
        Ok(References { used, ..References::default() })
    }
}

/// For each reference, whether another gives its answer on at least one input. On the others it may
/// be the one that is right, and a program that prints nothing backs no other.
fn backed(references: &[Reference], inputs: &[Input], comparer: &Comparer) -> Result<Vec<bool>> {
    let mut is_backed = vec![false; references.len()];
    for input in inputs {
        let mut outputs = Vec::new();
        for (at, reference) in references.iter().enumerate() {
            let Ok(run) = reference.run(input, comparer) else { continue };
            if !run.stdout.start(4096)?.trim_ascii().is_empty() {
                outputs.push((at, run.stdout));
            }
        }
        for (nth, (one, output)) in outputs.iter().enumerate() {
            for (other, answer) in &outputs[..nth] {
                if comparer.compare([&input.data, output, answer])?.matches() {
                    is_backed[*one] = true;
                    is_backed[*other] = true;
                }
            }
        }
        if !is_backed.contains(&false) {
            break;
        }
    }
    Ok(is_backed)
}

/// `languages` has an entry for each linked solution.
fn why_none_is_left(languages: &[Language], has_samples: bool, comparer: &Comparer) -> String {
    let is_missing =
        |language: &&Language| language.tool().ask(&["--version"], comparer.runner.task).is_none();
    if let Some(language) = languages.iter().find(is_missing) {
        return language.tool().missing_message("a linked solution");
    }
    let test = if has_samples {
        "builds and passes the samples"
    } else {
        "agrees with another, and there is no sample to try it on"
    };
    format!("of {} for this problem, none {test}", plural(languages.len(), "linked solution"))
}
