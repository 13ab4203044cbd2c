//! A program with all that it is to be started with, and the one place that starts it.

use crate::error::{At, Result};
use crate::os::process::Process;
use crate::os::task::Task;
use crate::text::source_map::SourceMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;

#[derive(Clone, Debug, Hash, PartialEq)]
pub struct Program {
    pub path: PathBuf,
    arguments: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
    /// With none, it runs in a folder that holds no solution and no case.
    folder: Option<PathBuf>,
    /// Of each source with modules that it runs.
    maps: Vec<Arc<SourceMap>>,
}

impl Program {
    pub fn new(path: impl Into<PathBuf>) -> Program {
        Program {
            path: path.into(),
            arguments: Vec::new(),
            variables: Vec::new(),
            folder: None,
            maps: Vec::new(),
        }
    }

    pub fn bash(script: &str) -> Program {
        Program::new("bash").with_arguments(["-c", script])
    }

    pub fn with_arguments(mut self, arguments: impl IntoIterator<Item: Into<OsString>>) -> Program {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    pub fn with_variable(mut self, name: &'static str, value: impl Into<OsString>) -> Program {
        self.variables.push((name, value.into()));
        self
    }

    pub fn in_folder(self, folder: impl Into<PathBuf>) -> Program {
        Program { folder: Some(folder.into()), ..self }
    }

    pub fn with_maps<'a>(mut self, maps: impl IntoIterator<Item = &'a Arc<SourceMap>>) -> Program {
        self.maps.extend(maps.into_iter().filter(|map| map.moves_lines()).cloned());
        self
    }

    pub fn maps(&self) -> &[Arc<SourceMap>] {
        &self.maps
    }

    /// What it wrote to stderr, with each place named by its own file and line.
    pub fn translate(&self, stderr: Vec<u8>) -> Vec<u8> {
        self.maps.iter().fold(stderr, |stderr, map| map.translate(stderr))
    }

    pub fn command(&self, task: &Task) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).envs(self.variables.iter().cloned());
        command.current_dir(self.folder.as_ref().unwrap_or(&task.scratch.empty));
        command
    }

    /// Its stdout and stderr are pipes.
    pub fn start(&self, stdin: Stdio, stack: u64, task: &Task) -> Result<Process> {
        let mut command = self.command(task);
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        Process::spawn(&mut command, stack).at(&self.path)
    }
}
