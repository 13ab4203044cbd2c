//! Puts the facts together, to give every quantity a range. Where they leave a gap, it is filled
//! with a guess and recorded.

use super::differences::Differences;
use super::facts::{limits_of, Constraint, Fact, Property, Quantity, Shape, Term};
use super::layout::MAX_COLUMNS;

/// The most numbers or characters in one argument. Sizes that multiply to more are not all meant
/// at once, and would make inputs of gigabytes.
const MAX_ITEMS: i128 = 10_000_000;
const GUESSED_HIGH: i128 = 100;
const GUESSED_INNER_LENGTH: i128 = 10;

/// What the constraints do not settle.
pub struct Gap {
    pub quantity: Quantity,
    /// Such as `no upper bound on n`.
    pub reason: String,
}

pub struct Bounds<'a> {
    pub shapes: &'a [Shape],
    /// Each with only the facts that the generator keeps to.
    pub constraints: Vec<Constraint>,
    pub differences: Differences,
    pub gaps: Vec<Gap>,
    /// For each parameter, how many positions of its innermost list are drawn one by one.
    columns: Vec<usize>,
}

impl<'a> Bounds<'a> {
    pub fn of(shapes: &'a [Shape], constraints: Vec<Constraint>) -> Bounds<'a> {
        let mut bounds = Bounds {
            shapes,
            constraints,
            differences: Differences::default(),
            gaps: Vec::new(),
            columns: vec![0; shapes.len()],
        };
        bounds.find_columns();
        bounds.drop_unusable_facts();
        for (lesser, greater) in bounds.comparisons() {
            for lesser in bounds.each_column(lesser) {
                for greater in bounds.each_column(greater) {
                    bounds.differences.add(lesser, greater);
                }
            }
        }
        for quantity in bounds.quantities() {
            bounds.keep_length_positive(quantity);
        }
        for quantity in bounds.quantities() {
            bounds.fill_range(quantity);
        }
        for parameter in 0..shapes.len() {
            bounds.make_room_for_distinct(parameter);
            bounds.limit_items(parameter);
            bounds.check_items(parameter);
        }
        bounds
    }

    fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.constraints.iter().flat_map(|constraint| &constraint.facts)
    }

    fn comparisons(&self) -> Vec<(Term, Term)> {
        let pair = |fact: &Fact| match *fact {
            Fact::AtMost(lesser, greater) => Some((lesser, greater)),
            Fact::Has(..) => None,
        };
        self.facts().filter_map(pair).collect()
    }

    pub fn properties(&self, parameter: usize) -> impl Iterator<Item = &Property> {
        self.facts().filter_map(move |fact| match fact {
            Fact::Has(owner, property) if *owner == parameter => Some(property),
            _ => None,
        })
    }

    pub fn has(&self, parameter: usize, property: &Property) -> bool {
        self.properties(parameter).any(|own| own == property)
    }

    /// The narrowest `Words` or `Letters` of a parameter, as in `소문자 "w", "a"로 이루어진`.
    pub fn text(&self, parameter: usize) -> Option<&Property> {
        let breadth = |property: &Property| match property {
            Property::Words(_) => Some(0),
            Property::Letters(letters) => Some(letters.len()),
            _ => None,
        };
        self.properties(parameter)
            .filter(|own| breadth(own).is_some())
            .min_by_key(|own| breadth(own))
    }

    /// A list is drawn by columns if some column is bounded, and its length is fixed.
    fn find_columns(&mut self) {
        let comparisons = self.comparisons();
        let mut stated = Differences::default();
        comparisons.iter().for_each(|&(lesser, greater)| stated.add(lesser, greater));
        for term in comparisons.iter().flat_map(|&(lesser, greater)| [lesser, greater]) {
            let Quantity::Column { parameter, .. } = term.quantity else { continue };
            let depth = self.shapes[parameter].lists - 1;
            let length = stated.fixed(Quantity::Length { parameter, depth });
            let length = length.filter(|length| (0..=MAX_COLUMNS as i128).contains(length));
            self.columns[parameter] = length.unwrap_or(0) as usize;
        }
    }

    pub fn columns(&self, parameter: usize) -> Vec<Quantity> {
        (0..self.columns[parameter]).map(|index| Quantity::Column { parameter, index }).collect()
    }

    /// A bound on every value holds for each column.
    fn each_column(&self, term: Term) -> Vec<Term> {
        match term.quantity {
            Quantity::Value { parameter } if self.columns[parameter] > 0 => {
                self.columns(parameter).iter().map(|column| column.plus(term.offset)).collect()
            }
            _ => vec![term],
        }
    }

    /// Whether it has one value in an input, rather than one for each item. Lists within a list
    /// all get one length, as on the site they nearly always do.
    pub fn is_single(&self, quantity: Quantity) -> bool {
        match quantity {
            Quantity::Zero => true,
            Quantity::Length { parameter, depth } => {
                depth < self.shapes[parameter].lists.max(1)
                    || self.has(parameter, &Property::EqualLengths)
            }
            Quantity::Value { parameter } => self.shapes[parameter].lists == 0,
            Quantity::Column { .. } => false,
        }
    }

    fn is_drawn(&self, quantity: Quantity) -> bool {
        match quantity {
            Quantity::Column { parameter, index } => index < self.columns[parameter],
            Quantity::Length { parameter, depth } if depth == self.shapes[parameter].lists => {
                !matches!(self.text(parameter), Some(Property::Words(_)))
            }
            _ => true,
        }
    }

    fn is_usable(&self, fact: &Fact) -> bool {
        match fact {
            Fact::AtMost(lesser, greater) => {
                let pair = [lesser.quantity, greater.quantity];
                let is_in_one_row = pair[0].parameter() == pair[1].parameter()
                    && pair.iter().all(|quantity| matches!(quantity, Quantity::Column { .. }));
                pair.iter().all(|&quantity| self.is_drawn(quantity))
                    && (is_in_one_row || pair.iter().any(|&quantity| self.is_single(quantity)))
            }
            Fact::Has(parameter, Property::Sorted) => self.columns[*parameter] == 0,
            Fact::Has(parameter, Property::Distinct) => {
                let value = Quantity::Value { parameter: *parameter };
                let is_above_other = |(lesser, greater): &(Term, Term)| {
                    greater.quantity == value && lesser.quantity != Quantity::Zero
                };
                self.columns[*parameter] == 0 && !self.comparisons().iter().any(is_above_other)
            }
            Fact::Has(parameter, Property::Letters(letters)) => match self.text(*parameter) {
                Some(Property::Letters(used)) => used.chars().all(|one| letters.contains(one)),
                _ => false,
            },
            Fact::Has(parameter, words @ Property::Words(_)) => {
                self.text(*parameter) == Some(words)
            }
            Fact::Has(..) => true,
        }
    }

    fn drop_unusable_facts(&mut self) {
        for at in 0..self.constraints.len() {
            let facts = self.constraints[at].facts.iter();
            let usable: Vec<Fact> = facts.filter(|fact| self.is_usable(fact)).cloned().collect();
            let constraint = &mut self.constraints[at];
            constraint.is_understood &= usable.len() == constraint.facts.len();
            constraint.facts = usable;
        }
    }

    /// All that are drawn, in that order. Lengths come first, so that each can be its largest.
    pub fn quantities(&self) -> Vec<Quantity> {
        let mut lengths = Vec::new();
        let mut values = Vec::new();
        for (parameter, shape) in self.shapes.iter().enumerate() {
            lengths.extend((0..shape.lengths()).map(|depth| Quantity::Length { parameter, depth }));
            if shape.has_integers() {
                let terms = self.each_column(Quantity::Value { parameter }.plus(0));
                values.extend(terms.iter().map(|term| term.quantity));
            }
        }
        lengths.append(&mut values);
        lengths.retain(|&quantity| self.is_drawn(quantity));
        lengths.sort_by_key(|&quantity| !self.is_single(quantity));
        lengths
    }

    /// The Rust type that it is drawn as.
    pub fn kind(&self, quantity: Quantity) -> &str {
        match quantity {
            Quantity::Zero | Quantity::Length { .. } => "usize",
            Quantity::Value { parameter } | Quantity::Column { parameter, .. } => {
                &self.shapes[parameter].item_kind
            }
        }
    }

    /// As a message names it.
    fn describe(&self, quantity: Quantity) -> String {
        let Some(parameter) = quantity.parameter() else { return "0".to_string() };
        let Shape { name, lists, .. } = &self.shapes[parameter];
        let indexed = |depth: usize| {
            let indexes = ["[i]", "[j]", "[k]"].into_iter().cycle().take(depth);
            format!("{name}{}", String::from_iter(indexes))
        };
        match quantity {
            Quantity::Length { depth, .. } => format!("the length of {}", indexed(depth)),
            Quantity::Column { index, .. } => format!("{}[{index}]", indexed(lists - 1)),
            _ => indexed(*lists),
        }
    }

    /// Nothing is empty unless a constraint says that it may be.
    fn keep_length_positive(&mut self, quantity: Quantity) {
        if matches!(quantity, Quantity::Length { .. }) {
            let least = if self.differences.low(quantity).is_some() { 0 } else { 1 };
            self.differences.add(Term::constant(least), quantity.plus(0));
        }
    }

    fn fill_range(&mut self, quantity: Quantity) {
        let name = self.describe(quantity);
        let kind = self.kind(quantity);
        let (least, greatest) = limits_of(kind).unwrap_or_default();
        let stated = (self.differences.low(quantity), self.differences.high(quantity));
        let reason = match stated {
            (Some(low), Some(high)) if least <= low && high <= greatest => return,
            (Some(_), Some(_)) => format!("the bounds of {name} do not fit {kind}"),
            (Some(_), None) => format!("no upper bound on {name}"),
            (None, Some(_)) => format!("no lower bound on {name}"),
            (None, None) => format!("no bounds on {name}"),
        };
        let usual = match quantity {
            Quantity::Length { depth: 1.., .. } => GUESSED_INNER_LENGTH,
            _ => GUESSED_HIGH,
        };
        let low = stated.0.unwrap_or(stated.1.unwrap_or(1).min(1));
        let high = stated.1.unwrap_or(usual.max(low));
        self.differences.add(Term::constant(low.max(least)), quantity.plus(0));
        self.differences.add(quantity.plus(0), Term::constant(high.min(greatest)));
        self.gaps.push(Gap { quantity, reason });
    }

    /// A list of different numbers is no longer than their range.
    fn make_room_for_distinct(&mut self, parameter: usize) {
        if !self.has(parameter, &Property::Distinct) {
            return;
        }
        let value = Quantity::Value { parameter };
        let length = Quantity::Length { parameter, depth: 0 };
        let low = self.differences.low(value).unwrap_or_default();
        let mut tops = vec![Term::constant(self.differences.high(value).unwrap_or_default())];
        for (lesser, greater) in self.comparisons() {
            if lesser.quantity == value {
                tops.push(greater.plus(-lesser.offset));
            }
        }
        for top in tops {
            self.differences.add(length.plus(0), top.plus(1 - low));
        }
    }

    fn limit_items(&mut self, parameter: usize) {
        let mut room = MAX_ITEMS;
        for depth in 0..self.shapes[parameter].lengths() {
            let quantity = Quantity::Length { parameter, depth };
            let high = self.differences.high(quantity).unwrap_or(1).max(1);
            if high > room {
                let name = &self.shapes[parameter].name;
                let reason = format!("at its largest, {name} would hold over 10 million items");
                self.differences.add(quantity.plus(0), Term::constant(room));
                self.gaps.push(Gap { quantity, reason });
            }
            room /= high.min(room);
        }
    }

    fn check_items(&mut self, parameter: usize) {
        let shape = &self.shapes[parameter];
        let name = &shape.name;
        let reason = if shape.has_text() && self.text(parameter).is_none() {
            format!("no list of the characters in {name}")
        } else if !shape.has_text() && !shape.has_integers() && shape.item_kind != "bool" {
            format!("no bounds on the {} in {name}", shape.item_kind)
        } else {
            return;
        };
        self.gaps.push(Gap { quantity: Quantity::Value { parameter }, reason });
    }
}
