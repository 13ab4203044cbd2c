//! What a constraint, or a pattern in the examples, can say about an input.

/// The items of the parameter at this position, or one column of its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    pub parameter: usize,
    pub column: Option<usize>,
}

/// A number that can be bounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Quantity {
    /// What a constant is an offset from.
    Zero,
    /// At depth 0 a list's own length, at depth 1 that of each list in it, and so on.
    Length { parameter: usize, depth: usize },
    /// The length of each string.
    Characters(Field),
    /// Each integer.
    Value(Field),
}

/// Such as `n - 1`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term {
    pub quantity: Quantity,
    pub offset: i128,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// The first is at most the second.
    AtMost(Term, Term),
    Differ(Field, Field),
    Remainder {
        of: Quantity,
        divisor: i128,
        remainder: i128,
    },
    Text(Field, Text),
    /// Of the parameter at this position.
    Has(usize, Property),
}

/// What a field's strings are.
#[derive(Clone, Debug, PartialEq)]
pub enum Text {
    Letters(String),
    /// Digits that do not start with 0.
    Number,
    Words(Vec<String>),
    AlwaysFrom(Field),
    OftenFrom(Field),
    /// They come again and again, as categories do.
    Repeated,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    /// What its type says anyway, as in `n은 정수입니다`.
    Type,
    /// The names of the positions in its innermost list.
    Columns(Vec<String>),
    /// Its strings, or else its rows.
    EqualLengths,
    /// These two are of each innermost list.
    Distinct(Key),
    Sorted(Option<usize>),
    /// It is made of some of this other parameter's items, each used at most once.
    Sample(usize),
    /// Its first two columns are the edges of a connected graph, with no loop and no repeated edge.
    Graph {
        nodes: Term,
        first_node: i128,
        is_tree: bool,
    },
    /// Its rows have the lengths 1, 2, 3 and so on.
    Triangle,
    Symmetric,
    Diagonal(i128),
    FirstCell(i128),
    LastCell(i128),
    Border(char),
    /// Each of these characters is in it exactly once.
    Once(String),
}

/// What no two items of a list share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Item,
    Column(usize),
    /// The first two columns, in either order.
    Ends,
}

/// A line of the constraints, or a sentence of ours on the examples.
#[derive(Clone, Default)]
pub struct Constraint {
    pub text: String,
    pub facts: Vec<Fact>,
    /// Whether the facts are all that it says.
    pub is_understood: bool,
    pub is_from_statement: bool,
    /// What it names, or else what the line above it in the outline names.
    pub subjects: Vec<Field>,
    /// Whether it holds for only some of the tests, or is about the result.
    pub is_aside: bool,
}

impl Field {
    pub fn whole(parameter: usize) -> Field {
        Field { parameter, column: None }
    }

    pub fn column(parameter: usize, index: usize) -> Field {
        Field { parameter, column: Some(index) }
    }

    pub fn is_in_row_with(self, other: Field) -> bool {
        self.parameter == other.parameter && self.column.is_some() && other.column.is_some()
    }
}

impl Quantity {
    pub fn length(parameter: usize) -> Quantity {
        Quantity::Length { parameter, depth: 0 }
    }

    pub fn field(self) -> Option<Field> {
        match self {
            Quantity::Zero => None,
            Quantity::Length { parameter, .. } => Some(Field::whole(parameter)),
            Quantity::Characters(field) | Quantity::Value(field) => Some(field),
        }
    }

    pub fn parameter(self) -> Option<usize> {
        self.field().map(|field| field.parameter)
    }

    pub fn is_length(self) -> bool {
        matches!(self, Quantity::Length { .. } | Quantity::Characters(_))
    }

    pub fn is_in_row_with(self, other: Quantity) -> bool {
        self.field().zip(other.field()).is_some_and(|(one, other)| one.is_in_row_with(other))
    }

    pub fn plus(self, offset: i128) -> Term {
        Term { quantity: self, offset }
    }
}

impl Term {
    pub fn constant(number: i128) -> Term {
        Quantity::Zero.plus(number)
    }

    pub fn plus(self, offset: i128) -> Term {
        self.quantity.plus(self.offset + offset)
    }
}

impl Fact {
    pub fn equal(one: Term, other: Term) -> Vec<Fact> {
        vec![Fact::AtMost(one, other), Fact::AtMost(other, one)]
    }

    pub fn between(low: Term, quantity: Quantity, high: Term) -> Vec<Fact> {
        vec![Fact::AtMost(low, quantity.plus(0)), Fact::AtMost(quantity.plus(0), high)]
    }
}

impl Constraint {
    /// Whether it names a field, or names none and so may be about any.
    pub fn may_be_about(&self, field: Field) -> bool {
        let covers = |subject: &Field| {
            subject.parameter == field.parameter
                && subject.column.zip(field.column).is_none_or(|(one, other)| one == other)
        };
        self.subjects.is_empty() || self.subjects.iter().any(covers)
    }
}
