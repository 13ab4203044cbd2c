//! Boards of every size, from bare to full of mines.

use draw::Draw;

fn main() {
    let mut draw = Draw::with_real_bounds();
    let n = draw.size(1..=100);
    let density = draw.pick(&[0.1, 0.002, 0.02, 0.05, 0.3, 0.6, 0.98]);
    let board = draw.grid(n, n, |draw| i32::from(draw.chance(density)));
    println!("{board:?}");
}
