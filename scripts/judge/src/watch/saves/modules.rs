//! Notices when a module's file is saved, created or deleted. A file that a thousand problems
//! share is still read and looked at as one.

use super::stamp::FileStamp;
use crate::bundle::files::ModuleFile;
use std::collections::{BTreeSet, HashMap};

/// A file is known by its index in `seen`, since hashing its path at each poll costs too much.
#[derive(Default)]
pub struct Modules {
    seen: Vec<Seen>,
    indexes: HashMap<ModuleFile, usize>,
    /// What each problem's source and helpers declare.
    problems: HashMap<String, Vec<usize>>,
}

struct Seen {
    file: ModuleFile,
    /// Taken before the file is read, so that a save in between is seen next time.
    stamp: FileStamp,
    declared: Vec<usize>,
}

impl Modules {
    pub fn set(&mut self, problem: &str, declared: Vec<ModuleFile>) {
        let declared = declared.into_iter().map(|file| self.index_of(file)).collect();
        self.problems.insert(problem.to_string(), declared);
    }

    /// The problems that use a file which has changed. It looks at one problem's files, or at all.
    pub fn poll(&mut self, problem: Option<&str>, is_all: bool) -> Vec<String> {
        let mut changed = if is_all {
            (0..self.seen.len()).collect()
        } else {
            problem.map(|problem| self.used_by(problem)).unwrap_or_default()
        };
        changed.retain(|&at| self.seen[at].stamp.is_outdated());
        if changed.is_empty() {
            return Vec::new();
        }
        for &at in &changed {
            self.seen[at].stamp = FileStamp::of(self.seen[at].file.path.clone());
            self.read(at);
        }
        let is_user = |problem: &&String| !self.used_by(problem).is_disjoint(&changed);
        self.problems.keys().filter(is_user).cloned().collect()
    }

    fn used_by(&self, problem: &str) -> BTreeSet<usize> {
        let mut used = BTreeSet::new();
        let mut pending = self.problems[problem].clone();
        while let Some(at) = pending.pop() {
            if used.insert(at) {
                pending.extend(&self.seen[at].declared);
            }
        }
        used
    }

    fn index_of(&mut self, file: ModuleFile) -> usize {
        if let Some(&at) = self.indexes.get(&file) {
            return at;
        }
        let at = self.seen.len();
        self.indexes.insert(file.clone(), at);
        self.seen.push(Seen {
            stamp: FileStamp::of(file.path.clone()),
            file,
            declared: Vec::new(),
        });
        self.read(at);
        at
    }

    fn read(&mut self, at: usize) {
        let declared = self.seen[at].file.declared();
        self.seen[at].declared = declared.into_iter().map(|file| self.index_of(file)).collect();
    }
}
