//! The operating system: processes, signals, threads and scratch folders.

pub mod pool;
pub mod process;
pub mod sys;
pub mod task;
pub mod waiting;
