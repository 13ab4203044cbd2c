//! `stopwatch ROUNDS [--edit FILE] -- COMMAND ... [-- COMMAND ...]`
//!
//! Prints a line for each command: its median milliseconds, and its peak megabytes. The commands
//! take turns, after one round that is not counted, so that a slow spell falls on all alike. With
//! `--edit`, FILE gains a comment before every run.

#[allow(unused)]
#[path = "../src/os/sys/mod.rs"]
mod sys;

use std::error::Error;
use std::fs::File;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

fn measure(command: &[String]) -> Result<(Duration, u64), Box<dyn Error>> {
    let started = Instant::now();
    let mut program = Command::new(&command[0]);
    program.args(&command[1..]).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    match sys::reap(program.spawn()?.id(), true)? {
        Some((status, usage)) if status.success() => Ok((started.elapsed(), usage.memory)),
        _ => Err(format!("this failed: {}", command.join(" ")).into()),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let parts: Vec<&[String]> = words.split(|word| word == "--").collect();
    let (options, commands) = (parts[0], &parts[1..]);
    let rounds: usize = options.first().ok_or("give the number of rounds")?.parse()?;
    let mut results = vec![Vec::new(); commands.len()];
    for round in 0..=rounds {
        for (command, results) in commands.iter().zip(&mut results) {
            if let Some(edited) = options.get(2) {
                writeln!(File::options().append(true).open(edited)?, "// round {round}")?;
            }
            results.push(measure(command)?);
        }
    }
    for results in &mut results {
        let counted = &mut results[1..];
        counted.sort();
        let peak = counted.iter().map(|result| result.1).max().unwrap_or_default();
        println!("{:.1} {:.1}", counted[rounds / 2].0.as_secs_f64() * 1e3, peak as f64 / 1048576.0);
    }
    Ok(())
}
