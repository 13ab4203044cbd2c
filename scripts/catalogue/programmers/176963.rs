//! # 추억 점수
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const MISSED: RangeInclusive<usize> = 3..=100;
const NAME: RangeInclusive<usize> = 3..=7;
const YEARNING: RangeInclusive<i32> = 1..=100;
const PHOTOS: RangeInclusive<usize> = 3..=100;
const PICTURED: RangeInclusive<usize> = 1..=100;

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<i32>, Vec<Vec<String>>) {
    let count = draw.size(MISSED);
    let strangers = draw.size(0..=count);
    // With few letters, one name lies within another.
    let alphabet = draw.kind(&[LOWER, "abc"]);
    let mut people = draw.unique(count + strangers, |draw| draw.string_of(NAME, alphabet));
    let name = people[..count].to_vec();
    let yearning = draw.list(count, |draw| draw.int(YEARNING));
    let photo = draw.list_of(PHOTOS, |draw| {
        draw.shuffle(&mut people);
        people[..draw.size(PICTURED).min(people.len())].to_vec()
    });
    (name, yearning, photo)
}

fn validate(name: Vec<String>, yearning: Vec<i32>, photo: Vec<Vec<String>>) -> Validity {
    length_within("name", &name, MISSED)?;
    each_text_within("name", &name, NAME, LOWER)?;
    no_repeats("name", &name)?;
    numbers_within("yearning", &yearning, name.len()..=name.len(), YEARNING)?;
    length_within("photo", &photo, PHOTOS)?;
    for people in &photo {
        length_within("a photo", people, PICTURED)?;
        each_text_within("a photo", people, NAME, LOWER)?;
        no_repeats("a photo", people)?;
    }
    Ok(())
}

fn solution(name: Vec<String>, yearning: Vec<i32>, photo: Vec<Vec<String>>) -> Vec<i32> {
    let points = |person: &String| Some(yearning[name.iter().position(|it| it == person)?]);
    photo.iter().map(|people| people.iter().filter_map(points).sum()).collect()
}
