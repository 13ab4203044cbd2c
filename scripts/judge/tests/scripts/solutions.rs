//! The three solutions against their brute forces, and on input that is untidy or bad.

use crate::sandbox::*;
use std::path::PathBuf;
use std::process::Command;

type Board = Vec<Vec<bool>>;

struct Pair {
    solution: PathBuf,
    brute: PathBuf,
    _sandbox: Sandbox,
}

impl Pair {
    /// Built with bare rustc, and no warnings allowed.
    fn build(problem: &str) -> Pair {
        let sandbox = Sandbox::new();
        let [solution, brute] = [
            ("solution", format!("{problem}.rs")),
            ("brute", format!("testcases/{problem}/brute.rs")),
        ]
        .map(|(name, source)| {
            let mut rustc = sandbox.program("rustc");
            rustc
                .args(["--edition", "2021", "-D", "warnings", "-o", name])
                .arg(repository().join(source));
            finish(&mut rustc, b"").exits(0);
            sandbox.root.join(name)
        });
        Pair { solution, brute, _sandbox: sandbox }
    }

    fn solve(&self, input: &str) -> Ran {
        finish(&mut Command::new(&self.solution), input.as_bytes())
    }

    /// Returns how many inputs had an answer.
    fn agree_on(&self, inputs: impl Iterator<Item = String>) -> usize {
        let has_answer = |input: &String| {
            let (ours, theirs) = (
                self.solve(input),
                finish(Command::new(&self.brute).env("RUST_BACKTRACE", "0"), input.as_bytes()),
            );
            assert_eq!(
                (&ours.stdout, ours.code == Some(0)),
                (&theirs.stdout, theirs.code == Some(0)),
                "{input}"
            );
            ours.code == Some(0)
        };
        inputs.filter(has_answer).count()
    }

    fn check_tolerance(&self, input: &str, answer: &str, bad: &[&str]) {
        for untidy in [
            input.replace('\n', "\r\n"),
            input.replace('\n', "  \n"),
            format!("{input}\n\n"),
            input.trim_end().to_string(),
        ] {
            self.solve(&untidy).exits(0).prints(answer);
        }
        let cut_short = (0..input.trim_end().len()).map(|length| &input[..length]);
        for input in cut_short.chain(bad.iter().copied()) {
            let ran = self.solve(input).exits(1).prints("");
            assert_eq!(ran.stderr.lines().count(), 1, "{input:?}");
        }
    }
}

/// Every board of each small shape, then seeded ones of each large shape.
fn boards<'a>(
    small: &'a [(usize, usize)],
    large: &'a [(usize, usize)],
) -> impl Iterator<Item = Board> + 'a {
    let board = |(rows, columns): (usize, usize), cell: &mut dyn FnMut(usize) -> bool| -> Board {
        (0..rows)
            .map(|row| (0..columns).map(|column| cell(row * columns + column)).collect())
            .collect()
    };
    let every = small.iter().flat_map(move |&shape| {
        (0..1 << (shape.0 * shape.1))
            .map(move |bits: u32| board(shape, &mut |at| bits >> at & 1 == 1))
    });
    let seeded = large.iter().flat_map(move |&shape| {
        (1..40).map(move |seed: u64| {
            let mut state = seed;
            board(shape, &mut |_| {
                state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
                (state >> 33) % 40 < seed
            })
        })
    });
    every.chain(seeded)
}

fn lines(board: &Board, symbols: [&str; 2], gap: &str) -> String {
    board
        .iter()
        .map(|row| {
            row.iter().map(|&cell| symbols[usize::from(cell)]).collect::<Vec<_>>().join(gap) + "\n"
        })
        .collect()
}

#[test]
fn safe_zone() {
    let pair = Pair::build("programmers/120866");
    let spell = |board: Board| format!("{board:?}").replace("true", "1").replace("false", "0");
    assert_eq!(
        pair.agree_on(boards(&[(1, 1), (2, 2), (3, 3)], &[(4, 4), (7, 7), (100, 100)]).map(spell)),
        530 + 3 * 39
    );
    let bad =
        ["[[0, 0], [0]]", "[[0, 0]]", "[[2]]", "[[0 1]]", "[[]]", "[]", "[[0]] [[0]]", "[[x]]"];
    pair.check_tolerance("[[0, 0, 0], [0, 0, 0], [0, 0, 1]]\n", "5\n", &bad);
}

#[test]
fn pirates_treasure() {
    let pair = Pair::build("codingame/pirates-treasure");
    let spell = |board: Board| {
        format!("{}\n{}\n{}", board[0].len(), board.len(), lines(&board, ["0", "1"], " "))
    };
    let small = [(2, 2), (2, 3), (3, 2), (3, 3), (2, 4), (4, 2), (3, 4)];
    assert!(pair.agree_on(boards(&small, &[(25, 25), (2, 25), (25, 3)]).map(spell)) > 1000);
    let bad = [
        "2\n2\n1 1\n1 1\n",
        "2\n2\n0 0\n0 0\n",
        "2\n2\n0 1 1\n1 1\n",
        "2\n2\n0 1\n1 2\n",
        "2\n2\n0 1\n1 x\n",
        "0\n0\n",
    ];
    pair.check_tolerance("3\n2\n1 1 0\n1 1 1\n", "2 0\n", &bad);
}

#[test]
fn pirates_treasure_answers_while_stdin_is_open() {
    use std::io::Write;
    let pair = Pair::build("codingame/pirates-treasure");
    let piped = std::process::Stdio::piped;
    let mut child = Command::new(&pair.solution).stdin(piped()).stdout(piped()).spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(b"2\n2\n1 0\n1 1\n").unwrap();
    wait_until(|| child.try_wait().unwrap().is_some());
    assert_eq!(child.wait_with_output().unwrap().stdout, b"1 0\n");
}

#[test]
fn oooh_i_see() {
    let pair = Pair::build("boj/32813");
    let spell = |board: Board| {
        format!("{} {}\n{}", board.len(), board[0].len(), lines(&board, ["O", "0"], ""))
    };
    let small = [(1, 1), (1, 3), (3, 1), (2, 2), (2, 3), (3, 2), (3, 3), (3, 4)];
    assert_eq!(
        pair.agree_on(boards(&small, &[(50, 50), (4, 50), (50, 3)]).map(spell)),
        4770 + 3 * 39
    );
    let bad = ["2 2\nOO\nOOO\n", "1 1\nO\nO\n", "1 2\nOo\n", "0 0\n", "1 x\nO\n"];
    pair.check_tolerance("3 4\n0OOO\n0O0O\n0OOO\n", "2 3\n", &bad);
}
