//! What differs between judges, as `scripts/lib/judges.sh` states it.

use crate::call::Call;
use crate::error::Result;
use crate::manifest::Manifest;
use crate::suite::units;
use std::sync::OnceLock;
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
    pub edition: String,
    pub flags: String,
    pub time: Duration,
    pub memory: u64,
    pub lines: Lines,
    pub deep_stack: bool,
    /// The longest source it takes, in characters.
    pub size: Option<usize>,
    /// Its host name, without `www.`.
    pub site: String,
    manifest: OnceLock<Result<Manifest>>,
}

impl Judge {
    pub fn all(call: &Call) -> Result<Vec<Judge>> {
        call.all("judge").map(|name| Judge::read(call, name)).collect()
    }

    fn read(call: &Call, name: &str) -> Result<Judge> {
        let fact = |key: &str| call.need(&format!("{name}.{key}"));
        Ok(Judge {
            name: name.to_string(),
            edition: fact("edition")?.to_string(),
            flags: fact("flags")?.to_string(),
            time: units::parse_time(fact("time")?)?,
            memory: units::parse_memory(fact("memory")?)?,
            lines: match fact("lines")? {
                "trimmed" => Lines::Trimmed,
                "final-newline" => Lines::FinalNewline,
                "json" => Lines::Json,
                other => return Err(format!("scripts/lib/judges.sh: no rule is named {other}")),
            },
            deep_stack: fact("stack")? == "memory",
            size: call.number(&format!("{name}.size"))?,
            site: fact("site")?.to_string(),
            manifest: OnceLock::new(),
        })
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

    /// Read once, however many problems ask.
    pub fn manifest(&self) -> Result<&Manifest> {
        let read = || Manifest::read(&self.manifest_path());
        self.manifest.get_or_init(read).as_ref().map_err(String::clone)
    }
}
