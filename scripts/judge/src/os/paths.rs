//! Where the workspace is, and how to name its files to the user.

use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Paths {
    pub root: PathBuf,
    /// `target/judge`, which all commands share.
    pub cache: PathBuf,
    is_called_from_root: bool,
}

impl Paths {
    /// `from` is where the user called the script.
    pub fn new(root: PathBuf, from: &Path) -> Paths {
        Paths { cache: root.join("target/judge"), is_called_from_root: from == root, root }
    }

    /// A path that opens from where the user called the script.
    pub fn shown(&self, path: &Path) -> String {
        let whole = self.root.join(path);
        let short = whole.strip_prefix(&self.root).ok().filter(|_| self.is_called_from_root);
        short.unwrap_or(&whole).display().to_string()
    }
}
