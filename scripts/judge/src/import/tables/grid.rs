//! Finds the tables in a text: in HTML, in Markdown, or as a browser copies them.

use crate::error::Result;
use crate::import::pages::sections::{self, CUT_SHORT};
use crate::text::html::{self, Tag, Token, Tokens};

const STYLES: [&str; 8] = ["b", "del", "em", "i", "s", "strong", "sub", "sup"];
const NO_BREAK: char = '\u{a0}';

#[derive(Clone, Default, PartialEq)]
pub struct Cell {
    pub text: String,
    /// Whether it holds emphasis or a superscript, where the text on its own may mislead.
    pub styled: bool,
}

pub type Rows = Vec<Vec<Cell>>;

#[derive(Default)]
pub struct Tables {
    /// Each has a first cell.
    pub tables: Vec<Rows>,
    /// How many lines of prose and blocks of code stand around them.
    pub others: usize,
}

pub fn find(mut text: &str) -> Result<Tables> {
    let mut found = Tables::default();
    while !text.trim_start().is_empty() {
        text = text.trim_start();
        match take_table(&mut text)? {
            Some(rows) if !rows.is_empty() => found.tables.push(rows),
            _ => found.others += 1,
        }
    }
    Ok(found)
}

/// Moves past the table, the code block or the line that a text starts with.
fn take_table(text: &mut &str) -> Result<Option<Rows>> {
    let mut tokens = Tokens(text);
    if tokens.enter("table") {
        let table = tokens.until("table").ok_or(CUT_SHORT)?;
        *text = tokens.0;
        return Ok(Some(rows_of(table)));
    }
    if text.starts_with("```") {
        *text = sections::block(text)?.unwrap_or_default().1;
        return Ok(None);
    }
    let header = take_line(text);
    if header.contains('|') && text.lines().next().is_some_and(is_ruler) {
        take_line(text);
        let rows = take_rows(header, text, |line, is_apart, next| {
            let is_row = if is_apart {
                line.starts_with('|')
            } else {
                line.contains('|') || starts_like_a_value(line)
            };
            is_row && !is_ruler(next)
        });
        return Ok(Some(rows.into_iter().map(markdown_row).collect()));
    }
    let Some(gap) = gap_of(header) else { return Ok(None) };
    let rows = take_rows(header, text, |line, _, _| {
        line.trim().contains(gap) || starts_like_a_value(line)
    });
    Ok(Some(rows.into_iter().map(|row| copied_row(row, gap)).collect()))
}

fn take_line<'a>(text: &mut &'a str) -> &'a str {
    let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
    *text = rest;
    line
}

/// A blank line between rows does not end a table, and a row that is cut short is still a row.
/// `is_row` is given a line, whether a blank one comes before it, and the next line.
fn take_rows<'a>(
    header: &'a str,
    text: &mut &'a str,
    is_row: impl Fn(&str, bool, &str) -> bool,
) -> Vec<&'a str> {
    let mut rows = vec![header];
    loop {
        let mut rest = text.trim_start();
        let line = take_line(&mut rest);
        let is_apart = text.lines().next().is_some_and(|first| first.trim().is_empty());
        if !is_row(line, is_apart, rest.lines().next().unwrap_or_default()) {
            return rows;
        }
        rows.push(line);
        *text = rest;
    }
}

pub fn rows_of(table: Tokens) -> Rows {
    let mut rows: Rows = vec![Vec::new()];
    for token in table {
        let last = rows.len() - 1;
        match (token, rows[last].last_mut()) {
            (Token::Open(Tag { name: "tr", .. }), _) => rows.push(Vec::new()),
            (Token::Open(Tag { name: "td" | "th", .. }), _) => rows[last].push(Cell::default()),
            (Token::Open(Tag { name, .. }), Some(cell)) => {
                cell.styled |= STYLES.contains(&name);
                cell.text += match name {
                    "br" => "\n",
                    "sup" | "sub" => "^",
                    _ => "",
                };
            }
            (Token::Text(text), Some(cell)) => cell.text += &html::decode(text),
            _ => {}
        }
    }
    rows.retain(|row| !row.is_empty());
    rows.iter_mut().flatten().for_each(|cell| cell.text = cell.text.trim().to_string());
    rows
}

fn spaced(text: &str) -> String {
    text.replace(NO_BREAK, " ")
}

/// What parts the cells of the copied table that this line would head.
fn gap_of(line: &str) -> Option<char> {
    let is_name =
        |word: &str| word.chars().all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '_');
    match line.trim() {
        line if line.contains('\t') => Some('\t'),
        line if line.contains(NO_BREAK) && line.split(NO_BREAK).map(str::trim).all(is_name) => {
            Some(NO_BREAK)
        }
        _ => None,
    }
}

fn starts_like_a_value(line: &str) -> bool {
    let line = line.replace("true", "1").replace("false", "0");
    let rest = line.trim().trim_start_matches(['[', '-']);
    let mut unquoted = rest.split('"').step_by(2).flat_map(str::chars);
    let ends = [line.split_whitespace().next(), line.split_whitespace().next_back()];
    rest.starts_with(['"', ']'])
        || ends.iter().all(|word| word.is_some_and(|word| word.parse::<i64>().is_ok()))
        || (rest.contains(|symbol: char| symbol.is_ascii_digit())
            && unquoted.all(|symbol| "0123456789,.-[] \t".contains(symbol)))
}

fn copied_row(line: &str, gap: char) -> Vec<Cell> {
    let cells =
        line.trim().split(gap).map(|text| Cell { text: spaced(text.trim()), styled: false });
    cells.filter(|cell| gap == '\t' || !cell.text.is_empty()).collect()
}

fn is_ruler(line: &str) -> bool {
    line.contains('|')
        && line.contains('-')
        && line.chars().all(|symbol| "|-:".contains(symbol) || symbol.is_whitespace())
}

fn markdown_row(line: &str) -> Vec<Cell> {
    let line = line.trim().replace("\\|", "\0");
    let line = line.strip_prefix('|').unwrap_or(&line);
    let cells = line.strip_suffix('|').unwrap_or(line).split('|');
    cells.map(|text| markdown_cell(spaced(text).replace('\0', "|").trim())).collect()
}

fn markdown_cell(text: &str) -> Cell {
    let within = |open: &str, close: &str| text.strip_prefix(open)?.strip_suffix(close);
    let text = match (within("`", "`"), within("<code>", "</code>")) {
        (Some(code), _) => code.to_string(),
        (_, Some(code)) => html::decode(code),
        // JSON has none of these escapes, so they are Markdown's.
        _ => html::decode(&["[", "]", "*", "_"].iter().fold(text.to_string(), |text, mark| {
            let parts: Vec<String> =
                text.split("\\\\").map(|part| part.replace(&format!("\\{mark}"), mark)).collect();
            parts.join("\\\\")
        })),
    };
    Cell { text: text.trim().to_string(), styled: false }
}
