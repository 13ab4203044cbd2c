//! Maps of every size with exactly one treasure, anywhere.

use draw::Draw;

fn main() {
    let mut draw = Draw::with_real_bounds();
    let (width, height) = (draw.size(2..=25), draw.size(2..=25));
    let (x, y) = (draw.int(0..width), draw.int(0..height));
    let density = draw.pick(&[0.5, 0.1, 0.7, 0.85]);
    let mut blocked = draw.grid(height, width, |draw| draw.chance(density));

    let near = |at: usize, size: usize| at.saturating_sub(1)..size.min(at + 2);
    near(y, height).for_each(|row| blocked[row][near(x, width)].fill(true));
    // Any other lone free cell would be a second treasure.
    for (row, column) in (0..width * height).map(|at| (at / width, at % width)) {
        let block = near(row, height).flat_map(|row| &blocked[row][near(column, width)]);
        blocked[row][column] |= block.filter(|&&cell| !cell).count() == 1;
    }
    blocked[y][x] = false;

    let symbol = |&cell: &bool| if cell { "1" } else { "0" };
    let line = |row: &Vec<bool>| row.iter().map(symbol).collect::<Vec<_>>().join(" ");
    let lines: Vec<String> = blocked.iter().map(line).collect();
    println!("{width}\n{height}\n{}", lines.join("\n"));
}
