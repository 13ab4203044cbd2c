//! Validators built against `scripts/embed/boundary` validate as testlib does, and make the
//! boundary inputs that they should.
//!
//! Run with `cargo test -p judge --test boundary -- --ignored`.

#[path = "common/worst_cases.rs"]
mod worst_cases;

use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::OnceLock;

const EMBED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../embed/boundary");
const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/boundary");
const AT_THE_BOUNDS: &[u8] = b"at the bounds\n";

fn compile(name: &str, sources: &[&Path], flags: &[&str]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("boundary");
    std::fs::create_dir_all(&folder).unwrap();
    let built = folder.join(name);
    let compiler = std::env::var("CXX").unwrap_or("c++".into());
    let mut words = compiler.split_whitespace();
    let output = Command::new(words.next().unwrap())
        .args(words)
        .args(["-Wall", "-Wextra", "-Werror", "-I", EMBED, "-o"])
        .arg(&built)
        .args(flags)
        .args(sources)
        .output()
        .expect("c++ should be installed");
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{errors}");
    built
}

fn fixture(name: &str) -> PathBuf {
    Path::new(FIXTURES).join(format!("{name}.cpp"))
}

struct Generator(PathBuf);

impl Generator {
    /// Builds with the oldest standard that a validator may ask for.
    fn new(validator: &str) -> Self {
        Self::with_standard(validator, "-std=gnu++14")
    }

    fn with_standard(validator: &str, standard: &str) -> Self {
        static OBJECT: OnceLock<PathBuf> = OnceLock::new();
        let object = OBJECT.get_or_init(|| {
            let source = Path::new(EMBED).join("boundary.cpp");
            compile("boundary.o", &[&source], &["-std=gnu++17", "-O2", "-c"])
        });
        let source = fixture(validator);
        Self(compile(validator, &[&source, object], &[standard]))
    }

    fn run(&self, shape: &str) -> Output {
        Command::new(&self.0).args(["1", "max", shape]).output().unwrap()
    }

    /// The reason why it refuses an input, if it does.
    fn objection(&self, input: &str) -> Option<String> {
        let mut command = Command::new(&self.0);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        (!output.status.success()).then(|| String::from_utf8(output.stderr).unwrap())
    }

    fn text(&self, shape: &str) -> String {
        let output = self.run(shape);
        assert_eq!(output.status.code(), Some(0), "{shape}: {output:?}");
        let is_large = !["smallest", "many"].contains(&shape);
        assert_eq!(output.stderr.ends_with(AT_THE_BOUNDS), is_large, "{shape}");
        let text = String::from_utf8(output.stdout).unwrap();
        assert_eq!(self.objection(&text), None);
        text
    }

    fn rows(&self, shape: &str) -> Vec<Vec<i64>> {
        let numbers = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
        self.text(shape).lines().map(numbers).collect()
    }

    fn assert_no_input(&self, shape: &str) {
        let output = self.run(shape);
        assert!(output.status.success());
        assert!(!output.stderr.is_empty() && !output.stderr.ends_with(AT_THE_BOUNDS));
        assert!(output.stdout.is_empty());
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_list_takes_each_shape_at_full_size() {
    const BOUND: i64 = 5_000_000_000;
    let array = Generator::new("array");
    assert_eq!(array.rows("smallest"), [[1], [-BOUND]]);
    assert_eq!(array.rows("highest"), [vec![1000], vec![BOUND; 1000]]);
    assert_eq!(array.rows("lowest"), [vec![1000], vec![-BOUND; 1000]]);
    let halves = [[BOUND; 500], [-BOUND; 500]].concat();
    assert_eq!(array.rows("split")[1], halves);

    let ascending = &array.rows("ascending")[1];
    assert!(ascending.is_sorted_by(|a, b| a < b));
    assert_eq!([ascending[0], ascending[999]], [-BOUND, BOUND]);
    assert!(array.rows("descending")[1].is_sorted_by(|a, b| a > b));

    let random = array.rows("random");
    assert_eq!(random[1].iter().collect::<BTreeSet<_>>().len(), 1000);
    assert!(!random[1].is_sorted());
    assert_eq!(array.rows("random"), random);

    for shape in ["many", "last-differs", "periodic", "relaxations", "layered", "repeats"] {
        array.assert_no_input(shape);
    }
    assert_eq!(array.run("no such shape").status.code(), Some(2));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn values_that_must_differ_stay_as_extreme_as_they_can() {
    let distinct = Generator::new("distinct");
    let highest = distinct.rows("highest").concat();
    assert_eq!(highest[0], 1000);
    assert_eq!(highest[1..], Vec::from_iter((1001..=2000).rev()));
    let random = distinct.rows("random").concat();
    assert_eq!(random[1..].iter().collect::<BTreeSet<_>>().len(), 1000);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_graph_is_simple_and_starts_with_a_spanning_tree() {
    let graph = Generator::new("graph");
    let path = Vec::from_iter((1..100).map(|vertex| [vertex, vertex + 1]));
    assert_eq!(graph.rows("ascending")[1..100], path);
    let star = Vec::from_iter((2..=100).map(|vertex| [1, vertex]));
    assert_eq!(graph.rows("lowest")[1..100], star);

    let random = graph.rows("random");
    assert_eq!(random[0], [100, 3000]);
    let mut edges = BTreeSet::new();
    let mut reached = BTreeSet::from([1]);
    for edge in &random[1..] {
        assert_ne!(edge[0], edge[1]);
        assert!(edges.insert(BTreeSet::from_iter(edge)), "{edge:?} repeats");
        if reached.contains(&edge[0]) {
            reached.insert(edge[1]);
        }
    }
    assert_eq!(reached.len(), 100);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn queries_are_wide_and_their_kinds_are_mixed() {
    let rows = Generator::new("queries").rows("highest");
    assert_eq!(rows[0], [500, 400]);
    let sums = Vec::from_iter(rows[2..].iter().filter(|query| query[0] == 2));
    assert!((150..250).contains(&sums.len()), "{} sums", sums.len());
    assert!(sums.iter().all(|query| query[1..] == [1, 500]));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_bounded_sum_goes_to_one_case_or_is_shared_by_many() {
    let cases = Generator::new("cases");
    assert_eq!(cases.rows("lowest"), [vec![1], vec![5000], vec![1; 5000]]);
    let many = cases.rows("many");
    assert_eq!(many[0], [100]);
    let sizes = Vec::from_iter(many[1..].chunks(2).map(|case| case[0][0]));
    assert_eq!(sizes, [50; 100]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_maze_has_its_full_size_and_one_start() {
    let text = Generator::new("maze").text("random");
    let (sizes, grid) = text.split_once('\n').unwrap();
    assert_eq!(sizes, "30 40");
    assert_eq!(Vec::from_iter(grid.lines().map(str::len)), [40; 30]);
    assert_eq!(grid.matches('S').count(), 1);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn an_open_loop_runs_to_the_bound_in_its_condition() {
    let words = Generator::new("sentinel").text("highest");
    assert_eq!(words, "zzzzz\n".repeat(777) + "END\n");
    let numbers = Generator::new("until_eof").text("highest");
    assert_eq!(numbers, "99\n".repeat(555));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_lone_parameter_is_a_size() {
    let counting = Generator::new("counting");
    assert_eq!(counting.rows("smallest"), [[1]]);
    assert_eq!(counting.rows("random"), [[10_i64.pow(18)]]);
    assert_eq!(Generator::new("range").rows("ascending"), [[1, 1_000_000]]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_size_far_below_its_bound_is_reported() {
    let output = Generator::new("reduced").run("highest");
    assert!(output.status.success() && !output.stderr.ends_with(AT_THE_BOUNDS));
    assert!(output.stderr.starts_with(b"n reaches 300\n"));
    assert!(output.stdout.starts_with(b"300\n99 99 "));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn an_unsatisfiable_validator_gives_no_input() {
    Generator::new("unsatisfiable").assert_no_input("smallest");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_looping_validator_is_given_up_on() {
    let looping = Generator::new("looping");
    looping.assert_no_input("highest");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn text_matches_its_pattern() {
    let program = compile("patterns", &[&fixture("patterns")], &["-std=gnu++17"]);
    let output = Command::new(program).output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success(), "{report}");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_text_with_no_bound_is_not_at_the_bounds() {
    let output = Generator::new("unbounded").run("highest");
    assert!(output.status.success() && !output.stdout.is_empty());
    assert!(!output.stderr.ends_with(AT_THE_BOUNDS));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_killed_attempt_is_not_taken_for_a_shape_with_no_input() {
    let output = Generator::new("killed").run("highest");
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(output.stderr, b"an attempt was killed by signal 9\n");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn validation_is_strict_and_gives_its_reason_in_one_line() {
    const VALID: &str = "2\n-5 7\n0.50 ab\nx y\n";
    let validator = Generator::new("strict");
    assert_eq!(validator.objection(VALID), None);
    for (old, new, reason) in [
        ("2\n", "4\n", "line 1: expected n to be in 1..3, got \"4\""),
        ("2\n", "02\n", "line 1: expected n to be an integer, got \"02\""),
        ("2\n", "+2\n", "line 1: expected n to be an integer, got \"+2\""),
        ("2\n", "4294967298\n", "line 1: expected n to be in 1..3, got \"4294967298\""),
        ("2\n", "2 \n", "line 1: expected the end of the line, got a space"),
        ("2\n", "2\r\n", "line 1: expected the end of the line, got the byte 13"),
        ("-5", "-0", "line 2: expected a to be an integer, got \"-0\""),
        ("-5", "7", "line 2: 7 repeats"),
        (" 7", "  7", "line 2: expected an integer, got a space"),
        (" 7", "", "line 2: expected a space, got the end of the line"),
        ("0.50", ".50", "line 3: expected p to be a number with 1 to 2 decimals, got \".50\""),
        ("0.50", "1.5", "line 3: expected p to be in 0..1, got \"1.5\""),
        ("ab", "abc", "line 3: expected s to be like [a-z]{1,2}|-, got \"abc\""),
        ("x y", "end", "line 4: line != \"end\" does not hold"),
        ("y\n", "y", "line 4: expected the end of the line, got the end of the input"),
        ("y\n", "y\n\n", "line 5: expected the end of the input, got the end of the line"),
        ("x y", "early", "line 4: the validator ended without readEof"),
    ] {
        assert_eq!(validator.objection(&VALID.replace(old, new)), Some(format!("{reason}\n")));
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn texts_take_the_worst_cases_of_a_search() {
    let texts = Generator::new("two_texts");
    let run = |length: usize| "a".repeat(length - 1);
    assert_eq!(texts.text("last-differs"), format!("{}b\n{}c\n", run(6000), run(3000)));
    assert!(texts.text("periodic").starts_with(&"az".repeat(3000)));
    assert!(texts.text("run-then-periodic").starts_with(&("z".repeat(2001) + &"az".repeat(1999))));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn two_lists_differ_only_at_their_ends() {
    let rows = Generator::new("two_lists").rows("last-differs");
    assert_eq!(rows[1], Vec::from_iter((0..99).chain([100])));
    assert_eq!(rows[2], Vec::from_iter((0..99).chain([101])));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_weighted_graph_takes_the_worst_cases_of_a_search() {
    for (validator, least_scans) in [("roads", 200_000), ("simple_roads", 5_000)] {
        let roads = Generator::new(validator);
        let edges = |shape: &str| {
            let rows = roads.rows(shape);
            assert!(shape == "random" || rows[..3] == [vec![1], vec![200, 1000], vec![0, 199]]);
            rows[3..].concat().into_iter().map(|number| number as usize).collect::<Vec<_>>()
        };
        assert!(worst_cases::scans_with_stale_entries(&edges("relaxations")) > least_scans);
        assert!(worst_cases::shortest_paths(&edges("layered"), 199) > 1e20);
        assert!(worst_cases::shortest_paths(&edges("random"), 199) < 1e3);
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_layered_grid_falls_away_from_its_first_cell() {
    let rows = Generator::new("heights").rows("layered");
    assert_eq!(
        rows,
        [&[30, 40][..]]
            .map(Vec::from)
            .into_iter()
            .chain((0..30).map(|y| Vec::from_iter((0..40).map(|x| 999 - y - x))))
            .collect::<Vec<_>>()
    );
}

#[test]
#[ignore = "needs a C++ compiler"]
fn queries_repeat_earlier_names() {
    let text = Generator::new("names").text("repeats");
    let lines = Vec::from_iter(text.lines().skip(1));
    let [names, queries] = [&lines[..300], &lines[300..]].map(BTreeSet::from_iter);
    assert!(queries.is_subset(&names) && queries.len() > 100);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_validator_may_look_ahead() {
    let peeking = Generator::new("peeking");
    assert_eq!(peeking.text("highest"), "3\n9 9 9 9\n9 9 9 9\n9 9 9 9\n");
    assert_eq!(peeking.objection("2\n1\n1   2 3  4\n"), None);
    assert!(peeking.objection("1\n1 2\n").is_some());
}

#[test]
#[ignore = "needs a C++ compiler"]
fn format_is_testlibs_though_std_has_one_too() {
    let labels = Generator::with_standard("labels", "-std=gnu++2b");
    assert!(labels.objection("0\n").unwrap().contains("a[2]"));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn names_may_have_to_start_with_a_capital() {
    assert_eq!(Generator::new("capitals").text("random").lines().count(), 5001);
}
