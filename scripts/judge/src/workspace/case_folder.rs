//! Adds cases to a problem's folder, with no repeats and no clash of names.

use super::changes::Changes;
use crate::error::Result;
use crate::text::cursor::Cursor;
use crate::text::data::Data;
use crate::workspace::statement::Sample;
use crate::workspace::{cases, pairing};
use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};

pub struct CaseFolder {
    folder: PathBuf,
    /// In lower case, because macOS takes `A.in` and `a.in` for one file.
    taken: HashSet<String>,
    /// The cases, by the hash of their input.
    held: HashMap<u64, Vec<Held>>,
    /// The hash of each dialogue's text.
    dialogues: HashSet<u64>,
}

struct Held {
    name: String,
    input: Fingerprint,
    answer: Option<u64>,
    answer_place: PathBuf,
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
            dialogues: HashSet::new(),
        };
        for file in files.iter().filter(|file| cases::is_dialogue(file)) {
            let name = file.with_extension("").to_string_lossy().into_owned();
            opened.taken.insert(name.to_lowercase());
            opened
                .dialogues
                .insert(fingerprint(Data::Case(folder.join(file)).answer_cursor()?)?.text);
        }
        for pair in cases::pairs(&mut files) {
            opened.taken.insert(pair.name.to_lowercase());
            let data = |&at: &usize| Data::Case(folder.join(&files[at]));
            let Some(input) = pair.input else { continue };
            let answer_place = folder.join(pairing::answer_of(&files[input].to_string_lossy()));
            // A case that cannot be read only takes up its name; the tests report it.
            if let Ok((input, answer)) =
                fingerprints(&data(&input), pair.answers.last().map(data).as_ref())
            {
                opened.held.entry(input.text).or_default().push(Held {
                    name: pair.name,
                    answer_place,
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

    /// The first of `STEM-1`, `STEM-2` and so on that no case has.
    pub fn next_name(&self, stem: &str) -> String {
        (1..)
            .map(|number| format!("{stem}-{number}"))
            .find(|name| self.is_free(name))
            .unwrap_or_default()
    }

    fn is_free(&self, name: &str) -> bool {
        !self.taken.contains(&name.to_lowercase())
    }

    /// Claims a name, or else the first of `NAME-2`, `NAME-3` and so on that is free.
    fn claim(&mut self, name: &str) -> String {
        let numbered = (2..).map(|number| format!("{name}-{number}"));
        let name = [name.to_string()]
            .into_iter()
            .chain(numbered)
            .find(|name| self.is_free(name))
            .unwrap_or_default();
        self.taken.insert(name.to_lowercase());
        name
    }

    /// Plans a dialogue's file and returns its name, unless it is there already.
    pub fn add_dialogue(
        &mut self,
        name: &str,
        text: Data,
        changes: &mut Changes,
    ) -> Result<Option<String>> {
        if self.dialogues.contains(&fingerprint(text.answer_cursor()?)?.text) {
            return Ok(None);
        }
        let name = self.claim(name);
        changes.create(self.folder.join(format!("{name}.{}", cases::DIALOGUE)), text);
        Ok(Some(name))
    }

    fn unanswered_twin(&mut self, sample: &Sample) -> Result<Option<&mut Held>> {
        // A package's inputs may be large, so they are not read again for nothing.
        if self.held.values().flatten().all(|case| case.answer.is_some()) {
            return Ok(None);
        }
        let input = fingerprint(sample.input.cursor()?)?;
        let mut alike = self.held.get_mut(&input.text).into_iter().flatten();
        Ok(alike.find(|case| case.input == input && case.answer.is_none()))
    }

    /// Plans a sample's files, and returns the name that it gets. If its input is there already with
    /// no answer, that case gets the answer.
    pub fn add(&mut self, sample: Sample, changes: &mut Changes) -> Result<String> {
        if let Some(case) = self.unanswered_twin(&sample)? {
            if let Some(answer) = sample.answer {
                case.answer = Some(fingerprint(answer.answer_cursor()?)?.text);
                changes.create(case.answer_place.clone(), answer);
            }
            return Ok(case.name.clone());
        }
        let name = self.claim(&sample.name);
        // The answer first: cargo-compete passes any output for an input that has none.
        if let Some(answer) = sample.answer {
            changes.create(self.folder.join(format!("{name}.out")), answer);
        }
        changes.create(self.folder.join(format!("{name}.in")), sample.input);
        Ok(name)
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
