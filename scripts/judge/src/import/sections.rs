//! Samples that stand under headings, in Markdown or in text copied from a browser.

use super::{Sample, Statement};
use crate::error::Result;
use crate::text::html::Tokens;

pub const MAX_SAMPLES: usize = 1000;
const CUT_SHORT: &str = "it ends in the middle of an example; copy all of it";

/// A line without the marks that make it a heading, in lower case.
pub fn label(line: &str) -> String {
    let line = line.trim();
    let text = if line.starts_with("<h") { Tokens(line).text() } else { line.to_string() };
    let text = text.trim_matches(|symbol: char| symbol.is_whitespace() || "#*_:>".contains(symbol));
    text.to_lowercase().chars().fold(String::new(), push_composed)
}

/// macOS may save a Hangul syllable as its two or three letters, which Unicode joins by arithmetic.
fn push_composed(mut text: String, symbol: char) -> String {
    let (last, next) = (text.chars().next_back().map_or(0, u32::from), u32::from(symbol));
    let syllable = match (last, next) {
        (0x1100..=0x1112, 0x1161..=0x1175) => {
            char::from_u32(0xac00 + ((last - 0x1100) * 21 + next - 0x1161) * 28)
        }
        (0xac00..=0xd7a3, 0x11a8..=0x11c2) if (last - 0xac00) % 28 == 0 => {
            char::from_u32(last + next - 0x11a7)
        }
        _ => None,
    };
    if syllable.is_some() {
        text.pop();
    }
    text.push(syllable.unwrap_or(symbol));
    text
}

/// The run of marks that opens or closes a Markdown code block on this line.
fn fence(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let mark = line.chars().next().filter(|mark| "`~".contains(*mark))?;
    Some(&line[..line.len() - line.trim_start_matches(mark).len()]).filter(|run| run.len() >= 3)
}

/// Cuts a text at each line that `heading` knows by its label. Gives what stands before the first,
/// and each heading with what stands under it.
pub fn split<T>(text: &str, heading: impl Fn(&str) -> Option<T>) -> (&str, Vec<(T, &str)>) {
    let (mut headings, mut at): (Vec<(T, usize, usize)>, usize) = (Vec::new(), 0);
    for line in text.split_inclusive('\n') {
        if (5..120).contains(&line.len()) && headings.len() <= 4 * MAX_SAMPLES {
            headings.extend(heading(&label(line)).map(|heading| (heading, at, at + line.len())));
        }
        at += line.len();
    }
    let mut end = text.len();
    let mut sections: Vec<(T, &str)> = headings
        .into_iter()
        .rev()
        .map(|(heading, start, under)| (heading, &text[under..std::mem::replace(&mut end, start)]))
        .collect();
    sections.reverse();
    (&text[..end], sections)
}

/// What stands before the first line with this label, and all that stands under it.
pub fn split_once<'a>(text: &'a str, wanted: &str) -> Option<(&'a str, &'a str)> {
    let (before, _) = split(text, |label| (label == wanted).then_some(()));
    (before.len() < text.len())
        .then(|| (before, text[before.len()..].split_once('\n').unwrap_or_default().1))
}

/// The text of the fenced or `<pre>` block that a section starts with, if it starts with one.
/// `may_be_plain` is for copied text, where a sample's own first line may look like a fence.
fn block(section: &str, may_be_plain: bool) -> Result<Option<String>> {
    let start = section.trim_start();
    if start.starts_with("<pre") || start.starts_with("<div") {
        let text = Tokens(start).within(|tag| tag.name == "pre").map(Tokens::preformatted);
        return if text.is_some() || may_be_plain { Ok(text) } else { Err(CUT_SHORT.into()) };
    }
    let mut lines = section.lines().skip_while(|line| line.trim().is_empty());
    let Some((first, open)) = lines.next().and_then(|first| Some((first, fence(first)?))) else {
        return Ok(None);
    };
    let (indent, mut text) = (&first[..first.len() - first.trim_start().len()], String::new());
    for line in lines {
        if fence(line).is_some_and(|close| close.starts_with(open) && close == line.trim()) {
            return Ok(Some(text));
        }
        text.extend([line.strip_prefix(indent).unwrap_or(line), "\n"]);
    }
    if may_be_plain && !open.starts_with('`') {
        Ok(None)
    } else {
        Err(CUT_SHORT.into())
    }
}

/// One sample's two sections.
pub struct Sections<'a> {
    pub name: String,
    /// What the page calls the output.
    pub title: String,
    pub input: &'a str,
    pub output: &'a str,
}

/// Adds the samples to a statement. In plain text, a line that `is_heading` ends an output.
pub fn add_samples(
    samples: &[Sections],
    is_heading: impl Fn(&str) -> bool,
    statement: &mut Statement,
) -> Result<()> {
    if samples.len() > MAX_SAMPLES {
        return Err(format!("it has over {MAX_SAMPLES} samples; import them as a folder"));
    }
    let all = || samples.iter().flat_map(|sample| [sample.input, sample.output]);
    // Some browsers put a blank line under every heading. One under a single heading is data.
    let is_padded = all().all(|section| section.is_empty() || section.starts_with('\n'));
    // A sample may be a picture made of `~`, but then not every section is a block.
    let is_marked_up =
        all().all(|section| section.trim().is_empty() || block(section, false) != Ok(None));
    for Sections { name, title, input, output } in samples {
        let read = |section: &str| match section.trim_start().starts_with('~') && !is_marked_up {
            true => Ok(None),
            false => block(section, !is_marked_up),
        };
        let input = read(input)?.unwrap_or_else(|| plain(input, is_padded).to_string());
        let output = match read(output)? {
            Some(text) => text,
            None => {
                let (text, doubt) = plain_output(plain(output, is_padded), &is_heading);
                statement
                    .warnings
                    .extend(doubt.map(|doubt| format!("{title} {doubt}; check {name}.out")));
                if text.is_empty() {
                    return Err(format!(
                        "{title} is empty; copy all of it, or import the page as HTML"
                    ));
                }
                text.to_string()
            }
        };
        statement.samples.push(Sample::of_lines(name.clone(), &input, &output));
    }
    Ok(())
}

fn plain(section: &str, is_padded: bool) -> &str {
    section.strip_prefix('\n').filter(|_| is_padded).unwrap_or(section).trim_end_matches('\n')
}

/// The lines before the first that `ends` the text, less blank ones at the end.
fn lines_before(text: &str, ends: impl Fn(usize, &str) -> bool) -> &str {
    let (mut kept, mut at) = (0, 0);
    for (number, line) in text.split('\n').enumerate() {
        if ends(number, line) {
            break;
        }
        kept = if line.trim().is_empty() { kept } else { at + line.len() };
        at += line.len() + 1;
    }
    &text[..kept]
}

/// A remark on a sample follows it with no heading, so only its look tells it from output.
fn plain_output(text: &str, is_heading: impl Fn(&str) -> bool) -> (&str, Option<String>) {
    let whole = lines_before(text, |_, line| line.len() < 120 && is_heading(&label(line)));
    let output = lines_before(whole, |number, line| number > 0 && is_prose(line));
    let doubt = match whole[output.len()..].trim().lines().next() {
        Some(remark) => Some(format!("was cut before `{remark}`, which reads as a remark")),
        None => output
            .contains("\n\n")
            .then(|| "holds a blank line, and may have taken in a remark".to_string()),
    };
    (output, doubt)
}

fn is_prose(line: &str) -> bool {
    let (line, words) = (line.trim(), line.split_whitespace().count());
    let has_hangul = line.chars().any(|symbol| ('가'..='힣').contains(&symbol));
    let is_sentence = line.ends_with(['.', ':']) && line.contains(char::is_lowercase) && words >= 6;
    (has_hangul && (words >= 3 || line.ends_with("다."))) || is_sentence
}
