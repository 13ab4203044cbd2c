//! # 발전소 회로 복구
//!
//! - level: 3
//! - set: 2025 카카오 하반기 1차
//! - unconfirmed: only one accepted solution was found, and it agrees on the small inputs
//!
//! The state is the set of active panels and the last of them. Assumed: the lift reaches every panel.

use crate::entry::*;

const FLOORS: RangeInclusive<usize> = 1..=10;
const SIDE: RangeInclusive<usize> = 2..=40;
const PANELS: RangeInclusive<usize> = 2..=15;
const PAIRS: RangeInclusive<usize> = 1..=100;

type Rows = Vec<Vec<i32>>;

fn generate(draw: &mut Draw) -> (i32, Vec<String>, Rows, Rows) {
    let (h, n, m) = (draw.size(FLOORS), draw.size(SIDE), draw.size(SIDE));
    let walls = draw.kind(&[0.0, 0.2, 0.35]);
    let cells = draw.grid(n, m, |draw| if draw.chance(walls) { '#' } else { '.' });
    let mut grid = Vec::from_iter(cells.into_iter().map(String::from_iter));
    draw.place(&mut grid, "@", 0);
    let steps = steps_in(&grid, lift(&grid)).concat();
    let corridors = Vec::from_iter((0..n * m).filter(|&cell| steps[cell] > Some(0)));
    draw.require(h * corridors.len() >= 2);
    let k = draw.size(PANELS).min(h * corridors.len());
    let panel = |spot: usize| {
        [spot % h, corridors[spot / h] / m, corridors[spot / h] % m]
            .map(|it| it as i32 + 1)
            .to_vec()
    };
    let panels = draw.distinct(k, 0..h * corridors.len()).into_iter().map(panel).collect();
    let order = draw.permutation(k);
    let mut pairs =
        Vec::from_iter((0..k).flat_map(|later| (0..later).map(move |earlier| (earlier, later))));
    draw.shuffle(&mut pairs);
    // One pair leaves nearly every order open, which is the worst case for trying them all.
    let any = draw.int(PAIRS);
    pairs.truncate(draw.kind(&[1, k / 2, k, any]));
    let seqs = edge_rows(pairs.into_iter().map(|(a, b)| (order[a], order[b])).collect(), 1);
    (h as i32, grid, panels, seqs)
}

fn lift(grid: &[String]) -> Cell {
    let at = grid.concat().find('@').unwrap();
    (at / grid[0].len(), at % grid[0].len())
}

fn steps_in(grid: &[String], start: Cell) -> Vec<Vec<Option<i32>>> {
    steps_from(start, (grid.len(), grid[0].len()), |(row, column)| {
        grid[row].as_bytes()[column] != b'#'
    })
}

fn cell(panel: &[i32]) -> Cell {
    (panel[1] as usize - 1, panel[2] as usize - 1)
}

/// For each panel, the set of those that must come before it.
fn needs(k: usize, seqs: &[Vec<i32>]) -> Vec<usize> {
    let mut needs = vec![0; k];
    for pair in seqs {
        needs[pair[1] as usize - 1] |= 1 << (pair[0] - 1);
    }
    needs
}

fn validate(h: i32, grid: Vec<String>, panels: Vec<Vec<i32>>, seqs: Vec<Vec<i32>>) -> Validity {
    within("h", h, FLOORS)?;
    each_text_within("grid", &grid, SIDE, ".#@")?;
    rectangle("grid", &grid, SIDE, SIDE)?;
    rule(grid.concat().matches('@').count() == 1, "there must be one lift")?;
    rectangle("panels", &panels, PANELS, 3..=3)?;
    no_repeats("panels", &panels)?;
    let steps = steps_in(&grid, lift(&grid));
    for panel in &panels {
        within("f", panel[0], 1..=h)?;
        within("r", panel[1], 1..=grid.len())?;
        within("c", panel[2], 1..=grid[0].len())?;
        let (row, column) = cell(panel);
        rule(steps[row][column] > Some(0), "a panel must be in a corridor that leads to the lift")?;
    }
    let k = panels.len();
    rectangle("seqs", &seqs, PAIRS, 2..=2)?;
    simple_graph("seqs", &seqs, 1..=k as i32)?;
    let needs = needs(k, &seqs);
    let ready =
        |active: usize| (0..k).filter(|&at| needs[at] & !active == 0).map(|at| 1 << at).sum();
    rule((0..k).fold(0, |active, _| ready(active)) == (1 << k) - 1, "seqs may have no cycle")
}

fn solution(_h: i32, grid: Vec<String>, panels: Vec<Vec<i32>>, seqs: Vec<Vec<i32>>) -> i32 {
    let (k, lift) = (panels.len(), lift(&grid));
    let steps = Vec::from_iter(panels.iter().map(|panel| steps_in(&grid, cell(panel))));
    let walk = |from: usize, (row, column): Cell| steps[from][row][column].unwrap();
    let time = |from: usize, to: usize| match (panels[from][0] - panels[to][0]).abs() {
        0 => walk(from, cell(&panels[to])),
        floors => walk(from, lift) + floors + walk(to, lift),
    };
    let needs = needs(k, &seqs);
    let mut least = vec![vec![None; k]; 1 << k];
    least[0][0] = Some(0);
    for active in 0..1 << k {
        for next in (0..k).filter(|&next| active >> next & 1 == 0 && needs[next] & !active == 0) {
            let arrivals = (0..k).filter_map(|last| Some(least[active][last]? + time(last, next)));
            least[active | 1 << next][next] = arrivals.min();
        }
    }
    *least[(1 << k) - 1].iter().flatten().min().unwrap()
}
