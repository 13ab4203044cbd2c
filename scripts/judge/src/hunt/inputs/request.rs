//! What a generator is asked for. A request follows from the hunt's seed and its own number alone,
//! so the number of cores changes nothing.
//!
//! | Arguments | Ask for |
//! |---|---|
//! | `SEED`, and for `draw` `SEED CEILING` | a small input |
//! | `SEED max SHAPE` | a large one. The generator prints nothing if it has none of that shape, and writes `at the bounds` to stderr if its sizes are the problem's largest |

/// The large shapes, those most likely to break a solution first. `draw.rs` and `boundary/shapes.h`
/// under `scripts/embed` say what each means.
pub const SHAPES: [&str; 12] = [
    "highest",
    "random",
    "descending",
    "ascending",
    "lowest",
    "split",
    "last-differs",
    "periodic",
    "run-then-periodic",
    "relaxations",
    "layered",
    "repeats",
];
/// So many of them fit any format. The rest need a text, a graph or the like.
const GENERAL_SHAPES: usize = 6;
/// Only a validator knows these two: the least sizes and values, and the most test cases.
pub const SMALLEST: &str = "smallest";
pub const MANY: &str = "many";
pub const AT_THE_BOUNDS: &str = "at the bounds";

#[derive(Clone, Copy, Hash)]
pub enum Request {
    /// `ceiling` is how far above its least a size may be.
    Small { number: usize, seed: u64, ceiling: u64 },
    /// The same in every hunt.
    Shape(&'static str),
    /// One more large input, once the shapes are used up.
    RandomLarge { number: usize, seed: u64 },
    /// For a generator that takes no arguments, and has one input.
    Only,
}

/// SplitMix64's mixing, which unlike std's hashers is the same in every Rust.
pub fn mix(seed: u64, number: u64) -> u64 {
    let bits = seed.wrapping_add(number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// Any language's generator takes a seed of 31 bits.
fn seed_of(bits: u64) -> u64 {
    bits >> 33
}

impl Request {
    /// The ceiling grows with the number, and half of the requests stay well below it. It grows a
    /// step for every `pace` requests.
    pub fn small(seed: u64, number: usize, pace: u64, cap: Option<u64>) -> Request {
        let bits = mix(mix(seed, 0), number as u64);
        let count = number as u64 / pace;
        let top =
            (2 + count / 10 + (count / 64).saturating_pow(2)).min(cap.unwrap_or(u32::MAX.into()));
        let ceiling = if bits & 1 == 0 {
            top
        } else {
            (top >> ((bits >> 1) % u64::from(top.ilog2() + 1))).max(2).min(top)
        };
        Request::Small { number, seed: seed_of(bits), ceiling }
    }

    pub fn random_large(seed: u64, number: usize) -> Request {
        Request::RandomLarge { number, seed: seed_of(mix(mix(seed, 1), number as u64)) }
    }

    /// Its place among the requests that depend on the hunt's seed, counted from 0.
    pub fn number(self) -> Option<usize> {
        match self {
            Request::Small { number, .. } | Request::RandomLarge { number, .. } => Some(number),
            Request::Shape(_) | Request::Only => None,
        }
    }

    pub fn arguments(self, has_draw: bool) -> Vec<String> {
        let words = match self {
            Request::Small { seed, ceiling, .. } if has_draw => format!("{seed} {ceiling}"),
            Request::Small { seed, .. } => seed.to_string(),
            // A generator that knows no shapes still gives another input for each general one. For the
            // rest it has the seed of `random`, and an input is not run twice.
            Request::Shape(shape) => {
                let place = SHAPES.iter().position(|known| *known == shape);
                let seed = place.map_or(0, |place| if place < GENERAL_SHAPES { place } else { 1 });
                format!("{seed} max {shape}")
            }
            Request::RandomLarge { seed, .. } => format!("{seed} max random"),
            Request::Only => String::new(),
        };
        words.split_whitespace().map(String::from).collect()
    }
}
