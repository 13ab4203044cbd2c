//! # 눈사람 만들기
//!
//! - level: 5
//! - set: 2025 프로그래머스 코드챌린지 본선
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! Together the balls gather at least the snow between them, and at most all of it. A ball that is
//! shut in a corridor gets more than that holds only if the other gathers enough to step aside.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=500;

fn generate(draw: &mut Draw) -> Vec<String> {
    let size = (draw.size(SIDE), draw.size(SIDE));
    let mut cells = vec![vec!['#'; size.1]; size.0];
    // A corridor with few forks, and few openings, is where the balls get in each other's way.
    let forks = draw.kind(&[0, 1, 2, size.0 * size.1]);
    let (mut dug, mut forks_left) = (Vec::new(), forks);
    let mut next = Some((draw.int(0..size.0), draw.int(0..size.1)));
    loop {
        while let Some(cell) = next {
            cells[cell.0][cell.1] = '.';
            dug.push(cell);
            next = onward(draw, &cells, cell);
        }
        if forks_left == 0 {
            break;
        }
        forks_left -= 1;
        let fork = draw.pick(&dug);
        next = onward(draw, &cells, fork);
    }
    let openings = draw.kind(&[0.0, 0.0, 0.1, 0.0, 1.0]);
    for cell in cells.iter_mut().flatten().filter(|_| draw.chance(openings)) {
        *cell = '.';
    }
    draw.require(dug.len() >= 2);
    for at in draw.distinct(2, 0..dug.len()) {
        cells[dug[at].0][dug[at].1] = 'o';
    }
    cells.into_iter().map(String::from_iter).collect()
}

/// A wall beside the cell that touches no other open cell.
fn onward(draw: &mut Draw, cells: &[Vec<char>], from: Cell) -> Option<Cell> {
    let (size, is_wall) =
        ((cells.len(), cells[0].len()), |cell: Cell| cells[cell.0][cell.1] == '#');
    let is_apart =
        |&cell: &Cell| is_wall(cell) && neighbours(cell, size).all(|it| it == from || is_wall(it));
    let options = Vec::from_iter(neighbours(from, size).filter(is_apart));
    (!options.is_empty()).then(|| draw.pick(&options))
}

fn cells_with(grid: &[String], marks: &str) -> Vec<Cell> {
    let cells = (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |column| (row, column)));
    cells
        .filter(|&(row, column)| marks.as_bytes().contains(&grid[row].as_bytes()[column]))
        .collect()
}

fn steps(grid: &[String], from: Cell, blocked: Option<Cell>) -> impl Fn(Cell) -> Option<i64> {
    let is_open = |cell: Cell| grid[cell.0].as_bytes()[cell.1] != b'#' && Some(cell) != blocked;
    let steps = steps_from(from, (grid.len(), grid[0].len()), is_open);
    move |(row, column)| steps[row][column].map(i64::from)
}

fn validate(grid: Vec<String>) -> Validity {
    each_text_within("grid", &grid, SIDE, ".o#")?;
    rectangle("grid", &grid, SIDE, SIDE)?;
    let balls = cells_with(&grid, "o");
    rule(balls.len() == 2, "there must be two balls")?;
    rule(steps(&grid, balls[0], None)(balls[1]).is_some(), "the balls must be able to meet")
}

fn solution(grid: Vec<String>) -> i64 {
    let (size, balls, mut open) =
        ((grid.len(), grid[0].len()), cells_with(&grid, "o"), cells_with(&grid, ".o"));
    let reach = steps(&grid, balls[0], None);
    open.retain(|&cell| reach(cell).is_some());
    let (between, all) = (reach(balls[1]).unwrap() - 1, open.len() as i64 - 2);
    let ways = |cell: Cell| neighbours(cell, size).filter(|&next| reach(next).is_some()).count();
    // What a ball can gather unaided, and what it must gather to let the other pass.
    let [one, other] = [(balls[0], balls[1]), (balls[1], balls[0])].map(|(ball, other)| {
        let own = steps(&grid, ball, Some(other));
        let to_fork =
            open.iter().filter(|&&cell| ways(cell) > 2).filter_map(|&cell| own(cell)).min();
        let has_ring = neighbours(other, size).filter_map(&own).count() > 1;
        let own_snow = open.iter().filter_map(|&cell| own(cell)).count() as i64 - 1;
        (if to_fork.is_some() || has_ring { all } else { own_snow }, to_fork.unwrap_or(all) + 1)
    });
    let bodies = |head: i64| {
        let [first, second] = [(one, other), (other, one)].map(|(big, small)| {
            let least = if head <= small.0 { 0 } else { big.1 };
            let most = if head >= small.1 { all } else { big.0 };
            (least.max(head).max(between - head), most.min(all - head))
        });
        let count = |(least, most): (i64, i64)| (most - least + 1).max(0);
        count(first) + count(second) - count((first.0.max(second.0), first.1.min(second.1)))
    };
    (0..=all / 2).map(bodies).sum()
}
