//! The starting files: the boj reader, the Programmers adapter, and the user's own templates.

use crate::sandbox::*;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

/// Each letter of the input's first line is an order: `t` for a token, or `l` for a line.
const OBEYS: &str = r#"    for order in input.line().unwrap().chars() {
        let read = if order == 't' { input.try_read() } else { input.line() };
        writeln!(out, "{read:?}")?;
        out.flush()?;
    }
    Ok(())
"#;

fn obeying() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run(&["new", "boj/1"]).exits(0);
    sandbox.edit("boj/1.rs", "    let n: i64 = input.read();\n    writeln!(out, \"{n}\")\n", OBEYS);
    sandbox
}

#[test]
fn tokens_and_lines_are_read_as_a_plain_model_reads_them() {
    let (sandbox, mut state) = (obeying(), 1u64);
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % bound
    };
    let long = "한".repeat(7000);
    for number in 0..60 {
        let text: String =
            (0..below(14)).map(|_| ["7", "ab", " ", " ", "\n", "\r\n", &long][below(7)]).collect();
        let orders: String = (0..8).map(|_| ['t', 'l'][below(2)]).collect();
        let (mut rest, mut after_token, mut expected) = (text.as_str(), false, String::new());
        for order in orders.chars() {
            let past_line = |rest: &str| rest.find('\n').map_or(rest.len(), |at| at + 1);
            let read;
            if order == 't' {
                read = rest.split_whitespace().next();
                rest = &rest.trim_start()[read.map_or(0, str::len)..];
            } else {
                if after_token && rest[..past_line(rest)].trim().is_empty() {
                    rest = &rest[past_line(rest)..];
                }
                (read, rest) = (rest.lines().next(), &rest[past_line(rest)..]);
            }
            after_token = order == 't';
            expected += &format!("{read:?}\n");
        }
        sandbox.case(&format!("testcases/boj/1/{number}"), &format!("{orders}\n{text}"), &expected);
    }
    sandbox.run(&["test", "1"]).exits(0).says("60 passed").omits("warning");
}

#[test]
fn it_never_waits_for_more_than_it_was_asked_for() {
    let sandbox = obeying();
    let mut run = sandbox
        .command(&["run", "1"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut replies = BufReader::new(run.stdout.take().unwrap()).lines();
    for (sent, reply) in [("tlt\n5 ", "5"), ("\na b\n", "a b"), ("6\n", "6")] {
        run.stdin.as_ref().unwrap().write_all(sent.as_bytes()).unwrap();
        assert_eq!(replies.next().unwrap().unwrap(), format!("Some({reply:?})"));
    }
    wait_until(|| run.try_wait().unwrap().is_some());
}

#[test]
fn a_new_adapter_is_no_larger_than_needed_and_says_how_to_grow() {
    let sandbox = Sandbox::new();
    for (id, table, part, body) in [
        ("1", "a\tresult\n2\t2", "scalars!", "a"),
        ("2", "a\tresult\n\"x\"\t[\"x\"]", "for String", "vec![a]"),
    ] {
        let source = format!("programmers/{id}.rs");
        sandbox.feed(&["import", &format!("programmers/{id}"), "-"], table).exits(0);
        sandbox.edit(&source, "todo!(\"{a:?}\")", body);
        let text = sandbox.read(&source);
        assert!(text.contains(part) && text.matches(" Json for ").count() == 2, "{text}");
        sandbox.run(&["test", id]).exits(0).omits("warning");
    }

    sandbox.edit("programmers/2.rs", "(a: String) -> Vec<String>", "(a: &str) -> Vec<&str>");
    sandbox.run(&["test", "2"]).exits(0).omits("warning");
    sandbox.feed(&["import", "programmers/3", "-"], "a\tb\tresult\n[1, 2]\t3\t5").exits(0);
    let text = sandbox.read("programmers/3.rs");
    let solution = "fn solution(a: &[u8], b: u128) -> u128 { a.len() as u128 + b }";
    sandbox.write(
        "programmers/3.rs",
        format!("{solution}{}", &text[text.find("\n// ----").unwrap()..]),
    );
    sandbox.run(&["test", "3"]).exits(0).omits("warning");

    sandbox.edit("programmers/2.rs", "(a: &str) -> Vec<&str>", "(a: Vec<&str>) -> Vec<&str>");
    sandbox.edit("programmers/2.rs", "vec![a]", "a");
    let advice = "replace `mod adapter` with the whole one in scripts/templates/programmers.rs";
    sandbox.run(&["test", "2"]).exits(1).says("cannot read `Vec<&str>`").says(advice);
    let adapter =
        |path: &str| sandbox.read(path).split_once("\nmod adapter").unwrap().1.to_string();
    let whole = adapter("scripts/templates/programmers.rs");
    sandbox.edit("programmers/2.rs", &adapter("programmers/2.rs"), &whole);
    sandbox.feed(&["run", "2"], "[\"x\"]").exits(0).prints("[\"x\"]\n");
}

#[test]
fn a_template_of_the_users_comes_before_ours() {
    let sandbox = Sandbox::new();
    sandbox.write("scripts/templates/mine/boj.rs", "\u{feff}// ADDRESS\r\n// TITLE, TITLE\r\n");
    sandbox.write("scripts/templates/mine/gen.rs", "// my generator\n");
    sandbox.run(&["new", "boj/1", "codingame/a"]).exits(0);
    assert_eq!(sandbox.read("boj/1.rs"), "// https://www.acmicpc.net/problem/1\n// boj/1, boj/1\n");
    assert!(sandbox.read("codingame/a.rs").contains("fn read_line"));
    sandbox.run(&["stress", "--init", "boj/1"]).exits(0).says("Delete the first line of gen.rs");
    let generator = sandbox.read("testcases/boj/1/gen.rs");
    assert!(generator.ends_with("fits the problem.\n// my generator\n"), "{generator}");

    sandbox.write("scripts/templates/mine/boj.rs", b"\xff");
    let before = sandbox.tree();
    sandbox.run(&["new", "boj/2"]).exits(2).says("scripts/templates/mine/boj.rs: invalid utf-8");
    assert_eq!(sandbox.tree(), before);
}

#[test]
fn the_starting_generator_fits_the_signature() {
    let sandbox = Sandbox::new();
    let solution = "fn solution(a: u8, b: &[Vec<f64>], c: Vec<&str>, d: bool) -> String {
        format!(\"{a}{b:?}{c:?}{d}\")
    }";
    sandbox.function("programmers/1", solution, &[]);
    sandbox.run(&["stress", "--init", "1"]).exits(0);
    for size in ["3", "max"] {
        let input = sandbox.run(&["run", "testcases/programmers/1/gen.rs", "1", size]).exits(0);
        sandbox.feed(&["run", "1"], input.omits("warning").stdout).exits(0);
    }
}
