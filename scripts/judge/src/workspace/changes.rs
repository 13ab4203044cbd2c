//! Writes a set of files all together or not at all, and never over one of the user's.

use crate::error::{At, Result};
use crate::os::lock;
use crate::os::scratch::Temporary;
use crate::os::task::Task;
use crate::text::data::{self, Data};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

const DRAFT: &str = ".draft-";

/// Whether a file was written to be moved into place. One that stays is from a killed command.
pub fn is_draft(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(DRAFT) && name.ends_with(".tmp")
}

struct Change {
    path: PathBuf,
    content: Data,
    /// What the file held, when it is being rewritten rather than created.
    old: Option<Vec<u8>>,
}

pub struct Transaction<'a> {
    task: &'a Task,
    changes: Vec<Change>,
    /// Drafts that a killed command left.
    leftovers: Vec<PathBuf>,
    /// Held from before anything is read, so that two commands never plan from the same state.
    _lock: File,
}

impl<'a> Transaction<'a> {
    pub fn begin(task: &'a Task) -> Result<Transaction<'a>> {
        let path = task.paths.cache.join("lock");
        fs::create_dir_all(&task.paths.cache).at(&path)?;
        let lock = lock::acquire(&path, &task.cancel)?.ok_or(
            "another command is still writing to this workspace; let it finish or stop it, then try again",
        )?;
        Ok(Transaction { task, changes: Vec::new(), leftovers: Vec::new(), _lock: lock })
    }

    pub fn create(&mut self, path: PathBuf, content: Data) {
        self.changes.push(Change { path, content, old: None });
    }

    /// Has an old draft removed, but only once all else is written: until then it shows that the
    /// folder is not whole.
    pub fn discard(&mut self, draft: PathBuf) {
        self.leftovers.push(draft);
    }

    /// `old` is the very text that the new one was made from. If the file no longer holds it when
    /// its turn comes, the user has saved an edit, and nothing is written.
    pub fn rewrite(&mut self, path: &Path, old: &str, text: String) -> Result<()> {
        if text == old {
            return Ok(());
        }
        let old = Some(old.into());
        // Through a link, to the file that it stands for.
        let path =
            if path.is_symlink() { path.canonicalize().at(path)? } else { path.to_path_buf() };
        self.changes.push(Change { path, content: Data::Memory(text.into()), old });
        Ok(())
    }

    /// Makes the changes in the order given, and returns each path with whether it is new.
    pub fn commit(self) -> Result<Vec<(PathBuf, bool)>> {
        let mut folders = Vec::new();
        let mut done = 0;
        let result = self.apply(&mut folders, &mut done);
        if result.is_err() {
            for change in self.changes[..done].iter().filter(|change| !is_edited(change)) {
                let _ = change.old.as_ref().map_or_else(
                    || fs::remove_file(&change.path),
                    |old| fs::write(&change.path, old),
                );
            }
            folders.iter().rev().for_each(|folder| drop(fs::remove_dir(folder)));
        }
        result.map(|()| {
            self.changes.into_iter().map(|change| (change.path, change.old.is_none())).collect()
        })
    }

    fn apply(&self, folders: &mut Vec<PathBuf>, done: &mut usize) -> Result<()> {
        let mut drafts = Vec::new();
        for (number, change) in self.changes.iter().enumerate() {
            create_parents(&change.path, folders)?;
            // Beside its place, so that moving it there is one step that cannot be cut short.
            let name = format!("{DRAFT}{}-{number}.tmp", std::process::id());
            let draft = Temporary(change.path.with_file_name(name));
            write_draft(change, &draft.0)?;
            drafts.push(draft);
            self.task.cancel.check()?;
        }
        for (change, draft) in self.changes.iter().zip(&drafts) {
            if change.old.is_none() && change.path.symlink_metadata().is_ok() {
                return Err("something of this name is in the way").at(&change.path);
            }
            if change.old.is_some() && fs::read(&change.path).ok() != change.old {
                return Err("it was edited meanwhile, so nothing was written; run this again")
                    .at(&change.path);
            }
            fs::rename(&draft.0, &change.path).at(&change.path)?;
            *done += 1;
        }
        for draft in &self.leftovers {
            let _ = fs::remove_file(draft);
        }
        Ok(())
    }
}

/// Whether the user has saved a file since it was written, so that undoing it would lose the edit.
fn is_edited(change: &Change) -> bool {
    matches!(&change.content, Data::Memory(ours) if fs::read(&change.path).is_ok_and(|now| now != *ours))
}

fn write_draft(change: &Change, draft: &Path) -> Result<()> {
    match &change.content {
        // Byte for byte, with its byte order mark if it has one.
        Data::Case(source) => data::write(draft, File::open(source).at(source)?)?,
        content => content.save(draft)?,
    }
    if change.old.is_some() {
        let permissions = change.path.metadata().at(&change.path)?.permissions();
        fs::set_permissions(draft, permissions).at(draft)?;
    }
    Ok(())
}

fn create_parents(path: &Path, created: &mut Vec<PathBuf>) -> Result<()> {
    let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.is_dir();
    let missing: Vec<&Path> = path.ancestors().skip(1).take_while(is_missing).collect();
    for folder in missing.into_iter().rev() {
        fs::create_dir(folder).at(folder)?;
        created.push(folder.to_path_buf());
    }
    Ok(())
}

#[test]
fn an_edit_saved_between_plan_and_commit_is_kept() {
    let task = Task::for_test();
    let folder = task.scratch.folder().unwrap();
    let manifest = folder.0.join("Cargo.toml");
    let source = folder.0.join("new/1.rs");
    let mut changes = Transaction::begin(&task).unwrap();
    changes.create(source.clone(), Data::Memory("code".into()));
    changes.rewrite(&manifest, "old", "old and ours".into()).unwrap();
    fs::write(&manifest, "old and theirs").unwrap();
    assert!(changes.commit().unwrap_err().contains("edited meanwhile"));
    assert_eq!(
        (fs::read_to_string(manifest).unwrap().as_str(), source.exists()),
        ("old and theirs", false)
    );
}
