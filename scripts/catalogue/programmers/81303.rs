//! # 표 편집
//!
//! - level: 3
//! - set: 2021 카카오 채용연계형 인턴십
//! - efficiency: Tested
//!
//! The remaining rows are an ordered set, and the moves are few enough to walk through it.

use crate::entry::*;
use std::collections::BTreeSet;

const ROWS: RangeInclusive<usize> = 5..=1_000_000;
const COMMANDS: RangeInclusive<usize> = 1..=200_000;
const MOVE: RangeInclusive<usize> = 1..=300_000;
const ALL_MOVES: usize = 1_000_000;

struct Table {
    rows: BTreeSet<usize>,
    deleted: Vec<usize>,
    current: usize,
}

impl Table {
    fn new(n: usize, k: usize) -> Table {
        Table { rows: (0..n).collect(), deleted: Vec::new(), current: k }
    }

    /// `None`, with nothing changed, for a command that cannot be carried out.
    fn apply(&mut self, command: &str) -> Option<()> {
        let mut above = self.rows.range(..self.current).rev();
        let mut below = self.rows.range(self.current + 1..);
        match command.split_once(' ') {
            Some(("U", x)) => self.current = *above.nth(x.parse::<usize>().ok()? - 1)?,
            Some(("D", x)) => self.current = *below.nth(x.parse::<usize>().ok()? - 1)?,
            None if command == "Z" => _ = self.rows.insert(self.deleted.pop()?),
            None if command == "C" => {
                let next = *below.next().or(above.next())?;
                self.rows.remove(&self.current);
                self.deleted.push(std::mem::replace(&mut self.current, next));
            }
            _ => return None,
        }
        Some(())
    }
}

fn generate(draw: &mut Draw) -> (i32, i32, Vec<String>) {
    let (n, count) = (draw.size(ROWS), draw.size(COMMANDS));
    let k = draw.int(0..n);
    // Many deletions leave long gaps to step over, and each one shifts a plain list.
    let letters = draw.kind(&["CCUDZ", "CCCCUD", "CZ", "CUDUD"]);
    let farthest = draw.kind(&[ALL_MOVES / count, *MOVE.end()]).min(n).min(*MOVE.end());
    let mut moves_left = ALL_MOVES;
    let mut table = Table::new(n, k);
    let mut cmd = Vec::new();
    for _ in 0..count {
        let mut command = draw.string(1, letters);
        if command == "U" || command == "D" {
            if moves_left == 0 {
                continue;
            }
            let x = draw.log_uniform(1..=farthest.min(moves_left));
            moves_left -= x;
            command += &format!(" {x}");
        }
        cmd.extend(table.apply(&command).map(|()| command));
    }
    draw.require(!cmd.is_empty());
    (n as i32, k as i32, cmd)
}

fn validate(n: i32, k: i32, cmd: Vec<String>) -> Validity {
    within("n", n, ROWS)?;
    within("k", k, 0..=n - 1)?;
    length_within("cmd", &cmd, COMMANDS)?;
    let moves = cmd.iter().filter_map(|command| command.get(2..)).map(read_number);
    let moves = moves.collect::<Result<Vec<i64>, String>>()?;
    each_within("the moves", &moves, MOVE)?;
    within("the sum of the moves", moves.iter().sum::<i64>(), 0..=ALL_MOVES)?;
    let mut table = Table::new(n as usize, k as usize);
    let are_possible = cmd.iter().all(|command| table.apply(command).is_some());
    rule(are_possible, "no command may leave the table, empty it, or undo nothing")
}

fn solution(n: i32, k: i32, cmd: Vec<String>) -> String {
    let mut table = Table::new(n as usize, k as usize);
    cmd.iter().for_each(|command| table.apply(command).unwrap());
    let mut marks = vec!['O'; n as usize];
    table.deleted.iter().for_each(|&row| marks[row] = 'X');
    String::from_iter(marks)
}
