//! Spells how a parameter's lists are drawn, and what is done to them afterwards.

use super::{block, closure, Writer};
use crate::inference::facts::{Fact, Field, Key, Property, Quantity};
use crate::inference::shape::Form;

impl Writer<'_> {
    /// Draws a parameter that is not one number.
    pub(super) fn argument(&mut self, parameter: usize) {
        self.comments(|writer, quantity| {
            let is_drawn = writer.variables.iter().any(|variable| variable.quantity == quantity);
            quantity.parameter() == Some(parameter) && !is_drawn
        });
        let bounds = self.bounds;
        let shape = &bounds.shapes[parameter];
        let name = self.name_of(parameter);
        let source = bounds.properties(parameter).find_map(|property| match *property {
            Property::Sample(source) => Some(self.name_of(source)),
            _ => None,
        });
        let value =
            source.map_or_else(|| self.list(parameter, 0), |source| format!("{source}.clone()"));
        let mut changes = Vec::new();
        for property in bounds.properties(parameter) {
            changes.extend(self.change(parameter, property).filter(|it| !changes.contains(it)));
        }
        let prefix = if changes.is_empty() { "" } else { "mut " };
        let kind = if self.spelled(parameter).is_some() {
            String::new()
        } else {
            format!(": {}", shape.kind)
        };
        self.assign(&format!("{prefix}{name}{kind}"), &value);
        self.lines.extend(changes.iter().flat_map(|change| change.lines()).map(String::from));
    }

    /// An expression for what lies at this depth.
    fn list(&mut self, parameter: usize, depth: usize) -> String {
        let bounds = self.bounds;
        let lists = bounds.shapes[parameter].depth();
        if depth == lists {
            return self.item(parameter);
        }
        let quantity = Quantity::Length { parameter, depth };
        let mut statements = Vec::new();
        let length = self.value_of(quantity).unwrap_or_else(|| {
            let name = self.new_name("width");
            statements.push(format!("let {name} = {};", self.number(quantity, "size")));
            name
        });
        if bounds.has(parameter, &Property::Triangle) {
            let width = self.new_name("width");
            let item = closure(&self.item(parameter));
            return format!("(1..={length}).map(|{width}| draw.list({width}, {item})).collect()");
        }
        let key = bounds.properties(parameter).find_map(|property| match *property {
            Property::Distinct(key) if depth + 1 == lists => Some(key),
            _ => None,
        });
        let value = Quantity::Value(Field::whole(parameter));
        if key == Some(Key::Item) && self.is_any_in_range(value) {
            return block(&statements, &format!("draw.distinct({length}, {})", self.range(value)));
        }
        let item = closure(&self.list(parameter, depth + 1));
        let column = |index: usize| self.column_in("row", Field::column(parameter, index));
        let call = match key {
            None => format!("draw.list({length}, {item})"),
            Some(Key::Item) => format!("draw.unique({length}, {item})"),
            Some(Key::Column(index)) => {
                format!("draw.unique_by({length}, {item}, |row| {}.to_owned())", column(index))
            }
            Some(Key::Ends) => {
                let key = format!("|row| draw::unordered(&{}, &{})", column(0), column(1));
                format!("draw.unique_by({length}, {item}, {key})")
            }
        };
        block(&statements, &call)
    }

    /// Whether an integer may be any from a constant up, so that `distinct` can draw a list of them.
    fn is_any_in_range(&self, value: Quantity) -> bool {
        let bounds = self.bounds;
        let is_plain = value.parameter().is_some_and(|at| bounds.shapes[at].form == Form::Plain);
        let is_limited = |fact: &Fact| match *fact {
            Fact::Remainder { of, .. } => of == value,
            Fact::AtMost(lesser, greater) => {
                greater.quantity == value && lesser.quantity != Quantity::Zero
            }
            _ => false,
        };
        is_plain && bounds.differences.low(value).is_some() && !bounds.facts().any(is_limited)
    }

    /// The statements that give a list a property once it has been drawn.
    fn change(&self, parameter: usize, property: &Property) -> Option<String> {
        let name = self.name_of(parameter);
        let is_nested = self.bounds.shapes[parameter].depth() == 2;
        let cells = format!("{name}.iter_mut(){}", if is_nested { ".flatten()" } else { "" });
        Some(match *property {
            Property::Sorted(None) if is_nested => {
                format!("{name}.iter_mut().for_each(|row| row.sort());")
            }
            Property::Sorted(None) => format!("{name}.sort();"),
            Property::Sorted(column) => {
                let key = self.column_in("row", Field { parameter, column });
                format!("{name}.sort_by_key(|row| {key}.to_owned());")
            }
            Property::Sample(_) => {
                let length = self.value_of(Quantity::length(parameter))?;
                format!("draw.shuffle(&mut {name});\n{name}.truncate({length});")
            }
            Property::Symmetric => format!("draw::mirror(&mut {name});"),
            Property::Diagonal(value) => {
                format!("{name}.iter_mut().enumerate().for_each(|(at, row)| row[at] = {value});")
            }
            Property::FirstCell(value) => {
                format!("{cells}.take(1).for_each(|cell| *cell = {value});")
            }
            Property::LastCell(value) => {
                format!("{cells}.rev().take(1).for_each(|cell| *cell = {value});")
            }
            Property::Border(wall) => format!("draw::frame(&mut {name}, {wall:?});"),
            Property::Once(ref marks) => {
                let is_framed =
                    self.bounds.properties(parameter).any(|it| matches!(it, Property::Border(_)));
                format!("draw.place(&mut {name}, {marks:?}, {});", u8::from(is_framed))
            }
            _ => return None,
        })
    }
}
