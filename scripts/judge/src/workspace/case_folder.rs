//! Adds cases to a problem's folder, with no repeats and no clash of names.

use super::changes::Changes;
use crate::error::Result;
use crate::text::cursor::Cursor;
use crate::text::data::Data;
use crate::workspace::cases;
use crate::workspace::statement::Sample;
use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};

pub struct CaseFolder {
    folder: PathBuf,
    /// In lower case, because macOS takes `A.in` and `a.in` for one file.
    taken: HashSet<String>,
    /// The cases, by the hash of their input.
    held: HashMap<u64, Vec<Held>>,
}

struct Held {
    name: String,
    input: Fingerprint,
    answer: Option<u64>,
}

/// How a sample relates to the cases that were there before.
pub enum Known {
    No,
    As(String),
    /// This case has the same input and another answer.
    Contradicted(String),
}

impl CaseFolder {
    pub fn open(folder: &Path) -> Result<CaseFolder> {
        let mut files = cases::files_if_any(folder)?;
        let mut opened = CaseFolder {
            folder: folder.to_path_buf(),
            taken: HashSet::new(),
            held: HashMap::new(),
        };
        for pair in cases::pairs(&mut files) {
            opened.taken.insert(pair.name.to_lowercase());
            let data = |&at: &usize| Data::Case(folder.join(&files[at]));
            let Some(input) = pair.input.as_ref().map(data) else { continue };
            // A case that cannot be read only takes up its name; the tests report it.
            if let Ok((input, answer)) =
                fingerprints(&input, pair.answers.last().map(data).as_ref())
            {
                opened.held.entry(input.text).or_default().push(Held {
                    name: pair.name,
                    input,
                    answer,
                });
            }
        }
        Ok(opened)
    }

    /// Takes inputs for the same though only one has a final newline, as two sources of one
    /// sample may.
    pub fn knows(&self, sample: &Sample) -> Result<Known> {
        self.find(sample, |_, _| true)
    }

    /// For an input that a solution fails on, where even the final newline may be the cause.
    pub fn knows_exactly(&self, sample: &Sample) -> Result<Known> {
        self.find(sample, |held, given| held == given)
    }

    fn find(
        &self,
        sample: &Sample,
        is_same: fn(Fingerprint, Fingerprint) -> bool,
    ) -> Result<Known> {
        let (input, answer) = fingerprints(&sample.input, sample.answer.as_ref())?;
        let alike = self.held.get(&input.text).into_iter().flatten();
        let cases = alike.filter(|case| is_same(case.input, input));
        Ok(match cases.clone().find(|case| answer.is_none() || case.answer == answer) {
            Some(same) => Known::As(same.name.clone()),
            None => cases
                .clone()
                .find(|case| case.answer.is_some())
                .map_or(Known::No, |other| Known::Contradicted(other.name.clone())),
        })
    }

    pub fn is_free(&self, name: &str) -> bool {
        !self.taken.contains(&name.to_lowercase())
    }

    /// Plans a sample's two files, and returns the name that it gets.
    pub fn add(&mut self, sample: Sample, changes: &mut Changes) -> String {
        let numbered = (2..).map(|number| format!("{}-{number}", sample.name));
        let name = [sample.name.clone()]
            .into_iter()
            .chain(numbered)
            .find(|name| self.is_free(name))
            .unwrap_or_default();
        self.taken.insert(name.to_lowercase());
        // The answer first: cargo-compete passes any output for an input that has none.
        if let Some(answer) = sample.answer {
            changes.create(self.folder.join(format!("{name}.out")), answer);
        }
        changes.create(self.folder.join(format!("{name}.in")), sample.input);
        name
    }
}

/// Of an input, and of its answer's text.
fn fingerprints(input: &Data, answer: Option<&Data>) -> Result<(Fingerprint, Option<u64>)> {
    let answer = answer.map(|answer| fingerprint(answer.answer_cursor()?)).transpose()?;
    Ok((fingerprint(input.cursor()?)?, answer.map(|answer| answer.text)))
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint {
    /// A hash of all but the final newline.
    text: u64,
    final_newline: bool,
}

pub fn fingerprint(mut text: Cursor) -> Result<Fingerprint> {
    let (mut hasher, mut final_newline) = (DefaultHasher::new(), false);
    while let Some(byte) = text.take_byte() {
        final_newline = byte == b'\n' && text.peek().is_none();
        if !final_newline {
            hasher.write_u8(byte);
        }
    }
    text.finish().map(|()| Fingerprint { text: hasher.finish(), final_newline })
}
