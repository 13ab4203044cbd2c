//! Whether a number is near enough to another. The bound itself is inside, to the last digit.

use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tolerance {
    pub relative: f64,
    pub absolute: f64,
}

/// As the value of `match` in a suite.
impl std::fmt::Display for Tolerance {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let [relative, absolute] = [self.relative, self.absolute].map(|bound| {
            if bound == 0.0 {
                "0".to_string()
            } else {
                format!("{bound:e}")
            }
        });
        write!(out, "{{ Float: {{ relative_error: {relative}, absolute_error: {absolute} }} }}")
    }
}

impl Tolerance {
    pub fn accepts(self, expected: &str, actual: &str) -> bool {
        // Rust also parses `NaN` and `inf`, which are never a number here.
        let finite = |text: &str| text.parse::<f64>().ok().filter(|number| number.is_finite());
        let Some((wanted, given)) = finite(expected).zip(finite(actual)) else { return false };
        let (error, bound) =
            ((wanted - given).abs(), self.absolute.max(self.relative * wanted.abs()));
        // In binary, 0.4 - 0.3 is over 0.1. So a close call is made again in decimal.
        let rounding = 1e-15 * wanted.abs().max(given.abs()).max(bound);
        if (error - bound).abs() > rounding {
            return error < bound;
        }
        let [relative, absolute] =
            [self.relative, self.absolute].map(|bound| digits(&format!("{bound:e}")));
        let (wanted, given) = (digits(expected), digits(actual));
        let times_wanted = |&(power, digit): &Digit| {
            wanted.iter().map(move |other| (power + other.0, digit * other.1.abs()))
        };
        let scaled: Vec<Digit> = relative.iter().flat_map(times_wanted).collect();
        let covers = |bound: &[Digit]| {
            [1, -1]
                .iter()
                .all(|&sign| is_at_least_zero([(1, bound), (sign, &wanted), (-sign, &given)]))
        };
        covers(&absolute) || covers(&scaled)
    }
}

/// A power of ten, and how many of it. Each digit of a negative number is negative.
type Digit = (i64, i64);

fn digits(number: &str) -> Vec<Digit> {
    let (decimal, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let sign = if decimal.starts_with('-') { -1 } else { 1 };
    let decimals = decimal.split_once('.').map_or(0, |parts| parts.1.len()) as i64;
    // A finite number with a longer exponent is zero, or as good as zero.
    let lowest = i64::from(exponent.parse().unwrap_or(i32::MIN)) - decimals;
    let digits = decimal.chars().rev().filter_map(|symbol| symbol.to_digit(10));
    (lowest..).zip(digits.map(|digit| sign * i64::from(digit))).collect()
}

/// Takes a sum of numbers, each with its sign.
fn is_at_least_zero(terms: [(i64, &[Digit]); 3]) -> bool {
    let mut columns: BTreeMap<i64, i64> = BTreeMap::new();
    for (sign, number) in terms {
        number
            .iter()
            .for_each(|&(power, digit)| *columns.entry(power).or_default() += sign * digit);
    }
    // From the highest power down. Once the sum saturates, no lower column can change its sign.
    let (mut sum, mut above) = (0i64, i64::MAX);
    for (power, count) in columns.into_iter().rev() {
        let shift = 10i64.pow(above.saturating_sub(power).min(18) as u32);
        (sum, above) = (sum.saturating_mul(shift).saturating_add(count), power);
    }
    sum >= 0
}
