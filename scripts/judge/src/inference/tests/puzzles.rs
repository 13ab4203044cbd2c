use super::*;

const STUB: &str = "read W:int nbRows:int\nloop nbRows read row:string\nloopline W x:int\n";
const JAVASCRIPT: &str = "/**\n * A comment.\n **/\nvar inputs = readline().split(' ');
const W = parseInt(inputs[0]); // the width
const nbRows = parseInt(inputs[1]);
for (let i = 0; i < nbRows; i++) {\n    const row = readline();\n}
var inputs = readline().split(' ');
for (let i = 0; i < W; i++) {\n    const x = parseInt(inputs[i]);\n}
for (let i = 0; i < W; i++) {\n    console.log('answer');\n}\n";

fn puzzle(stub: &str, constraints: &str, examples: &[&str]) -> Result<Generator> {
    written_for(Interface::Stdin(stub.to_string()), constraints, examples)
}

#[test]
fn starter_code_gives_its_stub_and_other_code_gives_none() {
    assert_eq!(to_stub(JAVASCRIPT).unwrap(), STUB);
    let rust =
        std::fs::read_to_string("tests/fixtures/reported/codingame-bounds/starter.rs").unwrap();
    assert_eq!(to_stub(&rust).unwrap(), "read n:int l:int\nloop n read name:word w:int\n");
    let words =
        "fn main() {\nlet mut inputs = String::new();\nio::stdin().read_line(&mut inputs).unwrap();
        for i in inputs.split_whitespace() {\nlet t = parse_input!(i, i64);\n}\n}";
    assert_eq!(to_stub(words).unwrap(), "loopline _ t:long\n");
    assert_eq!(to_stub(&rust.replace("for i in 0..n as usize", "loop")), None);
    assert_eq!(to_stub(&format!("{JAVASCRIPT}solve(W);")), None);
    assert_eq!(
        to_stub(&JAVASCRIPT.replace("const row =", "const a = readline();\nconst row =")),
        None
    );
}

#[test]
fn the_constraints_bound_the_starters_variables_however_they_spell_them() {
    let stated = "0 < w, nb_rows ≤ 30 and -5 ≤ Xi ≤ 1e3\nThe length of row ≤ 30";
    let main = puzzle(STUB, stated, &["2 3 | .o | oo | .. | 7 7", "1 1 | o | -5"]).unwrap().main;
    let expected = "row_len = size(1..=30); row_width = size(1..=30); x_len = row_width; \
        w: i64 = x_len as i64; nb_rows: i64 = row_len as i64; letters = \".o\"; \
        row: Vec<String> = list(row_len, string(row_width, letters)); x: Vec<i64> = list(x_len, int(-5..=1000));";
    assert_eq!(code_of(&main), expected);
}

#[test]
fn a_word_is_never_empty() {
    let main = puzzle("read name:word n:int", "0 ≤ length of name ≤ 9", &["tea 4"]).unwrap().main;
    assert!(main.contains("draw.size(1..=9)"), "{main}");
}

#[test]
fn where_the_format_is_not_sure_the_cause_is_named() {
    for (stub, stated, example, cause) in [
        ("read x:float", "1 ≤ x ≤ 9", "1.5", "no way to draw the float in `read x:float`"),
        ("loop n read x:int", "", "1", "a count that is no earlier integer"),
        ("read n:int\nloop n loop n read x:int", "", "1", "a kind of loop that is not supported"),
        ("read n:int", "1 ≤ n ≤ 9", "1 2", "example does not fit the format"),
        ("read n:int", "1 ≤ n ≤ 9", "1 | 2", "example does not fit the format"),
        (
            "read n:int\nloopline n x:int",
            "1 ≤ n ≤ 9",
            "3 | 1 2",
            "a count in an example does not fit",
        ),
        ("read n:int", "It is small.", "1", "the constraints give no bound"),
        (
            "read n:int\nloop n read s:string",
            "1 ≤ n ≤ 9",
            "2 | a(1) | f(x)+22",
            "s[i] has a structure",
        ),
    ] {
        let causes = causes(puzzle(stub, stated, &[example]));
        assert!(causes.len() == 1 && causes[0].starts_with(cause), "{stub}: {causes:?}");
    }
}

#[test]
fn mutated_starters_stubs_and_tests_never_panic() {
    let mut rng = Rng(31);
    let mut written = 0;
    for _ in 0..2000 {
        let mut texts =
            [JAVASCRIPT, STUB, "1 ≤ W, |row| ≤ 9", "2 2\n.o\noo\n7 7"].map(String::from);
        let at = rng.below(4);
        texts[at] = rng.mutate(&texts[at]);
        let stub = if at == 0 { to_stub(&texts[0]).unwrap_or_default() } else { texts[1].clone() };
        written += usize::from(puzzle(&stub, &texts[2], &[&texts[3]]).is_ok());
    }
    assert!((100..1900).contains(&written), "{written}");
}
