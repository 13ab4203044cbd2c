//! A zipped folder, unpacked by `unzip` into the scratch folder and nowhere else.

use super::{folder, package};
use crate::error::{At, Result};
use crate::os::task::Task;
use crate::program::run;
use crate::text::units::MIB;
use crate::workspace::statement::Statement;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const MAX_BYTES: u64 = 1024 * MIB;
const MAX_FILES: u64 = 50_000;

pub fn read(zip: &Path, task: &Task) -> Result<Statement> {
    // The cases are copied from here later, so it goes only with the whole scratch folder.
    let stage = task.scratch.folder()?.keep();
    // unzip would read `[` and `*` in the zip's own name as a pattern.
    std::os::unix::fs::symlink(zip.canonicalize().at(zip)?, stage.join("source.zip")).at(&stage)?;
    let unzip = |flags: &[&str]| {
        let mut command = Command::new("unzip");
        command
            .current_dir(&stage)
            .env_remove("UNZIP")
            .env_remove("UNZIPOPT")
            .args(flags)
            .arg("source.zip");
        command
    };
    let finish = |command: Command| match run::output(command, task) {
        Ok((status, printed)) if status.success() => Ok(printed),
        Ok((_, printed)) => Err(format!(
            "unzip cannot unpack it as it is: {}",
            printed.trim().lines().take(3).collect::<Vec<&str>>().join(" ")
        )),
        Err(error) => Err(format!("{error}; install unzip, or unpack it and import the folder")),
    };
    let too_large = || {
        format!("it would unpack to over 1 GB or {MAX_FILES} files; unpack it yourself and import the folder")
    };
    let totals: Vec<u64> =
        finish(unzip(&["-Zt"]))?.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    if totals.iter().zip([MAX_FILES, MAX_BYTES]).any(|(&total, most)| total > most) {
        return Err(too_large());
    }
    // A zip may lie about its sizes, so count them too. With -P, unzip asks for no password.
    let mut size = 0;
    run::stream(unzip(&["-p", "-P", ""]), task, |bytes| {
        size += bytes.len() as u64;
        if size > MAX_BYTES {
            Err(too_large())
        } else {
            Ok(())
        }
    })?;
    finish(unzip(&["-q", "-n", "-P", "", "-d", "unpacked"]))?;
    let root = stage.join("unpacked").canonicalize().at(&stage)?;
    refuse_outward_links(&root, &root)?;
    let within = |text: String| {
        text.replace(&format!("{}/", root.display()), "")
            .replace(&*root.to_string_lossy(), "the zip")
    };
    let mut statement = folder::read(&innermost(root.clone())?).map_err(within)?;
    statement.notes = statement.notes.into_iter().map(within).collect();
    statement.warnings = statement.warnings.into_iter().map(within).collect();
    Ok(statement)
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    fs::read_dir(folder).at(folder)?.map(|entry| Ok(entry.at(folder)?.path())).collect()
}

/// A link out of the zip would bring one of the user's own files in as a case.
fn refuse_outward_links(root: &Path, folder: &Path) -> Result<()> {
    for path in entries(folder)? {
        if !path.is_symlink() && path.is_dir() {
            refuse_outward_links(root, &path)?;
        } else if path.canonicalize().is_ok_and(|target| !target.starts_with(root)) {
            return Err("this link leads out of the zip")
                .at(path.strip_prefix(root).unwrap_or(&path));
        }
    }
    Ok(())
}

/// Most zips wrap everything in one folder.
fn innermost(folder: PathBuf) -> Result<PathBuf> {
    let mut inside = entries(&folder)?;
    inside.retain(|path| !path.ends_with("__MACOSX") && !path.ends_with(".DS_Store"));
    match &inside[..] {
        [only] if only.is_dir() && !only.is_symlink() && !package::is_package(&folder) => {
            innermost(only.clone())
        }
        _ => Ok(folder),
    }
}
