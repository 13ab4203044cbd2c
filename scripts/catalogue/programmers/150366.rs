//! # 표 병합
//!
//! - level: 3
//! - set: 2023 KAKAO BLIND RECRUITMENT
//!
//! Each cell names the owner of its group, and only an owner holds a value.

use crate::entry::*;

const COMMANDS: RangeInclusive<usize> = 1..=1000;
const SIDE: usize = 50;
const WORD: RangeInclusive<usize> = 1..=10;
const SYMBOLS: &str = "abcdefghijklmnopqrstuvwxyz0123456789";

fn generate(draw: &mut Draw) -> Vec<String> {
    // It takes several commands on a few cells to show a wrong merge.
    let count = (3 * draw.size(COMMANDS)).min(*COMMANDS.end()) - draw.int(0..=2);
    let crowd = draw.kind(&[5, 3, count / 4 + 2]);
    let mut cells = Vec::from_iter(
        (0..crowd).map(|_| format!("{} {}", draw.int(1..=SIDE), draw.int(1..=SIDE))),
    );
    if draw.chance(0.2) {
        // These two are alike once the row and the column are joined into a key.
        cells[..2].clone_from_slice(&["1 11", "11 1"].map(String::from));
    }
    let words = Vec::from_iter((0..4).map(|_| draw.string_of(WORD, SYMBOLS)));
    let last_prints = crowd.min(count.div_ceil(4));
    let command = |_| {
        let [cell, other] = [(); 2].map(|()| draw.pick(&cells));
        let [word, new] = [(); 2].map(|()| draw.pick(&words));
        match draw.pick(&["set", "set", "merge", "merge", "merge", "replace", "unmerge", "print"]) {
            "set" => format!("UPDATE {cell} {word}"),
            "merge" => format!("MERGE {cell} {other}"),
            "replace" => format!("UPDATE {word} {new}"),
            "unmerge" => format!("UNMERGE {cell}"),
            _ => format!("PRINT {cell}"),
        }
    };
    let prints = cells[..last_prints].iter().map(|cell| format!("PRINT {cell}"));
    (last_prints..count).map(command).chain(prints).collect()
}

fn validate(commands: Vec<String>) -> Validity {
    length_within("commands", &commands, COMMANDS)?;
    for command in &commands {
        let words = Vec::from_iter(command.split(' '));
        let numbers = match words[..] {
            ["UPDATE", _, _] => 0,
            ["UPDATE", _, _, _] | ["UNMERGE" | "PRINT", _, _] => 2,
            ["MERGE", _, _, _, _] => 4,
            _ => return Err(format!("{command:?} is no command")),
        };
        for word in &words[1..=numbers] {
            within("a row or column", read_number(word)?, 1..=SIDE)?;
        }
        each_text_within("the values", &words[numbers + 1..], WORD, SYMBOLS)?;
    }
    rule(commands.iter().any(|command| command.starts_with("PRINT")), "there must be a PRINT")
}

fn solution(commands: Vec<String>) -> Vec<String> {
    let index = |word: &str| word.parse::<usize>().unwrap() - 1;
    let cell = |row: &str, column: &str| SIDE * index(row) + index(column);
    let mut owners = Vec::from_iter(0..SIDE * SIDE);
    let mut values = vec![None; SIDE * SIDE];
    let mut printed = Vec::new();
    for command in &commands {
        match Vec::from_iter(command.split(' '))[..] {
            ["UPDATE", r, c, value] => values[owners[cell(r, c)]] = Some(value),
            ["UPDATE", old, new] => {
                let matching = values.iter_mut().flatten().filter(|value| **value == old);
                matching.for_each(|value| *value = new);
            }
            ["MERGE", r1, c1, r2, c2] => {
                let (kept, gone) = (owners[cell(r1, c1)], owners[cell(r2, c2)]);
                values[kept] = values[kept].take().or(values[gone].take());
                owners.iter_mut().filter(|owner| **owner == gone).for_each(|owner| *owner = kept);
            }
            ["UNMERGE", r, c] => {
                let group = owners[cell(r, c)];
                values[cell(r, c)] = values[group].take();
                let members = owners.iter_mut().enumerate().filter(|it| *it.1 == group);
                members.for_each(|(member, owner)| *owner = member);
            }
            [_, r, c] => printed.push(values[owners[cell(r, c)]].unwrap_or("EMPTY").to_string()),
            _ => unreachable!(),
        }
    }
    printed
}
