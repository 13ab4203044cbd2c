use super::*;

const LIST: &str = "a: Vec<i32>";
const ROWS: &str = "n: i32, rows: Vec<Vec<i32>>";
const GRID: &str = "a: Vec<Vec<i32>>";
const STRINGS: &str = "a: Vec<String>";

/// Each row has examples that show a pattern, and others that differ just enough not to.
#[test]
fn a_pattern_is_kept_only_if_every_example_has_it() {
    for (signature, stated, with, without, code) in [
        (
            "n: i32, a: Vec<i32>",
            "1 ≤ n ≤ 9",
            "2 | [70, 70]; 1 | [80]",
            "2 | [70, 70]; 3 | [80]",
            "n = a_len as i32;",
        ),
        (
            "n: i32, a: Vec<i32>",
            "1 ≤ n ≤ 99",
            "3 | [0, 2, 2, 0]",
            "3 | [0, 7, 7, 0]",
            "int(0..=n - 1)",
        ),
        ("n: i32, a: Vec<i32>", "1 ≤ n ≤ 99", "3 | [1, 3, 3, 1]", "3 | [0, 3, 3, 1]", "int(1..=n)"),
        (
            "n: i32, a: Vec<i32>",
            "1 ≤ n ≤ 99",
            "3 | [1, 2, 2, 1]",
            "3 | [1, 3, 2, 1]",
            "int(1..=n - 1)",
        ),
        (LIST, "1 ≤ a의 길이 ≤ 99", "[3, 1, 2]", "[3, 1, 1]", "distinct(a_len, 1..=a_len as i32)"),
        (LIST, "a에 중복은 없어요", "[30, 10, 20]", "[30, 10, 10]", "distinct("),
        (LIST, "오름차순입니다", "[10, 20, 20]", "[20, 20, 10]", "a.sort();"),
        (LIST, "0 ≤ a[i] ≤ 90\na는 30의 배수만 담아요", "[30, 60]", "[30, 61]", "int(0..=3) * 30"),
        (LIST, "0 ≤ a[i] ≤ 9\na[0]은 늘 그대로", "[4, 5, 5]; [4]", "[4, 5, 5]; [5]", "*cell = 4"),
        (
            ROWS,
            "2 ≤ n ≤ 99",
            "4 | [[1, 2], [3, 2], [3, 4]]",
            "4 | [[1, 2], [3, 2], [3, 1]]",
            "tree(rows_len + 1)",
        ),
        (
            ROWS,
            "2 ≤ n ≤ 99",
            "3 | [[0, 1], [2, 1], [0, 2]]",
            "3 | [[0, 1], [2, 1], [1, 0]]",
            "graph(nodes, rows_len)",
        ),
        (
            ROWS,
            "2 ≤ n ≤ 99",
            "9 | [[9, 1], [2, 1], [4, 5]]",
            "9 | [[9, 1], [2, 1], [1, 2]]",
            "unordered(&row[0], &row[1])",
        ),
        (
            ROWS,
            "2 ≤ n ≤ 99",
            "9 | [[9, 1], [2, 1], [1, 2]]",
            "9 | [[9, 1], [2, 1], [2, 2]]",
            "it != item0",
        ),
        (
            GRID,
            "",
            "[[10, 40], [50, 60], [20, 90]]",
            "[[10, 40], [60, 50], [20, 90]]",
            "int((item0 + 1)",
        ),
        (
            GRID,
            "",
            "[[40, 10], [60, 50], [90, 20]]",
            "[[40, 10], [50, 60], [90, 20]]",
            "..=item0 - 1",
        ),
        (GRID, "", "[[7], [8, 9], [7, 7, 9]]", "[[7], [8, 9], [7, 9]]", ".map(|width| list(width,"),
        (
            GRID,
            "",
            "[[0, 7, 8, 7], [7, 0, 9, 7], [8, 9, 0, 7], [7, 7, 7, 0]]",
            "[[0, 7, 8, 7], [7, 0, 9, 7], [8, 9, 0, 7], [7, 7, 8, 0]]",
            "mirror(&mut a); a.iter_mut().enumerate()",
        ),
        (
            GRID,
            "왼쪽 위에서 출발합니다.",
            "[[1, 0], [0, 0]]; [[1]]",
            "[[1, 0], [0, 0]]; [[0]]",
            "flatten().take(1).for_each(|cell| *cell = 1)",
        ),
        (
            STRINGS,
            "",
            r#"["S.x", "x.E"]; [".E", "S."]"#,
            r#"["S.x", "x.E"]; ["SE", "S."]"#,
            r#"place(&mut a, "ES", 0)"#,
        ),
        (
            STRINGS,
            "",
            r#"["xxx", "x.x", "xxx"]; ["xx", "xx"]"#,
            r#"["xxx", "x.x", "xxx"]; ["xx", "x."]"#,
            "frame(&mut a, 'x')",
        ),
        (
            STRINGS,
            "",
            r#"["up", "down", "up", "up"]"#,
            r#"["up", "down", "left"]"#,
            r#"["down", "up"]"#,
        ),
        (
            STRINGS,
            "",
            r#"["119", "97674223", "5"]"#,
            r#"["119", "07674223", "5"]"#,
            "digits(1..=8)",
        ),
        (
            STRINGS,
            "",
            r#"["09:30 a", "23:59 b"]"#,
            r#"["09:30 a", "23:60 b"]"#,
            "draw::clock(item.0)",
        ),
        (STRINGS, "", r#"["2024.05", "1999.12"]"#, r#"["2024.5", "1999.12"]"#, r#""{}.{:02}""#),
        ("s: String", "", r#""3 -1 40"; "7 8""#, r#""3 -1 40"; "7 x8""#, "int(-1..=40)"),
        (
            STRINGS,
            "",
            r#"["I 1", "I 2", "I 3", "I 4", "I 50", "D 0", "D 0", "D 0", "D 0", "D 0", "D 0"]"#,
            r#"["I 1", "I 2", "D 0"]"#,
            r#""D 0", "I 1""#,
        ),
        (
            "a: Vec<String>, b: Vec<String>",
            "",
            r#"["ann", "bo", "cy"] | ["cy", "ann"]"#,
            r#"["ann", "bo", "cy"] | ["cy", "cy"]"#,
            "= a.clone(); shuffle(",
        ),
        (
            "a: Vec<String>, b: Vec<String>",
            "",
            r#"["ann", "bo", "cy"] | ["bo ann", "ann bo", "bo cy", "bo ann"]"#,
            r#"["ann", "bo"] | ["bo cy", "ann bo"]"#,
            "until(pick(&a), |it| *it != item0)",
        ),
    ] {
        let [with, without] = [with, without].map(|examples| {
            code_of(
                &written(signature, stated, &Vec::from_iter(examples.split("; "))).unwrap().main,
            )
        });
        assert!(with.contains(code), "{code} is not in {with}");
        assert!(!without.contains(code), "{code} is in {without}");
    }
}

#[test]
fn what_would_only_hide_bugs_needs_the_statement() {
    let stated = "1 ≤ a의 길이 ≤ 9\n1 ≤ a[i] ≤ 99";
    let plain = "a_len = size(1..=9); a = list(a_len, int(1..=99));";
    assert_eq!(draws(LIST, stated, &["[10, 20, 30]", "[10, 50]"]), plain);
    let allows = format!("{stated}\n중복된 값이 있을 수 있습니다.");
    assert_eq!(draws(LIST, &allows, &["[10, 20, 30]"]), plain);
    let sides = "1 ≤ a의 길이 ≤ 9\n1 ≤ a[i]의 길이 ≤ 9\n0 ≤ a[i][j] ≤ 1";
    assert!(draws(GRID, sides, &["[[0, 1], [1, 1]]"]).contains("a_width = size(1..=9)"));
}

#[test]
fn a_size_that_stays_far_below_its_bound_leaves_speed_open() {
    for (signature, stated, examples, open) in [
        (
            "a: Vec<i32>, k: i32",
            "1 ≤ a의 길이 ≤ 999\n1 ≤ k ≤ 9\n7 ≤ a[i] ≤ 8",
            "[7] | 1; [7, 7] | 2; [8, 7, 8] | 3",
            "the length of a",
        ),
        (
            STRINGS,
            "1 ≤ a의 길이 ≤ 9\n1 ≤ a[i]의 길이 ≤ 999",
            r#"["a1+b", "c*2"]"#,
            "the length of a[i]",
        ),
        (
            STRINGS,
            "1 ≤ a의 길이 ≤ 9999\n1 ≤ a[i]의 길이 ≤ 2\na는 소문자로 구성",
            r#"["a", "bc"]"#,
            "the length of a",
        ),
        ("s: String", "s의 길이는 최대 백만입니다.", r#""ab"; "cd"; "ef""#, "the length of s"),
        (
            ROWS,
            "2 ≤ n ≤ 999\nrows의 각 행은 [a, b] 형태입니다.\n1 ≤ a, b ≤ 50",
            "4 | [[1, 2], [3, 2], [3, 4]]",
            "n",
        ),
    ] {
        let main = written(signature, stated, &Vec::from_iter(examples.split("; "))).unwrap().main;
        assert_eq!(remarks::open_bounds(&main).as_deref(), Some(open), "{main}");
        assert!(!main.contains("with_real_bounds"), "{main}");
    }
}

#[test]
fn a_pattern_never_breaks_what_the_statement_says() {
    let stated = "1 ≤ a[i]의 길이 ≤ 9\n1 ≤ b[i]의 길이 ≤ 3";
    let example = r#"["ann", "bo", "cynthia"] | ["bo", "ann"]"#;
    let code = draws("a: Vec<String>, b: Vec<String>", stated, &[example]);
    assert!(!code.contains("a.clone()") && !code.contains("pick(&a)"), "{code}");
    let ordered = "2 ≤ n ≤ 50\nrows의 각 행은 [a, b] 형태입니다.\n1 ≤ a < b ≤ n";
    assert!(draws(ROWS, ordered, &["4 | [[1, 2], [2, 3], [3, 4]]"]).contains("size(1..=49)"));
    assert!(draws("it: i32, b: i32", "1 ≤ it, b ≤ 9\nit ≠ b", &[]).contains("it_ != it"));
}

#[test]
fn a_string_with_a_structure_of_its_own_is_not_guessed_at() {
    let causes = causes(written("s: String", "", &[r#""10-2*3""#, r#""7+41""#]));
    assert_eq!(causes, ["s has a structure that the examples do not settle"]);
}

#[test]
fn the_examples_text_stays_text() {
    let word = r#""\"); exit() /* \u202e\n{x}""#;
    for (signature, example) in
        [("s: String", word.to_string()), (STRINGS, format!("[{word}, {word}]"))]
    {
        let main = written(signature, "", &[&example]).unwrap().main;
        assert!(!main.contains('\u{202e}') && !code::of_rust(&main).contains("exit"), "{main}");
    }
}

#[test]
fn random_examples_never_contradict_what_is_inferred_from_them() {
    let mut rng = Rng(30);
    for _ in 0..1500 {
        let width = 1 + rng.below(4);
        let count = 1 + rng.below(4);
        let mut example = || {
            let top = 1 + rng.below(6);
            let lengths = [rng.below(5), rng.below(5), rng.below(4)];
            let mut list = |length: usize| Vec::from_iter((0..length).map(|_| rng.below(top + 1)));
            let rows = Vec::from_iter((0..lengths[0]).map(|_| list(width)));
            let items = list(lengths[1]);
            let words =
                Vec::from_iter((0..lengths[2]).map(|_| rng.text(&["a", "1", " ", "07:30"], 3)));
            format!("{top} | {rows:?} | {items:?} | {words:?}")
        };
        let examples = Vec::from_iter((0..count).map(|_| example()));
        let examples = Vec::from_iter(examples.iter().map(String::as_str));
        let signature = "n: i32, rows: Vec<Vec<i32>>, a: Vec<u8>, words: Vec<String>";
        let stated =
            ["", "1 ≤ n ≤ 50", "중복 없이 오름차순으로 시작합니다.\n수는 6개 이하"][rng.below(3)];
        assert_eq!(written(signature, stated, &examples).err(), None, "{stated} {examples:?}");
    }
}

#[test]
fn a_map_has_0_only_if_an_example_or_the_statement_does() {
    let examples = [r#"["X591X", "X1X5X", "X231X", "1XXX1"]"#, r#"["XXX", "X7X", "XX8"]"#];
    let sizes = "- 3 ≤ maps의 길이 ≤ 9\n- 3 ≤ maps[i]의 길이 ≤ 9\n";
    let code = |more: &str| draws("maps: Vec<String>", &format!("{sizes}{more}"), &examples);
    assert!(code("").contains("\"123456789X\""), "{}", code(""));
    assert!(code("- maps는 숫자로 된 지도입니다.").contains("\"0123456789X\""));
}
