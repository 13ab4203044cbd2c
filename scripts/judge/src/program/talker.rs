//! A running program that is written to and read from a little at a time, without ever blocking.

use super::capture::Capture;
use super::limits::{Excess, Limits, Meter};
use super::run::Run;
use super::spool::Spool;
use crate::error::{At, Result};
use crate::os::process::Process;
use crate::os::scratch::Scratch;
use crate::os::sys;
use crate::text::data::Data;
use std::io::{ErrorKind, Read, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

pub struct Talker<'a> {
    process: Process,
    pub meter: Meter,
    stdin: Option<ChildStdin>,
    stdout: Option<ChildStdout>,
    stderr: Capture<'a>,
    /// What it has not read yet. Nothing waits for it to read, so two talkers cannot deadlock.
    backlog: Spool<'a>,
    sent: u64,
    is_hanging_up: bool,
    /// How many bytes it has printed.
    pub printed: u64,
}

impl<'a> Talker<'a> {
    pub fn start(
        mut command: Command,
        limits: &Limits,
        scratch: &'a Scratch,
    ) -> Result<Talker<'a>> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = Process::spawn(&mut command, limits.stack).at(command.get_program())?;
        let (stdin, stdout) = (process.child.stdin.take(), process.child.stdout.take());
        stdin
            .iter()
            .map(AsRawFd::as_raw_fd)
            .chain(stdout.iter().map(AsRawFd::as_raw_fd))
            .for_each(sys::set_nonblocking);
        let (stderr, meter) = (Capture::new(&mut process.child, scratch), Meter::new(process.id()));
        Ok(Talker {
            process,
            meter,
            stdin,
            stdout,
            stderr,
            backlog: Spool::new(scratch),
            sent: 0,
            is_hanging_up: false,
            printed: 0,
        })
    }

    /// Its stdout, its stderr, and its stdin while there is something to write. Others are negative.
    pub fn fds(&self) -> [RawFd; 3] {
        let stdin = self.stdin.as_ref().filter(|_| self.sent < self.backlog.size());
        [
            self.stdout.as_ref().map_or(-1, AsRawFd::as_raw_fd),
            self.stderr.fds()[1],
            stdin.map_or(-1, AsRawFd::as_raw_fd),
        ]
    }

    pub fn send(&mut self, bytes: &[u8]) -> Result<()> {
        if self.stdin.is_some() {
            self.backlog.push(bytes)
        } else {
            Ok(())
        }
    }

    /// Closes its stdin once it has been given all that was sent.
    pub fn hang_up(&mut self) {
        self.is_hanging_up = true;
    }

    /// Writes as much as its stdin takes, and tells whether that was anything.
    pub fn flush(&mut self) -> Result<bool> {
        let mut is_given = false;
        while let Some(stdin) = self.stdin.as_mut().filter(|_| self.sent < self.backlog.size()) {
            match self.backlog.read_at(self.sent, |bytes| stdin.write(bytes))? {
                Ok(count) => (self.sent, is_given) = (self.sent + count as u64, true),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(is_given),
                // A program is free to close its stdin.
                Err(_) => self.stdin = None,
            }
        }
        self.backlog.clear();
        self.sent = 0;
        self.stdin.take_if(|_| self.is_hanging_up);
        Ok(is_given)
    }

    /// What it has printed since the last call, which may be nothing.
    pub fn receive<'b>(&mut self, buffer: &'b mut [u8]) -> Result<&'b [u8]> {
        let count = match self.stdout.as_mut().map(|stdout| stdout.read(buffer)) {
            Some(Err(error)) if error.kind() == ErrorKind::WouldBlock => return Ok(&[]),
            read => read.transpose().at("a program's output")?.unwrap_or_default(),
        };
        self.stdout.take_if(|_| count == 0);
        self.printed += count as u64;
        Ok(&buffer[..count])
    }

    pub fn read_stderr(&mut self) -> Result<()> {
        self.stderr.read(Duration::ZERO).map(drop)
    }

    /// Whether it has closed its stdout, and so is probably ending.
    pub fn is_mute(&self) -> bool {
        self.stdout.is_none()
    }

    pub fn has_ended(&mut self) -> Result<bool> {
        Ok(self.process.ended().at("wait4")?.is_some())
    }

    /// Once it has been seen to end by itself.
    pub fn exit_code(&self) -> Option<i32> {
        self.process.status()?.code()
    }

    pub fn cpu_time(&self) -> Duration {
        self.process.cpu_time()
    }

    pub fn stop(&mut self) -> Result<()> {
        self.process.stop().map(drop).at("wait4")
    }

    /// Stops it unless it has ended. `stdout` stands for what it printed, which was not kept here.
    pub fn finish(mut self, excess: Option<Excess>, stdout: Data) -> Result<Run> {
        let (status, usage) = self.process.stop().at("wait4")?;
        while self.stderr.drain()? {}
        Ok(Run { status, excess, usage, stdout, stderr: self.stderr.finish()?.1 })
    }
}
