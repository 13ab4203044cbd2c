//! Keeps the folders under `target/` within their sizes.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// What a file takes on disk at the least.
pub const BLOCK: u64 = 4096;

pub fn remove(path: &Path) {
    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
}

/// Deletes the entries of a folder that do not fit in `most` bytes, keeping the newest. It spares
/// any younger than `age`, which another run may be using.
pub fn prune(folder: &Path, most: u64, age: Duration) {
    let dated = |path: PathBuf| {
        let elapsed = path.symlink_metadata().ok()?.modified().ok()?.elapsed().unwrap_or_default();
        Some((elapsed, path))
    };
    let mut entries: Vec<(Duration, PathBuf)> = entries(folder).filter_map(dated).collect();
    entries.sort();
    let mut total = 0;
    for (elapsed, path) in entries {
        total += size(&path);
        if total > most && elapsed >= age {
            remove(&path);
        }
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn size(path: &Path) -> u64 {
    match path.symlink_metadata() {
        Ok(folder) if folder.is_dir() => {
            BLOCK + entries(path).map(|entry| size(&entry)).sum::<u64>()
        }
        Ok(file) => file.len().max(BLOCK),
        Err(_) => 0,
    }
}
