//! # 매칭 점수
//!
//! - level: 3
//! - set: 2019 KAKAO BLIND RECRUITMENT
//!
//! Assumed: the word occurs in no tag, addresses differ, and a page links neither to itself nor twice
//! to another. The best pages tie only where floating point is exact.

use crate::entry::*;

const PAGES: RangeInclusive<usize> = 1..=20;
const PAGE: RangeInclusive<usize> = 1..=1500;
const WORD: RangeInclusive<usize> = 1..=12;
const ADDRESS: &str = "<meta property=\"og:url\" content=\"";
const LINK: &str = "<a href=\"";
const MARGIN: f64 = 1e-9;

fn generate(draw: &mut Draw) -> (String, Vec<String>) {
    let word = draw.string_of(WORD, LETTERS);
    let count = draw.size(PAGES);
    // One address may begin with another, and the last two are of no page.
    let url = |at: usize| format!("https://site{}.com{}", at / 2, ["", "/more"][at % 2]);
    let urls = Vec::from_iter(draw.permutation(count + 2).into_iter().map(url));
    let is_exact = draw.chance(0.5);
    let near_words = [word.to_lowercase(), word.to_uppercase(), word.repeat(2), format!("{word}s")];
    let page = |own: usize| {
        let mut others = [&urls[..own], &urls[own + 1..]].concat();
        draw.shuffle(&mut others);
        let links = draw.int(0..=others.len().min(5));
        others.truncate(if is_exact && links > 0 { 1 << links.ilog2() } else { links });
        let mut parts = Vec::from_iter(others.iter().map(|url| format!("{LINK}{url}\"></a>")));
        for _ in 0..draw.size(0..=12) {
            parts.push(draw.pick(&near_words) + draw.pick(&[" ", "0", "@", "\n", "_", ""]));
        }
        draw.shuffle(&mut parts);
        let head =
            format!("<head>\n  <meta charset=\"utf-8\">\n  {ADDRESS}{}\"/>\n</head>", urls[own]);
        format!("<html>\n{head}  \n<body>\n{}\n</body>\n</html>", parts.concat())
    };
    let pages = Vec::from_iter((0..count).map(page));
    let all = pages.concat();
    let mut tags = all.split(['<', '>']).skip(1).step_by(2);
    draw.require(tags.all(|tag| occurrences(&word, tag) == 0));
    draw.require(is_exact || best_pages(&word, &pages).len() == 1);
    (word, pages)
}

fn occurrences(word: &str, text: &str) -> usize {
    let words = text.split(|symbol: char| !symbol.is_ascii_alphabetic());
    words.filter(|other| other.eq_ignore_ascii_case(word)).count()
}

fn urls_after<'a>(opening: &str, page: &'a str) -> Vec<&'a str> {
    page.split(opening).skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

fn best_pages(word: &str, pages: &[String]) -> Vec<usize> {
    let addresses = Vec::from_iter(pages.iter().map(|page| urls_after(ADDRESS, page)[0]));
    let mut scores = vec![0.0; pages.len()];
    for (own, page) in pages.iter().enumerate() {
        let base = occurrences(word, page) as f64;
        scores[own] += base;
        let links = urls_after(LINK, page);
        for other in (0..pages.len()).filter(|&at| at != own && links.contains(&addresses[at])) {
            scores[other] += base / links.len() as f64;
        }
    }
    let best = scores.iter().copied().fold(0.0, f64::max);
    (0..pages.len()).filter(|&at| scores[at] > best - MARGIN).collect()
}

fn validate(word: String, pages: Vec<String>) -> Validity {
    text_within("word", &word, WORD, LETTERS)?;
    length_within("pages", &pages, PAGES)?;
    for page in &pages {
        within("the length of a page", page.chars().count(), PAGE)?;
        rule(urls_after(ADDRESS, page).len() == 1, "a page must have one og:url tag")?;
        let urls = [urls_after(ADDRESS, page), urls_after(LINK, page)].concat();
        rule(urls.iter().all(|url| url.starts_with("https://")), "a url must begin with https://")?;
    }
    Ok(())
}

fn solution(word: String, pages: Vec<String>) -> i32 {
    best_pages(&word, &pages)[0] as i32
}
