//! Takes turns with other commands and threads, but never waits for ever: the holder of a lock may
//! have been stopped with Ctrl-Z.

use super::cancel::CancelToken;
use super::process::clock;
use crate::error::{At, Result};
use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::Duration;

const POLL: Duration = Duration::from_millis(10);
pub const LONGEST_WAIT: Duration = Duration::from_millis(if cfg!(test) { 2_000 } else { 30_000 });

/// The lock, which is held until the file is dropped. `None` if it did not come free in time.
pub fn acquire(path: &Path, cancel: &CancelToken) -> Result<Option<File>> {
    let file = File::create(path).at(path)?;
    let deadline = clock() + LONGEST_WAIT;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(Some(file)),
            Err(TryLockError::Error(error)) => return Err(error).at(path),
            Err(TryLockError::WouldBlock) if clock() > deadline => return Ok(None),
            Err(TryLockError::WouldBlock) => cancel.check()?,
        }
        std::thread::sleep(POLL);
    }
}
