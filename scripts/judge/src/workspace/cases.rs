//! Finds the cases in a folder. A file that looks like half a case is an error, never skipped.

use crate::error::{At, Result};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Only a link that loops goes deeper.
const MAX_DEPTH: usize = 32;
const EXTENSIONS: [&str; 3] = ["in", "out", "ans"];

pub struct Case {
    /// Its path within the folder, less the extension.
    pub name: String,
    pub input: PathBuf,
    pub answer: PathBuf,
}

/// Every file under `folder`, by its path within it, less what editors and archivers leave behind.
pub fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let mut pending = vec![PathBuf::new()];
    while let Some(within) = pending.pop() {
        let path = folder.join(&within);
        if within.components().count() > MAX_DEPTH {
            return Err("folders nest too deep; is there a link that loops?").at(path);
        }
        for entry in fs::read_dir(&path).at(&path)? {
            let entry = entry.at(&path)?;
            let kind = entry.file_type().at(&path)?;
            let is_folder = kind.is_dir() || (kind.is_symlink() && entry.path().is_dir());
            if !is_litter(&entry.file_name().to_string_lossy(), is_folder) {
                let list = if is_folder { &mut pending } else { &mut files };
                list.push(within.join(entry.file_name()));
            }
        }
    }
    Ok(files)
}

fn is_litter(name: &str, is_folder: bool) -> bool {
    if is_folder {
        return name.starts_with('.') || name == "__MACOSX";
    }
    let backups = ["~", "#", ".bak", ".orig", ".swp", ".tmp"];
    name == ".DS_Store"
        || ["._", ".#"].iter().any(|start| name.starts_with(start))
        || backups.iter().any(|end| name.ends_with(end))
}

fn half_of(file: &Path) -> Option<usize> {
    EXTENSIONS.iter().position(|&known| file.extension().is_some_and(|end| end == known))
}

/// Whether a file is named as a case's input or answer.
pub fn is_half(file: &Path) -> bool {
    half_of(file).is_some()
}

pub fn find(folder: &Path) -> Result<Vec<Case>> {
    pair(folder, &files(folder)?)
}

/// Pairs `NAME.in` with `NAME.out` or `NAME.ans`, in natural order.
pub fn pair(folder: &Path, files: &[PathBuf]) -> Result<Vec<Case>> {
    let mut halves: BTreeMap<PathBuf, [Option<PathBuf>; 3]> = BTreeMap::new();
    for file in files {
        match half_of(file) {
            Some(half) => {
                halves.entry(file.with_extension("")).or_default()[half] = Some(folder.join(file))
            }
            None => refuse_misnamed(file).at(folder.join(file))?,
        }
    }
    let mut cases = Vec::new();
    for (name, [input, out, ans]) in halves {
        let name = name.to_string_lossy().into_owned();
        if let (Some(out), Some(ans)) = (&out, &ans) {
            if fs::read(out).at(out)? != fs::read(ans).at(ans)? {
                return Err(format!("it differs from {name}.ans; keep the right one")).at(out);
            }
        }
        match (input, out.or(ans)) {
            (Some(input), Some(answer)) => cases.push(Case { name, input, answer }),
            (Some(input), None) => {
                return Err(format!("it has no answer; add {name}.out")).at(input)
            }
            (None, answer) => {
                return Err(format!("it has no input; add {name}.in"))
                    .at(answer.unwrap_or_default())
            }
        }
    }
    cases.sort_by_cached_key(|case| natural_key(&case.name));
    Ok(cases)
}

/// Catches `1.IN`, `1.in.txt` and `1.in `, which their author took for a case.
fn refuse_misnamed(file: &Path) -> Result<()> {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let name = name.trim_end().trim_end_matches(".txt");
    match EXTENSIONS.iter().find(|end| name.ends_with(&format!(".{end}"))) {
        Some(end) => {
            Err(format!("this looks like a case; name it NAME.{end} exactly, or move it away"))
        }
        None => Ok(()),
    }
}

/// Sorts `case-2` before `case-10`.
pub fn natural_key(name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    for part in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if part[0].is_ascii_digit() {
            key.resize(key.len() + 20usize.saturating_sub(part.len()), b'0');
        }
        key.extend_from_slice(part);
    }
    key
}

impl Case {
    /// Whether `--only PATTERN` means this case. A `*` stands for any text.
    pub fn is_picked_by(&self, pattern: &str) -> bool {
        let last = self.name.rsplit('/').next().unwrap_or_default();
        let patterns = [pattern, pattern.strip_suffix(".in").unwrap_or(pattern)];
        patterns.iter().any(|pattern| matches(pattern, &self.name) || matches(pattern, last))
    }
}

fn matches(pattern: &str, name: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == name };
    name.strip_prefix(start).is_some_and(|name| {
        (0..=name.len()).filter_map(|at| name.get(at..)).any(|end| matches(rest, end))
    })
}
