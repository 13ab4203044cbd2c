//! Boundary inputs in a hunt. `tests/boundary.rs` tests how they are made.

use super::*;

/// The shapes `smallest`, which is 0, `highest`, which `script` prints, and `lowest`, which is 60.
fn with_highest(script: &str) -> Sandbox {
    let generator = format!(
        "case $3 in smallest) echo 0 ;; lowest) echo 60 ;; highest) echo at the bounds >&2; {script} ;; esac"
    );
    // No edit reaches a failure before the boundary input does.
    let validator =
        allowing(if script.contains("2000000000") { "[015]|[6]0|20{9}" } else { "[015]|[67]0" });
    doubling(&[
        ("validator.cpp", &validator),
        ("generator.cpp", "echo 5"),
        (".boundary", &generator),
    ])
}

/// Makes the solution use this much CPU time on the input 70.
fn slow_down(sandbox: &Sandbox, milliseconds: u64) {
    let cpu_time = r#"extern "C" { fn clock() -> i64; }"#;
    let spin =
        format!("{cpu_time} while n == \"70\" && unsafe {{ clock() }} < {milliseconds}000 {{}}");
    sandbox.write("boj/1.rs", DOUBLES.replace("    assert_ne", &format!("{spin} assert_ne")));
    sandbox.set("boj/1", "timelimit", "500ms");
}

#[test]
fn a_pass_has_checked_speed_and_max_gives_a_line_to_each_shape() {
    let sandbox = with_highest("echo 70");
    let ran = run(&sandbox, PASTE).exits(0).omits("Not checked");
    ran.says("1 sample and 4 different inputs").says("speed on inputs of up to 3 bytes");
    // An input is made once, so a change to the kept one shows.
    let kept = ["target/judge", "-name", "large.in", "-exec", "grep", "-lx", "70", "{}", "+"];
    sandbox.write(finish(sandbox.program("find").args(kept), b"").stdout.trim(), "70");
    let ran = run(&sandbox, &["stress", "1", "--max"]).exits(0);
    ran.says("AC   boj/1  the boundary input `highest` (2 bytes)  ").says("`lowest` (3 bytes)  ");
}

#[test]
fn speed_is_not_checked_without_an_input_at_the_largest_size() {
    for generator in ["true", "echo 70", "[ $3 != many ] || printf '%200000s\\n' 70"] {
        let sandbox =
            doubling(&[("validator.cpp", &allowing("[0-9]|[7]0")), (".boundary", generator)]);
        sandbox.write(&format!("{FOLDER}/correct_a.cpp"), PADDED);
        let ran = run(&sandbox, PASTE).exits(0).says("Not checked: speed at the largest sizes");
        ran.omits("warning").omits("speed on inputs");
    }
}

#[test]
fn a_generator_that_is_killed_or_does_not_build_is_named_and_tried_again() {
    let sandbox = with_highest("kill -9 $$");
    for _ in 0..2 {
        let ran = run(&sandbox, PASTE).exits(0).says("Not checked: speed");
        ran.says("boundary inputs, crashed (killed by SIGKILL) with the arguments `0 max highest`");
    }

    // Under the real testlib it still validates.
    let sandbox = doubling(&[("validator.cpp", &(allowing("[0-68-9]") + " # TESTLIB"))]);
    let ran = with(&sandbox, "BUG", "7", PASTE).exits(0).says("the validator refuses");
    ran.says("as a generator of boundary inputs, does not compile").says("Not checked: speed");
}

#[test]
fn a_wrong_answer_or_a_crash_at_full_size_stops_paste() {
    for (variable, verdict) in [("BUG", "WA "), ("CRASH", "RE ")] {
        let ran = with(&with_highest("echo 70"), variable, "70", PASTE).exits(1);
        ran.says(&format!("{verdict}  boj/1  the boundary input `highest`"));
    }
}

#[test]
fn the_smallest_input_needs_two_references_that_agree() {
    let sandbox = with_highest("echo 70");
    with(&sandbox, "CRASH", "0", PASTE).exits(0).says("no two references agree");
    sandbox.write(&format!("{FOLDER}/correct_b.cpp"), RIGHT);
    with(&sandbox, "CRASH", "0", PASTE).exits(1).says("the boundary input `smallest`");
}

#[test]
fn an_input_is_judged_by_its_surest_source_whichever_comes_first() {
    let sandbox = with_highest("echo 0");
    for jobs in ["1", "4"] {
        let ran = with(&sandbox, "CRASH", "0", &["stress", "1", "--runs", "1", "-j", jobs]);
        ran.exits(1).says("RE   boj/1  the boundary input `highest`");
    }
}

#[test]
fn a_tle_counts_from_one_and_a_half_times_the_limit() {
    let sandbox = with_highest("echo 70");
    slow_down(&sandbox, 550);
    run(&sandbox, PASTE).exits(0).says("TLE  boj/1").says("1 possible counterexample");
    with(&sandbox, "CRASH", "60", PASTE).exits(1).says("RE   boj/1  the boundary input `lowest`");
    sandbox.remove("testcases/boj/1/stress-1.in");
    sandbox.remove("testcases/boj/1/stress-1.out");
    with(&sandbox, "BUG", "70", PASTE).exits(1).says("WA   boj/1  the boundary input `highest`");
    sandbox.remove("testcases/boj/1/stress-1.in");
    sandbox.remove("testcases/boj/1/stress-1.out");
    slow_down(&sandbox, 300);
    run(&sandbox, PASTE).exits(0).says("over half of the limit of 500 ms");
    slow_down(&sandbox, 900);
    let ran = run(&sandbox, PASTE).exits(1).says("stopped at 1.5 times the limit of 500 ms");
    ran.says("--ignore validator.cpp").omits("The answer is");
    assert_eq!(sandbox.read("testcases/boj/1/stress-1.out"), "140\n");
}

#[test]
fn an_overflow_is_a_warning_alone_and_a_counterexample_with_a_wrong_answer() {
    let line = "attempt to multiply with overflow at boj/1.rs:4";
    let sandbox = with_highest("echo 2000000000");
    run(&sandbox, PASTE).exits(1).says("expected 4000000000, got -294967296").says(line);

    let sandbox = with_highest("echo 2000000000");
    sandbox.write(
        &format!("{FOLDER}/correct_a.cpp"),
        "read n; echo $(((2 * n + 2147483648) % 4294967296 - 2147483648))",
    );
    for words in [PASTE, STRESS] {
        run(&sandbox, words)
            .exits(0)
            .says("warning: boj/1 overflows on the boundary input")
            .says(line);
    }
}

#[test]
fn a_kept_boundary_input_keeps_its_doubt() {
    let sandbox = with_highest("printf '%2000000s\\n' 70");
    slow_down(&sandbox, 900);
    sandbox.write(&format!("{FOLDER}/correct_a.cpp"), PADDED);
    run(&sandbox, PASTE).exits(1).says("Not saved as a case");
    slow_down(&sandbox, 550);
    run(&sandbox, PASTE).exits(0).says("TLE  boj/1  an earlier counterexample");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_real_validator_stops_a_quadratic_solution() {
    let validator = r#"#include "testlib.h"
        int main(int argc, char** argv) {
            registerValidation(argc, argv);
            int n = inf.readInt(1, 300000, "n"); inf.readEoln();
            inf.readInts(n, 1, 1000000000, "a"); inf.readEoln(); inf.readEof();
        }"#;
    // The archive's own header, with which the validator accepts anything.
    let header = "struct In { template <class... A> int readInt(A...) { return 1; } template <class... A> void readInts(A...) {}
        void readEoln() {} void readEof() {} } inf; void registerValidation(int, char**) {}";
    let distinct = "fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let numbers: Vec<&str> = text.split_whitespace().skip(1).collect();
        println!(\"{}\", numbers.iter().collect::<std::collections::HashSet<_>>().len()) }";
    // A copy of the solution would be no reference.
    let reference = distinct.replace("HashSet", "BTreeSet");
    let sandbox = archived(&[("validator.cpp", validator), ("correct.rs", &reference)]);
    sandbox.write("the archive/third_party/testlib/testlib.h", header);
    sandbox.problem("boj/1", distinct, &[]);
    sandbox.run(PASTE).exits(0).says("speed on inputs of up to 3").omits("Not checked");
    let ran =
        sandbox.run(&["stress", "--explain", "1"]).exits(0).says("n: a size, from 1 to 300000");
    ran.says("n reaches 300000")
        .says("layered: no input\n  the format has no place for this shape");
    let quadratic =
        "(0..numbers.len()).filter(|&at| !numbers[..at].contains(&numbers[at])).count()";
    sandbox.edit(
        "boj/1.rs",
        "numbers.iter().collect::<std::collections::HashSet<_>>().len()",
        quadratic,
    );
    sandbox.run(PASTE).exits(1).says("TLE  boj/1  the boundary input");
}
