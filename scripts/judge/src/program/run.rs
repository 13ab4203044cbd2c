//! Runs one program under limits. It knows nothing of answers or of printing.

use super::capture::Capture;
use crate::error::{At, Result};
use crate::os::scratch::{Scratch, Temporary};
use crate::os::sys::{self, Usage};
use crate::os::waiting::check_interruption;
use crate::text::data::{self, Data};
use crate::text::units::MIB;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{PoisonError, RwLock};
use std::time::{Duration, Instant};

pub const USUAL_STACK: u64 = 8 * MIB;
const USUAL_OUTPUT: u64 = 64 * MIB;
/// How often a running program is looked at.
const TICK: Duration = Duration::from_millis(5);
/// Room above the memory limit, so that a stack as large as the limit overflows and says so.
const MEMORY_SLACK: u64 = 8 * MIB;
/// Any pipe takes this much without blocking the writer.
const PIPE_SIZE: usize = 4096;

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    /// How long it may sleep or wait in all. Waiting for a free core does not count.
    pub idle: Duration,
    pub memory: u64,
    pub stack: u64,
    pub output: u64,
}

impl Limits {
    pub fn new(cpu: Duration, memory: u64, deep_stack: bool) -> Limits {
        let stack = if deep_stack { memory } else { USUAL_STACK };
        Limits { cpu, idle: 2 * cpu + Duration::from_secs(1), memory, stack, output: USUAL_OUTPUT }
    }

    /// For a checker, a generator or a brute force: wide enough to stop only one that is broken.
    pub fn for_helper(time: Duration) -> Limits {
        Limits { cpu: time, idle: time, memory: 4096 * MIB, stack: USUAL_STACK, output: 1024 * MIB }
    }
}

/// The limit that a program went over.
#[derive(Clone, Copy, PartialEq)]
pub enum Excess {
    Cpu,
    Idle,
    Memory,
    Output,
}

pub struct Run {
    pub status: ExitStatus,
    pub excess: Option<Excess>,
    pub usage: Usage,
    pub stdout: Data,
    /// Its start and its end, when there was much.
    pub stderr: Vec<u8>,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.excess.is_none() && self.status.success()
    }
}

#[derive(Clone)]
pub struct Program {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
}

impl Program {
    pub fn new(path: impl Into<PathBuf>) -> Program {
        Program { path: path.into(), arguments: Vec::new() }
    }

    pub fn command(&self, scratch: &Scratch) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).current_dir(&scratch.empty);
        command
    }
}

/// Starts a command with a stack of its own size.
///
/// Setting the limit in the child would cost std's fast `posix_spawn` path, so the child inherits
/// it from this process, and the lock keeps other threads from changing it meanwhile.
pub fn spawn(command: &mut Command, stack: u64) -> io::Result<Child> {
    static CURRENT: RwLock<u64> = RwLock::new(0);
    let current = CURRENT.read().unwrap_or_else(PoisonError::into_inner);
    if *current == stack {
        return command.spawn();
    }
    drop(current);
    let mut current = CURRENT.write().unwrap_or_else(PoisonError::into_inner);
    sys::set_stack(stack);
    *current = stack;
    command.spawn()
}

pub fn run(mut command: Command, input: &Data, limits: &Limits, scratch: &Scratch) -> Result<Run> {
    let name = PathBuf::from(command.get_program());
    let (stdin, piped) = stdin_of(input, scratch)?;
    // In a group of its own, whatever it starts can be killed with it.
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);
    let mut child = spawn(&mut command, limits.stack).at(&name)?;
    if let Some(mut pipe) = child.stdin.take() {
        // A program is free to exit without reading.
        let _ = pipe.write_all(piped);
    }
    let mut capture = Capture::new(&mut child, scratch);
    let watched = watch(child.id(), &mut capture, limits);
    sys::kill_group(child.id());
    let ended = match watched {
        Ok(Watched::Ended(status, usage)) => Some((status, usage)),
        _ => sys::reap(child.id(), true).at(&name)?,
    };
    let (status, usage) = ended.ok_or("a child process was lost")?;
    let stopped = match watched? {
        Watched::Over(excess) => Some(excess),
        Watched::Ended(..) => {
            while capture.size() <= limits.output && !sys::interrupted() && capture.drain()? {}
            None
        }
    };
    let flooded = (capture.size() > limits.output).then_some(Excess::Output);
    let (stdout, stderr) = capture.finish();
    let mut run = Run { status, excess: stopped.or(flooded), usage, stdout, stderr };
    run.excess = run.excess.or_else(|| excess_at_exit(&run, limits));
    Ok(run)
}

/// A program's stdin, and what must still be written to it.
fn stdin_of<'a>(input: &'a Data, scratch: &Scratch) -> Result<(Stdio, &'a [u8])> {
    let copied = || {
        let copy = scratch.temporary();
        input.save(&copy.0)?;
        File::open(&copy.0).at(&copy.0)
    };
    let file = match input {
        Data::Memory(bytes) if bytes.len() <= PIPE_SIZE => return Ok((Stdio::piped(), bytes)),
        Data::Memory(_) => copied()?,
        Data::Spooled(Temporary(path)) => File::open(path).at(path)?,
        // A program that maps its stdin would see a byte order mark that was only sought past.
        Data::Case(path) => match data::open_case(path)? {
            (file, false) => file,
            (_, true) => copied()?,
        },
    };
    Ok((file.into(), &[]))
}

enum Watched {
    Ended(ExitStatus, Usage),
    Over(Excess),
}

fn watch(pid: u32, capture: &mut Capture, limits: &Limits) -> Result<Watched> {
    let mut looked = Instant::now();
    let mut idle = Duration::ZERO;
    let mut misses = 0;
    loop {
        if capture.is_open() {
            capture.read(TICK)?;
        }
        let due = looked.elapsed() >= TICK;
        if due || !capture.is_open() {
            if let Some((status, usage)) = sys::reap(pid, false).at("wait4")? {
                return Ok(Watched::Ended(status, usage));
            }
        }
        if !capture.is_open() {
            // A program closes its pipes a moment before it can be collected.
            misses += 1;
            match misses {
                0..=20 => std::thread::yield_now(),
                _ => std::thread::sleep(TICK.min(Duration::from_micros(5 * misses))),
            }
        }
        if capture.size() > limits.output {
            return Ok(Watched::Over(Excess::Output));
        }
        if due {
            // A long gap means that this process was held up, not that the program slept.
            let gap = std::mem::replace(&mut looked, Instant::now()).elapsed().min(20 * TICK);
            if let Some(excess) = look(pid, limits, gap, &mut idle)? {
                return Ok(Watched::Over(excess));
            }
        }
    }
}

fn look(pid: u32, limits: &Limits, gap: Duration, idle: &mut Duration) -> Result<Option<Excess>> {
    check_interruption()?;
    sys::cap_cpu(pid, 2 * limits.cpu.as_secs() + 10);
    let sample = sys::sample(pid);
    if !sample.as_ref().is_some_and(|sample| sample.runnable) {
        *idle += gap;
    }
    let usage = sample.map(|sample| sample.usage).unwrap_or_default();
    let checks = [
        (usage.memory > limits.memory + MEMORY_SLACK, Excess::Memory),
        (usage.cpu > limits.cpu, Excess::Cpu),
        (*idle > limits.idle, Excess::Idle),
    ];
    Ok(checks.into_iter().find(|check| check.0).map(|check| check.1))
}

/// A limit that a program went over between two looks.
fn excess_at_exit(run: &Run, limits: &Limits) -> Option<Excess> {
    // Linux starts a child's peak at its parent's, so a figure no higher says nothing of the child.
    let over_memory =
        run.usage.memory > limits.memory && run.usage.memory > sys::own_usage().memory;
    if run.overflowed_stack() {
        None
    } else if over_memory {
        Some(Excess::Memory)
    } else {
        (run.usage.cpu > limits.cpu).then_some(Excess::Cpu)
    }
}
