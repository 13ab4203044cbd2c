//! # K번째수
//!
//! - level: 1
//! - set: 정렬

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;
const VALUE: RangeInclusive<i32> = 1..=100;
const COMMANDS: RangeInclusive<usize> = 1..=50;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<Vec<i32>>) {
    let array = draw.list_of(LENGTH, |draw| draw.int(VALUE));
    let commands = draw.list_of(COMMANDS, |draw| {
        let (i, j) = draw.interval(1..=array.len() as i32);
        vec![i, j, draw.int(1..=j - i + 1)]
    });
    (array, commands)
}

fn validate(array: Vec<i32>, commands: Vec<Vec<i32>>) -> Validity {
    numbers_within("array", &array, LENGTH, VALUE)?;
    rectangle("commands", &commands, COMMANDS, 3..=3)?;
    for command in &commands {
        within("j", command[1], 1..=array.len())?;
        within("i", command[0], 1..=command[1])?;
        within("k", command[2], 1..=command[1] - command[0] + 1)?;
    }
    Ok(())
}

fn solution(array: Vec<i32>, commands: Vec<Vec<i32>>) -> Vec<i32> {
    let answer = |command: &Vec<i32>| {
        let [i, j, k] = [0, 1, 2].map(|at| command[at] as usize);
        let mut part = array[i - 1..j].to_vec();
        part.sort();
        part[k - 1]
    };
    commands.iter().map(answer).collect()
}
