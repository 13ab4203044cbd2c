//! # Safe Zone (안전지대)
//!
//! <https://school.programmers.co.kr/learn/courses/30/lessons/120866>
//!
//! A cell is safe when the 3 x 3 block around it, clipped to the board, holds no mine. That is at
//! most nine looks a cell, so counting takes O(n²).

const MINE: i32 = 1;

fn solution(board: Vec<Vec<i32>>) -> i32 {
    let n = board.len();
    let around = |at: usize| at.saturating_sub(1)..n.min(at + 2);
    let is_safe = |&(row, column): &(usize, usize)| {
        around(row).all(|near| !board[near][around(column)].contains(&MINE))
    };
    let cells = (0..n).flat_map(|row| (0..n).map(move |column| (row, column)));
    cells.filter(is_safe).count() as i32
}

// ---- adapter: reads the arguments, prints the result ----

/// Reads a square board spelled like `[[0, 0], [0, 1]]`.
fn parse(input: &str) -> Option<Vec<Vec<i32>>> {
    let text: String = input.split_whitespace().collect();
    let rows = text.strip_prefix("[[")?.strip_suffix("]]")?.split("],[");
    let cell = |word: &str| matches!(word, "0" | "1").then(|| i32::from(word == "1"));
    let board = rows.map(|row| row.split(',').map(cell).collect());
    let board: Vec<Vec<i32>> = board.collect::<Option<_>>()?;
    let is_square = board.iter().all(|row| row.len() == board.len());
    is_square.then_some(board)
}

fn main() -> Result<(), &'static str> {
    let input = std::io::read_to_string(std::io::stdin()).map_err(|_| "the input is not text")?;
    let board =
        parse(&input).ok_or("expected a square board of 0s and 1s, like [[0, 0], [0, 1]]")?;
    println!("{}", solution(board));
    Ok(())
}
