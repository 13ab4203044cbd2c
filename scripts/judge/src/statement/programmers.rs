//! A Programmers problem: its example table alone, or a whole README as BaekjoonHub saves it.

use super::blocks::{Block, Rows};
use super::{table, Form, Sample, Statement};
use crate::error::Result;

const HEADINGS: [&str; 6] =
    ["입출력예", "입출력예제", "입출력예시", "예제입출력", "example", "examples"];
const LESSONS: &str = "programmers.co.kr/learn/courses/";

/// `None` when the text is not from Programmers.
pub fn parse(blocks: &[Block], text: &str) -> Result<Option<Statement>> {
    let mut statement =
        Statement { site: Some("programmers.co.kr".to_string()), ..Statement::default() };
    if let Some(Block::Line(line)) = blocks.first() {
        read_title(line, text, &mut statement);
    }
    let heading = blocks
        .iter()
        .rposition(|block| label_of(block).is_some_and(|label| HEADINGS.contains(&label.as_str())));
    let section = heading.map_or(blocks, |heading| {
        let is_explanation = |block: &Block| {
            label_of(block)
                .is_some_and(|label| label.starts_with("입출력") && label.contains("설명"))
        };
        blocks[heading..].split(is_explanation).next().unwrap_or_default()
    });
    if section.iter().any(|block| matches!(block, Block::CutShort)) {
        return Err("it ends in the middle of an example; copy all of it".to_string());
    }
    statement.samples = stdio_samples(section)?;
    let tables = example_tables(section, heading.is_some());
    if !statement.samples.is_empty() {
        statement.form = Form::Stdio;
    } else if !tables.is_empty() {
        table::read(&tables, &mut statement)?;
    } else if heading.is_some() {
        return Err(
            "no table follows its examples' heading; cells are parted by tabs or by |".to_string()
        );
    } else if statement.id.is_none() {
        return Ok(None);
    }
    Ok(Some(statement))
}

/// A short line without its spaces and its decoration.
fn label_of(block: &Block) -> Option<String> {
    let Block::Line(line) = block else { return None };
    (line.len() < 80)
        .then(|| line.to_lowercase().replace(|symbol: char| !symbol.is_alphanumeric(), ""))
}

/// Reads `# [level 2] Title - 12345`, or any other top heading.
fn read_title(line: &str, text: &str, statement: &mut Statement) {
    let Some(line) = line.strip_prefix("# ").filter(|line| !line.contains("입출력")) else {
        return;
    };
    let (title, id) = match line.rsplit_once(" - ") {
        Some((title, id)) if id.parse::<u32>().is_ok() && text.contains(LESSONS) => {
            (title, Some(id))
        }
        _ => (line, None),
    };
    let untagged = title.strip_prefix('[').and_then(|rest| rest.split_once("] "));
    statement.title = Some(untagged.map_or(title, |parts| parts.1).to_string());
    statement.id = id.map(str::to_string);
}

fn example_tables(section: &[Block], under_heading: bool) -> Vec<&Rows> {
    let tables = section.iter().filter_map(|block| match block {
        Block::Table(rows) if !rows.is_empty() => Some(rows),
        _ => None,
    });
    let mut tables: Vec<&Rows> = tables.collect();
    if tables.iter().any(|rows| table::has_result(rows)) {
        tables.retain(|rows| table::has_result(rows));
    } else if under_heading || section.len() == 1 {
        tables.truncate(1);
    } else {
        // Among other text, and with nothing to mark it, a table may be about anything.
        let is_name =
            |name: &str| name.starts_with(|c: char| c.is_ascii_alphabetic()) && !name.contains(' ');
        tables.retain(|rows| section.len() <= 3 && rows[0].iter().all(|cell| is_name(&cell.text)));
    }
    tables
}

/// The code blocks under `입력 #1` and `출력 #1`, and so on.
fn stdio_samples(section: &[Block]) -> Result<Vec<Sample>> {
    let (mut samples, mut input) = (Vec::new(), None);
    for (at, block) in section.iter().enumerate() {
        let Some(label) = label_of(block) else { continue };
        let side = label.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
        if side == label || (side != "입력" && side != "출력") {
            continue;
        }
        let number = &label[side.len()..];
        let Some(Block::Code(text)) = section.get(at + 1) else {
            return Err(format!(
                "`{side} #{number}` is not followed by a <pre> or ``` block, so its end is unclear"
            ));
        };
        match (side, input.take()) {
            ("입력", None) => input = Some(text.as_str()),
            ("출력", given) => samples.push(Sample::of_lines(
                format!("example-{number}"),
                given.unwrap_or_default(),
                text,
            )),
            _ => return Err(format!("the input before `입력 #{number}` has no output")),
        }
    }
    input.map_or(Ok(samples), |_| Err("the last input has no output".to_string()))
}
