//! Tells which of a provider's samples a problem does not have yet.

use crate::error::Result;
use crate::text::data::Data;
use crate::workspace::cases;
use crate::workspace::provided::StoredInput;
use crate::workspace::statement::Sample;
use std::path::Path;

/// No sample on a page is larger.
const SAMPLE_SIZE: u64 = 1 << 20;

/// A case less the white space at the ends of its lines, in which two copies of a sample may differ.
#[derive(PartialEq)]
struct TrimmedCase {
    input: String,
    answer: String,
}

impl TrimmedCase {
    fn of(input: &Data, answer: Option<&Data>) -> Option<TrimmedCase> {
        let trimmed = |data: &Data| {
            data.size().ok().filter(|&size| size <= SAMPLE_SIZE)?;
            let text = String::from_utf8(data.start(SAMPLE_SIZE).ok()?).ok()?;
            let lines: Vec<&str> = text.trim_end().lines().map(str::trim_end).collect();
            Some(lines.join("\n"))
        };
        Some(TrimmedCase { input: trimmed(input)?, answer: trimmed(answer?)? })
    }

    fn of_sample(sample: &Sample) -> Option<TrimmedCase> {
        TrimmedCase::of(&sample.input, sample.answer.as_ref())
    }
}

/// The `provided` samples whose input neither the folder nor the `given` ones have. Those of `given`
/// that a provider has already put in the folder are taken out.
pub fn new_among(
    provided: &[StoredInput],
    folder: &Path,
    given: &mut Vec<Sample>,
) -> Result<Vec<Sample>> {
    let mut files = cases::files_if_any(folder)?;
    let pairs = cases::pairs(&mut files);
    let data = |at: &usize| Data::Case(folder.join(&files[*at]));
    let stored = pairs.iter().filter_map(|pair| {
        TrimmedCase::of(&data(pair.input.as_ref()?), pair.answers.last().map(data).as_ref())
    });
    let stored: Vec<TrimmedCase> = stored.collect();
    let offered: Vec<TrimmedCase> = given.iter().filter_map(TrimmedCase::of_sample).collect();
    let mut samples = Vec::new();
    for (number, fixed) in (1..).zip(provided) {
        let sample = Sample {
            name: format!("sample-{number}"),
            input: Data::Case(fixed.input.path.clone()),
            answer: fixed.answer.clone().map(|answer| Data::Case(answer.path)),
        };
        let trimmed = TrimmedCase::of_sample(&sample);
        let has_input = |other: &TrimmedCase| {
            trimmed.as_ref().is_some_and(|trimmed| trimmed.input == other.input)
        };
        if trimmed.as_ref().is_some_and(|trimmed| stored.contains(trimmed)) {
            given.retain(|own| TrimmedCase::of_sample(own) != trimmed);
        } else if !stored.iter().chain(&offered).any(has_input) {
            samples.push(sample);
        }
    }
    Ok(samples)
}
