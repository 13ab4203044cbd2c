//! `scripts/test --watch`: judges each problem as it is saved, until it is interrupted.

use super::test::Options;
use super::{Context, Exit};
use crate::error::Result;
use crate::os::sys;
use crate::report::terminal::{self, paint, DIM};
use crate::text::visible;
use crate::workspace::saves::Saves;
use std::sync::atomic::{AtomicBool, Ordering};

pub fn watch(context: &Context, options: &Options) -> Result<Exit> {
    let mut saves = Saves::new(options.problems.clone(), options.cases.clone());
    terminal::say(&format!(
        "Watching {}. Save a source or a case; Ctrl-C stops.",
        visible::name(&options.problems.join(", "))
    ));
    // The problems that await a verdict, with the most urgent last.
    let mut queue: Vec<String> =
        options.problems.iter().rev().filter(|name| name.contains('/')).cloned().collect();
    while !sys::interrupted() {
        let Some(name) = queue.pop() else {
            queue = saves.next();
            continue;
        };
        let (job, has_verdict) = (context.for_job()?, AtomicBool::new(false));
        let saved = std::thread::scope(|scope| {
            let round = scope.spawn(|| {
                terminal::clear_screen();
                terminal::say(&heading(&name));
                let tested = options.test(&job, std::slice::from_ref(&name), || {
                    has_verdict.store(true, Ordering::SeqCst)
                });
                tested
                    .err()
                    .filter(|_| !job.scratch.is_cancelled())
                    .inspect(|error| terminal::error(error));
                terminal::clear_progress();
            });
            let mut saved = Vec::new();
            while saved.is_empty() && !round.is_finished() {
                saved = saves.next();
            }
            job.scratch.cancel();
            saved
        });
        // A run that another problem's save cut short is made again later.
        queue.extend((!saved.is_empty() && !has_verdict.into_inner()).then_some(name));
        queue.retain(|name| !saved.contains(name));
        queue.extend(saved);
    }
    Ok(Exit::Done)
}

fn heading(name: &str) -> String {
    paint(DIM, &format!("\n== {}", visible::name(name)))
}

/// On a terminal, the judge's verdict takes the place of the provisional one.
pub fn start_final_report(name: &str) {
    if terminal::clear_screen() {
        terminal::say(&heading(name));
    }
}
