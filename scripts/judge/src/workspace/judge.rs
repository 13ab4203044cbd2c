//! What differs between judges, as `scripts/lib/judges.sh` states it.

use crate::error::Result;
use std::time::Duration;

/// What `match: Lines` means on a judge.
#[derive(Clone, Copy, PartialEq)]
pub enum Lines {
    Trimmed,
    FinalNewline,
    /// The judge calls `solution` and compares what it returns.
    Json,
}

pub struct Judge {
    pub name: String,
    pub profiles: Profiles,
    pub time: Duration,
    pub memory: u64,
    pub lines: Lines,
    /// `None` where the stack may grow to the memory limit.
    pub stack: Option<u64>,
    /// The keys of `suite.yml` whose default is only a placeholder.
    pub guessed: String,
    /// Why its build is unoptimised and checks for overflow, where it is.
    pub unoptimised: Option<String>,
    /// Its last known compiler.
    pub rust: Option<String>,
    /// What writing to stderr may cost.
    pub stderr: Option<String>,
    /// Set where an interactive problem is a game, which the other side ends.
    pub game: Option<Game>,
    /// The longest source it takes, in characters.
    pub size: Option<usize>,
    /// Its host name, without `www.`.
    pub site: String,
    /// A problem's address, less the id.
    pub address: String,
}

/// The limits that a game starts with.
#[derive(Clone, Copy)]
pub struct Game {
    pub turn: Duration,
    pub time: Duration,
}

/// rustc's flags for each way to build a solution.
pub struct Profiles {
    /// As the judge builds it.
    pub judge: String,
    pub checked: String,
    pub debug: String,
    pub stress: String,
    /// For `stress --max`.
    pub largest: String,
    pub wasm: String,
    pub wasm_checked: String,
}

impl Judge {
    /// Whether a host is this judge's.
    pub fn is_at(&self, host: &str) -> bool {
        format!(".{host}").ends_with(&format!(".{}", self.site))
    }

    /// The id in a problem's address. A contest's page has none: it ends with a place in the contest.
    pub fn id_in<'a>(&self, address: &'a str) -> Option<&'a str> {
        let pages = self.address.split_once(&self.site)?.1;
        let id =
            address.split_once(&self.site)?.1.strip_prefix(pages)?.split(['/', '?', '#']).next()?;
        let is_plain =
            id.len() <= 100 && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        Some(id).filter(|id| is_plain && !id.is_empty())
    }

    /// Splits a name such as `boj/1000` into its judge and its id.
    pub fn of<'a, 'n>(judges: &'a [Judge], problem: &'n str) -> Result<(&'a Judge, &'n str)> {
        let (name, id) = problem.split_once('/').unwrap_or_default();
        let judge = judges.iter().find(|judge| judge.name == name);
        Ok((judge.ok_or_else(|| format!("{problem}: unknown judge"))?, id))
    }

    pub fn manifest_path(&self) -> String {
        format!("{}/Cargo.toml", self.name)
    }
}
