//! Reads what a constraint is about: `n`, `arr의 길이`, `board[i][j]`, `s1과 s2의 원소`.

use super::scanner::{is_korean, Scanner};
use crate::inference::facts::{Field, Quantity, Term};
use crate::inference::shape::Shape;
use crate::text::names;

const LENGTH: &str = "길이|크기|자릿수|원소의 개수|원소 개수";
const ENGLISH_LENGTH: &str =
    "length of|Length of|size of|number of characters in|length|Length|len|strlen";
const MAX_SUBJECTS: usize = 16;

/// A part of a parameter.
#[derive(Clone, Copy, PartialEq)]
pub struct Place {
    pub parameter: usize,
    /// 0 for the whole, 1 for each of its items, and so on.
    pub depth: usize,
    pub column: Option<usize>,
    pub is_length: bool,
}

impl Place {
    pub fn whole(parameter: usize) -> Place {
        Place { parameter, depth: 0, column: None, is_length: false }
    }

    pub fn field(self) -> Field {
        Field { parameter: self.parameter, column: self.column }
    }

    pub fn length(self) -> Place {
        Place { is_length: true, ..self }
    }

    pub fn item(self) -> Place {
        Place { depth: self.depth + 1, ..self }
    }
}

/// The names that a constraint may use.
pub struct Scope<'a> {
    pub shapes: &'a [Shape],
    /// Those that earlier constraints brought in, as in `arr의 길이 = n`. A later one hides an earlier.
    pub aliases: Vec<(String, Place)>,
    /// The variables of an input's format, which stand in for the parameters' own names.
    pub variables: &'a [(String, Place)],
}

impl Scope<'_> {
    /// `None` where the place is no number, such as a whole list.
    pub fn quantity(&self, place: Place) -> Option<Quantity> {
        let Place { parameter, depth, column, is_length } = place;
        let shape = &self.shapes[parameter];
        if is_length && depth < shape.lists && column.is_none() {
            return Some(Quantity::Length { parameter, depth });
        }
        if is_length {
            let is_string = shape.has_text() && depth == shape.lists;
            return is_string.then_some(Quantity::Characters(place.field()));
        }
        // The 원소 of a grid are its cells. A column of strings may spell numbers.
        let is_item = depth <= shape.lists && (depth > 0 || shape.lists == 0);
        let is_number = column.is_some() || (shape.has_integers() && is_item);
        is_number.then_some(Quantity::Value(place.field()))
    }

    fn parameter(&self, name: &str) -> Option<usize> {
        self.shapes.iter().position(|shape| shape.name == in_rust(name))
    }

    /// A statement may spell `nbFloors` where the starter code has `nb_floors`.
    fn variable(&self, name: &str) -> Option<Place> {
        let plain = |name: &str| in_rust(name).replace('_', "");
        let exact = self.variables.iter().find(|variable| variable.0 == name);
        let mut alike = self.variables.iter().filter(|variable| plain(&variable.0) == plain(name));
        let found = exact.or(alike.next().filter(|_| alike.next().is_none()));
        // `Vi` is each `V`.
        let each = || {
            let list = plain(name.strip_suffix(['i', 'j', 'k'])?);
            self.variables
                .iter()
                .find(|variable| variable.1.depth > 0 && plain(&variable.0) == list)
        };
        found.or_else(each).map(|variable| variable.1)
    }

    /// Every field that a text names.
    pub fn mentioned(&self, line: &str) -> Vec<Field> {
        let words = line.split(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '_');
        let named = words.filter_map(|word| self.named(&mut Scanner(word)));
        let korean = self.aliases.iter().filter(|it| !it.0.is_ascii() && line.contains(&it.0));
        let mut fields = Vec::from_iter(named.chain(korean.map(|it| it.1)).map(Place::field));
        // `a` says more than `reqs` does in `reqs는 a를 기준으로 정렬되어 있습니다`.
        let columns = Vec::from_iter(fields.iter().copied().filter(|it| it.column.is_some()));
        fields.retain(|field| {
            field.column.is_some() || columns.iter().all(|it| it.parameter != field.parameter)
        });
        fields
    }

    fn named(&self, text: &mut Scanner) -> Option<Place> {
        text.attempt(|text| {
            let Some(name) = text.name().or_else(|| text.quoted()) else {
                let mut korean = self.aliases.iter().rev().filter(|alias| !alias.0.is_ascii());
                return korean.find(|alias| text.eat(&alias.0)).map(|alias| alias.1);
            };
            if !self.variables.is_empty() {
                return self.variable(name);
            }
            let alias = self.aliases.iter().rev().find(|alias| alias.0 == name);
            match (alias, self.parameter(name)) {
                (Some(alias), None) => Some(alias.1),
                (None, Some(parameter)) => Some(Place::whole(parameter)),
                // A column that has a parameter's name could be either.
                _ => None,
            }
        })
    }

    /// A name that stands for nothing yet.
    pub fn new_name<'t>(&self, text: &mut Scanner<'t>) -> Option<&'t str> {
        text.attempt(|text| text.name().filter(|name| self.named(&mut Scanner(name)).is_none()))
    }

    /// One or more places. In `s1, s2의 길이`, the first takes its ending from the last.
    pub fn places(&mut self, text: &mut Scanner) -> Option<Vec<Place>> {
        let mut places = vec![self.place(text)?];
        let mut last = *text;
        while let Some(place) = text.attempt(|text| {
            text.expect(",|와|과|및").filter(|()| places.len() < MAX_SUBJECTS)?;
            let start = *text;
            let place = self.place(text)?;
            last = start;
            Some(place)
        }) {
            places.push(place);
        }
        let count = places.len();
        self.named(&mut last);
        for place in &mut places[..count - 1] {
            if *place == Place::whole(place.parameter) && self.quantity(*place).is_none() {
                *place = self.part(*place, &mut last.clone())?;
            }
        }
        Some(places)
    }

    pub fn place(&mut self, text: &mut Scanner) -> Option<Place> {
        let plain = text.attempt(|text| {
            let whole = self.named(text).or_else(|| self.described(text))?;
            self.part(whole, text)
        });
        plain.or_else(|| text.attempt(|text| self.length_in_english(text)))
    }

    /// `표(board)`.
    fn described(&self, text: &mut Scanner) -> Option<Place> {
        text.korean().filter(|word| !word.contains(' '))?;
        text.expect("(")?;
        let place = self.named(text)?;
        text.expect(")").map(|()| place)
    }

    /// `length of S`, `len(S)` or `|S|`.
    fn length_in_english(&self, text: &mut Scanner) -> Option<Place> {
        text.eat("The|the");
        if !text.eat(ENGLISH_LENGTH) {
            text.0 = text.0.trim_start().strip_prefix('|')?;
        }
        let place = self.named(text).or_else(|| {
            text.expect("(|each|any|the|a")?;
            self.named(text)
        })?;
        text.0 = text.0.trim_start_matches([')', '|']);
        Some(place.length())
    }

    /// Reads what follows a name, such as `의 각 원소의 길이 (= m)`.
    pub fn part(&mut self, mut place: Place, text: &mut Scanner) -> Option<Place> {
        let mut indexes = Vec::new();
        while text.0.starts_with('[') {
            text.eat("[");
            place = place.item();
            match text.name() {
                // `[i][i]` is only the diagonal.
                Some(index) if indexes.contains(&index) => return None,
                Some(index) => indexes.push(index),
                None if place.depth != self.shapes[place.parameter].lists => return None,
                None => place.column = Some(text.number()?.try_into().ok()?),
            }
            text.expect("]")?;
        }
        text.eat("배열|문자열|리스트");
        if text.eat(".length()|.length|.size()|'s length|length") {
            return Some(place.length());
        }
        while let Some(inner) = text.attempt(|text| self.step(place, text)) {
            place = inner;
        }
        let alias = text.attempt(|text| {
            text.expect("(")?;
            text.eat("=");
            // An attempt that failed further on may have brought it in already.
            let name = text.name()?;
            let known = self.named(&mut Scanner(name));
            text.expect(")").filter(|()| known.is_none_or(|known| known == place))?;
            Some(name)
        });
        self.aliases.extend(alias.map(|name| (name.to_string(), place)));
        skip_remark(text);
        Some(place)
    }

    fn step(&self, place: Place, text: &mut Scanner) -> Option<Place> {
        let shape = &self.shapes[place.parameter];
        if place.is_length {
            return None;
        }
        text.eat("의");
        let is_each = text.eat("각각의|각|모든");
        let is_integer = shape.has_integers() && place.depth == shape.lists;
        if is_integer {
            return text.expect("값|크기").map(|()| place);
        }
        if text.eat(LENGTH) {
            return Some(place.length());
        }
        if text.eat("원소들|원소|요소|성분|값") || (is_each && text.eat("행|수|숫자|칸|문자열"))
        {
            skip_remark(text);
            return Some(place.item());
        }
        // In `prices의 각 가격은`, the story's word for an item.
        if is_each && place.depth < shape.lists && story_word(text).is_some() {
            return Some(place.item());
        }
        // The site counts rows as `행의 길이`, and the length of a row as `열의 길이`.
        let side = if text.eat("행|세로") {
            place
        } else {
            text.expect("열|가로").map(|()| place.item())?
        };
        skip_remark(text);
        text.eat("(row)|(column)");
        text.eat("의");
        text.expect("길이|크기|개수")?;
        (place.depth == 0 && shape.lengths() == 2).then_some(side.length())
    }

    /// A number or a place, and any number that is added to it.
    pub fn term(&mut self, text: &mut Scanner) -> Option<Term> {
        text.attempt(|text| {
            let term = if text.eat("(") {
                // No deeper than one pair of brackets.
                let inner = if text.sees("(") { None } else { self.term(text) };
                text.expect(")").and(inner)?
            } else if let Some(number) = text.number() {
                Term::constant(number)
            } else {
                let place = self.place(text)?;
                self.take_aliases(place, text);
                self.quantity(place)?.plus(0)
            };
            let offset = text.attempt(|text| {
                let sign = if text.eat("+") { 1 } else { text.expect("-|−").map(|()| -1)? };
                Some(sign * text.number()?)
            });
            Some(term.plus(offset.unwrap_or(0)))
        })
    }

    /// Reads the new names in `land의 길이 = 땅의 세로 길이 = n`.
    pub fn take_aliases(&mut self, place: Place, text: &mut Scanner) {
        while let Some(name) = text.attempt(|text| {
            text.expect("=")?;
            let name =
                self.new_name(text).or_else(|| text.korean().filter(|_| !text.is_empty()))?;
            (text.is_empty() || text.sees("=|≤|<|)")).then_some(name)
        }) {
            self.aliases.push((name.to_string(), place));
        }
    }
}

fn in_rust(name: &str) -> String {
    names::in_rust([&name.to_string()]).concat()
}

/// Passes one Korean word, up to the ending that makes it a subject or an owner.
fn story_word(text: &mut Scanner) -> Option<()> {
    let start = text.0.trim_start();
    let word = &start[..start.find(|symbol| !is_korean(symbol))?];
    let stem = word.strip_suffix(['은', '는', '의']).filter(|stem| !stem.is_empty())?;
    text.0 = &start[stem.len()..];
    Some(())
}

/// Passes a remark in brackets that only says what a thing is, such as `(각 건물의 내구도)`.
fn skip_remark(text: &mut Scanner) {
    text.attempt(|text| {
        text.expect("(")?;
        text.eat("즉,");
        text.korean().filter(|remark| !remark.ends_with('다') && !remark.contains("제외"))?;
        text.expect(")")
    });
}
