//! A Programmers problem: its example table alone, or a whole README as BaekjoonHub saves it.

use super::blocks::{self, Block, Rows};
use super::sections::{self, Sections};
use super::starter::Starter;
use super::{table, Form, Sample, Statement};
use crate::error::Result;
use crate::text::html;

const HEADINGS: [&str; 6] =
    ["입출력예", "입출력예제", "입출력예시", "예제입출력", "example", "examples"];
pub const SITE: &str = "programmers.co.kr";
const MAX_CELLS: usize = 200_000;
const LESSONS: &str = "programmers.co.kr/learn/courses/";

/// `None` when the text is not from Programmers.
pub fn parse(text: &str, starters: &[Starter]) -> Result<Option<Statement>> {
    // Indentation aside, each of these parts two cells.
    let gaps = |line: &str| line.trim().matches(['\t', '|']).count() + line.matches("<td").count();
    if text.lines().map(gaps).sum::<usize>() > MAX_CELLS {
        return Err(format!("its tables have over {MAX_CELLS} cells; copy the examples alone"));
    }
    let blocks = &blocks::of(text)[..];
    let mut statement = Statement { site: Some(SITE.to_string()), ..Statement::default() };
    if let Some(Block::Line(line)) = blocks.first() {
        read_title(line, text, &mut statement);
    }
    let headed = examples_section(blocks);
    let section = headed.unwrap_or(blocks);
    if section.iter().any(|block| matches!(block, Block::CutShort)) {
        return Err("it ends in the middle of an example; copy all of it".to_string());
    }
    match html::is_html(text) {
        true => statement.samples = stdio_samples(section)?,
        false => add_copied_stdio_samples(text, &mut statement)?,
    }
    let tables = example_tables(section, headed.is_some());
    if !statement.samples.is_empty() {
        statement.form = Form::Stdio;
    } else if !tables.is_empty() {
        table::read(&tables, starters, &mut statement)?;
        // Code whose comments are set off by tabs looks like a table.
        let is_code =
            |rows: &Rows| !starters.is_empty() && rows[0][0].text.contains([';', '{', '}']);
        let mut later = tables_in(section).skip_while(|&rows| rows != tables[0]);
        if let Some(rows) = later.find(|rows| rows[0] != tables[0][0] && !is_code(rows)) {
            statement.warnings.push(format!(
                "the rows from `{}` on were not taken for examples",
                rows[0][0].text
            ));
        }
    } else if headed.is_some() || statement.id.is_none() {
        return Ok(None);
    }
    Ok(Some(statement))
}

/// What stands between the examples' heading and their explanation. Some pages repeat the heading
/// over the explanation, so one with examples under it is preferred.
fn examples_section(blocks: &[Block]) -> Option<&[Block]> {
    let is_heading =
        |&at: &usize| label_of(&blocks[at]).is_some_and(|label| HEADINGS.contains(&label.as_str()));
    let is_explanation = |block: &Block| {
        label_of(block).is_some_and(|label| label.starts_with("입출력") && label.contains("설명"))
    };
    let headings = (0..blocks.len()).rev().filter(is_heading).take(3);
    let mut sections = headings.filter_map(|at| blocks[at..].split(is_explanation).next());
    let has_examples =
        |section: &&[Block]| section.iter().any(|block| !matches!(block, Block::Line(_)));
    sections.clone().find(has_examples).or(sections.next())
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

fn tables_in(section: &[Block]) -> impl Iterator<Item = &Rows> {
    section.iter().filter_map(|block| match block {
        Block::Table(rows) if rows.first().is_some_and(|header| !header.is_empty()) => Some(rows),
        _ => None,
    })
}

fn example_tables(section: &[Block], under_heading: bool) -> Vec<&Rows> {
    let mut tables: Vec<&Rows> = tables_in(section).collect();
    if tables.iter().any(|rows| table::has_result(rows)) {
        tables.retain(|rows| table::has_result(rows));
    } else if under_heading || section.len() == 1 {
        let header = tables.first().map(|rows| &rows[0]);
        tables.retain(|rows| Some(&rows[0]) == header);
    } else {
        // Among other text, and with nothing to mark it, a table may be about anything.
        let is_name =
            |name: &str| name.starts_with(|c: char| c.is_ascii_alphabetic()) && !name.contains(' ');
        tables.retain(|rows| section.len() <= 3 && rows[0].iter().all(|cell| is_name(&cell.text)));
    }
    tables
}

/// The same in Markdown, or in text copied from the page.
fn add_copied_stdio_samples(text: &str, statement: &mut Statement) -> Result<()> {
    let text = text.replace('\u{a0}', " ");
    let (examples, _) = sections::split(&text, |label| {
        (label.starts_with("입출력") && label.contains("설명")).then_some(())
    });
    let (_, parts) = sections::split(examples, |label| {
        let (side, number) = label.split_once(['#', ' '])?;
        Some((
            ["입력", "출력"].iter().position(|&known| known == side)?,
            number.trim_start_matches('#').parse::<usize>().ok()?,
        ))
    });
    let (mut samples, mut parts) = (Vec::new(), parts.into_iter().peekable());
    while let Some(&((_, number), _)) = parts.peek() {
        // A problem that only prints has no input.
        let [input, output] =
            [0, 1].map(|side| parts.next_if(|part| part.0 == (side, number)).map(|part| part.1));
        let (name, title) = (format!("example-{number}"), format!("출력 #{number}"));
        samples.push(Sections {
            name,
            title,
            input: input.unwrap_or_default(),
            output: output.ok_or(format!("입력 #{number} has no output"))?,
        });
    }
    sections::add_samples(
        &samples,
        |label| {
            label.starts_with("입출력 예") || label.starts_with("solution.") || label == "실행 결과"
        },
        statement,
    )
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
