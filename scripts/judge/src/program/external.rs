//! A helper that someone else wrote, in C++, C, Python or Rust. It is built when it is first needed,
//! and kept by its content, because such a build takes seconds.
//!
//! No message here quotes the helper or its compiler: it may be a solution to the user's problem.

use super::build::hash;
use super::run;
use super::start::Program;
use crate::error::{At, Result};
use crate::os::disk::prune;
use crate::os::task::Task;
use crate::text::units::MIB;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, SystemTime};

const KEPT: u64 = 256 * MIB;
/// Another command may be using anything younger.
const IN_USE: Duration = Duration::from_secs(3600);
const LOCK_POLL: Duration = Duration::from_millis(20);
/// Holds a `bits/stdc++.h` for a compiler that has none, as Apple's does not.
const HEADERS: &str = "scripts/embed/include";

/// Why each file could not be made, so that `--watch` does not try again on every save.
static FAILURES: Mutex<BTreeMap<PathBuf, String>> = Mutex::new(BTreeMap::new());

#[derive(Clone, Debug, Hash, PartialEq)]
pub enum Language {
    /// With its standard's year, as in `17`.
    Cpp(String),
    C(String),
    Python,
    Rust,
}

impl Language {
    /// Its name, the variable that may name its tool, and the usual tool.
    fn tool(&self) -> [&'static str; 3] {
        match self {
            Language::Cpp(_) => ["C++ compiler", "CXX", "c++"],
            Language::C(_) => ["C compiler", "CC", "cc"],
            Language::Python => ["Python", "PYTHON", "python3"],
            Language::Rust => ["Rust compiler", "RUSTC", "rustc"],
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct ExternalProgram {
    pub path: PathBuf,
    pub language: Language,
    /// The header that it may include.
    library: PathBuf,
    /// Optimising doubles the time of a build, so it is for a helper whose speed matters.
    is_optimised: bool,
    built: OnceLock<Program>,
}

impl ExternalProgram {
    pub fn new(
        path: PathBuf,
        language: Language,
        library: PathBuf,
        is_optimised: bool,
    ) -> ExternalProgram {
        ExternalProgram { path, language, library, is_optimised, built: OnceLock::new() }
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn program(&self, task: &Task) -> Result<Program> {
        if let Some(program) = self.built.get() {
            return Ok(program.clone());
        }
        let program = match self.language {
            Language::Python => self.interpreted(task)?,
            _ => Program::new(self.cached("program", task, |binary| self.compile(binary, task))?),
        };
        Ok(self.built.get_or_init(|| program).clone())
    }

    /// A file that follows from this helper alone. `make` writes it, unless it has been made before.
    pub fn cached(
        &self,
        kind: &str,
        task: &Task,
        make: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let source = fs::read(&self.path).at(&self.path)?;
        let library = fs::read(&self.library).unwrap_or_default();
        let key = hash((kind, source, library, &self.language, self.tool(), self.is_optimised));
        let cache = task.paths.cache.join("foreign");
        let folder = cache.join(key);
        let file = folder.join(kind);
        fs::create_dir_all(&folder).at(&folder)?;
        // Whoever comes second waits for the first, be it a thread or another command.
        let lock = File::open(&folder).at(&folder)?;
        while lock.try_lock().is_err() {
            task.cancel.check()?;
            std::thread::sleep(LOCK_POLL);
        }
        let _ = lock.set_modified(SystemTime::now());
        if let Some(failure) = FAILURES.lock().unwrap().get(&file) {
            return Err(failure.clone());
        }
        if !file.exists() {
            let draft = task.scratch.temporary();
            if let Err(failure) = make(&draft.0) {
                task.cancel.check()?;
                FAILURES.lock().unwrap().insert(file, failure.clone());
                return Err(failure);
            }
            fs::rename(&draft.0, &file).at(&file)?;
            prune(&cache, KEPT, IN_USE);
        }
        Ok(file)
    }

    /// The words that start its compiler. Like make, this takes `CXX='ccache g++'` for two.
    fn tool(&self) -> Vec<String> {
        let [_, variable, usual] = self.language.tool();
        let named = std::env::var(variable).ok().filter(|named| !named.trim().is_empty());
        match named {
            Some(path) if Path::new(&path).is_file() => vec![path],
            named => {
                named.as_deref().unwrap_or(usual).split_whitespace().map(String::from).collect()
            }
        }
    }

    /// What its tool prints for these arguments. An error says that there is no such tool.
    fn ask_tool(&self, arguments: &[&str], task: &Task) -> Result<String> {
        let tool = self.tool();
        let mut command = Command::new(&tool[0]);
        command.args(&tool[1..]).args(arguments);
        let asked = run::output(command, task).ok().filter(|(status, _)| status.success());
        task.cancel.check()?;
        let [name, variable, _] = self.language.tool();
        let missing = format!("the archive needs a {name}, and `{}` does not run; install one, or name it in {variable}", tool.join(" "));
        asked.map(|(_, printed)| printed).ok_or(missing)
    }

    /// Through Python's own path, since a version manager's stand-in takes longer than most helpers.
    fn interpreted(&self, task: &Task) -> Result<Program> {
        let python = self.ask_tool(&["-Sc", "import sys; print(sys.executable)"], task)?;
        let python = Program::new(python.lines().last().unwrap_or_default());
        Ok(python.with_arguments(["-B"]).with_arguments([&self.path]))
    }

    fn compile(&self, binary: &Path, task: &Task) -> Result<()> {
        let stage = task.scratch.folder()?;
        let words = self.tool();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).env("TMPDIR", &stage.0).arg("-o").arg(binary).arg(&self.path);
        let as_on_boj =
            ["-w", "-DONLINE_JUDGE", "-DBOJ", "-lm", if self.is_optimised { "-O2" } else { "-O0" }];
        match &self.language {
            Language::Cpp(year) => {
                command
                    .arg(format!("-std=gnu++{year}"))
                    .args(as_on_boj)
                    .args(["-idirafter", HEADERS]);
                command.arg("-I").arg(self.library.parent().unwrap_or(&self.library))
            }
            Language::C(year) => command.arg(format!("-std=gnu{year}")).args(as_on_boj),
            _ => command.args([
                "--edition",
                "2021",
                "-O",
                "-Cstrip=symbols",
                "--crate-name",
                "main",
                "--cap-lints",
                "allow",
            ]),
        };
        if run::output(command, task).is_ok_and(|(status, _)| status.success()) {
            return Ok(());
        }
        self.ask_tool(&["--version"], task)?;
        Err(format!(
            "the archive's {} does not compile with `{}`",
            self.name(),
            self.tool().join(" ")
        ))
    }
}
