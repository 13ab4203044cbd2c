//! `scripts/run`: builds one problem or file, and runs it on the caller's stdin or on a case.

mod debugger;
mod unit_tests;

use super::{Arguments, Exit, Verb};
use crate::bundle;
use crate::error::{At, Result};
use crate::os::process::{Process, USUAL_STACK};
use crate::os::sys;
use crate::program::build::{BuildRecipe, Built, CompileError};
use crate::program::cause::describe_status;
use crate::program::run;
use crate::providers;
use crate::testing::prepare;
use crate::text::data::Data;
use crate::text::units::describe_size;
use crate::text::visible;
use crate::verdict::interactive::dialogue;
use crate::workspace::context::Context;
use crate::workspace::helpers;
use crate::workspace::problem::Problem;
use std::io::IsTerminal;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

pub struct Options {
    /// A problem's name, or a file's path.
    target: String,
    /// Set for a file that is no problem.
    file_flags: Option<String>,
    arguments: Vec<String>,
    case: Option<String>,
    debug: bool,
    for_debugger: bool,
    unit_tests: bool,
}

/// What is to be run.
struct Launch {
    built: Built,
    stack: u64,
    /// With none, it reads the caller's stdin.
    input: Option<Data>,
}

impl Verb for Options {
    fn parse(words: &mut Arguments) -> Result<Options> {
        Ok(Options {
            target: words.required("target")?,
            file_flags: words.optional("file-flags"),
            arguments: words.all("argument"),
            case: words.optional("case"),
            debug: words.flag("debug"),
            for_debugger: words.flag("for-debugger"),
            unit_tests: words.flag("unit-tests"),
        })
    }

    fn run(self, context: &Context) -> Result<Exit> {
        if let Some(case) = self.case.as_deref().filter(|_| self.for_debugger) {
            let mut problem = providers::load_problem(&context.judges, &self.target)?;
            let input = input_of(&mut problem, case)?;
            return debugger::prepare(context, &problem, &input);
        }
        let Launch { built, stack, input } = self.launch(context)?;
        let program = match built {
            Ok(program) => program.with_arguments(&self.arguments).in_folder(&context.from),
            Err(CompileError(messages)) => {
                eprintln!("{}", visible::without_colour(&messages));
                return Ok(Exit::Solution);
            }
        };
        let mut command = program.command(&context.task);
        if let Some(input) = &input {
            command.stdin(run::stdin_of(input, &context.task)?);
        }
        if !program.maps().is_empty() {
            command.stderr(Stdio::piped());
        }
        let process = if std::io::stdin().is_terminal() {
            Process::spawn_in_our_group(&mut command, stack)
        } else {
            Process::spawn(&mut command, stack)
        };
        let mut process = process.at(&program.path)?;
        let status = std::thread::scope(|scope| {
            if let Some(stderr) = process.child.stderr.take() {
                scope.spawn(|| run::relay_stderr(&program, stderr));
            }
            run::wait(process, &context.task)
        })?;
        context.task.cancel.check()?;
        // A program that exits by itself has said why.
        if status.signal().is_some() {
            eprintln!("{}", describe_status(status));
            if sys::largest_stack() < stack {
                let [cap, wanted] = [sys::largest_stack(), stack].map(describe_size);
                eprintln!("note: this machine caps the stack at {cap}; the judge allows {wanted}");
            }
        }
        Ok(if status.success() { Exit::Done } else { Exit::Solution })
    }
}

impl Options {
    fn launch(&self, context: &Context) -> Result<Launch> {
        let target = &self.target;
        if let Some(flags) = &self.file_flags {
            if self.unit_tests {
                return unit_tests::of_file(context, target, flags);
            }
            let whole = bundle::assemble(target.as_ref(), std::fs::read(target).at(target)?);
            let recipe =
                BuildRecipe::of_file(target.clone(), &whole.text, flags)?.with_map(&whole.map);
            let built = helpers::build_file(target.as_ref(), recipe, &context.builder())?;
            return Ok(Launch { built, stack: USUAL_STACK, input: None });
        }
        let mut problem = providers::load_problem(&context.judges, target)?;
        if self.unit_tests {
            return unit_tests::of_problem(context, &problem);
        }
        let input = self.case.as_deref().map(|name| input_of(&mut problem, name)).transpose()?;
        let profiles = &problem.judge.profiles;
        let built = prepare::build(
            context,
            &problem,
            if self.debug { &profiles.debug } else { &profiles.judge },
        )?;
        Ok(Launch { built, stack: problem.grader.limits.stack, input })
    }
}

/// Of a dialogue, that is the lines which go to the solution.
fn input_of(problem: &mut Problem, name: &str) -> Result<Data> {
    problem.find_cases(None, |_| true)?;
    let case = problem.case_named(name)?;
    let file = Data::Case(case.input.clone());
    if case.is_dialogue() {
        return dialogue::input(&file).map(Data::Memory);
    }
    if !problem.needs_answers() {
        let test = format!(
            "scripts/test {} --only {}",
            visible::shell_word(&problem.name),
            visible::shell_word(name)
        );
        return Err(format!(
            "the case {name} is the referee's input, not the solution's; {test} plays it"
        ));
    }
    Ok(file)
}
