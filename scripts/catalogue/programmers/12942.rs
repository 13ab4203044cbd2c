//! # 최적의 행렬 곱셈
//!
//! - level: 3
//! - set: 연습문제
//! - efficiency: Tested
//!
//! The least cost of each run of matrices comes from its best last split.

use crate::entry::*;

const MATRICES: RangeInclusive<usize> = 3..=200;
const SIDE: RangeInclusive<i32> = 1..=200;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let count = draw.size(MATRICES);
    let sides = draw.list(count + 1, |draw| draw.int(SIDE));
    sides.windows(2).map(Vec::from).collect()
}

fn validate(matrix_sizes: Vec<Vec<i32>>) -> Validity {
    rectangle("matrix_sizes", &matrix_sizes, MATRICES, 2..=2)?;
    each_within("matrix_sizes", matrix_sizes.iter().flatten(), SIDE)?;
    let do_fit = matrix_sizes.windows(2).all(|pair| pair[0][1] == pair[1][0]);
    rule(do_fit, "a matrix must have as many columns as the next has rows")
}

fn solution(matrix_sizes: Vec<Vec<i32>>) -> i32 {
    let count = matrix_sizes.len();
    let mut least = vec![vec![0; count]; count];
    for first in (0..count).rev() {
        for last in first + 1..count {
            let cells = matrix_sizes[first][0] * matrix_sizes[last][1];
            let cost = |split: usize| {
                least[first][split] + least[split + 1][last] + cells * matrix_sizes[split][1]
            };
            least[first][last] = (first..last).map(cost).min().unwrap();
        }
    }
    least[0][count - 1]
}
