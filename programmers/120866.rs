//! # Safe Zone (안전지대)
//!
//! <https://school.programmers.co.kr/learn/courses/30/lessons/120866>
//!
//! A cell is safe when the 3 x 3 block around it, clipped to the board, holds no mine. That is at
//! most nine looks a cell, so counting takes O(n²).

const MINE: i32 = 1;

fn solution(board: Vec<Vec<i32>>) -> i32 {
    let n = board.len();
    let around = |at: usize| at.saturating_sub(1)..n.min(at + 2);
    let is_safe = |&(row, column): &(usize, usize)| {
        around(row).all(|near| !board[near][around(column)].contains(&MINE))
    };
    let cells = (0..n).flat_map(|row| (0..n).map(move |column| (row, column)));
    cells.filter(is_safe).count() as i32
}

// ---- adapter: reads the arguments, prints the result ----

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).expect("the input is not text");
    println!("{}", adapter::Call::call(solution, &input));
}

/// Fits any `solution` over numbers, `bool`, `String` and `Vec`s of them.
mod adapter {
    use std::fmt::Write;

    trait Json {
        fn read(rest: &mut &str) -> Self;
        fn write(&self, out: &mut String);
    }

    fn eat(rest: &mut &str, mark: char) -> bool {
        let after = rest.trim_ascii_start().strip_prefix(mark);
        after.map(|after| *rest = after).is_some()
    }

    macro_rules! scalars {
        ($($T:ty)*) => {$(impl Json for $T {
            fn read(rest: &mut &str) -> $T {
                let text = rest.trim_ascii_start();
                let in_word = |&b: &u8| b > b' ' && b != b',' && b != b']';
                let length = text.bytes().take_while(in_word).count();
                *rest = &text[length..];
                let value = text[..length].parse();
                value.unwrap_or_else(|_| panic!("expected {} at `{text:.24}`", stringify!($T)))
            }
            fn write(&self, out: &mut String) {
                write!(out, "{self:?}").unwrap();
            }
        })*};
    }
    scalars!(i32 i64 u32 u64 usize f64 bool);

    impl Json for String {
        fn read(rest: &mut &str) -> String {
            assert!(eat(rest, '"'), "expected a string at `{rest:.24}`");
            let (mut symbols, mut units) = (rest.chars(), Vec::new());
            let mut next = || symbols.next().expect("a string is not closed");
            loop {
                match next() {
                    '"' => break,
                    '\\' => units.push(match next() {
                        'u' => (0..4).fold(0, |n, _| 16 * n + next().to_digit(16).unwrap() as u16),
                        c => b"\"\\/\x08\x0c\n\r\t"["\"\\/bfnrt".find(c).unwrap()].into(),
                    }),
                    c => units.extend_from_slice(c.encode_utf16(&mut [0; 2])),
                }
            }
            *rest = symbols.as_str();
            String::from_utf16(&units).expect("a string has a bad escape")
        }
        fn write(&self, out: &mut String) {
            out.push('"');
            for c in self.chars() {
                match c {
                    '"' | '\\' | '\n' | '\r' | '\t' => out.extend(c.escape_default()),
                    '\0'..='\x1f' => write!(out, "\\u{:04x}", c as u32).unwrap(),
                    _ => out.push(c),
                }
            }
            out.push('"');
        }
    }

    impl<T: Json> Json for Vec<T> {
        fn read(rest: &mut &str) -> Vec<T> {
            assert!(eat(rest, '['), "expected a list at `{rest:.24}`");
            let mut items = Vec::new();
            while !eat(rest, ']') {
                assert!(items.is_empty() || eat(rest, ','), "expected , or ]");
                items.push(T::read(rest));
            }
            items
        }
        fn write(&self, out: &mut String) {
            out.push('[');
            for (at, item) in self.iter().enumerate() {
                if at > 0 {
                    out.push_str(", ");
                }
                item.write(out);
            }
            out.push(']');
        }
    }

    pub trait Call<Arguments> {
        fn call(self, input: &str) -> String;
    }

    macro_rules! calls {
        ($_:ident) => {};
        ($_:ident $($T:ident)+) => {
            impl<S: Fn($($T),+) -> R, R: Json, $($T: Json),+> Call<($($T,)+)> for S {
                fn call(self, mut rest: &str) -> String {
                    let mut out = String::new();
                    self($($T::read(&mut rest)),+).write(&mut out);
                    assert!(rest.trim().is_empty(), "more arguments than parameters");
                    out
                }
            }
            calls!($($T)+);
        };
    }
    calls!(A B C D E F G H I J K L M N O P Q);
}
