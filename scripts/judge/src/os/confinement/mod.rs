//! Starts a stranger's program so that it reads only what it is given, writes only in one folder,
//! opens no socket, signals no other process, and sees none of the user's environment.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod system;

use super::process::{Process, USUAL_STACK};
use super::task::Task;
use crate::error::{At, Result};
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

#[cfg(target_os = "linux")]
pub use system::{confine_and_exec, VERB};

/// `scripts/import --allow-unconfined` writes this file.
const AGREEMENT: &str = ".allow-unconfined";
const SEARCH_PATH: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];
/// Succeeds if it can write in its own folder, and cannot read the file that it is given.
const PROBE: &str = r#": >own && ! (: <"$0") 2>/dev/null"#;

#[derive(Clone, Debug, Hash, PartialEq)]
pub struct Confinement {
    /// The files and folders that it may read and run.
    readable: Vec<PathBuf>,
    /// The folders on its `PATH`, before the system's.
    searched: Vec<PathBuf>,
    /// False where the system cannot confine, and the user has agreed to do without.
    is_enforced: bool,
}

impl Confinement {
    /// One that lets a program read the system's folders. Fails where no linked program may run.
    pub fn new(task: &Task) -> Result<Confinement> {
        static OBSTACLE: OnceLock<Option<String>> = OnceLock::new();
        let readable = system::readable().into_iter().filter(|path| path.exists()).collect();
        let confinement = Confinement { readable, searched: Vec::new(), is_enforced: true };
        if OBSTACLE.get().is_none() {
            let obstacle = confinement.probe(task)?;
            OBSTACLE.get_or_init(|| obstacle);
        }
        let Some(Some(obstacle)) = OBSTACLE.get() else { return Ok(confinement) };
        if task.paths.root.join(AGREEMENT).is_file() {
            return Ok(Confinement { is_enforced: false, ..confinement });
        }
        Err(format!(
            "linked programs are not run, because this system cannot confine them ({obstacle}); \
            to run them with all your rights, type scripts/import --allow-unconfined"
        ))
    }

    /// Tries a harmless program, and tells what keeps this system from confining it.
    fn probe(&self, task: &Task) -> Result<Option<String>> {
        let folder = task.scratch.folder()?;
        let private = task.scratch.temporary();
        std::fs::write(&private.0, "").at(&private.0)?;
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", PROBE]).arg(&private.0);
        let mut command = self.wrap(&shell, &folder.0);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
        let name = command.get_program().display().to_string();
        let mut process = match Process::spawn(&mut command, USUAL_STACK) {
            Ok(process) => process,
            Err(error) => return Ok(Some(format!("{name}: {error}"))),
        };
        let printed = process.child.stderr.take().map(io::read_to_string).transpose().at(&name)?;
        let status = process.wait().at(&name)?;
        // As after `cargo clean`, the fault may be that its folder has gone.
        private.0.metadata().at(&private.0)?;
        let cause = printed.unwrap_or_default().lines().next().map(String::from);
        Ok((!status.success()).then(|| cause.unwrap_or(format!("a trial ended with {status}"))))
    }

    /// Lets it read these too. A symbolic link grants its target.
    pub fn reading(mut self, paths: impl IntoIterator<Item: Into<PathBuf>>) -> Confinement {
        for path in paths.into_iter().map(Into::into) {
            if !self.readable.iter().any(|granted| path.starts_with(granted)) {
                self.readable.push(path);
            }
        }
        self
    }

    pub fn searching(mut self, folders: impl IntoIterator<Item = PathBuf>) -> Confinement {
        self.searched.extend(folders);
        self
    }

    /// The same program, arguments and variables, confined to work in `folder`.
    pub fn wrap(&self, plain: &Command, folder: &Path) -> Command {
        let mut command = if self.is_enforced {
            system::command(plain.get_program(), &self.readable, folder)
        } else {
            Command::new(plain.get_program())
        };
        command.args(plain.get_args()).current_dir(folder).env_clear();
        command.env("PATH", self.search_path()).env("LANG", system::LOCALE);
        command.env("HOME", folder).env("TMPDIR", folder);
        command.envs(plain.get_envs().filter_map(|(name, value)| Some((name, value?))));
        command
    }

    fn search_path(&self) -> OsString {
        let own = self.searched.iter().map(|folder| folder.as_os_str());
        Vec::from_iter(own.chain(SEARCH_PATH.map(AsRef::as_ref))).join(":".as_ref())
    }
}
