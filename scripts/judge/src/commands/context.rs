//! What every verb is told: the judges and the compiler. The current folder is the workspace's root.

use super::words::Words;
use crate::error::{At, Result};
use crate::os::scratch::Scratch;
use crate::program::build::{Builder, Compiler};
use crate::text::units;
use crate::workspace::judge::{Game, Judge, Lines, Profiles};
use std::path::PathBuf;
use std::sync::Arc;

pub struct Context {
    pub judges: Arc<[Judge]>,
    pub compiler: Arc<Compiler>,
    /// Where the user called the script.
    pub from: PathBuf,
    pub scratch: Scratch,
}

impl Context {
    pub fn parse(words: &mut Words) -> Result<Context> {
        let from = PathBuf::from(words.required("from")?);
        Ok(Context {
            judges: words
                .all("judge")
                .into_iter()
                .map(|name| judge(words, name))
                .collect::<Result<_>>()?,
            compiler: Arc::new(Compiler {
                rustc: words.required("rustc")?,
                identity: words.required("compiler")?,
                static_flags: words.optional("static-flags"),
                helper_flags: words.required("helper-flags")?,
            }),
            scratch: Scratch::new(std::env::current_dir().at(".")?, &from)?,
            from,
        })
    }

    /// The same, for a job that can be cancelled on its own.
    pub fn for_job(&self) -> Result<Context> {
        let scratch = Scratch::new(self.scratch.root.clone(), &self.from)?;
        Ok(Context {
            judges: self.judges.clone(),
            compiler: self.compiler.clone(),
            from: self.from.clone(),
            scratch,
        })
    }

    pub fn builder(&self, runs: usize) -> Builder<'_> {
        Builder::new(&self.compiler, &self.scratch, runs)
    }
}

fn judge(words: &mut Words, name: String) -> Result<Judge> {
    let size = words.number(&format!("{name}.size"))?;
    let [guessed, unoptimised, rust, stderr] = ["guessed", "unoptimised", "rust", "stderr"]
        .map(|key| words.optional(&format!("{name}.{key}")));
    let game = words.optional(&format!("{name}.game")).map(|limits| {
        let (turn, time) = limits.split_once(' ').unwrap_or_default();
        Ok::<Game, String>(Game { turn: units::parse_time(turn)?, time: units::parse_time(time)? })
    });
    let mut fact = |key: &str| words.required(&format!("{name}.{key}"));
    Ok(Judge {
        profiles: Profiles {
            judge: fact("judge")?,
            checked: fact("checked")?,
            debug: fact("debug")?,
            stress: fact("stress")?,
            largest: fact("largest")?,
            wasm: fact("wasm")?,
            wasm_checked: fact("wasm-checked")?,
        },
        time: units::parse_time(&fact("time")?)?,
        memory: units::parse_memory(&fact("memory")?)?,
        lines: match fact("lines")?.as_str() {
            "trimmed" => Lines::Trimmed,
            "final-newline" => Lines::FinalNewline,
            "json" => Lines::Json,
            other => return Err(format!("scripts/lib/judges.sh: no rule is named {other}")),
        },
        stack: match fact("stack")?.as_str() {
            "memory" => None,
            size => Some(units::parse_memory(size)?),
        },
        guessed: guessed.unwrap_or_default(),
        site: fact("site")?,
        address: fact("address")?,
        unoptimised,
        rust,
        stderr,
        game: game.transpose()?,
        size,
        name,
    })
}
