//! Notices when a module's file is saved, created or deleted. A file that a thousand problems
//! share is still read and looked at as one.

use super::stamp::Stamp;
use crate::workspace::library::files::ModuleFile;
use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub struct Modules {
    /// What each problem's source and helpers declare.
    problems: HashMap<String, Vec<ModuleFile>>,
    files: HashMap<ModuleFile, Seen>,
}

struct Seen {
    stamp: Stamp,
    declared: Vec<ModuleFile>,
}

impl Modules {
    pub fn set(&mut self, problem: &str, declared: Vec<ModuleFile>) {
        self.read_new(declared.clone());
        self.problems.insert(problem.to_string(), declared);
    }

    /// The problems that use a file which has changed. It looks at one problem's files, or at all.
    pub fn poll(&mut self, problem: Option<&str>, is_all: bool) -> Vec<String> {
        let mut changed: Vec<&ModuleFile> = if is_all {
            self.files.keys().collect()
        } else {
            problem.into_iter().flat_map(|problem| self.used_by(problem)).collect()
        };
        changed.retain(|file| self.files[*file].stamp.is_outdated());
        if changed.is_empty() {
            return Vec::new();
        }
        let is_user = |problem: &&String| {
            let used = self.used_by(problem);
            changed.iter().any(|file| used.contains(file))
        };
        let users = self.problems.keys().filter(is_user).cloned().collect();
        let changed: Vec<ModuleFile> = changed.into_iter().cloned().collect();
        self.files.retain(|file, _| !changed.contains(file));
        self.read_new(changed);
        users
    }

    fn used_by(&self, problem: &str) -> HashSet<&ModuleFile> {
        let mut used = HashSet::new();
        let mut pending: Vec<&ModuleFile> = self.problems[problem].iter().collect();
        while let Some(file) = pending.pop() {
            if used.insert(file) {
                pending.extend(&self.files[file].declared);
            }
        }
        used
    }

    fn read_new(&mut self, mut pending: Vec<ModuleFile>) {
        while let Some(file) = pending.pop() {
            if !self.files.contains_key(&file) {
                // Stamped first, so that a save during the reading is seen next time.
                let stamp = Stamp::of(file.path.clone());
                let declared = file.declared();
                pending.extend(declared.clone());
                self.files.insert(file, Seen { stamp, declared });
            }
        }
    }
}
