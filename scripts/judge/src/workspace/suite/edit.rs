//! Writes a problem's limits into `suite.yml`, never over one that the user set.

use crate::text::data::clean_text;
use crate::text::units::{format_memory, format_time};
use crate::workspace::judge::Judge;
use crate::workspace::statement::Statement;
use crate::workspace::suite::{Suite, EXTEND};

/// A limit that still has this mark and the judge's default value was not set by anybody.
const DEFAULT: &str = " # default";

struct Limit {
    key: &'static str,
    default: String,
    given: Option<String>,
}

fn limits(judge: &Judge, statement: &Statement) -> [Limit; 2] {
    [
        Limit {
            key: "timelimit",
            default: format_time(judge.time),
            given: statement.time.map(format_time),
        },
        Limit {
            key: "memorylimit",
            default: format_memory(judge.memory),
            given: statement.memory.map(format_memory),
        },
    ]
}

pub fn new_suite(judge: &Judge, statement: &Statement) -> String {
    let line = |limit: Limit| {
        format!("{}: {}\n", limit.key, limit.given.unwrap_or(limit.default + DEFAULT))
    };
    let lines = limits(judge, statement).map(line).concat();
    format!("type: Batch\n{lines}match: Lines\nextend:\n  - {EXTEND}\n")
}

/// The suite with the statement's limits in place of defaults. Any other that differs is named in
/// `warnings`.
pub fn updated(
    text: &str,
    suite: &Suite,
    judge: &Judge,
    statement: &Statement,
    warnings: &mut Vec<String>,
) -> String {
    let mut text = text.to_string();
    let current = [suite.time.map(format_time), suite.memory.map(format_memory)];
    for (Limit { key, default, given }, current) in
        limits(judge, statement).into_iter().zip(current)
    {
        let Some(given) = given.filter(|given| Some(given) != current.as_ref()) else { continue };
        let (unset, set) = (format!("{key}: {default}{DEFAULT}"), format!("{key}: {given}"));
        let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let appended = format!("{}{newline}{set}{newline}", text.trim_end());
        if text.lines().any(|line| line == unset) {
            text = text.replace(&unset, &set);
        } else if current.is_none()
            && clean_text(appended.as_bytes()).and_then(|text| Suite::parse(&text)).is_ok()
        {
            text = appended;
        } else {
            warnings
                .push(format!("suite.yml keeps its own {key}, though the source gives {given}"));
        }
    }
    text
}
