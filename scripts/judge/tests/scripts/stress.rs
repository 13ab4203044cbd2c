//! `scripts/stress`.

mod draw;

use crate::sandbox::*;

const FOUND: &str = "testcases/boj/1/stress-1.in";

/// A sum of up to 1,000 numbers from the template's generator, with `bug` done to each number.
fn summing(bug: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let sum = fixture("stress/sum.rs");
    sandbox.problem(
        "boj/1",
        &sum.replace("iter().sum", &format!("iter().map(|&n| {bug}).sum")),
        &[],
    );
    sandbox.write("testcases/boj/1/brute.rs", sum);
    sandbox.run(&["stress", "--init", "1"]).exits(0).says("kept testcases/boj/1/brute.rs");
    sandbox
}

#[test]
fn planted_bugs_shrink_to_within_twice_the_smallest_board() {
    let sandbox = Sandbox::new();
    let rings = fixture("stress/rings.rs");
    sandbox.problem("boj/1", &rings, &[]);
    sandbox.write("testcases/boj/1/brute.rs", rings.replace("\"BUG\"", "\"NONE\""));
    sandbox.write("testcases/boj/1/gen.rs", fixture("stress/rings-gen.rs"));
    for (bug, smallest) in [("corner", 9), ("edge", 9), ("swap", 12), ("few", 21)] {
        let ran =
            finish(sandbox.command(&["stress", "1", "--seed", "1"]).env("BUG", bug), b"").exits(1);
        let input = sandbox.read(ran.after("aved as"));
        let cells: usize = input.lines().skip(1).map(str::len).sum();
        assert!((smallest..=2 * smallest).contains(&cells), "{bug} gave:\n{input}");
    }
    // Without a bug it refuses a board that is not valid.
    sandbox.run(&["test"]).exits(0);
}

#[test]
fn one_bad_value_shrinks_to_a_list_of_one_and_is_saved_once() {
    let sandbox = summing("if n == 777 { 0 } else { n }");
    sandbox.case("testcases/boj/1/stress-1", "1\n5\n", "5\n");
    let ran = sandbox.run(&["stress", "1"]).exits(1).says("WA   boj/1").says("expected 777, got 0");
    assert_eq!(
        [FOUND, "testcases/boj/1/stress-2.in", "testcases/boj/1/stress-2.out"]
            .map(|file| sandbox.read(file)),
        ["1\n5\n", "1\n777\n", "777\n"]
    );
    let before = sandbox.tree();
    for (label, says) in
        [("Replay it:", "0 passed, 1 failed"), ("Find it again:", "Already saved as")]
    {
        finish(sandbox.program("sh").args(["-c", ran.after(label)]), b"").exits(1).says(says);
    }
    assert_eq!(sandbox.tree(), before);
}

#[test]
fn a_counterexample_that_only_lacks_a_cases_final_newline_is_saved() {
    let sandbox = Sandbox::new();
    let chops = "fn main() { let mut text = std::io::read_to_string(std::io::stdin()).unwrap(); text.pop(); print!(\"{text}\") }";
    sandbox.problem("boj/1", chops, &[("12\n", "12\n")]);
    sandbox.write_script("testcases/boj/1/gen", "printf 12");
    sandbox.write_script("testcases/boj/1/brute", "cat");
    sandbox.run(&["stress", "1"]).exits(1).omits("Already");
    assert_eq!(sandbox.read(FOUND), "12");
    sandbox.run(&["test"]).exits(1).says("1 passed, 1 failed");
}

#[test]
fn lists_within_a_list_shrink_too() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap().replace(\"333\", \"\")) }", &[]);
    sandbox.write("testcases/boj/1/brute.rs", ECHO);
    sandbox.write("testcases/boj/1/gen.rs", fixture("stress/nested-gen.rs"));
    for seed in ["1", "2"] {
        let ran = sandbox.run(&["stress", "1", "--seed", seed]).exits(1);
        assert_eq!(sandbox.read(ran.after("aved as")), "1\n1 333\n");
    }
}

#[test]
fn a_seed_gives_one_result_on_any_number_of_cores() {
    let sandbox = summing("if n % 97 == 50 && numbers.len() > 3 { 0 } else { n }");
    let results = ["1", "7"].map(|jobs| {
        let ran = sandbox.run(&["stress", "1", "--seed", "5", "-j", jobs]).exits(1);
        (
            ran.after("input ").split("  ").next().unwrap().to_string(),
            sandbox.read(ran.after("aved as")),
        )
    });
    assert!(results.iter().all(|result| *result == results[0]), "{results:?}");
}

#[test]
fn with_no_brute_force_it_finds_overflows_and_saves_no_case() {
    let sandbox = summing("i64::from(n.unsigned_abs().min(100) as i8 + 100)");
    sandbox.remove("testcases/boj/1/brute.rs");
    let ran = sandbox
        .run(&["stress", "1"])
        .exits(1)
        .says("RE   boj/1")
        .says("the right answer is unknown");
    finish(sandbox.program("sh").args(["-c", ran.after("Replay it:")]), b"")
        .exits(1)
        .says("with overflow");
    assert!(!sandbox.has(FOUND));
}

#[test]
fn an_endless_loop_is_shrunk_and_saved() {
    let sandbox = summing("{ while std::hint::black_box(n == 1000) {} n }");
    sandbox.set("boj/1", "timelimit", "30ms");
    sandbox.run(&["stress", "1", "--seed", "1", "--seconds", "60"]).exits(1).says("TLE  boj/1");
    assert_eq!(sandbox.read(FOUND), "1\n1000\n");
}

#[test]
fn max_runs_the_largest_inputs() {
    let sandbox = summing("{ assert_eq!(count, 1000); n }");
    sandbox
        .run(&["stress", "1", "--max"])
        .exits(0)
        .says("the large input `highest` from gen.rs")
        .says(" MB");
    sandbox.edit(
        "boj/1.rs",
        "assert_eq!(count, 1000);",
        "while std::hint::black_box(count == 1000) {}",
    );
    sandbox.set("boj/1", "timelimit", "200ms");
    sandbox.run(&["stress", "1", "--size", "50", "--runs", "100"]).exits(0);
    sandbox.run(&["stress", "1", "--max"]).exits(1).says("TLE  boj/1");
}

#[test]
fn any_executables_work_and_the_smallest_failure_is_kept() {
    let sandbox = summing("if count > 2 { 0 } else { n }");
    sandbox
        .write_script("testcases/boj/1/gen.sh", "n=$(($1 % 20 + 1)); echo $n; yes 1 | head -n $n");
    sandbox.remove("testcases/boj/1/gen.rs");
    sandbox.remove("testcases/boj/1/brute.rs");
    sandbox.write_script("testcases/boj/1/brute", "head -n 1");
    sandbox.run(&["stress", "1", "--seed", "1"]).exits(1);
    assert_eq!(sandbox.read(FOUND), "3\n1\n1\n1\n");

    sandbox.write_script("testcases/boj/1/gen.sh", "echo 1; echo 1");
    sandbox.run(&["stress", "1", "--runs", "30"]).exits(0).says("in 1 different input ");
    sandbox.run(&["stress", "1", "--seconds", "0.2"]).exits(0);
}

#[test]
fn a_broken_helper_is_named_and_nothing_is_saved() {
    let sandbox = summing("n + 1");
    for (file, role) in [("gen", "the generator"), ("brute", "the brute force")] {
        let path = format!("testcases/boj/1/{file}.rs");
        let working = sandbox.read(&path);
        for (body, cause) in [("nope", "does not compile"), ("panic!()", "crashed")] {
            sandbox.write(&path, format!("fn main() {{ {body} }}"));
            let before = sandbox.tree();
            sandbox.run(&["stress", "1"]).exits(2).says(&format!("{role} {path} {cause}"));
            assert_eq!(sandbox.tree(), before);
        }
        sandbox.write(&path, working);
    }
}

#[test]
fn the_starting_files_cannot_pass_for_a_finished_test() {
    let sandbox = Sandbox::new();
    sandbox.function("programmers/1", "fn solution(numbers: Vec<i32>) -> i32 { numbers[0] }", &[]);
    sandbox.run(&["stress", "1"]).exits(2).says("scripts/stress --init programmers/1");
    sandbox.run(&["stress", "--init", "1"]).exits(0);
    assert!(sandbox.read("testcases/programmers/1/brute.rs").contains("write the brute force"));
    sandbox.write("testcases/programmers/1/brute.rs", PRINTS_OK);
    sandbox.run(&["stress", "1"]).exits(2).says("did not print one JSON value");
    sandbox.write_script(
        "bin/bare",
        "case $* in *target-libdir*) echo /nowhere ;; *) exec rustc \"$@\" ;; esac",
    );
    let ran = finish(
        sandbox.command(&["stress", "1", "--max"]).env("RUSTC", sandbox.root.join("bin/bare")),
        b"",
    );
    ran.exits(0).says("the JavaScript was left out");
}

#[test]
fn a_generator_runs_alone_on_a_seed_and_a_size() {
    let sandbox = Sandbox::new();
    sandbox.write("gen.rs", fixture("stress/rings-gen.rs"));
    let generate =
        |seed: &str, size: &str| sandbox.run(&["run", "gen.rs", seed, size]).exits(0).stdout;
    assert!(generate("1", "max").starts_with("50 50\n"));
    assert_eq!(generate("7", "9"), generate("7", "9"));
    assert_ne!(generate("7", "9"), generate("8", "9"));
}

#[test]
fn stdin_is_a_regular_file() {
    let sandbox = Sandbox::new();
    sandbox.problem(
        "boj/1",
        "fn main() { assert_eq!(std::fs::metadata(\"/dev/stdin\").unwrap().len(), 2) }",
        &[],
    );
    sandbox.write_script("testcases/boj/1/gen", "echo 1");
    sandbox.run(&["stress", "1", "--runs", "2"]).exits(0);
}
