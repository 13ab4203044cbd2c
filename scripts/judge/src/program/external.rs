//! A helper that another compiler or an interpreter runs. It is built when it is first needed, and
//! kept by its content, because such a build takes seconds.

use super::compiler::Compiler;
use super::installation::Installation;
use super::language::{Language, Toolchain};
use super::start::Program;
use super::{java, linked};
use crate::os::cancel::Cancelled;
use crate::os::task::Task;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// The folder of our own `testlib.h`.
const OWN_HEADER: &str = "scripts/embed/boundary";
const LAUNCHERS: &str = "scripts/embed/launch";

#[derive(Clone, Debug)]
pub enum BuildError {
    Cancelled,
    /// The compiler, the interpreter or a header is not installed, or the system cannot confine.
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
    /// Barely optimised, for the shortest build.
    Quick,
    /// Optimised and with bounds checks, for a program that gives answers.
    Solver,
    /// Optimised, since it reads every output.
    Checker,
    /// See `with_own_header`.
    OwnHeader,
    /// An optimised object file, for other programs to link.
    Object,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ExternalProgram {
    pub path: PathBuf,
    pub language: Language,
    /// What messages call it, such as "the archive's correct.cpp".
    pub title: String,
    /// Whether it is from a linked folder. It and its compiler are then confined, and no message
    /// quotes it, since it may give a problem's solution away.
    pub is_linked: bool,
    /// Whether it may hold only `solution`, as on Programmers.
    pub is_function: bool,
    /// Code that follows the copy of a linked Rust source, to call its `solution`.
    pub adapter: Option<String>,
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
            is_linked: false,
            is_function: false,
            adapter: None,
            kind: BuildKind::Quick,
            headers: None,
            object: None,
            built: OnceLock::new(),
        }
    }

    /// A testlib validator, built against our own `testlib.h`. It builds sooner so, and also makes
    /// boundary inputs: `boundary.cpp` says how to call it.
    pub fn with_own_header(&self) -> ExternalProgram {
        ExternalProgram {
            kind: BuildKind::OwnHeader,
            headers: Some(OWN_HEADER.into()),
            built: OnceLock::new(),
            ..self.clone()
        }
    }

    pub fn program(&self, task: &Task) -> Result<Program, BuildError> {
        if let Some(program) = self.built.get() {
            return Ok(program.clone());
        }
        if self.is_function && !self.language.has_functions() {
            let title = &self.title;
            return Err(
                format!("{title} is in a language whose `solution` cannot be called").into()
            );
        }
        let source =
            if self.is_linked { linked::copy_source(self, task)? } else { self.path.clone() };
        let program = match self.language.toolchain() {
            Toolchain::Cpp | Toolchain::C | Toolchain::Rust => self.native(&source, task)?,
            Toolchain::Java => {
                let classes = self.compiled(&source, task)?;
                self.under_tool(&classes, task, |javac| java::launch(self, javac, &classes))?
            }
            Toolchain::Interpreter { flags, prelude, .. } => {
                let mut arguments = Vec::from_iter(flags.iter().map(PathBuf::from));
                if self.is_function {
                    arguments.push(self.function_launcher(task));
                } else if let Some([flag, file]) = prelude {
                    arguments.extend([flag.into(), task.paths.root.join(LAUNCHERS).join(file)]);
                }
                arguments.push(source.clone());
                self.under_tool(&source, task, |tool| Program::new(tool).with_arguments(arguments))?
            }
        };
        Ok(self.built.get_or_init(|| program).clone())
    }

    fn native(&self, source: &Path, task: &Task) -> Result<Program, BuildError> {
        let binary = self.compiled(source, task)?;
        if !self.is_linked {
            return Ok(Program::new(binary));
        }
        if self.language.is_rust() {
            return Ok(Program::new(&binary).confined(linked::confinement(task)?.reading([binary])));
        }
        // It loads its compiler's own libraries, such as conda's libc++.
        self.under_tool(&binary, task, |_| Program::new(&binary))
    }

    /// The program that runs `code` with its toolchain at hand. `launch` is given the tool's own
    /// binary: a version manager's stand-in takes longer than most helpers.
    fn under_tool(
        &self,
        code: &Path,
        task: &Task,
        launch: impl FnOnce(&Path) -> Program,
    ) -> Result<Program, BuildError> {
        let installation = Installation::find(self, task)?;
        let program = launch(&installation.binary);
        if !self.is_linked {
            return Ok(program);
        }
        Ok(program.confined(linked::confine_tool(self, code, &installation, task)?))
    }

    /// The code that calls its `solution` on a case.
    pub(super) fn function_launcher(&self, task: &Task) -> PathBuf {
        task.paths.root.join(LAUNCHERS).join("function").with_extension(self.language.extension())
    }

    pub(super) fn ask_tool(&self, arguments: &[&str], task: &Task) -> Result<String, BuildError> {
        let tool = self.language.tool();
        let printed = tool.ask(arguments, task);
        task.cancel.check()?;
        printed.ok_or_else(|| BuildError::Missing(tool.missing_message(&self.title)))
    }

    fn compiled(&self, source: &Path, task: &Task) -> Result<PathBuf, BuildError> {
        let mut whole = self.clone();
        if self.kind == BuildKind::OwnHeader {
            whole.object = Some(own_header_library(task).program(task)?.path);
        }
        Compiler::new(&whole, source, task).build()
    }
}

/// The code behind our own `testlib.h`, which is compiled once for all problems.
fn own_header_library(task: &Task) -> ExternalProgram {
    let source = format!("{OWN_HEADER}/boundary.cpp");
    let language = Language::named("cpp17").expect("C++ is in the table");
    let library = ExternalProgram::new(task.paths.root.join(&source), language, source);
    ExternalProgram { kind: BuildKind::Object, ..library }
}
