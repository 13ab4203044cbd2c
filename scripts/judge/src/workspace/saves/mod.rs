//! Notices when a problem's source, a module or a file beside its cases is saved, or a source is deleted.
//!
//! It polls, which works on any system and any mount. Each poll looks at the source that was saved
//! last and its modules, the likeliest to be saved next, and at a share of all the problems in turn.

mod modules;
mod stamp;

use super::judge::Judge;
use super::library::files::ModuleFile;
use super::problem::folder_of;
use super::{cases, helpers};
use modules::Modules;
use stamp::Stamp;
use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

pub const POLL: Duration = Duration::from_millis(25);
/// Every problem is looked at once in this many polls, and a poll looks at no fewer than `SHARE`.
const POLLS_A_SWEEP: usize = 24;
const SHARE: usize = 4;

pub struct Saves<'a> {
    /// Those whose every problem is watched, new ones too.
    judges: Vec<&'a Judge>,
    /// A folder that holds the cases in place of the problem's own.
    elsewhere: Option<PathBuf>,
    /// For each problem, its source and then its other files.
    stamps: HashMap<String, Vec<Stamp>>,
    /// The problems that this sweep has yet to look at.
    due: Vec<String>,
    latest: Option<String>,
    /// The problems that were asked for one by one.
    named: Vec<String>,
    modules: Modules,
}

impl<'a> Saves<'a> {
    /// A scope is a problem or a judge.
    pub fn new(judges: &'a [Judge], scopes: &[String], elsewhere: Option<PathBuf>) -> Saves<'a> {
        let judges = judges.iter().filter(|judge| scopes.contains(&judge.name)).collect();
        let named: Vec<String> =
            scopes.iter().filter(|scope| scope.contains('/')).cloned().collect();
        let mut saves = Saves {
            judges,
            elsewhere,
            stamps: HashMap::new(),
            due: Vec::new(),
            latest: None,
            named: named.clone(),
            modules: Modules::default(),
        };
        for problem in named.into_iter().chain(saves.new_problems()) {
            saves.look_at(&problem);
        }
        saves.latest =
            saves.stamps.keys().max_by_key(|name| saves.stamps[*name][0].date()).cloned();
        saves
    }

    /// The problems that have been saved since they were last looked at.
    pub fn poll(&mut self) -> Vec<String> {
        let mut picked = Vec::new();
        let mut users = self.modules.poll(self.latest.as_deref(), self.due.is_empty());
        if self.due.is_empty() {
            picked = self.new_problems();
            self.due = self.stamps.keys().cloned().collect();
        }
        let share = self.stamps.len().div_ceil(POLLS_A_SWEEP).max(SHARE);
        picked.extend(self.due.drain(self.due.len().saturating_sub(share)..));
        if let Some(latest) = &self.latest {
            if self.stamps[latest][0].is_outdated() {
                picked.push(latest.clone());
            }
        }
        picked.retain(|problem| self.look_at(problem));
        // A library may serve every problem, and their verdicts would bury that of the one in hand.
        users.sort_by_key(|name| (self.latest.as_ref() == Some(name), self.stamps[name][0].date()));
        let in_hand = users.pop();
        users.retain(|name| self.named.contains(name));
        for problem in users.into_iter().chain(in_hand) {
            self.look_at(&problem);
            picked.retain(|other| *other != problem);
            picked.push(problem);
        }
        self.latest = picked.last().cloned().or(self.latest.take());
        picked
    }

    /// Watches a problem from now on, and takes no change that the harness itself has just made to
    /// its cases for a save.
    pub fn overlook(&mut self, problem: &str) {
        let old = self.stamps.remove(problem);
        self.look_at(problem);
        if let (Some(mut old), Some(new)) = (old, self.stamps.get_mut(problem)) {
            new[0] = old.swap_remove(0);
        }
        self.latest = Some(problem.to_string());
    }

    /// Takes a problem's files as they are now, and tells whether they had changed.
    fn look_at(&mut self, problem: &str) -> bool {
        let now = self.stamps_of(problem);
        let has_changed = self.stamps.get(problem).is_none_or(|old| {
            old.len() != now.len() || old.iter().zip(&now).any(|(old, now)| old.is_outdated_by(now))
        });
        if has_changed {
            let sources = now.iter().filter(|stamp| helpers::is_rust(&stamp.path));
            let declared = sources.flat_map(|stamp| ModuleFile::root(&stamp.path).declared());
            self.modules.set(problem, declared.collect());
        }
        self.stamps.insert(problem.to_string(), now);
        has_changed
    }

    fn new_problems(&self) -> Vec<String> {
        let names = self
            .judges
            .iter()
            .flat_map(|judge| judge.ids().into_iter().map(|id| format!("{}/{id}", judge.name)));
        names.filter(|name| !self.stamps.contains_key(name)).collect()
    }

    fn stamps_of(&self, problem: &str) -> Vec<Stamp> {
        let mut paths = vec![PathBuf::from(format!("{problem}.rs"))];
        for folder in [&folder_of(problem)].into_iter().chain(&self.elsewhere) {
            let files = cases::files(folder).unwrap_or_default();
            paths.extend(files.iter().map(|file| folder.join(file)));
        }
        paths[1..].sort();
        paths.into_iter().map(Stamp::of).collect()
    }
}
