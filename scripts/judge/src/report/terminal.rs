//! Printing. Colour and progress appear only on a terminal.

use crate::error::{At, Result};
use crate::os::sys;
use crate::text::visible;
use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

pub const GREEN: &str = "1;32";
pub const RED: &str = "1;31";
pub const YELLOW: &str = "1;33";
pub const DIM: &str = "2";
const REDRAW: Duration = Duration::from_millis(100);

/// When the progress line was drawn, while it is on the screen.
static DRAWN: Mutex<Option<Instant>> = Mutex::new(None);

static WRITE_ERROR: OnceLock<io::Error> = OnceLock::new();

fn is_terminal() -> bool {
    static IS: OnceLock<bool> = OnceLock::new();
    *IS.get_or_init(|| {
        io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
    })
}

fn has_colour() -> bool {
    is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

pub fn paint(colour: &str, text: &str) -> String {
    if !has_colour() {
        return text.to_string();
    }
    format!("\x1b[{colour}m{text}\x1b[0m")
}

fn write(text: &str) {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Ok(()) => {}
        // The reader has gone, as after `| head`: stop, but clean up first.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => sys::interrupt(sys::SIGPIPE),
        Err(error) => drop(WRITE_ERROR.set(error)),
    }
}

/// Fails if some of the report could not be written, as on a full disk.
pub fn check_output() -> Result<()> {
    WRITE_ERROR.get().map_or(Ok(()), Err).at("stdout")
}

/// The compiler's messages, which come coloured.
pub fn compiler_text(messages: &str) -> String {
    if has_colour() {
        messages.to_string()
    } else {
        visible::without_colour(messages)
    }
}

/// Spaces rather than an escape code, which `NO_COLOR` users may not want either.
fn blank_line() -> String {
    format!("\r{:60}\r", "")
}

/// Starts a page afresh on a terminal. Elsewhere nothing is ever redrawn.
pub fn clear_screen() -> bool {
    if has_colour() {
        write("\x1b[H\x1b[2J");
    }
    has_colour()
}

/// What the compiler warned of, on stderr.
pub fn compiler_warnings(messages: &str) {
    clear_progress();
    let _ = writeln!(io::stderr(), "{}\n", compiler_text(messages));
}

pub fn clear_progress() {
    if DRAWN.lock().unwrap_or_else(PoisonError::into_inner).take().is_some() {
        write(&blank_line());
    }
}

pub fn progress(text: impl FnOnce() -> String) {
    if is_terminal() {
        let mut drawn = DRAWN.lock().unwrap_or_else(PoisonError::into_inner);
        if drawn.is_none_or(|drawn| drawn.elapsed() >= REDRAW) {
            write(&(blank_line() + &text()));
            *drawn = Some(Instant::now());
        }
    }
}

pub fn say(text: &str) {
    clear_progress();
    write(&format!("{text}\n"));
}

/// Advice that belongs to the report above it.
pub fn note(text: &str) {
    say(&format!("note: {}", visible::name(text)));
}

fn complain(label: &str, text: &str) {
    clear_progress();
    let lines: Vec<String> = text.lines().map(visible::name).collect();
    let _ = writeln!(io::stderr(), "{label}: {}", lines.join("\n"));
}

pub fn warn(text: &str) {
    complain("warning", text);
}

fn warn_with_report(text: &str, report: &str) {
    warn(text);
    let report = if io::stderr().is_terminal() {
        report.to_string()
    } else {
        visible::without_colour(report)
    };
    let _ = writeln!(io::stderr(), "{report}\n");
}

pub fn error(text: &str) {
    complain("error", text);
}

/// Something to print later.
pub enum Message {
    /// Already safe to print, and it may have colour.
    Text(String),
    Note(String),
    Warning(String),
    /// A warning, and below it a text.
    WarningWithReport(String, String),
    Error(String),
}

pub fn show(messages: &[Message]) {
    for message in messages {
        match message {
            Message::Text(text) => say(text),
            Message::Note(text) => note(text),
            Message::Warning(text) => warn(text),
            Message::WarningWithReport(text, report) => warn_with_report(text, report),
            Message::Error(text) => error(text),
        }
    }
}
