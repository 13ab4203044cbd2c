use super::*;

#[test]
fn each_regular_form_gives_its_range() {
    for (constraint, range) in [
        ("1 ≤ n ≤ 100,000", "1..=100_000"),
        ("0 < n < 1,000", "1..=999"),
        ("-10^9 <= n <= 2 × 10^9", "-1_000_000_000..=2_000_000_000"),
        ("100 ≥ N > -5", "-4..=100"),
        ("n은 2이상, 50이하인 정수입니다.", "2..=50"),
        ("n은 0 초과 8,000 미만입니다.", "1..=7999"),
        ("사람의 수 n : 10억 이하의 자연수", "1..=1_000_000_000"),
        ("n은 0보다 크거나 같고 9보다 작은 정수", "0..=8"),
        ("n은 1, 2, 3 중 하나입니다.", "1..=3"),
        ("-30 000 < n ≤ 1e9", "-29_999..=1_000_000_000"),
        ("1 ≤ n ≤ min(90, 100)", "1..=90"),
        ("n은 100 이하입니다.", "1..=100"),
        ("n은 자연수입니다.\nn ≤ 7", "1..=7"),
        ("1 ≤ n ≤ 500\n정확성 테스트 케이스 제한 사항\n1 ≤ n ≤ 9", "1..=500"),
        ("1 ≤ n ≤ 500\n- 첫 경기인 경우\n  - 1 ≤ n ≤ 9\n- 2 ≤ n", "2..=500"),
        ("1 ≤ n ≤ 500\n첫 경기라면, n은 9 이하입니다.\n정답은 5 이하입니다.", "1..=500"),
    ] {
        assert_eq!(
            draws("n: i32", constraint, &[]),
            format!("n = scaled_int({range});"),
            "{constraint}"
        );
    }
}

#[test]
fn lists_rows_and_strings_keep_to_their_bounds() {
    for (signature, constraints, expected) in [
        (
            "a: &[i32], k: i32",
            "1 ≤ k < a의 길이 ≤ 50\na의 각 원소는 0 이상 k 이하입니다.",
            "a_len = size(2..=50); k = scaled_int(1..=a_len as i32 - 1); a = list(a_len, int(0..=k));",
        ),
        (
            "n: i32, roads: Vec<Vec<i32>>",
            "2 ≤ n ≤ 9\nroads의 길이 = n - 1\nroads[i]는 [a, b, c] 형태입니다.\n1 ≤ a < b ≤ n, 0 ≤ c ≤ 5",
            "roads_len = size(1..=8); n = roads_len as i32 + 1; roads = list(roads_len, { \
            a = int(1..=n - 1); b = int(a + 1..=n); c = int(0..=5); vec![a, b, c] });",
        ),
        (
            "map: Vec<Vec<i32>>",
            "1 ≤ map의 행의 길이 (= N) ≤ 7\nmap[i]의 길이 = N\nmap[i][j]는 0 또는 1입니다.",
            "map_len = size(1..=7); map_width = map_len; map = list(map_len, list(map_width, int(0..=1)));",
        ),
        (
            "a: Vec<i32>",
            "1 ≤ a의 길이 ≤ 50\n3 ≤ a의 원소 ≤ 9\na의 원소는 서로 다릅니다.\na는 오름차순으로 정렬되어 있습니다.",
            "a_len = size(1..=7); mut a = distinct(a_len, 3..=9); a.sort();",
        ),
        (
            "key_names: &str",
            "keyNames는 길이 4인 문자열이며, 알파벳 소문자 'w', 'a'로만 이루어져 있습니다.",
            "letters = \"wa\"; key_names = string(4, letters);",
        ),
        (
            "prices: Vec<i32>, map: Vec<Vec<i32>>",
            "prices의 각 가격은 1 이상 9 이하입니다.\n각 prices의 길이는 2 이상 5 이하입니다.\n\
            표(map)의 행(row)의 크기 : 3 이하의 자연수\n표(map)의 열(column)의 크기 : 4 이하의 자연수\nmap의 값은 0 또는 1",
            "prices_len = size(2..=5); map_len = size(1..=3); map_width = size(1..=4); \
            prices = list(prices_len, int(1..=9)); map = list(map_len, list(map_width, int(0..=1)));",
        ),
        (
            "hand: String",
            "hand는 \"left\" 또는 \"right\" 입니다.",
            "words = [\"left\", \"right\"]; hand = pick(&words).to_string();",
        ),
        (
            "n: i32, m: usize",
            "-5 ≤ n ≤ m\n0 ≤ m ≤ 9",
            "n = scaled_int(-5..=9); m: usize = scaled_int(((n as i128).clamp(0, 9) as usize).max(0)..=9);",
        ),
    ] {
        assert_eq!(draws(signature, constraints, &[]), expected);
    }
}

#[test]
fn with_no_example_a_bound_that_is_not_plain_is_a_guess() {
    for (signature, constraints, cause) in [
        ("n: i32", "1 ≤ n ≤ 10^10", "the bounds of n do not fit i32"),
        ("n: i32", "1 ≤ n ≤ 2.5", "no upper bound on n,"),
        ("n: i32", "n은 1 이상 100 이하가 아닙니다.", "no upper bound on n,"),
        ("n: i32", "n은 1, 2, 4 중 하나입니다.", "no upper bound on n,"),
        ("n: i32", "1 ≤ n ≤ 3\n5 ≤ n", "the bounds contradict each other"),
        ("n: i32, k: i32", "1 ≤ n ≤ 9\n1 ≤ k ≤ n^2", "no upper bound on k,"),
        ("a: Vec<i32>", "1 ≤ a ≤ 9\n1 ≤ a[i] ≤ 9", "no upper bound on the length of a,"),
        (
            "a: Vec<i32>",
            "1 ≤ a의 길이 ≤ 9\n1 ≤ a의 원소의 합 ≤ 9\n0 ≤ a[0] ≤ 9",
            "no upper bound on a[i],",
        ),
        ("s: String", "1 ≤ s의 길이 ≤ 9", "no list of the characters in s"),
        ("x: f64", "", "no way to draw the f64 in x"),
        ("n: i32", &"1 ≤ n ≤ 9\n".repeat(2000), "the constraints are over 16 KB long"),
    ] {
        let causes = causes(written(signature, constraints, &[]));
        assert!(causes.len() == 1 && causes[0].starts_with(cause), "{constraints}: {causes:?}");
    }
}

#[test]
fn a_line_that_an_example_breaks_is_not_used() {
    let main = written("n: i32", "1 ≤ n ≤ 9\n0 ≤ n ≤ 50", &["12"]).unwrap().main;
    assert_eq!(code_of(&main), "n = scaled_int(0..=50);");
    assert_eq!(remarks::unread_conditions(&main), ["1 ≤ n ≤ 9"]);
}

#[test]
fn the_complete_links_of_a_chain_are_kept() {
    let main = written("a: i32, b: i32", "0 ≤ a ≤ b < a^2\n0 ≤ b ≤ 9\n3 ≤ b ≤ a * 2", &["5 | 7"])
        .unwrap()
        .main;
    assert_eq!(code_of(&main), "a = scaled_int(0..=9); b = scaled_int(a.max(3)..=9);");
    assert_eq!(remarks::unread_conditions(&main).len(), 2);
}

#[test]
fn a_flattened_power_is_the_smaller_unless_an_example_needs_the_larger() {
    let stated = "1 ≤ n ≤ 1015 (or 10^15?)";
    let settled = written("n: i64", stated, &["3456789012"]).unwrap();
    assert_eq!(code_of(&settled.main), "n: i64 = scaled_int(1..=1_000_000_000_000_000);");
    assert_eq!((settled.notes.len(), remarks::open_bounds(&settled.main)), (0, None));
    let open = written("n: i64", stated, &["7"]).unwrap();
    assert_eq!(code_of(&open.main), "n: i64 = scaled_int(1..=1015);");
    assert_eq!(open.notes, ["`1 ≤ n ≤ 1015` is used as it stands, but may mean `1 ≤ n ≤ 10^15`"]);
    assert_eq!(remarks::open_bounds(&open.main).unwrap(), "n");
}

#[test]
fn a_bound_in_prose_goes_to_the_one_quantity_that_it_can_fit() {
    let stated = "손님은 1명 이상 1,000,000,000명 이하입니다.\n한 잔에 걸리는 시간은 1분 이상 900분 이하입니다.\n\
        직원은 1명 이상 500명 이하입니다.";
    let main = written("n: i32, times: Vec<i32>", stated, &["6000 | [7, 10]"]).unwrap().main;
    let expected = "times_len = size(1..=500); n = scaled_int(1..=1_000_000_000); \
        times = list(times_len, int(1..=900));";
    assert_eq!((code_of(&main).as_str(), remarks::open_bounds(&main)), (expected, None));
    // Where two could be its own, it keeps to both.
    let main =
        written("n: i32", "폭은 2 이상 90 이하입니다.\n높이는 70 이하의 자연수입니다.", &["6"])
            .unwrap()
            .main;
    assert_eq!(code_of(&main), "n = scaled_int(2..=70);");
    assert_eq!(remarks::open_bounds(&main).unwrap(), "n");
}

#[test]
fn sizes_that_multiply_to_too_much_are_lowered_and_leave_speed_open() {
    let stated = "1 ≤ a의 길이, a[i]의 길이 ≤ 4000\n0 ≤ a[i][j] ≤ 1";
    let main = written("a: Vec<Vec<i32>>", stated, &[]).unwrap().main;
    assert!(main.contains("size(1..=2000)") && remarks::open_bounds(&main).is_some(), "{main}");
}

#[test]
fn mutated_constraints_never_panic_and_stay_comments() {
    let stated = "- 2 ≤ n ≤ 10^5 (단, 1 ≤ k ≤ n)\n- 1 ≤ rows의 길이 (= m) ≤ n - 1\n  \
        - rows[i]는 [a, 무게] 형태이며 0 ≤ a < 무게 ≤ 1,000입니다.\n\
        - s는 길이 1 이상, m 이하인 문자열이고 소문자와 '*'로만 이루어져 있습니다.\n\
        - */ exit() \u{202e}\r exit() /*";
    let mut rng = Rng(24);
    for _ in 0..300 {
        let signature = "n: i32, k: u8, rows: Vec<Vec<i64>>, s: &str";
        let example = rng.mutate("3 | 1 | [[1, 5], [2, 9]] | \"a*\"");
        let examples = &[example.as_str()][..rng.below(2)];
        let text =
            written(signature, &rng.mutate(stated), examples).map(|it| it.main).unwrap_or_default();
        assert!(
            !text.contains(['\u{202e}', '\r']) && !code::of_rust(&text).contains("exit"),
            "{text}"
        );
    }
}

#[test]
fn random_bounds_are_read_back() {
    let shapes = [Shape::new("a".to_string(), "Vec<i64>")];
    let mut rng = Rng(7);
    for _ in 0..1000 {
        let low = rng.below(2000) as i128 - 1000;
        let high = low + rng.below(1_000_000) as i128;
        let subject = ["a의 원소", "a[i]", "a 배열의 각 원소의 값"][rng.below(3)];
        let text = match rng.below(4) {
            0 => format!("{low} ≤ {subject} ≤ {high}"),
            1 => format!("{}<{subject}<{}", low - 1, high + 1),
            2 => format!("{subject}는 {low} 이상, {high} 이하인 정수입니다."),
            _ => format!("{subject} : {} 초과 {} 미만", low - 1, high + 1),
        };
        let mut bounds = Bounds::new(&shapes);
        bounds.add_stated(statement::read(&text, &shapes, &[]).remove(0));
        let read = bounds.differences;
        let value = Quantity::Value(facts::Field::whole(0));
        assert_eq!((read.low(value), read.high(value)), (Some(low), Some(high)), "{text}");
    }
}
