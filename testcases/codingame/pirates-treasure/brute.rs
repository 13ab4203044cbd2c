//! Pirate's treasure by another method: list the free cells, and take the first that is more than
//! a king's move from every other.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let width: usize = words[0].parse().unwrap();
    let free: Vec<(usize, usize)> = (0..words.len() - 2)
        .filter(|at| words[at + 2] == "0")
        .map(|at| (at % width, at / width))
        .collect();
    let apart = |a: (usize, usize), b: (usize, usize)| a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) > 1;
    let is_alone = |&&a: &&(usize, usize)| free.iter().all(|&b| a == b || apart(a, b));
    let (x, y) = free.iter().find(is_alone).expect("the map has no treasure");
    println!("{x} {y}");
}
