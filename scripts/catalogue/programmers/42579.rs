//! # 베스트앨범
//!
//! - level: 3
//! - set: 해시
//!
//! Assumed: a genre is a lowercase word, and a song has from 1 to 10,000 plays.

use crate::entry::*;
use std::cmp::Reverse;
use std::collections::BTreeMap;

const SONGS: RangeInclusive<usize> = 1..=10_000;
const GENRES: RangeInclusive<usize> = 1..=99;
const MOST_PLAYS: i32 = 10_000;

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<i32>) {
    let count = draw.size(SONGS);
    let variety = draw.size(1..=(count / 2 + 1).min(*GENRES.end()));
    let names = draw.unique(variety, |draw| draw.string_of(1..=10, LOWER));
    let genres = Vec::from_iter((0..count).map(|_| draw.pick(&names)));
    // Few plays make ties within a genre.
    let most = draw.kind(&[MOST_PLAYS, MOST_PLAYS, 3, 10]);
    let mut plays = draw.list(count, |draw| draw.int(1..=most));
    let mut taken = Vec::new();
    for (mut total, songs) in by_genre(&genres, &plays) {
        while taken.contains(&total) {
            let least_played = *songs.iter().min_by_key(|&&song| plays[song]).unwrap();
            plays[least_played] += 1;
            total += 1;
        }
        taken.push(total);
    }
    draw.require(plays.iter().all(|&times| times <= MOST_PLAYS));
    (genres, plays)
}

/// The plays and the songs of each genre.
fn by_genre(genres: &[String], plays: &[i32]) -> Vec<(i64, Vec<usize>)> {
    let mut groups: BTreeMap<&str, (i64, Vec<usize>)> = BTreeMap::new();
    for (song, genre) in genres.iter().enumerate() {
        let (total, songs) = groups.entry(genre).or_default();
        *total += i64::from(plays[song]);
        songs.push(song);
    }
    groups.into_values().collect()
}

fn validate(genres: Vec<String>, plays: Vec<i32>) -> Validity {
    length_within("genres", &genres, SONGS)?;
    numbers_within("plays", &plays, genres.len()..=genres.len(), 0..=i32::MAX)?;
    let groups = by_genre(&genres, &plays);
    within("the number of genres", groups.len(), GENRES)?;
    no_repeats("the genres' totals", groups.iter().map(|(total, _)| total))
}

fn solution(genres: Vec<String>, plays: Vec<i32>) -> Vec<i32> {
    let mut groups = by_genre(&genres, &plays);
    groups.sort();
    let mut album = Vec::new();
    for (_, mut songs) in groups.into_iter().rev() {
        songs.sort_by_key(|&song| Reverse(plays[song]));
        album.extend(songs.iter().take(2).map(|&song| song as i32));
    }
    album
}
