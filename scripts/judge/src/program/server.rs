//! Keeps a program running between requests, since starting it would be most of what a small one costs.
//!
//! It is started with the argument `serve`. A request is two parts, each a line with its length and
//! then its bytes: the arguments, parted by NUL, and the input. A reply is a line with an exit code and
//! a length, and then the output, or for any code but 0 the error.

use super::limits::Limits;
use super::run::Run;
use super::start::Program;
use crate::os::process::Process;
use crate::os::sys::Usage;
use crate::os::task::Task;
use crate::os::waiting::Interruptible;
use crate::text::data::Data;
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{ExitStatus, Stdio};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// Anything larger or slower is left to a run of its own, which has limits and can be cancelled.
const LARGEST_INPUT: u64 = 64 * 1024;
const PATIENCE: Duration = Duration::from_millis(500);

pub struct Server {
    pub program: Program,
    /// There come to be as many as there are threads that ask.
    idle: Mutex<Vec<Process>>,
}

impl Server {
    pub fn new(program: Program) -> Server {
        Server { program, idle: Mutex::default() }
    }

    /// What a run with these arguments would give. `None` if only such a run can tell, as after a crash.
    pub fn ask(
        &self,
        arguments: &[String],
        input: &Data,
        limits: &Limits,
        task: &Task,
    ) -> Option<Run> {
        input.size().ok().filter(|&size| size <= LARGEST_INPUT)?;
        let idle = self.idle.lock().unwrap().pop();
        let start = || {
            let program = self.program.clone().with_arguments(["serve"]);
            program.start(Stdio::piped(), limits.stack, task).ok()
        };
        let mut process = idle.or_else(start)?;
        let cpu_before = process.cpu_time();
        let mut request = Vec::new();
        for part in [arguments.join("\0").into_bytes(), input.start(LARGEST_INPUT).ok()?] {
            request.extend(format!("{}\n", part.len()).bytes().chain(part));
        }
        process.child.stdin.as_mut()?.write_all(&request).ok()?;
        let (code, text) = read_reply(&mut process)?;
        let usage = Usage { cpu: process.cpu_time().saturating_sub(cpu_before), memory: 0 };
        self.idle.lock().unwrap().push(process);
        let (stdout, stderr) = if code == 0 { (text, Vec::new()) } else { (Vec::new(), text) };
        let status = ExitStatus::from_raw(code << 8);
        Some(Run { status, excess: None, usage, stdout: Data::Memory(stdout), stderr })
    }
}

fn read_reply(process: &mut Process) -> Option<(i32, Vec<u8>)> {
    let source = process.child.stdout.as_mut()?;
    let mut reply =
        BufReader::new(Interruptible { source, deadline: Some(Instant::now() + PATIENCE) });
    let mut line = String::new();
    reply.read_line(&mut line).ok()?;
    let (code, length) = line.trim_end().split_once(' ')?;
    let mut text = vec![0; length.parse().ok()?];
    reply.read_exact(&mut text).ok()?;
    Some((code.parse().ok()?, text))
}
