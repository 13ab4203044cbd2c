//! Seeded random choices, and random inputs for the property tests.

pub struct Rng(pub u64);

impl Rng {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    pub fn pick<'a, T>(&mut self, options: &'a [T]) -> &'a T {
        &options[self.below(options.len())]
    }
}

#[cfg(test)]
impl Rng {
    pub fn text(&mut self, pieces: &[&str], most: usize) -> String {
        (0..self.below(most + 1)).map(|_| pieces[self.below(pieces.len())]).collect()
    }

    /// The text with a few parts cut, repeated or replaced.
    pub fn mutate(&mut self, text: &str) -> String {
        let noise: Vec<char> = "<>&#;\"'\\[]{}|:,-`\t\n 0e.한\u{a0}".chars().collect();
        let mut symbols: Vec<char> = text.chars().collect();
        for _ in 0..=self.below(3) {
            let start = self.below(symbols.len() + 1);
            let end = symbols.len().min(start + self.below(12));
            match self.below(4) {
                0 => symbols.truncate(start),
                1 => drop(symbols.drain(start..end)),
                2 => drop(symbols.splice(start..start, symbols[start..end].to_vec())),
                _ => symbols.insert(start, noise[self.below(noise.len())]),
            }
        }
        symbols.into_iter().collect()
    }
}
