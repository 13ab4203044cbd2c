//! The seed and the size of each attempt. Both follow from the run's seed and the attempt's number
//! alone, so the number of cores changes nothing.

use std::ffi::OsString;

#[derive(Clone, Copy)]
pub struct GeneratorArgs {
    /// Its place among the generated inputs, counted from 0.
    pub number: usize,
    pub seed: u64,
    /// How far above its least a size may be. `None` asks for the largest.
    pub ceiling: Option<u64>,
}

/// SplitMix64's mixing, which unlike std's hashers is the same in every Rust.
fn mix(seed: u64, number: u64) -> u64 {
    let bits = seed.wrapping_add(number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

impl GeneratorArgs {
    /// The ceiling grows with the number, and half of the attempts stay well below it.
    pub fn of(seed: u64, number: usize, cap: Option<u64>) -> GeneratorArgs {
        let count = number as u64;
        let bits = mix(mix(seed, 0), count);
        let top =
            (2 + count / 10 + (count / 64).saturating_pow(2)).min(cap.unwrap_or(u32::MAX.into()));
        let ceiling = if bits & 1 == 0 {
            top
        } else {
            (top >> ((bits >> 1) % u64::from(top.ilog2() + 1))).max(2).min(top)
        };
        // Any language's generator takes a seed of 31 bits.
        GeneratorArgs { number, seed: bits >> 33, ceiling: Some(ceiling) }
    }

    /// For one of the largest inputs. `draw` takes its extreme shapes in turn, the worst first, and
    /// reads the turn from the seed's last byte.
    pub fn largest(seed: u64, number: usize) -> GeneratorArgs {
        let seed = GeneratorArgs::of(seed, number, None).seed;
        GeneratorArgs { number, seed: seed & !0xff | number.min(0xff) as u64, ceiling: None }
    }

    /// What a generator is called with. One that is not Rust hears of no size but `max`.
    pub fn arguments(self, is_rust: bool) -> Vec<OsString> {
        let size = self
            .ceiling
            .map_or(Some("max".to_string()), |ceiling| is_rust.then(|| ceiling.to_string()));
        [self.seed.to_string()].into_iter().chain(size).map(OsString::from).collect()
    }
}
