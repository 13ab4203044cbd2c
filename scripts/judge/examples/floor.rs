//! `floor LIST`: the least that any tester must do. For each `PROGRAM<tab>INPUT` line it starts the
//! program on that input and waits for it, on all cores.

use std::fs::{self, File};
use std::io;
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::thread;

fn main() -> io::Result<()> {
    let list = fs::read_to_string(std::env::args().nth(1).expect("usage: floor LIST"))?;
    let lines = Mutex::new(list.lines());
    let next = || lines.lock().expect("a worker failed").next()?.split_once('\t');
    let cores = thread::available_parallelism()?.get();
    thread::scope(|scope| {
        for _ in 0..cores {
            scope.spawn(|| {
                while let Some((program, input)) = next() {
                    let input = File::open(input).expect("an input is missing");
                    let status = Command::new(program).stdin(input).stdout(Stdio::null()).status();
                    assert!(status.is_ok_and(|status| status.success()), "{program} failed");
                }
            });
        }
    });
    Ok(())
}
