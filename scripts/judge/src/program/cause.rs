//! Says in one line why a run failed.

use super::limits::{ExceededLimit, Limits};
use super::run::Run;
use crate::os::sys;
use crate::text::units::{describe_size, format_memory, format_time};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

impl ExceededLimit {
    pub fn describe(self, limits: &Limits) -> String {
        match self {
            ExceededLimit::Cpu => format!("over {} of CPU time", format_time(limits.cpu)),
            ExceededLimit::Idle => {
                format!("asleep or waiting for over {}", format_time(limits.idle))
            }
            ExceededLimit::Memory => format!("over {} of memory", format_memory(limits.memory)),
            ExceededLimit::Output => format!("over {} of output", format_memory(limits.output)),
        }
    }
}

impl Run {
    /// The panic's message and place, if arithmetic overflowed. A place within std, as for a `sum`,
    /// gives way to the first line of the user's in the backtrace, where there is one.
    pub fn overflow(&self) -> Option<(String, String)> {
        let stderr = String::from_utf8_lossy(&self.stderr);
        let (place, message) = panic_in(&stderr).filter(|_| !self.status.success())?;
        let frames = stderr.lines().filter_map(|line| line.trim_start().strip_prefix("at "));
        let mut places = [place].into_iter().chain(frames).map(|at| at.trim_start_matches("./"));
        let own = places.find(|at| !is_in_std(at));
        let is_overflow = message.starts_with("attempt to") && message.ends_with("with overflow");
        is_overflow.then(|| (message.to_string(), own.unwrap_or(place).to_string()))
    }

    pub fn cause(&self, limits: &Limits) -> String {
        match self.excess {
            Some(excess) => excess.describe(limits),
            None if self.met_stack_cap(limits) => format!(
                "stack overflow at this machine's cap of {}; the judge allows {}",
                describe_size(sys::largest_stack()),
                describe_size(limits.stack)
            ),
            None if self.overflowed_stack() => "stack overflow".to_string(),
            None => match panic_in(&String::from_utf8_lossy(&self.stderr)) {
                Some((place, message)) => format!("panicked at {place}: {message}"),
                None => describe_status(self.status),
            },
        }
    }
}

fn is_in_std(place: &str) -> bool {
    ["core", "alloc", "std"].iter().any(|name| place.contains(&format!("library/{name}/src/")))
}

/// The first panic's place and message: a later one is usually `join().unwrap()` passing it on.
fn panic_in(stderr: &str) -> Option<(&str, &str)> {
    let mut lines = stderr.split_once("panicked at ")?.1.lines();
    Some((lines.next()?.trim_end_matches(':'), lines.next().unwrap_or_default()))
}

pub fn describe_status(status: ExitStatus) -> String {
    let Some(signal) = status.signal() else {
        return format!("exit status {}", status.code().unwrap_or_default());
    };
    // std knows each system's signal names, and spells this `signal: 11 (SIGSEGV)`.
    match status.to_string().split(['(', ')']).nth(1).filter(|name| name.starts_with("SIG")) {
        Some(name) => format!("killed by {name}"),
        None => format!("killed by signal {signal}"),
    }
}
