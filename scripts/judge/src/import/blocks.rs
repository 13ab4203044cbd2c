//! Reduces HTML, Markdown and text copied from a browser to the same three kinds of block.

use crate::text::html::{self, Token};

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

pub fn of_html(tokens: &[Token]) -> Vec<Block> {
    let (mut blocks, mut text, mut rest) = (Vec::new(), String::new(), tokens);
    while let Some((token, after)) = rest.split_first() {
        rest = after;
        match token {
            Token::Open(tag) if tag.name == "table" || tag.name == "pre" => {
                blocks.append(&mut of_text(&std::mem::take(&mut text)));
                let end = rest
                    .iter()
                    .position(|token| matches!(token, Token::Close(name) if *name == tag.name));
                let (inside, after) = rest.split_at(end.unwrap_or(rest.len()));
                rest = after;
                blocks.push(match tag.name.as_str() {
                    _ if end.is_none() => Block::CutShort,
                    "table" => Block::Table(rows_of(inside)),
                    _ => Block::Code(html::preformatted(&cell_of(inside).text).to_string()),
                });
            }
            Token::Open(html::Tag { name, .. }) | Token::Close(name)
                if BREAKS.contains(&name.as_str()) =>
            {
                text.push('\n')
            }
            Token::Text(more) => text += more,
            _ => {}
        }
    }
    blocks.append(&mut of_text(&text));
    blocks
}

fn opens(token: &Token, names: &[&str]) -> bool {
    matches!(token, Token::Open(tag) if names.contains(&tag.name.as_str()))
}

fn rows_of(table: &[Token]) -> Rows {
    let trimmed = |cell: Cell| Cell { text: cell.text.trim().to_string(), ..cell };
    let cells = |row: &[Token]| {
        row.split(|token| opens(token, &["td", "th"])).skip(1).map(cell_of).map(trimmed).collect()
    };
    table
        .split(|token| opens(token, &["tr"]))
        .map(cells)
        .filter(|row: &Vec<Cell>| !row.is_empty())
        .collect()
}

fn cell_of(tokens: &[Token]) -> Cell {
    let mut cell = Cell::default();
    for token in tokens {
        cell.styled |= opens(token, &STYLES);
        match token {
            Token::Text(text) => cell.text += text,
            _ if opens(token, &["br"]) => cell.text.push('\n'),
            _ if opens(token, &["sup", "sub"]) => cell.text.push('^'),
            _ => {}
        }
    }
    cell
}

pub fn of_text(text: &str) -> Vec<Block> {
    let text = text.replace('\u{a0}', "\u{2007}");
    let (mut blocks, lines): (Vec<Block>, Vec<&str>) = (Vec::new(), text.lines().collect());
    let mut rest = &lines[..];
    while let Some((&line, after)) = rest.split_first() {
        rest = after;
        let mut take_while = |wanted: &dyn Fn(&str) -> bool| {
            let taken;
            (taken, rest) = rest.split_at(rest.iter().take_while(|line| wanted(line)).count());
            taken
        };
        if line.trim_start().starts_with("```") {
            let code = take_while(&|line| !line.trim_start().starts_with("```")).join("\n");
            blocks.push(if rest.is_empty() { Block::CutShort } else { Block::Code(spaced(&code)) });
            rest = rest.get(1..).unwrap_or_default();
        } else if line.contains('|') && after.first().is_some_and(|next| is_ruler(next)) {
            let body = take_while(&|line| line.contains('|'));
            blocks.push(Block::Table(
                [line].iter().chain(&body[1..]).map(|row| markdown_row(row)).collect(),
            ));
        } else if let Some(gap) = gap_of(line) {
            // A blank line between rows does not end the table, and a row cut short is still a row.
            let is_row = |line: &str| {
                line.trim().is_empty() || line.trim().contains(gap) || starts_like_a_value(line)
            };
            let rows = [line].into_iter().chain(take_while(&is_row).iter().copied());
            blocks.push(Block::Table(
                rows.filter(|row| !row.trim().is_empty()).map(|row| copied_row(row, gap)).collect(),
            ));
        } else if !line.trim().is_empty() {
            blocks.push(Block::Line(spaced(line.trim())));
        }
    }
    blocks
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
