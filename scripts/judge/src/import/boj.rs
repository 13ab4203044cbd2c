//! A BOJ problem's page, saved as HTML, copied as text or kept as Markdown.

use super::blocks::{self, Block, Rows};
use super::sections::{self, Sections, MAX_SAMPLES};
use super::{expect_limits, megabytes, seconds, Sample, Statement};
use crate::error::Result;
use crate::text::html::{Tag, Token, Tokens};

/// The headings of a sample's input and of its output, in the Korean and the English interface.
const SIDES: [[&str; 2]; 2] = [["예제 입력", "sample input"], ["예제 출력", "sample output"]];
const COPY_BUTTON: [&str; 2] = ["복사", "copy"];
const TIME_LIMIT: [&str; 2] = ["시간 제한", "time limit"];
/// The headings that may follow the last sample.
const LATER_HEADINGS: &str = "힌트|노트|출처|알고리즘 분류|메모|비슷한 문제|시간 제한|메모리 제한|채점 및 기타 정보|링크|제한|\
    서브태스크|첨부|hint|note|notes|source|algorithm classification|time limit|memory limit|subtask|attachments";

fn statement(labels: &str) -> Statement {
    let mut statement = Statement { site: Some("acmicpc.net".to_string()), ..Statement::default() };
    statement.is_interactive = labels.contains("인터랙티브");
    if labels.contains("스페셜 저지") && !statement.is_interactive {
        statement.warnings.push(
            "BOJ has a checker for this problem; set Float as `match` in suite.yml, or use scripts/new --checker"
                .to_string(),
        );
    }
    statement
}

fn is_title(tag: &Tag) -> bool {
    tag.attribute("id") == Some("problem_title")
}

/// `None` when the text is not a BOJ page's HTML.
pub fn parse_page(text: &str) -> Result<Option<Statement>> {
    if !text.contains("sample-") && !text.contains("problem_title") {
        return Ok(None);
    }
    let (mut tokens, mut id) = (Tokens(text), None);
    let mut samples: Vec<[Option<String>; 2]> = Vec::new();
    let title = tokens.within(is_title).map(Tokens::text);
    while let Some(token) = tokens.next() {
        let Token::Open(tag) = token else { continue };
        let element = tag.attribute("id").unwrap_or_default();
        let number = |(side, start): (usize, &str)| {
            Some((side, element.strip_prefix(start)?.parse::<usize>().ok()?))
        };
        let sample = ["sample-input-", "sample-output-"].into_iter().enumerate().find_map(number);
        if let Some((side, number @ 1..=MAX_SAMPLES)) = sample {
            samples.resize(samples.len().max(number), [None, None]);
            samples[number - 1][side] = tokens.until(tag.name).map(Tokens::preformatted);
        } else if tag.attribute("name") == Some("problem-id") {
            id = tag.attribute("content").map(str::to_string);
        }
    }
    if title.is_none() && samples.is_empty() {
        return Ok(None);
    }
    let header = text.match_indices("<h1").take(8).find_map(|(at, _)| {
        Tokens(&text[at..]).until("h1").filter(|header| header.within(is_title).is_some())
    });
    let labels = header.map(Tokens::text).unwrap_or_default().replacen(
        title.as_deref().unwrap_or_default(),
        "",
        1,
    );
    let table = |(at, _): (usize, &str)| {
        Tokens(&text[at..]).until("table").map(blocks::rows_of).filter(is_limits)
    };
    let limits = text.match_indices("<table").take(8).find_map(table);
    let mut statement = Statement { title, id, ..statement(&labels) };
    read_limits(limits.as_ref(), &mut statement);
    // An interactive problem's samples do not say whose turn each line is.
    samples.retain(|_| !statement.is_interactive);
    for (number, sides) in (1..).zip(samples) {
        let [Some(input), Some(output)] = sides else {
            return Err(format!("sample {number} is missing or cut short; save the whole page"));
        };
        statement.samples.push(Sample::of_lines(format!("sample-{number}"), &input, &output));
    }
    Ok(Some(statement))
}

fn is_limits(rows: &Rows) -> bool {
    rows.len() > 1
        && rows[0]
            .first()
            .is_some_and(|cell| TIME_LIMIT.contains(&sections::label(&cell.text).as_str()))
}

/// Reads `2 초` or `2 seconds`, and `128 MB`, from the table under the title.
fn read_limits(table: Option<&Rows>, statement: &mut Statement) {
    let limit = |column: usize, units: &[&str]| {
        let text = sections::label(&table?[1].get(column)?.text);
        units.iter().find_map(|unit| text.split_once(unit)?.0.trim().parse::<f64>().ok())
    };
    statement.time = limit(0, &["초", "sec", " s"]).and_then(seconds);
    statement.memory = limit(1, &["mb"]).and_then(megabytes);
    expect_limits(statement);
}

/// The side and the number of a heading such as `예제 입력 1 복사`. A lone sample may have no number.
fn heading_of(label: &str) -> Option<(usize, usize)> {
    let rest =
        |side: usize| SIDES[side].iter().find_map(|start| Some((side, label.strip_prefix(start)?)));
    let (side, rest) = rest(0).or(rest(1))?;
    match COPY_BUTTON.iter().fold(rest, |rest, button| rest.trim_end_matches(button)).trim() {
        "" => Some((side, 1)),
        number => Some((side, number.trim_start_matches('#').parse().ok()?)),
    }
}

/// `None` when the text is not from a BOJ problem.
pub fn parse_text(text: &str) -> Result<Option<Statement>> {
    let text = text.replace('\u{a0}', " ");
    let (top, parts) = sections::split(&text, heading_of);
    let is_limit = |label: &str| {
        TIME_LIMIT.iter().any(|start| label.trim_start_matches(['|', ' ', '*']).starts_with(start))
    };
    let (above, under) = sections::split(top, |label| is_limit(label).then_some(()));
    let table = top[above.len()..].lines().take(8).collect::<Vec<&str>>().join("\n");
    let limits = blocks::of(&table).into_iter().find_map(|block| match block {
        Block::Table(rows) => Some(rows).filter(is_limits),
        _ => None,
    });
    if parts.is_empty() && limits.is_none() {
        return Ok(None);
    }
    let mut statement = read_header(above, !under.is_empty())?;
    if !under.is_empty() {
        read_limits(limits.as_ref(), &mut statement);
    }
    let mut samples = Vec::new();
    for pair in parts.chunks(2).filter(|_| !statement.is_interactive) {
        let ((side, number), input) = pair[0];
        let Some(&(_, output)) = pair.get(1).filter(|second| side == 0 && second.0 == (1, number))
        else {
            return Err(format!(
                "{} {number} has no {} {number}; copy both",
                SIDES[side][0],
                SIDES[1 - side][0]
            ));
        };
        let [input, output] = [input, output].map(|section| {
            ["복사\n", "Copy\n"]
                .iter()
                .find_map(|button| section.strip_prefix(button))
                .unwrap_or(section)
        });
        samples.push(Sections {
            name: format!("sample-{number}"),
            title: format!("예제 출력 {number}"),
            input,
            output,
        });
    }
    // `Source` could be a line of output, so English headings count only on an English page.
    let is_english =
        sections::label(text[top.len()..].lines().next().unwrap_or_default()).starts_with("sample");
    let is_later = |label: &str| {
        label.is_ascii() == is_english && LATER_HEADINGS.split('|').any(|later| later == label)
    };
    sections::add_samples(&samples, is_later, &mut statement)?;
    Ok(Some(statement))
}

/// The id and the title: in Markdown's top heading, as `# 1000번: A+B`, or just above the limits.
fn read_header(above: &str, has_limits: bool) -> Result<Statement> {
    let lines = || above.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_number = |text: &&str| text.parse::<u32>().is_ok();
    if let Some(heading) = lines().next().and_then(|line| line.strip_prefix("# ")) {
        let (id, title) = heading.split_once('번').filter(|parts| is_number(&parts.0)).unzip();
        let title = title.unwrap_or(heading).trim_start_matches([':', '-', ' ']);
        return Ok(Statement {
            id: id.map(str::to_string),
            title: Some(title.to_string()),
            ..statement("")
        });
    }
    let near: Vec<&str> = lines().rev().take(if has_limits { 40 } else { 0 }).collect();
    let id = near.iter().filter_map(|line| line.strip_suffix('번')).find(is_number);
    let title = near.iter().map(|line| without_labels(line)).find(|line| !line.is_empty());
    let labels = near[..near.len().min(4)].join(" ");
    Ok(Statement {
        id: id.map(str::to_string),
        title: title.map(str::to_string),
        ..statement(&labels)
    })
}

/// Drops the badges that BOJ puts after a title.
fn without_labels(mut line: &str) -> &str {
    let labels = [
        "인터랙티브",
        "성공",
        "실패",
        "다국어",
        "한국어",
        "스페셜 저지",
        "서브태스크",
        "출처",
        "분류",
    ];
    while let Some(rest) = labels.iter().find_map(|label| line.strip_suffix(label)) {
        line = rest.trim_end();
    }
    line
}
