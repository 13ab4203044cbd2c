//! Where a template comes from: the user's own folder, or else ours.

use crate::error::{At, Result};
use crate::text::data::without_bom;
use std::fs;
use std::path::{Path, PathBuf};

/// A unit test runs in the crate's folder, and the harness at the top of the workspace.
const SHIPPED: &str = if cfg!(test) { "../templates" } else { "scripts/templates" };

/// The template with this file name, such as `boj.rs`.
pub fn read(name: &str) -> Result<String> {
    let mine = Path::new(SHIPPED).join("mine").join(name);
    // A link that leads nowhere is an error, and no reason to use ours.
    if mine.symlink_metadata().is_ok() && !cfg!(test) {
        return text_of(mine);
    }
    shipped(name)
}

pub fn shipped(name: &str) -> Result<String> {
    text_of(Path::new(SHIPPED).join(name))
}

/// With plain line ends, to match the lines that are put into it.
fn text_of(path: PathBuf) -> Result<String> {
    let bytes = fs::read(&path).at(&path)?;
    Ok(std::str::from_utf8(without_bom(&bytes)).at(&path)?.replace("\r\n", "\n"))
}
