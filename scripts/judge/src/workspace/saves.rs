//! Notices when a problem's source or a file beside its cases is saved.
//!
//! It looks at the files' dates, which works on any system and any mount. Looking costs time, so
//! each kind of look waits in proportion to what it costs, and the problem that was saved last, the
//! likeliest to be saved next, has looks of its own.

use super::cases;
use super::problem::folder_of;
use std::collections::HashMap;
use std::fs::{self, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// Changes whenever a file is written or replaced.
pub fn stamp(path: &Path) -> u64 {
    let facts = |file: Metadata| {
        (file.ino(), file.len(), file.mtime_nsec(), file.ctime(), file.ctime_nsec())
    };
    let mut hasher = DefaultHasher::new();
    (path, path.metadata().map(facts).ok()).hash(&mut hasher);
    hasher.finish()
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Source,
    Folder,
}

#[derive(Clone, Copy)]
struct Sweep {
    part: Part,
    /// Whether it looks at every problem, or only at the one saved last.
    is_wide: bool,
    /// How many times its own cost it waits, and the least that it waits.
    patience: u32,
    least: Duration,
    cost: Duration,
    due: Instant,
}

pub struct Saves {
    /// Problems, and judges for all their problems.
    scopes: Vec<String>,
    /// A folder that holds the cases in place of the problem's own.
    elsewhere: Option<PathBuf>,
    stamps: HashMap<String, [u64; 2]>,
    latest: Option<String>,
    sweeps: [Sweep; 4],
}

impl Saves {
    pub fn new(scopes: Vec<String>, elsewhere: Option<PathBuf>) -> Saves {
        let sweep = |part: Part, is_wide: bool, patience: u32, least: u64| {
            let least = Duration::from_millis(least);
            Sweep {
                part,
                is_wide,
                patience,
                least,
                cost: Duration::from_secs(1),
                due: Instant::now(),
            }
        };
        let sweeps = [
            sweep(Part::Source, false, 0, 25),
            sweep(Part::Folder, false, 1000, 100),
            sweep(Part::Source, true, 250, 100),
            sweep(Part::Folder, true, 300, 300),
        ];
        let mut saves = Saves { scopes, elsewhere, stamps: HashMap::new(), latest: None, sweeps };
        let problems = saves.problems();
        saves.latest = problems
            .iter()
            .max_by_key(|name| {
                fs::metadata(format!("{name}.rs")).and_then(|file| file.modified()).ok()
            })
            .cloned();
        for name in problems {
            let stamps = saves.stamps_of(&name);
            saves.stamps.insert(name, stamps);
        }
        saves
    }

    fn problems(&self) -> Vec<String> {
        let (mut problems, judges): (Vec<String>, Vec<String>) =
            self.scopes.iter().cloned().partition(|scope| scope.contains('/'));
        for judge in judges {
            for entry in fs::read_dir(&judge).into_iter().flatten().flatten() {
                let file = entry.file_name();
                let id = file
                    .to_str()
                    .and_then(|file| file.strip_suffix(".rs"))
                    .filter(|id| !id.starts_with('.'));
                problems.extend(id.map(|id| format!("{judge}/{id}")));
            }
        }
        problems
    }

    /// Waits a moment, and gives the problems that have been saved.
    pub fn next(&mut self) -> Vec<String> {
        std::thread::sleep(self.sweeps[0].least);
        let mut saved = Vec::new();
        for at in 0..self.sweeps.len() {
            let (Sweep { part, is_wide, due, .. }, started) = (self.sweeps[at], Instant::now());
            if started < due {
                continue;
            }
            for name in if is_wide { self.problems() } else { Vec::from_iter(self.latest.clone()) }
            {
                let is_changed = self
                    .stamps
                    .get(&name)
                    .is_none_or(|known| known[part as usize] != self.stamp_of(&name, part));
                // An editor that saves by renaming leaves no source for a moment.
                if is_changed && Path::new(&format!("{name}.rs")).exists() {
                    self.stamps.insert(name.clone(), self.stamps_of(&name));
                    saved.push(name);
                }
            }
            let sweep = &mut self.sweeps[at];
            // One look that a busy machine held up must not cause a long blind spell.
            sweep.cost = started.elapsed().min(sweep.cost * 3 / 2 + Duration::from_micros(10));
            sweep.due = started + (sweep.cost * sweep.patience).clamp(sweep.least, LONGEST_WAIT);
        }
        self.latest = saved.last().cloned().or(self.latest.take());
        saved
    }

    fn stamps_of(&self, problem: &str) -> [u64; 2] {
        [Part::Source, Part::Folder].map(|part| self.stamp_of(problem, part))
    }

    fn stamp_of(&self, problem: &str, part: Part) -> u64 {
        if part == Part::Source {
            return stamp(format!("{problem}.rs").as_ref());
        }
        let of_folder = |folder: &PathBuf| {
            let files = cases::files(folder).unwrap_or_default();
            files.iter().fold(0, |sum, file| sum ^ stamp(&folder.join(file)))
        };
        of_folder(&folder_of(problem)).wrapping_add(self.elsewhere.as_ref().map_or(0, of_folder))
    }
}
