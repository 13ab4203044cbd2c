//! A doubt changes the wording of a failure, and never hides it.

use super::*;

const CRASHES_ON_7: &str =
    "read n; [ $n != 7 ] && echo $((2 * n)) || { echo a secret >&2; false; }";

#[track_caller]
fn assert_only_possible(sandbox: &Sandbox, ran: Ran, verdict: &str, doubt: &str) {
    let ran = ran.exits(0).says("warning: a possible counterexample").says(doubt).omits("secret");
    let ran = ran.says(&format!("{verdict:4} boj/1")).says("1 possible counterexample");
    let path = ran.stderr.split_once("The input is in ").unwrap().1.lines().next().unwrap();
    assert_eq!(sandbox.read(path.trim_matches('\'')), "7\n");
    assert!(!sandbox.has("testcases/boj/1/stress-1.in"));
}

#[test]
fn a_wrong_answer_in_doubt_is_a_possible_counterexample_and_a_crash_needs_no_answer() {
    let other = WRONG_ON_7.replace("15", "16");
    let unsteady = "read n; [ $n = 7 ] && echo $$ || echo $((2 * n))";
    for (files, doubt) in [
        (&[("correct_a.cpp", WRONG_ON_7), ("correct_b.cpp", &other)][..], "disagree on the answer"),
        (&[("correct_a.cpp", unsteady)], "gives another answer each time"),
        (
            &[("generator.cpp", "echo 2"), ("a.in", "7\n"), ("a.out", "15\n")],
            "a.out and the archive's correct_a.cpp disagree",
        ),
        (
            &[("correct_a.cpp", WRONG_ON_7), ("checker.cpp", "! grep 15 \"$3\"")],
            "refuses the expected answer too",
        ),
        (
            &[("correct_a.cpp", WRONG_ON_7), ("metadata.yaml", "isSpecialJudge: true")],
            "its checker is not here",
        ),
    ] {
        let sandbox = doubling(files);
        assert_only_possible(
            &sandbox,
            run(&sandbox, STRESS).says("scripts/case boj/1 --ignore"),
            "WA",
            doubt,
        );
        with(&sandbox, "CRASH", "7", STRESS).exits(1).says("RE   boj/1").omits("possible");
    }
}

#[test]
fn an_invalid_input_and_crashing_references_put_even_a_crash_in_doubt() {
    for (file, doubt) in [
        (("validator.cpp", &*allowing("[0-68-9]")), "the validator refuses the input (7)"),
        (("correct_a.cpp", CRASHES_ON_7), "every reference crashes on it too"),
    ] {
        let sandbox = doubling(&[file]);
        let ran =
            with(&sandbox, "CRASH", "7", PASTE).prints(DOUBLES).says("Failed:      1 possible");
        assert_only_possible(&sandbox, ran, "RE", doubt);
        with(&sandbox, "CRASH", "4", PASTE).exits(1);
    }
}

#[test]
fn an_exceeded_limit_is_in_doubt_only_if_the_references_exceed_it_too() {
    let slow_on_7 = "read n; while [ $n = 7 ]; do :; done; echo $((2 * n))";
    let sandbox =
        doubling(&[("generator.cpp", "echo 2"), ("a.in", "7\n"), ("correct_a.cpp", slow_on_7)]);
    sandbox.edit(
        "boj/1.rs",
        "    assert_ne",
        "    while std::hint::black_box(n == \"7\") {}\n    assert_ne",
    );
    sandbox.set("boj/1", "timelimit", "200ms");
    assert_only_possible(&sandbox, run(&sandbox, PASTE), "TLE", "no reference keeps to the limits");
    // A reference that has dropped out for being slow still shows that the limit is too tight.
    sandbox.remove(&format!("{FOLDER}/a.in"));
    sandbox.write(&format!("{FOLDER}/singlegen.cpp"), "echo 7");
    sandbox.write(&format!("{FOLDER}/correct_a.cpp"), slow_on_7.replace("= 7", "!= 1"));
    let ran = run(&sandbox, PASTE).says("correct_a.cpp took over 2 s");
    assert_only_possible(&sandbox, ran, "TLE", "no reference keeps to the limits");

    // A crash shows nothing of the limit, and nor does a brute force.
    sandbox.write(&format!("{FOLDER}/correct_a.cpp"), CRASHES_ON_7);
    sandbox.write_script("testcases/boj/1/brute", RIGHT);
    run(&sandbox, PASTE).exits(1).says("TLE  boj/1").says("Saved as");
}

#[test]
fn an_overflow_is_a_counterexample_where_references_disagree_but_gets_no_answer() {
    let other = "read n; [ $n = 1 ] && echo 2 || echo 3";
    let sandbox = doubling(&[("generator.cpp", "echo 2000000000"), ("correct_b.cpp", other)]);
    let ran = run(&sandbox, PASTE).exits(1).says("attempt to multiply with overflow at boj/1.rs:4");
    ran.says("disagree on the answer").says("Not saved");
    sandbox.remove(&format!("{FOLDER}/generator.cpp"));
    run(&sandbox, PASTE).exits(1).says("an earlier counterexample");
}

#[test]
fn blanks_at_the_end_of_a_line_make_no_input_invalid() {
    let sandbox = doubling(&[("generator.cpp", "echo 2"), ("validator.cpp", "! grep ' '")]);
    sandbox.write_script("testcases/boj/1/gen", "echo '7 '");
    with(&sandbox, "BUG", "7", PASTE).exits(1).omits("possible");
    assert_eq!(sandbox.read("testcases/boj/1/stress-1.in"), "7 \n");
}

#[test]
fn a_validator_that_refuses_a_sample_has_no_say() {
    let sandbox = doubling(&[("validator.cpp", "false"), (".boundary", "echo 50")]);
    with(&sandbox, "BUG", "50", PASTE).exits(0).says("refuses even a sample");
    with(&sandbox, "BUG", "7", PASTE).exits(1).says("refuses even a sample").says("Saved as");
}

#[test]
fn an_input_that_crashes_the_validator_is_refused() {
    let validator = allowing("[0-68-9]").replace("echo \"$n\" >&2; false", "kill -SEGV $$");
    let sandbox = doubling(&[("validator.cpp", &validator)]);
    let ran = with(&sandbox, "CRASH", "7", PASTE).says("--ignore generator.cpp");
    assert_only_possible(
        &sandbox,
        ran,
        "RE",
        "the validator refuses the input (killed by SIGSEGV)",
    );
}

#[test]
fn crashing_references_excuse_nothing_on_a_valid_input() {
    let sandbox =
        doubling(&[("validator.cpp", &allowing("[0-9]")), ("correct_a.cpp", CRASHES_ON_7)]);
    with(&sandbox, "CRASH", "7", PASTE).exits(1).says("RE   boj/1").omits("--ignore");
}

#[test]
fn a_more_exact_output_than_the_references_is_no_counterexample() {
    let thirds = r#"fn main() { let n: f64 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
        println!("{:.12}", n / 3.0 + std::env::var("BUG").map_or(0.0, |bug| bug.parse().unwrap())) }"#;
    let sandbox = archived(&[("correct_a.cpp", "echo 2.333333"), ("generator.cpp", "echo 7")]);
    sandbox.problem("boj/1", thirds, &[]);
    run(&sandbox, &["new", "--float", "1e-9", "boj/1"]).exits(0);
    assert_only_possible(
        &sandbox,
        run(&sandbox, STRESS),
        "WA",
        "fewer digits than the tolerance needs",
    );
    with(&sandbox, "BUG", "0.00001", STRESS).exits(1);
}

#[test]
fn a_stack_that_the_machine_caps_stops_no_paste() {
    let sandbox = doubling(&[]);
    let recurses = "fn down(n: u32) -> u32 { if n == 0 { 0 } else { std::hint::black_box(&[down(n - 1); 256])[1] } }";
    let deep = DOUBLES.replace("    assert_ne", "    if n == \"7\" { down(20_000); } assert_ne");
    sandbox.write("boj/1.rs", format!("{recurses}\n{deep}"));
    let capped = |words: &[&str]| {
        let plain = command(&sandbox, words);
        let mut shell = sandbox.program("sh");
        shell.args(["-c", "ulimit -s 16384 && exec \"$0\" \"$@\""]).arg(plain.get_program());
        shell
            .args(plain.get_args())
            .envs(plain.get_envs().filter_map(|(key, value)| Some((key, value?))));
        finish(&mut shell, b"")
    };
    run(&sandbox, PASTE).exits(0).omits("stack");
    let cause = "stack overflow at this machine's cap of 16 MB; the judge allows 272 MB";
    capped(PASTE).exits(0).says(cause).says("1 possible counterexample");
    sandbox.case("testcases/boj/1/deep", "7\n", "14\n");
    capped(&["test", "1"]).exits(1).says(cause).says("stack_size");
    capped(PASTE)
        .exits(0)
        .says("1 case that overflowed this machine's stack")
        .omits("writes to stderr");
    sandbox.case("testcases/boj/1/wrong", "8\n", "0\n");
    capped(PASTE).exits(1);
}
