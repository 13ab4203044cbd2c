//! Files that the user may open after a run, such as a wrong output, within a quota.

use super::disk::{prune, BLOCK};
use crate::error::{At, Result};
use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::Once;
use std::time::Duration;

/// How many bytes are kept of earlier runs' outputs, and how many one run may add.
const QUOTA: u64 = 32 << 20;

pub struct SavedOutputs {
    folder: PathBuf,
    pruned: Once,
    bytes_left: AtomicU64,
}

impl SavedOutputs {
    /// The folder is made when it is first needed, beside those of earlier runs.
    pub fn new(folder: PathBuf) -> SavedOutputs {
        SavedOutputs { folder, pruned: Once::new(), bytes_left: AtomicU64::new(QUOTA) }
    }

    /// Where to write the file of this name.
    pub fn path(&self, name: &str) -> Result<PathBuf> {
        let all_runs = self.folder.parent().unwrap_or(&self.folder);
        self.pruned.call_once(|| prune(all_runs, QUOTA, Duration::ZERO));
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder)).at(&path)?;
        Ok(path)
    }

    /// How many of these bytes may be saved. There is always room for how an output starts.
    pub fn reserve(&self, wanted: u64) -> u64 {
        let take = |left: u64| Some(left.saturating_sub(wanted));
        let left = self.bytes_left.fetch_update(Ordering::SeqCst, Ordering::SeqCst, take);
        wanted.min(left.unwrap_or_default().max(16 * BLOCK))
    }
}
