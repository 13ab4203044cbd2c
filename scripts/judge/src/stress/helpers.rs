//! A problem's generator and brute force. Their failures are the set-up's, never the solution's.

use crate::compare::Rule;
use crate::error::{At, Result};
use crate::os::scratch::Scratch;
use crate::program::build::{Builder, Recipe};
use crate::program::limits::{Excess, Limits};
use crate::program::run::{self, Program};
use crate::text::data::Data;
use crate::text::visible;
use crate::verdict::{is_json, Grader, Match};
use crate::workspace::pairing;
use std::ffi::OsString;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

const PATIENCE: Duration = Duration::from_millis(if cfg!(test) { 300 } else { 5_000 });
/// Extensions of files that are plainly programs, and so were meant to be run.
const SCRIPTS: [&str; 9] = ["py", "sh", "js", "rb", "pl", "c", "cc", "cpp", "go"];

#[derive(Clone, Copy)]
pub struct Role {
    pub stem: &'static str,
    title: &'static str,
}

pub const GENERATOR: Role = Role { stem: "gen", title: "the generator" };
pub const BRUTE: Role = Role { stem: "brute", title: "the brute force" };

pub struct Helper {
    /// Such as "the generator testcases/boj/1/gen.rs".
    pub title: String,
    pub is_rust: bool,
    program: Program,
}

fn is_rust(path: &Path) -> bool {
    path.extension().is_some_and(|end| end == "rs")
}

/// The one `STEM.rs`, or executable named `STEM` with any extension, in a folder.
pub fn find(folder: &Path, role: Role) -> Result<Option<PathBuf>> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let end_of = |path: &Path| path.extension().unwrap_or_default().to_string_lossy().into_owned();
    let is_named = |path: &PathBuf| {
        let is_other = pairing::has_case_extension(&path.to_string_lossy())
            || ["bak", "orig"].contains(&end_of(path).as_str())
            || end_of(path).ends_with('~');
        path.file_stem().is_some_and(|stem| stem == role.stem) && !is_other && path.is_file()
    };
    let runs = |path: &PathBuf| {
        is_rust(path) || path.metadata().is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
    };
    let (mut found, idle): (Vec<PathBuf>, Vec<PathBuf>) = entries.filter(is_named).partition(runs);
    found.sort();
    let meant = idle
        .iter()
        .find(|path| path.extension().is_none() || SCRIPTS.contains(&end_of(path).as_str()));
    match (&found[..], meant) {
        ([first, second, ..], _) => Err(format!(
            "both {} and {} could be {}; keep one",
            first.display(),
            second.display(),
            role.title
        )),
        ([], Some(path)) => Err(format!(
            "{} {} is not executable; compile it, or give it a #! line and run chmod +x on it",
            role.title,
            path.display()
        )),
        _ => Ok(found.pop()),
    }
}

fn indented(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| format!("\n  {line}")).collect()
}

impl Helper {
    pub fn build(path: &Path, role: Role, builder: &Builder) -> Result<Helper> {
        let title = format!("{} {}", role.title, path.display());
        let program = if is_rust(path) {
            let source = fs::read(path).at(path)?;
            let recipe = Recipe::of_file(
                path.display().to_string(),
                &source,
                &builder.compiler.helper_flags,
            )?;
            builder.build(&recipe)?.map_err(|messages| {
                format!("{title} does not compile:\n{}", visible::without_colour(&messages))
            })?
        } else {
            Program::new(std::path::absolute(path).at(path)?)
        };
        Ok(Helper { title, is_rust: is_rust(path), program })
    }

    /// What it prints. `limits` are the solution's.
    pub fn run(
        &self,
        arguments: &[OsString],
        input: &Data,
        limits: &Limits,
        scratch: &Scratch,
    ) -> Result<Data> {
        let limits = limits.for_helper(PATIENCE);
        let mut command = self.program.command(scratch);
        command.args(arguments);
        let run = run::run(command, input, &limits, scratch)
            .map_err(|error| format!("{} cannot be run: {error}", self.title))?;
        if run.succeeded() {
            return Ok(run.stdout);
        }
        let what = if matches!(run.excess, Some(Excess::Cpu | Excess::Idle)) {
            "hangs or is too slow (--size N keeps inputs small)"
        } else {
            "crashed"
        };
        let stderr = visible::preview(&run.stderr).into_iter();
        let stderr = indented(stderr.filter(|line| !line.contains("RUST_BACKTRACE")));
        Err(format!("{} {what}: {}{stderr}", self.title, run.cause(&limits)))
    }

    /// The brute force's answer, in a form that can be judged against.
    pub fn answer(&self, input: &Data, grader: &Grader, scratch: &Scratch) -> Result<Data> {
        let with_input = |error: String| {
            let start = input.start(1024).unwrap_or_default();
            format!("{error}\nIts input starts:{}", indented(visible::lines(&start).take(8)))
        };
        let answer = self.run(&[], input, &grader.limits, scratch).map_err(with_input)?;
        if matches!(grader.matching, Match::Rule(Rule::Json(_))) && !is_json(&answer)? {
            return Err(format!("{} did not print one JSON value", self.title));
        }
        Ok(answer)
    }
}

#[test]
fn a_helper_that_hangs_is_named() {
    let helper = Helper { title: "it".into(), is_rust: false, program: Program::new("sleep") };
    let ran = helper.run(
        &["600".into()],
        &Data::Memory(Vec::new()),
        &Limits::new(PATIENCE, 1 << 30, 1 << 23),
        &Scratch::for_test(),
    );
    assert!(ran.err().unwrap().starts_with("it hangs"));
}
