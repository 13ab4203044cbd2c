//! The random choices of a generator, which every `gen.rs` gets as `mod draw`.
//!
//! A generator is run as `gen SEED [CEILING [REPLAY RECORD]]`. It writes each choice to RECORD,
//! and makes the choices in REPLAY again, so the harness can shrink an input by editing them. A
//! replayed choice is clamped to the range asked for: whatever the edit, the input is one that the
//! generator could have made. Choices are matched by the call that drew them, so that dropping one
//! call's choices does not shift another's.

use std::collections::{HashMap, VecDeque};
use std::fmt::Write;
use std::ops::{Bound, RangeBounds};
use std::panic::Location;
use std::sync::atomic::{AtomicBool, Ordering};

pub struct Draw {
    state: u64,
    /// How far above its least a size may be. `None` asks for the largest.
    ceiling: Option<i128>,
    /// Whether this input's numbers are spread out, crowded together, or at their extremes.
    mood: i128,
    replay: HashMap<u64, VecDeque<i128>>,
    record: Option<(String, String)>,
}

/// An integer type that can be drawn.
pub trait Int: Copy + TryFrom<i128> + TryInto<i128> {}
macro_rules! ints {
    ($($T:ty)*) => {$(impl Int for $T {})*};
}
ints!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

impl Draw {
    /// Panics on a second call, which would only repeat the first one's choices.
    #[track_caller]
    pub fn new() -> Draw {
        static MADE: AtomicBool = AtomicBool::new(false);
        assert!(!MADE.swap(true, Ordering::SeqCst), "make only one Draw");
        let mut arguments = std::env::args().skip(1);
        let seed = arguments.next().unwrap_or("0".to_string());
        let ceiling = arguments.next().unwrap_or("10".to_string());
        let replay = arguments.next().map(std::fs::read_to_string);
        let mut draw = Draw {
            state: seed.parse().expect("the seed is not a number"),
            ceiling: (ceiling != "max").then(|| ceiling.parse().expect("a bad ceiling")),
            mood: 0,
            replay: HashMap::new(),
            record: arguments.next().map(|path| (path, String::new())),
        };
        for line in replay.transpose().unwrap().unwrap_or_default().lines() {
            let (call, value) = line.split_once(' ').unwrap();
            let values = draw.replay.entry(call.parse().unwrap()).or_default();
            values.push_back(value.parse().unwrap());
        }
        draw.mood = draw.uniform(0, 3);
        draw
    }

    /// A length or a count. Early inputs get small ones, and `--max` the largest.
    #[track_caller]
    pub fn size(&mut self, range: impl RangeBounds<usize>) -> usize {
        let (low, high) = bounds(range);
        let fresh = match self.ceiling.map(|ceiling| high.min(low + ceiling)) {
            None => high,
            Some(top) if self.uniform(0, 7) == 0 => top,
            Some(top) => self.uniform(low, top),
        };
        self.choose(fresh, low, high, true) as usize
    }

    /// Any number in the range. Its ends, and repeats, come more often than by chance.
    #[track_caller]
    pub fn int<T: Int>(&mut self, range: impl RangeBounds<T>) -> T {
        let (low, high) = bounds(range);
        let simplest = 0.clamp(low, high);
        let fresh = if self.mood == 0 {
            let reach = self.ceiling.unwrap_or(10).max(1);
            self.uniform(low.max(simplest - reach), high.min(simplest + reach))
        } else if self.uniform(0, if self.mood == 1 { 1 } else { 15 }) == 0 {
            [low, low + 1, simplest, high - 1, high, high][self.uniform(0, 5) as usize]
        } else {
            self.uniform(low, high)
        };
        let value = self.choose(fresh, low, high, false);
        T::try_from(value).unwrap_or_else(|_| unreachable!())
    }

    /// True with this probability. Shrinks to false.
    #[track_caller]
    pub fn chance(&mut self, probability: f64) -> bool {
        let fresh = (self.uniform(0, (1 << 53) - 1) as f64) < probability * (1u64 << 53) as f64;
        let (always, ever) = (probability >= 1.0, probability > 0.0);
        self.choose(fresh.into(), always.into(), ever.into(), false) == 1
    }

    /// One of the options. Shrinks to the first.
    #[track_caller]
    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.index(options.len())].clone()
    }

    /// `length` characters from the alphabet.
    #[track_caller]
    pub fn string(&mut self, length: usize, alphabet: &str) -> String {
        let alphabet: Vec<char> = alphabet.chars().collect();
        let mut text = String::new();
        for _ in 0..length {
            text.push(self.pick(&alphabet));
        }
        text
    }

    /// Puts the items in any order. Shrinks to the order they had.
    #[track_caller]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for at in 0..items.len() {
            items.swap(at, at + self.index(items.len() - at));
        }
    }

    pub fn list<T>(&mut self, length: usize, mut item: impl FnMut(&mut Draw) -> T) -> Vec<T> {
        (0..length).map(|_| item(self)).collect()
    }

    pub fn grid<T>(
        &mut self,
        rows: usize,
        columns: usize,
        mut cell: impl FnMut(&mut Draw) -> T,
    ) -> Vec<Vec<T>> {
        self.list(rows, |draw| draw.list(columns, &mut cell))
    }

    #[track_caller]
    fn index(&mut self, count: usize) -> usize {
        let (low, high) = bounds(0..count);
        let fresh = self.uniform(low, high);
        self.choose(fresh, low, high, false) as usize
    }

    /// Every choice passes through here: the replayed value while there is one, else `fresh`.
    #[track_caller]
    fn choose(&mut self, fresh: i128, low: i128, high: i128, is_size: bool) -> i128 {
        let Some((_, record)) = &mut self.record else {
            return fresh.clamp(low, high);
        };
        let caller = Location::caller();
        let call = u64::from(caller.line()) << 32 | u64::from(caller.column());
        let replayed = self.replay.get_mut(&call).and_then(VecDeque::pop_front);
        let value = replayed.unwrap_or(fresh).clamp(low, high);
        writeln!(record, "{call} {value} {low} {high} {}", u8::from(is_size)).unwrap();
        value
    }

    /// SplitMix64, scaled to the range.
    fn uniform(&mut self, low: i128, high: i128) -> i128 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.state ^ self.state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        low + ((u128::from(bits ^ bits >> 31) * (high - low + 1) as u128) >> 64) as i128
    }
}

impl Drop for Draw {
    fn drop(&mut self) {
        if let Some((path, record)) = &self.record {
            std::fs::write(path, record).expect("cannot write the choices");
        }
    }
}

/// Panics on a range that is empty or lacks an end.
#[track_caller]
fn bounds<T: Int>(range: impl RangeBounds<T>) -> (i128, i128) {
    let wide = |number: &T| (*number).try_into().unwrap_or_else(|_| unreachable!());
    let (low, high): (i128, i128) = match (range.start_bound(), range.end_bound()) {
        (Bound::Included(low), Bound::Included(high)) => (wide(low), wide(high)),
        (Bound::Included(low), Bound::Excluded(end)) => (wide(low), wide(end) - 1),
        _ => panic!("a range to draw from needs both its ends"),
    };
    assert!(low <= high, "there is nothing to draw from {low} to {high}");
    (low, high)
}
