//! Makes any bytes safe to print, and the invisible ones plain to see.

const LINE_BYTES: usize = 160;
const PREVIEW_LINES: usize = 12;

fn is_hidden(symbol: char) -> bool {
    let zero_width = matches!(symbol,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{3164}' | '\u{feff}');
    symbol != ' ' && (symbol.is_control() || symbol.is_whitespace() || zero_width)
}

pub fn escape(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for symbol in chunk.valid().chars() {
            if !is_hidden(symbol) {
                text.push(symbol);
            } else if symbol.is_ascii() {
                text.extend((symbol as u8).escape_ascii().map(char::from));
            } else {
                text.extend(symbol.escape_unicode());
            }
        }
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    text
}

/// Text that came from a user's file, or from its name.
pub fn name(text: &str) -> String {
    escape(text.as_bytes())
}

/// Shows the spaces at the end of a text as dots.
pub fn dot_trailing_spaces(text: &str) -> String {
    let kept = text.trim_end_matches(' ');
    kept.to_string() + &"·".repeat(text.len() - kept.len())
}

pub fn is_continuation(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}

/// One line, cut short between two characters if it is long.
pub fn line(bytes: &[u8]) -> String {
    if bytes.len() <= LINE_BYTES {
        return escape(bytes);
    }
    let cut = (LINE_BYTES - 3..LINE_BYTES).rfind(|&at| !is_continuation(bytes[at]));
    escape(&bytes[..cut.unwrap_or(LINE_BYTES)]) + "…"
}

pub fn lines(bytes: &[u8]) -> impl Iterator<Item = String> + '_ {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    lines.map(|text| line(text.strip_suffix(b"\n").unwrap_or(text)))
}

/// The first and the last lines of a text.
pub fn preview(bytes: &[u8]) -> Vec<String> {
    preview_of(bytes, PREVIEW_LINES)
}

pub fn preview_of(bytes: &[u8], most: usize) -> Vec<String> {
    let mut lines: Vec<String> = lines(bytes.trim_ascii()).collect();
    if lines.len() > most + 1 {
        lines.splice(most / 2..lines.len() - most / 2, ["…".to_string()]);
    }
    lines
}

/// How many columns a terminal gives a text: Hangul and other East Asian characters take two.
pub fn width(text: &str) -> usize {
    let is_wide = |symbol: &char| matches!(symbol, '\u{1100}'..='\u{115f}' | '\u{2e80}'..='\u{d7a3}' | '\u{ff01}'..='\u{ff60}' | '\u{1f300}'..);
    text.chars().count() + text.chars().filter(is_wide).count()
}

/// As in `1 case` and `1,200 cases`.
pub fn plural(count: usize, noun: &str) -> String {
    let mut digits = count.to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    format!("{digits} {noun}{}", if count == 1 { "" } else { "s" })
}

/// As in `a, b and c`. Past the first few, the rest are counted.
pub fn listed(names: &[String]) -> String {
    const MOST_NAMED: usize = 10;
    match names {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] if names.len() <= MOST_NAMED => {
            format!("{} and {last}", others.join(", "))
        }
        _ => format!("{} and {} more", names[..MOST_NAMED].join(", "), names.len() - MOST_NAMED),
    }
}

pub fn without_colour(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let first = parts.next().unwrap_or_default().to_string();
    parts.fold(first, |plain, part| plain + part.split_once('m').map_or(part, |parts| parts.1))
}

/// A word that a shell reads back as this very text.
pub fn shell_word(text: &str) -> String {
    let is_plain = |symbol: char| symbol.is_alphanumeric() || "-_./+,:@%".contains(symbol);
    if !text.is_empty() && text.chars().all(is_plain) {
        return text.to_string();
    }
    format!("'{}'", text.replace('\'', "'\\''"))
}
