//! `scripts/run`: builds one problem or file, and runs it on the caller's stdin.

use super::{Context, Exit, Verb, Words};
use crate::error::{At, Result};
use crate::os::process::{Process, USUAL_STACK};
use crate::program::build::{Built, Recipe};
use crate::program::cause::describe_status;
use crate::program::run;
use crate::text::visible;
use crate::verdict::checker::{AS_CHECKER, CANNOT_RUN};
use crate::workspace::problem::Problem;
use std::io::IsTerminal;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

pub struct Options {
    /// A problem's name, or a file's path.
    target: String,
    /// Set for a file that is no problem.
    file_flags: Option<String>,
    arguments: Vec<String>,
    debug: bool,
}

impl Verb for Options {
    fn parse(words: &mut Words) -> Result<Options> {
        Ok(Options {
            target: words.required("target")?,
            file_flags: words.optional("file-flags"),
            arguments: words.all("argument"),
            debug: words.flag("debug"),
        })
    }

    fn run(self, context: &Context) -> Result<Exit> {
        let as_checker = std::env::var_os(AS_CHECKER).is_some();
        let (built, stack) = build(context, &self)?;
        let binary = match built {
            Ok(program) => program.path,
            Err(messages) => {
                eprintln!("{}", visible::without_colour(&messages));
                return Ok(if as_checker { Exit::Checker(CANNOT_RUN) } else { Exit::Solution });
            }
        };
        let mut command = Command::new(&binary);
        command.args(&self.arguments).current_dir(&context.from);
        // A checker stays in the group that its caller will kill.
        let process = match as_checker || std::io::stdin().is_terminal() {
            true => Process::spawn_in_our_group(&mut command, stack),
            false => Process::spawn(&mut command, stack),
        };
        let status = run::wait(process.at(&binary)?, &context.scratch)?;
        context.scratch.check_cancelled()?;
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
}

/// The binary, and the stack to give it.
fn build(context: &Context, options: &Options) -> Result<(Built, u64)> {
    let (target, builder) = (&options.target, context.builder(1));
    if let Some(flags) = &options.file_flags {
        let source = std::fs::read(target).at(target)?;
        return Ok((
            builder.build(&Recipe::of_file(target.clone(), &source, flags)?)?,
            USUAL_STACK,
        ));
    }
    let problem = Problem::load(&context.judges, target)?;
    let profiles = &problem.judge.profiles;
    let recipe = problem.recipe(if options.debug { &profiles.debug } else { &profiles.judge });
    Ok((builder.build(&recipe)?, problem.grader.limits.stack))
}
