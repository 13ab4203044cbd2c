//! The system calls that std lacks, for 64-bit Linux and macOS. All the crate's `unsafe` is here.
//!
//! Each call is sound for one reason: it is given plain integers, or a pointer to a live value that
//! has the layout which the C header declares.
#![allow(unsafe_code)]

use std::ffi::{c_int, c_long, c_short};
use std::io;
use std::os::fd::RawFd;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicI32, Ordering};
use std::time::Duration;

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGQUIT: c_int = 3;
const SIGKILL: c_int = 9;
pub const SIGPIPE: c_int = 13;
const SIGTERM: c_int = 15;
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const WNOHANG: c_int = 1;
const POLLIN: c_short = 1;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;

#[repr(C)]
#[derive(Default)]
struct Timeval {
    seconds: c_long,
    microseconds: os::Microseconds,
}

#[repr(C)]
#[derive(Default)]
struct Rusage {
    user: Timeval,
    system: Timeval,
    max_resident: c_long,
    rest: [c_long; 13],
}

#[repr(C)]
#[derive(Default)]
struct Rlimit {
    soft: u64,
    hard: u64,
}

#[repr(C)]
struct Pollfd {
    fd: c_int,
    events: c_short,
    happened: c_short,
}

extern "C" {
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut Rusage) -> c_int;
    fn getrusage(who: c_int, usage: *mut Rusage) -> c_int;
    fn getrlimit(resource: c_int, limit: *mut Rlimit) -> c_int;
    fn setrlimit(resource: c_int, limit: *const Rlimit) -> c_int;
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn raise(signal: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn poll(fds: *mut Pollfd, count: os::PollCount, milliseconds: c_int) -> c_int;
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
}

impl Usage {
    pub fn worst(self, other: Usage) -> Usage {
        Usage { cpu: self.cpu.max(other.cpu), memory: self.memory.max(other.memory) }
    }
}

impl From<Rusage> for Usage {
    fn from(usage: Rusage) -> Usage {
        let time = |t: Timeval| Duration::new(t.seconds as u64, t.microseconds as u32 * 1000);
        let memory = usage.max_resident as u64 * os::RESIDENT_UNIT;
        Usage { cpu: time(usage.user) + time(usage.system), memory }
    }
}

/// A look at a process that is still running.
pub struct Sample {
    pub usage: Usage,
    /// Whether one of its threads is running, or waiting for a core.
    pub runnable: bool,
}

pub use os::{cap_cpu, sample};

/// Collects a child that has ended. With `block`, waits for it to end.
pub fn reap(pid: u32, block: bool) -> io::Result<Option<(ExitStatus, Usage)>> {
    let (mut status, mut usage) = (0, Rusage::default());
    let options = if block { 0 } else { WNOHANG };
    match unsafe { wait4(pid as c_int, &mut status, options, &mut usage) } {
        -1 => Err(io::Error::last_os_error()),
        0 => Ok(None),
        _ => Ok(Some((ExitStatus::from_raw(status), usage.into()))),
    }
}

pub fn own_usage() -> Usage {
    let mut usage = Rusage::default();
    unsafe { getrusage(0, &mut usage) };
    usage.into()
}

/// Kills a group's leader and everything it started.
pub fn kill_group(leader: u32) {
    unsafe { kill(-(leader as c_int), SIGKILL) };
}

/// Which of the descriptors can be read, or have been closed. A negative one is left out.
pub fn readable(fds: [RawFd; 2], wait: Duration) -> [bool; 2] {
    let mut polled = fds.map(|fd| Pollfd { fd, events: POLLIN, happened: 0 });
    let count = unsafe { poll(polled.as_mut_ptr(), 2, wait.as_millis() as c_int) };
    polled.map(|fd| count > 0 && fd.happened != 0)
}

fn set_limit(resource: c_int, wanted: u64) {
    let mut limit = Rlimit::default();
    if unsafe { getrlimit(resource, &mut limit) } == 0 {
        limit.soft = wanted.min(limit.hard);
        unsafe { setrlimit(resource, &limit) };
    }
}

/// Sets the stack of children started from now on, as far as the system allows.
pub fn set_stack(bytes: u64) {
    set_limit(RLIMIT_STACK, bytes);
}

pub fn forbid_core_dumps() {
    set_limit(RLIMIT_CORE, 0);
}

static INTERRUPTION: AtomicI32 = AtomicI32::new(0);

pub extern "C" fn interrupt(signal: c_int) {
    INTERRUPTION.store(signal, Ordering::SeqCst);
}

/// Turns the signals that would end this process into a flag, so that it can clean up first.
pub fn catch_interruptions() {
    let handler = interrupt as extern "C" fn(c_int) as usize;
    for number in [SIGINT, SIGQUIT, SIGTERM] {
        unsafe { signal(number, handler) };
    }
    // Under nohup a hang-up stays ignored.
    if unsafe { signal(SIGHUP, handler) } == SIG_IGN {
        unsafe { signal(SIGHUP, SIG_IGN) };
    }
}

pub fn interrupted() -> bool {
    INTERRUPTION.load(Ordering::SeqCst) != 0
}

/// Dies of the signal that was caught, if any, so that a calling shell stops too.
pub fn die_if_interrupted() {
    let number = INTERRUPTION.load(Ordering::SeqCst);
    if number != 0 {
        unsafe { signal(number, SIG_DFL) };
        unsafe { raise(number) };
    }
}

#[cfg(target_os = "linux")]
mod os {
    use super::{c_int, c_long, Duration, Rlimit, Sample, Usage};
    use std::fs;

    pub type Microseconds = c_long;
    pub type PollCount = std::ffi::c_ulong;
    pub const RESIDENT_UNIT: u64 = 1024;
    const RLIMIT_CPU: c_int = 0;
    const MILLISECONDS_A_TICK: u64 = 10;

    extern "C" {
        fn getpagesize() -> c_int;
        fn prlimit(pid: c_int, resource: c_int, new: *const Rlimit, old: *mut Rlimit) -> c_int;
    }

    pub fn sample(pid: u32) -> Option<Sample> {
        let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
        // proc(5) counts fields from 1, and the second is a name that may hold spaces.
        let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks: u64 = (14..=17).filter_map(field).sum();
        let usage = Usage {
            cpu: Duration::from_millis(ticks * MILLISECONDS_A_TICK),
            memory: field(24)? * unsafe { getpagesize() } as u64,
        };
        let runnable = fields[0] == "R" || (field(20)? > 1 && any_thread_runs(pid));
        Some(Sample { usage, runnable })
    }

    fn any_thread_runs(pid: u32) -> bool {
        let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
        let mut stats =
            threads.filter_map(|task| fs::read_to_string(task.path().join("stat")).ok());
        stats.any(|stat| stat.contains(") R "))
    }

    /// Has the kernel end an endless loop even if this process is killed outright.
    pub fn cap_cpu(pid: u32, seconds: u64) {
        let limit = Rlimit { soft: seconds, hard: seconds };
        unsafe { prlimit(pid as c_int, RLIMIT_CPU, &limit, std::ptr::null_mut()) };
    }
}

#[cfg(target_os = "macos")]
mod os {
    use super::{c_int, Duration, Sample, Usage};

    pub type Microseconds = i32;
    pub type PollCount = std::ffi::c_uint;
    pub const RESIDENT_UNIT: u64 = 1;
    const PROC_PIDTASKINFO: c_int = 4;

    #[repr(C)]
    #[derive(Default)]
    struct TaskInfo {
        virtual_size: u64,
        resident: u64,
        user: u64,
        system: u64,
        thread_times: [u64; 2],
        counters: [i32; 10],
        running_threads: i32,
        priority: i32,
    }

    extern "C" {
        fn proc_pidinfo(pid: c_int, kind: c_int, arg: u64, to: *mut TaskInfo, size: c_int)
            -> c_int;
        fn mach_timebase_info(ratio: *mut [u32; 2]) -> c_int;
    }

    pub fn sample(pid: u32) -> Option<Sample> {
        let (mut info, size) = (TaskInfo::default(), std::mem::size_of::<TaskInfo>() as c_int);
        if unsafe { proc_pidinfo(pid as c_int, PROC_PIDTASKINFO, 0, &mut info, size) } != size {
            return None;
        }
        // The times are in Mach ticks, which are not nanoseconds on Apple silicon.
        let mut ratio = [1, 1];
        unsafe { mach_timebase_info(&mut ratio) };
        let nanoseconds = (info.user + info.system) * u64::from(ratio[0]) / u64::from(ratio[1]);
        let usage = Usage { cpu: Duration::from_nanos(nanoseconds), memory: info.resident };
        Some(Sample { usage, runnable: info.running_threads > 0 })
    }

    /// macOS cannot set another process's limits.
    pub fn cap_cpu(_pid: u32, _seconds: u64) {}
}
