//! # 문자열 여러 번 뒤집기
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> (String, Vec<Vec<i32>>) {
    let text = draw.string_of(LENGTH, LOWER);
    let spans = draw.list_of(LENGTH, |draw| draw.interval(0..text.len() as i32));
    (text, spans.into_iter().map(|(s, e)| vec![s, e]).collect())
}

fn validate(my_string: String, queries: Vec<Vec<i32>>) -> Validity {
    text_within("my_string", &my_string, LENGTH, LOWER)?;
    rectangle("queries", &queries, LENGTH, 2..=2)?;
    each_within("queries", queries.iter().flatten(), 0..=my_string.len() - 1)?;
    rule(queries.iter().all(|query| query[0] <= query[1]), "s may not exceed e")
}

fn solution(my_string: String, queries: Vec<Vec<i32>>) -> String {
    let mut letters = Vec::from_iter(my_string.chars());
    for query in queries {
        letters[query[0] as usize..=query[1] as usize].reverse();
    }
    String::from_iter(letters)
}
