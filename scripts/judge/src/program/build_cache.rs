//! Keeps a build by the content of every file that it was made of. Only the compiler knows which
//! those are, so the list from the last build of a recipe is kept too.

use super::build::hash;
use super::cache::Cache;
use crate::error::At;
use crate::os::lock;
use crate::os::task::Task;
use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub type Files = BTreeSet<PathBuf>;

pub struct Build {
    /// Its name changes whenever one of the files does.
    pub folder: PathBuf,
    pub files: Files,
}

/// `recipe` is a hash of the command. `compile` fills a folder, and tells which files it read.
pub fn cached<E: From<String>>(
    cache: &Cache,
    recipe: &str,
    task: &Task,
    compile: impl FnOnce(&Path) -> Result<Files, E>,
) -> Result<Build, E> {
    let list = cache.entry(recipe, task, |_| Ok::<(), E>(()))?.join("files");
    // Whoever comes second waits for the first, and without the lock only repeats its work.
    let _lock = lock::acquire(&list.with_extension("lock"), &task.cancel)?;
    if let Some(files) = read_list(&list) {
        if let Some(folder) = cache.find((recipe, contents(&files)), task) {
            return Ok(Build { folder, files });
        }
    }
    let started = SystemTime::now();
    let draft = task.scratch.folder()?;
    let files = compile(&draft.0)?;
    let mut contents = contents(&files);
    if files.iter().any(|file| may_have_changed(file, started)) {
        // The compiler may have read other text than this, so no later search may find the build.
        contents = hash(started);
    }
    let fill = |folder: &Path| fs::rename(&draft.0, folder).at(folder);
    let folder = cache.entry((recipe, contents), task, fill)?;
    write_list(&list, &files, task)?;
    Ok(Build { folder, files })
}

fn contents(files: &Files) -> String {
    hash(Vec::from_iter(files.iter().map(|file| (file, fs::read(file).ok()))))
}

fn may_have_changed(file: &Path, since: SystemTime) -> bool {
    let modified = file.metadata().and_then(|metadata| metadata.modified());
    modified.map_or(true, |time| (since..=SystemTime::now()).contains(&time))
}

fn read_list(list: &Path) -> Option<Files> {
    let bytes = fs::read(list).ok()?;
    let names = bytes.split(|&byte| byte == 0).filter(|name| !name.is_empty());
    Some(names.map(|name| OsStr::from_bytes(name).into()).collect())
}

fn write_list(list: &Path, files: &Files, task: &Task) -> Result<(), String> {
    let names = Vec::from_iter(files.iter().map(|file| file.as_os_str().as_bytes()));
    let draft = task.scratch.temporary();
    fs::write(&draft.0, names.join(&0)).at(&draft.0)?;
    fs::rename(&draft.0, list).at(list)
}

#[test]
fn a_build_is_used_again_only_if_its_files_are_as_the_compiler_read_them() {
    let task = Task::for_test();
    let cache = Cache { name: "test-cache", capacity: 0 };
    let header = task.scratch.temporary();
    let recipe = hash(&header.0);
    let build = |saved_meanwhile: Option<&str>| {
        let compile = |folder: &Path| {
            fs::copy(&header.0, folder.join("program")).at(folder)?;
            if let Some(text) = saved_meanwhile {
                fs::write(&header.0, text).unwrap();
                fs::File::open(&header.0).unwrap().set_modified(SystemTime::now()).unwrap();
            }
            Ok::<Files, String>(Files::from([header.0.clone()]))
        };
        cached(&cache, &recipe, &task, compile).unwrap().folder.join("program")
    };
    fs::write(&header.0, "one").unwrap();
    let first = build(None);
    assert_eq!(build(Some("not compiled, so not saved")), first);
    fs::write(&header.0, "two").unwrap();
    assert_eq!(fs::read(build(Some("three"))).unwrap(), b"two");
    assert_eq!(fs::read(build(None)).unwrap(), b"three");
}
