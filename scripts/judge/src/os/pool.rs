//! Spreads numbered work over threads, and hands back the results in order.

use crate::os::sys;
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

/// Gives `take` the result of `work(0)`, `work(1)` and so on, until `count` is reached, `take`
/// breaks, or the run is interrupted.
pub fn in_order<T: Send>(
    jobs: usize,
    count: usize,
    work: impl Fn(usize) -> T + Sync,
    take: impl FnMut(usize, T) -> ControlFlow<()> + Send,
) {
    let next = AtomicUsize::new(0);
    let stopped = AtomicBool::new(false);
    let is_over = || stopped.load(Ordering::SeqCst) || sys::interrupted();
    // Whichever worker completes the next result delivers it, so no thread is woken to do that.
    let queue = Mutex::new((0, BTreeMap::new(), take));
    let worker = || loop {
        let number = next.fetch_add(1, Ordering::SeqCst);
        if number >= count || is_over() {
            return;
        }
        let result = work(number);
        let (due, waiting, take) = &mut *queue.lock().unwrap_or_else(PoisonError::into_inner);
        waiting.insert(number, result);
        while let Some(result) = waiting.remove(&*due).filter(|_| !is_over()) {
            stopped.store(take(*due, result).is_break(), Ordering::SeqCst);
            *due += 1;
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..jobs.min(count) {
            // With fewer threads than asked for, the work still gets done.
            let _ = std::thread::Builder::new().spawn_scoped(scope, worker);
        }
        worker();
    });
}
