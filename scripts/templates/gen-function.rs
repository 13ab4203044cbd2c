//! Prints one random input: a JSON value for each argument, one to a line, which `{:?}` spells.
//! Take every choice from `draw`, and a failing input shrinks by itself. See docs/stress.md for
//! what can be drawn.

use draw::Draw;

fn main() {
    let mut draw = Draw::new();
    let n = draw.size(1..=1000);
    let numbers = draw.list(n, |draw| draw.int(-1000..=1000));
    println!("{numbers:?}");
}
