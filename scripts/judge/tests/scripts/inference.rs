//! The generator that an import writes from a statement's constraints and examples.

use crate::sandbox::*;

const GENERATOR: &str = "testcases/programmers/1/gen.rs";

fn import(sandbox: &Sandbox, statement: &str) -> Ran {
    sandbox.feed(&["import", "programmers/1", "-"], statement).exits(0)
}

fn statement() -> String {
    fixture("reported/programmers-bounds.md")
}

/// The weights, the carts and the name that the generator prints.
fn generate(sandbox: &Sandbox, words: &[&str]) -> (Vec<usize>, usize, String) {
    let printed =
        sandbox.run(&[&["run", GENERATOR], words].concat()).exits(0).omits("warning").stdout;
    let lines: Vec<&str> = printed.lines().collect();
    let weights = lines[0].trim_matches(['[', ']']).split(", ").map(|item| item.parse().unwrap());
    (weights.collect(), lines[1].parse().unwrap(), lines[2].trim_matches('"').to_string())
}

#[test]
fn the_generator_reaches_the_stated_bounds_and_starts_small() {
    let sandbox = Sandbox::new();
    import(&sandbox, &statement())
        .says("wrote gen.rs from the constraints and the examples, with 1 line not");
    let text = sandbox.read(GENERATOR);
    assert!(text.starts_with("// Written from the statement, so"), "{text}");
    assert!(text.contains("these:\n    // - 가장 무거운 상자는 항상 하나입니다.\n"), "{text}");

    let (weights, carts, name) = generate(&sandbox, &["0", "max"]);
    assert_eq!((weights.len(), carts, name.len()), (200_000, 200_000, 30));
    assert!(weights.iter().all(|weight| (5..=1_000_000_000).contains(weight)));
    assert!(name.bytes().all(|letter| letter.is_ascii_lowercase()));
    assert_eq!(generate(&sandbox, &["1", "max", "descending"]).1, 100_000);
    let (weights, carts, _) = generate(&sandbox, &["7", "3"]);
    assert!(carts <= weights.len() && weights.len() <= 4);
}

#[test]
fn a_generator_of_the_users_is_never_replaced_or_joined() {
    let sandbox = Sandbox::new();
    sandbox.write("testcases/programmers/1/gen.py", "print(1)\n");
    import(&sandbox, &statement()).omits("gen.rs");
    assert!(!sandbox.has(GENERATOR));
}

/// Replaces the body of the imported `solution`.
fn solve(sandbox: &Sandbox, body: &str) {
    let source = sandbox.read("programmers/1.rs");
    let line = source.lines().find(|line| line.contains("todo!(")).unwrap();
    sandbox.edit("programmers/1.rs", line, body);
}

#[test]
fn with_no_upper_bound_lists_are_short_and_speed_is_not_checked() {
    let sandbox = Sandbox::new();
    import(&sandbox, &fixture("reported/programmers-no-upper-bound.md"))
        .says("does not check speed");
    let checks = "assert!(loads.len() <= 3 && (1..loads.len()).all(|at| !loads[..at].contains(&loads[at])));";
    let right = "loads.iter().copied().filter(|load| Some(load) != loads.iter().max()).collect()";
    solve(&sandbox, &format!("{checks} {right}"));
    let ran = sandbox.run(&["paste", "--rust", "1"]).exits(0).omits("counterexample");
    ran.says("no sure upper bound on the length of loads");
    let generator = sandbox.read(GENERATOR);
    sandbox.write(GENERATOR, generator.split_once('\n').unwrap().1);
    sandbox.run(&["paste", "--rust", "1"]).exits(0).says("no sure upper bound");
    sandbox.write(GENERATOR, generator);
    sandbox.edit("programmers/1.rs", checks, "assert!(loads.is_sorted());");
    sandbox.run(&["paste", "--rust", "1"]).exits(0).says("a possible counterexample");
}

#[test]
fn a_tree_and_times_are_legal_and_a_flattened_power_is_named() {
    let sandbox = Sandbox::new();
    import(&sandbox, &fixture("reported/programmers-shapes.md")).says("may mean `2 ≤ n ≤ 10^5`");
    solve(
        &sandbox,
        r#"let mut group = Vec::from_iter(0..=n);
        for road in &roads {
            assert!(road.len() == 2 && road.iter().all(|end| (1..=n).contains(end)));
            let [one, other] = [0, 1].map(|end| group[road[end] as usize]);
            assert_ne!(one, other);
            group.iter_mut().filter(|it| **it == one).for_each(|it| *it = other);
        }
        assert!(roads.len() as i32 == n - 1 && (2..=105).contains(&n));
        for shift in &shifts {
            assert!(&shift[..2] < "24" && &shift[2..5] < ":60" && [" ON", " OFF"].contains(&&shift[5..]));
        }
        shifts.len() as i32"#,
    );
    sandbox.run(&["paste", "--rust", "1"]).exits(0).omits("counterexample").says("other inputs");
    let largest = sandbox.run(&["run", GENERATOR, "0", "max"]).exits(0).omits("warning").stdout;
    assert!(largest.starts_with("105\n") && largest.matches(':').count() == 1000);
}

#[test]
fn drawing_again_and_placing_marks_keep_their_promises() {
    let sandbox = Sandbox::new();
    let statement = r#"### 제한사항
- 2 ≤ names의 길이 ≤ 40
- 1 ≤ gifts의 길이 ≤ 60
- 3 ≤ maze의 길이, maze[i]의 길이 ≤ 9
### 입출력 예
| names | gifts | maze | result |
|---|---|---|---|
| ["ann", "bo", "cy"] | ["ann bo", "cy bo", "cy ann"] | ["xxxxx", "xS.Ex", "xxxxx"] | 0 |
| ["di", "ed"] | ["ed di"] | ["xxx", "xEx", "x.x", "xSx", "xxx"] | 0 |

int solution(vector<string> names, vector<string> gifts, vector<string> maze) {"#;
    import(&sandbox, statement);
    solve(
        &sandbox,
        r#"use std::collections::BTreeSet;
        let pairs = BTreeSet::from_iter(gifts.iter().map(|gift| BTreeSet::from_iter(gift.split(' '))));
        assert!(pairs.len() == gifts.len() && BTreeSet::from_iter(&names).len() == names.len());
        assert!(pairs.iter().all(|pair| names.iter().filter(|it| pair.contains(it.as_str())).count() == 2));
        let inside = String::from_iter(maze[1..maze.len() - 1].iter().map(|row| &row[1..row.len() - 1]));
        assert!(inside.matches('S').count() == 1 && inside.matches('E').count() == 1);
        assert_eq!(inside.replace('x', ""), maze.concat().replace('x', ""));
        0"#,
    );
    let ran =
        sandbox.run(&["stress", "--runs", "200", "--seed", "1", "1"]).exits(0).omits("warning");
    let (count, _) = ran.after("no exceeded limit in ").split_once(' ').unwrap();
    assert!(count.parse::<usize>().unwrap() > 50);
}

#[test]
fn a_puzzles_generator_comes_from_its_starter_code() {
    let sandbox = Sandbox::new();
    for file in ["page.txt", "starter.rs"] {
        sandbox.write(file, fixture(&format!("reported/codingame-bounds/{file}")));
    }
    sandbox.run(&["import", "codingame/a", "page.txt", "starter.rs"]).exits(0).says("wrote gen.rs");
    let ran =
        sandbox.run(&["run", "testcases/codingame/a/gen.rs", "0", "max"]).exits(0).omits("warning");
    let lines = Vec::from_iter(ran.stdout.lines());
    assert_eq!((lines[0], lines.len()), ("50000 1000000000", 50_001));
    let weights =
        lines[1..].iter().map(|line| line.split_once(' ').unwrap().1.parse::<u64>().unwrap());
    assert_eq!(weights.max(), Some(1_000_000_000));
    sandbox.run(&["test", "a"]).omits("input.stub");

    sandbox.edit("starter.rs", "inputs[1], i32);\n    }", "inputs[1], f64);\n    }");
    let ran = sandbox.run(&["import", "codingame/b", "page.txt", "starter.rs"]).exits(0);
    ran.says("wrote no generator: no way to draw the float");
}

#[test]
fn init_writes_an_unedited_generator_again_and_keeps_an_edited_one() {
    let sandbox = Sandbox::new();
    import(&sandbox, &statement());
    let constraints = "testcases/programmers/1/constraints.md";
    let init = || sandbox.run(&["stress", "--init", "programmers/1"]).exits(0);
    init().says(&format!("kept {GENERATOR}")).says("created testcases/programmers/1/brute.rs");
    sandbox.edit(constraints, "30 이하", "31 이하");
    init().says(&format!("updated {GENERATOR}"));
    sandbox.edit(GENERATOR, "1..=31", "1..=32");
    sandbox.edit(constraints, "31 이하", "33 이하");
    init().says(&format!("kept {GENERATOR}"));
    assert!(sandbox.read(GENERATOR).contains("1..=32"));
}

#[test]
fn where_an_import_writes_none_init_marks_its_guess() {
    let sandbox = Sandbox::new();
    let statement =
        "### 입출력 예\n| s | result |\n|---|---|\n| \"1+2*3\" | 7 |\n\nint solution(string s) {";
    import(&sandbox, statement).says("wrote no generator: s has a structure");
    assert!(!sandbox.has(GENERATOR));
    let ran = sandbox.run(&["stress", "--init", "programmers/1"]).exits(0);
    ran.says("marked guesses").says("Delete the first line of gen.rs").omits("line of brute.rs");
    assert!(sandbox.read(GENERATOR).contains("// A guess, to be replaced: s has a structure"));
}

#[test]
fn references_that_differ_on_other_inputs_leave_a_failure_only_possible() {
    let sandbox = Sandbox::new();
    let statement = "### 제한사항\n- 1 ≤ n ≤ 9\n- 소수만 옵니다.\n### 입출력 예\n\
        | n | result |\n|---|---|\n| 2 | 2 |\n\nint solution(int n) {";
    import(&sandbox, statement);
    solve(&sandbox, "if n == 7 { 0 } else { n }");
    sandbox.write_script("testcases/programmers/1/brute.sh", "read n; echo $n");
    sandbox.write_script("testcases/programmers/1/brute", "read n; echo $((n == 1 ? 0 : n))");
    let ran = sandbox.run(&["stress", "--seed", "1", "--runs", "150", "1"]);
    ran.exits(0).says("the references differ on some").says("- 소수만 옵니다.");
    sandbox.write_script("testcases/programmers/1/brute", "read n; echo $((n))");
    sandbox.run(&["stress", "--seed", "1", "--runs", "150", "1"]).exits(1).says("- 소수만 옵니다.");
}
