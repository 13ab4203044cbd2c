//! The boj template's reader.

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
