//! # TITLE
//!
//! <ADDRESS>

fn solution(n: i64) -> i64 {
    todo!("{n:?}")
}

// ---- adapter: reads the arguments, prints the result ----

// As on the site, what `solution` prints is no part of its answer.
#[allow(unused_imports)]
use std::{eprint as print, eprintln as println};

fn main() -> std::io::Result<()> {
    use {adapter::Json, std::io::Write};
    let input = std::io::read_to_string(std::io::stdin())?;
    let rest = &mut input.as_str();
    let result = solution(Json::next(rest)); // One `next` for each parameter.
    assert!(rest.trim().is_empty(), "more arguments than parameters");
    writeln!(std::io::stdout(), "{}", Json::text(&result))
}

mod adapter {
    #[diagnostic::on_unimplemented(message = "`solution` cannot take or return `{Self}`; \
        use integers, f64, bool, String or &str, and a Vec or a slice of those")]
    pub trait Json: std::fmt::Debug {
        fn next(rest: &mut &str) -> Self;
        fn text(&self) -> String {
            format!("{self:?}")
        }
    }

    fn eat(rest: &mut &str, mark: char) -> bool {
        let after = rest.trim_ascii_start().strip_prefix(mark);
        after.map(|after| *rest = after).is_some()
    }

    macro_rules! scalars {
        ($($T:ty)*) => {$(impl Json for $T {
            fn next(rest: &mut &str) -> $T {
                let text = rest.trim_ascii_start();
                let end = text.bytes().take_while(|&b| b > b' ' && b != b',' && b != b']').count();
                *rest = &text[end..];
                let value = text[..end].parse();
                value.unwrap_or_else(|_| panic!("expected {} at `{text:.24}`", stringify!($T)))
            }
        })*};
    }
    scalars!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize f64 bool);

    impl Json for String {
        fn next(rest: &mut &str) -> String {
            assert!(eat(rest, '"'), "expected a string at `{rest:.24}`");
            let (mut symbols, mut units) = (rest.chars(), Vec::new());
            let mut next = || symbols.next().expect("a string is not closed");
            loop {
                match next() {
                    '"' => break *rest = symbols.as_str(),
                    '\\' => units.push(match next() {
                        'u' => (0..4).fold(0, |n, _| 16 * n + next().to_digit(16).unwrap() as u16),
                        c => b"\"\\/\x08\x0c\n\r\t"["\"\\/bfnrt".find(c).unwrap()].into(),
                    }),
                    c => units.extend_from_slice(c.encode_utf16(&mut [0; 2])),
                }
            }
            String::from_utf16(&units).expect("a string has a bad escape")
        }
    }

    impl<T: Json> Json for Vec<T> {
        fn next(rest: &mut &str) -> Vec<T> {
            assert!(eat(rest, '['), "expected a list at `{rest:.24}`");
            let mut items = Vec::new();
            while !eat(rest, ']') {
                assert!(items.is_empty() || eat(rest, ','), "expected , or ]");
                items.push(T::next(rest));
            }
            items
        }
    }

    impl<T: ?Sized + std::fmt::Debug + ToOwned<Owned: Json>> Json for &T {
        fn next(rest: &mut &str) -> Self {
            std::borrow::Borrow::borrow(Box::leak(Box::new(T::Owned::next(rest))))
        }
    }
}
