//! # 교점에 별 만들기
//!
//! - level: 2
//! - set: 위클리 챌린지
//!
//! Cramer's rule in 64 bits. Assumed: the stars' coordinates fit in 32 bits.

use crate::entry::*;

const LINES: RangeInclusive<usize> = 2..=1000;
const COEFFICIENT: RangeInclusive<i32> = -100_000..=100_000;
const PICTURE: i64 = 1000;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let (reach, steepest) = draw.kind(&[(4, 2), (12, 5), (150, 1), (3, 300)]);
    // Far from the origin, a bound that starts at 0 or at a small number is wrong.
    let farthest = draw.pick(&[0, 20, COEFFICIENT.end() / steepest / 2 - reach]);
    let centre = [draw.int(-farthest..=farthest), draw.int(-farthest..=farthest)];
    let scaling = draw.density();
    let mut lines: Vec<Vec<i32>> = Vec::new();
    let mut stars = Vec::new();
    for _ in 0..draw.size(LINES) {
        let [a, b] = [(); 2].map(|()| draw.int(-steepest..=steepest));
        // The first two lines meet at the centre.
        let reach = if lines.len() < 2 { 0 } else { reach };
        let [x, y] = centre.map(|middle| middle + draw.int(-reach..=reach));
        let line = [a, b, -a * x - b * y];
        // Scaling keeps the line, and makes products that overflow 32 bits.
        let most = COEFFICIENT.end() / line.iter().fold(1, |most, it| it.abs().max(most));
        let scale = if draw.chance(scaling) { draw.int(1..=most) } else { 1 };
        let line = line.map(|it| it * scale).to_vec();
        let fresh = Vec::from_iter(lines.iter().filter_map(|other| star(&line, other)));
        let is_near = |star: &[i64; 2]| {
            (0..2).all(|at| (star[at] - i64::from(centre[at])).abs() < PICTURE / 2)
        };
        if [a, b] != [0, 0]
            && fresh.iter().all(is_near)
            && !lines.iter().any(|it| is_same(it, &line))
        {
            lines.push(line);
            stars.extend(fresh);
        }
    }
    draw.require(!stars.is_empty());
    draw.shuffle(&mut lines);
    lines
}

fn minors(one: &[i32], other: &[i32]) -> [i64; 3] {
    let product = |at: usize, other_at: usize| i64::from(one[at]) * i64::from(other[other_at]);
    [(1, 2), (2, 0), (0, 1)].map(|(first, second)| product(first, second) - product(second, first))
}

fn is_same(one: &[i32], other: &[i32]) -> bool {
    minors(one, other) == [0; 3]
}

fn star(one: &[i32], other: &[i32]) -> Option<[i64; 2]> {
    let [x, y, divisor] = minors(one, other);
    (divisor != 0 && x % divisor == 0 && y % divisor == 0).then(|| [x / divisor, y / divisor])
}

fn pairs(line: &[Vec<i32>]) -> impl Iterator<Item = (&Vec<i32>, &Vec<i32>)> {
    (0..line.len()).flat_map(move |at| line[..at].iter().map(move |other| (&line[at], other)))
}

fn extent(stars: &[[i64; 2]], axis: usize) -> (i64, i64) {
    let places = stars.iter().map(|star| star[axis]);
    (places.clone().min().unwrap(), places.max().unwrap())
}

fn validate(line: Vec<Vec<i32>>) -> Validity {
    rectangle("line", &line, LINES, 3..=3)?;
    each_within("line", line.iter().flatten(), COEFFICIENT)?;
    rule(line.iter().all(|it| it[..2] != [0, 0]), "A and B may not both be 0")?;
    rule(!pairs(&line).any(|(one, other)| is_same(one, other)), "no two lines may coincide")?;
    let stars = Vec::from_iter(pairs(&line).filter_map(|(one, other)| star(one, other)));
    rule(!stars.is_empty(), "there must be a star")?;
    let spans = [0, 1].map(|axis| extent(&stars, axis)).map(|(low, high)| high - low + 1);
    each_within("the picture's sides", &spans, 1..=PICTURE)
}

fn solution(line: Vec<Vec<i32>>) -> Vec<String> {
    let stars = Vec::from_iter(pairs(&line).filter_map(|(one, other)| star(one, other)));
    let ((left, right), (bottom, top)) = (extent(&stars, 0), extent(&stars, 1));
    let mut picture = vec![vec!['.'; (right - left + 1) as usize]; (top - bottom + 1) as usize];
    for [x, y] in stars {
        picture[(top - y) as usize][(x - left) as usize] = '*';
    }
    picture.into_iter().map(String::from_iter).collect()
}
