//! `scripts/stress`.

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

/// Plants each `(old, new, cells of the smallest board that shows it)`, under several seeds.
fn find_planted(problem: &str, cells_of: fn(&str) -> usize, bugs: &[(&str, &str, usize)]) {
    let sandbox = Sandbox::with_shipped();
    let (path, real) = (format!("{problem}.rs"), sandbox.read(&format!("{problem}.rs")));
    std::fs::rename(sandbox.root.join("testcases").join(problem), sandbox.root.join("old"))
        .unwrap();
    for file in ["gen.rs", "brute.rs", "suite.yml"] {
        sandbox.write(&format!("testcases/{problem}/{file}"), sandbox.read(&format!("old/{file}")));
    }
    for (old, new, smallest) in bugs {
        sandbox.edit(&path, old, new);
        for seed in ["1", "2", "3"] {
            let ran = sandbox.run(&["stress", problem, "--seed", seed]).exits(1);
            let input = sandbox.read(ran.after("aved as"));
            assert!(cells_of(&input) <= 2 * smallest, "{new} gave:\n{input}");
        }
        sandbox.run(&["test", problem]).exits(1);
        // The real solution refuses a board that is not valid.
        sandbox.write(&path, &real);
        sandbox.run(&["test", problem]).exits(0);
    }
    sandbox
        .run(&["stress", problem, "--runs", "1000"])
        .exits(0)
        .says("no counterexample in 1000 inputs")
        .omits("warning");
}

fn product_of_sizes(input: &str) -> usize {
    input.split_whitespace().take(2).map(|size| size.parse::<usize>().unwrap()).product()
}

#[test]
fn bugs_planted_in_safe_zone_are_found_and_shrunk() {
    let looks = "!board[near][around(column)].contains(&MINE)";
    let bugs = [
        (
            looks,
            "around(column).all(|c| board[near][c] != MINE || (near != row && c != column))",
            4,
        ),
        ("n.min(at + 2)", "n.min(at + 1)", 4),
        ("at.saturating_sub(1)..", "(at - 1)..", 1),
        ("= (0..n).flat_map", "= (0..n - 1).flat_map", 1),
    ];
    find_planted("programmers/120866", |input| input.matches(['0', '1']).count(), &bugs);
}

#[test]
fn bugs_planted_in_pirates_treasure_are_found_and_shrunk() {
    let count = "block.filter(|&&cell| cell == FREE).count() == 1";
    let bugs = [
        ("{x} {y}", "{y} {x}", 4),
        (count, "block.filter(|&&cell| cell != FREE).count() == 8", 4),
        ("= (0..height).flat_map", "= (0..height - 1).flat_map", 4),
        (count, "around(y, height).all(|r| r == y || map[r][x] != FREE) && around(x, width).all(|c| c == x || map[y][c] != FREE)", 6),
    ];
    find_planted("codingame/pirates-treasure", product_of_sizes, &bugs);
}

#[test]
fn bugs_planted_in_oooh_i_see_are_found_and_shrunk() {
    let matches = "rows.iter().map(|row| &row[left..left + 3]).eq(PATTERN)";
    let bugs = [
        (matches, "(0..8).all(|at| rows[at / 3][left + at % 3] == PATTERN[at / 3][at % 3])", 9),
        ("(top + 2, left + 2)", "(left + 2, top + 2)", 12),
        ("saturating_sub(2)", "saturating_sub(3)", 9),
        ("many.len()", "many.len().min(2)", 21),
    ];
    find_planted("boj/32813", product_of_sizes, &bugs);
}

#[test]
fn one_bad_value_shrinks_to_a_list_of_one_and_is_saved_once() {
    let sandbox = summing("if n == 777 { 0 } else { n }");
    sandbox.case("testcases/boj/1/stress-1", "1\n5\n", "5\n");
    let ran = sandbox.run(&["stress", "1"]).exits(1).says("WA   boj/1").says("first difference");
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
fn a_find_that_only_lacks_a_cases_final_newline_is_saved() {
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
    for seed in ["1", "2", "3", "4"] {
        let ran = sandbox.run(&["stress", "1", "--seed", seed]).exits(1);
        assert_eq!(sandbox.read(ran.after("aved as")), "1\n1 333\n");
    }
}

#[test]
fn a_seed_gives_one_result_on_any_number_of_cores() {
    let sandbox = summing("if n % 97 == 50 && numbers.len() > 3 { 0 } else { n }");
    let results = ["1", "2", "7"].map(|jobs| {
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
    let ran =
        sandbox.run(&["stress", "1"]).exits(1).says("RE   boj/1").says("answers go unchecked");
    finish(sandbox.program("sh").args(["-c", ran.after("Replay it:")]), b"")
        .exits(1)
        .says("with overflow");
    assert!(!sandbox.has(FOUND));
}

#[test]
fn an_endless_loop_is_shrunk_and_saved() {
    let sandbox = summing("{ while std::hint::black_box(n == 1000) {} n }");
    sandbox.set("boj/1", "timelimit", "100ms");
    sandbox.run(&["stress", "1", "--seed", "1", "--seconds", "60"]).exits(1).says("TLE  boj/1");
    assert_eq!(sandbox.read(FOUND), "1\n1000\n");
}

#[test]
fn max_runs_the_largest_inputs() {
    let sandbox = summing("{ assert_eq!(count, 1000); n }");
    sandbox.run(&["stress", "1", "--max"]).exits(0).says("worst time and memory").says(" MB");
    sandbox.edit(
        "boj/1.rs",
        "assert_eq!(count, 1000);",
        "while std::hint::black_box(count == 1000) {}",
    );
    sandbox.set("boj/1", "timelimit", "200ms");
    sandbox.run(&["stress", "1", "--size", "50", "--runs", "700"]).exits(0);
    sandbox.run(&["stress", "1", "--max"]).exits(1).says("TLE  boj/1");
}

#[test]
fn any_executables_work_and_the_smallest_failure_is_kept() {
    let sandbox = summing("if count > 2 { 0 } else { n }");
    sandbox
        .write_script("testcases/boj/1/gen.sh", "n=$(($1 % 20 + 1)); echo $n; yes 1 | head -n $n");
    sandbox.run(&["stress", "1"]).exits(2).says("keep one");
    sandbox.remove("testcases/boj/1/gen.rs");
    sandbox.remove("testcases/boj/1/brute.rs");
    sandbox.write_script("testcases/boj/1/brute", "head -n 1");
    sandbox.run(&["stress", "1", "--seed", "1"]).exits(1);
    assert_eq!(sandbox.read(FOUND), "3\n1\n1\n1\n");

    sandbox.write_script("testcases/boj/1/gen.sh", "echo 1; echo 1");
    sandbox
        .run(&["stress", "1", "--runs", "30"])
        .exits(0)
        .says("only 1 distinct input in 30 attempts");
    sandbox.run(&["stress", "1", "--seconds", "0.2"]).exits(0);
}

#[test]
fn a_broken_helper_is_named_and_nothing_is_saved() {
    let sandbox = summing("n + 1");
    for (file, role) in [("gen", "the generator"), ("brute", "the brute force")] {
        let path = format!("testcases/boj/1/{file}.rs");
        let working = sandbox.read(&path);
        for (body, cause) in [
            ("nope", "does not compile"),
            ("panic!()", "crashed"),
            ("loop { std::thread::park() }", "hangs"),
        ] {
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
    sandbox.run(&["stress", "1"]).exits(2).says("write the brute force");
    sandbox.write("testcases/programmers/1/brute.rs", PRINTS_OK);
    sandbox.run(&["stress", "1"]).exits(2).says("did not print one JSON value");
    sandbox.run(&["stress", "1", "--max"]).exits(0);
}

#[test]
fn the_shipped_generators_reach_the_interesting_cases() {
    let sandbox = Sandbox::with_shipped();
    let generate = |problem: &str, seed: u32, size: &str| {
        sandbox
            .run(&["run", &format!("testcases/{problem}/gen.rs"), &seed.to_string(), size])
            .exits(0)
            .stdout
    };
    let answers: Vec<String> = (0..60)
        .map(|seed| sandbox.feed(&["run", "32813"], generate("boj/32813", seed, "9")).stdout)
        .collect();
    for kind in [
        |answer: &str| answer == "Oh no!\n",
        |answer: &str| answer.contains("locations"),
        |answer: &str| !answer.contains("Oh"),
    ] {
        assert!(answers.iter().any(|answer| kind(answer)));
    }
    assert!(generate("boj/32813", 1, "max").starts_with("50 50\n"));
    assert_eq!(generate("programmers/120866", 1, "max").matches('[').count(), 101);
    assert!(generate("codingame/pirates-treasure", 1, "max").starts_with("25\n25\n"));
    // With a second treasure, the last one would not be the first.
    sandbox.edit("codingame/pirates-treasure.rs", "cells.find(", "cells.rfind(");
    sandbox.run(&["stress", "pirates-treasure", "--runs", "1000"]).exits(0);
}
