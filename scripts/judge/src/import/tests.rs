use super::*;
use crate::text::data::Data;
use crate::text::json::Json;
use crate::text::rng::Rng;
use crate::workspace::template::signature;

const README: &str = r#"# [level 1] [1차] 두 - 수 - 77 

[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/77?language=cpp) 

<p>입출력 예와 같이 vector<int>를 돌려줍니다.</p>
<table><tr><th>단계</th><th>결과</th></tr><tr><td>1</td><td>2</td></tr></table>
<h5><strong>[입출력 예]</strong></h5>
<table class="table">
        <thead><tr>
<th>no</th>
<th>word</th>
<th>result</th>
<th>설명</th>
</tr></thead><tbody><tr>
<td>예1</td>
<td><code>&quot;a  &lt;b&gt;&quot;</code></td>
<td>1,500</td>
<td>2<sup>2</sup></td>
</tr></tbody></table>
<h5>입출력 예 설명</h5>
<table><tr><th>word</th><th>result</th></tr><tr><td>1</td><td>2</td></tr></table>
"#;

const PAGE: &str = r#"<!DOCTYPE html><html><head><meta name="problem-id" content="5">
<script>let a = "<pre id='sample-input-9'>";</script></head>
<h1><span id="problem_title">A &amp; B</span><span class="problem-label">스페셜 저지</span></h1><!-- <pre> -->
<table id="problem-info"><tr><th>시간 제한</th><th>메모리 제한</th></tr><tr><td>0.5 초 (추가 시간 없음)</td><td>128 MB</td></tr></table>
<h2>예제 입력 1 <button data-clipboard-target="a>b">복사</button></h2>
<pre class="sampledata" id="sample-input-1"> a  &lt;&#x62;&#62; &amp;lt; &
</pre><pre id=sample-output-1>
  *&nbsp;
</pre></html>"#;

const COPIED: &str = "5번\n제출\n별 찍기 성공\n \n시간 제한\t메모리 제한\t제출\n1 초\t256 MB\t10\n문제\n별을 찍는다.
예제 입력 1  복사\n 2 \n\n3\n예제 출력 1 \n복사\n *\n**\n예제 입력 2\n예제 출력 2\nHello\n\n힌트\n없음\n";

const PUZZLE: &str = r#"{"title": "x", "lastVersion": {"data": {"title": "Gate", "testCases": [
    {"title": "../a", "testIn": "1", "testOut": "2 ", "isTest": true, "isValidator": false},
    {"title": {"2": "b"}, "testIn": "\ud55c", "testOut": "", "isTest": false, "isValidator": true}]}}}"#;

fn samples(statement: &Statement) -> Vec<[String; 2]> {
    let text = |data: &Data| std::io::read_to_string(data.open().unwrap()).unwrap();
    statement
        .samples
        .iter()
        .map(|sample| [text(&sample.input), text(sample.answer.as_ref().unwrap())])
        .collect()
}

fn read(text: &str) -> Result<Statement> {
    parse(text, &starter::find(text))?.ok_or("nothing".to_string())
}

#[track_caller]
fn parsed(text: &str) -> Statement {
    read(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[track_caller]
fn check_table(text: &str, expected_signature: &str, first: [&str; 2]) {
    let statement = parsed(text);
    let Form::Function { parameters, result } = &statement.form else {
        panic!("no table in {text}")
    };
    assert_eq!(signature(parameters, result), format!("fn solution{expected_signature}"));
    assert_eq!(samples(&statement)[0], first);
}

#[test]
fn a_readme_gives_its_title_and_only_its_example_table() {
    check_table(README, "(word: String) -> i64", ["\"a  <b>\"\n", "1500\n"]);
    let statement = parsed(README);
    assert_eq!(
        (statement.title.as_deref(), statement.id.as_deref(), statement.samples.len()),
        (Some("[1차] 두 - 수"), Some("77"), 1)
    );
}

#[test]
fn tables_of_each_shape_are_read() {
    check_table(
        "a\tb\treturn\n[]\t1\t3000000000\n[[true]]\t0.5\t1",
        "(a: Vec<Vec<bool>>, b: f64) -> i64",
        ["[]\n1.0\n", "3000000000\n"],
    );
    check_table(
        "s\tanswer\naB c\tTrue\n1S*\tfalse",
        "(s: String) -> bool",
        ["\"aB c\"\n", "true\n"],
    );
    check_table(
        "answer\tresult\n[100,200]\t“가”\n[1 ,2]\t'B'",
        "(answer: Vec<i64>) -> String",
        ["[100, 200]\n", "\"가\"\n"],
    );
    check_table("예제\tn\tcount\t설명\n1\t5\t6\t글\n\n2\t7\t8", "(n: i64) -> i64", ["5\n", "6\n"]);
    check_table("no\tresult\n7\t1", "(no: i64) -> i64", ["7\n", "1\n"]);
    check_table(
        "\n제목\n\nn\u{a0}\t\u{a0}result\n1\u{a0}\t2\n\n입출력 예 설명\n1\t2",
        "(n: i64) -> i64",
        ["1\n", "2\n"],
    );
    check_table("s\u{a0}result\n\"a b\"\u{a0}\u{a0}2", "(s: String) -> i64", ["\"a b\"\n", "2\n"]);
    check_table(
        "pages\tresult\n[\"<table><b>&lt;\"]\t2",
        "(pages: Vec<String>) -> i64",
        ["[\"<table><b>&lt;\"]\n", "2\n"],
    );
    check_table(
        "### 입출력 예\n| s | result |\n|:-|--|\n| `\"a\\|*\"` | \\[1] |\n\n끝",
        "(s: String) -> Vec<i64>",
        ["\"a|*\"\n", "[1]\n"],
    );
    let transposed = "매개변수\t값\nn\t1\narr\t[2]\n출력\t[\" #\"]\n".repeat(2);
    check_table(&transposed, "(n: i64, arr: Vec<i64>) -> Vec<String>", ["1\n[2]\n", "[\" #\"]\n"]);
    assert_eq!(parsed(&transposed).samples.len(), 2);
}

#[test]
fn an_unclear_table_is_refused_by_its_cell() {
    for cell in [
        "1,2",
        "007",
        "10^9",
        "[1, 2, ...]",
        "[1,500, 2,500]",
        "[1,000]",
        "[1, \"a\"]",
        "[a, b]",
        "null",
        "\"a",
        "99999999999999999999",
    ] {
        let error = read(&format!("x\tresult\n{cell}\t1")).err().unwrap();
        assert!(error.contains(&format!("`{cell}` (example 1, column x)")), "{error}");
    }
    for (text, cause) in [
        ("x\tresult\n1\t1\nabc\t1", "`abc`"),
        ("x\tresult\n[1]\t1\n2\t1", "mixes"),
        ("x\ty\tresult\n1\t\t1", "empty"),
        ("x\ty\tresult\n1\t2", "2 cells"),
        ("x\tresult\n1\t2\n[3, 4", "1 cells"),
        ("[1]\t2\n[3]\t4", "no header"),
        ("x\tresult", "no rows"),
        (&"a\tb\n".repeat(200_001), "over 200000 cells"),
        ("answer\tn\tscore\n1\t2\t3", "may be the result"),
        ("<table><tr><th>s<th>result<tr><td>1S<em>2T</em><td>1</table>", "markup"),
        (&README[..README.find("</tbody>").unwrap()], "middle of an example"),
    ] {
        let error = read(text).err().unwrap_or_else(|| panic!("{text} was read"));
        assert!(error.contains(cause), "{text:?} gave {error}");
    }
}

#[test]
fn no_example_and_no_limit_is_dropped_in_silence() {
    let repeated = parsed("입출력 예\nn\tm\n1\t2\n둘째\nn\tm\n3\t4\n입출력 예\n말");
    assert_eq!(samples(&repeated), [["1\n", "2\n"], ["3\n", "4\n"]]);
    assert!(parsed("s\tresult\nab\t1\ncd\nef\t2").warnings[0].contains("`ef`"));
    let vague = parsed(r#"{"timeLimit": 1000, "memoryLimit": "n/a", "tests": []}"#);
    assert_eq!(vague.warnings, ["the source gives no readable memorylimit; check it in suite.yml"]);
}

#[test]
fn a_stdin_problem_on_programmers_is_read_from_its_blocks() {
    let statement = parsed("<h5>입출력 예</h5><p>입력 #1</p><div><pre><code>a b\n</code></pre></div><p>출력 #1</p><pre> a\nb</pre>");
    assert_eq!(samples(&statement), [["a b\n", " a\nb\n"]]);
    assert_eq!(statement.form, Form::Stdio);
}

#[test]
fn a_boj_page_keeps_its_spaces() {
    let page = parsed(PAGE);
    assert_eq!(samples(&page), [[" a  <b> &lt; &\n", "  * \n"]]);
    assert_eq!((page.title.as_deref(), page.id.as_deref()), (Some("A & B"), Some("5")));
    assert_eq!(
        (page.time, page.memory, page.warnings.len()),
        (Some(Duration::from_millis(500)), Some(128 * MIB), 1)
    );
    assert!(read(&PAGE[..PAGE.rfind("</pre>").unwrap()]).err().unwrap().contains("cut short"));

    assert_eq!(
        samples(&parsed(&PAGE.replace("</h1>", "").replace("</table>", ""))),
        samples(&page)
    );

    let apart = parsed(
        &COPIED
            .replace("힌트", "\u{1112}\u{1175}\u{11ab}\u{1110}\u{1173}")
            .replace("초", "\u{110e}\u{1169}"),
    );
    let copied = parsed(COPIED);
    assert_eq!((samples(&apart), apart.time), (samples(&copied), copied.time));
    assert_eq!(samples(&copied), [[" 2 \n\n3\n", " *\n**\n"], ["", "Hello\n"]]);
    assert_eq!((copied.title.as_deref(), copied.id.as_deref()), (Some("별 찍기"), Some("5")));
    assert_eq!((copied.time, copied.memory), (Some(Duration::from_secs(1)), Some(256 * MIB)));
}

#[test]
fn a_remark_under_a_copied_sample_is_cut_with_a_warning() {
    let statement = parsed("예제 입력 1\n\n1\n\n예제 출력 1\n\n2\n\n1에 1을 더하면 된다.\n");
    assert_eq!(samples(&statement), [["1\n", "2\n"]]);
    assert!(statement.warnings[0].contains("1에 1을"));
    assert!(read("예제 입력 1\n1\n예제 입력 2\n2\n예제 출력 2\n3")
        .err()
        .unwrap()
        .contains("has no 예제 출력 1"));
}

#[test]
fn a_codingame_puzzle_keeps_its_bytes() {
    let statement = parsed(PUZZLE);
    assert_eq!(samples(&statement), [["1", "2 "], ["한", ""]]);
    assert_eq!(
        (statement.title.as_deref(), statement.samples[1].name.as_str()),
        (Some("Gate"), "validator-1")
    );
    let game = parsed(r#"{"interactive": true, "tests": [{"input": "1", "output": "2"}]}"#);
    assert!(game.is_interactive && game.samples.is_empty());
}

/// A value of the type that `kind` and `depth` fix.
fn value(rng: &mut Rng, kind: usize, depth: usize) -> Json {
    match kind {
        _ if depth > 0 => {
            Json::List((0..rng.below(4)).map(|_| value(rng, kind, depth - 1)).collect())
        }
        0 => Json::Number((rng.below(1 << 31) as i64 * 1000 - (1 << 40)).to_string()),
        1 => Json::Number(format!("{:?}", rng.below(999) as f64 / 8.0)),
        2 => Json::Bool(rng.below(2) == 0),
        _ => Json::Text(rng.text(
            &[
                "a", " ", "한", "\"", "\\", "\n", "\t", "<b>", "&amp;", ",", "]", "|", "*", "😀",
                "\x01",
            ],
            6,
        )),
    }
}

#[test]
fn random_tables_round_trip_through_every_notation() {
    let mut rng = Rng(3);
    let escaped = |cell: &str| cell.replace('&', "&amp;").replace('<', "&lt;");
    for _ in 0..1000 {
        let types: Vec<(usize, usize)> =
            (0..2 + rng.below(3)).map(|_| (rng.below(4), rng.below(3))).collect();
        let mut rows = vec![(1..types.len())
            .map(|at| format!("p{at}"))
            .chain(["result".to_string()])
            .collect::<Vec<_>>()];
        for _ in 0..=rng.below(3) {
            rows.push(
                types
                    .iter()
                    .map(|&(kind, depth)| value(&mut rng, kind, depth).to_string())
                    .collect(),
            );
        }
        let to_text = |cell: &dyn Fn(&str) -> String, start: &str, gap: &str| -> Vec<String> {
            rows.iter()
                .map(|row| {
                    start.to_string()
                        + &row.iter().map(|text| cell(text)).collect::<Vec<_>>().join(gap)
                })
                .collect()
        };
        let mut markdown = to_text(&|cell| format!("`{}`", cell.replace('|', "\\|")), "| ", " | ");
        markdown.insert(1, "|--|--|".to_string());
        let html =
            format!("<table>{}</table>", to_text(&escaped, "<tr><td>", "</td>\n<td>").concat());
        let case = |row: &Vec<String>| {
            [row[..row.len() - 1].join("\n") + "\n", row[row.len() - 1].clone() + "\n"]
        };
        let expected: Vec<[String; 2]> = rows[1..].iter().map(case).collect();
        for text in [to_text(&str::to_string, "", "\t").join("\n"), markdown.join("\n"), html] {
            assert_eq!(samples(&parsed(&text)), expected, "{text}");
        }
    }
}

#[test]
fn random_samples_round_trip_through_a_page_and_through_json() {
    let mut rng = Rng(4);
    for _ in 0..1000 {
        let pair = [(); 2].map(|()| {
            rng.text(&["1", " ", "\n", "\t", "<pre>", "&lt;", "&", "한", "\"", "\\"], 9) + "\n"
        });
        let [input, output] =
            pair.clone().map(|text| text.replace('&', "&amp;").replace('<', "&#60;"));
        let page = format!(
            "<pre id='sample-input-1'>\n{input}</pre><pre id='sample-output-1'>\n{output}</pre>"
        );
        let [input, output] = pair.clone().map(Json::Text);
        for text in [page, format!("{{\"tests\": [{{\"input\": {input}, \"output\": {output}}}]}}")]
        {
            assert_eq!(samples(&parsed(&text)), std::slice::from_ref(&pair), "{text}");
        }
    }
}

#[test]
fn damaged_statements_never_panic() {
    let mut rng = Rng(5);
    let texts = [
        README,
        PAGE,
        COPIED,
        PUZZLE,
        "Goal\nInput\nx\nConstraints\nExample\nInput\n```\n1\n```\nOutput\n2\n",
        "입력 #1\n\n1\n출력 #1\n\n2\n",
        "a|b\n-|-\n`1`|[2]\n```\nx\n```",
        "매개변수\t값\nn\t1,000\n출력\t'a'\n",
    ];
    let cut =
        texts.iter().flat_map(|text| text.char_indices().map(|(at, _)| text[..at].to_string()));
    let mutated = (0..20_000).map(|at| rng.mutate(texts[at % texts.len()]));
    let refused = cut.chain(mutated).filter(|text| read(text).is_err()).count();
    assert!((5000..20_000).contains(&refused), "{refused}");
}

#[test]
fn samples_are_read_from_fences_and_pre_blocks_of_any_style() {
    let mut rng = Rng(9);
    for _ in 0..1000 {
        let pair = [(); 2].map(|()| {
            format!(
                "x{}\n",
                rng.text(&["1", " ", "\n", "<a>", "&lt;", "힌트", "# ", "``"], 6)
                    .replace("```", "`")
            )
        });
        let wrap = |text: &String, style: usize| match style {
            0 => format!("```text\n{text}```"),
            1 => format!("~~~~\n{text}~~~~"),
            _ => format!(
                "<pre><code>{}</code></pre>",
                text.replace('&', "&amp;").replace('<', "&lt;")
            ),
        };
        let (style, mark) = (rng.below(3), ["## ", "**", ""][rng.below(3)]);
        let [input, output] = [&pair[0], &pair[1]].map(|text| wrap(text, style));
        let text = format!("# 7번: 합\n\n{mark}예제 입력 1\n\n{input}\n{mark}예제 출력 1\n{output}\n\n설명\n### 힌트\n3");
        let statement = parsed(&text);
        assert_eq!(samples(&statement), [pair], "{text}");
        assert_eq!((statement.id.as_deref(), statement.title.as_deref()), (Some("7"), Some("합")));
    }
    assert!(read("예제 입력 1\n```\n1\n```\n예제 출력 1\n```\n2")
        .err()
        .unwrap()
        .contains("middle"));
    assert_eq!(
        samples(&parsed("예제 입력 1\n~~~\n.~.\n~~~\n예제 출력 1\nSource\n")),
        [["~~~\n.~.\n~~~\n", "Source\n"]]
    );
}

#[test]
fn a_suites_inline_cases_keep_their_line_ends() {
    let text = "type: Batch\nmatch: Exact\ncases:\n  - name: ../x\n    in: |2\n       a\n      b\n\n    out: \"1 \\r\\n\\uD55C\"\n  - in: |-\n      c\n    out: |+\n      d\n\n";
    let statement = suite::read(text, None).unwrap();
    assert_eq!(samples(&statement), [[" a\nb\n", "1 \r\n한"], ["c", "d\n\n"]]);
    assert_eq!(
        (statement.samples[0].name.as_str(), statement.matching.as_deref()),
        ("sample-1", Some("Exact"))
    );
}

#[test]
fn starter_code_gives_the_order_and_the_types_and_decides_each_cell() {
    let table = "no\tID_list\tk\tanswer\t설명\n1\t[1, 20]\t007\t2\t글\n";
    check_table(
        &format!("{table}\ndouble solution(string k, vector<string> idList) {{}}"),
        "(k: String, id_list: Vec<String>) -> f64",
        ["\"007\"\n[\"1\", \"20\"]\n", "2.0\n"],
    );
    check_table("n\tresult\n1\t\"1\"\n2\t02", "(n: i64) -> String", ["1\n", "\"1\"\n"]);
    for (code, cause) in [
        ("int solution(int b, int c) {}", "columns (a, b, result) do not match solution(b, c)"),
        ("function solution(a) {}", "do not match solution(a)"),
        (
            "int solution(int a, int b) {}",
            "`3000000000` (example 1, column b) is unclear: the starter code declares i32",
        ),
    ] {
        let error = read(&format!("a\tb\tresult\n1\t3000000000\t2\n\n{code}")).err().unwrap();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_codingame_page_gives_its_example_or_its_turn_limit() {
    let format = "# Sky\n## Goal\nExample\nsay, 3\n## Input\nLine 1: N\n## Output\nA count\n## Constraints\nN < 9\n";
    let page = parsed(&format!(
        "{format}## Example\n**Input**\n```\n 1\n```\n**Output**\n```\n2 \n```\nMore"
    ));
    assert_eq!(
        (samples(&page), page.title),
        (vec![[" 1\n".into(), "2 \n".into()]], Some("Sky".into()))
    );
    assert_eq!(
        samples(&parsed("Example\nInput\n1\nOutput\nInput\n\nConsole output\nx")),
        [["1\n", "Input\n"]]
    );
    assert!(read(format).is_err());
    let game = parsed("Game Input\nInput for one game turn\n8 lines\nResponse time for the first turn ≤ 1s\nResponse time per turn ≤ 150ms");
    assert_eq!((game.is_interactive, game.turn_limit), (true, Some(Duration::from_millis(150))));
}
