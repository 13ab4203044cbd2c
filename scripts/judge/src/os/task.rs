//! One piece of work, such as a command or a round of `--watch`. It has a scratch folder of its own
//! under `target/`, so that two never meet, and it can be cancelled.

use super::process::clock;
use super::sys;
use crate::error::{At, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Once};
use std::time::{Duration, SystemTime};

/// How many bytes are kept of earlier runs' outputs, and how many one run may add.
const KEPT: u64 = 32 << 20;
/// What a file takes on disk at the least.
const BLOCK: u64 = 4096;
/// A scratch folder of this age is taken for that of a run which was killed.
const ABANDONED: Duration = Duration::from_secs(24 * 3600);

pub struct Task {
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
    deadline: Option<Duration>,
    held: AtomicBool,
    /// How many more bytes this task may keep.
    room: AtomicU64,
    /// Its own flag first, and then those of the tasks that it is a part of.
    cancelled: Vec<Arc<AtomicBool>>,
}

impl Task {
    /// `from` is where the user called the script.
    pub fn new(root: PathBuf, from: &Path) -> Result<Task> {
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
        Ok(Task {
            called_from_root: from == root,
            kept: shared.join("kept").join(run),
            count: AtomicU64::new(0),
            pruned: Once::new(),
            deadline: None,
            held: AtomicBool::new(false),
            room: AtomicU64::new(KEPT),
            cancelled: vec![Arc::default()],
            root,
            shared,
            empty,
            temporary,
        })
    }

    /// For a part of this task, which can also be cancelled on its own.
    pub fn part(&self) -> Result<Task> {
        let mut part = Task::new(self.root.clone(), &self.root)?;
        part.called_from_root = self.called_from_root;
        part.cancelled.extend_from_slice(&self.cancelled);
        Ok(part)
    }

    /// For a part that cancels itself after this long.
    pub fn part_for(&self, time: Duration) -> Result<Task> {
        let mut part = self.part()?;
        part.deadline = Some(clock() + time);
        Ok(part)
    }

    #[cfg(test)]
    pub fn for_test() -> Task {
        let root = std::path::absolute("../..").unwrap();
        Task::new(root.clone(), &root).unwrap()
    }

    /// Ends the programs that this task runs.
    pub fn cancel(&self) {
        self.cancelled[0].store(true, Ordering::SeqCst);
    }

    /// Pauses the compiler that this task runs, or lets it go on.
    pub fn hold(&self, is_held: bool) {
        self.held.store(is_held, Ordering::SeqCst);
    }

    pub fn is_held(&self) -> bool {
        self.held.load(Ordering::SeqCst)
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.iter().any(|flag| flag.load(Ordering::SeqCst))
            || self.deadline.is_some_and(|deadline| clock() > deadline)
            || sys::interrupted()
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
            prune(&self.shared.join("kept"), KEPT, Duration::ZERO);
            prune(&self.shared.join("tmp"), KEPT, ABANDONED);
        });
        let path = self.kept.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.kept)).at(&path)?;
        Ok(path)
    }

    /// How many of these bytes may be kept. There is always room for how an output starts.
    pub fn claim_room(&self, wanted: u64) -> u64 {
        let take = |room: u64| Some(room.saturating_sub(wanted));
        let room = self.room.fetch_update(Ordering::SeqCst, Ordering::SeqCst, take);
        wanted.min(room.unwrap_or_default().max(16 * BLOCK))
    }

    /// A path that opens from where the user called the script.
    pub fn shown(&self, path: &Path) -> String {
        let whole = self.root.join(path);
        let short = whole.strip_prefix(&self.root).ok().filter(|_| self.called_from_root);
        short.unwrap_or(&whole).display().to_string()
    }
}

impl Drop for Task {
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
