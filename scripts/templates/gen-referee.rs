//! Prints one random input for the referee. Take every choice from `draw`, and a failing input
//! shrinks by itself. See docs/stress.md for what can be drawn.

use draw::Draw;

fn main() {
    let mut draw = Draw::new();
    let bound = draw.size(1..=1000);
    println!("{bound} {}", draw.int(1..=bound));
}
