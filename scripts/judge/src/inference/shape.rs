//! A parameter: its type, how its values are laid out, and what it holds in each example.

use super::facts::{Field, Quantity};
use crate::text::json::Json;

pub const MAX_COLUMNS: usize = 16;

#[derive(Clone)]
pub struct Shape {
    pub name: String,
    /// Its owned Rust type, and that type taken apart: `Vec<Vec<i32>>` is 2 lists around an `i32`.
    pub kind: String,
    pub lists: usize,
    pub item_kind: String,
    pub form: Form,
    /// Those of a row. Any other item is its own only column.
    pub columns: Vec<Column>,
    /// Its value in each example, taken apart as `form` says.
    pub examples: Vec<Value>,
}

#[derive(Clone, PartialEq)]
pub enum Form {
    Plain,
    /// The innermost list is a row, such as `[u, v, weight]`.
    Columns,
    /// A string is a row, such as `"09:30 ON"`, with these texts between its columns.
    Fields(Vec<String>),
    /// A string is one more list, such as `"3 -1 4"`, with spaces between its items.
    Tokens,
}

#[derive(Clone)]
pub struct Column {
    pub name: Option<String>,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Within a string, it may be padded with zeros to this many digits.
    Integer {
        digits: usize,
    },
    /// `HH:MM` as a number of minutes, or `HH:MM:SS` as one of seconds.
    Clock {
        has_seconds: bool,
    },
    Text,
    Bool,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Value {
    Integer(i128),
    Text(String),
    List(Vec<Value>),
}

impl Shape {
    pub fn new(name: String, kind: &str) -> Shape {
        let kind = owned(kind);
        let mut item = kind.as_str();
        let mut lists = 0;
        while let Some(inner) = list_item(item) {
            item = inner;
            lists += 1;
        }
        let item_kind = item.to_string();
        let only = match item {
            "String" => Kind::Text,
            "bool" => Kind::Bool,
            _ if limits_of(item).is_some() => Kind::Integer { digits: 0 },
            _ => Kind::Other,
        };
        let columns = vec![Column { name: None, kind: only }];
        Shape { name, kind, lists, item_kind, form: Form::Plain, columns, examples: Vec::new() }
    }

    pub fn has_text(&self) -> bool {
        self.item_kind == "String"
    }

    pub fn has_integers(&self) -> bool {
        limits_of(&self.item_kind).is_some()
    }

    pub fn has_rows(&self) -> bool {
        matches!(self.form, Form::Columns | Form::Fields(_))
    }

    /// How many lengths its type has: one for each list, and one for a string.
    pub fn lengths(&self) -> usize {
        self.lists + usize::from(self.has_text())
    }

    /// How many lists lie around an item.
    pub fn depth(&self) -> usize {
        match self.form {
            Form::Plain | Form::Fields(_) => self.lists,
            Form::Columns => self.lists - 1,
            Form::Tokens => self.lists + 1,
        }
    }

    /// The length of each of its strings, or else of each of its rows.
    pub fn row_length(&self, parameter: usize) -> Quantity {
        if self.has_text() && self.lists == 1 {
            return Quantity::Characters(Field::whole(parameter));
        }
        Quantity::Length { parameter, depth: 1 }
    }

    /// `None` for a value that is not of its type.
    pub fn value_of(&self, json: &Json) -> Option<Value> {
        self.value_within(json, self.lists)
    }

    fn value_within(&self, json: &Json, lists: usize) -> Option<Value> {
        if lists > 0 {
            let items = json.list()?.iter().map(|item| self.value_within(item, lists - 1));
            return items.collect::<Option<_>>().map(Value::List);
        }
        match self.columns[0].kind {
            Kind::Text => json.text().map(|text| Value::Text(text.to_string())),
            Kind::Integer { .. } => {
                let (least, greatest) = limits_of(&self.item_kind)?;
                let number: i128 = json.to_string().parse().ok()?;
                (least..=greatest).contains(&number).then_some(Value::Integer(number))
            }
            _ => Some(Value::Text(json.to_string())),
        }
    }
}

impl Kind {
    pub fn is_number(self) -> bool {
        matches!(self, Kind::Integer { .. } | Kind::Clock { .. })
    }
}

impl Value {
    /// Those of a list.
    pub fn items(&self) -> &[Value] {
        match self {
            Value::List(items) => items,
            _ => &[],
        }
    }

    pub fn items_mut(&mut self) -> &mut [Value] {
        match self {
            Value::List(items) => items,
            _ => &mut [],
        }
    }

    /// All that lie within this many lists.
    pub fn within(&self, lists: usize) -> Vec<&Value> {
        let mut values = vec![self];
        for _ in 0..lists {
            values = values.into_iter().flat_map(Value::items).collect();
        }
        values
    }

    pub fn integer(&self) -> Option<i128> {
        let Value::Integer(number) = self else { return None };
        Some(*number)
    }

    pub fn text(&self) -> Option<&str> {
        let Value::Text(text) = self else { return None };
        Some(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(text.to_string())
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

/// The type that holds a parameter's value: `Vec<String>` for `&[&str]`.
fn owned(kind: &str) -> String {
    let mut kind = kind.trim().trim_start_matches('&');
    if kind.starts_with('\'') {
        kind = kind.split_once(' ').unwrap_or_default().1;
    }
    let slice_item = kind.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    match list_item(kind).or(slice_item.filter(|item| !item.contains(';'))) {
        Some(item) => format!("Vec<{}>", owned(item)),
        None if kind == "str" => "String".to_string(),
        None => kind.to_string(),
    }
}

fn list_item(kind: &str) -> Option<&str> {
    kind.strip_prefix("Vec<")?.strip_suffix('>')
}
