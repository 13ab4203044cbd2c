//! A contest package's own checker or referee, which an import copies and the user builds.

use super::cases::{self, VALIDATOR};
use super::helpers::{checker_rule, find, icpc_command, Role, CHECKER};
use crate::error::Result;
use crate::os::task::Task;
use crate::text::visible::shell_word;
use crate::verdict::Match;
use std::path::{Path, PathBuf};

/// Fails if a batch problem has a validator that its suite does not call.
pub fn ensure_called(folder: &Path, matching: &Match) -> Result<()> {
    let calls = |command: &str| {
        command.contains(&format!("/{}", CHECKER.stem)) || command.contains(VALIDATOR)
    };
    let sources = folder.join(VALIDATOR);
    if !sources.is_dir() || matches!(matching, Match::Checker(checker) if calls(&checker.command)) {
        return Ok(());
    }
    Err(format!(
        "suite.yml does not call the package's validator; remove {} to judge without it, or set:\nmatch: {}",
        sources.display(),
        checker_rule(&icpc_command(folder, &[]))
    ))
}

/// Fails while an imported validator has not been built, and says how to build it. That is left to
/// the user, because it is a stranger's code.
pub fn ensure_built(folder: &Path, role: Role, task: &Task) -> Result<()> {
    let sources = folder.join(VALIDATOR);
    if !sources.is_dir() || find(folder, role)?.is_some() {
        return Ok(());
    }
    let mut files: Vec<PathBuf> =
        cases::files(&sources)?.iter().map(|file| sources.join(file)).collect();
    files.sort();
    let word = |path: &Path| shell_word(&task.paths.shown(path));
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
