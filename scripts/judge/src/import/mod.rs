//! Reads what `scripts/import` is given: a page, a table, some JSON, a suite, a folder or a zip.

mod blocks;
mod boj;
mod cell;
mod codingame;
mod feeds;
mod folder;
pub mod http;
mod package;
mod programmers;
mod sections;
mod starter;
mod suite;
mod table;
mod zip;

use crate::error::{At, Result};
use crate::os::scratch::Scratch;
use crate::os::waiting::Interruptible;
use crate::text::data::clean_text;
use crate::text::html::{self, Tokens};
use crate::text::units::MIB;
use crate::text::visible::shell_word;
use crate::workspace::cases::{has_extension, PROGRAMS};
use crate::workspace::statement::{Form, Sample, Statement, Type};
use starter::Starter;
use std::fs::File;
use std::io::{IsTerminal, Read};
use std::os::fd::AsFd;
use std::path::Path;
use std::time::Duration;

pub const MAX_SIZE: u64 = 16 * MIB;
/// A terminal drops whatever a pasted line has beyond this many bytes.
const TERMINAL_LINE: usize = if cfg!(target_os = "macos") { 1023 } else { 4095 };

/// Reads each source: a file, a folder, or stdin for `-`. Starter code in one serves them all.
pub fn read(problem: &str, sources: &[String], scratch: &Scratch) -> Result<Vec<Statement>> {
    let (mut statements, mut texts) = (Vec::new(), Vec::new());
    for source in sources {
        let path = Path::new(source);
        if path.is_dir() {
            statements.push(folder::read(path)?);
        } else if has_extension(path, &["zip"]) {
            statements.push(zip::read(path, scratch).at(path)?);
        } else {
            let (name, text) = read_text(source)?;
            texts.push((path, name, starter::find(&text), text));
        }
    }
    let starters: Vec<Starter> = texts.iter().flat_map(|text| text.2.clone()).collect();
    for (path, name, own, text) in &texts {
        let statement = match suite::is_suite(text) {
            true => Some(
                suite::read(text, path.parent().filter(|_| *path != Path::new("-"))).at(name)?,
            ),
            false if has_extension(path, &PROGRAMS) && !own.is_empty() => None,
            false => parse(text, &starters).at(name)?,
        };
        if statement.is_none() && own.is_empty() {
            return Err(nothing_found(problem, text)).at(name);
        }
        statements.extend(statement);
    }
    // Notes on another judge's problem may hold a `solution` too.
    let lacks_form = |one: &Statement| {
        one.form == Form::Unknown
            && one.site.as_deref().is_none_or(|site| site == programmers::SITE)
    };
    if let Some(form) =
        starters.first().and_then(Starter::form).filter(|_| statements.iter().all(lacks_form))
    {
        statements.push(Statement {
            form,
            site: Some(programmers::SITE.to_string()),
            ..Statement::default()
        });
    }
    for sample in statements.iter().flat_map(|statement| &statement.samples) {
        sample.answer.iter().chain([&sample.input]).try_for_each(|file| file.check_text())?;
    }
    match texts.first() {
        Some((_, name, _, text)) if statements.is_empty() => {
            Err(nothing_found(problem, text)).at(name)
        }
        _ => Ok(statements),
    }
}

fn nothing_found(problem: &str, text: &str) -> String {
    if let Some(title) =
        Tokens(text).within(|tag| tag.name == "title").filter(|_| html::is_html(text))
    {
        return format!(
            "this page, titled `{}`, holds no problem; save the problem's own page",
            title.text().trim()
        );
    }
    let word = shell_word(problem);
    format!(
        "it holds no example that can be read, such as a table parted by tabs or by |, or `예제 입력 1`; see scripts/import --help\n\
        If the examples are only in prose, run scripts/new {word}, then add each with: scripts/case {word}"
    )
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

/// `None` for a text of no known kind.
pub fn parse(text: &str, starters: &[Starter]) -> Result<Option<Statement>> {
    let start = text.trim_start();
    if start.is_empty() {
        return Err("it is empty".to_string());
    }
    if start.starts_with('{') || start.starts_with("[{") || start.starts_with("[[[") {
        return feeds::parse(text).map(Some);
    }
    for reader in [boj::parse_page, boj::parse_text, codingame::parse] {
        if let Some(statement) = reader(text)? {
            return Ok(Some(statement));
        }
    }
    programmers::parse(text, starters)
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
