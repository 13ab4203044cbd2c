//! Spells as strings what was drawn as rows, lists and numbers, and prints the input.

use super::Writer;
use crate::inference::shape::{Form, Kind};
use crate::inference::stdin::Lines;

impl Writer<'_> {
    /// An expression for a parameter's value in its own type. `None` if it was drawn in that.
    pub(super) fn spelled(&self, parameter: usize) -> Option<String> {
        let shape = &self.bounds.shapes[parameter];
        let name = self.name_of(parameter);
        let outer = if shape.form == Form::Columns { shape.lists - 1 } else { shape.lists };
        let item = if outer == 0 { name.as_str() } else { "item" };
        let kinds = shape.columns.iter().map(|column| column.kind).enumerate();
        let columns = Vec::from_iter(kinds.map(|(index, kind)| (format!("{item}.{index}"), kind)));
        let only = shape.columns[0].kind;
        let string = match &shape.form {
            _ if !shape.has_text() => return None,
            Form::Plain if only == Kind::Text => return None,
            Form::Plain => formatted(&[(item.to_string(), only)], &[]),
            Form::Fields(separators) => formatted(&columns, separators),
            Form::Tokens if only == Kind::Text => format!("{item}.join(\" \")"),
            Form::Tokens => {
                let token = formatted(&[("token".to_string(), only)], &[]);
                format!("Vec::from_iter({item}.into_iter().map(|token| {token})).join(\" \")")
            }
            Form::Columns => {
                let strings = columns.chunks(1).map(|column| formatted(column, &[]));
                format!("vec![{}]", Vec::from_iter(strings).join(", "))
            }
        };
        Some(if outer == 0 {
            string
        } else {
            format!("{name}.into_iter().map(|item| {string}).collect()")
        })
    }

    pub(super) fn print(&mut self, format: &[Lines]) {
        let shapes = self.bounds.shapes;
        for (parameter, shape) in shapes.iter().enumerate() {
            if let Some(value) = self.spelled(parameter) {
                self.assign(&format!("{}: {}", shape.name, shape.kind), &value);
            }
        }
        if format.is_empty() {
            self.lines.extend(shapes.iter().map(|it| format!("println!(\"{{{}:?}}\");", it.name)));
        }
        for lines in format {
            self.lines.push(match *lines {
                Lines::Read(ref parameters) => {
                    let names = parameters.iter().map(|&at| format!("{{{}}}", shapes[at].name));
                    format!("println!(\"{}\");", Vec::from_iter(names).join(" "))
                }
                Lines::LoopLine(at) => {
                    format!("println!(\"{{}}\", draw::spaced(&{}));", shapes[at].name)
                }
                Lines::Loop(at) => {
                    let arguments = if shapes[at].lists == 2 {
                        "\"{}\", draw::spaced(line)"
                    } else {
                        "\"{line}\""
                    };
                    format!("{}.iter().for_each(|line| println!({arguments}));", shapes[at].name)
                }
            });
        }
    }
}

/// An expression for one string of these values, with the separators between them.
fn formatted(values: &[(String, Kind)], separators: &[String]) -> String {
    let mut pattern = String::new();
    let mut arguments = Vec::new();
    for (index, (value, kind)) in values.iter().enumerate() {
        pattern += &match kind {
            Kind::Integer { digits: digits @ 1.. } => format!("{{:0{digits}}}"),
            _ => "{}".to_string(),
        };
        pattern += separators.get(index).map_or("", String::as_str);
        arguments.push(match kind {
            Kind::Clock { has_seconds: false } => format!("draw::clock({value})"),
            Kind::Clock { has_seconds: true } => format!("draw::clock_with_seconds({value})"),
            _ => value.clone(),
        });
    }
    match values {
        [(_, Kind::Text | Kind::Clock { .. })] => arguments.concat(),
        [(value, Kind::Integer { digits: 0 })] => format!("{value}.to_string()"),
        _ => format!("format!({pattern:?}, {})", arguments.join(", ")),
    }
}
