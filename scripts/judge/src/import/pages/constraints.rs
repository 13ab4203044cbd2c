//! Finds the constraints on a page of Programmers or CodinGame, and gives them as a plain list.

use super::sections;
use crate::text::html::{self, Token, Tokens};

const HEADINGS: [&str; 4] = ["제한사항", "제한조건", "제약사항", "제약조건"];
/// Older pages have their bounds under these instead.
const OLDER_HEADINGS: [&str; 2] = ["입력형식", "매개변수설명"];
const PUZZLE_HEADINGS: [&str; 2] = ["constraints", "contraintes"];
/// Text copied from a browser has no mark on the next heading.
const LATER_HEADINGS: [&str; 7] =
    ["입출력", "예제", "입력형식", "출력형식", "example", "exemple", "solution"];
const MAX_NESTING: usize = 8;

pub fn of_function(page: &str) -> Option<String> {
    find(page, &HEADINGS).or_else(|| find(page, &OLDER_HEADINGS))
}

pub fn of_puzzle(page: &str) -> Option<String> {
    find(page, &PUZZLE_HEADINGS)
}

/// A Markdown list, indented as the page's is, with `10^9` for a power.
fn find(page: &str, headings: &[&str]) -> Option<String> {
    let text = if html::is_html(page) {
        outline(page)
    } else {
        html::decode(&page.replace("<sup>", "^").replace("</sup>", ""))
    };
    let mut lines = text.lines().skip_while(|line| !headings.contains(&letters(line).as_str()));
    lines.next()?;
    let mut list = String::new();
    for line in lines.take_while(|line| !ends_section(line)) {
        let indent = &line[..line.len() - line.trim_start().len()];
        // The site's editor leaves these behind, unseen.
        let line = line.replace(['\u{8}', '\u{200b}'], "");
        let words: Vec<&str> = line.split_whitespace().collect();
        let words = match words[..] {
            ["-" | "*" | "+" | "•", ..] => &words[1..],
            _ => &words[..],
        };
        let item = words.join(" ").replace("**", "").replace(['`', '\\'], "");
        if item.contains(char::is_alphanumeric) {
            list += &format!("{}- {item}\n", " ".repeat(indent.chars().count()));
        }
    }
    let shows_powers = html::is_html(page) || list.contains('^');
    Some(if shows_powers { list } else { with_doubts(&list) }).filter(|list| !list.is_empty())
}

fn letters(line: &str) -> String {
    sections::label(line).replace(|symbol: char| !symbol.is_alphanumeric(), "")
}

fn ends_section(line: &str) -> bool {
    let is_table = line.starts_with('|') || line.trim().contains('\t');
    let letters = letters(line);
    let is_short = letters.chars().count() <= 12 && !line.trim_start().starts_with(['-', '*']);
    let is_heading = is_short && LATER_HEADINGS.iter().any(|word| letters.starts_with(word));
    line.starts_with('#') || is_table || is_heading
}

/// The page's text, less its tables, with `#` before a heading and a list's items indented.
fn outline(page: &str) -> String {
    let mut text = String::new();
    let mut depth: usize = 0;
    let mut tokens = Tokens(page);
    while let Some(token) = tokens.next() {
        match token {
            Token::Open(tag) => match tag.name {
                "ul" | "ol" => depth += 1,
                "sup" => text.push('^'),
                "table" => drop(tokens.until("table")),
                "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => text += "\n# ",
                "li" | "p" | "br" | "div" => text.push('\n'),
                _ => {}
            },
            Token::Close("ul" | "ol") => depth = depth.saturating_sub(1),
            Token::Close("h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "li" | "p") => text.push('\n'),
            Token::Close(_) => {}
            Token::Text(written) => {
                for line in html::decode(written).split_inclusive('\n') {
                    if text.ends_with('\n') && depth > 0 {
                        text += &"  ".repeat(depth.min(MAX_NESTING) - 1);
                        text += "- ";
                    }
                    text += &line.replace('\t', " ");
                }
            }
        }
    }
    text
}

/// A browser copies 10⁹ as `109`, and 2³¹ as `231`. Such a number gets its other reading beside it,
/// for the examples or the user to settle.
fn with_doubts(line: &str) -> String {
    let is_in_number = |symbol: char| symbol.is_ascii_digit() || symbol == ',';
    let mut text = String::new();
    for piece in line.split_inclusive(|symbol| !is_in_number(symbol)) {
        let digits = piece.trim_end_matches(|symbol: char| !symbol.is_ascii_digit());
        text += digits;
        match digits.parse() {
            Ok(102..=109 | 1010..=1018) => text += &format!(" (or 10^{}?)", &digits[2..]),
            // Far likelier as they stand.
            Ok(250 | 255 | 256) => {}
            Ok(210..=264) => text += &format!(" (or 2^{}?)", &digits[1..]),
            _ => {}
        }
        text += &piece[digits.len()..];
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_keeps_its_powers_and_its_nesting_and_ends_at_the_next_heading() {
        let page = "<p>글</p><h5>[제한 조건]</h5>\n<ul>\n<li>0 &lt; <code>n</code> ≤ 10<sup>9</sup>\n\
            <ul><li>k ≤ 105</li></ul></li></ul><h5>정확성 테스트 제한 사항</h5><ul><li>n ≤ 5</li></ul>";
        assert_eq!(of_function(page).unwrap(), "- 0 < n ≤ 10^9\n  - k ≤ 105\n");
    }

    #[test]
    fn a_copied_number_that_may_be_a_power_shows_both_readings() {
        let page = "제한사항\n1 ≤ n ≤ 109\n1,105 ≤ k < 231, 100\n입출력 예\nn\tresult\n";
        let expected = "- 1 ≤ n ≤ 109 (or 10^9?)\n- 1,105 ≤ k < 231 (or 2^31?), 100\n";
        assert_eq!(of_function(page).unwrap(), expected);
    }
}
