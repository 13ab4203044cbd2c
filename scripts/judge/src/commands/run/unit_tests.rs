//! `scripts/run --unit-tests`: builds a source's `#[test]` functions with Rust's own test runner.

use super::Launch;
use crate::bundle::{self, Bundle, KeptTests};
use crate::error::{At, Result};
use crate::os::process::USUAL_STACK;
use crate::program::build::{BuildRecipe, Built};
use crate::program::run;
use crate::workspace::context::Context;
use crate::workspace::helpers;
use crate::workspace::problem::Problem;

pub fn of_problem(context: &Context, problem: &Problem) -> Result<Launch> {
    let path = format!("{}.rs", problem.name);
    let whole = read(&path, KeptTests::Own)?;
    let flags = format!("{} --test", problem.judge.profiles.debug);
    let recipe = BuildRecipe::new(path.clone(), &whole.text, &flags)
        .with_map(&whole.map)
        .with_edition(problem.edition.year);
    launch(context, &path, context.builder().build(&recipe)?, problem.grader.limits.stack)
}

pub fn of_file(context: &Context, path: &str, flags: &str) -> Result<Launch> {
    let whole = read(path, KeptTests::All)?;
    let flags = format!("{flags} --test");
    let recipe = BuildRecipe::of_file(path.to_string(), &whole.text, &flags)?.with_map(&whole.map);
    let built = helpers::build_file(path.as_ref(), recipe, &context.builder())?;
    launch(context, path, built, USUAL_STACK)
}

fn read(path: &str, kept: KeptTests) -> Result<Bundle> {
    Ok(bundle::assemble_with(path.as_ref(), std::fs::read(path).at(path)?, kept))
}

/// Fails where there is no test, which the runner would call a pass.
fn launch(context: &Context, path: &str, built: Built, stack: u64) -> Result<Launch> {
    if let Ok(program) = &built {
        let mut list = program.command(&context.task);
        list.args(["--list", "--format=terse"]);
        if run::output(list, &context.task)?.1.is_empty() {
            return Err(format!("{path} has no #[test] function"));
        }
    }
    // Each test runs in a thread of its own.
    let built = built.map(|program| program.with_variable("RUST_MIN_STACK", stack.to_string()));
    Ok(Launch { built, stack, input: None })
}
