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
