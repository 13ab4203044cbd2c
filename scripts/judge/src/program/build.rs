//! Keeps one binary for each source text, set of flags and compiler, so none is ever stale.

use super::cause::describe_status;
use super::run::{self, Program, USUAL_STACK};
use crate::error::{At, Result};
use crate::os::scratch::{prune, Scratch};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

const STAGED: &str = "Main.rs";
const MANY_RUNS: usize = 100;
const BINARIES_KEPT: usize = 4;

#[derive(Hash)]
pub struct Recipe<'a> {
    /// The path that messages and panics name.
    pub path: String,
    source: &'a [u8],
    flags: String,
    /// Code of the harness's that follows the source, which thus keeps its line numbers.
    appendix: String,
    /// A helper's messages go into an error, which is printed with its escape codes spelled out.
    is_helper: bool,
}

impl<'a> Recipe<'a> {
    pub fn new(path: String, source: &'a [u8], flags: String) -> Recipe<'a> {
        Recipe { path, source, flags, appendix: String::new(), is_helper: false }
    }

    /// For a file that is not a solution. A generator gets its helper.
    pub fn of_file(path: String, source: &'a [u8], flags: &str) -> Result<Recipe<'a>> {
        let is_generator = Path::new(&path).ends_with("gen.rs");
        let recipe = Recipe { is_helper: true, ..Recipe::new(path, source, flags.to_string()) };
        match is_generator {
            true => recipe.with_module("draw", ""),
            false => Ok(recipe),
        }
    }

    /// Gives the source `scripts/embed/NAME.rs` as a module, followed by `items`.
    pub fn with_module(mut self, name: &str, items: &str) -> Result<Recipe<'a>> {
        let path = format!("scripts/embed/{name}.rs");
        let module = fs::read_to_string(&path).at(&path)?;
        self.appendix = format!("\n#[allow(unused)]\nmod {name} {{\n{module}}}\n{items}\n");
        Ok(self)
    }
}

/// What to run, or the compiler's messages.
pub type Built = std::result::Result<Program, String>;

pub struct Compiler {
    pub rustc: String,
    /// Tells this compiler from any other.
    pub identity: String,
    /// The flags for static linking, on a system that has it.
    pub static_flags: Option<String>,
    pub colour: bool,
}

pub struct Builder<'a> {
    compiler: &'a Compiler,
    link: Option<&'a str>,
    scratch: &'a Scratch,
}

impl<'a> Builder<'a> {
    /// For programs that will be started `runs` times. One that is linked statically starts sooner
    /// but takes longer to link, so that pays only for many runs.
    pub fn new(compiler: &'a Compiler, scratch: &'a Scratch, runs: usize) -> Builder<'a> {
        let link = compiler.static_flags.as_deref().filter(|_| runs >= MANY_RUNS);
        let builder = Builder { compiler, link, scratch };
        Builder { link: link.filter(|_| builder.works()), ..builder }
    }

    fn works(&self) -> bool {
        let built = self.build(&Recipe::new("probe".into(), b"fn main() {}", String::new()));
        let Ok(Ok(probe)) = built else { return false };
        probe.command(self.scratch).status().is_ok_and(|status| status.success())
    }

    pub fn build(&self, recipe: &Recipe) -> Result<Built> {
        let slot = format!("{:016x}", hash((&recipe.path, &recipe.flags)));
        let slot = self.scratch.shared.join("bin").join(slot);
        let [high, low] = [0, 1].map(|half| hash((half, &self.compiler.identity, recipe)));
        let usual = slot.join(format!("{high:016x}{low:016x}"));
        let quick = usual.with_extension("static");
        let binary = if self.link.is_some() || quick.exists() { quick } else { usual };
        if binary.exists() {
            return Ok(Ok(Program::new(binary)));
        }
        // Alone in an empty folder, the file cannot lean on its neighbours.
        let stage = self.scratch.temporary();
        fs::create_dir(&stage.0).at(&stage.0)?;
        let text = [recipe.source, recipe.appendix.as_bytes()].concat();
        fs::write(stage.0.join(STAGED), text).at(&stage.0)?;
        if let Some(messages) = self.compile(recipe, &stage.0)? {
            return Ok(Err(messages));
        }
        fs::create_dir_all(&slot).at(&slot)?;
        fs::rename(stage.0.join("Main"), &binary).at(&binary)?;
        prune(&slot, BINARIES_KEPT, Duration::from_secs(600));
        Ok(Ok(Program::new(binary)))
    }

    /// The compiler's messages, if the source is at fault.
    fn compile(&self, recipe: &Recipe, stage: &Path) -> Result<Option<String>> {
        let mut command = Command::new(&self.compiler.rustc);
        // rustc cannot map a path to one that holds an equals sign.
        command.arg(format!("--remap-path-prefix={STAGED}={}", recipe.path.replace('=', "_")));
        command.args(["--emit", "link=Main,dep-info=Main.d", STAGED]);
        command.args(recipe.flags.split_whitespace());
        command.args(self.link.unwrap_or_default().split_whitespace());
        let is_coloured = self.compiler.colour && !recipe.is_helper;
        command.args(["--color", if is_coloured { "always" } else { "never" }]);
        command
            .current_dir(stage)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::piped());
        let child = run::spawn(&mut command, USUAL_STACK);
        let output = child.and_then(|child| child.wait_with_output()).at("rustc")?;
        let messages = String::from_utf8_lossy(&output.stderr).trim_end().to_string();
        let machine_faults = ["linker `", "No space left on device", "target may not be installed"];
        match output.status.code() {
            Some(0) => other_file(stage, &recipe.path),
            Some(1) if !machine_faults.iter().any(|fault| messages.contains(fault)) => {
                Ok(Some(messages))
            }
            _ => Err(format!(
                "rustc could not work ({}):\n{messages}",
                describe_status(output.status)
            )),
        }
    }
}

/// Refuses a source that reached another file by a long path, which no judge would have.
fn other_file(stage: &Path, path: &str) -> Result<Option<String>> {
    let listed = fs::read(stage.join("Main.d")).at(stage)?;
    let listed = String::from_utf8_lossy(&listed);
    let mut files = listed
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.strip_suffix(':'));
    let refusal = |file: &str| {
        format!("error: {path} reads {file}, but a judge gets this one file; copy that in")
    };
    Ok(files.find(|&file| file != STAGED).map(refusal))
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
