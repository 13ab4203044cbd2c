//! Puts a Programmers solution's WebAssembly and its loader into one JavaScript file.

use crate::compare::Rule;
use crate::error::{At, Result};
use crate::os::scratch::Temporary;
use crate::os::task::Task;
use crate::program::build::{Builder, Built};
use crate::program::start::Program;
use crate::text::data::{without_bom, Data};
use crate::text::units::MIB;
use crate::verdict::Match;
use crate::workspace::problem::Problem;
use crate::workspace::source::{above_marker, has_streams_in_module, redirects_printing};
use std::fs;

const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// Browser editors are slow on one very long line.
const BYTES_A_LINE: usize = 3 * 250;

/// What Node may use on top of the problem's memory limit.
const NODE_MEMORY: u64 = 256 * MIB;

/// Which of the loaders in `scripts/embed/bridge/` a problem needs.
fn kind(problem: &Problem) -> &'static str {
    if problem.is_function {
        "function"
    } else {
        "stdio"
    }
}

/// A submission, in a file that Node can be given.
pub struct JavaScript {
    pub text: String,
    file: Temporary,
    kind: &'static str,
    wasm: Program,
}

impl JavaScript {
    /// `flags` are one of the WebAssembly profiles.
    pub fn build(problem: &Problem, flags: &str, builder: &Builder) -> Result<Built<JavaScript>> {
        let mut recipe = problem.recipe(flags).with_module("bridge", "use bridge::std;")?;
        if !redirects_printing(&String::from_utf8_lossy(&problem.source)) {
            recipe = recipe.with_module("print", "")?;
        }
        let wasm = match builder.build(&recipe)? {
            Ok(wasm) => wasm,
            Err(error) => return Ok(Err(error)),
        };
        let text = submission(problem, &fs::read(&wasm.path).at(&wasm.path)?)?;
        let file = builder.task.scratch.temporary();
        fs::write(&file.0, &text).at(&file.0)?;
        Ok(Ok(JavaScript { text, file, kind: kind(problem), wasm }))
    }

    /// Runs it on a case as the site would.
    pub fn under(&self, node: &str, task: &Task) -> Program {
        let check = task.paths.root.join("scripts/embed/bridge/check.js");
        Program::new(node)
            .with_arguments([check, self.file.0.clone(), self.kind.into()])
            .with_maps(self.wasm.maps())
    }
}

/// The problem as its JavaScript is judged and reported.
pub fn as_javascript<'a>(problem: &Problem<'a>) -> Problem<'a> {
    let mut grader = problem.grader.clone();
    grader.limits.memory += NODE_MEMORY;
    // What `solution` returns is a value, and has no spelling to match.
    if problem.is_function && matches!(grader.matching, Match::Rule(Rule::Exact | Rule::Tokens(_)))
    {
        grader.matching = Match::Rule(Rule::Json(None));
    }
    Problem { label: format!("{}.js", problem.name), grader, ..problem.clone() }
}

/// Why a problem that passes as Rust fails under Node on these inputs, as far as can be told.
pub fn diagnosis(
    problem: &Problem,
    inputs: &[&Data],
    node: &str,
    builder: &Builder,
) -> Result<String> {
    let task = builder.task;
    let grader = as_javascript(problem).grader;
    // What overflows natively too has nothing to do with the width of usize.
    if let Ok(native) = builder.build(&problem.recipe(&problem.judge.profiles.stress))? {
        for input in inputs {
            if let Some((message, place)) = grader.grade(&native, input, None, task)?.run.overflow()
            {
                return Ok(format!("it overflows in the native build too: {message} at {place}"));
            }
        }
    }
    if let Ok(checked) = JavaScript::build(problem, &problem.judge.profiles.wasm_checked, builder)?
    {
        for input in inputs {
            let run = grader.grade(&checked.under(node, task), input, None, task)?.run;
            if let Some((message, place)) = run.overflow() {
                return Ok(format!("usize has 32 bits in the JavaScript, and there it overflows: {message} at {place}; use i64 or u64"));
            }
        }
    }
    let source = String::from_utf8_lossy(&problem.source);
    if has_streams_in_module(&source) {
        return Ok("in the JavaScript, only the source's top level has stdin and stdout; open them there, and pass them to the module".to_string());
    }
    let may_be_cut = above_marker(&source).contains("usize");
    let cause = if may_be_cut {
        ", where usize has 32 bits and `as usize` cuts a larger number"
    } else {
        ""
    };
    Ok(format!("it passes as Rust but not under Node{cause}; see docs/programmers.md"))
}

fn submission(problem: &Problem, wasm: &[u8]) -> Result<String> {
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
