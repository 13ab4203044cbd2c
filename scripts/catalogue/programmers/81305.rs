//! # 시험장 나누기
//!
//! - level: 5
//! - set: 2021 카카오 채용연계형 인턴십
//! - efficiency: Tested
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! Search for the limit. From the leaves up, a room takes in its lighter child first, and cuts off
//! any that does not fit.

use crate::entry::*;

const ROOMS: RangeInclusive<usize> = 1..=10_000;
const PEOPLE: RangeInclusive<i32> = 1..=10_000;

fn generate(draw: &mut Draw) -> (i32, Vec<i32>, Vec<Vec<i32>>) {
    let num = draw.list_of(ROOMS, |draw| draw.int(PEOPLE));
    let n = num.len();
    let rooms = draw.permutation(n);
    // Taking only the newest places makes a path, which is the worst case for recursion.
    let reach = draw.kind(&[n, 2, 4]);
    let mut links = vec![vec![-1, -1]; n];
    let mut places = Vec::new();
    for pair in rooms.windows(2) {
        places.extend([(pair[0], 0), (pair[0], 1)]);
        let options = Vec::from_iter(places.len().saturating_sub(reach)..places.len());
        let (parent, side) = places.remove(draw.pick(&options));
        links[parent][side] = pair[1] as i32;
    }
    let (few, any) = (draw.log_uniform(1..=n), draw.int(1..=n));
    (draw.kind(&[n.isqrt(), few, any, n.div_ceil(3)]) as i32, num, links)
}

fn children(link: &[i32]) -> impl Iterator<Item = usize> + '_ {
    link.iter().flat_map(|&child| usize::try_from(child))
}

fn validate(k: i32, num: Vec<i32>, links: Vec<Vec<i32>>) -> Validity {
    numbers_within("num", &num, ROOMS, PEOPLE)?;
    let n = num.len() as i32;
    within("k", k, 1..=n)?;
    rectangle("links", &links, n..=n, 2..=2)?;
    each_within("links", links.iter().flatten(), -1..=n - 1)?;
    let edges = links
        .iter()
        .enumerate()
        .flat_map(|(room, link)| children(link).map(move |child| (room, child)));
    let edges = edge_rows(edges.collect(), 0);
    no_repeats("the children", edges.iter().map(|edge| edge[1]))?;
    within("the number of children", edges.len(), n - 1..=n - 1)?;
    connected("links", &edges, 0..=n - 1)
}

fn solution(k: i32, num: Vec<i32>, links: Vec<Vec<i32>>) -> i32 {
    // Every room but the root is a child once.
    let root = (0..num.len()).sum::<usize>() - children(&links.concat()).sum::<usize>();
    let mut order = vec![root];
    for at in 0..num.len() {
        order.extend(children(&links[order[at]]));
    }
    let groups = |limit: i32| {
        let (mut loads, mut groups) = (num.clone(), 1);
        for &room in order.iter().rev() {
            let mut below = Vec::from_iter(children(&links[room]).map(|child| loads[child]));
            below.sort();
            for load in below {
                if loads[room] + load <= limit {
                    loads[room] += load;
                } else {
                    groups += 1;
                }
            }
        }
        groups
    };
    let (mut low, mut high) = (*num.iter().max().unwrap(), num.iter().sum());
    while low < high {
        let middle = (low + high) / 2;
        if groups(middle) <= k {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}
