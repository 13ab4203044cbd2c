//! Counterexamples that are no cases, because they have no answer or are too large. Every automatic
//! hunt tries them again, until the user deletes them.

use crate::error::{At, Result};
use crate::os::task::Task;
use crate::text::data::Data;
use std::fs;
use std::path::PathBuf;

/// The second is where format version 3 kept them.
const FOLDERS: [&str; 2] = ["counterexamples", "finds"];

/// How an input is to be tried again. Its file's name starts with this.
#[derive(Clone, Copy, PartialEq)]
pub enum KeptKind {
    Plain,
    /// It keeps the doubt that goes with a boundary input.
    Boundary,
    /// It fails only with overflow checks.
    Overflow,
}

pub struct KeptInput {
    pub path: PathBuf,
    pub kind: KeptKind,
}

impl KeptKind {
    fn prefix(self) -> &'static str {
        match self {
            KeptKind::Plain => "input-",
            KeptKind::Boundary => "boundary-",
            KeptKind::Overflow => "overflow-",
        }
    }
}

pub fn keep(problem: &str, input: &Data, kind: KeptKind, task: &Task) -> Result<PathBuf> {
    let folder = task.paths.cache.join(FOLDERS[0]).join(problem);
    fs::create_dir_all(&folder).at(&folder)?;
    let path = folder.join(format!("{}{:08x}.in", kind.prefix(), input.fingerprint()? as u32));
    let copy = input.to_file(task)?;
    fs::rename(&copy.0, &path).at(&path)?;
    Ok(path)
}

pub fn all(problem: &str, task: &Task) -> Vec<KeptInput> {
    let folders = FOLDERS.map(|folder| fs::read_dir(task.paths.cache.join(folder).join(problem)));
    let mut paths: Vec<PathBuf> =
        folders.into_iter().flatten().flatten().flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|end| end == "in"));
    paths.sort();
    let kept = |path: PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut kinds = [KeptKind::Plain, KeptKind::Boundary].into_iter();
        let kind = kinds.find(|kind| name.starts_with(kind.prefix())).unwrap_or(KeptKind::Overflow);
        KeptInput { path, kind }
    };
    paths.into_iter().map(kept).collect()
}
