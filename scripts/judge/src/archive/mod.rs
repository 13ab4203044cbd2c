//! A local copy of an archive in the testcase.ac format. For a problem it hands out a statement's
//! title, limits and samples, a checker, and helpers for a hunt. It is only ever read.

mod problem;

pub use problem::{ArchivedProblem, StoredInput};

use crate::error::{At, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Holds the archive's path. Git ignores it.
pub const LINK: &str = ".archive";
const PROBLEMS: &str = "testcase";
const TESTLIB: &str = "third_party/testlib";

/// What the archive has to say of a problem.
#[derive(Clone, Default)]
pub enum ArchiveLookup {
    /// No archive is linked, or none covers this judge.
    #[default]
    Unlinked,
    /// The archive is not where it was linked, as this note says.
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

/// Links the archive in this folder, and gives its whole path. It must cover one of these judges.
pub fn link(folder: &Path, judges: &[&str]) -> Result<PathBuf> {
    let folder = folder.canonicalize().at(folder)?;
    if !judges.iter().any(|judge| problems_of(&folder, judge).is_dir()) {
        return Err("this is no archive: it lacks testcase/boj; give the folder that you cloned")
            .at(&folder);
    }
    let text = folder.to_str().ok_or("its path is not UTF-8; rename it").at(&folder)?;
    fs::write(LINK, format!("{text}\n")).at(LINK)?;
    Ok(folder)
}

fn problems_of(archive: &Path, judge: &str) -> PathBuf {
    archive.join(PROBLEMS).join(judge)
}

fn linked_folder() -> Option<PathBuf> {
    Some(fs::read_to_string(LINK).ok()?.trim_end_matches(['\r', '\n']).into())
}

/// The folder of the archive's `testlib.h`, which a user's helper may include too.
pub fn testlib_folder() -> Option<PathBuf> {
    Some(linked_folder()?.join(TESTLIB))
}

/// The problem's files that are named in `ignored` are left out.
pub fn look_up(judge: &str, id: &str, ignored: &[String]) -> ArchiveLookup {
    let Some(archive) = linked_folder() else { return ArchiveLookup::Unlinked };
    let problems = problems_of(&archive, judge);
    if !problems.is_dir() {
        return ArchiveLookup::Stale(format!(
            "the archive is no longer in {}; link it again with scripts/import --archive DIR, or remove {LINK}",
            archive.display()
        ));
    }
    let folder = problems.join(id);
    if !folder.is_dir() {
        return ArchiveLookup::Lacking(format!("the archive does not have {judge}/{id}"));
    }
    match ArchivedProblem::read(&folder, &archive.join(TESTLIB), ignored) {
        Ok(archived) => ArchiveLookup::Found(Arc::new(archived)),
        Err(error) => {
            ArchiveLookup::Unreadable(format!("the archive is not used for {judge}/{id}: {error}"))
        }
    }
}
