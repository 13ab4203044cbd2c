//! # [PCCE 기출문제] 7번 / 버스
//!
//! - level: 0
//! - set: PCCE 기출문제
//! - unconfirmed: only one accepted solution was found, and it agrees

use crate::entry::*;

const SEATS: RangeInclusive<i32> = 1..=30;
const STOPS: RangeInclusive<usize> = 1..=10;
const WIDTH: RangeInclusive<usize> = 1..=20;

fn generate(draw: &mut Draw) -> (i32, Vec<Vec<String>>) {
    let (width, leaving) = (draw.size(WIDTH), draw.kind(&[0.5, 0.3, 0.7]));
    let mut aboard = 0;
    let passengers = draw.list_of(STOPS, |draw| {
        // Only those who came with the bus get off.
        let mut arrived = aboard;
        let mut stop = vec!["-".to_string(); width];
        for event in &mut stop[..draw.int(0..=width)] {
            let leaves = arrived > 0 && draw.chance(leaving);
            *event = if leaves { "Off" } else { "On" }.to_string();
            arrived -= i32::from(leaves);
            aboard += change(event);
        }
        stop
    });
    (draw.int(SEATS), passengers)
}

fn change(event: &str) -> i32 {
    i32::from(event == "On") - i32::from(event == "Off")
}

fn validate(seat: i32, passengers: Vec<Vec<String>>) -> Validity {
    within("seat", seat, SEATS)?;
    rectangle("passengers", &passengers, STOPS, WIDTH)?;
    let mut aboard = 0;
    for stop in &passengers {
        let mut padding = stop.iter().skip_while(|event| change(event) != 0);
        rule(padding.all(|event| event == "-"), "a stop must be On and Off, and then only -")?;
        aboard += stop.iter().map(|event| change(event)).sum::<i32>();
        rule(aboard >= 0, "no more may get off than got on")?;
    }
    Ok(())
}

fn solution(seat: i32, passengers: Vec<Vec<String>>) -> i32 {
    let aboard: i32 = passengers.iter().flatten().map(|event| change(event)).sum();
    (seat - aboard).max(0)
}
