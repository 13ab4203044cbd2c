//! What a generator is written from, as an import keeps it beside a problem's cases.

use super::{Example, MAX_SIZE};
use crate::text::data::{clean_text, Data};
use crate::workspace::cases;
use std::path::Path;

pub const CONSTRAINTS: &str = "constraints.md";
/// A puzzle's format, in CodinGame's stub language.
pub const STUB: &str = "input.stub";
/// In bytes. A longer input is passed over, and so are all once they come to four times this.
const LONGEST_EXAMPLE: u64 = 1 << 20;

/// Of a file that is over `MAX_SIZE`, gives enough to tell.
pub fn text(folder: &Path, file: &str) -> Option<String> {
    let bytes = Data::Case(folder.join(file)).start(MAX_SIZE as u64 + 1).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

/// The judge's own cases in a folder, or else all of them, and then those that are about to be added.
pub fn examples(folder: &Path, added: &[(&str, &Data)]) -> Vec<Example> {
    let mut cases = cases::find(folder).map(|listing| listing.cases).unwrap_or_default();
    if !added.is_empty() || cases.iter().any(|case| case.is_sample()) {
        cases.retain(|case| case.is_sample());
    }
    let stored = Vec::from_iter(cases.into_iter().map(|case| (case.name, Data::Case(case.input))));
    let inputs =
        stored.iter().map(|(name, input)| (name.as_str(), input)).chain(added.iter().copied());
    let mut examples: Vec<Example> = Vec::new();
    let mut room = 4 * LONGEST_EXAMPLE;
    for (name, input) in inputs {
        let fits = |size: u64| size <= LONGEST_EXAMPLE.min(room);
        let Some(size) = input.size().ok().filter(|&size| fits(size)) else { continue };
        let Ok(input) = input.start(size).and_then(|bytes| clean_text(&bytes)) else { continue };
        room -= size;
        if examples.iter().all(|example| example.input.trim_end() != input.trim_end()) {
            examples.push(Example { name: name.to_string(), input });
        }
    }
    examples
}
