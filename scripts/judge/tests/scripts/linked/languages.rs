//! References in each language, with the real tools.

use super::*;

/// Has the references answer one input, and gives the answer.
fn answer(sandbox: &Sandbox, problem: &str, input: &str) -> String {
    let ran = sandbox.feed(&["case", problem], input).exits(0).says("The answer is that of");
    let answer = sandbox.read(&format!("testcases/{problem}/case-1.out"));
    assert_eq!(ran.stderr, "");
    answer
}

#[test]
#[ignore = "needs a C++ compiler, Node, Python and a JDK"]
fn on_programmers_a_file_holds_only_solution() {
    // Each prints noise, and gives its arguments back.
    for (name, text) in [
        ("a.cpp", "#include <vector>\nusing namespace std;\n#define endl '\\n'\nvector<string> solution(const vector<vector<long long>>& v, string s, bool b, double d) {\n\
            cout << 1 << endl; puts(\"2\"); return {to_string(v[1][0]), s, b && d == 0.5 ? \"y\" : \"n\"}; }\nint main() { puts(\"3\"); }"),
        ("a.java", "package a.b; import java.util.*;\npublic class Solution { public List<String> solution(long[][] v, String s, boolean b, double d) {\n\
            System.out.println(1); return List.of(\"\" + v[1][0], s, b && d == 0.5 ? \"y\" : \"n\"); } }"),
        ("a.py", "import sys\ninput = sys.stdin.readline\ndef solution(v, s, b, d):\n    sys.stdout.buffer.write(b'1'); str(10 ** 5000)\n    return (str(v[1][0]), s, 'y' if b and d == 0.5 else 'n')\nprint(2)"),
        ("a.js", "const solution = (v, s, b, d) => { console.log(1); return [`${v[1][0]}`, s, b && d == 0.5 ? 'y' : 'n'] }\nconsole.log(2)"),
    ] {
        let sandbox = linking(&[(&format!("programmers/12345/{name}"), text)]);
        sandbox.function("programmers/12345", "fn solution(n: i64) -> i64 { n }", &[]);
        let input = "[[], [-5000000000]]\n\"한 \\\"\\\\\\n\\ud83d\\ude00, ]\"\ntrue\n0.5\n";
        sandbox.case("testcases/programmers/12345/example-1", input, r#"["-5000000000", "한 \"\\\n😀, ]", "y"]"#);
        let answer = answer(&sandbox, "programmers/12345", "[[1],[2]]\n\"\"\nfalse\n1\n");
        assert_eq!(answer.replace(' ', ""), "[\"2\",\"\",\"n\"]\n", "{name}");
    }
}

#[test]
#[ignore = "needs a C++ compiler, Node, Python and a JDK"]
fn a_brute_force_may_have_no_parameter_and_a_result_beyond_53_bits() {
    for (name, text) in [
        ("brute.cpp", "long long solution() { return 9007199254740993; }"),
        ("brute.java", "class Solution { long solution() { return 9007199254740993L; } }"),
        ("brute.py", "def solution(): return 9007199254740993"),
        ("brute.js", "function solution() { return 9007199254740993n }"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.function("programmers/1", "fn solution() -> i64 { 1 }", &[]);
        sandbox.write(&format!("testcases/programmers/1/{name}"), text);
        assert_eq!(answer(&sandbox, "programmers/1", "\n"), "9007199254740993\n", "{name}");
    }
}

#[test]
#[ignore = "needs Node, PHP and a JDK"]
fn on_codingame_a_program_reads_as_the_site_lets_it() {
    for (name, text) in [
        ("a.js", "printErr('x'); print(+readline() + +readline())"),
        ("a.php", "<?php fscanf(STDIN, '%d', $a); fscanf(STDIN, '%d', $b); error_log('x'); echo $a + $b + $unset, \"\\n\";"),
        ("a.java", "import java.util.*; class Player { public static void main(String[] words) {\n\
            Scanner in = new Scanner(System.in); System.out.println(in.nextInt() + in.nextInt()); } }"),
    ] {
        let end = name.rsplit('.').next().unwrap();
        let sandbox = linking(&[(&format!("codingame/The Sum/main.{end}"), text)]);
        sandbox.problem("codingame/the-sum", ECHO, &[]);
        sandbox.case("testcases/codingame/the-sum/test-1", "1\n2", "3");
        assert_eq!(answer(&sandbox, "codingame/the-sum", "20\n22"), "42\n", "{name}");
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn on_programmers_cpp_may_use_a_name_from_a_header_that_it_does_not_include() {
    let source = "#include <string>\n#include <vector>\nusing namespace std;\n#define int long long\n\
        int y1 = 1, visit = 2, map = 3, dup = 4;\nint solution(int a, int b) { return a - b + y1 + visit + map + dup; }";
    let sandbox = linking(&[("programmers/12345/a.cpp", source)]);
    sandbox.function("programmers/12345", "fn solution(a: i64, b: i64) -> i64 { a + b }", &[]);
    sandbox.case("testcases/programmers/12345/example-1", "2\n1\n", "11");
    assert_eq!(answer(&sandbox, "programmers/12345", "5000000000\n10\n"), "5000000000\n");
}
