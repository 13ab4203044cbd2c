//! The programs beside a problem's cases: its generator, brute force, checker and referee.

use super::{cases, pairing};
use crate::error::{At, Result};
use crate::os::scratch::Scratch;
use crate::program::build::{Builder, Recipe};
use crate::program::run::Program;
use crate::text::visible::{self, shell_word};
use crate::text::yaml;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

pub use super::cases::VALIDATOR;

#[derive(Clone, Copy)]
pub struct Role {
    pub stem: &'static str,
    pub title: &'static str,
}

pub const GENERATOR: Role = Role { stem: "gen", title: "the generator" };
pub const CHECKER: Role = Role { stem: "check", title: "the checker" };
pub const REFEREE: Role = Role { stem: "referee", title: "the referee" };
pub const BRUTE: Role = Role { stem: "brute", title: "the brute force" };

pub fn is_rust(path: &Path) -> bool {
    path.extension().is_some_and(|end| end == "rs")
}

/// The one `STEM.rs`, or executable named `STEM` with any extension, in a folder.
pub fn find(folder: &Path, role: Role) -> Result<Option<PathBuf>> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let end_of = |path: &Path| path.extension().unwrap_or_default().to_string_lossy().into_owned();
    let is_named = |path: &PathBuf| {
        let is_other = pairing::has_case_extension(&path.to_string_lossy())
            || cases::is_dialogue(path)
            || ["bak", "orig"].contains(&end_of(path).as_str())
            || end_of(path).ends_with('~');
        path.file_stem().is_some_and(|stem| stem == role.stem) && !is_other && path.is_file()
    };
    let runs = |path: &PathBuf| {
        is_rust(path) || path.metadata().is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
    };
    let (mut found, idle): (Vec<PathBuf>, Vec<PathBuf>) = entries.filter(is_named).partition(runs);
    found.sort();
    let meant = idle.iter().find(|path| {
        path.extension().is_none() || cases::PROGRAMS.contains(&end_of(path).as_str())
    });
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

/// A helper that does not compile is the set-up's fault.
pub fn build(path: &Path, role: Role, builder: &Builder) -> Result<Program> {
    if !is_rust(path) {
        return Ok(Program::new(std::path::absolute(path).at(path)?));
    }
    let title = format!("{} {}", role.title, path.display());
    let source = fs::read(path).map_err(|error| format!("{title} cannot be read: {error}"))?;
    let recipe =
        Recipe::of_file(path.display().to_string(), &source, &builder.compiler.helper_flags)?;
    builder.build(&recipe)?.map_err(|messages| {
        format!("{title} does not compile:\n{}", visible::without_colour(&messages))
    })
}

/// The Rust file, if a checker's command is only `scripts/run FILE.rs`.
pub fn run_by(command: &str) -> Option<PathBuf> {
    let word = command.trim_start_matches("./").strip_prefix("scripts/run ")?.trim();
    let path = word
        .strip_prefix('\'')
        .and_then(|word| word.strip_suffix('\''))
        .unwrap_or(word)
        .replace("'\\''", "'");
    Some(PathBuf::from(&path))
        .filter(|file| shell_word(&path) == word && is_rust(file) && file.is_file())
}

/// The value of `match` that has a suite call a command as its checker.
pub fn checker_rule(command: &str) -> String {
    format!("{{ Checker: {{ shell: Bash, cmd: {} }} }}", yaml::quote(command))
}

/// Calls a folder's `check` as an ICPC validator, which accepts with 42 and writes its reason to a file.
pub fn icpc_command(folder: &Path, flags: &[String]) -> String {
    let check = shell_word(&folder.join(CHECKER.stem).to_string_lossy());
    let flags: String = flags.iter().map(|flag| format!(" {}", shell_word(flag))).collect();
    format!(
        r#"d=$(mktemp -d); {check} "$INPUT" "$EXPECTED_OUTPUT" "$d/"{flags} <"$ACTUAL_OUTPUT"; s=$?; cat "$d"/*.txt 2>/dev/null; rm -r "$d"; exit $((s - 42))"#
    )
}

/// Fails while an imported validator has not been built, and says how to build it. That is left to
/// the user, because it is a stranger's code.
pub fn need_validator_built(folder: &Path, role: Role, scratch: &Scratch) -> Result<()> {
    let sources = folder.join(VALIDATOR);
    if !sources.is_dir() || find(folder, role)?.is_some() {
        return Ok(());
    }
    let mut files: Vec<PathBuf> =
        cases::files(&sources)?.iter().map(|file| sources.join(file)).collect();
    files.sort();
    let word = |path: &Path| shell_word(&scratch.shown(path));
    let with = |extensions: &[&str]| -> Vec<&Path> {
        files
            .iter()
            .map(PathBuf::as_path)
            .filter(|file| cases::has_extension(file, extensions))
            .collect()
    };
    let words =
        |files: &[&Path]| files.iter().map(|file| word(file)).collect::<Vec<String>>().join(" ");
    let target = word(&folder.join(role.stem));
    let command = match (
        &with(&["cc", "cpp", "cxx"])[..],
        &with(&["c"])[..],
        &with(&["rs"])[..],
        &with(&["py"])[..],
    ) {
        (files @ [_, ..], ..) => format!("c++ -O2 -o {target} {}", words(files)),
        (_, files @ [_, ..], ..) => format!("cc -O2 -o {target} {} -lm", words(files)),
        (_, _, [file], _) => format!("rustc --edition 2021 -O -o {target} {}", word(file)),
        (.., [file]) => {
            let start = format!(
                "exec python3 \"${{0%/*}}\"/{} \"$@\"",
                shell_word(&file.strip_prefix(folder).unwrap_or(file).to_string_lossy())
            );
            format!(
                "printf '%s\\n' '#!/bin/sh' {} >{target} && chmod +x {target}",
                shell_word(&start)
            )
        }
        _ => {
            return Err(format!(
                "{} in {} is not built; make an executable named {target} of it",
                role.title,
                word(&sources)
            ))
        }
    };
    Err(format!("{} in {} is not built; read it, then run:\n{command}", role.title, word(&sources)))
}
