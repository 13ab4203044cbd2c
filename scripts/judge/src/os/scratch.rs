//! One job's own files under `target/`, so that two jobs never meet, and the flag that cancels it.

use super::sys;
use crate::error::{At, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::Once;
use std::time::{Duration, SystemTime};

const RUNS_KEPT: usize = 20;
const HOUR: Duration = Duration::from_secs(3600);

pub struct Scratch {
    pub root: PathBuf,
    /// `target/judge`, which all runs share.
    pub shared: PathBuf,
    /// Where programs run: a folder that holds no solution and no case.
    pub empty: PathBuf,
    temporary: PathBuf,
    kept: PathBuf,
    called_from_root: bool,
    count: AtomicU64,
    pruned: Once,
    cancelled: AtomicBool,
}

impl Scratch {
    /// `from` is where the user called the script.
    pub fn new(root: PathBuf, from: &Path) -> Result<Scratch> {
        static MADE: AtomicU64 = AtomicU64::new(0);
        let shared = root.join("target/judge");
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let run = format!(
            "{:x}-{}-{}",
            now.as_millis(),
            std::process::id(),
            MADE.fetch_add(1, Ordering::Relaxed)
        );
        let temporary = shared.join("tmp").join(&run);
        let empty = temporary.join("cwd");
        fs::create_dir_all(&empty).at(&empty)?;
        Ok(Scratch {
            called_from_root: from == root,
            kept: shared.join("kept").join(run),
            count: AtomicU64::new(0),
            pruned: Once::new(),
            cancelled: AtomicBool::new(false),
            root,
            shared,
            empty,
            temporary,
        })
    }

    #[cfg(test)]
    pub fn for_test() -> Scratch {
        let root = std::path::absolute("../..").unwrap();
        Scratch::new(root.clone(), &root).unwrap()
    }

    /// Ends the programs that this job runs.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::SeqCst);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::SeqCst) || sys::interrupted()
    }

    /// Keeps half-done work from going on, or from being reported as done.
    pub fn check_cancelled(&self) -> Result<()> {
        if self.is_cancelled() {
            Err("interrupted".to_string())
        } else {
            Ok(())
        }
    }

    /// A fresh, empty folder.
    pub fn folder(&self) -> Result<Temporary> {
        let folder = self.temporary();
        fs::create_dir(&folder.0).at(&folder.0).map(|()| folder)
    }

    /// A fresh name. Nothing is created until the caller writes to it.
    pub fn temporary(&self) -> Temporary {
        let number = self.count.fetch_add(1, Ordering::Relaxed);
        Temporary(self.temporary.join(number.to_string()))
    }

    /// Where to put a file that the user may open after the run.
    pub fn kept(&self, name: &str) -> Result<PathBuf> {
        self.pruned.call_once(|| {
            prune(&self.shared.join("kept"), RUNS_KEPT, HOUR);
            prune(&self.shared.join("tmp"), RUNS_KEPT, 24 * HOUR);
        });
        let path = self.kept.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.kept)).at(&path)?;
        Ok(path)
    }

    /// A path that opens from where the user called the script.
    pub fn shown(&self, path: &Path) -> String {
        let whole = self.root.join(path);
        let short = whole.strip_prefix(&self.root).ok().filter(|_| self.called_from_root);
        short.unwrap_or(&whole).display().to_string()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.temporary);
    }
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

fn remove(path: &Path) {
    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
}

/// Deletes all but the `keep` newest entries of a folder, sparing any younger than `age`, which
/// another run may be using.
pub fn prune(folder: &Path, keep: usize, age: Duration) {
    let dated = |entry: fs::DirEntry| {
        let elapsed = entry.metadata().ok()?.modified().ok()?.elapsed().ok()?;
        Some((elapsed, entry.path()))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut entries: Vec<(Duration, PathBuf)> = entries.filter_map(dated).collect();
    entries.sort();
    for (_, path) in entries.iter().skip(keep).filter(|entry| entry.0 >= age) {
        remove(path);
    }
}
