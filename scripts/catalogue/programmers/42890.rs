//! # 후보키
//!
//! - level: 2
//! - set: 2019 KAKAO BLIND RECRUITMENT
//!
//! In numeric order, a set of columns comes after all its subsets. A key has at least one column.
//! Assumed: the values in a column are equally long, since the site accepts joining them unseparated.

use crate::entry::*;

const ROWS: RangeInclusive<usize> = 1..=20;
const COLUMNS: RangeInclusive<usize> = 1..=8;
const WORD: RangeInclusive<usize> = 1..=8;
const SYMBOLS: &str = "abcdefghijklmnopqrstuvwxyz0123456789";

fn generate(draw: &mut Draw) -> Vec<Vec<String>> {
    let (rows, columns) = (draw.size(ROWS), draw.size(COLUMNS));
    // Few values in a column make keys of several columns.
    let variety = draw.kind(&[2, 3, 4, 8]);
    let words = |_| {
        let length = draw.size(WORD);
        Vec::from_iter((0..variety).map(|_| draw.string(length, SYMBOLS)))
    };
    let mut choices = Vec::from_iter((0..columns).map(words));
    if draw.chance(0.3) {
        // Different rows may then hold the same values in another order.
        choices = vec![choices[0].clone(); columns];
    }
    let mut relation = Vec::new();
    for _ in 0..rows {
        let row = Vec::from_iter(choices.iter().map(|words| draw.pick(words)));
        if !relation.contains(&row) {
            relation.push(row);
        }
    }
    relation
}

fn validate(relation: Vec<Vec<String>>) -> Validity {
    rectangle("relation", &relation, ROWS, COLUMNS)?;
    each_text_within("relation", relation.iter().flatten(), WORD, SYMBOLS)?;
    no_repeats("relation", &relation)
}

fn solution(relation: Vec<Vec<String>>) -> i32 {
    let width = relation[0].len();
    let mut keys: Vec<usize> = Vec::new();
    for set in 1..1 << width {
        let columns = (0..width).filter(|column| set >> column & 1 == 1);
        let tuples = relation.iter().map(|row| Vec::from_iter(columns.clone().map(|at| &row[at])));
        if keys.iter().all(|key| key & !set != 0) && no_repeats("", tuples).is_ok() {
            keys.push(set);
        }
    }
    keys.len() as i32
}
