//! A CodinGame puzzle's page, copied as text or saved as Markdown.

use super::sections::{self, Sections};
use super::{seconds, Statement};
use crate::error::Result;

/// The headings that may follow an example, the editor's among them.
const LATER_HEADINGS: [&str; 12] = [
    "console output",
    "test cases",
    "tests",
    "constraints",
    "note",
    "notes",
    "hint",
    "hints",
    "explanation",
    "solution",
    "synopsis",
    "actions",
];

/// `None` when the text is not such a page.
pub fn parse(text: &str) -> Result<Option<Statement>> {
    let text = text.replace('\u{a0}', " ");
    let title = text.trim_start().lines().next().and_then(|line| line.strip_prefix("# "));
    let title =
        title.filter(|title| !["goal", "the goal"].contains(&sections::label(title).as_str()));
    let mut statement = Statement {
        site: Some("codingame.com".to_string()),
        title: title.map(str::to_string),
        ..Statement::default()
    };
    let is_turn = |label: &str| {
        (label.starts_with("input") || label.starts_with("output")) && label.ends_with(" turn")
    };
    if !sections::split(&text, |label| is_turn(label).then_some(())).1.is_empty() {
        let turn_limit =
            text.lines().filter_map(response_time).min_by(f64::total_cmp).and_then(seconds);
        return Ok(Some(Statement { is_interactive: true, turn_limit, ..statement }));
    }
    // Above the example, `Input` and `Output` head the description of the format.
    let is_example = |label: &str| {
        ["example", "examples"]
            .contains(&label.trim_end_matches(|symbol: char| symbol.is_ascii_digit()).trim_end())
    };
    // The goal may have an example of its own. The real one comes after the constraints.
    let end = sections::split_once(&text, "constraints").map_or(&text[..], |parts| parts.1);
    let examples =
        [end, &text].map(|text| sections::split(text, |label| is_example(label).then_some(())).1);
    let mut samples = Vec::new();
    for (_, example) in
        examples.into_iter().find(|examples| !examples.is_empty()).unwrap_or_default()
    {
        let Some((_, under)) =
            sections::split_once(example, "input").filter(|parts| parts.0.trim().is_empty())
        else {
            continue;
        };
        let (input, output) = sections::split_once(under, "output")
            .ok_or("its example has no Output; copy all of it")?;
        samples.push(Sections {
            name: format!("example-{}", samples.len() + 1),
            title: "the example's Output".to_string(),
            input,
            output,
        });
    }
    sections::add_samples(&samples, |label| LATER_HEADINGS.contains(&label), &mut statement)?;
    Ok(Some(statement).filter(|statement| !statement.samples.is_empty()))
}

/// The seconds in a line such as `Response time per turn ≤ 100ms`, unless it is the first turn's.
fn response_time(line: &str) -> Option<f64> {
    let line = line.to_lowercase();
    let rest = line.split_once("response time").filter(|_| !line.contains("first"))?.1;
    let rest = &rest[rest.find(|symbol: char| symbol.is_ascii_digit())?..];
    let (count, unit) =
        rest.split_at(rest.find(|symbol: char| !symbol.is_ascii_digit() && symbol != '.')?);
    let unit = unit.trim_start_matches([' ', '*', '`']);
    let scale = if unit.starts_with('m') { 1e-3 } else { unit.starts_with('s').then_some(1.0)? };
    Some(count.parse::<f64>().ok()? * scale)
}
