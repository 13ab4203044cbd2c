//! `scripts/run`: builds one problem or file, and runs it on the caller's stdin.

use super::{Exit, Workspace};
use crate::build::{Built, Recipe};
use crate::checker::{AS_CHECKER, CANNOT_RUN};
use crate::error::{At, Result};
use crate::problem::Problem;
use crate::run::{self, describe_status, USUAL_STACK};
use crate::sys;
use crate::waiting::check_interruption;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

pub fn main(workspace: &Workspace) -> Result<Exit> {
    let call = workspace.call;
    let as_checker = std::env::var_os(AS_CHECKER).is_some();
    let (built, stack) = build(workspace)?;
    let binary = match built {
        Ok(program) => program.path,
        Err(messages) => {
            eprintln!("{messages}");
            return Ok(if as_checker { Exit::Checker(CANNOT_RUN) } else { Exit::Solution });
        }
    };
    let mut command = Command::new(&binary);
    command.args(call.all("argument")).current_dir(call.need("from")?);
    let status = run::spawn(&mut command, stack).and_then(wait).at(&binary)?;
    check_interruption()?;
    if status.success() {
        return Ok(Exit::Done);
    }
    if as_checker {
        return Ok(Exit::Checker(
            status.code().unwrap_or(128 + status.signal().unwrap_or_default()) as u8,
        ));
    }
    // A program that exits by itself has said why.
    if status.signal().is_some() {
        eprintln!("{}", describe_status(status));
    }
    Ok(Exit::Solution)
}

/// The binary, and the stack to give it.
fn build(workspace: &Workspace) -> Result<(Built, u64)> {
    let (call, builder) = (workspace.call, workspace.builder(1)?);
    if let Some(name) = call.get("problem") {
        let problem = Problem::load(&workspace.judges, name)?;
        return Ok((
            builder.build(&problem.recipe(call.get("flags")))?,
            problem.terms.limits.stack,
        ));
    }
    let path = call.need("file")?;
    let source = std::fs::read(path).at(path)?;
    let recipe = Recipe::of_file(path.to_string(), &source, call.need("file-flags")?)?;
    Ok((builder.build(&recipe)?, USUAL_STACK))
}

fn wait(mut child: Child) -> std::io::Result<ExitStatus> {
    let mut pause = Duration::from_micros(200);
    loop {
        if sys::interrupted() {
            child.kill()?;
        }
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        std::thread::sleep(pause);
        pause = (2 * pause).min(Duration::from_millis(10));
    }
}
