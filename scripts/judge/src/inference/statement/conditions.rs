//! Tells a bound that always holds from one that holds only sometimes.

/// What follows one of these, in its line or indented below it, holds only sometimes, or is about
/// the result.
const CONDITIONS: [&str; 12] =
    ["경우", "때", "면 ", "면,", "만약", "제외", "예를", "return", "리턴", "반환", "정답", "결과"];

pub fn is_conditional(text: &str) -> bool {
    CONDITIONS.iter().any(|word| text.contains(word))
}

/// A line such as `정답이 커질 수 있으니 나머지를 return 하세요`, which says nothing of the input.
pub fn is_about_result(line: &str) -> bool {
    ["return", "리턴", "반환"].iter().any(|word| line.contains(word)) && !line.contains("주어")
}
