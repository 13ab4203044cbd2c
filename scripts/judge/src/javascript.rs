//! Puts a Programmers solution's WebAssembly and its loader into one JavaScript file.

use crate::error::{At, Result};
use crate::problem::Problem;
use crate::source::above_marker;
use std::collections::HashMap;
use std::fs;

const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// Browser editors are slow on one very long line.
const BYTES_A_LINE: usize = 3 * 250;
/// A repeat takes three bytes to write, so a shorter one saves nothing.
const SHORTEST_REPEAT: usize = 4;
const LONGEST_RUN: usize = 127;
const REPEATS_TRIED: usize = 64;

/// Which of the loaders in `scripts/lib/bridge/` a problem needs.
pub fn kind(problem: &Problem) -> &'static str {
    match problem.is_function {
        true => "function",
        false => "stdio",
    }
}

pub fn submission(problem: &Problem, wasm: &[u8]) -> Result<String> {
    let mut text = comment(above_marker(&String::from_utf8_lossy(&problem.source)));
    text += "//\n// The Rust above, compiled to WebAssembly, is what runs below.\n";
    for part in [kind(problem), "wasm"] {
        let path = format!("scripts/lib/bridge/{part}.js");
        text += &format!("\n{}", fs::read_to_string(&path).at(&path)?);
    }
    let lines: Vec<String> = pack(wasm).chunks(BYTES_A_LINE).map(base64).collect();
    Ok(format!("{text}\nfunction packedRust() {{\n  return `\n{}`;\n}}\n", lines.join("\n")))
}

/// Line comments, unlike a block, hold any text. JavaScript ends a line at four characters.
fn comment(source: &str) -> String {
    let source = source.trim_start_matches('\u{feff}').trim_end();
    let lines = source.lines().flat_map(|line| line.split(['\r', '\u{2028}', '\u{2029}']));
    lines
        .map(|line| format!("// {line}").replace('\0', "\\0").trim_end().to_string() + "\n")
        .collect()
}

/// Shortens repeats, in the format that `unpackRust` in `wasm.js` reads: the site's size limit is
/// unknown, and most of a module is std.
fn pack(bytes: &[u8]) -> Vec<u8> {
    let mut seen: HashMap<&[u8], Vec<usize>> = HashMap::new();
    let mut packed = Vec::new();
    let put_plain = |packed: &mut Vec<u8>, plain: &[u8]| {
        for run in plain.chunks(LONGEST_RUN) {
            packed.push(run.len() as u8);
            packed.extend(run);
        }
    };
    let mut done = 0;
    for (at, start) in bytes.windows(SHORTEST_REPEAT).enumerate() {
        let earlier = seen.entry(start).or_default();
        let repeat = |&from: &usize| {
            let pairs = bytes[from..].iter().zip(&bytes[at..]).take(LONGEST_RUN);
            Some((pairs.take_while(|(a, b)| a == b).count(), u16::try_from(at - from).ok()?))
        };
        let tried = if at < done { 0 } else { REPEATS_TRIED };
        if let Some((length, back)) = earlier.iter().rev().take(tried).filter_map(repeat).max() {
            put_plain(&mut packed, &bytes[done..at]);
            packed.push(128 + length as u8);
            packed.extend(back.to_le_bytes());
            done = at + length;
        }
        earlier.push(at);
    }
    put_plain(&mut packed, &bytes[done..]);
    packed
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
    fn a_repeat_is_packed_as_a_length_and_a_distance() {
        assert_eq!(pack(b"abababab!"), [2, b'a', b'b', 128 + 6, 2, 0, 1, b'!']);
    }

    #[test]
    fn no_line_end_escapes_the_comment() {
        assert_eq!(comment("a */\r\nb\rc\u{2028}d\n"), "// a */\n// b\n// c\n// d\n");
    }
}
