//! The `key=value` words that a script hands over. Each is taken once, and any left is an error.

use crate::error::Result;
use std::num::NonZeroUsize;
use std::str::FromStr;

pub struct Arguments(Vec<(String, String)>);

impl Arguments {
    pub fn new(words: impl Iterator<Item = String>) -> Arguments {
        let split = |word: String| {
            let (key, value) = word.split_once('=').unwrap_or((&word, ""));
            (key.to_string(), value.to_string())
        };
        Arguments(words.map(split).collect())
    }

    pub fn all(&mut self, key: &str) -> Vec<String> {
        self.0.extract_if(.., |word| word.0 == key).map(|word| word.1).collect()
    }

    /// The words that start with `PREFIX.`, less that.
    pub fn under(&mut self, prefix: &str) -> Arguments {
        let prefix = format!("{prefix}.");
        let taken = self.0.extract_if(.., |word| word.0.starts_with(&prefix));
        Arguments(taken.map(|(key, value)| (key[prefix.len()..].to_string(), value)).collect())
    }

    /// A value that is a list with spaces between its items.
    pub fn list(&mut self, key: &str) -> Vec<String> {
        self.optional(key).unwrap_or_default().split_whitespace().map(String::from).collect()
    }

    pub fn flag(&mut self, key: &str) -> bool {
        !self.all(key).is_empty()
    }

    /// The last value given, unless it is empty.
    pub fn optional(&mut self, key: &str) -> Option<String> {
        self.all(key).pop().filter(|value| !value.is_empty())
    }

    pub fn required(&mut self, key: &str) -> Result<String> {
        self.optional(key)
            .ok_or_else(|| format!("`{key}` was not given; call this through scripts/"))
    }

    pub fn number<T: FromStr>(&mut self, key: &str) -> Result<Option<T>> {
        let parse = |text: String| {
            text.parse().map_err(|_| format!("--{key}: {text} is not a number in range"))
        };
        self.optional(key).map(parse).transpose()
    }

    /// How many things to do at once.
    pub fn jobs(&mut self) -> Result<usize> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Ok(self.number("jobs")?.unwrap_or_else(cores))
    }

    pub fn finish(self) -> Result<()> {
        self.0.first().map_or(Ok(()), |word| Err(format!("the harness knows no word `{}`", word.0)))
    }
}
