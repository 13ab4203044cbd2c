//! The operating system: processes, signals, threads and scratch folders.

pub mod pool;
pub mod process;
pub mod scratch;
pub mod sys;
pub mod waiting;
