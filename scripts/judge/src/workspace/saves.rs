//! Notices when a problem's source or a file beside its cases is saved, or a source is deleted.
//!
//! It polls, which works on any system and any mount. Each poll looks at the source that was saved
//! last, the likeliest to be saved next, and at a share of all the problems in turn.

use super::cases;
use super::judge::Judge;
use super::problem::folder_of;
use crate::program::build::hash;
use crate::text::data::Data;
use std::collections::HashMap;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const POLL: Duration = Duration::from_millis(25);
/// Every problem is looked at once in this many polls, and a poll looks at no fewer than `SHARE`.
const POLLS_A_SWEEP: usize = 24;
const SHARE: usize = 4;
/// A file system's dates may step by as much as 2 s, so a file this young may change unseen.
const YOUNG: Duration = Duration::from_secs(3);
const HASHED: u64 = 256 * 1024;

#[derive(PartialEq)]
struct Stamp {
    path: PathBuf,
    /// Its inode, its size and its dates, unless it is missing.
    facts: Option<(u64, u64, [i64; 4])>,
    /// A hash of how it starts, while it is young.
    content: Option<String>,
}

impl Stamp {
    fn of(path: PathBuf) -> Stamp {
        let file = path.metadata().ok();
        let age = file.as_ref().and_then(|file| file.modified().ok()).map(|date| date.elapsed());
        let is_young = age.is_some_and(|age| age.unwrap_or_default() < YOUNG);
        let facts = file.map(|file| {
            (
                file.ino(),
                file.len(),
                [file.mtime(), file.mtime_nsec(), file.ctime(), file.ctime_nsec()],
            )
        });
        Stamp { content: is_young.then(|| content(&path)), facts, path }
    }

    fn is_outdated_by(&self, now: &Stamp) -> bool {
        let is_rewritten =
            |old: &String| *old != now.content.clone().unwrap_or_else(|| content(&now.path));
        self.path != now.path
            || self.facts != now.facts
            || self.content.as_ref().is_some_and(is_rewritten)
    }
}

fn content(path: &Path) -> String {
    hash(Data::Case(path.to_path_buf()).start(HASHED))
}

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
}

impl<'a> Saves<'a> {
    /// A scope is a problem or a judge.
    pub fn new(judges: &'a [Judge], scopes: &[String], elsewhere: Option<PathBuf>) -> Saves<'a> {
        let judges = judges.iter().filter(|judge| scopes.contains(&judge.name)).collect();
        let mut saves =
            Saves { judges, elsewhere, stamps: HashMap::new(), due: Vec::new(), latest: None };
        let named = scopes.iter().filter(|scope| scope.contains('/')).cloned();
        for problem in named.chain(saves.new_problems()) {
            saves.stamps.insert(problem.clone(), saves.stamps_of(&problem));
        }
        let date = |stamps: &[Stamp]| stamps[0].facts.map(|(_, _, dates)| dates);
        saves.latest = saves
            .stamps
            .iter()
            .max_by_key(|(_, stamps)| date(stamps))
            .map(|(name, _)| name.clone());
        saves
    }

    /// The problems that have been saved since they were last looked at.
    pub fn poll(&mut self) -> Vec<String> {
        let mut picked = Vec::new();
        if self.due.is_empty() {
            picked = self.new_problems();
            self.due = self.stamps.keys().cloned().collect();
        }
        let share = self.stamps.len().div_ceil(POLLS_A_SWEEP).max(SHARE);
        picked.extend(self.due.drain(self.due.len().saturating_sub(share)..));
        if let Some(latest) = &self.latest {
            let source = &self.stamps[latest][0];
            if source.is_outdated_by(&Stamp::of(source.path.clone())) {
                picked.push(latest.clone());
            }
        }
        picked.retain(|problem| self.look_at(problem));
        self.latest = picked.last().cloned().or(self.latest.take());
        picked
    }

    /// Takes a problem's files as they are now, and tells whether they had changed.
    fn look_at(&mut self, problem: &str) -> bool {
        let now = self.stamps_of(problem);
        let has_changed = self.stamps.get(problem).is_none_or(|old| {
            old.len() != now.len() || old.iter().zip(&now).any(|(old, now)| old.is_outdated_by(now))
        });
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

#[test]
fn a_second_save_within_one_date_step_is_seen() {
    let scratch = crate::os::scratch::Scratch::for_test();
    let file = scratch.temporary();
    let saved = |text: &str| {
        std::fs::write(&file.0, text).unwrap();
        Stamp { facts: None, ..Stamp::of(file.0.clone()) }
    };
    let aged = |stamp: Stamp| Stamp { content: None, ..stamp };
    assert!(saved("1").is_outdated_by(&saved("2")));
    assert!(saved("1").is_outdated_by(&aged(saved("2"))));
    assert!(!saved("1").is_outdated_by(&aged(saved("1"))));
}
