//! `scripts/run`.

use crate::sandbox::*;

#[test]
fn a_problem_runs_on_the_callers_stdin() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", ECHO, &[]);
    for name in ["boj/1", "boj/1.rs", "1"] {
        assert_eq!(sandbox.feed(&["run", name], "한\r\n").exits(0).all(), "한\r\n");
    }
    sandbox.run(&["run", "boj/2"]).exits(2).says("unknown problem");
}

#[test]
fn the_callers_rust_backtrace_is_honoured() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", &fixture("RE/panics.rs"), &[]);
    let run =
        |value: &str| finish(sandbox.command(&["run", "1"]).env("RUST_BACKTRACE", value), b"");
    run("0").exits(1).omits("stack backtrace");
    run("1").exits(1).says("stack backtrace");
}

#[test]
fn any_file_runs_where_it_was_called_with_its_arguments() {
    let sandbox = Sandbox::new();
    sandbox.write("a b/my file.rs", "fn main() { print!(\"{}\", std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap()) }");
    sandbox.write("a b/--help", "found");
    finish(
        sandbox.command(&["run", "my file.rs", "--help"]).current_dir(sandbox.root.join("a b")),
        b"",
    )
    .exits(0)
    .prints("found");
    sandbox.run(&["run", "a b/my file.rs"]).exits(1).says("panicked at a b/my file.rs:1");
    sandbox.write("a b/my file.rs", "fn main() { nope }");
    sandbox.run(&["run", "a b/my file.rs"]).exits(1).prints("").says("a b/my file.rs:1");
}

#[test]
fn a_stored_case_stands_in_for_stdin() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", ECHO, &[("one", ""), ("\u{feff}two", "")]);
    sandbox.feed(&["run", "--case", "2", "boj/1"], "stdin").exits(0).prints("two");
    sandbox.run(&["run", "1", "--case=3"]).exits(2).says("no case named 3");
    sandbox.set("boj/1", "type", "Interactive");
    sandbox.run(&["run", "--case", "2", "1"]).exits(2).says("the referee's input");
    sandbox.problem("boj/2", ECHO, &[]);
    sandbox.set("boj/2", "type", "Interactive");
    sandbox.write("testcases/boj/2/d.interaction", "<a\n>x\n<b\n");
    sandbox.run(&["run", "--case", "d", "2"]).exits(0).prints("a\nb\n");
}
