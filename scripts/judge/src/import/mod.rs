//! Reads what `scripts/import` is given: a page, a table, some JSON or a folder of cases.

mod blocks;
mod boj;
mod cell;
mod feeds;
mod folder;
pub mod http;
mod programmers;
mod table;

use crate::error::{At, Result};
use crate::os::waiting::Interruptible;
use crate::text::data::clean_text;
use crate::text::html;
use crate::text::units::MIB;
use crate::workspace::statement::{Form, Sample, Statement, Type};
use std::fs::File;
use std::io::{IsTerminal, Read};
use std::os::fd::AsFd;
use std::path::Path;
use std::time::Duration;

pub const MAX_SIZE: u64 = 16 * MIB;
/// A terminal drops whatever a pasted line has beyond this many bytes.
const TERMINAL_LINE: usize = if cfg!(target_os = "macos") { 1023 } else { 4095 };

impl Statement {
    /// Reads a file, a folder, or stdin for `-`.
    pub fn read(source: &str) -> Result<Statement> {
        match source {
            "-" => {
                let stdin = std::io::stdin().as_fd().try_clone_to_owned().at("stdin")?;
                read_text(stdin.into()).at("the pasted text")
            }
            _ if Path::new(source).is_dir() => folder::read(source.as_ref()),
            _ => read_text(File::open(source).at(source)?).at(source),
        }
    }

    pub fn parse(text: &str) -> Result<Statement> {
        let start = text.trim_start();
        if start.is_empty() {
            return Err("it is empty".to_string());
        }
        if start.starts_with('{') || start.starts_with("[{") || start.starts_with("[[[") {
            return feeds::parse(text);
        }
        let tokens = html::is_html(text).then(|| html::tokens(text)).transpose()?;
        let of_boj = match &tokens {
            Some(tokens) => boj::parse_page(tokens)?,
            None => boj::parse_text(text)?,
        };
        if let Some(statement) = of_boj {
            return Ok(statement);
        }
        let title = tokens
            .as_deref()
            .and_then(|tokens| html::text_within(tokens, |tag| tag.name == "title"));
        let blocks =
            tokens.map_or_else(|| blocks::of_text(text), |tokens| blocks::of_html(&tokens));
        programmers::parse(&blocks, text)?.ok_or_else(|| match title {
            Some(title) => format!("this page, titled `{}`, holds no problem; save the problem's own page", title.trim()),
            None => "it holds no example table and no `예제 입력 1`; scripts/import --help lists what is read".to_string(),
        })
    }

    /// For a kind of source that has limits, so that a default never silently stands in for one.
    fn expect_limits(&mut self) {
        for (missing, key) in
            [(self.time.is_none(), "timelimit"), (self.memory.is_none(), "memorylimit")]
        {
            self.warnings.extend(
                missing
                    .then(|| format!("the source gives no readable {key}; check it in suite.yml")),
            );
        }
    }

    fn set_address(&mut self, address: &str) {
        let rest = address.split_once("://").map_or(address, |parts| parts.1);
        let mut parts = rest.split(['?', '#']).next().unwrap_or_default().split('/');
        self.site = parts.next().filter(|host| !host.is_empty()).map(str::to_string);
        self.id = parts.rfind(|part| !part.is_empty()).map(str::to_string);
    }
}

fn read_text(source: File) -> Result<Statement> {
    let is_typed = source.is_terminal();
    let source = Interruptible { source, deadline: None };
    let mut bytes = Vec::new();
    source.take(MAX_SIZE + 1).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if bytes.len() as u64 > MAX_SIZE {
        return Err("it is over 16 MB, too large for a statement; import large cases as a folder"
            .to_string());
    }
    if is_typed && bytes.split(|&byte| byte == b'\n').any(|line| line.len() >= TERMINAL_LINE) {
        return Err("the terminal cut a long line short; save the text in a file, or pipe it in"
            .to_string());
    }
    Statement::parse(&clean_text(&bytes)?)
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
