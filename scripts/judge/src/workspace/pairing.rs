//! The one rule that pairs an input with its answer: their paths differ only in a word for input
//! and a word for answer, as `in/2.txt` and `out/2.txt` do, or `2.in` and `2.ans`.

use std::collections::BTreeMap;
use std::ops::Range;

/// Each word for input, with the word for answer that goes best with it.
const INPUTS: [(&str, &str); 4] =
    [("in", "out"), ("input", "output"), ("inputs", "outputs"), ("입력", "출력")];
const ANSWERS: [&str; 9] =
    ["out", "output", "outputs", "ans", "answer", "answers", "expected", "출력", "정답"];

/// Indexes into the paths that were given.
#[derive(Debug, Default, PartialEq)]
pub struct Pair {
    /// The path without the words that differ.
    pub name: String,
    pub input: Option<usize>,
    /// More than one where, say, both `1.out` and `1.ans` are there.
    pub answers: Vec<usize>,
}

struct Word {
    is_input: bool,
    span: Range<usize>,
}

/// A path, and where it has a word for input or for answer.
struct Worded<'a> {
    path: &'a str,
    words: Vec<Word>,
}

impl<'a> Worded<'a> {
    fn new(path: &'a str) -> Worded<'a> {
        let (mut words, mut start, mut previous): (Vec<Word>, usize, char) = (Vec::new(), 0, '/');
        for (at, symbol) in path.char_indices().chain([(path.len(), '/')]) {
            let goes_on = previous.is_alphabetic()
                && symbol.is_alphabetic()
                && !(previous.is_lowercase() && symbol.is_uppercase());
            previous = symbol;
            if goes_on {
                continue;
            }
            let span = std::mem::replace(&mut start, at)..at;
            let is = |known: &str| known.eq_ignore_ascii_case(&path[span.clone()]);
            let is_input = INPUTS.iter().any(|input| is(input.0));
            match words.last_mut() {
                _ if !is_input && !ANSWERS.into_iter().any(is) => {}
                // `expected_output` is one word.
                Some(last)
                    if !is_input
                        && !last.is_input
                        && "_- ".contains(&path[last.span.end..span.start]) =>
                {
                    last.span.end = at
                }
                _ => words.push(Word { is_input, span }),
            }
        }
        Worded { path, words }
    }

    /// The path with some of its words replaced.
    fn replacing(&self, new: impl Fn(usize, &str) -> Option<&'static str>) -> String {
        let mut path = self.path.to_string();
        for (at, word) in self.words.iter().enumerate().rev() {
            if let Some(new) = new(at, &self.path[word.span.clone()]) {
                path.replace_range(word.span.clone(), new);
            }
        }
        path
    }

    /// The path without some of its words, the marks that set them off, and `.txt`.
    fn name(&self, is_dropped: impl Fn(usize) -> bool) -> String {
        let path = self.replacing(|at, _| is_dropped(at).then_some("\0"));
        let tidy = |part: &str| {
            let marked = [".\0", "-\0", "_\0", " \0", "\0.", "\0-", "\0_", "\0 ", "\0"];
            marked.iter().fold(part.to_string(), |part, word| {
                if part.contains('\0') {
                    part.replace(word, "")
                } else {
                    part
                }
            })
        };
        let parts = path.strip_suffix(".txt").unwrap_or(&path).split('/').map(tidy);
        let parts: Vec<String> = parts.filter(|part| !part.is_empty()).collect();
        if parts.is_empty() {
            "case".to_string()
        } else {
            parts.join("/")
        }
    }

    /// Which word is the extension. It tells the side, whatever else the name says.
    fn extension(&self) -> Option<usize> {
        let span = &self.words.last()?.span;
        (span.end == self.path.len() && self.path[..span.start].ends_with('.'))
            .then(|| self.words.len() - 1)
    }

    /// Which words make this the input of `answer`, a path of the same shape.
    fn differences(&self, answer: &Worded) -> Option<Vec<usize>> {
        let mut differences = Vec::new();
        for (at, (ours, theirs)) in self.words.iter().zip(&answer.words).enumerate() {
            if ours.is_input && !theirs.is_input {
                differences.push(at);
            } else if self.path[ours.span.clone()] != answer.path[theirs.span.clone()] {
                return None;
            }
        }
        let last = *differences.last()?;
        self.extension().is_none_or(|extension| extension == last).then_some(differences)
    }

    /// The words that mark a file with no partner as half a case: the extension, or else those that
    /// start or end a name. `notes in english.txt` has none.
    fn marks(&self) -> Vec<usize> {
        let has_no_letter =
            |text: Option<&str>| !text.unwrap_or_default().contains(char::is_alphabetic);
        let is_at_edge = |&at: &usize| {
            let span = &self.words[at].span;
            has_no_letter(self.path[..span.start].rsplit('/').next())
                || has_no_letter(self.path[span.end..].split(['/', '.']).next())
        };
        let mut marks: Vec<usize> = self
            .extension()
            .map_or_else(|| (0..self.words.len()).filter(is_at_edge).collect(), |at| vec![at]);
        let is_input = marks.first().is_some_and(|&first| self.words[first].is_input);
        marks.retain(|&at| self.words[at].is_input == is_input);
        marks
    }
}

/// Every pair and every half. A path that is in neither is left out.
pub fn pair(paths: &[String]) -> Vec<Pair> {
    let files: Vec<Worded> = paths.iter().map(|path| Worded::new(path)).collect();
    let mut shapes: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (at, file) in files.iter().enumerate() {
        shapes.entry(file.replacing(|_, _| Some("\0"))).or_default().push(at);
    }
    let (mut pairs, mut is_used): (Vec<Pair>, Vec<bool>) = (Vec::new(), vec![false; files.len()]);
    for group in shapes.values() {
        let both_ways =
            group.iter().flat_map(|&input| group.iter().map(move |&answer| (input, answer)));
        let mut matches: Vec<(Vec<usize>, usize, usize)> = both_ways
            .filter_map(|(input, answer)| {
                Some((files[input].differences(&files[answer])?, input, answer))
            })
            .collect();
        // The closest first, so that `no-input.in` goes with `no-input.out`, not `no-output.out`.
        matches.sort_by_key(|(words, input, answer)| {
            (words.len(), words.clone(), &paths[*input], &paths[*answer])
        });
        for same in matches.chunk_by(|a, b| (&a.0, a.1) == (&b.0, b.1)) {
            let (words, input, _) = &same[0];
            let answers: Vec<usize> =
                same.iter().map(|one| one.2).filter(|&at| !is_used[at]).collect();
            if !is_used[*input] && !answers.is_empty() {
                answers.iter().chain([input]).for_each(|&at| is_used[at] = true);
                pairs.push(Pair {
                    name: files[*input].name(|at| words.contains(&at)),
                    input: Some(*input),
                    answers,
                });
            }
        }
    }
    // What is left pairs up if it differs in no more than where the words stand, and in `.txt`.
    let mut halves: BTreeMap<String, Vec<Pair>> = BTreeMap::new();
    for (at, file) in files.iter().enumerate().filter(|(at, _)| !is_used[*at]) {
        let marks = file.marks();
        let Some(is_input) = marks.first().map(|&mark| file.words[mark].is_input) else { continue };
        let name = file.name(|word| marks.contains(&word));
        let half = Pair {
            name,
            input: is_input.then_some(at),
            answers: Vec::from_iter((!is_input).then_some(at)),
        };
        halves
            .entry(file.name(|word| file.words[word].is_input == is_input))
            .or_default()
            .push(half);
    }
    for mut halves in halves.into_values() {
        halves.sort_by_key(|half| half.input.is_none());
        if let [input @ Pair { input: Some(_), .. }, answer @ Pair { input: None, .. }] =
            &mut halves[..]
        {
            input.answers = std::mem::take(&mut answer.answers);
            halves.pop();
        }
        pairs.append(&mut halves);
    }
    pairs
}

/// Where the answer of an input belongs.
pub fn answer_of(input: &str) -> String {
    let file = Worded::new(input);
    let marks = file.marks();
    let partner = |word: &str| {
        INPUTS.iter().find(|pair| pair.0.eq_ignore_ascii_case(word)).map(|pair| pair.1)
    };
    file.replacing(|at, word| partner(word).filter(|_| marks.contains(&at)))
}

/// Whether a file's extension says that it is an input or an answer.
pub fn has_case_extension(path: &str) -> bool {
    Worded::new(path).extension().is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::rng::Rng;

    fn paired(paths: &[String]) -> Vec<String> {
        let show = |pair: Pair| {
            let answers: Vec<&str> = pair.answers.iter().map(|&at| paths[at].as_str()).collect();
            format!(
                "{}: {} > {}",
                pair.name,
                pair.input.map_or("", |at| &paths[at]),
                answers.join(" ")
            )
        };
        let mut pairs: Vec<String> = pair(paths).into_iter().map(show).collect();
        pairs.sort();
        pairs
    }

    #[test]
    fn each_layout_gives_its_name() {
        for expected in [
            &["2: input2.txt > output2.txt", "case: input > output"][..],
            &["2: input.2.txt > output.2.txt", "2: in/2.txt > out/2.txt", "2: 2.in > 2.ans 2.out"],
            &["01: input/input01.txt > output/output01.txt", "a: input/a.txt > output/a.out"],
            &[
                "t/1: t/1/input.txt > t/1/expected_output.txt",
                "test1: testInput1.txt > testOutput1.txt",
            ],
            &[
                "a-in: a-in.in > a-in.out",
                "a-out: a-out.in > a-out.out",
                "a.txt: a.txt.in > a.txt.out",
            ],
            &["a-in: a-in.in > ", "a-out: a-out.in > ", "3:  > out3.txt", "1: 1.IN > 1.OUT"],
            &["no-answer: in/no-answer.txt > out/no-answer.txt", "1: 입력1.txt > 출력1.txt"],
        ] {
            let paths = expected.iter().flat_map(|pair| pair.split_whitespace().skip(1));
            let paths: Vec<String> = paths.filter(|&path| path != ">").map(String::from).collect();
            let mut expected = expected.to_vec();
            expected.sort();
            assert_eq!(paired(&paths), expected);
        }
        assert_eq!(pair(&["main.txt", "notes in english.txt", "layout1"].map(String::from)), []);
        assert_eq!(
            ["in/input2.txt", "in-order.in"].map(answer_of),
            ["out/output2.txt", "in-order.out"]
        );
    }

    #[test]
    fn any_mix_of_layouts_pairs_each_input_with_its_own_answer() {
        let mut rng = Rng(8);
        let layouts =
            ["N.W", "W/N.txt", "WN", "W.N.txt", "N/W.txt", "W/W_N.dat", "a/N-W.txt", "N.W.txt"];
        for _ in 0..2000 {
            let (mut paths, mut expected) = (Vec::new(), Vec::new());
            for number in 0..1 + rng.below(6) {
                let name =
                    format!("{number}{}", rng.text(&["a", "1", " b", "x-in-x", "x-out-x"], 2));
                let layout = layouts[rng.below(layouts.len())].replace('N', &name);
                let input = layout.replace('W', INPUTS[rng.below(INPUTS.len())].0);
                let answer = (rng.below(5) > 0)
                    .then(|| layout.replace('W', ANSWERS[rng.below(ANSWERS.len())]));
                expected.push((input.clone(), Vec::from_iter(answer.clone())));
                for path in [input].into_iter().chain(answer) {
                    paths.insert(rng.below(paths.len() + 1), path);
                }
            }
            let named = |pair: Pair| {
                (
                    paths[pair.input.unwrap()].clone(),
                    pair.answers.iter().map(|&at| paths[at].clone()).collect(),
                )
            };
            let mut found: Vec<(String, Vec<String>)> =
                pair(&paths).into_iter().map(named).collect();
            found.sort();
            expected.sort();
            assert_eq!(found, expected);
        }
    }
}
