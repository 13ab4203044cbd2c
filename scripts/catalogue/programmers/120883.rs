//! # 로그인 성공?
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const MEMBERS: RangeInclusive<usize> = 1..=10;
const ID: RangeInclusive<usize> = 1..=15;
const PASSWORD: RangeInclusive<usize> = 1..=6;

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<Vec<String>>) {
    // With the short alphabets, passwords repeat, and one id may hold another.
    let (letters, digits) = draw.pick(&[("a1", "01"), ("abcxyz0189", DIGITS)]);
    let account =
        |draw: &mut Draw| vec![draw.string_of(ID, letters), draw.string_of(PASSWORD, digits)];
    let count = draw.size(MEMBERS);
    let db = draw.unique_by(count, account, |account| account[0].clone());
    let (member, other, stranger) = (draw.pick(&db), draw.pick(&db), account(draw));
    let id = draw.pick(&[&member, &member, &stranger])[0].clone();
    let password = draw.pick(&[&member, &other, &stranger])[1].clone();
    (vec![id, password], db)
}

fn validate(id_pw: Vec<String>, db: Vec<Vec<String>>) -> Validity {
    length_within("id_pw", &id_pw, 2..=2)?;
    rectangle("db", &db, MEMBERS, 2..=2)?;
    for account in db.iter().chain([&id_pw]) {
        text_within("an id", &account[0], ID, &format!("{LOWER}{DIGITS}"))?;
        text_within("a password", &account[1], PASSWORD, DIGITS)?;
    }
    no_repeats("the ids of db", db.iter().map(|account| &account[0]))
}

fn solution(id_pw: Vec<String>, db: Vec<Vec<String>>) -> String {
    let message = match db.iter().find(|account| account[0] == id_pw[0]) {
        Some(account) if account[1] == id_pw[1] => "login",
        Some(_) => "wrong pw",
        None => "fail",
    };
    message.to_string()
}
