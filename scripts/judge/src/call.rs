//! What a script asks for. The scripts parse the user's arguments, and hand over `key=value` words.

use crate::error::Result;
use std::num::NonZeroUsize;
use std::str::FromStr;

pub struct Call {
    words: Vec<(String, String)>,
}

impl Call {
    pub fn new(words: impl Iterator<Item = String>) -> Call {
        let split = |word: String| {
            let (key, value) = word.split_once('=').unwrap_or((&word, ""));
            (key.to_string(), value.to_string())
        };
        Call { words: words.map(split).collect() }
    }

    pub fn all<'a: 'k, 'k>(&'a self, key: &'k str) -> impl Iterator<Item = &'a str> + 'k {
        let words = self.words.iter().filter(move |word| word.0 == key);
        words.map(|word| word.1.as_str())
    }

    pub fn has(&self, key: &str) -> bool {
        self.all(key).next().is_some()
    }

    /// The last value given, unless it is empty.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.all(key).last().filter(|value| !value.is_empty())
    }

    pub fn need(&self, key: &str) -> Result<&str> {
        self.get(key).ok_or_else(|| format!("`{key}` was not given; call this through scripts/"))
    }

    pub fn number<T: FromStr>(&self, key: &str) -> Result<Option<T>> {
        let parse = |text: &str| {
            text.parse().map_err(|_| format!("--{key}: {text} is not a number in range"))
        };
        self.get(key).map(parse).transpose()
    }

    /// How many things to do at once.
    pub fn jobs(&self) -> Result<usize> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Ok(self.number("jobs")?.unwrap_or_else(cores))
    }
}
