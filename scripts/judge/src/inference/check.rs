//! Holds a fact against the examples. One that any example breaks is never used, so every example is
//! an input that the generator could make.

use super::facts::{Fact, Field, Key, Property, Quantity, Term, Text};
use super::shape::{Shape, Value};
use std::collections::{HashMap, HashSet};

/// One example of all the parameters.
#[derive(Clone, Copy)]
pub struct Example<'a> {
    shapes: &'a [Shape],
    number: usize,
}

pub fn examples(shapes: &[Shape]) -> Vec<Example<'_>> {
    (0..shapes[0].examples.len()).map(|number| Example { shapes, number }).collect()
}

impl<'a> Example<'a> {
    pub fn value(self, parameter: usize) -> &'a Value {
        &self.shapes[parameter].examples[self.number]
    }

    pub fn cells(self, field: Field) -> Vec<&'a Value> {
        let items = self.value(field.parameter).within(self.shapes[field.parameter].depth());
        let cell = |item: &'a Value| field.column.map_or(Some(item), |at| item.items().get(at));
        items.into_iter().filter_map(cell).collect()
    }

    pub fn texts(self, field: Field) -> Vec<&'a str> {
        self.cells(field).into_iter().filter_map(Value::text).collect()
    }

    pub fn numbers(self, quantity: Quantity) -> Vec<i128> {
        match quantity {
            Quantity::Zero => vec![0],
            Quantity::Length { parameter, depth } => {
                let lists = self.value(parameter).within(depth);
                lists.iter().map(|list| list.items().len() as i128).collect()
            }
            Quantity::Characters(field) => {
                self.texts(field).iter().map(|text| text.chars().count() as i128).collect()
            }
            Quantity::Value(field) => {
                self.cells(field).into_iter().filter_map(Value::integer).collect()
            }
        }
    }

    /// The lists that hold a parameter's items.
    pub fn innermost_lists(self, parameter: usize) -> Vec<&'a [Value]> {
        let Some(outer) = self.shapes[parameter].depth().checked_sub(1) else { return Vec::new() };
        self.value(parameter).within(outer).into_iter().map(Value::items).collect()
    }

    pub fn keeps(self, fact: &Fact) -> bool {
        match *fact {
            Fact::AtMost(lesser, greater) => self.is_at_most(lesser, greater),
            Fact::Differ(one, other) => {
                self.cells(one).iter().zip(self.cells(other)).all(|(one, other)| *one != other)
            }
            Fact::Remainder { of, divisor, remainder } => {
                self.numbers(of).iter().all(|number| number.rem_euclid(divisor) == remainder)
            }
            Fact::Text(field, ref text) => self.has_text(field, text),
            Fact::Has(parameter, ref property) => self.has(parameter, property),
        }
    }

    fn is_at_most(self, lesser: Term, greater: Term) -> bool {
        let [lows, highs] = [lesser, greater].map(|term| self.numbers(term.quantity));
        let holds = |(low, high): (&i128, &i128)| low + lesser.offset <= high + greater.offset;
        if lesser.quantity.is_in_row_with(greater.quantity) {
            return lows.iter().zip(&highs).all(holds);
        }
        lows.iter().max().zip(highs.iter().min()).is_none_or(holds)
    }

    fn has_text(self, field: Field, text: &Text) -> bool {
        let mut own = self.texts(field).into_iter();
        match text {
            Text::Letters(letters) => own.flat_map(str::chars).all(|one| letters.contains(one)),
            Text::Number => own.all(|text| {
                text.starts_with(|first| first != '0') && text.bytes().all(|it| it.is_ascii_digit())
            }),
            Text::Words(words) => own.all(|text| words.iter().any(|word| word == text)),
            Text::AlwaysFrom(source) => {
                let source: HashSet<&str> = self.texts(*source).into_iter().collect();
                own.all(|text| source.contains(text))
            }
            Text::OftenFrom(_) | Text::Repeated => true,
        }
    }

    fn has(self, parameter: usize, property: &Property) -> bool {
        let rows = self.value(parameter).items();
        let lists = self.innermost_lists(parameter);
        let cell = |row: usize, column: usize| rows.get(row)?.items().get(column)?.integer();
        let texts = self.texts(Field::whole(parameter));
        match *property {
            Property::Type | Property::Columns(_) => true,
            Property::EqualLengths => {
                let lengths = self.numbers(self.shapes[parameter].row_length(parameter));
                lengths.windows(2).all(|pair| pair[0] == pair[1])
            }
            Property::Distinct(key) => lists.iter().all(|list| is_distinct(list, key)),
            Property::Sorted(None) => lists.iter().all(|list| list.is_sorted()),
            Property::Sorted(Some(column)) => rows.is_sorted_by_key(|row| row.items().get(column)),
            Property::Sample(source) => is_sample(rows, self.value(source).items()),
            Property::Graph { nodes, first_node, is_tree } => {
                let count = self.numbers(nodes.quantity).first().unwrap_or(&0) + nodes.offset;
                (!is_tree || rows.len() as i128 == count - 1)
                    && is_distinct(rows, Key::Ends)
                    && is_connected(rows, first_node, count)
            }
            Property::Triangle => (1..).zip(rows).all(|(width, row)| row.items().len() == width),
            Property::Symmetric => (0..rows.len())
                .all(|row| (0..rows.len()).all(|column| cell(row, column) == cell(column, row))),
            Property::Diagonal(value) => (0..rows.len()).all(|at| cell(at, at) == Some(value)),
            Property::FirstCell(value) | Property::LastCell(value) => {
                let cells = self.numbers(Quantity::Value(Field::whole(parameter)));
                let is_first = matches!(property, Property::FirstCell(_));
                Some(&value) == if is_first { cells.first() } else { cells.last() }
            }
            Property::Border(wall) => {
                let mut ends = texts.first().into_iter().chain(texts.last());
                ends.all(|row| row.chars().all(|symbol| symbol == wall))
                    && texts.iter().all(|row| row.starts_with(wall) && row.ends_with(wall))
            }
            Property::Once(ref marks) => {
                marks.chars().all(|mark| texts.concat().matches(mark).count() == 1)
            }
        }
    }
}

fn is_distinct(list: &[Value], key: Key) -> bool {
    let mut seen = HashSet::new();
    list.iter().all(|item| {
        let [one, other] = [0, 1].map(|column| item.items().get(column));
        seen.insert(match key {
            Key::Item => [Some(item), None],
            Key::Column(column) => [item.items().get(column), None],
            Key::Ends => [one.min(other), one.max(other)],
        })
    })
}

fn is_sample(part: &[Value], whole: &[Value]) -> bool {
    let mut left: HashMap<&Value, i64> = HashMap::new();
    whole.iter().for_each(|item| *left.entry(item).or_default() += 1);
    part.iter().for_each(|item| *left.entry(item).or_default() -= 1);
    left.values().all(|&count| count >= 0)
}

/// Whether edges, none of them a loop, join all of these nodes and no other.
fn is_connected(edges: &[Value], first_node: i128, count: i128) -> bool {
    let mut neighbours: HashMap<i128, Vec<i128>> = HashMap::new();
    for edge in edges {
        let [Value::Integer(one), Value::Integer(other), ..] = *edge.items() else { return false };
        if one == other || one.min(other) < first_node || one.max(other) >= first_node + count {
            return false;
        }
        neighbours.entry(one).or_default().push(other);
        neighbours.entry(other).or_default().push(one);
    }
    let mut reached = HashSet::new();
    let mut next = vec![first_node];
    while let Some(node) = next.pop() {
        reached.insert(node);
        next.extend(neighbours.remove(&node).unwrap_or_default());
    }
    reached.len() as i128 == count
}
