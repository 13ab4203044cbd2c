//! The folders that the user has linked: `.archive` holds one path a line, and git ignores it.

use crate::error::{At, Result};
use crate::text::data::clean_text;
use std::fs;
use std::path::{Path, PathBuf};

pub const FILE: &str = ".archive";

pub fn read() -> Vec<PathBuf> {
    let text = clean_text(&fs::read(FILE).unwrap_or_default()).unwrap_or_default();
    text.lines().filter(|line| !line.trim().is_empty()).map(PathBuf::from).collect()
}

pub fn write(folders: &[PathBuf]) -> Result<()> {
    let mut text = String::new();
    for folder in folders {
        let line = folder.to_str().filter(|line| !line.contains(['\n', '\r']));
        text += line.ok_or("its path is not one line of UTF-8; rename it").at(folder)?;
        text.push('\n');
    }
    if text.is_empty() { fs::remove_file(FILE) } else { fs::write(FILE, text) }.at(FILE)
}

/// Whether a folder is in the testcase.ac format. Any other is taken to hold solutions.
pub fn is_archive(folder: &Path) -> bool {
    folder.join("testcase/boj").is_dir()
}

/// A note on the first linked folder that is gone.
pub fn stale_note() -> Option<String> {
    let gone = read().into_iter().find(|folder| !folder.is_dir())?;
    let word = crate::text::visible::shell_word(&gone.to_string_lossy());
    Some(format!(
        "the linked folder {word} is gone; link its new place with scripts/import --archive DIR, and run scripts/import --unlink {word}"
    ))
}
