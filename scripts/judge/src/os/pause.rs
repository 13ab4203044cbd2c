//! Lets work in the background give way to work that the user is waiting for.

use super::cancel::CancelToken;
use super::process::Process;
use super::sys;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Arc;
use std::time::Duration;

const POLL: Duration = Duration::from_millis(10);

/// Its clones are the same switch.
#[derive(Clone, Default)]
pub struct PauseSwitch(Arc<AtomicBool>);

impl PauseSwitch {
    pub fn set(&self, is_paused: bool) {
        self.0.store(is_paused, Ordering::SeqCst);
    }

    /// Keeps a process stopped for as long as the switch is on. Tells whether it was on.
    pub fn hold(&self, process: &Process, cancel: &CancelToken) -> bool {
        let is_paused = || self.0.load(Ordering::SeqCst) && !cancel.is_cancelled();
        if !is_paused() {
            return false;
        }
        while is_paused() {
            // Again and again, since `fg` after Ctrl-Z continues every child.
            sys::signal_group(process.id(), sys::SIGSTOP);
            std::thread::sleep(POLL);
        }
        sys::signal_group(process.id(), sys::SIGCONT);
        true
    }
}
