//! What a constraint can say about the arguments of `solution`.

/// A parameter, with its type taken apart: `Vec<Vec<i32>>` is 2 lists around an integer.
pub struct Shape {
    pub name: String,
    pub kind: String,
    pub lists: usize,
    pub item_kind: String,
}

impl Shape {
    /// The type must be an owned one.
    pub fn new(name: String, kind: String) -> Shape {
        let mut item = kind.as_str();
        let mut lists = 0;
        while let Some(inner) = item.strip_prefix("Vec<").and_then(|rest| rest.strip_suffix('>')) {
            item = inner;
            lists += 1;
        }
        Shape { name, lists, item_kind: item.to_string(), kind }
    }

    pub fn has_text(&self) -> bool {
        self.item_kind == "String"
    }

    pub fn has_integers(&self) -> bool {
        limits_of(&self.item_kind).is_some()
    }

    /// How many lengths it has: one for each list, and one for a string.
    pub fn lengths(&self) -> usize {
        self.lists + usize::from(self.has_text())
    }
}

/// The least and the greatest value of an integer type.
pub fn limits_of(kind: &str) -> Option<(i128, i128)> {
    let bits = match kind.get(1..)? {
        "8" => 8,
        "16" => 16,
        "32" => 32,
        "64" | "size" => 64,
        _ => return None,
    };
    match kind.get(..1)? {
        "i" => Some((-(1 << (bits - 1)), (1 << (bits - 1)) - 1)),
        "u" => Some((0, (1 << bits) - 1)),
        _ => None,
    }
}

/// A number that a constraint can bound. A parameter is given by its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Quantity {
    /// What a constant is an offset from.
    Zero,
    /// At depth 0 the parameter's own length, at depth 1 that of each of its items, and so on.
    Length { parameter: usize, depth: usize },
    /// An integer parameter, or each integer in a list.
    Value { parameter: usize },
    /// One position in the innermost list, such as `j` in the rows `[i, j, k]`.
    Column { parameter: usize, index: usize },
}

impl Quantity {
    pub fn parameter(self) -> Option<usize> {
        match self {
            Quantity::Zero => None,
            Quantity::Length { parameter, .. }
            | Quantity::Value { parameter }
            | Quantity::Column { parameter, .. } => Some(parameter),
        }
    }

    pub fn plus(self, offset: i128) -> Term {
        Term { quantity: self, offset }
    }
}

/// Such as `n - 1`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term {
    pub quantity: Quantity,
    pub offset: i128,
}

impl Term {
    pub fn constant(number: i128) -> Term {
        Quantity::Zero.plus(number)
    }

    pub fn plus(self, offset: i128) -> Term {
        self.quantity.plus(self.offset + offset)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// The first is at most the second.
    AtMost(Term, Term),
    /// Of the parameter at this position.
    Has(usize, Property),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    /// What its type says anyway, as in `n은 정수입니다`.
    Type,
    /// The characters of its strings.
    Letters(String),
    /// Each of its strings is one of these.
    Words(Vec<String>),
    /// The names of the positions in its innermost list.
    Columns(Vec<String>),
    EqualLengths,
    Distinct,
    Sorted,
}

/// One line of the constraints.
pub struct Constraint {
    pub text: String,
    pub facts: Vec<Fact>,
    /// Whether the facts are all that it says.
    pub is_understood: bool,
}
