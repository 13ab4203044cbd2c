//! Puts a Programmers solution's WebAssembly and its loader into one JavaScript file.

use crate::error::{At, Result};
use crate::text::data::without_bom;
use crate::workspace::problem::Problem;
use crate::workspace::source::above_marker;
use std::fs;

const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// Browser editors are slow on one very long line.
const BYTES_A_LINE: usize = 3 * 250;

/// Which of the loaders in `scripts/embed/bridge/` a problem needs.
pub fn kind(problem: &Problem) -> &'static str {
    match problem.is_function {
        true => "function",
        false => "stdio",
    }
}

pub fn submission(problem: &Problem, wasm: &[u8]) -> Result<String> {
    let mut text = comment(above_marker(&String::from_utf8_lossy(without_bom(&problem.source))));
    text += "//\n// The Rust above, compiled to WebAssembly, is what runs below.\n";
    for part in [kind(problem), "wasm"] {
        let path = format!("scripts/embed/bridge/{part}.js");
        text += &format!("\n{}", fs::read_to_string(&path).at(&path)?);
    }
    let lines: Vec<String> = wasm.chunks(BYTES_A_LINE).map(base64).collect();
    Ok(format!("{text}\nfunction rustInBase64() {{\n  return `\n{}`;\n}}\n", lines.join("\n")))
}

/// Line comments, unlike a block, hold any text. JavaScript ends a line at four characters.
fn comment(source: &str) -> String {
    let source = source.trim_end();
    let lines = source.lines().flat_map(|line| line.split(['\r', '\u{2028}', '\u{2029}']));
    lines
        .map(|line| format!("// {line}").replace('\0', "\\0").trim_end().to_string() + "\n")
        .collect()
}

fn base64(bytes: &[u8]) -> String {
    let mut text = String::new();
    for group in bytes.chunks(3) {
        let bits = (0..3).fold(0, |bits, at| bits << 8 | usize::from(*group.get(at).unwrap_or(&0)));
        let digit = |at: usize| char::from(BASE64[bits >> (18 - 6 * at) & 63]);
        text.extend((0..4).map(|at| if at <= group.len() { digit(at) } else { '=' }));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn base64_pads_as_the_standard_does() {
        let encoded = [&b"foo"[..], b"foob", b"fooba", b"\xfb\xff"].map(base64);
        assert_eq!(encoded, ["Zm9v", "Zm9vYg==", "Zm9vYmE=", "+/8="]);
    }

    #[test]
    fn no_line_end_escapes_the_comment() {
        assert_eq!(comment("a */\r\nb\rc\u{2028}d\n"), "// a */\n// b\n// c\n// d\n");
    }
}
