//! A folder for temporary files, which no other task or command shares.

use super::disk::{prune, remove};
use crate::error::{At, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

/// A scratch folder of this age is taken for that of a command which was killed.
const ABANDONED: Duration = Duration::from_secs(24 * 3600);

pub struct Scratch {
    folder: Temporary,
    /// Where programs run: a folder that holds no solution and no case.
    pub empty: PathBuf,
    count: AtomicU64,
}

impl Scratch {
    pub fn create(folder: PathBuf) -> Result<Scratch> {
        let empty = folder.join("cwd");
        fs::create_dir_all(&empty).at(&empty)?;
        Ok(Scratch { folder: Temporary(folder), empty, count: AtomicU64::new(0) })
    }

    /// A fresh, empty folder.
    pub fn folder(&self) -> Result<Temporary> {
        let folder = self.temporary();
        fs::create_dir(&folder.0).at(&folder.0).map(|()| folder)
    }

    /// A fresh name. Nothing is created until the caller writes to it.
    pub fn temporary(&self) -> Temporary {
        let number = self.count.fetch_add(1, Ordering::Relaxed);
        Temporary(self.folder.0.join(number.to_string()))
    }
}

/// Deletes what killed commands left in the parent of all scratch folders.
pub fn remove_abandoned(parent: &Path) {
    prune(parent, 0, ABANDONED);
}

/// A file or folder that is deleted with this value.
pub struct Temporary(pub PathBuf);

impl Temporary {
    /// Leaves it until the whole scratch folder goes.
    pub fn keep(self) -> PathBuf {
        std::mem::take(&mut std::mem::ManuallyDrop::new(self).0)
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        remove(&self.0);
    }
}
