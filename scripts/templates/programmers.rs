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
    writeln!(std::io::stdout(), "{result:?}")
}

mod adapter {
    #[diagnostic::on_unimplemented(
        message = "this adapter cannot read `{Self}`",
        note = "replace `mod adapter` with the whole one in scripts/templates/programmers.rs",
        note = "that reads integers, f64, bool, String, and Vecs, slices and references of those"
    )]
    pub trait Json {
        /// Takes one value off the front of `rest`.
        fn next(rest: &mut &str) -> Self;
    }

    // Numbers and bool
    macro_rules! scalars {
        ($($T:ty)*) => {$(
            impl Json for $T {
                fn next(rest: &mut &str) -> $T {
                    let text = rest.trim_start();
                    let end = text.find([',', ']', ' ', '\n']).unwrap_or(text.len());
                    *rest = &text[end..];
                    let value = text[..end].trim_end().parse();
                    value.unwrap_or_else(|_| panic!("expected {} at `{text:.24}`", stringify!($T)))
                }
            }
        )*};
    }
    scalars!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f64 bool);

    // Strings
    impl Json for String {
        fn next(rest: &mut &str) -> String {
            let text = rest.trim_start().strip_prefix('"');
            let text = text.unwrap_or_else(|| panic!("expected a string at `{rest:.24}`"));
            // Most strings have no escape, and are copied whole.
            let end = text.bytes().position(|byte| byte == b'"' || byte == b'\\');
            let (plain, after) = text.split_at(end.unwrap_or(text.len()));
            if let Some(after) = after.strip_prefix('"') {
                *rest = after;
                return plain.to_string();
            }
            let mut symbols = text.chars();
            // JSON's escapes count in UTF-16, where an emoji takes two.
            let mut units = Vec::new();
            loop {
                match symbols.next().expect("a string is not closed") {
                    '"' => break,
                    '\\' => units.push(escape(&mut symbols).expect("a bad escape")),
                    symbol => units.extend_from_slice(symbol.encode_utf16(&mut [0; 2])),
                }
            }
            *rest = symbols.as_str();
            String::from_utf16(&units).expect("a bad escape")
        }
    }

    fn escape(symbols: &mut std::str::Chars) -> Option<u16> {
        match symbols.next()? {
            'b' => Some(0x08),
            't' => Some(0x09),
            'n' => Some(0x0a),
            'f' => Some(0x0c),
            'r' => Some(0x0d),
            'u' => u16::from_str_radix(&symbols.take(4).collect::<String>(), 16).ok(),
            symbol @ ('"' | '\\' | '/') => Some(symbol as u16),
            _ => None,
        }
    }

    // Lists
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

    fn eat(rest: &mut &str, mark: char) -> bool {
        let after = rest.trim_start().strip_prefix(mark);
        *rest = after.unwrap_or(rest);
        after.is_some()
    }

    // References, such as &str and &[i32]
    impl<T: ?Sized + ToOwned<Owned: Json>> Json for &T {
        fn next(rest: &mut &str) -> Self {
            let owned: &T::Owned = Box::leak(Box::new(Json::next(rest)));
            std::borrow::Borrow::borrow(owned)
        }
    }
}
