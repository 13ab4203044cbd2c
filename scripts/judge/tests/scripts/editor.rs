//! What `.vscode/` has the editor run, and read from the output.

use crate::sandbox::*;
use crate::watch::Watcher;
use std::process::Command;

const PROBLEM: &str = "codingame/it's-on!";

/// What follows a key in a file of `.vscode/`, to the end of the line, each time that it occurs.
fn values(file: &str, key: &str) -> Vec<String> {
    let text = std::fs::read_to_string(repository().join(".vscode").join(file)).unwrap();
    let key = format!("\"{key}\": ");
    text.lines().filter_map(|line| Some(line.split_once(&key)?.1.to_string())).collect()
}

/// The strings of a value, with the editor's variables filled in.
fn strings(sandbox: &Sandbox, value: &str) -> Vec<String> {
    let value = value
        .replace("${file}", &format!("${{workspaceFolder}}/{PROBLEM}.rs"))
        .replace("${workspaceFolder}", sandbox.root.to_str().unwrap())
        .replace("${input:case}", "1");
    value.split('"').skip(1).step_by(2).map(String::from).collect()
}

fn task(sandbox: &Sandbox, label: &str) -> Command {
    let at = values("tasks.json", "label").iter().position(|one| one.contains(label)).unwrap();
    // No shell stands between, so a path stays one word.
    assert_eq!(values("tasks.json", "type")[at], "\"process\",");
    let mut command = sandbox.program(&strings(sandbox, &values("tasks.json", "command")[at])[0]);
    command.args(strings(sandbox, &values("tasks.json", "args")[at]));
    command
}

/// One group of each line that a pattern of the tasks matches. sed stands in for the editor.
fn captured(key: &str, at: usize, group: usize, output: &str) -> String {
    let pattern = values("tasks.json", key)[at].split('"').nth(1).unwrap().replace("\\\\", "\\");
    let pattern = pattern.replace("\\d", "[0-9]").replace("\\w", "[A-Z0-9]");
    let pattern = pattern.replace("(?:", "(").replace("+?", "+");
    let start = if pattern.starts_with('^') { "" } else { ".*" };
    let script = format!("s/{start}{pattern}/\\{group}/p").replace("\\0", "&");
    finish(Command::new("sed").args(["-En", &script]), output.as_bytes()).exits(0).stdout
}

#[test]
fn each_task_runs_on_the_open_file() {
    let sandbox = Sandbox::new();
    sandbox.problem(PROBLEM, ECHO, &[("a", "a")]);
    finish(&mut task(&sandbox, "Test"), b"").exits(0).says("1 passed");
    finish(&mut task(&sandbox, "Paste"), b"").exits(0).prints(ECHO);
    let watched = Watcher::start(&sandbox, &mut task(&sandbox, "Watch")).until("0 failed");
    for matcher in 0..2 {
        assert_eq!(captured("beginsPattern", matcher, 0, &watched), format!("== {PROBLEM}\n"));
        assert_eq!(captured("endsPattern", matcher, 0, &watched).trim_end(), "1 passed, 0 failed");
    }

    sandbox.write_script(&format!("testcases/{PROBLEM}/gen"), "echo b");
    let hunted = Watcher::start(&sandbox, &mut task(&sandbox, "Watch")).until("counterexample");
    assert!(captured("endsPattern", 0, 0, &hunted).starts_with("Hunting"), "{hunted}");
    sandbox.write_script(&format!("testcases/{PROBLEM}/brute"), "echo c");
    finish(&mut task(&sandbox, "Stress"), b"").exits(1).says("stress-1.in");
    finish(&mut task(&sandbox, "Add a case"), b"d").exits(0);
    assert_eq!(sandbox.read(&format!("testcases/{PROBLEM}/case-1.in")), "d");
}

#[test]
fn the_patterns_find_the_place_of_an_error_and_of_a_panic() {
    let sandbox = Sandbox::new();
    let place =
        |at: usize, output: &str| [1, 2, 3].map(|group| captured("regexp", at, group, output));
    let expected = [format!("{PROBLEM}.rs\n"), "2\n".into(), "5\n".into()];
    sandbox.problem(PROBLEM, "fn main() {\n    nope\n}", &[("a", "a")]);
    let output = finish(&mut task(&sandbox, "Test"), b"").exits(1).all();
    assert!(captured("regexp", 0, 4, &output).starts_with("cannot find value `nope`"));
    assert_eq!(place(1, &output), expected);
    sandbox.edit(&format!("{PROBLEM}.rs"), "nope", "panic!(\"why\")");
    assert_eq!(place(2, &finish(&mut task(&sandbox, "Test"), b"").exits(1).all()), expected);
}

#[test]
fn the_debugger_gets_the_case_and_a_program_with_the_modules_own_lines() {
    let sandbox = Sandbox::new();
    sandbox.write("lib.rs", "pub fn f() {\n    print!(\"{}\", line!());\n}");
    let source = "#[path = \"../lib.rs\"]\nmod lib;\nfn main() { lib::f() }";
    sandbox.problem(PROBLEM, source, &[("\u{feff}a", "")]);
    let launch = |key: &str| strings(&sandbox, &values("launch.json", key)[0]).remove(0);
    finish(&mut task(&sandbox, &launch("preLaunchTask")), b"").exits(0).says("rust-gdb -ex");
    assert_eq!(sandbox.read(&launch("stdio")), "a");
    finish(&mut Command::new(launch("program")), b"").exits(0).prints("2");
    sandbox.write("lib.rs", "nope");
    finish(&mut task(&sandbox, &launch("preLaunchTask")), b"").exits(1).says("lib.rs:1");
    sandbox.run(&["run", "--for-debugger", PROBLEM]).exits(2).says("needs --case");
}
