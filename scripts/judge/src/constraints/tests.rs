use super::facts::Quantity;
use super::*;
use crate::text::code;
use crate::text::rng::Rng;
use crate::workspace::source::parameters;

fn written(signature: &str, constraints: &str) -> Generator {
    generator(constraints, &parameters(&format!("fn solution({signature})")))
}

/// The statements that draw, on one line, less their types and `draw.`.
fn draws(signature: &str, constraints: &str) -> String {
    let Generator { main, gaps, .. } = written(signature, constraints);
    assert_eq!(gaps, [""; 0], "{constraints}");
    let text = main.unwrap();
    let body = text.split_once("Draw::new();").unwrap().1.split_once("println!").unwrap().0;
    let lines =
        body.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"));
    let mut code = Vec::from_iter(lines).join(" ");
    for noise in ["let ", "draw.", "|draw| ", ": Vec<Vec<i32>>", ": Vec<i32>", ": i32", ": String"]
    {
        code = code.replace(noise, "");
    }
    code
}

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
        ("n은 자연수입니다.\nn ≤ 7", "1..=7"),
        ("1 ≤ n ≤ 500\n정확성 테스트 케이스 제한 사항\n1 ≤ n ≤ 9", "1..=500"),
        ("1 ≤ n ≤ 500\n- 첫 경기인 경우\n  - 1 ≤ n ≤ 9\n- 2 ≤ n", "2..=500"),
        ("1 ≤ n ≤ 500\n첫 경기라면, n은 9 이하입니다.\n정답은 5 이하입니다.", "1..=500"),
    ] {
        assert_eq!(
            draws("n: i32", constraint),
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
            "hand: String",
            "hand는 \"left\" 또는 \"right\" 입니다.",
            "hand = pick(&[\"left\", \"right\"]).to_string();",
        ),
        (
            "n: i32, m: usize",
            "-5 ≤ n ≤ m\n0 ≤ m ≤ 9",
            "n = scaled_int(-5..=9); m: usize = scaled_int(((n as i128).clamp(0, 9) as usize).max(0)..=9);",
        ),
    ] {
        assert_eq!(draws(signature, constraints), expected);
    }
}

#[test]
fn a_bound_that_is_not_plain_is_a_gap() {
    for (signature, constraints, gap) in [
        ("n: i32", "1 ≤ n ≤ 10^10", "the bounds of n do not fit i32"),
        ("n: i32", "1 ≤ n ≤ 109 (or 10^9?)", "no bounds on n"),
        ("n: i32", "1 ≤ n ≤ 2.5", "no bounds on n"),
        ("n: i32", "n은 100 이하입니다.", "no lower bound on n"),
        ("n: i32", "n은 1 이상 100 이하가 아닙니다.", "no bounds on n"),
        ("n: i32", "n은 1, 2, 4 중 하나입니다.", "no bounds on n"),
        ("n: i32", "5 ≤ n\nn < 5", "no upper bound on n"),
        ("n: i32", "1 ≤ n ≤ 3\n5 ≤ n", "the bounds contradict each other"),
        ("n: i32, k: i32", "1 ≤ n ≤ 9\n1 ≤ k ≤ n^2", "no bounds on k"),
        ("a: Vec<i32>", "1 ≤ a ≤ 9\n1 ≤ a[i] ≤ 9", "no upper bound on the length of a"),
        (
            "a: Vec<i32>",
            "1 ≤ a의 길이 ≤ 9\n1 ≤ a의 원소의 합 ≤ 9\n0 ≤ a[0] ≤ 9",
            "no bounds on a[i]",
        ),
        ("s: String", "1 ≤ s의 길이 ≤ 9", "no list of the characters in s"),
        (
            "a: Vec<Vec<i32>>",
            "1 ≤ a의 길이, a[i]의 길이 ≤ 10^6\n0 ≤ a[i][j] ≤ 1",
            "at its largest, a would hold over 10 million items",
        ),
        ("n: i32", &"1 ≤ n ≤ 9\n".repeat(2000), "the constraints are over 16 KB long"),
    ] {
        assert_eq!(written(signature, constraints).gaps, [gap], "{constraints}");
    }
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
        let text = written(signature, &rng.mutate(stated)).main.unwrap_or_default();
        assert!(
            !text.contains(['\u{202e}', '\r']) && !code::of_rust(&text).contains("exit"),
            "{text}"
        );
    }
}

#[test]
fn random_bounds_are_read_back() {
    let shapes = [Shape::new("a".to_string(), "Vec<i64>".to_string())];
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
        let read = Bounds::of(&shapes, reader::read(&text, &shapes)).differences;
        let value = Quantity::Value { parameter: 0 };
        assert_eq!((read.low(value), read.high(value)), (Some(low), Some(high)), "{text}");
    }
}
