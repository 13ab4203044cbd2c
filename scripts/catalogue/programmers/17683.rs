//! # [3차] 방금그곡
//!
//! - level: 2
//! - set: 2018 KAKAO BLIND RECRUITMENT
//!
//! Compare whole notes, so that C does not match the start of C#. Assumed: titles differ and are made
//! of letters and digits, and a song plays for a minute or more. The site's tests are known to hold a
//! B#, which its list of notes lacks, so that is allowed but not generated.

use crate::entry::*;

const SONGS: RangeInclusive<usize> = 1..=100;
const TUNE: RangeInclusive<usize> = 1..=1439;
const TITLE: RangeInclusive<usize> = 1..=64;
const LAST_MINUTE: usize = 24 * 60 - 1;
const SCALE: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];

fn generate(draw: &mut Draw) -> (String, Vec<String>) {
    let lowest = draw.pick(&[0, 2, 5, 7, 9]);
    let scale = draw.kind(&[&SCALE[lowest..lowest + 2], &SCALE[lowest..lowest + 3], &SCALE]);
    let tunes = draw.list(3, |draw| draw.list_of(TUNE, |draw| draw.pick(scale)));
    let (from, length) = (draw.int(0..tunes[0].len()), draw.log_uniform(1..=tunes[0].len() + 3));
    let heard = tunes[0].iter().cycle().skip(from).take(length.min(*TUNE.end()));
    let m = String::from_iter(heard.copied());
    let infos = (0..draw.size(SONGS)).map(|number| {
        // Songs tie, and stop just before or after the melody's end.
        let near = from + length + draw.pick(&[0, 1, 1, 2]) - 1;
        let any = draw.log_uniform(TUNE);
        let minutes = if draw.chance(0.3) { any } else { near.clamp(1, LAST_MINUTE) };
        let start = draw.int(0..=LAST_MINUTE - minutes);
        let [start, end] = [start, start + minutes].map(|time| clock(time as i64));
        let title = draw.string_of(1..=TITLE.end() - 2, LETTERS);
        let tune = tunes[draw.pick(&[0, 0, 1, 2])].concat();
        format!("{start},{end},{title}{number},{tune}")
    });
    (m, infos.collect())
}

/// Each note is one letter, and a sharp is in lower case.
fn notes(tune: &str) -> String {
    let mut notes = String::new();
    for symbol in tune.chars() {
        let sharpened = if symbol == '#' { notes.pop() } else { None };
        notes.push(sharpened.map_or(symbol, |note| note.to_ascii_lowercase()));
    }
    notes
}

fn valid_tune(name: &str, tune: &str) -> Validity {
    let is_written_well = tune.chars().all(|it| "ABCDEFG#".contains(it)) && !tune.contains("##");
    rule(is_written_well, "a note must be a letter from A to G, with at most one #")?;
    text_within(name, &notes(tune), TUNE, "ABCDEFGabcdefg")
}

fn validate(m: String, musicinfos: Vec<String>) -> Validity {
    valid_tune("m", &m)?;
    length_within("musicinfos", &musicinfos, SONGS)?;
    for info in &musicinfos {
        let [start, end, title, tune] = Vec::from_iter(info.split(','))[..] else {
            return Err(format!("{info:?} must have four fields"));
        };
        within(
            "a song's end in minutes",
            read_clock(end)?,
            read_clock(start)?..=LAST_MINUTE as i32,
        )?;
        within("the length of a title", title.chars().count(), TITLE)?;
        valid_tune("a tune", tune)?;
    }
    Ok(())
}

fn solution(m: String, musicinfos: Vec<String>) -> String {
    let (mut longest, mut found) = (0, "(None)");
    for info in &musicinfos {
        let fields = Vec::from_iter(info.split(','));
        let minutes = read_clock(fields[1]).unwrap() - read_clock(fields[0]).unwrap();
        let played = String::from_iter(notes(fields[3]).chars().cycle().take(minutes as usize));
        if minutes > longest && played.contains(&notes(&m)) {
            (longest, found) = (minutes, fields[2]);
        }
    }
    found.to_string()
}
