//! Splits HTML into tags and text. A README mixes HTML with text such as `vector<int>`, so only
//! the names below count as tags.

use crate::error::Result;
use crate::text::json::MAX_DEPTH;

/// Tags that have an end tag, and so can be nested too deep.
const PAIRED: &str = "a abbr article aside b blockquote button center code del div em font footer \
    form h1 h2 h3 h4 h5 h6 header i kbd label main mark nav noscript ol pre s samp script section \
    select small span strong style sub sup svg table textarea title tt u ul var";
const UNPAIRED: &str = "!doctype body br caption col colgroup dd dl dt head hr html iframe img \
    input li link meta option p tbody td tfoot th thead tr wbr";
const ENTITIES: &str = "amp& lt< gt> quot\" apos' nbsp\u{a0} le≤ ge≥ ne≠ times× divide÷ minus− \
    plusmn± middot· hellip… ndash– mdash— lsquo‘ rsquo’ ldquo“ rdquo” laquo« raquo» deg° copy© reg® \
    larr← rarr→ uarr↑ darr↓ bull• infin∞ pi\u{3c0} yen¥ euro€ pound£ cent¢ sect§ aacuteá eacuteé \
    egraveè iacuteí oacuteó uacuteú ntildeñ ccedilç aumlä oumlö uumlü szligß";

pub struct Tag<'a> {
    pub name: String,
    attributes: &'a str,
}

pub enum Token<'a> {
    Open(Tag<'a>),
    Close(String),
    /// With its entities decoded.
    Text(String),
}

impl<'a> Tag<'a> {
    pub fn attribute(&self, name: &str) -> Option<&'a str> {
        self.attributes.match_indices(name).find_map(|(at, _)| {
            self.attributes[..at].strip_suffix(char::is_whitespace)?;
            let value =
                self.attributes[at + name.len()..].trim_start().strip_prefix('=')?.trim_start();
            match value.chars().next()? {
                quote @ ('"' | '\'') => value[1..].split(quote).next(),
                _ => value.split_whitespace().next(),
            }
        })
    }
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

/// The name of the tag that a text starts with, and what follows the name.
fn tag_name(text: &str) -> Option<(String, &str)> {
    let text = text.strip_prefix("</").or(text.strip_prefix('<'))?;
    let length =
        text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'!').count();
    let (name, rest) = (text[..length].to_ascii_lowercase(), &text[length..]);
    let ends = length > 0 && rest.starts_with([' ', '\t', '\n', '/', '>']);
    (ends && (is_among(PAIRED, &name) || is_among(UNPAIRED, &name))).then_some((name, rest))
}

/// Whether a line starts with a tag. A table's cell may hold one, but then within quotes.
pub fn is_html(text: &str) -> bool {
    text.lines().any(|line| tag_name(line.trim_start()).is_some() && !line.trim().contains('\t'))
        || tag_name(text.trim_start()).is_some()
}

pub fn tokens(text: &str) -> Result<Vec<Token<'_>>> {
    let (mut tokens, mut open, mut rest) = (Vec::new(), Vec::new(), text);
    while !rest.is_empty() {
        if let Some(comment) = rest.strip_prefix("<!--") {
            rest = comment.split_once("-->").map_or("", |parts| parts.1);
        } else if let Some((name, inside)) = tag_name(rest) {
            let Some(end) = tag_end(inside) else { break };
            let closes = rest.starts_with("</");
            rest = &inside[end + 1..];
            if closes {
                open.truncate(open.iter().rposition(|outer| *outer == name).unwrap_or(open.len()));
                tokens.push(Token::Close(name));
            } else if name == "script" || name == "style" {
                rest = rest.find(&format!("</{name}")).map_or("", |end| &rest[end..]);
            } else {
                open.extend(is_among(PAIRED, &name).then(|| name.clone()));
                if open.len() > MAX_DEPTH {
                    return Err(format!("its tags are nested over {MAX_DEPTH} deep"));
                }
                tokens.push(Token::Open(Tag { name, attributes: &inside[..end] }));
            }
        } else {
            let mut starts = rest.match_indices('<').map(|(at, _)| at).filter(|&at| at > 0);
            let end = starts
                .find(|&at| rest[at..].starts_with("<!--") || tag_name(&rest[at..]).is_some());
            let (plain, after) = rest.split_at(end.unwrap_or(rest.len()));
            tokens.push(Token::Text(decode(plain)));
            rest = after;
        }
    }
    Ok(tokens)
}

/// Where the `>` is that ends a tag, which is not one within an attribute's value.
fn tag_end(inside: &str) -> Option<usize> {
    let (mut quote, mut previous) = (None, b' ');
    inside.bytes().position(|byte| {
        match quote {
            Some(open) if byte == open => quote = None,
            None if previous == b'=' && b"\"'".contains(&byte) => quote = Some(byte),
            _ => {}
        }
        previous = byte;
        quote.is_none() && byte == b'>'
    })
}

/// Decodes entities. A non-breaking space is how a page keeps a space, and becomes one.
pub fn decode(text: &str) -> String {
    let mut parts = text.split('&');
    let mut decoded = parts.next().unwrap_or_default().to_string();
    for part in parts {
        match part.split_once(';').and_then(|(name, rest)| Some((entity(name)?, rest))) {
            Some((symbol, rest)) => decoded.extend([symbol].into_iter().chain(rest.chars())),
            None => decoded.extend(["&", part]),
        }
    }
    decoded.replace('\u{a0}', " ")
}

fn entity(name: &str) -> Option<char> {
    let Some(number) = name.strip_prefix('#') else {
        let mut symbols = ENTITIES.split(' ').filter_map(|entry| entry.strip_prefix(name));
        return symbols.find_map(|rest| rest.parse().ok());
    };
    let code =
        number.strip_prefix(['x', 'X']).map_or(number.parse(), |hex| u32::from_str_radix(hex, 16));
    char::from_u32(code.ok()?)
}

/// The text of the first wanted element, if there is one and it is closed.
pub fn text_within(tokens: &[Token], wanted: impl Fn(&Tag) -> bool) -> Option<String> {
    let (at, name) = tokens.iter().enumerate().find_map(|(at, token)| match token {
        Token::Open(tag) if wanted(tag) => Some((at, &tag.name)),
        _ => None,
    })?;
    let mut text = String::new();
    for token in &tokens[at + 1..] {
        match token {
            Token::Text(more) => text += more,
            Token::Open(tag) if tag.name == "br" => text.push('\n'),
            Token::Close(closed) if closed == name => return Some(text),
            _ => {}
        }
    }
    None
}

/// A `<pre>`'s text as a browser shows it, without the newline that may follow the tag.
pub fn preformatted(text: &str) -> &str {
    text.strip_prefix('\n').unwrap_or(text)
}
