//! Builds the archive's helpers for the problem in hand while the user is still typing.

use crate::commands::Context;
use crate::error::Result;
use crate::stress::kit::build_ahead;
use crate::workspace::problem::Problem;
use std::sync::mpsc::Receiver;

/// Takes problems' names until the sender is gone. No save cancels a build, and it runs at the
/// lowest priority, so that it delays no verdict.
pub fn build(context: &Context, problems: Receiver<String>) -> Result<()> {
    while let Ok(first) = problems.recv() {
        let latest = problems.try_iter().last().unwrap_or(first);
        let mut task = context.task.part()?;
        task.is_background = true;
        if let Ok(problem) = Problem::load(&context.judges, &latest) {
            build_ahead(&problem, &task);
        }
    }
    Ok(())
}
