//! Builds the archive's helpers for the problem saved last while the user is still typing.

use crate::hunt::kit::build_ahead;
use crate::workspace::context::Context;
use crate::workspace::problem::Problem;
use std::sync::mpsc::Receiver;

/// Takes problems' names until the sender is gone. No save cancels a build, but a round holds it.
pub fn build(context: &Context, problems: Receiver<String>) {
    while let Ok(first) = problems.recv() {
        let latest = problems.try_iter().last().unwrap_or(first);
        if let Ok(problem) = Problem::load(&context.judges, &latest) {
            build_ahead(&problem, &context.task);
        }
    }
}
