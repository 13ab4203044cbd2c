//! What the archive adds to problems that are being created, and how that is reported.

use crate::archive::{ArchiveLookup, ArchivedProblem};
use crate::error::Result;
use crate::text::data::Data;
use crate::text::visible::{listed, plural};
use crate::workspace::cases;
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

/// The archive's samples whose input neither the folder nor the `given` ones have. Those of `given`
/// that the archive has already put in the folder are taken out.
pub fn samples(
    archived: &ArchivedProblem,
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
    for (number, fixed) in (1..).zip(&archived.samples) {
        let sample = Sample {
            name: format!("sample-{number}"),
            input: Data::Case(fixed.input.clone()),
            answer: fixed.answer.clone().map(Data::Case),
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

/// What the archive gave one problem.
#[derive(Default)]
pub struct TakenFromArchive {
    pub title: bool,
    pub limits: bool,
    pub samples: usize,
    /// Whether the problem is left with no case.
    pub has_no_cases: bool,
}

/// Gathers the problems, so that a thousand of them take a few lines.
#[derive(Default)]
pub struct Report {
    titles: usize,
    limits: usize,
    samples: usize,
    served: usize,
    without_samples: Vec<String>,
    lacking: Vec<String>,
    /// Why the archive, or a problem's part of it, could not be read.
    faults: Vec<String>,
}

impl Report {
    pub fn add(&mut self, problem: &str, lookup: &ArchiveLookup, supplied: TakenFromArchive) {
        self.titles += usize::from(supplied.title);
        self.limits += usize::from(supplied.limits);
        self.samples += supplied.samples;
        self.served += usize::from(supplied.title || supplied.limits || supplied.samples > 0);
        match lookup {
            ArchiveLookup::Found(_) if supplied.has_no_cases => {
                self.without_samples.push(problem.to_string())
            }
            ArchiveLookup::Lacking(_) => self.lacking.push(problem.to_string()),
            ArchiveLookup::Stale(note) | ArchiveLookup::Unreadable(note)
                if !self.faults.contains(note) =>
            {
                self.faults.push(note.clone())
            }
            _ => {}
        }
    }

    pub fn lines(&self) -> Vec<String> {
        let mut taken = Vec::new();
        if self.titles > 0 {
            taken.push(if self.titles == 1 { "the title" } else { "the titles" }.to_string());
        }
        if self.limits > 0 {
            taken.push("the limits".to_string());
        }
        if self.samples > 0 {
            taken.push(plural(self.samples, "sample"));
        }
        let mut lines = Vec::new();
        match self.served {
            0 => {}
            1 => lines.push(format!("took {} from the archive", listed(&taken))),
            count => {
                lines.push(format!("took {} of {count} problems from the archive", listed(&taken)))
            }
        }
        if !self.without_samples.is_empty() {
            lines.push(format!(
                "note: the archive has no samples for {}",
                listed(&self.without_samples)
            ));
        }
        if !self.lacking.is_empty() {
            lines.push(format!("note: the archive does not have {}", listed(&self.lacking)));
        }
        lines.extend(self.faults.iter().map(|fault| format!("note: {fault}")));
        lines
    }
}
