//! A local copy of an archive in the testcase.ac format. For a problem it hands out a statement's
//! title, limits and samples, a checker, and helpers for a hunt. It is only ever read.

pub mod links;
mod problem;

pub use problem::{ArchivedProblem, StoredInput};

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const PROBLEMS: &str = "testcase";
const TESTLIB: &str = "third_party/testlib";

/// What the archive has to say of a problem.
#[derive(Clone, Default)]
pub enum ArchiveLookup {
    /// No archive is linked, or none covers this judge.
    #[default]
    Unlinked,
    /// A folder is not where it was linked, as this note says.
    Stale(String),
    /// It does not have the problem, as this note says.
    Lacking(String),
    /// Its folder for the problem cannot be read, as this note says.
    Unreadable(String),
    Found(Arc<ArchivedProblem>),
}

impl ArchiveLookup {
    pub fn found(&self) -> Option<&Arc<ArchivedProblem>> {
        match self {
            ArchiveLookup::Found(archived) => Some(archived),
            _ => None,
        }
    }

    pub fn note(&self) -> Option<&str> {
        match self {
            ArchiveLookup::Stale(note)
            | ArchiveLookup::Lacking(note)
            | ArchiveLookup::Unreadable(note) => Some(note),
            _ => None,
        }
    }
}

fn problems_of(archive: &Path, judge: &str) -> PathBuf {
    archive.join(PROBLEMS).join(judge)
}

fn linked_archives() -> impl Iterator<Item = PathBuf> {
    links::read().into_iter().filter(|folder| links::is_archive(folder))
}

pub fn problem_count(archive: &Path, judge: &str) -> usize {
    let entries = fs::read_dir(problems_of(archive, judge)).into_iter().flatten().flatten();
    entries.filter(|entry| entry.path().is_dir()).count()
}

/// The folder of the archive's `testlib.h`, which a user's helper may include too.
pub fn testlib_folder() -> Option<PathBuf> {
    Some(linked_archives().next()?.join(TESTLIB))
}

/// The first linked archive that has the problem gives it, less the files that are named in `ignored`.
pub fn look_up(judge: &str, id: &str, ignored: &[String]) -> ArchiveLookup {
    let Some(archive) =
        linked_archives().find(|archive| problems_of(archive, judge).join(id).is_dir())
    else {
        return match links::stale_note() {
            Some(note) => ArchiveLookup::Stale(note),
            None if linked_archives().next().is_none() => ArchiveLookup::Unlinked,
            None => ArchiveLookup::Lacking(format!("the archive does not have {judge}/{id}")),
        };
    };
    let folder = problems_of(&archive, judge).join(id);
    match ArchivedProblem::read(&folder, &archive.join(TESTLIB), ignored) {
        Ok(archived) => ArchiveLookup::Found(Arc::new(archived)),
        Err(error) => {
            ArchiveLookup::Unreadable(format!("the archive is not used for {judge}/{id}: {error}"))
        }
    }
}
