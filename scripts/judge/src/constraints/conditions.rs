//! Tells a bound that always holds from one that holds only sometimes.

/// What follows one of these, in its line or indented below it, holds only sometimes, or is about
/// the result.
const CONDITIONS: [&str; 12] =
    ["경우", "때", "면 ", "면,", "만약", "제외", "예를", "return", "리턴", "반환", "정답", "결과"];

pub fn is_conditional(text: &str) -> bool {
    CONDITIONS.iter().any(|word| text.contains(word))
}
