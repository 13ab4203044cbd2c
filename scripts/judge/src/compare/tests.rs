use super::*;
use crate::text::rng::Rng;

fn accepts(rule: Rule, expected: &str, actual: &str) -> bool {
    compare(rule, &mut Cursor::of(expected.as_bytes()), &mut Cursor::of(actual.as_bytes())).is_ok()
}

fn check(rule: Rule, expected: &str, good: &[&str], bad: &[&str]) {
    for actual in good {
        assert!(accepts(rule, expected, actual), "{rule:?} refused {actual:?} for {expected:?}");
    }
    for actual in bad {
        assert!(!accepts(rule, expected, actual), "{rule:?} took {actual:?} for {expected:?}");
    }
}

#[test]
fn streamed_rules_agree_with_their_plain_definitions() {
    let trimmed = |text: &str| {
        text.trim_end().lines().map(|line| line.trim_end().to_string()).collect::<Vec<_>>()
    };
    let chomped = |text: &str| text.strip_suffix('\n').unwrap_or(text).to_string();
    let mut rng = Rng(1);
    for _ in 0..100_000 {
        let [a, b] = [(); 2].map(|()| rng.text(&["a", "b", " ", "\n", "\n", "\r"], 5));
        assert_eq!(accepts(Rule::Exact, &a, &b), a == b, "{a:?} {b:?}");
        assert_eq!(accepts(Rule::Trimmed, &a, &b), trimmed(&a) == trimmed(&b), "{a:?} {b:?}");
        assert_eq!(accepts(Rule::FinalNewline, &a, &b), chomped(&a) == chomped(&b), "{a:?} {b:?}");
        assert_eq!(
            accepts(Rule::Tokens(None), &a, &b),
            a.split_whitespace().eq(b.split_whitespace()),
            "{a:?} {b:?}"
        );
    }
}

#[test]
fn long_words_are_compared_whole() {
    for length in [4095, 4096, 4097, 8192] {
        let word = "7".repeat(length);
        let bad = [format!("{word}7"), format!("{word} 7"), word[1..].to_string()];
        check(Rule::Tokens(None), &word, &[&format!(" {word}\n")], &[&bad[0], &bad[1], &bad[2]]);
        check(Rule::Tokens(None), &bad[0], &[], &[&bad[1]]);
    }
}

#[test]
fn no_piece_of_a_long_word_is_taken_for_a_number() {
    let rule = Rule::Tokens(Some(Tolerance { relative: 1e-6, absolute: 0.0 }));
    let piece = format!("1.{}", "0".repeat(4094));
    check(rule, &format!("{piece}5"), &[], &[&format!("{piece}5.0")]);
    check(rule, "1 x", &[&format!("{} x", &piece[..4095])], &[&format!("{piece}x")]);
    check(rule, &piece, &[&piece], &["1"]);
}

#[test]
fn a_tolerance_is_written_as_a_suite_has_it() {
    let written = Tolerance { relative: 0.0, absolute: 1e-6 }.to_string();
    assert_eq!(written, "{ Float: { relative_error: 0, absolute_error: 1e-6 } }");
}

#[test]
fn floats_pass_on_either_bound_and_never_as_nan() {
    let rule = Rule::Tokens(Some(Tolerance { relative: 1e-6, absolute: 1e-6 }));
    check(
        rule,
        "0 x",
        &["0.0000009 x", "-1e-7\nx"],
        &["0.000002 x", "0 y", "NaN x", "inf x", "0", "0 x 0"],
    );
    check(rule, "1000000000", &["1000000999"], &["1000001001", "nan", "1e999", ""]);
    check(rule, "1e999", &["1e999"], &["2e999", "inf"]);
}

#[test]
fn json_values_match_by_value() {
    let rule = Rule::Json(None);
    check(
        rule,
        "[1, 2]\n",
        &["[1,2]", " [ 1.0,\n20e-1 ]"],
        &["[2,1]", "[1]", "[1,2,]", "[1 2]", "[1,2]]", "[1,2] 3", "[1,2", ""],
    );
    check(rule, "1", &["1.00"], &["\"1\"", "true", "[1]", "01", "+1", "1.", "-1", "NaN", "10"]);
    check(rule, "9007199254740993", &[], &["9007199254740992", "9007199254740992.0"]);
    check(rule, "0", &["-0.0", "0e5"], &["null", "false"]);
    check(rule, "\"한 😀\"", &[r#""\ud55c \ud83d\ude00""#], &["\"한  😀\"", "\"한 😀", "한 😀"]);
    check(rule, "\"ab\"", &[], &["\"ac\""]);
    check(
        rule,
        r#"{"a": [1, 2]}"#,
        &[r#"{"a":[1.0,2]}"#],
        &[r#"{"a":[1]}"#, r#"{"a":[1,3]}"#, r#"{"b":[1,2]}"#],
    );
    check(rule, "[[], [[]]]", &["[[],[[]]]"], &["[[[]],[]]", "[[],[]]"]);
    check(rule, r#"{"a": 1, "b": 2}"#, &[r#"{"b":2,"a":1}"#], &[r#"{"a":1}"#, r#"{"a":1,"a":1}"#]);
    check(rule, &"[".repeat(100_000), &[], &[&"[".repeat(100_000)]);
    let near = Rule::Json(Some(Tolerance { relative: 0.0, absolute: 0.01 }));
    check(near, "[0.5, 1.5]", &["[0.501,1.499]"], &["[0.5,1.6]", "[0.5,NaN]", "[0.5,\"1.5\"]"]);
}

#[test]
fn the_first_difference_is_placed_on_each_side() {
    let found = compare(Rule::Trimmed, &mut Cursor::of(b"a\nbc\n"), &mut Cursor::of(b"a  \nbd\n"));
    assert_eq!(found, Err(Difference { expected: 3, actual: 5 }));
    let found = compare(Rule::Json(None), &mut Cursor::of(b"[1, 2]"), &mut Cursor::of(b"[1,3]"));
    assert_eq!(found, Err(Difference { expected: 4, actual: 3 }));
}

#[test]
fn an_error_exactly_at_the_bound_is_accepted_and_the_next_is_not() {
    let rule = |relative, absolute| Rule::Tokens(Some(Tolerance { relative, absolute }));
    check(
        rule(0.0, 0.1),
        "0.3",
        &["0.4", "0.2", "4e-1", "+.40"],
        &["0.4000000000001", "0.1999999999999"],
    );
    check(rule(0.1, 0.0), "-0.7", &["-0.77", "-0.63"], &["-0.7700000000001", "0.7"]);
    check(rule(0.0, 0.5), "9007199254740992", &["9007199254740992.5"], &["9007199254740993"]);
    check(rule(0.0, 0.5), "2000000000000000", &[], &["2000000000000000.75"]);
    check(rule(0.0, 1e-9), "100000000", &["100000000.000"], &["100000000.00000002"]);
    check(rule(0.0, 0.0), "0", &["-0.0", "0e99"], &["1e-300"]);
    let mut rng = Rng(7);
    for _ in 0..5000 {
        let (wanted, bound) = (rng.below(2_000_000) as i64 - 1_000_000, 1 + rng.below(999) as i64);
        let error = [-1, 1][rng.below(2)] * (bound + rng.below(3) as i64 - 1);
        let rule = rule(0.0, format!("{bound}e-4").parse().unwrap());
        let accepted = accepts(rule, &format!("{wanted}e-4"), &format!("{}e-4", wanted + error));
        assert_eq!(accepted, error.abs() <= bound, "{wanted} {error} {bound}");
    }
}

#[test]
fn a_number_may_have_a_unit_if_both_sides_have_the_same() {
    let rule = Rule::Tokens(Some(Tolerance { relative: 1e-3, absolute: 1e-3 }));
    check(rule, "1.563%", &["1.562%", "1.5625%"], &["1.6%", "1.563", "1.563%%", "1.563 %", "%"]);
    check(rule, "-20°C 3km/h", &["-20.01°C 3e0km/h"], &["-20°F 3km/h", "20°C 3km/h"]);
    check(rule, "2000:30", &[], &["2001:30", "2000:30.0"]);
    check(rule, "1.5", &[], &["1.5%"]);
    check(Rule::Tokens(None), "1.5%", &[], &["1.50%"]);
}
