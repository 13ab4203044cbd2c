//! Linked folders of solutions. Their C++ is shell, which a stand-in for the compiler only copies.

mod languages;
mod vote;

use crate::archive::{archived, command, run};
use crate::sandbox::*;

const DOUBLES: &str = r#"fn main() {
    let n: i32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{}", if std::env::var("BUG") == Ok(n.to_string()) { 0 } else { 2 * n });
}"#;
const RIGHT: &str = "read n; echo $((2 * n)) # a secret";
const README: &str = "# [level 1] 두 배 - 12345\n\n[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/12345)\n\n\
    정확성: 50.0<br/>효율성: 50.0<br/>합계: 100.0 / 100.0\n\n### 입출력 예\n\n| xs | n | result |\n|---|---|---|\n| [1] | 2 | 4 |\n";

/// A workspace that has linked the top folder of each of these files.
fn linking(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = archived(&[]);
    sandbox.remove(".archive");
    for (path, text) in files {
        sandbox.write(&format!("linked/{path}"), text);
    }
    for (path, _) in files {
        let folder = format!("linked/{}", path.split('/').next().unwrap());
        sandbox.run(&["import", "--archive", &folder]).exits(0);
    }
    sandbox
}

/// boj/1234, with a generator of digits.
fn doubling(files: &[(&str, &str)], samples: &[(&str, &str)]) -> Sandbox {
    let sandbox = linking(files);
    // Copies of one file would count once.
    for (path, text) in files.iter().filter(|file| file.0.ends_with(".cpp")) {
        sandbox.write(&format!("linked/{path}"), format!("{text} # {path}"));
    }
    sandbox.problem("boj/1234", DOUBLES, &[]);
    for (input, answer) in samples {
        sandbox.case("testcases/boj/1234/sample-1", input, answer);
    }
    sandbox.write_script("testcases/boj/1234/gen", "echo $(($1 % 10))");
    sandbox
}

fn paste_with_bug(sandbox: &Sandbox) -> Ran {
    finish(command(sandbox, &["paste", "1234"]).env("BUG", "7"), b"")
}

#[test]
fn linking_counts_each_judges_problems_and_can_be_listed_and_undone() {
    let sandbox = Sandbox::new();
    for (path, text) in [
        ("hub/백준/Gold/1234.\u{2005}가/가.cc", ""),
        ("hub/백준/Gold/1235.\u{2005}나/나.py", ""),
        ("hub/프로그래머스/1/1234.\u{2005}다/다.js", ""),
        ("hub/SWEA/D2/1959.\u{2005}라/라.cpp", ""),
        ("hub/1046-last-stone/1046-last-stone.cpp", ""),
        ("hub/misc/knapsack.py", "# https://www.acmicpc.net/problem/12865"),
        ("my codingame/Easy/Don't Panic: 1/Python.py", ""),
        ("my codingame/python3/dont-panic-1.py", ""),
        ("unnamed/12909.py", "def solution(s): pass"),
        ("unnamed/2557.py", "print(input())"),
    ] {
        sandbox.write(path, text);
    }
    sandbox
        .run(&["import", "--archive", "hub", "boj"])
        .exits(2)
        .says("no path in it names a problem");
    assert!(!sandbox.has(".archive"));
    sandbox.run(&["import", "--archive", "hub", "my codingame"]).exits(0).says("consent");
    sandbox.run(&["import", "--archive", "unnamed", "hub"]).exits(0);
    let root = sandbox.root.display();
    sandbox.run(&["import", "--archive"]).exits(0).prints(&format!(
        "{root}/hub: 3 boj problems and 1 programmers problem\n{root}/my codingame: 1 codingame problem\n\
        {root}/unnamed: 1 boj problem and 1 programmers problem\n"
    ));
    std::fs::remove_dir_all(sandbox.root.join("hub")).unwrap();
    sandbox.run(&["import", "--unlink", "hub", "unnamed"]).exits(0);
    sandbox.run(&["import", "--unlink", "hub"]).exits(2).says("not linked");
    assert_eq!(sandbox.read(".archive"), format!("{root}/my codingame\n"));
}

#[test]
fn drafts_drop_out_quietly_and_nothing_of_a_solution_is_shown() {
    let files = [
        ("boj/1234/a.cpp", "SYNTAX # a secret"),
        ("boj/1234/b.cpp", "echo a secret >&2; false"),
        ("boj/1234/c.cpp", "echo 3"),
        ("boj/1234/d.rs", DOUBLES),
        ("boj/1234/e.py", "a secret"),
    ];
    let sandbox = doubling(&files, &[("1\n", "2\n")]);
    let ran =
        finish(command(&sandbox, &["paste", "1234"]).env("PYTHON", "no-python"), b"").exits(0);
    ran.says("a linked solution needs Python").says("Not checked: answers").omits("secret");

    // As after a `git pull` there.
    sandbox.write("linked/boj/new/1234\u{2005}it's.cpp", RIGHT);
    let ran = paste_with_bug(&sandbox).exits(1).omits("secret").omits("warning");
    let ignore = ran.after("It may be wrong; if so, run:");
    finish(sandbox.program("sh").args(["-c", ignore]), b"").exits(0).says("judged: stress-1");
    paste_with_bug(&sandbox).exits(0).says("Not checked: answers");
}

#[test]
fn each_folder_gets_a_turn_before_any_gets_a_second() {
    let texts =
        [1, 2, 3, 4].map(|number| (format!("boj/1234/{number}.cpp"), format!("{RIGHT} {number}")));
    let mut files = Vec::from_iter(texts.iter().map(|(path, text)| (path.as_str(), text.as_str())));
    files.push(("more boj/1234.cpp", RIGHT));
    let sandbox = doubling(&files, &[("1\n", "2\n")]);
    run(&sandbox, &["paste", "1234"]).exits(0);
    let built = crate::archive::built(&sandbox);
    assert!(built.contains("1234.cpp") && built.lines().count() == 4, "{built}");
}

#[test]
fn with_no_sample_a_solution_must_agree_with_another() {
    let sandbox = doubling(&[("boj/1234/a.cpp", RIGHT), ("boj/1234/b.cpp", "echo draft")], &[]);
    paste_with_bug(&sandbox).exits(2).says("of 2 linked solutions for this problem, none agrees");
    sandbox.write("linked/boj/1234/c.cpp", "read n; echo $((n + n))");
    paste_with_bug(&sandbox).exits(1).says("expected 14, got 0").omits("possible");
}

#[test]
fn new_takes_the_statement_and_the_signature_but_not_the_solution() {
    let solution = "long long solution(int n, vector<int> xs) { return /* a secret */ 4; }";
    let sandbox = linking(&[
        ("hub/프로그래머스/1/12345. 두 배/README.md", README),
        ("hub/프로그래머스/1/12345. 두 배/두 배.cpp", solution),
    ]);
    sandbox.run(&["new", "programmers/12345"]).exits(0).omits("warning").omits("secret");
    let source = sandbox.read("programmers/12345.rs");
    assert!(
        source.contains("fn solution(n: i32, xs: Vec<i32>) -> i64") && source.contains("두 배")
    );
    assert!(!source.contains("secret"));
    assert_eq!(sandbox.cases("programmers/12345"), [["2\n[1]\n", "4\n"]]);
    assert!(sandbox.read("testcases/programmers/12345/suite.yml").contains("efficiency: Tested"));
    sandbox.run(&["import", "programmers/12345"]).exits(0).says("needed nothing");
}

#[test]
fn new_takes_a_puzzles_visible_tests_and_never_the_code_in_a_statement() {
    let config = r#"{ "name": "The Sum", "link": "https://www.codingame.com/training/hard/the-sum",
        "tests": [{ "file": "01 - a.txt" }] }"#;
    let readme = "# The Sum\nhttps://www.codingame.com/training/hard/the-sum\nExample\nInput\n9\nOutput\n9\n\
        ```rust\nmacro_rules! parse_input {}\nfn main() { \"a secret\"; }\n```\n";
    let sandbox = linking(&[
        ("codingame/config/hard/TheSum/config.json", config),
        ("codingame/config/hard/TheSum/input/01 - a.txt", "1 2"),
        ("codingame/config/hard/TheSum/output/01 - a.txt", "3"),
        ("notes/Another Title/README.md", readme),
    ]);
    sandbox.run(&["new", "codingame/the-sum"]).exits(0).omits("warning").says("test-1");
    assert_eq!(sandbox.cases("codingame/the-sum"), [["1 2", "3"]]);
    assert!(sandbox.read("codingame/Cargo.toml").contains("training/hard/the-sum"));
    assert!(sandbox.read("codingame/the-sum.rs").contains("# The Sum"));

    let folder = sandbox.root.join("linked/codingame/config/hard/TheSum");
    std::fs::write(folder.join("config.json"), config.replace("a.txt", "a.bak")).unwrap();
    for side in ["input", "output"] {
        let link = folder.join(side).join("01 - a.bak");
        std::os::unix::fs::symlink(sandbox.root.join("compete.toml"), link).unwrap();
    }
    sandbox.run(&["new", "codingame/the-sum"]).exits(0);
    assert!(!sandbox.cases("codingame/the-sum").concat().concat().contains("test-suite"));

    sandbox.run(&["import", "--unlink", "linked/codingame"]).exits(0);
    sandbox.remove("codingame/the-sum.rs");
    sandbox.run(&["new", "codingame/the-sum"]).exits(0);
    assert!(!sandbox.read("codingame/the-sum.rs").contains("secret"));
}

#[test]
fn a_slow_solution_fails_only_where_there_are_efficiency_tests() {
    let slow = r#"fn solution(n: i64) -> i64 { extern "C" { fn clock() -> i64; }
        while n > 5 && unsafe { clock() } < 400_000 {} 1 }"#;
    let sandbox = linking(&[("programmers/12345.rs", "fn solution(_: i64) -> i64 { 1 }")]);
    sandbox.edit("scripts/lib/judges.sh", "judge_efficient=1s", "judge_efficient=100ms");
    sandbox.function("programmers/12345", slow, &[]);
    sandbox.case("testcases/programmers/12345/example-1", "2\n", "1\n");
    sandbox.write_script("testcases/programmers/12345/gen", "[ \"$2\" = max ] && echo 9 || echo 5");
    let paste = || sandbox.run(&["paste", "--rust", "12345"]);
    paste().exits(0).says("if the problem has efficiency tests");
    let suite = "testcases/programmers/12345/suite.yml";
    sandbox.write(suite, sandbox.read(suite) + "efficiency: Tested\n");
    // As a case it would pass the next time.
    for _ in 0..2 {
        paste()
            .exits(1)
            .says("TLE  programmers/12345")
            .says("10 times a reference's")
            .says("Not saved");
    }
}

#[test]
fn the_newest_statement_wins() {
    let dated = |date: &str, row: &str| {
        README
            .replace("| [1] | 2 | 4 |", row)
            .replace("정확성", &format!("### 제출 일자\n\n{date} 01:02:03\n\n정확성"))
    };
    let old = dated("2024년 12월 9일", "| [1] | 2 | 3 |\n| [5] | 5 | 5 |");
    let new = dated("2025년 01월 10일", "| [1] | 2 | 4 |");
    for [first, second] in [[&old, &new], [&new, &old]] {
        let paths =
            ["a", "b"].map(|owner| format!("{owner}/프로그래머스/1/12345. 두 배/README.md"));
        let sandbox = linking(&[(&paths[0], first), (&paths[1], second)]);
        sandbox.run(&["new", "programmers/12345"]).exits(0);
        assert_eq!(sandbox.cases("programmers/12345"), [["[1]\n2\n", "4\n"]]);
    }
}

#[test]
fn a_sample_saved_beside_a_statement_is_taken_unless_it_is_a_link_out_of_the_folder() {
    let readme = "# [Bronze V] 두 배 - 1234\n\n[문제 링크](https://www.acmicpc.net/problem/1234)\n";
    let folder = "hub/백준/Bronze/1234. 두 배";
    let files = [("README.md", readme), ("input.txt", "4\n"), ("output.txt", "8\n")];
    let files = files.map(|(name, text)| (format!("{folder}/{name}"), text));
    let sandbox = linking(&files.each_ref().map(|(path, text)| (&path[..], *text)));
    sandbox.run(&["new", "boj/1234"]).exits(0);
    assert_eq!(sandbox.cases("boj/1234"), [["4\n", "8\n"]]);

    let input = format!("linked/{folder}/input.txt");
    sandbox.remove(&input);
    std::os::unix::fs::symlink(sandbox.root.join("compete.toml"), sandbox.root.join(input))
        .unwrap();
    sandbox.run(&["new", "boj/1234"]).exits(0);
    assert_eq!(sandbox.cases("boj/1234").len(), 1);
}
