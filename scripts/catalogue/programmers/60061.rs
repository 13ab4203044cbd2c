//! # 기둥과 보 설치
//!
//! - level: 3
//! - set: 2020 KAKAO BLIND RECRUITMENT
//!
//! Make each change, and undo it unless every part near it still stands.

use crate::entry::*;
use std::collections::BTreeSet;

const SIDE: RangeInclusive<i32> = 5..=100;
const STEPS: RangeInclusive<usize> = 1..=1000;
const PILLAR: i32 = 0;
const BEAM: i32 = 1;

type Part = [i32; 3];

fn generate(draw: &mut Draw) -> (i32, Vec<Vec<i32>>) {
    let any = draw.int(SIDE);
    let n = draw.kind(&[*SIDE.end(), *SIDE.start(), any]);
    // In a small yard at either edge of the wall, parts come to lean on each other.
    let (width, height) = draw.kind(&[(n, n), (3, 2), (5, 2), (2, n), (4, 3)]);
    let left = draw.pick(&[0, n - width]);
    let mut yard = Vec::new();
    for x in left..=left + width {
        yard.extend((0..=height).flat_map(|y| [[x, y, PILLAR], [x, y, BEAM]]));
    }
    yard.retain(|&part| is_on_wall(part, n));
    let removing = draw.pick(&[0.15, 0.35, 0.5]);
    let mut built = BTreeSet::new();
    let count = (draw.size(STEPS) * draw.pick(&[1, 3, 6])).min(*STEPS.end());
    let step = |_| {
        let standing = Vec::from_iter(built.iter().copied());
        let beside = standing
            .iter()
            .flat_map(|&part| around(part))
            .filter(|it| yard.binary_search(it).is_ok());
        let mut options = Vec::from_iter(beside.chain([[left + draw.int(0..=width), 0, PILLAR]]));
        let may_fall = draw.chance(0.2);
        options.retain(|&part| !built.contains(&part) && (may_fall || stands(part, &built)));
        let removes = options.is_empty() || !standing.is_empty() && draw.chance(removing);
        let part = draw.pick(if removes { &standing } else { &options });
        toggle(part, &mut built);
        [&part[..], &[i32::from(!removes)]].concat()
    };
    (n, (0..count).map(step).collect())
}

fn is_on_wall([x, y, kind]: Part, n: i32) -> bool {
    (0..=n - kind).contains(&x) && (kind..n + kind).contains(&y)
}

fn around([x, y, _]: Part) -> impl Iterator<Item = Part> {
    (x - 1..=x + 1)
        .flat_map(move |x| (y - 1..=y + 1).flat_map(move |y| [[x, y, PILLAR], [x, y, BEAM]]))
}

fn stands([x, y, kind]: Part, built: &BTreeSet<Part>) -> bool {
    let has = |x, y, kind| built.contains(&[x, y, kind]);
    if kind == PILLAR {
        y == 0 || has(x, y - 1, PILLAR) || has(x - 1, y, BEAM) || has(x, y, BEAM)
    } else {
        has(x, y - 1, PILLAR)
            || has(x + 1, y - 1, PILLAR)
            || has(x - 1, y, BEAM) && has(x + 1, y, BEAM)
    }
}

fn toggle(part: Part, built: &mut BTreeSet<Part>) {
    for _ in ["change", "undo"] {
        if !built.remove(&part) {
            built.insert(part);
        }
        if around(part).all(|near| !built.contains(&near) || stands(near, built)) {
            break;
        }
    }
}

fn validate(n: i32, build_frame: Vec<Vec<i32>>) -> Validity {
    within("n", n, SIDE)?;
    rectangle("build_frame", &build_frame, STEPS, 4..=4)?;
    let mut built = BTreeSet::new();
    for step in &build_frame {
        let part = [step[0], step[1], step[2]];
        each_within("a step's kind and action", &step[2..], 0..=1)?;
        rule(is_on_wall(part, n), "a part must be within the wall, and a beam above the ground")?;
        rule(
            built.contains(&part) == (step[3] == 0),
            "a step must add a missing part or remove a standing one",
        )?;
        toggle(part, &mut built);
    }
    Ok(())
}

fn solution(_n: i32, build_frame: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let mut built = BTreeSet::new();
    for step in build_frame {
        toggle([step[0], step[1], step[2]], &mut built);
    }
    built.into_iter().map(Vec::from).collect()
}
