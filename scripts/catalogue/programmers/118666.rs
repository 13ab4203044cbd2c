//! # 성격 유형 검사하기
//!
//! - level: 1
//! - set: 2022 KAKAO TECH INTERNSHIP
//!
//! Points for one type count as points against its opposite.

use crate::entry::*;

const QUESTIONS: RangeInclusive<usize> = 1..=1000;
const CHOICE: RangeInclusive<i32> = 1..=7;
const PAIRS: [&str; 8] = ["RT", "TR", "CF", "FC", "JM", "MJ", "AN", "NA"];

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<i32>) {
    let survey = draw.list_of(QUESTIONS, |draw| draw.pick(&PAIRS).to_string());
    let choices = draw.list(survey.len(), |draw| draw.int(CHOICE));
    (survey, choices)
}

fn validate(survey: Vec<String>, choices: Vec<i32>) -> Validity {
    length_within("survey", &survey, QUESTIONS)?;
    rule(
        survey.iter().all(|pair| PAIRS.contains(&pair.as_str())),
        "a question must name two opposite types",
    )?;
    numbers_within("choices", &choices, survey.len()..=survey.len(), CHOICE)
}

fn solution(survey: Vec<String>, choices: Vec<i32>) -> String {
    let agreement = |pair: &str| {
        let answers = survey.iter().zip(&choices).filter(|(question, _)| *question == pair);
        answers.map(|(_, choice)| choice - 4).sum::<i32>()
    };
    let winner =
        |both: &[&'static str]| &both[usize::from(agreement(both[0]) > agreement(both[1]))][..1];
    PAIRS.chunks(2).map(winner).collect()
}
