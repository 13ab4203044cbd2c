//! A BOJ problem's page, saved as HTML or copied as text.

use super::blocks::{self, Block};
use super::{megabytes, seconds, Sample, Statement};
use crate::error::Result;
use crate::text::html::{self, Tag, Token};

const SIDES: [&str; 2] = ["예제 입력", "예제 출력"];
/// The headings that may follow the last sample.
const LATER_HEADINGS: [&str; 13] = [
    "힌트",
    "노트",
    "출처",
    "알고리즘 분류",
    "메모",
    "비슷한 문제",
    "시간 제한",
    "메모리 제한",
    "채점 및 기타 정보",
    "링크",
    "제한",
    "서브태스크",
    "첨부",
];
const MAX_SAMPLES: usize = 1000;

fn statement(labels: &str) -> Result<Statement> {
    let mut statement = Statement { site: Some("acmicpc.net".to_string()), ..Statement::default() };
    if labels.contains("인터랙티브") {
        return Err("this problem is interactive, which the harness cannot judge".to_string());
    }
    if labels.contains("스페셜 저지") {
        statement.warnings.push(
            "BOJ has a checker for this problem; set Float or Checker as `match` in suite.yml"
                .to_string(),
        );
    }
    Ok(statement)
}

fn has_id(tag: &Tag, id: &str) -> bool {
    tag.attribute("id") == Some(id)
}

/// `None` when the page is not a BOJ problem.
pub fn parse_page(tokens: &[Token]) -> Result<Option<Statement>> {
    let tags = || {
        tokens
            .iter()
            .filter_map(|token| if let Token::Open(tag) = token { Some(tag) } else { None })
    };
    let number_of = |tag: &Tag| {
        let id = tag.attribute("id")?;
        id.strip_prefix("sample-input-")
            .or(id.strip_prefix("sample-output-"))?
            .parse::<usize>()
            .ok()
    };
    let count = tags().filter_map(number_of).max().unwrap_or_default();
    let title = html::text_within(tokens, |tag| has_id(tag, "problem_title"));
    if title.is_none() && count == 0 {
        return Ok(None);
    }
    let holds_title = |part: &&[Token]| {
        part.iter().any(|token| matches!(token, Token::Open(tag) if has_id(tag, "problem_title")))
    };
    let header = tokens
        .split_inclusive(|token| matches!(token, Token::Close(name) if name == "h1"))
        .find(holds_title);
    let labels = header
        .and_then(|header| html::text_within(header, |tag| tag.name == "h1"))
        .unwrap_or_default();
    let mut statement = statement(&labels.replacen(title.as_deref().unwrap_or_default(), "", 1))?;
    statement.title = title;
    let meta = tags().find(|tag| tag.attribute("name") == Some("problem-id"));
    statement.id = meta.and_then(|tag| tag.attribute("content")).map(str::to_string);
    read_limits(&blocks::of_html(tokens), &mut statement);
    statement.expect_limits();
    for number in 1..=count.min(MAX_SAMPLES) {
        let [input, output] = [("input", SIDES[0]), ("output", SIDES[1])].map(|(side, heading)| {
            let id = format!("sample-{side}-{number}");
            html::text_within(tokens, |tag| has_id(tag, &id))
                .ok_or(format!("{heading} {number} is missing or cut short; save the whole page"))
        });
        let name = format!("sample-{number}");
        statement.samples.push(Sample::of_lines(
            name,
            html::preformatted(&input?),
            html::preformatted(&output?),
        ));
    }
    Ok(Some(statement))
}

/// Reads `2 초` and `128 MB` from the table under the title, and tells whether it is there.
fn read_limits(blocks: &[Block], statement: &mut Statement) -> bool {
    let table = blocks.iter().find_map(|block| match block {
        Block::Table(rows) if rows.len() > 1 && rows[0][0].text == "시간 제한" => Some(rows),
        _ => None,
    });
    let Some(rows) = table else { return false };
    let limit = |column: usize, unit: &str| {
        rows[1].get(column)?.text.split_once(unit)?.0.trim().parse::<f64>().ok()
    };
    statement.time = limit(0, "초").and_then(seconds);
    statement.memory = limit(1, "MB").and_then(megabytes);
    true
}

/// The side and the number of a heading such as `예제 입력 1 복사`.
fn heading_of(line: &str) -> Option<(usize, usize)> {
    let line = line.trim().trim_start_matches(['#', ' ']);
    let side = SIDES.iter().position(|side| line.starts_with(side))?;
    Some((side, line[SIDES[side].len()..].trim_end_matches("복사").trim().parse().ok()?))
}

/// `None` when the text is not from a BOJ problem.
pub fn parse_text(text: &str) -> Result<Option<Statement>> {
    let text = text.replace('\u{a0}', " ");
    let lines: Vec<&str> = text.lines().collect();
    let start = lines.iter().position(|line| heading_of(line).is_some()).unwrap_or(lines.len());
    let (top, rest) = lines.split_at(start);
    let limits = top.iter().position(|line| line.trim().starts_with("시간 제한"));
    if rest.is_empty() && limits.is_none() {
        return Ok(None);
    }
    let above = &top[..limits.unwrap_or_default()];
    let title_line =
        above.iter().map(|line| line.trim()).rfind(|line| !line.is_empty() && !is_label(line));
    let mut statement = statement(&above[above.len().saturating_sub(4)..].join(" "))?;
    statement.title = title_line.map(|line| without_labels(line).to_string());
    let ids = above.iter().filter_map(|line| line.trim().strip_suffix('번'));
    statement.id = ids.into_iter().rfind(|id| id.parse::<u32>().is_ok()).map(str::to_string);
    if !read_limits(&blocks::of_text(&top[above.len()..].join("\n")), &mut statement)
        && rest.is_empty()
    {
        return Ok(None);
    }
    if limits.is_some() {
        statement.expect_limits();
    }
    read_samples(rest, &mut statement)?;
    Ok(Some(statement))
}

/// Drops the badges that BOJ puts after a title.
fn without_labels(mut line: &str) -> &str {
    let labels = ["성공", "실패", "다국어", "한국어", "스페셜 저지", "서브태스크", "출처", "분류"];
    while let Some(rest) = labels.iter().find_map(|label| line.strip_suffix(label)) {
        line = rest.trim_end();
    }
    line
}

fn is_label(line: &str) -> bool {
    without_labels(line).is_empty()
}

fn read_samples(lines: &[&str], statement: &mut Statement) -> Result<()> {
    let mut parts: Vec<((usize, usize), &[&str])> = Vec::new();
    for part in lines.chunk_by(|_, line| heading_of(line).is_none()) {
        let has_button =
            !part[0].contains("복사") && part.get(1).is_some_and(|line| line.trim() == "복사");
        parts.push((heading_of(part[0]).unwrap_or_default(), &part[1 + usize::from(has_button)..]));
    }
    // Some browsers put a blank line under every heading. One under a single heading is data.
    let padded = parts.iter().all(|part| part.1.first().is_none_or(|line| line.is_empty()));
    for pair in parts.chunks(2) {
        let ((side, number), input) = pair[0];
        let Some(&(_, mut output)) =
            pair.get(1).filter(|second| side == 0 && second.0 == (1, number))
        else {
            return Err(format!(
                "{} {number} has no {} {number}; copy both",
                SIDES[side],
                SIDES[1 - side]
            ));
        };
        output =
            output.split(|line| LATER_HEADINGS.contains(&line.trim())).next().unwrap_or_default();
        let end = output.iter().rposition(|line| !line.trim().is_empty());
        output = &output[..end.map_or(0, |last| last + 1)];
        let (input, mut output) = (body(input, padded), body(output, padded));
        // A remark on a sample follows it with no heading, so only its look tells it from output.
        if let Some(at) = output.iter().position(|line| is_prose(line)).filter(|&at| at > 0) {
            let remark = output[at].trim();
            statement.warnings.push(format!("예제 출력 {number} was cut before `{remark}`, which reads as a remark; check sample-{number}.out"));
            output = body(&output[..at], false);
        } else if output.iter().any(|line| line.is_empty()) {
            statement.warnings.push(format!("예제 출력 {number} holds a blank line, and may have taken in a remark; check sample-{number}.out"));
        }
        if output.is_empty() {
            return Err(format!(
                "예제 출력 {number} is empty; copy all of it, or import the page as HTML"
            ));
        }
        statement.samples.push(Sample::of_lines(
            format!("sample-{number}"),
            &input.join("\n"),
            &output.join("\n"),
        ));
    }
    Ok(())
}

fn body<'a>(lines: &'a [&'a str], padded: bool) -> &'a [&'a str] {
    let end = lines.iter().rposition(|line| !line.is_empty()).map_or(0, |last| last + 1);
    &lines[usize::from(padded).min(end)..end]
}

fn is_prose(line: &str) -> bool {
    let (line, words) = (line.trim(), line.split_whitespace().count());
    let has_hangul = line.chars().any(|symbol| ('가'..='힣').contains(&symbol));
    let is_sentence = line.ends_with(['.', ':']) && line.contains(char::is_lowercase) && words >= 6;
    (has_hangul && (words >= 3 || line.ends_with("다."))) || is_sentence
}
