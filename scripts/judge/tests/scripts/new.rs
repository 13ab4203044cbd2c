//! `scripts/new` and the templates.

use crate::sandbox::*;

#[test]
fn a_new_problem_is_known_to_the_harness_and_to_cargo() {
    let sandbox = Sandbox::new();
    for (address, problem) in [
        ("https://acmicpc.net/problem/1000/", "boj/1000"),
        ("www.codingame.com/training/medium/the-way?x=1#y", "codingame/the-way"),
        (
            "https://school.programmers.co.kr/learn/courses/30/lessons/7?language=cpp",
            "programmers/7",
        ),
    ] {
        sandbox.run(&["new", address]).exits(0).says(&format!("created {problem}.rs"));
        sandbox.case(&format!("testcases/{problem}/1"), "1", "2");
        sandbox
            .run(&["test", problem])
            .exits(1)
            .says("0 passed, 1 failed")
            .omits("warning")
            .omits("CE");
    }
    let cargo = ["run", "--quiet", "--offline", "--bin", "boj-1000"];
    assert_eq!(finish(sandbox.program("cargo").args(cargo), b"5").exits(0).all(), "5\n");
}

#[test]
fn what_exists_is_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("boj/1000-fast.rs", "mine");
    sandbox.write("testcases/boj/1000-fast/suite.yml", "timelimit: 7s");
    sandbox.run(&["new", "boj/1000-fast"]).exits(0).says("updated boj/Cargo.toml").omits("created");
    assert_eq!(
        sandbox.read("boj/1000-fast.rs") + &sandbox.read("testcases/boj/1000-fast/suite.yml"),
        "minetimelimit: 7s"
    );
    let before = sandbox.tree();
    sandbox.run(&["new", "1000-fast"]).exits(0).says("needed nothing");
    assert_eq!(sandbox.tree(), before);
}

#[test]
fn a_misnamed_suite_is_never_hidden_behind_a_new_one() {
    let sandbox = Sandbox::new();
    sandbox.write("boj/1.rs", ECHO);
    sandbox.write("testcases/boj/1/suite.yaml", "timelimit: 100ms");
    let before = sandbox.tree();
    for verb in ["new", "test"] {
        sandbox.run(&[verb, "boj/1"]).exits(2).says("suite.yaml: this file is not read");
    }
    assert_eq!(sandbox.tree(), before);
}

#[test]
fn a_bad_name_writes_nothing() {
    let sandbox = Sandbox::new();
    let before = sandbox.tree();
    let long = format!("boj/{}", "1".repeat(300));
    for name in [
        "boj/../x",
        "../x",
        "boj/C. Two Sums",
        "boj/",
        "boj",
        "1000",
        "boj/1\n2",
        "codingame/$(touch x)",
        "codingame/-a",
        "codingame/A",
        "leetcode/1",
        "https://codeforces.com/problem/1",
        "https://notacmicpc.net/problem/1",
        "https://acmicpc.net/user/1",
        &long,
    ] {
        sandbox.run(&["new", name]).exits(2).says("error: ");
        assert_eq!(sandbox.tree(), before, "{name}");
    }
}

#[test]
fn commands_at_once_lose_no_manifest_entry() {
    let sandbox = Sandbox::new();
    std::thread::scope(|scope| {
        for id in 0..12 {
            let sandbox = &sandbox;
            scope.spawn(move || sandbox.run(&["new", &format!("boj/{}", id / 2)]).exits(0));
        }
    });
    assert_eq!(sandbox.read("boj/Cargo.toml").matches("[[bin]]").count(), 6);
}

#[test]
fn the_end_of_input_is_an_error_in_every_template() {
    let sandbox = Sandbox::new();
    for words in [&["boj/1"][..], &["codingame/a"], &["programmers/2", "--stdio"]] {
        sandbox.run(&[&["new"], words].concat()).exits(0);
        sandbox.run(&["run", words[0]]).exits(1).says("unexpected end of input");
    }
}

#[test]
fn the_adapter_follows_the_signature_and_refuses_bad_arguments() {
    let sandbox = Sandbox::new();
    let solution = "fn solution(a: Vec<Vec<String>>, b: f64) -> Vec<String> { vec![a.concat().concat(), b.to_string()] }";
    sandbox.function("programmers/1", solution, &[]);
    let input = "[ [\"a\\\"]\" ,\"\\ud83d\\ude00\\t\"],[] ] \r\n2\r\n";
    sandbox.feed(&["run", "1"], input).exits(0).prints("[\"a\\\"]😀\\t\", \"2\"]\n");
    for bad in ["", "[]", "[]\n1\n2", "[[\"a]]\n1", "[[1]]\n1", "[[] []]\n1", "[[],]\n1", "[]\nx"] {
        sandbox.feed(&["run", "1"], bad).exits(1).prints("");
    }
}

#[test]
fn several_start_together_or_not_at_all_and_sync_follows_the_tree() {
    let sandbox = Sandbox::new();
    sandbox.run(&["new", "boj/1", "boj/x y"]).exits(2);
    assert!(!sandbox.has("boj/1.rs"));
    sandbox.run(&["new", "boj/1", "codingame/a", "boj/1"]).exits(0);
    let one = sandbox.read("boj/Cargo.toml");
    sandbox.run(&["new", "boj/2", "boj/3"]).exits(0);
    sandbox.write("boj/1.rs", ECHO);
    sandbox.case("testcases/boj/1/1", "a", "a");
    sandbox.remove("boj/2.rs");
    sandbox.remove("boj/3.rs");
    sandbox
        .run(&["test", "1"])
        .exits(0)
        .says("lists boj/2.rs, which is gone")
        .says("scripts/new --sync");
    sandbox.write("codingame/b.rs", ECHO);
    sandbox.write("codingame/c d.rs", ECHO);
    sandbox
        .run(&["new", "--sync"])
        .exits(0)
        .says("boj/3.rs, which is gone")
        .says("c d.rs is left out");
    assert_eq!(sandbox.read("boj/Cargo.toml"), one);
    assert!(
        sandbox.read("codingame/Cargo.toml").contains("b.rs")
            && sandbox.has("testcases/boj/2/suite.yml")
    );
    sandbox.run(&["new", "--sync"]).exits(0).says("needed nothing");
}

#[test]
fn a_solution_takes_references_and_may_print_and_an_odd_type_is_named() {
    let sandbox = Sandbox::new();
    let solution = r#"fn solution(a: &str, b: &[u8], c: &[String], d: &Vec<Vec<i16>>) -> Vec<&'static str> {
        println!("a clue");
        vec![format!("{a}{b:?}{}{}", c[0], d[0][0]).leak()]
    }"#;
    let odd = r#"\\0\\u{1}\u0000\u0301\udb40\udc01'"#;
    sandbox.function(
        "programmers/1",
        solution,
        &[(&format!("\"{odd}\"\n[2]\n[\"c\"]\n[[-4]]"), &format!("[\"{odd}[2]c-4\"]"))],
    );
    sandbox.run(&["test", "-v"]).exits(0).says("a clue");
    sandbox.function("programmers/1", "fn solution(a: char) -> Option<char> { Some(a) }", &[]);
    sandbox.run(&["test"]).exits(1).says("`char`").says("replace `mod adapter` with the whole one");
}

#[test]
fn an_id_may_hold_an_apostrophe_and_an_exclamation_mark() {
    let (sandbox, problem) = (Sandbox::new(), "codingame/don't-go!");
    sandbox.write(&format!("{problem}.rs"), ECHO);
    sandbox
        .run(&["new", "--checker", "https://www.codingame.com/training/hard/don%27t-go!"])
        .exits(0);
    let ran = sandbox.feed(&["case", "don't-go!"], "a").exits(0);
    finish(
        sandbox.program("sh").args(["-c", ran.after(", and ").trim_end_matches(" keeps that.")]),
        b"",
    )
    .exits(0);
    sandbox
        .run(&["paste", problem])
        .exits(0)
        .says("Open https://www.codingame.com/training/hard/don't-go! and");
    sandbox.run(&["new", "boj/1", "programmers/1"]).exits(0);
    finish(sandbox.program("cargo").args(["check", "--offline", "-p", "codingame"]), b"")
        .exits(0)
        .omits("warning");
}

#[test]
fn a_programmers_suite_records_whether_the_problem_is_a_function() {
    let sandbox = Sandbox::new();
    let suite = |id: &str| sandbox.read(&format!("testcases/programmers/{id}/suite.yml"));
    sandbox.run(&["new", "programmers/1", "boj/1"]).exits(0);
    sandbox.run(&["new", "--stdio", "programmers/2"]).exits(0);
    sandbox.write("programmers/3.rs", ECHO);
    sandbox.write("programmers/4.rs", "fn solution() {}");
    sandbox.write("testcases/programmers/4/suite.yml", "type: Batch\n");
    sandbox.run(&["new", "--sync"]).exits(0);
    for (id, form) in [("1", "Function"), ("2", "Stdio"), ("3", "Stdio")] {
        assert!(suite(id).starts_with(&format!("type: Batch\nform: {form}\n")), "{id}");
    }
    assert_eq!(suite("4"), "type: Batch\n");
    assert!(!sandbox.read("testcases/boj/1/suite.yml").contains("form"));

    sandbox.remove("programmers/1.rs");
    sandbox.run(&["new", "--stdio", "programmers/1", "programmers/4"]).exits(0);
    assert!(suite("1") == suite("2") && suite("4").contains("form: Stdio\n"));
    sandbox.remove("programmers/2.rs");
    sandbox.run(&["new", "programmers/2"]).exits(0);
    assert!(!sandbox.read("programmers/2.rs").contains("fn solution"));
}

#[test]
fn a_manifest_with_merge_markers_is_left_untouched() {
    let sandbox = Sandbox::new();
    sandbox.run(&["new", "boj/1", "boj/2"]).exits(0);
    let sides = "<<<<<<< HEAD\nname = \"boj-1\"\n=======\nname = \"boj-2\"\n>>>>>>> other";
    sandbox.edit("boj/Cargo.toml", "name = \"boj-1\"", sides);
    let before = sandbox.tree();
    for words in [["new", "--sync"], ["new", "boj/3"]] {
        sandbox.run(&words).exits(2).says("is a merge marker").says("--ours boj/Cargo.toml");
        assert_eq!(sandbox.tree(), before);
    }
}

#[test]
fn float_sets_a_tolerance_and_refuses_a_bad_one() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", ECHO, &[("0.501", "0.5")]);
    for (bound, code) in [("1e-2", 0), ("1e-9", 1)] {
        sandbox.run(&["new", "--float", bound, "boj/1", "boj/2"]).exits(0);
        sandbox.run(&["test", "boj/1"]).exits(code);
    }
    assert!(sandbox.read("testcases/boj/2/suite.yml").contains("absolute_error: 1e-9"));
    sandbox.run(&["new", "--checker", "boj/3"]).exits(0);
    let before = sandbox.tree();
    for bound in ["9", "-1e-9", "NaN", "10^-9"] {
        sandbox.run(&["new", "--float", bound, "boj/4"]).exits(2).says("such as 1e-6");
    }
    sandbox.run(&["new", "--float", "boj/1"]).exits(2).says("a bound and a problem");
    sandbox.run(&["new", "--float=0.1", "boj/1", "boj/3"]).exits(2).says("drop its Checker");
    assert_eq!(sandbox.tree(), before);
}

#[test]
fn a_game_starts_from_the_game_loop_and_helpers_from_the_users_templates() {
    let sandbox = Sandbox::new();
    sandbox.write("scripts/templates/mine/codingame-game.rs", "// a loop for ADDRESS");
    sandbox.write("scripts/templates/mine/referee.rs", "// my referee");
    let address = "https://www.codingame.com/multiplayer/optimization/a";
    sandbox.run(&["new", address]).exits(0).says("Next: start a referee");
    assert_eq!(sandbox.read("codingame/a.rs"), format!("// a loop for {address}"));
    assert!(sandbox.read("testcases/codingame/a/suite.yml").starts_with("type: Interactive"));
    sandbox.feed(&["import", "codingame/b", "-"], "Input for one game turn\nA line.\n").exits(0);
    assert!(sandbox.read("codingame/b.rs").starts_with("// a loop"));
    sandbox.run(&["new", "--interactive", "codingame/a"]).exits(0);
    assert_eq!(sandbox.read("testcases/codingame/a/referee.rs"), "// my referee");
}
