//! Inputs that broke a solution and have no answer. They are no cases, but later hunts try them.

use crate::error::{At, Result};
use crate::os::disk::prune;
use crate::os::task::Task;
use crate::program::build::hash;
use crate::text::data::Data;
use crate::text::units::MIB;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

/// How much is kept for one problem.
const KEPT: u64 = 64 * MIB;

fn folder(problem: &str, task: &Task) -> PathBuf {
    task.paths.cache.join("finds").join(problem)
}

pub fn keep(problem: &str, input: &Data, task: &Task) -> Result<PathBuf> {
    let folder = folder(problem, task);
    fs::create_dir_all(&folder).at(&folder)?;
    prune(&folder, KEPT, Duration::ZERO);
    let path = folder.join(format!("{:.8}.in", hash(input.start(u64::MAX)?)));
    let copy = input.to_file(task)?;
    fs::rename(&copy.0, &path).at(&path)?;
    Ok(path)
}

pub fn all(problem: &str, task: &Task) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder(problem, task)).into_iter().flatten().flatten();
    let mut finds: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    finds.sort();
    finds
}
