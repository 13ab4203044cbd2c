//! Turns CodinGame's starter code, in Rust or JavaScript, back into the stub that it was made from.

use super::ANY_COUNT;

/// The variables in which the starter code holds a line, or its words.
const BUFFERS: [&str; 2] = ["inputs", "input_line"];

/// One line of the input, as the code reads it.
struct Read {
    /// The counts of the loops around it, and of any that goes through its words.
    loops: Vec<String>,
    word_loops: Vec<String>,
    variables: Vec<String>,
}

/// `None` for code that does more than read and print, such as a game's or a solution's.
pub fn to_stub(code: &str) -> Option<String> {
    let code = code.split_once("fn main() {").map_or(code, |(_, body)| body);
    let mut loops: Vec<String> = Vec::new();
    let mut reads: Vec<Read> = Vec::new();
    let mut is_loop_used = false;
    for line in code.lines().map(|line| line.split("//").next().unwrap_or_default().trim()) {
        if line.contains("readline()") || line.contains("read_line(") {
            // The stub language has one line in a loop.
            if is_loop_used && !loops.is_empty() {
                return None;
            }
            is_loop_used = true;
            reads.push(Read {
                loops: loops.clone(),
                word_loops: Vec::new(),
                variables: Vec::new(),
            });
        }
        if let Some(count) = loop_count(line) {
            is_loop_used &= !loops.is_empty();
            loops.push(count);
        } else if line == "}" {
            loops.pop();
        } else if let Some((name, value)) = declaration(line) {
            if !BUFFERS.contains(&name) {
                let read = reads.last_mut()?;
                read.word_loops = loops.strip_prefix(&read.loops[..])?.to_vec();
                read.variables.push(format!("{name}:{}", type_of(value)?));
            }
        } else if !is_filler(line) {
            return None;
        }
    }
    let lines = reads.iter().map(|read| {
        let loops = String::from_iter(read.loops.iter().map(|count| format!("loop {count} ")));
        let verb = match &read.word_loops[..] {
            [] => "read".to_string(),
            counts => format!("loopline {}", counts.join(" ")),
        };
        format!("{loops}{verb} {}\n", read.variables.join(" "))
    });
    Some(String::from_iter(lines)).filter(|stub| !stub.is_empty())
}

fn loop_count(line: &str) -> Option<String> {
    let head = line.strip_prefix("for ")?;
    if head.contains("split_whitespace()") {
        return Some(ANY_COUNT.to_string());
    }
    let count = head.split_once(" in 0..").or(head.split_once(" < "))?.1;
    let count = count.split([';', '{']).next()?.replace("as usize", "");
    Some(count.replace(' ', ""))
}

fn declaration(line: &str) -> Option<(&str, &str)> {
    let rest =
        ["let mut ", "let ", "const ", "var "].iter().find_map(|it| line.strip_prefix(it))?;
    let (name, value) = rest.split_once(" = ")?;
    name.chars()
        .all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '_')
        .then_some((name, value))
}

fn type_of(value: &str) -> Option<&'static str> {
    let types = [
        ("parseInt(", "int"),
        (", i32)", "int"),
        (", i64)", "long"),
        ("parseFloat(", "float"),
        (", f64)", "float"),
        (", f32)", "float"),
        ("!== '0'", "bool"),
        ("inputs[", "word"),
        ("readline()", "string"),
        ("input_line", "string"),
        (".to_string()", "word"),
    ];
    types.into_iter().find(|(mark, _)| value.contains(mark)).map(|(_, name)| name)
}

/// A comment, or a line that reads into a buffer or prints.
fn is_filler(line: &str) -> bool {
    let starts = ["/*", "*", "io::stdin()", "console.log(", "println!("];
    line.is_empty() || starts.iter().any(|start| line.starts_with(start))
}
