//! `scripts/run --for-debugger`: leaves a program and its input where a debugger is told to look.

use crate::commands::Exit;
use crate::error::{At, Result};
use crate::program::run;
use crate::report::terminal;
use crate::text::data::Data;
use crate::text::visible::shell_word;
use crate::workspace::context::Context;
use crate::workspace::problem::Problem;
use std::process::Command;

/// A debugger takes its lines from the binary, so this one build is of the user's own files, and
/// not of the text that is put together from them. It is never judged.
pub fn prepare(context: &Context, problem: &Problem, input: &Data) -> Result<Exit> {
    let task = &context.task;
    let folder = task.paths.cache.join("debugger");
    std::fs::create_dir_all(&folder).at(&folder)?;
    let program = folder.join("program");
    let mut rustc = Command::new(&context.builder().compiler.rustc);
    rustc.args(problem.judge.profiles.debug.split_whitespace());
    rustc.arg(format!("--edition={}", problem.edition.year));
    rustc.args(["--crate-name=solution", "--cap-lints=allow", "-o"]).arg(&program);
    rustc.arg(format!("{}.rs", problem.name));
    let (status, messages) = run::output(rustc, task)?;
    if !status.success() {
        eprint!("{messages}");
        return Ok(Exit::Solution);
    }
    let stdin = folder.join("input");
    input.save(&stdin)?;

    let program = shell_word(&task.paths.shown(&program));
    let stdin = shell_word(&task.paths.shown(&stdin));
    let for_gdb = shell_word(&format!("set args < {stdin}"));
    let for_lldb = shell_word(&format!("settings set target.input-path {stdin}"));
    terminal::say(&format!("rust-gdb -ex {for_gdb} {program}\nrust-lldb -o {for_lldb} {program}"));
    Ok(Exit::Done)
}
