//! Which files gave a saved input and its answer. `NAME.yml` records that beside `NAME.in`, so that
//! the user can overrule a stranger's program later.

use super::changes::Transaction;
use crate::error::Result;
use crate::text::data::{clean_text, Data};
use crate::text::visible::shell_word;
use crate::text::yaml::{self, Yaml};
use crate::verdict::Verdict;
use std::path::{Path, PathBuf};

const HEADING: &str = "# The files that gave this input and its answer.";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Owner {
    User,
    Archive,
    /// A linked folder of solutions.
    Folder,
}

/// How a record spells each owner.
const OWNERS: [(Owner, &str); 3] =
    [(Owner::User, "own"), (Owner::Archive, "archive"), (Owner::Folder, "linked")];

/// A program or a stored file that gives inputs or answers.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceFile {
    /// As `ignore:` takes it.
    pub name: String,
    pub owner: Owner,
}

impl SourceFile {
    pub fn at(path: &Path, owner: Owner) -> SourceFile {
        SourceFile { name: path.file_name().unwrap_or_default().display().to_string(), owner }
    }

    pub fn title(&self) -> String {
        match self.owner {
            Owner::User => self.name.clone(),
            Owner::Archive => format!("the archive's {}", self.name),
            Owner::Folder => format!("the linked {}", self.name),
        }
    }

    pub fn is_linked(&self) -> bool {
        self.owner != Owner::User
    }

    pub fn ignore_command(&self, problem: &str) -> String {
        format!("scripts/case {} --ignore {}", shell_word(problem), shell_word(&self.name))
    }

    fn parse(value: &Yaml) -> Option<SourceFile> {
        OWNERS.into_iter().find_map(|(owner, key)| {
            Some(SourceFile { name: value.get(key).text()?.to_string(), owner })
        })
    }

    fn to_yaml(&self) -> String {
        let key = OWNERS.iter().find(|(owner, _)| *owner == self.owner).map_or("", |pair| pair.1);
        format!("{{ {key}: {} }}", yaml::quote(&self.name))
    }
}

/// `None` stands for the user's own typing, or for no answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Origin {
    pub input: Option<SourceFile>,
    pub answer: Option<SourceFile>,
}

pub fn record_path(input: &Path) -> PathBuf {
    input.with_extension("yml")
}

/// The record beside an input. A contest's own file of that name simply has none of our keys.
pub fn read_record(input: &Path) -> Yaml {
    let bytes = std::fs::read(record_path(input)).unwrap_or_default();
    clean_text(&bytes).and_then(|text| yaml::parse(&text)).unwrap_or(Yaml::Null)
}

impl Origin {
    pub fn of_case(input: &Path) -> Origin {
        Origin::parse(&read_record(input))
    }

    pub fn parse(record: &Yaml) -> Origin {
        Origin {
            input: SourceFile::parse(record.get("input")),
            answer: SourceFile::parse(record.get("answer")),
        }
    }

    pub fn to_yaml(&self) -> String {
        let mut text = format!("{HEADING}\n");
        for (key, file) in [("input", &self.input), ("answer", &self.answer)] {
            text.extend(file.as_ref().map(|file| format!("{key}: {}\n", file.to_yaml())));
        }
        text
    }

    /// Plans the record of a case, in place of any that a deleted case of that name has left.
    pub fn record(&self, input: &Path, changes: &mut Transaction) -> Result<()> {
        let path = record_path(input);
        match std::fs::read_to_string(&path) {
            Ok(old) if old.starts_with(HEADING) => changes.rewrite(&path, &old, self.to_yaml())?,
            Err(_) if *self != Origin::default() => {
                changes.create(path, Data::Memory(self.to_yaml().into()))
            }
            _ => {}
        }
        Ok(())
    }

    pub fn linked_files(&self) -> impl Iterator<Item = &SourceFile> {
        self.input.iter().chain(&self.answer).filter(|file| file.is_linked())
    }

    pub fn is_ignored(&self, ignored: &[String]) -> bool {
        self.linked_files().any(|file| ignored.contains(&file.name))
    }

    /// What a failure with this verdict rests on, and how to overrule a linked file.
    pub fn advice(&self, problem: &str, verdict: Verdict) -> Vec<String> {
        let answer = self.answer.as_ref().filter(|_| verdict == Verdict::WrongAnswer);
        let parts = [
            (self.input.as_ref(), "The input came from", "illegal"),
            (answer, "The answer is that of", "wrong"),
        ];
        let mut lines = Vec::new();
        for (file, start, fault) in parts {
            let Some(file) = file else { continue };
            let mut line = format!("{start} {}.", file.title());
            if file.is_linked() {
                line +=
                    &format!(" It may be {fault}; if so, run: {}", file.ignore_command(problem));
            }
            lines.push(line);
        }
        lines
    }
}

#[test]
fn a_record_is_read_back_whatever_the_files_are_called() {
    let mut rng = crate::text::rng::Rng(28);
    for _ in 0..2000 {
        let [input, answer] = [(); 2].map(|()| {
            let name = rng.text(&["a", ".", " ", "'", "\"", "}", ": ", "#", "한"], 6);
            OWNERS.get(rng.below(OWNERS.len() + 1)).map(|&(owner, _)| SourceFile { name, owner })
        });
        let origin = Origin { input, answer };
        assert_eq!(Origin::parse(&yaml::parse(&origin.to_yaml()).unwrap()), origin);
    }
}
