//! # 카드 짝 맞추기
//!
//! - level: 3
//! - set: 2021 KAKAO BLIND RECRUITMENT
//!
//! The state is the cursor and the set of pictures that are left. Assumed, since most accepted
//! solutions rely on it: some best game always takes a pair from its nearer or cheaper end. Also
//! assumed: the pictures are numbered from 1 without a gap.

use crate::entry::*;

const SIDE: usize = 4;
const CELLS: usize = SIDE * SIDE;
const PICTURES: usize = 6;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, i32, i32) {
    let pairs = draw.size(1..=PICTURES);
    let deal = |draw: &mut Draw| {
        let mut cells = Vec::from_iter(1..=pairs as i32).repeat(2);
        cells.resize(CELLS, 0);
        draw.shuffle(&mut cells);
        (cells, draw.int(0..CELLS))
    };
    let (cells, cursor) = draw
        .until(deal, |(cells, cursor)| keys(cells, true)[*cursor] == keys(cells, false)[*cursor]);
    (cells.chunks(SIDE).map(Vec::from).collect(), (cursor / SIDE) as i32, (cursor % SIDE) as i32)
}

fn validate(board: Vec<Vec<i32>>, r: i32, c: i32) -> Validity {
    rectangle("board", &board, SIDE..=SIDE, SIDE..=SIDE)?;
    let cells = board.concat();
    each_within("board", &cells, 0..=PICTURES)?;
    let count = |picture: i32| cells.iter().filter(|&&cell| cell == picture).count();
    rule(count(0) < CELLS, "there must be a card")?;
    rule(
        cells.iter().all(|&cell| cell == 0 || count(cell) == 2),
        "each picture must be on two cards",
    )?;
    each_within("r and c", &[r, c], 0..=SIDE - 1)
}

/// The fewest moves between each two cells.
fn distances(has_card: impl Fn(usize) -> bool) -> [[i32; CELLS]; CELLS] {
    let moves = |from: usize, to: usize| {
        let stride = if from / SIDE == to / SIDE { 1 } else { SIDE };
        let is_clear = !(from.min(to) + stride..from.max(to)).step_by(stride).any(&has_card);
        let stops = from.abs_diff(to) == stride
            || has_card(to)
            || [0, SIDE - 1].contains(&(to / stride % SIDE));
        if from.abs_diff(to).is_multiple_of(stride) && is_clear && stops {
            1
        } else {
            CELLS as i32
        }
    };
    let mut table: [[i32; CELLS]; CELLS] = std::array::from_fn(|from| {
        std::array::from_fn(|to| if from == to { 0 } else { moves(from, to) })
    });
    for via in 0..CELLS {
        let onward = table[via];
        for row in &mut table {
            *row = std::array::from_fn(|to| row[to].min(row[via] + onward[to]));
        }
    }
    table
}

/// The fewest keys from each cell. A hasty player starts a pair at any end that looks good so far.
fn keys(cells: &[i32], is_hasty: bool) -> [i32; CELLS] {
    let mut cards = Vec::from_iter((0..CELLS).filter(|&cell| cells[cell] != 0));
    cards.sort_by_key(|&cell| cells[cell]);
    let mut fewest = vec![[0; CELLS]];
    for left in 1..1 << (cards.len() / 2) {
        let is_left = |pair: &usize| left >> pair & 1 == 1;
        let table = distances(|cell| {
            cards.iter().position(|&card| card == cell).is_some_and(|at| is_left(&(at / 2)))
        });
        let with_next = |cursor: usize, pair: usize| {
            let (one, other) = (cards[2 * pair], cards[2 * pair + 1]);
            let ways = [(one, other), (other, one)].map(|(first, second)| {
                let cost = table[cursor][first] + table[first][second] + 2;
                (cost + fewest[left ^ 1 << pair][second], table[cursor][first], cost)
            });
            let (better, worse) = unordered(&ways[0], &ways[1]);
            if is_hasty && (worse.1 <= better.1 || worse.2 <= better.2) {
                worse.0
            } else {
                better.0
            }
        };
        let best = |cursor| {
            (0..PICTURES).filter(is_left).map(|pair| with_next(cursor, pair)).min().unwrap()
        };
        fewest.push(std::array::from_fn(best));
    }
    fewest[fewest.len() - 1]
}

fn solution(board: Vec<Vec<i32>>, r: i32, c: i32) -> i32 {
    keys(&board.concat(), false)[r as usize * SIDE + c as usize]
}
