//! `scripts/test`: picking problems and cases, the report, and never a false pass.

use crate::sandbox::*;

#[test]
fn a_problem_has_many_names_and_works_from_any_folder() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", ECHO, &[("a", "a")]);
    sandbox.problem("codingame/other", ECHO, &[("a", "b")]);
    let whole = format!("{}/boj/1.rs", sandbox.root.display());
    for name in [
        "boj",
        "boj/",
        "boj/1",
        "boj/1.rs",
        "./boj/1.rs",
        "1",
        "testcases/boj/1/",
        "https://acmicpc.net/problem/1/?a=b",
        &whole,
    ] {
        sandbox.run(&["test", name]).exits(0).says("1 passed, 0 failed");
    }
    sandbox.run(&["test", "boj", "1", "boj/1"]).exits(0).says("1 passed, 0 failed");
    for (folder, name) in [("boj", "1.rs"), ("boj", "boj/1"), ("testcases/boj/1", "."), ("/", "1")]
    {
        finish(sandbox.command(&["test", name]).current_dir(sandbox.root.join(folder)), b"")
            .exits(0);
    }
    std::os::unix::fs::symlink("scripts/test", sandbox.root.join("near")).unwrap();
    std::os::unix::fs::symlink(sandbox.root.join("near"), sandbox.root.join("boj/far")).unwrap();
    finish(sandbox.program(sandbox.root.join("boj/far")).arg("1").current_dir("/"), b"").exits(0);
    sandbox.problem("programmers/1", ECHO, &[("a", "a")]);
    sandbox.run(&["test", "1"]).exits(2).says("ambiguous").says("programmers/1");
}

#[test]
fn every_command_has_help_and_refuses_an_unknown_flag() {
    let sandbox = Sandbox::new();
    for verb in ["test", "run", "paste", "new", "list", "import", "case", "stress", "bench"] {
        finish(sandbox.command(&[verb, "--help"]).current_dir("/"), b"")
            .exits(0)
            .says(&format!("Usage: scripts/{verb}"));
        sandbox.run(&[verb, "--nope"]).exits(2).says("unknown flag --nope");
    }
}

#[test]
fn a_bad_call_is_exit_2() {
    let sandbox = Sandbox::new();
    sandbox.run(&["test"]).exits(2).says("no problems");
    sandbox.problem("boj/1", ECHO, &[("a", "a")]);
    for (words, cause) in [
        (&["boj/2"][..], "unknown problem"),
        (&["2"], "unknown problem"),
        (&[""], "not a problem"),
        (&["atcoder/a"], "unknown judge"),
        (&["boj/../boj/1"], "cannot be an id"),
        (&["--only", "nope"], "no case has that name"),
        (&["--only", "1", "--only", "nope"], "nope"),
        (&["--only"], "needs a value"),
        (&["-j", "0"], "above 0"),
        (&["--cases", "boj"], "exactly one problem"),
        (&["1", "--cases", "nowhere"], "no such folder"),
        (&["1", "--cases", "boj"], "no cases"),
    ] {
        sandbox.run(&[&["test"], words].concat()).exits(2).says(cause);
    }
}

#[test]
fn a_broken_tree_never_passes() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", ECHO, &[("a", "a")]);
    for (file, content, cause) in [
        ("testcases/boj/1/2.in", &b"a"[..], "2.in: it has no answer"),
        ("testcases/boj/1/2.out", b"a", "2.out: it has no input"),
        ("testcases/boj/1/2.in.txt", b"a", "2.in.txt: it has no answer"),
        ("testcases/boj/1/2.IN", b"a", "2.IN: it has no answer"),
        ("testcases/boj/1/1.ans", b"b", "differs from 1.ans"),
        ("testcases/boj/stray.in", b"a", "belongs to no problem"),
        ("boj/2.rs", ECHO.as_bytes(), "boj/2 has no cases"),
        ("testcases/bjo/1/1.in", b"a", "belongs to no judge"),
    ] {
        sandbox.write(file, content);
        sandbox.run(&["test"]).exits(2).says(cause);
        sandbox.remove(file);
    }
    for file in ["testcases/boj/1/1.in", "testcases/boj/1/1.out"] {
        sandbox.write(file, b"\xff\xfea\0");
        sandbox.run(&["test", "1"]).exits(2).says(file).says("not UTF-8");
        sandbox.write(file, "a");
    }
    sandbox.set("boj/1", "timelimit", "2");
    sandbox
        .run(&["test", "1"])
        .exits(2)
        .says("testcases/boj/1/suite.yml: timelimit: `2` has no unit");
}

#[test]
fn an_unregistered_source_is_tested_with_warnings() {
    let sandbox = Sandbox::new();
    sandbox.write("boj/1.rs", ECHO);
    sandbox.case("testcases/boj/1/a", "4 9 ", "4 9");
    sandbox.run(&["test"]).exits(0).says("missing from the manifest").says("suite.yml is missing");
}

#[test]
fn files_work_as_people_save_them() {
    let sandbox = Sandbox::new();
    sandbox.problem("codingame/a", ECHO, &[]);
    for name in ["case-10", "case-2", "예제 하나"] {
        sandbox.case(
            &format!("testcases/codingame/a/{name}"),
            "\u{feff}x\ny\n",
            "\u{feff}x\r\ny\r\n",
        );
    }
    for litter in [
        ".DS_Store",
        "._case-2.in",
        "case-2.in~",
        "case-2.out.bak",
        ".case-2.in.swp",
        "#case-2.in#",
        "notes.md",
    ] {
        sandbox.write(&format!("testcases/codingame/a/{litter}"), "?");
    }
    let suite = sandbox.read("testcases/codingame/a/suite.yml").replace('\n', "\r\n");
    sandbox.write("testcases/codingame/a/suite.yml", format!("\u{feff}{suite}"));
    let ran = sandbox.run(&["test", "-v", "-j4"]).exits(0).says("3 passed").omits("warning");
    let names: Vec<&str> =
        ran.stdout.lines().take(3).map(|line| line.split("  ").nth(2).unwrap()).collect();
    assert_eq!(names, ["case-2", "case-10", "예제 하나"]);
    sandbox.run(&["test", "--only", "예제 하나"]).exits(0).says("1 passed");
    sandbox.run(&["test", "--only=case-*"]).exits(0).says("2 passed");
    sandbox.run(&["test", "--only", "case-1"]).exits(2);
}

#[test]
fn cases_may_come_from_any_folder() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", ECHO, &[]);
    sandbox.case("else where/sample/1", "a", "a");
    sandbox.write("else where/secret/deep/1.in", "b");
    sandbox.write("else where/secret/deep/1.ans", "c");
    sandbox
        .run(&["test", "1", "--cases", "else where"])
        .exits(1)
        .says("WA   boj/1  secret/deep/1")
        .says("1 passed, 1 failed");
}

#[test]
fn a_wrong_answer_is_shown_around_its_first_difference() {
    let sandbox = Sandbox::new();
    let (before, long) = ("same\r\n".repeat(500), "x".repeat(500));
    let output = format!("{before}{long}가\t {long}\n");
    sandbox.problem(
        "boj/1",
        &ECHO.replace("main() {", "main() { eprintln!(\"a clue\");"),
        &[(&output, &format!("{before}{long}각\n"))],
    );
    let ran = sandbox.run(&["test"]).exits(1).says("WA   boj/1  1").says("line 501, column 501");
    let ran =
        ran.says("x각↵").says("x가\\t x").says("CRLF").says("a clue").says("0 passed, 1 failed");
    assert!(ran.stdout.len() < 2000);
    assert_eq!(sandbox.read(ran.after("full output:")), output);
}

#[test]
fn a_file_is_run_as_a_case_or_named() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", ECHO, &[("a", "a")]);
    sandbox.write("testcases/boj/1/2.txt", "b");
    sandbox.write("testcases/boj/1/make-input.py", "");
    sandbox.run(&["test"]).exits(0).says("not taken for a case: 2.txt;");
    sandbox.write("testcases/boj/1/input3.txt", "b");
    sandbox.run(&["test"]).exits(2).says("input3.txt: it has no answer");
    sandbox.write("testcases/boj/1/output3.txt", "c");
    sandbox.run(&["test"]).exits(1).says("WA   boj/1  3").says("cargo-compete reads only");

    // A link that leads nowhere cannot be read even by root.
    sandbox.write("boj/2.rs", ECHO);
    std::os::unix::fs::symlink("gone", sandbox.root.join("testcases/boj/2")).unwrap();
    sandbox.run(&["paste", "--force", "2"]).exits(2).says("testcases/boj/2").prints("");
}

#[test]
fn a_run_over_many_problems_ends_with_those_that_did_not_pass() {
    let sandbox = Sandbox::new();
    for (problem, cases) in [("boj/1", &[("a", "b")][..]), ("boj/2", &[("a", "a")]), ("boj/3", &[])]
    {
        sandbox.problem(problem, ECHO, cases);
    }
    let ran = sandbox.run(&["test"]).exits(2);
    assert!(
        ran.stdout.ends_with("2 problems did not pass: boj/1 boj/3\n1 passed, 1 failed\n"),
        "{}",
        ran.stdout
    );
}

#[test]
fn what_is_kept_of_failures_is_capped_by_size() {
    let sandbox = Sandbox::new();
    let floods = "fn main() { print!(\"{}\", \"x\".repeat(20 << 20)) }";
    sandbox.problem("boj/1", floods, &[("", "ok"); 3]);
    for _ in 0..3 {
        sandbox.run(&["test"]).exits(1).says("full output:").says("first 64 KB of output:");
    }
    let used = finish(sandbox.program("du").args(["-sk", "target/judge/kept"]), b"").stdout;
    assert!(used.split_whitespace().next().unwrap().parse::<u64>().unwrap() < 66 << 10, "{used}");
}

#[test]
fn problems_moved_in_without_cases_are_built_and_counted() {
    let sandbox = Sandbox::new();
    for problem in ["boj/1", "boj/2"] {
        sandbox.problem(problem, ECHO, &[]);
        sandbox.edit(
            &format!("testcases/{problem}/suite.yml"),
            "match:",
            "origin: MovedIn\nmatch:",
        );
    }
    let count = "2 problems moved in without cases";
    sandbox.run(&["test"]).exits(2).says(count).says("no case ran");
    sandbox.problem("boj/3", ECHO, &[("a", "a")]);
    assert_eq!(sandbox.run(&["test"]).exits(0).says(count).stderr, "");
    sandbox.run(&["test", "boj", "--only", "1"]).exits(0).omits("moved in");
    sandbox.run(&["test", "boj", "1"]).exits(2).says("boj/1 has no cases");
    sandbox.write("boj/1.rs", "fn main() { nope }");
    sandbox.case("testcases/boj/2/1", "a", "b");
    sandbox.run(&["test", "boj"]).exits(1).says("CE   boj/1").says("WA   boj/2").omits("moved in");
}

#[test]
fn the_last_list_of_problems_stays_short() {
    let sandbox = Sandbox::new();
    (1..=30).for_each(|id| sandbox.write(&format!("boj/{id}.rs"), ECHO));
    sandbox
        .run(&["test"])
        .exits(2)
        .says("30 problems did not pass: boj/1 ")
        .says("boj/10 and 20 more\n");
}
