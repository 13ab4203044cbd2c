//! The regular forms of a clause: `1 ≤ n ≤ 100`, and `n은 1 이상 100 이하인 자연수입니다`.

use super::choices;
use super::conditions::is_conditional;
use super::places::{Place, Scope};
use super::scanner::Scanner;
use crate::inference::facts::{Fact, Key, Property, Quantity, Term, Text};
use crate::inference::shape::Shape;

const TOPIC: &str = "의 범위는|의 범위 :|에는|은|는|:";
const ENDINGS: &str = "입니다|이다|있습니다|있다|습니다|됩니다|주어집니다|가집니다|합니다";
const LINKS: &str = "이며|이고|있으며|있고|으며";
/// Words that add nothing to the bounds around them.
const FILLERS: &str = "모두|각각|항상|전부|임의의|정수형|정수|문자열|1차원|2차원|배열|값을|값|인|의|로|가 담겨|가 들어";
const DISTINCT: &str =
    "서로 다릅니다|중복되지 않|중복된 원소를 갖지 않|중복된 원소가 없|중복된 숫자는 없|\
    중복되는 원소가 존재하지 않|중복되는 원소가 없|중복된 값이 없|같은 값이 중복해서 들어있지 않";

#[derive(Clone, Copy)]
pub enum Comparison {
    Below,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Above,
}

const SIGNS: [(&str, Comparison); 6] = [
    ("≠|!=", Comparison::Unequal),
    ("≤|<=|≦|⩽", Comparison::AtMost),
    ("<|＜", Comparison::Below),
    ("==|=", Comparison::Equal),
    ("≥|>=|≧", Comparison::AtLeast),
    (">", Comparison::Above),
];
/// These follow the bound, as in `100 이하`.
const WORDS: [(&str, Comparison); 5] = [
    ("이상|보다 크거나 같고|보다 크거나 같은|보다 크거나 같", Comparison::AtLeast),
    (
        "이하|보다 같거나 작은|보다 작거나 같고|보다 작거나 같은|보다 작거나 같|을 넘지 않|를 넘지 않",
        Comparison::AtMost,
    ),
    ("미만|보다 작고|보다 작은|보다 작", Comparison::Below),
    ("초과|보다 크고|보다 큰|보다 큽니다", Comparison::Above),
    ("와 같|과 같|와 동일|과 동일", Comparison::Equal),
];

fn comparison(text: &mut Scanner, table: &[(&str, Comparison)]) -> Option<Comparison> {
    table.iter().find(|entry| text.eat(entry.0)).map(|entry| entry.1)
}

pub struct Clause<'a, 's> {
    pub scope: &'a mut Scope<'s>,
    /// The previous clause's, until this one names its own.
    pub subjects: Vec<Place>,
    pub facts: Vec<Fact>,
    /// The links of a chain that were complete before the rest failed, as in `0 ≤ a ≤ b < n^2`.
    pub links: Vec<Fact>,
}

impl Clause<'_, '_> {
    pub fn read(&mut self, text: &mut Scanner) -> Option<()> {
        if text.attempt(|text| self.chain(text)).is_some() {
            self.subjects.clear();
            return Some(());
        }
        self.facts.clear();
        let Some(subjects) = text.attempt(|text| self.topic(text)) else {
            // Prose may bring in a subject that is no parameter, so the old one ends with it.
            let subjects = std::mem::take(&mut self.subjects);
            self.predicate(&subjects, text)?;
            self.subjects = subjects;
            return Some(());
        };
        self.subjects = subjects.clone();
        if text.attempt(|text| self.chain(text)).is_some() {
            return Some(());
        }
        self.facts.clear();
        self.predicate(&subjects, text)
    }

    pub fn shape(&self, place: Place) -> &Shape {
        &self.scope.shapes[place.parameter]
    }

    fn compare(&mut self, left: Term, comparison: Comparison, right: Term) -> Option<()> {
        match comparison {
            Comparison::Below => self.facts.push(Fact::AtMost(left.plus(1), right)),
            Comparison::AtMost => self.facts.push(Fact::AtMost(left, right)),
            Comparison::AtLeast => self.facts.push(Fact::AtMost(right, left)),
            Comparison::Above => self.facts.push(Fact::AtMost(right.plus(1), left)),
            Comparison::Equal => self.facts.extend(Fact::equal(left, right)),
            Comparison::Unequal => match (left.quantity, right.quantity) {
                (Quantity::Value(one), Quantity::Value(other)) if left.offset == right.offset => {
                    self.facts.push(Fact::Differ(one, other))
                }
                _ => return None,
            },
        }
        Some(())
    }

    /// `1 ≤ a, b ≤ arr의 길이 < 100`.
    fn chain(&mut self, text: &mut Scanner) -> Option<()> {
        let mut left = self.side(text, true)?;
        // Further on, a comma starts another chain.
        let mut may_be_many = left[0].quantity == Quantity::Zero;
        let mut next = Some(comparison(text, &SIGNS)?);
        while let Some(sign) = next {
            let is_upper = matches!(sign, Comparison::AtMost | Comparison::Below);
            let least =
                text.attempt(|text| self.least_of(text).filter(|_| is_upper && !text.sees("≤|<")));
            let right = least.or_else(|| self.side(text, may_be_many))?;
            for &one in &left {
                right.iter().try_for_each(|&other| self.compare(one, sign, other))?;
            }
            left = right;
            may_be_many = false;
            next = comparison(text, &SIGNS);
            if next.is_some() {
                self.links = self.facts.clone();
            }
        }
        text.eat("인 자연수|인 정수");
        end(text).or_else(|| text.expect(",|;|and"))
    }

    /// `min(n, 100)`, as an upper bound.
    fn least_of(&mut self, text: &mut Scanner) -> Option<Vec<Term>> {
        text.expect("min(|min{")?;
        let first = self.scope.term(text)?;
        text.expect(",")?;
        let second = self.scope.term(text)?;
        text.expect(")|}").map(|()| vec![first, second])
    }

    fn side(&mut self, text: &mut Scanner, may_be_many: bool) -> Option<Vec<Term>> {
        let many = text.attempt(|text| {
            let places =
                self.scope.places(text).filter(|places| may_be_many && places.len() > 1)?;
            places.iter().map(|&place| Some(self.scope.quantity(place)?.plus(0))).collect()
        });
        let named = text.attempt(|text| {
            let name = self.scope.new_name(text).filter(|_| many.is_none())?;
            text.expect("=")?;
            Some((name.to_string(), self.scope.place(&mut text.clone())?))
        });
        self.scope.aliases.extend(named);
        many.or_else(|| Some(vec![self.scope.term(text)?]))
    }

    /// `arr의 원소는`. Words that say what it is may come first, as in `사람의 수 n은`.
    fn topic(&mut self, text: &mut Scanner) -> Option<Vec<Place>> {
        let described = |clause: &mut Self, text: &mut Scanner| {
            text.korean().filter(|words| !is_conditional(&format!("{words} ")))?;
            let places = clause.scope.places(text)?;
            text.expect(TOPIC).map(|()| places)
        };
        let plain = text.attempt(|text| {
            text.attempt(|text| text.expect("각").filter(|()| text.0.starts_with(' ')));
            let mut places = self.scope.places(text).or_else(|| self.unnamed(text))?;
            // `stages에는 5 이하의 자연수가 담겨있다` is about the items.
            if text.sees("에는") {
                places.iter_mut().for_each(|place| place.depth = place.depth.max(1));
            }
            text.expect(TOPIC).map(|()| places)
        });
        plain.or_else(|| described(self, text))
    }

    /// `문자열의 길이`, where only one parameter is a string, or `모든 문자열`.
    fn unnamed(&mut self, text: &mut Scanner) -> Option<Vec<Place>> {
        let is_all = text.eat("모든");
        let is_text = text.eat("문자열");
        if !is_text {
            text.expect("배열")?;
        }
        let mut places = Vec::new();
        let start = *text;
        for (parameter, shape) in self.scope.shapes.iter().enumerate() {
            if (is_text && shape.has_text()) || (!is_text && shape.lists > 0) {
                let depth = if is_text { shape.lists } else { 0 };
                *text = start;
                places.push(self.scope.part(Place { depth, ..Place::whole(parameter) }, text)?);
            }
        }
        (places.len() == 1 || (is_all && !places.is_empty())).then_some(places)
    }

    /// All that follows the subject, up to the clause's end.
    fn predicate(&mut self, subjects: &[Place], text: &mut Scanner) -> Option<()> {
        subjects.first()?;
        let mut places = subjects.to_vec();
        while text.attempt(end).is_none() {
            if text.eat("길이가|길이는|길이|크기가|크기는") {
                places = subjects.iter().map(|place| place.length()).collect();
                continue;
            }
            let known = self.facts.len();
            let phrases = [Self::bound, Self::choice, Self::property, Self::exact_length];
            let is_read = phrases.iter().any(|phrase| {
                self.facts.truncate(known);
                text.attempt(|text| phrase(self, &places, text)).is_some()
            });
            if !is_read {
                self.facts.truncate(known);
                if !text.eat(FILLERS) {
                    // A comma parts two bounds, or two clauses.
                    text.expect(",").filter(|()| known > 0)?;
                }
            }
        }
        if self.facts.is_empty() {
            self.facts
                .extend(subjects.iter().map(|place| Fact::Has(place.parameter, Property::Type)));
        }
        Some(())
    }

    pub fn compare_all(
        &mut self,
        places: &[Place],
        comparison: Comparison,
        bound: Term,
    ) -> Option<()> {
        for &place in places {
            self.compare(self.scope.quantity(place)?.plus(0), comparison, bound)?;
        }
        Some(())
    }

    /// `100 이하`, or `자연수`.
    fn bound(&mut self, places: &[Place], text: &mut Scanner) -> Option<()> {
        if text.eat("자연수|양의 정수") {
            return self.compare_all(places, Comparison::AtLeast, Term::constant(1));
        }
        let bound = self.scope.term(text)?;
        // `5자리 이하` bounds a length.
        let is_count = text.eat("글자|자리");
        let places: Vec<Place> =
            places.iter().map(|&place| if is_count { place.length() } else { place }).collect();
        text.eat("개|명");
        self.compare_all(&places, comparison(text, &WORDS)?, bound)
    }

    /// The `6` of `길이 6인 배열`.
    fn exact_length(&mut self, places: &[Place], text: &mut Scanner) -> Option<()> {
        let length =
            self.scope.term(text).filter(|_| places.iter().all(|place| place.is_length))?;
        if !text.sees("인|입니다|이며|이고|이다") && !text.is_empty() {
            return None;
        }
        self.compare_all(places, Comparison::Equal, length)
    }

    /// `0 또는 1`, `소문자로만 이루어져`, or `"left" 또는 "right"`.
    fn choice(&mut self, places: &[Place], text: &mut Scanner) -> Option<()> {
        if let Some((low, high)) = text.attempt(choices::numbers) {
            let is_of_items = choices::made_of(text).is_some();
            text.eat("중 하나");
            if is_of_items && low >= 0 && places.iter().all(|&place| self.shape(place).has_text()) {
                let digits = choices::DIGITS.get(low as usize..=high as usize)?;
                self.add_text(places, Text::Letters(digits.to_string()));
                return Some(());
            }
            let inner = |&place: &Place| match self.scope.quantity(place) {
                None if is_of_items => place.item(),
                _ => place,
            };
            let places: Vec<Place> = places.iter().map(inner).collect();
            self.compare_all(&places, Comparison::AtLeast, Term::constant(low))?;
            return self.compare_all(&places, Comparison::AtMost, Term::constant(high));
        }
        places.iter().all(|&place| self.shape(place).has_text()).then_some(())?;
        let letters = text.attempt(|text| {
            let is_quoted = text.clone().quoted().is_some();
            let letters = choices::letters(text)?;
            let are_characters = places.iter().all(|&place| place.depth > self.shape(place).lists);
            (choices::made_of(text).is_some() || are_characters || !is_quoted).then_some(letters)
        });
        let choice = match letters {
            Some(letters) => Text::Letters(letters),
            None => {
                let words = choices::words(text)?;
                let levels = usize::from(choices::made_of(text).is_some());
                text.eat("중 하나");
                let is_string = |&place: &Place| place.depth + levels == self.shape(place).lists;
                places.iter().all(is_string).then_some(Text::Words(words))?
            }
        };
        self.add_text(places, choice);
        Some(())
    }

    fn add_text(&mut self, places: &[Place], text: Text) {
        self.facts.extend(places.iter().map(|place| Fact::Text(place.field(), text.clone())));
    }

    fn property(&mut self, places: &[Place], text: &mut Scanner) -> Option<()> {
        if places.iter().all(|place| place.is_length) {
            text.expect("같|동일")?;
            if let [Place { parameter, depth: 1, .. }] = *places {
                self.facts.push(Fact::Has(parameter, Property::EqualLengths));
                return Some(());
            }
            let first = self.scope.quantity(places[0]).filter(|_| places.len() > 1)?;
            return self.compare_all(&places[1..], Comparison::Equal, first.plus(0));
        }
        let is_distinct = text.eat(DISTINCT);
        if !is_distinct {
            text.expect("오름차순으로 정렬되어|비내림차순으로 정렬되어")?;
        }
        for &place in places {
            let lists = if place.column.is_some() { 2 } else { 1 };
            (self.shape(place).lists == lists).then_some(())?;
            let property = match is_distinct {
                true => Property::Distinct(place.column.map_or(Key::Item, Key::Column)),
                false => Property::Sorted(place.column),
            };
            self.facts.push(Fact::Has(place.parameter, property));
        }
        Some(())
    }
}

/// Passes the end of a clause.
pub fn end(text: &mut Scanner) -> Option<()> {
    if text.eat(LINKS) {
        return Some(());
    }
    let has_ending = text.eat(ENDINGS);
    let is_over = text.is_empty() || text.sees(".|)|(단,");
    (is_over || (has_ending && text.sees("("))).then_some(())
}
