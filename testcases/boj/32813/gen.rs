//! Maps of every size. Few digits give no location or one, and about one in nine gives the most.

use draw::Draw;

fn main() {
    let mut draw = Draw::with_real_bounds();
    let (rows, columns) = (draw.size(1..=50), draw.size(1..=50));
    let density = draw.pick(&[0.1, 0.001, 0.01, 0.05, 0.2, 0.3, 0.7]);
    let cell = |draw: &mut Draw| if draw.chance(density) { '0' } else { 'O' };
    let map = draw.grid(rows, columns, cell);
    let lines: Vec<String> = map.iter().map(String::from_iter).collect();
    println!("{rows} {columns}\n{}", lines.join("\n"));
}
