//! Reading that Ctrl-C can end. It would go on otherwise, since the signal is caught.

use crate::os::sys;
use std::io::{self, Read};
use std::os::fd::{AsFd, AsRawFd};
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(100);

/// Waits a moment for something to read or accept, and tells whether it came.
pub fn is_ready(source: impl AsFd) -> bool {
    sys::readable([source.as_fd().as_raw_fd()], &[], POLL)[0]
}

pub struct Interruptible<R> {
    pub source: R,
    /// One deadline for all reads, which a trickle of bytes cannot put off.
    pub deadline: Option<Instant>,
}

impl<R: Read + AsFd> Read for Interruptible<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.deadline.is_none_or(|deadline| Instant::now() < deadline) && !sys::interrupted()
        {
            if is_ready(&self.source) {
                return self.source.read(buffer);
            }
        }
        Err(io::Error::new(io::ErrorKind::TimedOut, "it stalled"))
    }
}
