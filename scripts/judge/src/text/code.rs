//! Source code with a space in place of each comment, string and character literal.

pub fn of_rust(source: &str) -> String {
    blank(source, |rest| comment_length(rest, true).or_else(|| rust_literal_length(rest)))
}

/// For C++, Java and JavaScript, which may stand among prose: a quote, which may be an
/// apostrophe, ends with its line.
pub fn of_c_family(source: &str) -> String {
    blank(source, |rest| {
        comment_length(rest, false).or_else(|| quoted_length(rest, |symbol| symbol == '\n'))
    })
}

pub fn is_in_word(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_' || symbol == '$'
}

fn blank(source: &str, skipped_length: impl Fn(&str) -> Option<usize>) -> String {
    let (mut code, mut rest) = (String::new(), source);
    while let Some(first) = rest.chars().next() {
        let skipped = skipped_length(rest);
        code.push(if skipped.is_some() { ' ' } else { first });
        rest = &rest[skipped.unwrap_or(first.len_utf8())..];
    }
    code
}

fn comment_length(text: &str, nests: bool) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    text.strip_prefix("/*")?;
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < text.len() {
        match text.as_bytes()[at..] {
            [b'/', b'*', ..] if nests => (depth, at) = (depth + 1, at + 2),
            [b'*', b'/', ..] => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    Some(at)
}

fn rust_literal_length(text: &str) -> Option<usize> {
    match text.chars().next()? {
        'r' => {
            let opening = text.len() - text[1..].trim_start_matches('#').len();
            let close = format!("\"{}", &text[1..opening]);
            Some(opening + 1 + text[opening..].strip_prefix('"')?.find(&close)? + close.len())
        }
        // A lone quote opens a lifetime.
        '\'' if !text.starts_with("'\\") && text.chars().nth(2) != Some('\'') => None,
        _ => quoted_length(text, |_| false),
    }
}

fn quoted_length(text: &str, ends_early: impl Fn(char) -> bool) -> Option<usize> {
    let mut symbols = text.char_indices();
    let quote = symbols.next().map(|first| first.1).filter(|first| ['"', '\''].contains(first))?;
    loop {
        match symbols.next() {
            None => return Some(text.len()),
            Some((_, '\\')) => drop(symbols.next()),
            Some((at, symbol)) if symbol == quote || ends_early(symbol) => {
                return Some(at + usize::from(symbol == quote))
            }
            _ => {}
        }
    }
}
