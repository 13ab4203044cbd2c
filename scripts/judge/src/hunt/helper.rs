//! A generator, a brute force, a reference or a validator: the user's or the archive's alike.

use crate::archive;
use crate::error::Result;
use crate::os::cancel::Cancelled;
use crate::program::build::{hash, Builder};
use crate::program::external::{BuildError, BuildKind, ExternalProgram};
use crate::program::language::Language;
use crate::program::start::Program;
use crate::scaffold::template::adapter_for;
use crate::workspace::helpers::{self, Role, BRUTE};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::OnceLock;

pub struct Helper {
    /// Such as "the generator testcases/boj/1/gen.rs", or "the archive's correct.cpp".
    pub title: String,
    pub path: PathBuf,
    /// Whether it is the user's, who may read it and can mend it.
    pub is_users: bool,
    source: Source,
    program: OnceLock<std::result::Result<Program, HelperError>>,
    has_dropped_out: AtomicBool,
}

enum Source {
    /// The user's Rust, which may have modules, and is given `draw` or an adapter.
    Rust(Role),
    External(ExternalProgram),
    /// A Python or JavaScript file that may hold only `solution`, as on Programmers.
    Function(ExternalProgram),
    Executable(Program),
}

/// Why a helper gave no output. That is never the solution's fault.
#[derive(Clone)]
pub enum HelperError {
    Cancelled,
    /// It cannot be built or started.
    CannotRun(String),
    TooSlow(String),
    Crashed(String),
}

impl From<Cancelled> for HelperError {
    fn from(_: Cancelled) -> HelperError {
        HelperError::Cancelled
    }
}

impl From<String> for HelperError {
    fn from(message: String) -> HelperError {
        HelperError::CannotRun(message)
    }
}

impl From<BuildError> for HelperError {
    fn from(error: BuildError) -> HelperError {
        match error {
            BuildError::Cancelled => HelperError::Cancelled,
            error => HelperError::CannotRun(error.into()),
        }
    }
}

impl From<HelperError> for String {
    fn from(error: HelperError) -> String {
        match error {
            HelperError::Cancelled => Cancelled.into(),
            HelperError::CannotRun(message)
            | HelperError::TooSlow(message)
            | HelperError::Crashed(message) => message,
        }
    }
}

impl Helper {
    fn new(title: String, path: PathBuf, is_users: bool, source: Source) -> Helper {
        let has_dropped_out = AtomicBool::new(false);
        Helper { title, path, is_users, source, program: OnceLock::new(), has_dropped_out }
    }

    /// A file beside the cases. `is_function` is whether its problem's judge calls `solution`.
    pub fn of_user(path: &Path, role: Role, is_function: bool) -> Result<Helper> {
        let title = format!("{} {}", role.title, path.display());
        let whole_path = std::path::absolute(path).map_err(|error| format!("{title}: {error}"))?;
        let source = match Language::of_file(path) {
            Some(language) if language.is_rust() => Source::Rust(role),
            Some(language) if !helpers::is_executable(path) => {
                let is_brute = role.stem == BRUTE.stem;
                let may_be_function = is_brute && is_function && !language.is_compiled();
                let mut program = ExternalProgram::new(whole_path, language, title.clone());
                program.kind = BuildKind::Solver;
                program.headers = archive::testlib_folder();
                if may_be_function {
                    Source::Function(program)
                } else {
                    Source::External(program)
                }
            }
            _ => Source::Executable(Program::new(whole_path)),
        };
        Ok(Helper::new(title, path.into(), true, source))
    }

    pub fn of_archive(program: &ExternalProgram) -> Helper {
        let source = Source::External(program.clone());
        Helper::new(program.title.clone(), program.path.clone(), false, source)
    }

    /// A program of the user's that is already built.
    pub fn of_program(title: &str, program: Program) -> Helper {
        Helper::new(title.into(), title.into(), true, Source::Executable(program))
    }

    /// Such as "brute.rs", or "the archive's correct.cpp".
    pub fn short_title(&self) -> String {
        match self.path.file_name().filter(|_| self.is_users) {
            Some(name) => name.display().to_string(),
            None => self.title.clone(),
        }
    }

    /// Whether it takes its random choices from `draw`, so that they can be replayed.
    pub fn has_draw(&self) -> bool {
        matches!(self.source, Source::Rust(_))
    }

    pub fn is_compiled(&self) -> bool {
        Language::of_file(&self.path).is_some_and(|language| language.is_compiled())
    }

    pub fn is_built(&self) -> bool {
        self.program.get().is_some()
    }

    pub fn program(&self, builder: &Builder) -> std::result::Result<Program, HelperError> {
        self.program.get_or_init(|| self.build(builder)).clone()
    }

    fn build(&self, builder: &Builder) -> std::result::Result<Program, HelperError> {
        let task = builder.task;
        match &self.source {
            Source::Rust(role) => {
                let built = helpers::build_completed(&self.path, *role, builder, adapter_for);
                task.cancel.check()?;
                Ok(built?)
            }
            Source::External(program) => Ok(program.program(task)?),
            Source::Function(program) => {
                let caller = task.paths.root.join("scripts/embed/call_solution");
                let caller = caller.with_extension(self.path.extension().unwrap_or_default());
                Ok(program.interpreter(task)?.with_arguments([&caller, &program.path]))
            }
            Source::Executable(program) => Ok(program.clone()),
        }
    }

    /// Changes whenever its output might. A build is named by a hash of all that went into it.
    pub fn fingerprint(&self, builder: &Builder) -> std::result::Result<String, HelperError> {
        Ok(hash((self.program(builder)?.path, fs::read(&self.path).ok())))
    }

    pub fn has_dropped_out(&self) -> bool {
        self.has_dropped_out.load(Ordering::SeqCst)
    }

    /// Tells whether it was still in the hunt.
    pub fn drop_out(&self) -> bool {
        !self.has_dropped_out.swap(true, Ordering::SeqCst)
    }
}
