//! Reads the words, names and numbers of a constraint. Spaces between them do not count, since
//! statements space Korean freely.

/// Far beyond any integer type, and small enough that sums of bounds cannot overflow.
const LARGEST: i128 = 1 << 100;

/// The text that is still to be read. A method that finds nothing leaves it as it was.
#[derive(Clone, Copy)]
pub struct Scanner<'a>(pub &'a str);

pub fn is_korean(symbol: char) -> bool {
    ('가'..='힣').contains(&symbol)
}

impl<'a> Scanner<'a> {
    /// Moves on only if `read` succeeds.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    pub fn is_empty(self) -> bool {
        self.0.trim().is_empty()
    }

    /// Passes the first of these words, parted by `|`, that comes next.
    pub fn expect(&mut self, words: &str) -> Option<()> {
        self.0 = words.split('|').find_map(|word| self.after(word))?;
        Some(())
    }

    pub fn eat(&mut self, words: &str) -> bool {
        self.expect(words).is_some()
    }

    pub fn sees(mut self, words: &str) -> bool {
        self.eat(words)
    }

    fn after(self, word: &str) -> Option<&'a str> {
        let mut symbols = word.chars().filter(|symbol| *symbol != ' ');
        symbols.try_fold(self.0, |rest, symbol| rest.trim_start().strip_prefix(symbol))
    }

    /// The longest run of such characters, if there is one.
    pub fn run(&mut self, is_wanted: impl Fn(char) -> bool) -> Option<&'a str> {
        let start = self.0.trim_start();
        let rest = start.trim_start_matches(is_wanted);
        let run =
            Some(start[..start.len() - rest.len()].trim_end()).filter(|run| !run.is_empty())?;
        self.0 = rest;
        Some(run)
    }

    pub fn name(&mut self) -> Option<&'a str> {
        self.attempt(|text| {
            let name = text.run(|symbol| symbol.is_ascii_alphanumeric() || symbol == '_')?;
            name.starts_with(char::is_alphabetic).then_some(name)
        })
    }

    pub fn korean(&mut self) -> Option<&'a str> {
        self.run(|symbol| is_korean(symbol) || symbol == ' ')
    }

    /// Printable ASCII in quotes, which Rust and JSON spell alike.
    pub fn quoted(&mut self) -> Option<&'a str> {
        let quotes = ['"', '\'', '“', '”', '‘', '’'];
        let (inside, rest) = self.0.trim_start().strip_prefix(quotes)?.split_once(quotes)?;
        if inside.is_empty() || !inside.chars().all(|symbol| (' '..='~').contains(&symbol)) {
            return None;
        }
        self.0 = rest;
        Some(inside)
    }

    /// Such as `-1,000`, `30 000`, `10^9`, `1e9`, `2 × 10^5` or `10억`.
    pub fn number(&mut self) -> Option<i128> {
        self.attempt(|text| {
            let sign = if text.eat("-|−") { -1 } else { 1 };
            let mut number = text.power()?;
            if let Some(factor) =
                text.attempt(|text| text.expect("×|x|*").and_then(|()| text.power()))
            {
                number = number.checked_mul(factor)?;
            }
            (number <= LARGEST).then_some(sign * number)
        })
    }

    fn power(&mut self) -> Option<i128> {
        let base = self.digits()?;
        if self.eat("^") {
            return base.checked_pow(self.digits()?.try_into().ok()?);
        }
        let is_digit = |symbol: char| symbol.is_ascii_digit();
        if let Some(exponent) = self.0.strip_prefix('e').filter(|rest| rest.starts_with(is_digit)) {
            self.0 = exponent;
            return base.checked_mul(10_i128.checked_pow(self.digits()?.try_into().ok()?)?);
        }
        // After a space, or before 으로, `만` means "only".
        if self.0.starts_with('만') && !self.sees("만으로|만 존재|만 이루|만 주어") {
            self.eat("만");
            return base.checked_mul(10_000);
        }
        base.checked_mul(if self.eat("억") { 100_000_000 } else { 1 })
    }

    fn digits(&mut self) -> Option<i128> {
        let mut digits = self.run(|symbol| symbol.is_ascii_digit())?.to_string();
        while let Some(rest) = self.0.strip_prefix([',', '\'', '.', ' ']) {
            let group = rest.bytes().take_while(u8::is_ascii_digit).count();
            if group == 0 || (group != 3 && self.0.starts_with(' ')) {
                break;
            }
            // A fraction, or a slip such as `1,00,000`.
            if group != 3 || self.0.starts_with('.') {
                return None;
            }
            digits += &rest[..group];
            self.0 = &rest[group..];
        }
        digits.parse().ok()
    }
}
