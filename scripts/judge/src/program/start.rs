//! A program with all that it is to be started with, and the one place that starts it.

use crate::error::{At, Result};
use crate::os::confinement::Confinement;
use crate::os::process::Process;
use crate::os::task::Task;
use crate::text::source_map::SourceMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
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
    /// A linked program has one, and an empty folder of its own for each run.
    confinement: Option<Confinement>,
}

impl Program {
    pub fn new(path: impl Into<PathBuf>) -> Program {
        Program {
            path: path.into(),
            arguments: Vec::new(),
            variables: Vec::new(),
            folder: None,
            maps: Vec::new(),
            confinement: None,
        }
    }

    pub fn bash(script: &str) -> Program {
        Program::new("bash").with_arguments(["-c", script])
    }

    pub fn with_arguments(mut self, arguments: impl IntoIterator<Item: Into<OsString>>) -> Program {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    /// Arguments that name files, which it may read even if it is confined.
    pub fn with_files(mut self, files: &[&Path]) -> Program {
        self.confinement = self.confinement.map(|confinement| confinement.reading(files));
        self.with_arguments(files)
    }

    pub fn confined(self, confinement: Confinement) -> Program {
        Program { confinement: Some(confinement), ..self }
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
        self.command_in(self.folder.as_ref().unwrap_or(&task.scratch.empty))
    }

    fn command_in(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).envs(self.variables.iter().cloned()).current_dir(folder);
        match &self.confinement {
            Some(confinement) => confinement.wrap(&command, folder),
            None => command,
        }
    }

    /// Its stdout and stderr are pipes.
    pub fn start(&self, stdin: Stdio, stack: u64, task: &Task) -> Result<Process> {
        let own_folder = self.confinement.is_some().then(|| task.scratch.folder()).transpose()?;
        let mut command = match &own_folder {
            Some(folder) => self.command_in(&folder.0),
            None => self.command(task),
        };
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = Process::spawn(&mut command, stack).at(&self.path)?;
        process.own_folder = own_folder;
        Ok(process)
    }
}
