//! Compiles a helper, with the flags for its kind, or finds the build from an earlier time.

use super::build::hash;
use super::build_cache::{cached, Build, Files};
use super::cache::Cache;
use super::external::{BuildError, BuildKind, ExternalProgram};
use super::installation::Installation;
use super::language::Toolchain;
use super::{dependencies, java, linked, precompiled, run};
use crate::error::At;
use crate::os::confinement::Confinement;
use crate::os::disk;
use crate::os::task::Task;
use crate::text::units::MIB;
use crate::text::visible;
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;

const BUILDS: Cache = Cache { name: "helpers", capacity: 256 * MIB };
const PRECOMPILED_HEADERS: Cache = Cache { name: "headers", capacity: 512 * MIB };
const PROGRAM: &str = "program";
const PRECOMPILED: &str = "header.gch";
const DEPENDENCIES: &str = "program.d";
const LONGEST_BUILD: Duration = Duration::from_secs(120);
/// Holds a `bits/stdc++.h` for a compiler that has none, as Apple's does not.
const STAND_IN_HEADERS: &str = "scripts/embed/include";
const AS_ON_BOJ: [&str; 3] = ["-w", "-DONLINE_JUDGE", "-DBOJ"];
const RUST_FLAGS: &str = "-O -Cstrip=symbols --cap-lints allow --emit link,dep-info";

/// The archive's compile errors so far, by recipe, so that `--watch` does not repeat them on every
/// save. A user's error may be in any file, and any other failure may be gone by the next save.
static COMPILE_ERRORS: Mutex<BTreeMap<String, BuildError>> = Mutex::new(BTreeMap::new());

pub struct Compiler<'a> {
    program: &'a ExternalProgram,
    /// The program's own file, or the copy of a linked one.
    source: &'a Path,
    task: &'a Task,
    flags: Vec<OsString>,
    /// For a linked program, once it has to be compiled.
    confined: OnceCell<(Installation, Confinement)>,
}

impl<'a> Compiler<'a> {
    pub fn new(program: &'a ExternalProgram, source: &'a Path, task: &'a Task) -> Compiler<'a> {
        let flags = flags(program, &task.paths.root);
        Compiler { program, source, task, flags, confined: OnceCell::new() }
    }

    /// The binary's path, which changes whenever a file that it is made of does.
    pub fn build(&self) -> Result<PathBuf, BuildError> {
        let ExternalProgram { kind, object, is_linked, is_function, .. } = self.program;
        let path = self.source;
        let text = fs::read(path).at(path)?;
        let recipe =
            hash((self.recipe(path), &text, kind, object, is_function, headers_beside(path)));
        // The message names the program, and a validator goes by two titles.
        let error_key = hash((&recipe, &self.program.title));
        if let Some(error) = COMPILE_ERRORS.lock().unwrap().get(&error_key) {
            return Err(error.clone());
        }
        let built = cached(&BUILDS, &recipe, self.task, |folder| self.compile(&text, folder));
        if let (Err(error @ BuildError::DoesNotCompile(_)), true) = (&built, is_linked) {
            COMPILE_ERRORS.lock().unwrap().insert(error_key, error.clone());
        }
        Ok(built?.folder.join(PROGRAM))
    }

    /// Nothing that a confined compiler wrote is used for a program of the user's.
    fn recipe(&self, source: &Path) -> String {
        hash((self.program.language.tool().name(), source, &self.flags, self.program.is_linked))
    }

    fn compile(&self, text: &[u8], folder: &Path) -> Result<Files, BuildError> {
        let ExternalProgram { language, object, is_linked, is_function, .. } = self.program;
        if *is_linked {
            let installation = Installation::find(self.program, self.task)?;
            let tool = linked::confine_tool(self.program, self.source, &installation, self.task)?;
            let confinement =
                tool.reading(linked::headers(self.program, self.task)).reading(object);
            self.confined.get_or_init(|| (installation, confinement));
        }
        let output = folder.join(PROGRAM);
        match language.toolchain() {
            Toolchain::Java => {
                let root = &self.task.paths.root;
                self.run(java::compile_command(self.tool(), text, root, folder)?, &output, None)?;
                Ok(Files::from([root.join(java::LAUNCHER)]))
            }
            Toolchain::Rust => {
                let in_edition = |year| self.run(self.rust_command(year, folder), &output, None);
                or_else_compile(in_edition("2021"), || in_edition("2024"))
            }
            Toolchain::Cpp => {
                let beside = self.source.parent().unwrap_or(folder);
                let header = precompiled::header_for(&String::from_utf8_lossy(text), beside);
                let built = self.compile_with(header, &output);
                if !is_function || header.is_some() {
                    return built;
                }
                // The judge's headers may include others that this machine's do not.
                or_else_compile(built, || self.compile_with(Some(precompiled::STANDARD), &output))
            }
            _ => self.compile_with(None, &output),
        }
    }

    /// Compiles C or C++, after a header that is precompiled if it can be.
    fn compile_with(&self, header: Option<&str>, output: &Path) -> Result<Files, BuildError> {
        let header = header.map(|header| self.task.paths.root.join(header));
        let plainly = || self.run(self.program_command(header.as_deref(), output), output, None);
        let Some(built) = header.as_ref().and_then(|header| self.precompile(header)) else {
            return plainly();
        };
        // Both gcc and clang look for `header.gch` first.
        let command = self.program_command(Some(&built.folder.join("header")), output);
        if let Ok(mut files) = self.run(command, output, Some(&built.folder)) {
            files.retain(|file| !file.starts_with(&built.folder));
            files.extend(built.files);
            return Ok(files);
        }
        let files = plainly()?;
        // The header was at fault, as it is after the compiler has been upgraded.
        disk::remove(&built.folder);
        Ok(files)
    }

    fn precompile(&self, header: &Path) -> Option<Build> {
        let compile = |folder: &Path| {
            let output = folder.join(PRECOMPILED);
            let mut command = self.c_command(header, &output);
            command.arg("-c");
            self.run(command, &output, None)
        };
        cached(&PRECOMPILED_HEADERS, &self.recipe(header), self.task, compile).ok()
    }

    fn tool(&self) -> Command {
        match self.confined.get() {
            Some((installation, _)) => installation.command(),
            None => self.program.language.tool().command(),
        }
    }

    fn rust_command(&self, edition: &str, folder: &Path) -> Command {
        let mut command = self.tool();
        command.arg("--out-dir").arg(folder).arg(self.source);
        command.args(&self.flags).args(["--edition", edition, "--crate-name", PROGRAM]);
        command
    }

    fn program_command(&self, header: Option<&Path>, output: &Path) -> Command {
        let ExternalProgram { kind, object, is_function, .. } = self.program;
        let launcher = self.program.function_launcher(self.task);
        let mut command =
            self.c_command(if *is_function { &launcher } else { self.source }, output);
        let mut included = Vec::from_iter(header.map(PathBuf::from));
        if *is_function {
            included.extend([launcher.with_extension("hpp"), self.source.into()]);
            command.arg("-Dmain=unused_main");
        }
        for file in included {
            command.arg("-include").arg(file);
        }
        command.args(object).arg(if *kind == BuildKind::Object { "-c" } else { "-lm" });
        command
    }

    fn c_command(&self, source: &Path, output: &Path) -> Command {
        let mut command = self.tool();
        command.arg("-o").arg(output).arg(source).args(&self.flags);
        command.args(["-MD", "-MF"]).arg(output.with_file_name(DEPENDENCIES));
        command
    }

    /// The files that a build was made of. A confined compiler's list is a stranger's word, so all
    /// that it was offered and that may change stands in for it.
    fn files_read(&self, output: &Path) -> Files {
        if !self.program.is_linked {
            let rules = fs::read(output.with_file_name(DEPENDENCIES)).unwrap_or_default();
            return Files::from_iter(dependencies::parse(&rules));
        }
        let mut files = linked::headers(self.program, self.task);
        if self.program.language.toolchain() == Toolchain::Cpp {
            let launcher = self.program.function_launcher(self.task);
            let stand_in = self.task.paths.root.join(STAND_IN_HEADERS).join("bits/stdc++.h");
            files.extend([launcher.with_extension("hpp"), launcher, stand_in]);
        }
        files
    }

    /// Runs a command that writes `output`, and tells which files it read. `precompiled` is the
    /// folder of a header that it needs.
    fn run(
        &self,
        mut command: Command,
        output: &Path,
        precompiled: Option<&Path>,
    ) -> Result<Files, BuildError> {
        let mut timed = self.task.child()?;
        timed.cancel.cancel_after(LONGEST_BUILD);
        if let Some((_, confinement)) = self.confined.get() {
            let folder = output.parent().unwrap_or(output);
            command = confinement.clone().reading(precompiled).wrap(&command, folder);
        } else {
            command.env("TMPDIR", &timed.scratch.empty);
        }
        let printed = match run::output(command, &timed) {
            Ok((status, _)) if status.success() => {
                if self.program.is_linked {
                    linked::accept_output(output)?;
                }
                return Ok(self.files_read(output));
            }
            Ok((_, printed)) => printed,
            Err(_) => String::new(),
        };
        self.task.cancel.check()?;
        if timed.cancel.is_cancelled() {
            let (title, seconds) = (&self.program.title, LONGEST_BUILD.as_secs());
            return Err(BuildError::DoesNotCompile(format!(
                "{title} did not compile within {seconds} s"
            )));
        }
        // As after `cargo clean`, the fault may be that the build's folder has gone.
        timed.scratch.empty.metadata().at(&timed.scratch.empty)?;
        self.program.ask_tool(&["--version"], self.task)?;
        Err(self.explain(&printed))
    }

    fn explain(&self, printed: &str) -> BuildError {
        let ExternalProgram { title, language, is_linked, .. } = self.program;
        if let Some(header) = missing_header(printed) {
            let library =
                if header.starts_with("boost/") { "Boost" } else { "the library that has it" };
            return BuildError::Missing(format!(
                "{title} needs the header {header}, which is missing; install {library}"
            ));
        }
        let mut message = format!("{title} does not compile with `{}`", language.tool().name());
        if !is_linked {
            message += &format!(":\n{}", visible::preview(printed.as_bytes()).join("\n"));
        }
        BuildError::DoesNotCompile(message)
    }
}

/// Tries a second way if the source does not compile. If that fails too, the first error stands.
fn or_else_compile(
    first: Result<Files, BuildError>,
    second: impl FnOnce() -> Result<Files, BuildError>,
) -> Result<Files, BuildError> {
    if !matches!(first, Err(BuildError::DoesNotCompile(_))) {
        return first;
    }
    match second() {
        Err(BuildError::DoesNotCompile(_)) => first,
        other => other,
    }
}

/// The flags that a program and its precompiled header must share.
fn flags(program: &ExternalProgram, root: &Path) -> Vec<OsString> {
    let standard = match (program.language.toolchain(), program.language.version) {
        // Older compilers know C++23 only by its draft's name.
        (Toolchain::Cpp, None | Some(23)) => "-std=gnu++2b".to_string(),
        (Toolchain::Cpp, Some(year)) => format!("-std=gnu++{year:02}"),
        (Toolchain::C, year) => format!("-std=gnu{}", year.unwrap_or(11)),
        (Toolchain::Java | Toolchain::Interpreter { .. }, _) => return Vec::new(),
        (Toolchain::Rust, _) => return RUST_FLAGS.split(' ').map(OsString::from).collect(),
    };
    let optimisation: &[&str] = match program.kind {
        // Together these let gcc skip the half of testlib that a program never calls.
        BuildKind::Quick => &["-Og", "-fwhole-program"],
        BuildKind::Checker => &["-O2", "-fwhole-program"],
        // With these, reading past a vector's end is a crash, and not an answer made of garbage.
        BuildKind::Solver => &[
            "-O2",
            "-D_GLIBCXX_ASSERTIONS",
            "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
        ],
        // A read is known by its return address, and an optimiser may copy or merge calls.
        BuildKind::OwnHeader => &["-O0"],
        BuildKind::Object => &["-O2"],
    };
    let mut flags = vec![OsString::from(standard)];
    flags.extend(optimisation.iter().chain(&AS_ON_BOJ).map(OsString::from));
    flags.extend(["-idirafter".into(), root.join(STAND_IN_HEADERS).into()]);
    if let Some(headers) = &program.headers {
        flags.extend(["-I".into(), root.join(headers).into()]);
    }
    flags
}

/// A new header beside a source hides one of its name elsewhere, which no list of dependencies shows.
fn headers_beside(source: &Path) -> Files {
    let entries = source.parent().into_iter().flat_map(fs::read_dir).flatten().flatten();
    let is_header = |path: &PathBuf| path.extension().is_some_and(|end| end == "h" || end == "hpp");
    entries.map(|entry| entry.path()).filter(is_header).collect()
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
