//! # 호텔 대실
//!
//! - level: 2
//! - set: 연습문제
//!
//! The answer is the most rooms in use or being cleaned when some guest arrives.

use crate::entry::*;

const BOOKINGS: RangeInclusive<usize> = 1..=1000;
const LAST_MINUTE: i32 = 24 * 60 - 1;
const CLEANING: i32 = 10;

fn generate(draw: &mut Draw) -> Vec<Vec<String>> {
    // In a short span, a guest often comes just as the cleaning ends. It may run past midnight.
    let span = draw.kind(&[LAST_MINUTE, 40, 120]);
    let earliest = draw.pick(&[0, 590, LAST_MINUTE]).min(LAST_MINUTE - span);
    let step = draw.pick(&[1, 5, 10]);
    let longest = draw.pick(&[span, span / 4]);
    let starts = Vec::from_iter((earliest..earliest + span).step_by(step));
    draw.list_of(BOOKINGS, |draw| {
        let start = draw.pick(&starts);
        let end = start + step as i32 * draw.int(1..=longest / step as i32);
        vec![clock(start.into()), clock(end.min(LAST_MINUTE).into())]
    })
}

fn validate(book_time: Vec<Vec<String>>) -> Validity {
    rectangle("book_time", &book_time, BOOKINGS, 2..=2)?;
    each_text_within("book_time", book_time.concat(), 5..=5, "0123456789:")?;
    for booking in &book_time {
        let (start, end) = (read_clock(&booking[0])?, read_clock(&booking[1])?);
        rule(
            start < end && end <= LAST_MINUTE,
            "a booking must end after it starts, and by 23:59",
        )?;
    }
    Ok(())
}

fn solution(book_time: Vec<Vec<String>>) -> i32 {
    let minute = |time: &String| read_clock(time).unwrap();
    let stays =
        Vec::from_iter(book_time.iter().map(|it| minute(&it[0])..minute(&it[1]) + CLEANING));
    let in_use = |at: i32| stays.iter().filter(|stay| stay.contains(&at)).count() as i32;
    stays.iter().map(|stay| in_use(stay.start)).max().unwrap()
}
