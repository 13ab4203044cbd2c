//! Refuses an import whose parameters are in another order than the stored cases' arguments. No
//! solution could pass both its examples and those.

use crate::error::Result;
use crate::inference::stored;
use crate::text::data::Data;
use crate::workspace::problem::folder_of;
use crate::workspace::source::parameters;
use crate::workspace::statement::Sample;

/// `own` is the head of the source's `fn solution`, and `wanted` the one that comes with `samples`.
pub fn check(problem: &str, own: Option<&str>, wanted: &str, samples: &[Sample]) -> Result<()> {
    let names = |head: &str| Vec::from_iter(parameters(head).into_iter().map(|one| one.name));
    let folder = folder_of(problem);
    let stored = stored::examples(&folder, &[]);
    let added = Vec::from_iter(samples.iter().filter_map(|sample| match &sample.input {
        Data::Memory(input) => Some(arguments(&String::from_utf8_lossy(input))),
        _ => None,
    }));
    // Two examples of one problem may well mirror each other, so each side must lack the other's.
    let old = Vec::from_iter(stored.iter().map(|example| arguments(&example.input)));
    let mut new = added.iter().filter(|new| !old.contains(new));
    let has_swapped_case = new.any(|new| {
        let mut gone = stored.iter().zip(&old).filter(|(_, old)| !added.contains(old));
        gone.any(|(case, old)| case.name.starts_with("example") && is_reordered(old, new))
    });
    let has_swapped_names = own.is_some_and(|own| is_reordered(&names(own), &names(wanted)));
    if stored.is_empty() || !(has_swapped_case || has_swapped_names) {
        return Ok(());
    }
    Err(format!(
        "this source gives {wanted}, but the cases in {} have their arguments in another order, so nothing was written.\n\
        Only the site's starter code has the true order. If it is this one, give it to `fn solution`, \
        delete the stored examples and gen.rs, reorder the lines of your own cases, and import again",
        folder.display()
    ))
}

fn arguments(input: &str) -> Vec<String> {
    input.lines().map(|line| line.replace(' ', "")).collect()
}

fn is_reordered(one: &[String], other: &[String]) -> bool {
    let sorted = |items: &[String]| {
        let mut items = items.to_vec();
        items.sort();
        items
    };
    one != other && sorted(one) == sorted(other)
}
