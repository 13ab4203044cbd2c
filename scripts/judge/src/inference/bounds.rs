//! All that is known of an input so far, and the range that it leaves for each quantity.

use super::check::{examples, Example};
use super::differences::Differences;
use super::facts::{Constraint, Fact, Field, Property, Quantity, Term, Text};
use super::shape::{Form, Kind, Shape};

pub struct Bounds<'a> {
    pub shapes: &'a [Shape],
    pub examples: Vec<Example<'a>>,
    /// Each with only the facts that the generator keeps to.
    pub constraints: Vec<Constraint>,
    pub differences: Differences,
    /// The quantities whose upper bound may be lower than the problem's.
    pub open: Vec<Quantity>,
    /// The lengths that are the same throughout each example.
    uniform: Vec<Quantity>,
    /// Those that only a guess could draw, each with the reason.
    pub guesses: Vec<(Field, String)>,
}

impl<'a> Bounds<'a> {
    pub fn new(shapes: &'a [Shape]) -> Bounds<'a> {
        let mut bounds = Bounds {
            shapes,
            examples: examples(shapes),
            constraints: Vec::new(),
            differences: Differences::default(),
            open: Vec::new(),
            uniform: Vec::new(),
            guesses: Vec::new(),
        };
        for length in bounds.quantities().into_iter().filter(|quantity| quantity.is_length()) {
            let lengths = bounds.numbers_by_example(length);
            let pairs = Vec::from_iter(lengths.iter().flat_map(|lengths| lengths.windows(2)));
            // Rows nearly always have one length. Strings need some evidence.
            let is_likely = pairs.len() >= 2 || matches!(length, Quantity::Length { .. });
            if is_likely && pairs.iter().all(|pair| pair[0] == pair[1]) {
                bounds.uniform.push(length);
            }
        }
        bounds
    }

    pub fn holds(&self, facts: &[Fact]) -> bool {
        self.examples.iter().all(|example| facts.iter().all(|fact| example.keeps(fact)))
    }

    /// Adds a line of the statement, less the facts that cannot be used. A line that an example
    /// breaks was misread, and gives none.
    pub fn add_stated(&mut self, mut line: Constraint) {
        let mut facts = Vec::new();
        for fact in std::mem::take(&mut line.facts) {
            let usable = self.for_each_column(fact).filter(|fact| self.is_usable(fact));
            let known = facts.len();
            facts.extend(usable);
            line.is_understood &= facts.len() > known;
        }
        if !self.holds(&facts) {
            facts.clear();
            line.is_understood = false;
        }
        self.add(Constraint { facts, is_from_statement: true, ..line });
    }

    /// Adds a pattern if every example has it. `sentence` follows the words `In every example,`.
    pub fn add_pattern(&mut self, sentence: &str, facts: Vec<Fact>) -> bool {
        let is_kept = !self.examples.is_empty() && self.holds(&facts);
        if is_kept {
            self.add_remark(format!("In every example, {sentence}."), facts);
        }
        is_kept
    }

    pub fn add_remark(&mut self, text: String, facts: Vec<Fact>) {
        self.add(Constraint { text, facts, is_understood: true, ..Constraint::default() });
    }

    fn add(&mut self, constraint: Constraint) {
        for fact in &constraint.facts {
            if let Fact::AtMost(lesser, greater) = *fact {
                self.differences.add(lesser, greater);
            }
        }
        self.constraints.push(constraint);
    }

    /// What holds for every value in a row holds for each column.
    fn for_each_column(&self, fact: Fact) -> impl Iterator<Item = Fact> {
        let fields = |field: Field| match self.shapes[field.parameter].form {
            Form::Columns if field.column.is_none() => self.fields_of(field.parameter),
            _ => vec![field],
        };
        let terms = |term: Term| -> Vec<Term> {
            let (field, of): (Field, fn(Field) -> Quantity) = match term.quantity {
                Quantity::Value(field) => (field, Quantity::Value),
                Quantity::Characters(field) => (field, Quantity::Characters),
                _ => return vec![term],
            };
            fields(field).into_iter().map(|field| of(field).plus(term.offset)).collect()
        };
        let mut facts = Vec::new();
        match fact {
            Fact::AtMost(lesser, greater) => {
                for lesser in terms(lesser) {
                    facts.extend(terms(greater).iter().map(|&it| Fact::AtMost(lesser, it)));
                }
            }
            Fact::Text(field, text) => {
                facts.extend(fields(field).into_iter().map(|it| Fact::Text(it, text.clone())))
            }
            fact => facts.push(fact),
        }
        facts.into_iter()
    }

    fn is_usable(&self, fact: &Fact) -> bool {
        match *fact {
            Fact::AtMost(Term { quantity: one, .. }, Term { quantity: other, .. }) => {
                let is_row_width = |quantity: Quantity| {
                    matches!(quantity, Quantity::Length { parameter, depth }
                        if self.shapes[parameter].form == Form::Columns
                            && depth == self.shapes[parameter].depth())
                };
                let exists = |it: Quantity| it == Quantity::Zero || self.exists(it);
                let is_simple =
                    one.is_in_row_with(other) || self.is_single(one) || self.is_single(other);
                (exists(one) && exists(other) && is_simple)
                    || (one == Quantity::Zero && is_row_width(other))
                    || (other == Quantity::Zero && is_row_width(one))
            }
            Fact::Differ(one, other) => {
                let values = [one, other].map(Quantity::Value);
                values.iter().all(|&value| self.exists(value))
                    && (one.is_in_row_with(other) || values.iter().all(|&it| self.is_single(it)))
            }
            Fact::Text(field, _) => self.exists(Quantity::Characters(field)),
            Fact::Has(parameter, Property::Sorted(_) | Property::Distinct(_)) => {
                self.shapes[parameter].depth() > 0
            }
            Fact::Has(..) | Fact::Remainder { .. } => true,
        }
    }

    /// Whether a parameter's form has such a quantity.
    fn exists(&self, quantity: Quantity) -> bool {
        let Some(field) = quantity.field() else { return false };
        let is_field = self.fields_of(field.parameter).contains(&field);
        match quantity {
            Quantity::Length { parameter, depth } => depth < self.shapes[parameter].depth(),
            Quantity::Characters(_) => is_field && self.kind(field) == Kind::Text,
            _ => is_field && self.kind(field).is_number(),
        }
    }

    pub fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.constraints.iter().flat_map(|constraint| &constraint.facts)
    }

    /// Each pair of a lesser and a greater term, as the statement itself has them.
    pub fn stated_comparisons(&self) -> impl Iterator<Item = (Term, Term)> + '_ {
        let lines = self.constraints.iter().filter(|line| line.is_from_statement);
        lines.flat_map(|line| &line.facts).filter_map(|fact| match *fact {
            Fact::AtMost(lesser, greater) => Some((lesser, greater)),
            _ => None,
        })
    }

    pub fn is_stated_above(&self, quantity: Quantity) -> bool {
        self.stated_comparisons().any(|(lesser, _)| lesser.quantity == quantity)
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

    pub fn texts(&self, field: Field) -> impl Iterator<Item = &Text> {
        self.facts().filter_map(move |fact| match fact {
            Fact::Text(owner, text) if *owner == field => Some(text),
            _ => None,
        })
    }

    /// The narrowest alphabet, as in `소문자 "w", "a"로 이루어진`.
    pub fn letters(&self, field: Field) -> Option<&str> {
        let alphabets = self.texts(field).filter_map(|text| match text {
            Text::Letters(letters) => Some(letters.as_str()),
            _ => None,
        });
        alphabets.min_by_key(|letters| letters.len())
    }

    /// Whether its strings are picked whole, so that their lengths are not drawn.
    pub fn is_picked(&self, field: Field) -> bool {
        self.texts(field).any(|text| matches!(text, Text::Words(_) | Text::AlwaysFrom(_)))
    }

    pub fn fields_of(&self, parameter: usize) -> Vec<Field> {
        let shape = &self.shapes[parameter];
        if !shape.has_rows() {
            return vec![Field::whole(parameter)];
        }
        (0..shape.columns.len()).map(|index| Field::column(parameter, index)).collect()
    }

    pub fn fields(&self) -> Vec<Field> {
        (0..self.shapes.len()).flat_map(|parameter| self.fields_of(parameter)).collect()
    }

    pub fn kind(&self, field: Field) -> Kind {
        self.shapes[field.parameter].columns[field.column.unwrap_or(0)].kind
    }

    /// Whether it has one value in an input, rather than one for each item.
    pub fn is_single(&self, quantity: Quantity) -> bool {
        let Some(Field { parameter, column }) = quantity.field() else { return true };
        let shape = &self.shapes[parameter];
        let is_stated =
            quantity == shape.row_length(parameter) && self.has(parameter, &Property::EqualLengths);
        let is_outermost = match quantity {
            Quantity::Length { depth, .. } => depth == 0,
            _ => shape.depth() == 0 && column.is_none(),
        };
        is_outermost || is_stated || self.uniform.contains(&quantity)
    }

    /// All that are drawn, in that order. Lengths come first, so that each can be its largest.
    pub fn quantities(&self) -> Vec<Quantity> {
        let mut quantities = Vec::new();
        for (parameter, shape) in self.shapes.iter().enumerate() {
            let lists = if self.has(parameter, &Property::Triangle) { 1 } else { shape.depth() };
            quantities.extend((0..lists).map(|depth| Quantity::Length { parameter, depth }));
            for field in self.fields_of(parameter) {
                match self.kind(field) {
                    Kind::Text if !self.is_picked(field) => {
                        quantities.push(Quantity::Characters(field))
                    }
                    kind if kind.is_number() => quantities.push(Quantity::Value(field)),
                    _ => {}
                }
            }
        }
        quantities.sort_by_key(|&quantity| (!self.is_single(quantity), !quantity.is_length()));
        quantities
    }

    pub fn singles(&self) -> Vec<Quantity> {
        self.quantities().into_iter().filter(|&quantity| self.is_single(quantity)).collect()
    }

    pub fn numbers_by_example(&self, quantity: Quantity) -> Vec<Vec<i128>> {
        self.examples.iter().map(|example| example.numbers(quantity)).collect()
    }

    /// Its least and its greatest value in the examples.
    pub fn seen(&self, quantity: Quantity) -> Option<(i128, i128)> {
        let numbers = self.numbers_by_example(quantity).concat();
        Some((*numbers.iter().min()?, *numbers.iter().max()?))
    }

    /// The lines that may say more than was understood.
    pub fn unread(&self) -> impl Iterator<Item = &Constraint> {
        self.constraints.iter().filter(|line| !line.is_understood && !line.is_aside)
    }

    /// The Rust type that it is drawn as.
    pub fn rust_type(&self, quantity: Quantity) -> &str {
        match quantity {
            Quantity::Value(field) if self.shapes[field.parameter].has_text() => "i64",
            Quantity::Value(field) => &self.shapes[field.parameter].item_kind,
            _ => "usize",
        }
    }

    /// As a comment or a message names it.
    pub fn describe(&self, quantity: Quantity) -> String {
        let Some(field) = quantity.field() else { return "0".to_string() };
        let shape = &self.shapes[field.parameter];
        let indexed = |depth: usize| {
            let indexes = ["[i]", "[j]", "[k]"].into_iter().cycle().take(depth);
            format!("{}{}", shape.name, String::from_iter(indexes))
        };
        let cell = || match field.column {
            Some(index) => match &shape.columns[index].name {
                Some(name) => name.clone(),
                None => format!("{}[{index}]", indexed(shape.depth())),
            },
            None => indexed(shape.depth()),
        };
        match quantity {
            Quantity::Length { depth, .. } => format!("the length of {}", indexed(depth)),
            Quantity::Characters(_) => format!("the length of {}", cell()),
            _ => cell(),
        }
    }

    pub fn describe_term(&self, term: Term) -> String {
        let name = self.describe(term.quantity);
        match term.offset {
            0 => name,
            1.. => format!("{name} + {}", term.offset),
            _ => format!("{name} - {}", -term.offset),
        }
    }
}
