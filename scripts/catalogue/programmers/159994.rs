//! # 카드 뭉치
//!
//! - level: 1
//! - set: 연습문제
//!
//! No word is on two cards, so there is never a choice. Assumed: the goal repeats no word.

use crate::entry::*;

const CARDS: RangeInclusive<usize> = 1..=10;
const WORD: RangeInclusive<usize> = 1..=10;

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<String>, Vec<String>) {
    let counts = [(); 2].map(|()| draw.size(CARDS));
    let mut goal = draw.unique(counts[0] + counts[1], |draw| draw.string_of(WORD, LOWER));
    let mut owners = [vec![0; counts[0]], vec![1; counts[1]]].concat();
    draw.shuffle(&mut owners);
    let mut piles = [Vec::new(), Vec::new()];
    for (word, owner) in goal.iter().zip(owners) {
        piles[owner].push(word.clone());
    }
    let [one, other] = [(); 2].map(|()| draw.int(0..goal.len()));
    match draw.kind(&["in order", "swapped", "one skipped", "shuffled"]) {
        "swapped" => goal.swap(one, other),
        "one skipped" if goal.len() > 2 => _ = goal.remove(one),
        "shuffled" => draw.shuffle(&mut goal),
        _ => {}
    }
    if draw.chance(0.5) {
        goal.truncate(draw.int(2..=goal.len()));
    }
    let [cards1, cards2] = piles;
    (cards1, cards2, goal)
}

fn validate(cards1: Vec<String>, cards2: Vec<String>, goal: Vec<String>) -> Validity {
    length_within("cards1", &cards1, CARDS)?;
    length_within("cards2", &cards2, CARDS)?;
    let cards = [cards1, cards2].concat();
    each_text_within("the cards", &cards, WORD, LOWER)?;
    no_repeats("the cards", &cards)?;
    length_within("goal", &goal, 2..=cards.len())?;
    rule(goal.iter().all(|word| cards.contains(word)), "each word of goal must be on a card")
}

fn solution(cards1: Vec<String>, cards2: Vec<String>, goal: Vec<String>) -> String {
    let mut piles = [cards1, cards2].map(|pile| pile.into_iter().peekable());
    let take = |word: &String| piles.iter_mut().any(|pile| pile.next_if_eq(word).is_some());
    if goal.iter().all(take) { "Yes" } else { "No" }.to_string()
}
