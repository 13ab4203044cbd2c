//! The choices that a generator made, as `scripts/embed/draw.rs` records them, and ways to cut them.

use std::collections::BTreeMap;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    /// Which call in the generator drew it.
    pub call: u64,
    pub value: i128,
    pub low: i128,
    pub high: i128,
    pub is_size: bool,
}

impl Choice {
    pub fn simplest(&self) -> i128 {
        0.clamp(self.low, self.high)
    }

    pub fn distance(&self) -> u128 {
        self.value.abs_diff(self.simplest())
    }
}

pub fn parse(record: &str) -> Vec<Choice> {
    let choice = |line: &str| {
        let mut numbers = line.split(' ').map_while(|word| word.parse::<i128>().ok());
        let mut next = || numbers.next();
        Some(Choice {
            call: next()? as u64,
            value: next()?,
            low: next()?,
            high: next()?,
            is_size: next()? == 1,
        })
    };
    record.lines().filter_map(choice).collect()
}

pub fn replay_text(choices: &[Choice]) -> String {
    choices.iter().map(|choice| format!("{} {}\n", choice.call, choice.value)).collect()
}

/// For each call, the positions of its choices.
pub fn by_call(choices: &[Choice]) -> BTreeMap<u64, Vec<usize>> {
    let mut calls: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
    for (at, choice) in choices.iter().enumerate() {
        calls.entry(choice.call).or_default().push(at);
    }
    calls
}

/// How the things that a size counts might lie among one call's choices.
#[derive(Clone, Copy)]
pub enum Layout {
    /// Each thing's choices are together: a list's items, a grid's rows.
    Rows,
    /// Each thing has one choice in every row.
    Columns,
    /// The size counts both rows and columns. Columns are cut from the same end, or the other.
    Square { mirrored: bool },
    /// Things differ in size, and each runs from one choice of the first call to its next.
    Spans,
}

pub const LAYOUTS: [Layout; 5] = [
    Layout::Rows,
    Layout::Columns,
    Layout::Square { mirrored: false },
    Layout::Square { mirrored: true },
    Layout::Spans,
];

/// What one size governs, learnt by replaying the generator with that size one lower.
pub struct Governed {
    size: usize,
    /// For each call that drew less: its choices after the size, and how many fewer it drew.
    calls: Vec<(Vec<usize>, usize)>,
    /// The choices whose range ends sooner: indexes into what the size counts.
    indexes: Vec<usize>,
}

impl Governed {
    pub fn learn(before: &[Choice], size: usize, after: &[Choice]) -> Governed {
        let (mut calls, mut indexes, now) = (Vec::new(), Vec::new(), by_call(after));
        for (call, mut was) in by_call(before) {
            let now = now.get(&call).map_or(&[][..], Vec::as_slice);
            let narrowed =
                was.iter().zip(now).filter(|(&was, &now)| after[now].high < before[was].high);
            indexes.extend(narrowed.map(|pair| *pair.0));
            let fewer = was.len().saturating_sub(now.len());
            was.retain(|&at| at > size);
            if fewer > 0 && !was.is_empty() {
                calls.push((was, fewer));
            }
        }
        calls.sort();
        Governed { size, calls, indexes }
    }

    pub fn is_empty(&self) -> bool {
        self.calls.is_empty()
    }

    /// The choices without some of the things counted, if the layout fits their numbers.
    pub fn cut(
        &self,
        choices: &[Choice],
        things: &Range<usize>,
        layout: Layout,
    ) -> Option<Vec<Choice>> {
        let count = usize::try_from(choices[self.size].value).ok()?;
        let mut doomed = vec![false; choices.len()];
        for (positions, fewer) in &self.calls {
            let is_cut = |nth: usize| match layout {
                Layout::Rows | Layout::Spans => things.contains(&(nth / fewer)),
                Layout::Columns => nth < count * fewer && things.contains(&(nth % count)),
                Layout::Square { mirrored } => {
                    let column = if mirrored { count - 1 - nth % count } else { nth % count };
                    nth < count * count
                        && (things.contains(&(nth / count)) || things.contains(&column))
                }
            };
            match layout {
                Layout::Columns if *fewer == 1 => continue,
                Layout::Square { .. } if *fewer != 2 * count - 1 => continue,
                Layout::Spans if self.calls.len() > 1 => {
                    let end = positions.get(things.end * fewer).copied().unwrap_or(choices.len());
                    doomed[*positions.get(things.start * fewer)?..end].fill(true);
                    break;
                }
                Layout::Spans => continue,
                _ => positions.iter().enumerate().for_each(|(nth, &at)| doomed[at] |= is_cut(nth)),
            }
        }
        let mut kept = choices.to_vec();
        kept[self.size].value -= things.len() as i128;
        for &at in &self.indexes {
            let index = &mut kept[at];
            index.value -=
                (index.value - index.low - things.start as i128).clamp(0, things.len() as i128);
        }
        let kept = kept.into_iter().zip(&doomed).filter(|pair| !pair.1).map(|pair| pair.0);
        doomed.contains(&true).then(|| kept.collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A size, an index below it, and `cells` numbered cells.
    fn drawn(size: i128, index: i128, cells: i128) -> Vec<Choice> {
        let cells: String = (0..cells).map(|cell| format!("3 {cell} 0 99 0\n")).collect();
        parse(&format!("1 {size} 1 9 1\n2 {index} 0 {} 0\n{cells}", size - 1))
    }

    fn cut(before: &[Choice], after: &[Choice], layout: Layout) -> Option<Vec<i128>> {
        let cut = Governed::learn(before, 0, after).cut(before, &(0..1), layout)?;
        Some(cut.iter().map(|choice| choice.value).collect())
    }

    #[test]
    fn a_cut_takes_a_whole_row_or_column_and_moves_the_indexes() {
        let (grid, narrower) = (drawn(3, 2, 6), drawn(2, 1, 4));
        assert_eq!(cut(&grid, &narrower, Layout::Rows), Some(vec![2, 1, 2, 3, 4, 5]));
        assert_eq!(cut(&grid, &narrower, Layout::Columns), Some(vec![2, 1, 1, 2, 4, 5]));
        assert_eq!(cut(&grid, &narrower, Layout::Square { mirrored: false }), None);

        let square = drawn(3, 0, 9);
        assert_eq!(
            cut(&square, &narrower, Layout::Square { mirrored: false }),
            Some(vec![2, 0, 4, 5, 7, 8])
        );
        assert_eq!(
            cut(&square, &narrower, Layout::Square { mirrored: true }),
            Some(vec![2, 0, 3, 4, 6, 7])
        );
    }
}
