//! A helper that another compiler or an interpreter runs. It is built when it is first needed, and
//! kept by its content, because such a build takes seconds.

use super::build::hash;
use super::cache::Cache;
use super::language::{Language, Toolchain};
use super::run;
use super::start::Program;
use crate::error::At;
use crate::os::cancel::Cancelled;
use crate::os::task::Task;
use crate::text::units::MIB;
use crate::text::visible;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

const BUILDS: Cache = Cache { name: "helpers", capacity: 256 * MIB };
const LONGEST_BUILD: Duration = Duration::from_secs(120);
/// Holds a `bits/stdc++.h` for a compiler that has none, as Apple's does not.
const STAND_IN_HEADERS: &str = "scripts/embed/include";
const AS_ON_BOJ: [&str; 4] = ["-w", "-DONLINE_JUDGE", "-DBOJ", "-lm"];
/// With these, reading past a vector's end is a crash, and not an answer made of garbage.
const BOUNDS_CHECKS: [&str; 2] =
    ["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"];
const RUST_FLAGS: &str = "--edition 2021 -O -Cstrip=symbols --crate-name main --cap-lints allow";

/// The compile errors so far, by the build's key, so that `--watch` does not repeat them on every
/// save. Any other failure may be gone by the next one.
static COMPILE_ERRORS: Mutex<BTreeMap<String, BuildError>> = Mutex::new(BTreeMap::new());

#[derive(Clone, Debug)]
pub enum BuildError {
    Cancelled,
    /// The compiler, the interpreter or a header is not installed.
    Missing(String),
    DoesNotCompile(String),
    /// A file could not be read or written.
    Io(String),
}

impl From<Cancelled> for BuildError {
    fn from(_: Cancelled) -> BuildError {
        BuildError::Cancelled
    }
}

impl From<String> for BuildError {
    fn from(message: String) -> BuildError {
        BuildError::Io(message)
    }
}

impl From<BuildError> for String {
    fn from(error: BuildError) -> String {
        match error {
            BuildError::Cancelled => Cancelled.into(),
            BuildError::Missing(message)
            | BuildError::DoesNotCompile(message)
            | BuildError::Io(message) => message,
        }
    }
}

#[derive(Clone, Copy, Debug, Hash, PartialEq)]
pub enum BuildKind {
    /// Unoptimised, which halves the time of a build.
    Quick,
    /// Optimised and with bounds checks, for a program that gives answers.
    Solver,
    /// An optimised object file, for other programs to link.
    Object,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ExternalProgram {
    pub path: PathBuf,
    pub language: Language,
    /// What messages call it, such as "the archive's correct.cpp".
    pub title: String,
    /// Whether it may give a problem's solution away, so that no message may quote it.
    pub is_secret: bool,
    pub kind: BuildKind,
    /// A folder of headers that it may include, apart from those beside it.
    pub headers: Option<PathBuf>,
    /// An object file to link it with.
    pub object: Option<PathBuf>,
    built: OnceLock<Program>,
}

impl ExternalProgram {
    pub fn new(path: PathBuf, language: Language, title: String) -> ExternalProgram {
        ExternalProgram {
            path,
            language,
            title,
            is_secret: false,
            kind: BuildKind::Quick,
            headers: None,
            object: None,
            built: OnceLock::new(),
        }
    }

    pub fn program(&self, task: &Task) -> Result<Program, BuildError> {
        if let Some(program) = self.built.get() {
            return Ok(program.clone());
        }
        let program = if self.language.is_compiled() {
            Program::new(self.compiled(task)?)
        } else {
            self.interpreter(task)?.with_arguments([&self.path])
        };
        Ok(self.built.get_or_init(|| program).clone())
    }

    /// The interpreter's own binary: a version manager's stand-in takes longer than most helpers.
    pub fn interpreter(&self, task: &Task) -> Result<Program, BuildError> {
        let Toolchain::Interpreter { print_path, flags } = self.language.toolchain() else {
            return Err(format!("{} is compiled, so it has no interpreter", self.title).into());
        };
        let printed = self.ask_tool(print_path, task)?;
        Ok(Program::new(printed.lines().last().unwrap_or_default()).with_arguments(flags))
    }

    fn ask_tool(&self, arguments: &[&str], task: &Task) -> Result<String, BuildError> {
        let tool = self.language.tool();
        let printed = tool.ask(arguments, task);
        task.cancel.check()?;
        printed.ok_or_else(|| BuildError::Missing(tool.missing_message(&self.title)))
    }

    fn compiled(&self, task: &Task) -> Result<PathBuf, BuildError> {
        let source = fs::read(&self.path).at(&self.path)?;
        let folders = self.headers.as_deref().into_iter().chain(self.path.parent());
        let headers: Vec<Vec<u8>> = folders.flat_map(headers_in).collect();
        let tool = self.language.tool();
        let key =
            hash((source, headers, self.language.version, tool.name(), self.kind, &self.object));
        if let Some(error) = COMPILE_ERRORS.lock().unwrap().get(&key) {
            return Err(error.clone());
        }
        let built = BUILDS.entry(&key, task, |folder| self.compile(&folder.join("program"), task));
        if let Err(error @ BuildError::DoesNotCompile(_)) = &built {
            COMPILE_ERRORS.lock().unwrap().insert(key, error.clone());
        }
        Ok(built?.join("program"))
    }

    fn compile(&self, binary: &Path, task: &Task) -> Result<(), BuildError> {
        let title = &self.title;
        let mut timed = task.child()?;
        timed.cancel.cancel_after(LONGEST_BUILD);
        let mut command = self.compile_command(binary);
        command.env("TMPDIR", &timed.scratch.empty);
        let printed = match run::output(command, &timed) {
            Ok((status, _)) if status.success() => return Ok(()),
            Ok((_, printed)) => printed,
            Err(_) => String::new(),
        };
        task.cancel.check()?;
        if timed.cancel.is_cancelled() {
            let seconds = LONGEST_BUILD.as_secs();
            return Err(BuildError::DoesNotCompile(format!(
                "{title} did not compile within {seconds} s"
            )));
        }
        // As after `cargo clean`, the fault may be that the build's folder has gone.
        timed.scratch.empty.metadata().at(&timed.scratch.empty)?;
        self.ask_tool(&["--version"], task)?;
        if let Some(header) = missing_header(&printed) {
            let library =
                if header.starts_with("boost/") { "Boost" } else { "the library that has it" };
            return Err(BuildError::Missing(format!(
                "{title} needs the header {header}, which is missing; install {library}"
            )));
        }
        let mut message =
            format!("{title} does not compile with `{}`", self.language.tool().name());
        if !self.is_secret {
            message += &format!(":\n{}", visible::preview(printed.as_bytes()).join("\n"));
        }
        Err(BuildError::DoesNotCompile(message))
    }

    fn compile_command(&self, binary: &Path) -> Command {
        let mut command = self.language.tool().command();
        command.arg("-o").arg(binary).arg(&self.path).args(&self.object);
        match (self.language.toolchain(), self.language.version) {
            // Older compilers know C++23 only by its draft's name.
            (Toolchain::Cpp, None | Some(23)) => command.arg("-std=gnu++2b"),
            (Toolchain::Cpp, Some(year)) => command.arg(format!("-std=gnu++{year:02}")),
            (Toolchain::C, year) => command.arg(format!("-std=gnu{}", year.unwrap_or(11))),
            _ => {
                command.args(RUST_FLAGS.split(' '));
                return command;
            }
        };
        match self.kind {
            BuildKind::Quick => command.arg("-O0"),
            BuildKind::Solver => command.arg("-O2").args(BOUNDS_CHECKS),
            BuildKind::Object => command.args(["-O2", "-c"]),
        };
        command.args(AS_ON_BOJ).args(["-idirafter", STAND_IN_HEADERS]);
        if let Some(headers) = &self.headers {
            command.arg("-I").arg(headers);
        }
        command
    }
}

/// The text of each header in a folder, in the order of their names.
fn headers_in(folder: &Path) -> Vec<Vec<u8>> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|end| end == "h" || end == "hpp"));
    paths.sort();
    paths.iter().filter_map(|path| fs::read(path).ok()).collect()
}

/// Reads gcc's and clang's message for an `#include` that they cannot find.
fn missing_header(printed: &str) -> Option<&str> {
    let error = printed.split_once("fatal error: ")?.1.lines().next()?;
    let gcc = error.strip_suffix(": No such file or directory");
    gcc.or_else(|| error.strip_prefix('\'')?.strip_suffix("' file not found"))
}

#[test]
fn a_missing_header_is_read_from_either_compiler() {
    for (printed, header) in [
        (
            "a.cpp:1:10: fatal error: boost/a.hpp: No such file or directory\n 1 | x",
            Some("boost/a.hpp"),
        ),
        ("a.cpp:1:10: fatal error: 'atcoder/all' file not found\n", Some("atcoder/all")),
        ("a.cpp:2:1: error: expected ';'", None),
        ("cc1plus: fatal error: Killed signal terminated program", None),
    ] {
        assert_eq!(missing_header(printed), header);
    }
}
