//! Reduces HTML, Markdown and text copied from a browser to the same three kinds of block.

use crate::text::html::{self, Tag, Token, Tokens};

#[derive(Clone, Default, PartialEq)]
pub struct Cell {
    pub text: String,
    /// Whether it holds emphasis or a superscript, where the text on its own may mislead.
    pub styled: bool,
}

pub type Rows = Vec<Vec<Cell>>;

pub enum Block {
    Line(String),
    Table(Rows),
    Code(String),
    /// A table or a code block that the text ends within.
    CutShort,
}

const BREAKS: [&str; 10] = ["br", "div", "h1", "h2", "h3", "h4", "h5", "h6", "li", "p"];
const STYLES: [&str; 8] = ["b", "del", "em", "i", "s", "strong", "sub", "sup"];

/// A run of prose tells no more than its first lines do.
const LINES_KEPT: usize = 4;

/// Adds a line unless it only makes a run of prose longer, so that a large page stays small.
fn push_line(blocks: &mut Vec<Block>, line: &str) {
    let run = blocks.iter().rev().take(LINES_KEPT).filter(|block| matches!(block, Block::Line(_)));
    let may_be_heading = line.len() < 80
        && ["입력", "출력", "xample", "XAMPLE"].iter().any(|word| line.contains(word));
    if run.count() < LINES_KEPT || may_be_heading {
        blocks.push(Block::Line(spaced(line)));
    }
}

pub fn of(text: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    match html::is_html(text) {
        true => add_html(Tokens(text), &mut blocks),
        false => add_text(text, &mut blocks),
    }
    blocks
}

fn add_html(mut tokens: Tokens, blocks: &mut Vec<Block>) {
    let mut text = String::new();
    while let Some(token) = tokens.next() {
        match token {
            Token::Open(Tag { name: name @ ("table" | "pre"), .. }) => {
                add_text(&std::mem::take(&mut text), blocks);
                blocks.push(match tokens.until(name) {
                    None => Block::CutShort,
                    Some(inside) if name == "table" => Block::Table(rows_of(inside)),
                    Some(inside) => Block::Code(inside.preformatted()),
                });
            }
            Token::Open(Tag { name, .. }) | Token::Close(name) if BREAKS.contains(&name) => {
                text.push('\n')
            }
            Token::Text(more) => text += &html::decode(more),
            _ => {}
        }
    }
    add_text(&text, blocks);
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

fn add_text(text: &str, blocks: &mut Vec<Block>) {
    let text = text.replace('\u{a0}', "\u{2007}");
    let mut lines = text.lines().peekable();
    while let Some(line) = lines.next() {
        let is_fence = |line: &str| line.trim_start().starts_with("```");
        let is_header = line.contains('|') && lines.peek().is_some_and(|next| is_ruler(next));
        let mut take_while = |wanted: &dyn Fn(&str) -> bool| -> Vec<&str> {
            std::iter::from_fn(|| lines.next_if(|line| wanted(line))).collect()
        };
        if is_fence(line) {
            let code = take_while(&|line| !is_fence(line)).join("\n");
            blocks.push(lines.next().map_or(Block::CutShort, |_| Block::Code(spaced(&code))));
        } else if is_header {
            let body = take_while(&|line| line.contains('|'));
            blocks.push(Block::Table(
                [line].iter().chain(&body[1..]).map(|row| markdown_row(row)).collect(),
            ));
        } else if let Some(gap) = gap_of(line) {
            // A blank line between rows does not end the table, and a row cut short is still a row.
            let is_row = |line: &str| {
                line.trim().is_empty() || line.trim().contains(gap) || starts_like_a_value(line)
            };
            let rows =
                [line].into_iter().chain(take_while(&is_row)).filter(|row| !row.trim().is_empty());
            blocks.push(Block::Table(rows.map(|row| copied_row(row, gap)).collect()));
        } else if !line.trim().is_empty() {
            push_line(blocks, line.trim());
        }
    }
}

fn spaced(text: &str) -> String {
    text.replace('\u{2007}', " ")
}

/// What parts the cells of the copied table that this line would head.
fn gap_of(line: &str) -> Option<char> {
    let is_name =
        |word: &str| word.chars().all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '_');
    match line.trim() {
        line if line.contains('\t') => Some('\t'),
        line if line.contains('\u{2007}') && line.split('\u{2007}').map(str::trim).all(is_name) => {
            Some('\u{2007}')
        }
        _ => None,
    }
}

fn starts_like_a_value(line: &str) -> bool {
    let rest = line.trim().trim_start_matches(['[', '-']);
    rest.starts_with(['"', ']'])
        || (!rest.is_empty() && rest.chars().all(|symbol| "0123456789,.-[] ".contains(symbol)))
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
