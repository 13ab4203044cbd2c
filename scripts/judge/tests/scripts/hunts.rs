//! Hunts under `paste` and `--watch`, and with the archive's helpers.

use crate::archive::{archived, command, run, FOLDER};
use crate::sandbox::*;
use crate::watch::Watcher;

/// Doubles a number, except that it gives 0 for the one in the variable BUG, and crashes on CRASH.
const DOUBLES: &str = r#"fn main() {
    let n = std::io::read_to_string(std::io::stdin()).unwrap().trim().to_string();
    assert_ne!(std::env::var("CRASH"), Ok(n.clone()));
    println!("{}", if std::env::var("BUG") == Ok(n.clone()) { 0 } else { 2 * n.parse::<i32>().unwrap() });
}"#;
const RIGHT: &str = "read n; echo $((2 * n)) # a secret";
const WRONG_ON_7: &str = "read n; [ $n = 7 ] && echo 15 || echo $((2 * n))";
const DIGITS: &str = "echo $(($1 % 10))";

/// boj/1 with one sample, and an archive with a reference and a generator unless `files` replace them.
fn doubling(files: &[(&str, &str)]) -> Sandbox {
    let sandbox =
        archived(&[&[("correct_a.cpp", RIGHT), ("generator.cpp", DIGITS)], files].concat());
    sandbox.problem("boj/1", DOUBLES, &[]);
    sandbox.case("testcases/boj/1/sample-1", "1\n", "2\n");
    sandbox
}

fn with(sandbox: &Sandbox, variable: &str, value: &str, words: &[&str]) -> Ran {
    finish(command(sandbox, words).env(variable, value), b"")
}

const STRESS: &[&str] = &["stress", "1", "--seed", "1", "--runs", "60"];

#[test]
fn paste_is_stopped_by_any_of_the_archives_inputs_and_force_skips_the_hunt() {
    let files =
        [("testcase_1.txt", "20\n"), ("singlegen.cpp", "echo 30"), ("generator_2.cpp", "echo 40")];
    let sandbox = doubling(&files);
    for (bug, origin) in [
        ("20", "testcase_1.txt"),
        ("30", "singlegen.cpp"),
        ("40", "generator_2.cpp"),
        ("7", "generator.cpp"),
    ] {
        with(&sandbox, "BUG", bug, &["test"]).exits(0);
        with(&sandbox, "BUG", bug, &["paste", "1", "--force"]).exits(0).prints(DOUBLES);
        let ran = with(&sandbox, "BUG", bug, &["paste", "1"]).exits(1).prints("");
        ran.says(origin).says("The answer is that of the archive's correct_a.cpp").says("--force");
    }
    let cases = sandbox.cases("boj/1");
    assert_eq!(cases.concat().concat(), "1\n2\n20\n40\n30\n60\n40\n80\n7\n14\n");
    assert_eq!(sandbox.read("bin/built").lines().count(), 4);
}

#[test]
fn paste_ends_with_what_its_pass_rests_on() {
    let sandbox =
        doubling(&[("a.in", "20\n"), ("singlegen.cpp", "echo 30"), ("validator.cpp", "")]);
    let last_line = || {
        run(&sandbox, &["paste", "1"])
            .exits(0)
            .prints(DOUBLES)
            .stderr
            .lines()
            .last()
            .unwrap()
            .to_string()
    };
    let line = last_line();
    assert!(line.starts_with("This pass rests on 1 sample, 1 fixed input, "), "{line}");
    assert!(line.ends_with(
        " generated inputs and 1 large one, with answers from the archive's correct_a.cpp."
    ));
    assert!(!sandbox.read("bin/built").contains("validator"));
    sandbox.remove(".archive");
    run(&sandbox, &["stress", "--init", "1"]).exits(0);
    assert!(last_line().starts_with("This pass rests on 1 sample alone; scripts/import --archive"));
}

#[test]
fn the_solution_is_not_blamed_for_the_archives_mistakes() {
    for (files, note) in [
        (
            &[("correct_a.cpp", "echo 3"), ("correct_b.cpp", RIGHT)][..],
            "correct_a.cpp is not believed",
        ),
        (&[("correct_a.cpp", "SYNTAX # a secret")], "correct_a.cpp does not compile"),
        (&[("correct_a.cpp", WRONG_ON_7), ("correct_b.cpp", RIGHT)], "references disagree"),
        (&[("correct_a.cpp", WRONG_ON_7), ("validator.cpp", "! grep 7")], "validator refuses"),
        (
            &[(
                "correct_a.cpp",
                "read n; [ $n != 7 ] && echo $((2 * n)) || { echo a secret >&2; false; }",
            )],
            "crashed",
        ),
        (
            &[("correct_a.cpp", WRONG_ON_7), ("checker.cpp", "! grep 15 \"$3\"")],
            "refuses the answer too",
        ),
        (
            &[("correct_a.cpp", WRONG_ON_7), ("a.in", "7\n"), ("a.out", "14\n")],
            "fails the case a.in",
        ),
        (
            &[("correct_a.cpp", "read n; [ $n = 7 ] && echo $$ || echo $((2 * n))")],
            "references disagree",
        ),
        (&[("generator.cpp", "[ $(($1 % 2)) = 0 ] && echo 4")], "generator.cpp crashed"),
        (
            &[("correct_a.cpp", WRONG_ON_7), ("metadata.yaml", "isSpecialJudge: true")],
            "lacks this problem's checker",
        ),
    ] {
        let sandbox = doubling(files);
        run(&sandbox, STRESS).exits(0).says(note).omits("secret");
        with(&sandbox, "CRASH", "4", STRESS).exits(1).says("RE   boj/1");
    }
}

#[test]
fn a_hunt_that_judges_nothing_is_no_pass() {
    let sandbox = doubling(&[("generator.cpp", "false")]);
    run(&sandbox, STRESS).exits(2).says("no input could be judged");
    let ran = with(&sandbox, "CXX", "no-such-c++", &["paste", "1"]).exits(0).says("1 sample alone");
    assert_eq!(ran.all().matches("needs a C++ compiler").count(), 1);
    sandbox.remove(&format!("{FOLDER}/correct_a.cpp"));
    sandbox.remove(&format!("{FOLDER}/generator.cpp"));
    run(&sandbox, STRESS).exits(2).says("has no reference").says("the archive gives no input");
    sandbox.problem("boj/2", ECHO, &[("a", "a")]);
    run(&sandbox, &["paste", "2"]).exits(0).says("note: the archive does not have boj/2");
}

#[test]
fn the_users_helpers_come_first_and_the_validator_checks_their_finds() {
    let sandbox = doubling(&[("correct_a.cpp", WRONG_ON_7), ("validator.cpp", "! grep 99 >&2")]);
    sandbox.write_script("testcases/boj/1/brute", RIGHT);
    run(&sandbox, STRESS).exits(0).omits("archive");
    sandbox.write_script("testcases/boj/1/gen", "echo 99");
    with(&sandbox, "BUG", "99", STRESS).exits(2).says("the archive's validator refuses: 99");
    with(&sandbox, "BUG", "99", &["paste", "1"])
        .exits(0)
        .says("warning: a part of the hunt was left out");
    assert!(!sandbox.has("testcases/boj/1/stress-1.in"));
}

#[test]
fn paste_tries_again_what_stress_found_and_could_not_answer() {
    let sandbox = doubling(&[]);
    sandbox.remove(".archive");
    // Only a build with overflow checks fails on this.
    sandbox.write_script("testcases/boj/1/gen", "echo 2000000000");
    let ran = run(&sandbox, STRESS).exits(1).says("with overflow");
    sandbox.remove("testcases/boj/1/gen");
    run(&sandbox, &["paste", "1"]).exits(1).prints("").says("an earlier find");
    sandbox.remove(ran.after(" < "));
    run(&sandbox, &["paste", "1"]).exits(0);
}

#[test]
fn with_no_brute_force_the_checker_still_has_its_say() {
    let sandbox = doubling(&[]);
    sandbox.remove(".archive");
    sandbox.write_script("testcases/boj/1/gen", DIGITS);
    sandbox.write_script("check", r#"[ $((2 * $(cat "$INPUT"))) = "$(cat "$EXPECTED_OUTPUT")" ]"#);
    sandbox.set("boj/1", "match", "{ Checker: { shell: Bash, cmd: ./check } }");
    run(&sandbox, STRESS).exits(0);
    with(&sandbox, "BUG", "7", STRESS).exits(1).says("the checker refused");
}

#[test]
fn a_brute_force_on_programmers_may_hold_only_its_function() {
    let sandbox = Sandbox::new();
    let solution =
        "fn solution(words: Vec<String>, n: i64) -> i64 { n.min(50) + words.len() as i64 }";
    sandbox.function("programmers/1", solution, &[]);
    sandbox.run(&["stress", "--init", "1"]).exits(0);
    sandbox.write("testcases/programmers/1/brute.rs", solution.replace(".min(50)", ""));
    let ran = sandbox.run(&["stress", "1"]).exits(1);
    assert_eq!(sandbox.read(ran.after("Saved as")), "[\"a\"]\n51\n");
}

#[test]
fn watch_builds_ahead_and_hunts_after_a_pass() {
    let sandbox = doubling(&[("validator.cpp", "")]);
    sandbox.write("boj/1.rs", "fn main() { nope }");
    let mut watcher =
        Watcher::start(&sandbox, command(&sandbox, &["test", "--watch", "1"]).env("BUG", "7"));
    watcher.until("CE   boj/1");
    wait_until(|| sandbox.read("bin/built") == "correct_a.cpp\ngenerator.cpp\nvalidator.cpp\n");
    sandbox.write("boj/1.rs", DOUBLES);
    watcher.until("1 passed, 0 failed");
    watcher.until("WA   boj/1  an input from the archive's generator.cpp");
    watcher.until("To go past it");
    assert_eq!(sandbox.read("testcases/boj/1/stress-1.out"), "14\n");
    // The case that it saved is no save of the user's.
    sandbox.problem("boj/1", ECHO, &[]);
    assert!(!watcher.until("0 passed, 2 failed").contains("1 passed, 1 failed"));
}

#[test]
#[ignore = "needs a C and a C++ compiler, and Python"]
fn helpers_work_in_each_language() {
    let cpp = "#include <bits/stdc++.h>\n#include \"testlib.h\"\nint main() { int n; std::cin >> n; std::cout << FACTOR * n; }";
    for (name, reference) in [
        ("correct.cpp", cpp),
        ("correct.c", "#include <stdio.h>\nint main() { int new; scanf(\"%d\", &new); printf(\"%d\", 2 * new); }"),
        ("correct.py", "print(2 * int(input()))"),
        ("correct-1.a.rs", &DOUBLES.replace("BUG", "NONE")),
    ] {
        let generator = ("generator.py", "import sys; print(int(sys.argv[1]) % 10)");
        let sandbox = archived(&[generator, (name, reference), ("metadata.yaml", "codes: { correct.cpp: cpp14 }")]);
        sandbox.write("the archive/third_party/testlib/testlib.h", "static_assert(__cplusplus == 201402L, \"\");\n#define FACTOR 2\n");
        sandbox.problem("boj/1", DOUBLES, &[("1\n", "2\n")]);
        finish(sandbox.command(STRESS).env("BUG", "7"), b"").exits(1).says(name);
        assert_eq!(sandbox.read("testcases/boj/1/stress-1.out").trim(), "14");
        assert_eq!(std::fs::read_dir(sandbox.root.join(FOLDER)).unwrap().count(), 3);
    }
}

#[test]
#[ignore = "needs the wasm32 target and Node"]
fn paste_hunts_across_the_bridge_and_tries_its_finds_again() {
    let sandbox = Sandbox::new();
    sandbox.function("programmers/1", &fixture("bridge/needs-64-bit-usize.rs"), &[("3", "9")]);
    sandbox.write_script("testcases/programmers/1/gen", "[ \"$2\" = max ] && echo 70000 || echo 5");
    sandbox.run(&["paste", "1"]).exits(1).prints("").says("programmers/1.js  one of the largest");
    sandbox.remove("testcases/programmers/1/gen");
    let ran = sandbox.run(&["paste", "1"]).exits(1).prints("");
    ran.says("programmers/1.js  an earlier find").says("usize has 32 bits");
}

#[test]
fn no_helpers_fault_hides_a_failure() {
    let slow_on_30 = "read n; [ $n != 30 ] || sleep 60; echo $((2 * n))";
    let refuses_all = [("validator.cpp", "false"), ("sample_1.in", "1\n"), ("sample_1.out", "2\n")];
    for (files, variable, value) in [
        (&[("correct_a.cpp", "read n; [ $n != 7 ] && echo $((2 * n))")][..], "CRASH", "7"),
        (&[("correct_a.cpp", slow_on_30), ("a.in", "30\n"), ("b.in", "20\n")], "BUG", "20"),
        (&refuses_all, "BUG", "7"),
    ] {
        with(&doubling(files), variable, value, &["paste", "1"]).exits(1).prints("");
    }
    let sandbox = doubling(&[]);
    sandbox.write_script("testcases/boj/1/gen", "[ \"$2\" != max ] && echo 7");
    with(&sandbox, "BUG", "7", &["paste", "1"]).exits(1).says("gen crashed");
}

#[test]
fn large_inputs_with_no_answer_are_owned_up_to_and_searched_for_overflows() {
    let sandbox = doubling(&[]);
    sandbox.write_script("testcases/boj/1/gen", "[ \"$2\" = max ] && echo 2000000000 || echo 7");
    run(&sandbox, &["stress", "--init", "1"]).exits(0);
    run(&sandbox, &["stress", "1", "--max"]).exits(1).says("The answer is that of the archive's");
    for end in ["in", "out"] {
        sandbox.remove(&format!("testcases/boj/1/stress-1.{end}"));
    }
    sandbox.remove("testcases/boj/1/brute.rs");
    sandbox.write_script("testcases/boj/1/brute", RIGHT);
    run(&sandbox, &["paste", "1"])
        .exits(0)
        .says("brute for all but 4.")
        .says("overflows on one of the largest");
}

#[test]
fn watch_keeps_a_refuted_problem_failing_while_others_wait() {
    let sandbox = doubling(&[]);
    sandbox.remove(".archive");
    sandbox.problem("boj/2", ECHO, &[("a", "a")]);
    sandbox.write_script("testcases/boj/1/gen", "echo 2000000000");
    run(&sandbox, STRESS).exits(1);
    let mut watcher =
        Watcher::start(&sandbox, &mut command(&sandbox, &["test", "--watch", "1", "2"]));
    watcher.until("AC   boj/2");
    watcher.until("FAIL boj/1  still fails");
}
