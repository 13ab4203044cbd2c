//! The measuring half of `scripts/bench`. Commands are parted by `--`.
//!
//! - `race ROUNDS EDITED COMMAND ...` prints each command's median milliseconds and peak megabytes.
//!   They take turns, after a round that is not counted, so that a slow spell falls on all alike.
//!   Unless EDITED is `-`, one line of the source that the command names, or else of EDITED,
//!   changes before every run. A command with `--watch`
//!   stays open, and gives two rows: the time to its provisional verdict, and to its final one.
//! - `idle SECONDS COMMAND` prints the percentage of a core that a command uses once it is open.
//! - `floor LIST` is the least that any tester must do: for each `PROGRAM<tab>INPUT` line, it starts
//!   the program on that input and waits for it, on all cores.
//! - `pipes PROGRAM COMMAND` joins two programs by bare pipes.

#[allow(unused)]
#[path = "../src/os/sys/mod.rs"]
mod sys;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Lines};
use std::os::unix::process::CommandExt;
use std::process::{ChildStdout, Command, Stdio};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The process groups to stop at the end, or on a signal.
static OPEN: Mutex<Vec<u32>> = Mutex::new(Vec::new());
const PASSED: &str = "1 passed, 0 failed";
const SIGTERM: i32 = 15;

fn command(words: &[String]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

fn start(command: &mut Command) -> Result<(u32, Option<Lines<BufReader<ChildStdout>>>)> {
    let child = command.process_group(0).spawn()?;
    OPEN.lock()?.push(child.id());
    Ok((child.id(), child.stdout.map(|stdout| BufReader::new(stdout).lines())))
}

fn stop_all() {
    OPEN.lock().unwrap().iter().for_each(|&leader| sys::signal_group(leader, SIGTERM));
}

fn wait_for(lines: &mut Lines<BufReader<ChildStdout>>, text: &str) -> Result<()> {
    lines
        .map_while(std::io::Result::ok)
        .find(|line| line.contains(text))
        .map(drop)
        .ok_or(format!("it never printed {text}").into())
}

/// Gives the number after `black_box(` a new value.
fn edit(path: &str) -> Result<()> {
    let text = fs::read_to_string(path)?;
    let (above, rest) = text.split_once("black_box(").ok_or("there is no line to edit")?;
    let (number, below) = rest.split_once(')').unwrap_or_default();
    Ok(fs::write(path, format!("{above}black_box({}){below}", number.parse::<u32>()? + 1))?)
}

fn race(rounds: usize, edited: &str, commands: &[&[String]]) -> Result<()> {
    let mut watchers = Vec::new();
    for words in commands {
        let watches = words.iter().any(|word| word == "--watch");
        let mut watcher =
            if watches { start(command(words).stdout(Stdio::piped()))?.1 } else { None };
        watcher.iter_mut().try_for_each(|lines| wait_for(lines, PASSED))?;
        watchers.push(watcher);
    }
    let mut table: Vec<Vec<(Duration, u64)>> = Vec::new();
    for _ in 0..=rounds {
        let mut row = Vec::new();
        for (words, watcher) in commands.iter().zip(&mut watchers) {
            let own =
                words.iter().find(|word| word.ends_with(".rs")).map_or(edited, String::as_str);
            if edited != "-" {
                thread::sleep(Duration::from_millis(50));
                edit(own)?;
            }
            let started = Instant::now();
            if let Some(lines) = watcher {
                for text in ["provisional: AC", PASSED] {
                    wait_for(lines, text)?;
                    row.push((started.elapsed(), 0));
                }
                continue;
            }
            match sys::reap(start(&mut command(words))?.0, true)? {
                Some((status, usage)) if status.success() => {
                    row.push((started.elapsed(), usage.memory))
                }
                _ => return Err(format!("this failed: {}", words.join(" ")).into()),
            }
            OPEN.lock()?.pop();
        }
        table.push(row);
    }
    for column in 0..table[0].len() {
        let mut counted: Vec<(Duration, u64)> = table[1..].iter().map(|row| row[column]).collect();
        counted.sort();
        let peak = counted.iter().map(|result| result.1).max().unwrap_or_default();
        println!("{:.1} {:.1}", counted[rounds / 2].0.as_secs_f64() * 1e3, peak as f64 / 1048576.0);
    }
    Ok(())
}

fn idle(seconds: u64, words: &[String]) -> Result<()> {
    let (id, mut lines) = start(command(words).stdout(Stdio::piped()))?;
    lines.iter_mut().try_for_each(|lines| wait_for(lines, "Watching"))?;
    let before = sys::cpu_time(id).ok_or("it has ended")?;
    thread::sleep(Duration::from_secs(seconds));
    let used = sys::cpu_time(id).ok_or("it has ended")? - before;
    println!("{:.2} 0", 100.0 * used.as_secs_f64() / seconds as f64);
    Ok(())
}

fn floor(list: &str) -> Result<()> {
    let list = fs::read_to_string(list)?;
    let (lines, cores) = (Mutex::new(list.lines()), thread::available_parallelism()?.get());
    let next = || lines.lock().expect("a worker failed").next()?.split_once('\t');
    let work = || {
        while let Some((program, input)) = next() {
            let input = File::open(input).expect("an input is missing");
            let status = Command::new(program).stdin(input).stdout(Stdio::null()).status();
            assert!(status.is_ok_and(|status| status.success()), "{program} failed");
        }
    };
    thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(work))));
    Ok(())
}

fn pipes(solution: &str, referee: &[String]) -> Result<()> {
    let (there, back) = (std::io::pipe()?, std::io::pipe()?);
    let mut referee = command(referee).stdin(there.0).stdout(back.1).spawn()?;
    let status = Command::new(solution).stdin(back.0).stdout(there.1).status()?;
    (status.success() && referee.wait()?.code() == Some(42))
        .then_some(())
        .ok_or("the game was lost".into())
}

fn main() -> Result<()> {
    sys::catch_interruptions();
    thread::spawn(|| loop {
        thread::sleep(Duration::from_millis(100));
        if sys::interrupted() {
            stop_all();
            sys::die_if_interrupted();
        }
    });
    let words: Vec<String> = std::env::args().skip(1).collect();
    let result = match (words.first().map(String::as_str), &words[..]) {
        (Some("race"), [_, rounds, edited, rest @ ..]) => {
            race(rounds.parse()?, edited, &Vec::from_iter(rest.split(|word| word == "--")))
        }
        (Some("idle"), [_, seconds, rest @ ..]) => idle(seconds.parse()?, rest),
        (Some("floor"), [_, list]) => floor(list),
        (Some("pipes"), [_, solution, referee @ ..]) => pipes(solution, referee),
        _ => Err("see the top of stopwatch.rs".into()),
    };
    stop_all();
    result
}
