//! Hunts under `paste` and `--watch`, and with the archive's helpers.

mod boundary;
mod checkers;
mod coverage;
mod doubts;
mod sources;
mod watch;

use crate::archive::{archived, command, run, FOLDER};
use crate::sandbox::*;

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
const PASTE: &[&str] = &["paste", "1"];
const SUITE: &str = "testcases/boj/1/suite.yml";

#[test]
fn paste_is_stopped_by_any_of_the_archives_inputs_and_force_skips_the_hunt() {
    let files =
        [("testcase_1.txt", "20\n"), ("singlegen.cpp", "echo 30"), ("generator_2.cpp", "echo 40")];
    let sandbox = doubling(&files);
    for (bug, origin) in [
        ("20", "the archive's testcase_1.txt"),
        ("30", "the input from the archive's singlegen.cpp"),
        ("40", "an input from the archive's generator_2.cpp"),
        ("7", "an input from the archive's generator.cpp"),
    ] {
        with(&sandbox, "BUG", bug, &["test"]).exits(0);
        with(&sandbox, "BUG", bug, &["paste", "1", "--force"]).exits(0).prints(DOUBLES);
        let ran = with(&sandbox, "BUG", bug, PASTE).exits(1).prints("");
        let ran = ran.says(&format!("WA   boj/1  {origin}")).omits("passed");
        ran.says("The answer is that of the archive's correct_a.cpp").says("--force");
    }
    let expected =
        [["1\n", "2\n"], ["20\n", "40\n"], ["30\n", "60\n"], ["40\n", "80\n"], ["7\n", "14\n"]];
    assert_eq!(sandbox.cases("boj/1"), expected);
    assert_eq!(sandbox.read("bin/built").lines().count(), 4);
}

#[test]
fn with_no_samples_paste_needs_a_checked_answer() {
    let sandbox = archived(&[("correct_a.cpp", RIGHT), ("generator.cpp", DIGITS)]);
    run(&sandbox, &["new", "boj/1"])
        .exits(0)
        .says("no cases, but the archive's reference will check");
    sandbox.write("boj/1.rs", DOUBLES);
    run(&sandbox, &["test", "1"]).exits(2).says("scripts/paste boj/1 check it against the archive");
    run(&sandbox, PASTE).exits(0).prints(DOUBLES).says("answers on 10 different inputs, against");

    sandbox.remove(&format!("{FOLDER}/correct_a.cpp"));
    run(&sandbox, PASTE).exits(2).prints("").says("has no cases").says("Not checked: answers");
    with(&sandbox, "CRASH", "7", PASTE).exits(1).says("RE   boj/1");
    sandbox.write("the archive/testcase/boj/2/generator.cpp", DIGITS);
    run(&sandbox, &["new", "boj/2"]).exits(0).says("Next: add cases");
}

#[test]
fn a_logic_bug_gets_a_small_counterexample_and_a_large_one_stays_out_of_the_tree() {
    let padded = "printf '%2000000s\\n' ''; echo 7; yes '' | head -n 99";
    let reference = "n=$(tr -d ' \\n'); echo $((2 * n))";
    let sandbox = doubling(&[("singlegen.cpp", padded), ("correct_a.cpp", reference)]);
    with(&sandbox, "BUG", "7", PASTE).exits(1).says("an input from the archive's generator.cpp");
    for file in [
        "testcases/boj/1/stress-1.in",
        "testcases/boj/1/stress-1.out",
        &format!("{FOLDER}/generator.cpp"),
    ] {
        sandbox.remove(file);
    }
    let ran = with(&sandbox, "BUG", "7", PASTE).exits(1).says("input (1.9 MB):");
    assert!(ran.says("Not saved as a case, because it has 1.9 MB").all().lines().count() < 25);
    assert_eq!(sandbox.cases("boj/1").len(), 1);
    sandbox.remove(&format!("{FOLDER}/singlegen.cpp"));
    with(&sandbox, "BUG", "7", PASTE).exits(1).says("WA   boj/1  an earlier counterexample");
}

#[test]
fn kept_counterexamples_stay_until_they_are_deleted() {
    let sandbox = doubling(&[]);
    sandbox.remove(".archive");
    // Where format version 3 kept them.
    let old = "target/judge/finds/boj/1/0123abcd.in";
    let large = "target/judge/counterexamples/boj/1/input-0.in";
    sandbox.write(large, "");
    // Not from memory: Linux starts a child's peak memory at this process's, which other tests read.
    std::fs::File::create(sandbox.root.join(large)).unwrap().set_len(65 << 20).unwrap();
    // Only a build with overflow checks fails on this.
    sandbox.write_script("testcases/boj/1/gen", "echo 2000000000");
    let ran =
        run(&sandbox, STRESS).exits(1).says("with overflow").says("the right answer is unknown");
    assert!(sandbox.has(large));
    sandbox.remove(large);
    sandbox.remove("testcases/boj/1/gen");
    run(&sandbox, PASTE).exits(1).prints("").says("an earlier counterexample");
    sandbox.write(old, sandbox.read(ran.after(" < ")));
    sandbox.remove(ran.after(" < "));
    run(&sandbox, PASTE).exits(1).says(old);
    sandbox.remove(old);
    run(&sandbox, PASTE).exits(0);
}

#[test]
#[ignore = "needs the wasm32 target and Node"]
fn paste_hunts_across_the_bridge_and_tries_its_counterexamples_again() {
    let sandbox = Sandbox::new();
    sandbox.function("programmers/1", &fixture("bridge/needs-64-bit-usize.rs"), &[("3", "9")]);
    sandbox.write_script("testcases/programmers/1/gen", "[ \"$2\" = max ] && echo 70000 || echo 5");
    sandbox.run(&["paste", "1"]).exits(1).prints("").says("programmers/1.js  large input 1");
    sandbox.remove("testcases/programmers/1/gen");
    let ran = sandbox.run(&["paste", "1"]).exits(1).prints("");
    ran.says("programmers/1.js  an earlier counterexample").says("usize has 32 bits");
}
