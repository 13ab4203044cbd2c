//! Collects a running program's stdout and stderr in bounded memory.

use super::spool::Spool;
use crate::error::{At, Result};
use crate::os::sys;
use crate::os::task::Task;
use crate::text::data::Data;
use std::cell::RefCell;
use std::fs::File;
use std::io::Read;
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::process::Child;
use std::time::Duration;

/// How much of each end of stderr is kept. A panic's message comes last.
const STDERR_END: usize = 16 * 1024;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::new(vec![0; 64 * 1024]);
}

pub struct Capture<'a> {
    /// Stdout and stderr, each until it is closed.
    pipes: [Option<File>; 2],
    stdout: Spool<'a>,
    stderr: Vec<u8>,
    stderr_cut: bool,
    drained: usize,
}

impl<'a> Capture<'a> {
    pub fn new(child: &mut Child, task: &'a Task) -> Capture<'a> {
        let pipes =
            [child.stdout.take().map(OwnedFd::from), child.stderr.take().map(OwnedFd::from)];
        Capture {
            pipes: pipes.map(|pipe| pipe.map(File::from)),
            stdout: Spool::new(task),
            stderr: Vec::new(),
            stderr_cut: false,
            drained: 0,
        }
    }

    pub fn is_open(&self) -> bool {
        self.pipes.iter().any(Option::is_some)
    }

    /// Each is negative once it is closed.
    pub fn fds(&self) -> [RawFd; 2] {
        [0, 1].map(|at| self.pipes[at].as_ref().map_or(-1, File::as_raw_fd))
    }

    /// How many bytes stdout has carried.
    pub fn size(&self) -> u64 {
        self.stdout.size()
    }

    /// Takes what arrives within `wait`, and tells whether anything did.
    pub fn read(&mut self, wait: Duration) -> Result<bool> {
        let ready = sys::readable(self.fds(), &[], wait);
        BUFFER.with_borrow_mut(|buffer| {
            for at in (0..2).filter(|&at| ready[at]) {
                let Some(pipe) = &mut self.pipes[at] else { continue };
                match pipe.read(buffer).at("a program's output")? {
                    0 => self.pipes[at] = None,
                    count if at == 0 => self.stdout.push(&buffer[..count])?,
                    count => self.add_stderr(&buffer[..count]),
                }
            }
            Ok(ready.contains(&true))
        })
    }

    /// Takes some of what an ended program left in its pipes, and tells whether there may be more.
    pub fn drain(&mut self) -> Result<bool> {
        // No pipe holds this many reads, but a process that left the group could write for ever.
        self.drained += 1;
        Ok(self.drained < 1000 && self.is_open() && self.read(Duration::ZERO)?)
    }

    fn add_stderr(&mut self, bytes: &[u8]) {
        self.stderr.extend_from_slice(bytes);
        if self.stderr.len() > 3 * STDERR_END {
            self.stderr.drain(STDERR_END..self.stderr.len() - STDERR_END);
            self.stderr_cut = true;
        }
    }

    pub fn finish(mut self) -> Result<(Data, Vec<u8>)> {
        if self.stderr_cut {
            self.stderr.splice(STDERR_END..STDERR_END, *b"\n[cut]\n");
        }
        Ok((self.stdout.finish()?, self.stderr))
    }
}
