//! Reads what `scripts/import` is given: a page, a table, some JSON, a suite, a folder or a zip.

mod archive;
mod blocks;
mod boj;
mod cell;
mod feeds;
mod folder;
pub mod http;
mod package;
mod programmers;
mod sections;
mod suite;
mod table;

use crate::error::{At, Result};
use crate::os::scratch::Scratch;
use crate::os::waiting::Interruptible;
use crate::text::data::clean_text;
use crate::text::html::{self, Tokens};
use crate::text::units::MIB;
use crate::workspace::cases::has_extension;
use crate::workspace::statement::{Form, Sample, Statement, Type};
use std::fs::File;
use std::io::{IsTerminal, Read};
use std::os::fd::AsFd;
use std::path::Path;
use std::time::Duration;

pub const MAX_SIZE: u64 = 16 * MIB;
/// A terminal drops whatever a pasted line has beyond this many bytes.
const TERMINAL_LINE: usize = if cfg!(target_os = "macos") { 1023 } else { 4095 };

/// Reads a file, a folder, or stdin for `-`.
pub fn read(source: &str, scratch: &Scratch) -> Result<Statement> {
    let path = Path::new(source);
    let statement = if path.is_dir() {
        folder::read(path)?
    } else if has_extension(path, &["zip"]) {
        archive::read(path, scratch).at(path)?
    } else {
        let (name, text) = read_text(source)?;
        match suite::is_suite(&text) {
            true => suite::read(&text, path.parent().filter(|_| source != "-")).at(name)?,
            false => parse(&text).at(name)?,
        }
    };
    for sample in &statement.samples {
        sample.answer.iter().chain([&sample.input]).try_for_each(|file| file.check_text())?;
    }
    Ok(statement)
}

/// What to call a source, and its text.
fn read_text(source: &str) -> Result<(&str, String)> {
    let name = if source == "-" { "the pasted text" } else { source };
    let bytes = read_bytes(source, MAX_SIZE + 1).at(name)?;
    if bytes.len() as u64 > MAX_SIZE {
        return Err("it is over 16 MB, too large for a statement; import large cases as a folder")
            .at(name);
    }
    Ok((name, clean_text(&bytes).at(name)?))
}

/// At most the first `most` bytes of a file, or of stdin for `-`.
pub fn read_bytes(source: &str, most: u64) -> Result<Vec<u8>> {
    let file = match source {
        "-" => std::io::stdin().as_fd().try_clone_to_owned().map(File::from),
        _ => File::open(source),
    };
    let source = file.map_err(|error| error.to_string())?;
    let (is_typed, mut bytes) = (source.is_terminal(), Vec::new());
    let source = Interruptible { source, deadline: None };
    source.take(most).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if is_typed && bytes.split(|&byte| byte == b'\n').any(|line| line.len() >= TERMINAL_LINE) {
        return Err("the terminal cut a long line short; save the text in a file, or pipe it in"
            .to_string());
    }
    Ok(bytes)
}

pub fn parse(text: &str) -> Result<Statement> {
    let start = text.trim_start();
    if start.is_empty() {
        return Err("it is empty".to_string());
    }
    if start.starts_with('{') || start.starts_with("[{") || start.starts_with("[[[") {
        return feeds::parse(text);
    }
    for reader in [boj::parse_page, boj::parse_text, programmers::parse] {
        if let Some(statement) = reader(text)? {
            return Ok(statement);
        }
    }
    Err(match Tokens(text).within(|tag| tag.name == "title").filter(|_| html::is_html(text)) {
        Some(title) => format!("this page, titled `{}`, holds no problem; save the problem's own page", title.text().trim()),
        None => "it holds no example table and no `예제 입력 1`; scripts/import --help lists what is read".to_string(),
    })
}

/// For a kind of source that has limits, so that a default never silently stands in for one.
fn expect_limits(statement: &mut Statement) {
    for (is_given, key) in
        [(statement.time.is_some(), "timelimit"), (statement.memory.is_some(), "memorylimit")]
    {
        let warning = || format!("the source gives no readable {key}; check it in suite.yml");
        statement.warnings.extend((!is_given).then(warning));
    }
}

/// A limit that a source gives as a number, in the range that `suite.yml` takes.
fn seconds(count: f64) -> Option<Duration> {
    (0.001..=86_400.0)
        .contains(&count)
        .then(|| Duration::from_millis((count * 1000.0).round() as u64))
}

fn megabytes(count: f64) -> Option<u64> {
    (1.0..=1e6).contains(&count).then(|| count.round() as u64 * MIB)
}

#[cfg(test)]
mod tests;
