//! Sorts the Rust files of somebody's repository into the solutions to copy in, and the rest.

mod path_id;

use crate::bundle;
use crate::error::{At, Result};
use crate::workspace::judge::Judge;
use crate::workspace::{address, sources};
use path_id::NamePart;

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Solution {
    pub id: String,
    /// With its modules put in, since they are not copied.
    pub text: Vec<u8>,
    /// Whether the workspace has this very text already.
    pub is_there: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    NoId,
    Ambiguous,
    Other,
}

pub struct LeftOut {
    /// Within the repository.
    pub path: PathBuf,
    pub reason: Reason,
    pub cause: String,
}

#[derive(Default)]
pub struct Repository {
    pub solutions: Vec<Solution>,
    pub left_out: Vec<LeftOut>,
}

pub fn read(folder: &Path, judge: &Judge, judges: &[Judge]) -> Result<Repository> {
    let mut repository = Repository::default();
    let mut by_id: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
    for (path, ids) in named_files(folder, judge)? {
        let is_in = |other: &&Judge| path.iter().any(|part| part.eq_ignore_ascii_case(&other.name));
        let other = judges.iter().filter(|other| other.name != judge.name).find(is_in);
        match (&ids[..], other) {
            (_, Some(other)) => {
                repository.leave(path, Reason::Other, format!("it is filed under {}", other.name))
            }
            ([], _) => repository.leave(path, Reason::NoId, "its path holds no id".into()),
            ([id], _) => by_id.entry(id.clone()).or_default().push(path),
            _ => {
                let cause = format!("its id is ambiguous: {}", ids.join(" or "));
                repository.leave(path, Reason::Ambiguous, cause)
            }
        }
    }
    for (id, paths) in by_id {
        let count = paths.len();
        for path in paths {
            if count > 1 {
                let cause =
                    format!("it is ambiguous which of {count} files is {}/{id}", judge.name);
                repository.leave(path, Reason::Ambiguous, cause);
                continue;
            }
            match solution(&folder.join(&path), judge, &id) {
                Ok(solution) => repository.solutions.push(solution),
                Err(cause) => repository.leave(path, Reason::Other, cause),
            }
        }
    }
    repository.left_out.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(repository)
}

impl Repository {
    fn leave(&mut self, path: PathBuf, reason: Reason, cause: String) {
        self.left_out.push(LeftOut { path, reason, cause });
    }
}

/// Each file that is no solution's module, by its path within the folder, with the ids that it may have.
fn named_files(folder: &Path, judge: &Judge) -> Result<Vec<(PathBuf, Vec<String>)>> {
    let folder = folder.canonicalize().at(folder)?;
    let home = Path::new(&judge.name).canonicalize().at(&judge.name)?;
    let within = |file: &Path| file.strip_prefix(&folder).unwrap_or(file).to_path_buf();
    let mut files: Vec<(PathBuf, Option<NamePart>)> = Vec::new();
    for file in sources::under(&folder)? {
        // Where any name can be an id, only the text tells a solution from a helper.
        let may_be_one = judge.has_numbers || sources::has_entry_point(&file);
        let naming = path_id::naming(&within(&file), judge.has_numbers).filter(|_| may_be_one);
        files.push((file, naming));
    }
    let named = files.iter().filter(|(_, naming)| naming.is_some());
    let modules = sources::modules_of(named.map(|(file, _)| file));
    files.retain(|(file, _)| {
        let is_module = sources::is_among(file, &modules) && !sources::has_entry_point(file);
        !is_module && file.parent() != Some(&home)
    });
    // A folder such as 01000/ or 2024/ holds other problems, and so names none itself.
    let namings = files.iter().flat_map(|(_, naming)| naming);
    let groups: HashSet<&Path> = namings
        .flat_map(|naming| {
            let is_other = |folder: &&Path| {
                path_id::naming(folder, judge.has_numbers).is_some_and(|own| own.ids != naming.ids)
            };
            naming.place.ancestors().skip(1).filter(is_other)
        })
        .collect();
    let ids = |naming: &Option<NamePart>| match naming {
        Some(naming) if !groups.contains(naming.place.as_path()) => naming.ids.clone(),
        _ => Vec::new(),
    };
    Ok(files.iter().map(|(file, naming)| (within(file), ids(naming))).collect())
}

fn solution(file: &Path, judge: &Judge, id: &str) -> Result<Solution> {
    address::check_id(judge, id)?;
    if !file.is_file() {
        return Err("it is not a plain file".into());
    }
    let text = bundle::assemble(file, fs::read(file).map_err(|error| error.to_string())?).text;
    let place = PathBuf::from(format!("{}/{id}.rs", judge.name));
    let is_there = place.symlink_metadata().is_ok();
    if is_there && fs::read(&place).at(&place)? != text {
        return Err(format!("{} exists with another text, and is kept", place.display()));
    }
    Ok(Solution { id: id.to_string(), text, is_there })
}
