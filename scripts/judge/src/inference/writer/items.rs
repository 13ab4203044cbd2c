//! Spells how one number, one string or one row is drawn.

use super::ranges::{literal, Variable};
use super::{block, closure, Writer};
use crate::inference::facts::{Fact, Field, Property, Quantity, Text};
use crate::inference::shape::{Form, Kind};

impl Writer<'_> {
    /// An expression that draws a quantity with this method of `Draw`.
    pub(super) fn number(&self, quantity: Quantity, method: &str) -> String {
        let range = self.range(quantity);
        let mut value = if range.is_one_value() {
            range.low.clone()
        } else {
            format!("draw.{method}({range})")
        };
        let it = self.closure_parameter();
        let kind = self.bounds.rust_type(quantity);
        let mut conditions = Vec::new();
        for fact in self.bounds.facts() {
            let Fact::Remainder { of, divisor, remainder } = *fact else { continue };
            match range.constants().filter(|_| conditions.is_empty()) {
                _ if of != quantity => {}
                Some((low, high)) if !range.is_one_value() => {
                    let low = literal((low - remainder + divisor - 1).div_euclid(divisor));
                    let high = literal((high - remainder).div_euclid(divisor));
                    let rest =
                        if remainder == 0 { String::new() } else { format!(" + {remainder}") };
                    value = format!("draw.{method}({low}..={high}) * {divisor}{rest}");
                }
                _ => conditions.push(format!("{it}.rem_euclid({divisor}) == {remainder}")),
            }
        }
        if let Quantity::Value(field) = quantity {
            conditions.extend(
                self.unequal(field).iter().map(|other| format!("{it} != {other} as {kind}")),
            );
        }
        if conditions.is_empty() {
            return value;
        }
        let conditions = conditions.join(" && ");
        format!("draw.until({}, |&{it}: &{kind}| {conditions})", closure(&value))
    }

    /// A name that hides no variable.
    fn closure_parameter(&self) -> String {
        let mut name = "it".to_string();
        while self.names.contains(&name) {
            name.push('_');
        }
        name
    }

    /// The variables so far that a field must differ from.
    fn unequal(&self, field: Field) -> Vec<String> {
        let others = self.bounds.facts().filter_map(|fact| match *fact {
            Fact::Differ(one, other) if one == field => Some(other),
            Fact::Differ(one, other) if other == field => Some(one),
            _ => None,
        });
        others.filter_map(|other| self.value_of(Quantity::Value(other))).collect()
    }

    /// How a column is reached in a row, before that is spelled as a string.
    pub(super) fn column_in(&self, row: &str, field: Field) -> String {
        match field.column {
            Some(index) if self.bounds.shapes[field.parameter].has_integers() => {
                format!("{row}[{index}]")
            }
            Some(index) => format!("{row}.{index}"),
            None => row.to_string(),
        }
    }

    /// An expression that draws one item of a parameter. It may first write lines that this needs.
    pub(super) fn item(&mut self, parameter: usize) -> String {
        let bounds = self.bounds;
        let shape = &bounds.shapes[parameter];
        if !shape.has_rows() {
            return self.cell(Field::whole(parameter));
        }
        let outside = self.variables.len();
        let mut statements = Vec::new();
        let ends = self.edge(parameter, &mut statements);
        for (index, column) in shape.columns.iter().enumerate() {
            let field = Field::column(parameter, index);
            let quantity = Quantity::Value(field);
            let value = ends.get(index).cloned().unwrap_or_else(|| self.cell(field));
            let wanted = column.name.clone().filter(|name| name.is_ascii());
            let name = self.new_name(&wanted.unwrap_or(format!("item{index}")));
            let kind =
                if column.kind == Kind::Text { "String" } else { bounds.rust_type(quantity) };
            statements.push(format!("let {name}: {kind} = {value};"));
            self.variables.push(Variable { quantity, name });
        }
        let names = Vec::from_iter(self.variables.drain(outside..).map(|column| column.name));
        self.names.retain(|name| !names.contains(name));
        let names = names.join(", ");
        let is_list = shape.form == Form::Columns && shape.has_integers();
        block(&statements, &if is_list { format!("vec![{names}]") } else { format!("({names})") })
    }

    /// The two ends of the next edge, if the rows are a graph's.
    fn edge(&mut self, parameter: usize, statements: &mut Vec<String>) -> Vec<String> {
        let bounds = self.bounds;
        let graph = bounds.properties(parameter).find(|it| matches!(it, Property::Graph { .. }));
        let Some(&Property::Graph { nodes, first_node, is_tree }) = graph else {
            return Vec::new();
        };
        let count = self.value_of(Quantity::length(parameter)).unwrap_or_default();
        let graph = if is_tree {
            format!("draw.tree({count} + 1)")
        } else {
            let name = self.new_name("nodes");
            let value = self.value_of(nodes.quantity).unwrap_or_default();
            let offset =
                if nodes.offset == 0 { String::new() } else { format!(" + {}", nodes.offset) };
            self.assign(&name, &format!("{value} as usize{offset}"));
            self.lines.push(format!("draw.require({count} <= {name} * ({name} - 1) / 2);"));
            format!("draw.graph({name}, {count})")
        };
        let edges = self.new_name("edges");
        self.assign(&format!("mut {edges}"), &format!("{graph}.into_iter()"));
        let edge = self.new_name("edge");
        statements.push(format!("let {edge} = {edges}.next().unwrap();"));
        let [from, to] = [0, 1].map(|column| Quantity::Value(Field::column(parameter, column)));
        let ends = match bounds.differences.most(from, to) {
            Some(..=0) => ["min", "max"].map(|end| format!("{edge}.0.{end}({edge}.1)")),
            _ if bounds.differences.most(to, from).is_some_and(|most| most <= 0) => {
                ["max", "min"].map(|end| format!("{edge}.0.{end}({edge}.1)"))
            }
            _ => [0, 1].map(|end| format!("{edge}.{end}")),
        };
        let first = if first_node == 0 { "" } else { " + 1" };
        ends.iter().map(|end| format!("{end} as {}{first}", bounds.rust_type(from))).collect()
    }

    fn cell(&mut self, field: Field) -> String {
        match self.bounds.kind(field) {
            Kind::Integer { .. } | Kind::Clock { .. } => self.number(Quantity::Value(field), "int"),
            Kind::Bool => "draw.chance(0.5)".to_string(),
            Kind::Other => match self.bounds.rust_type(Quantity::Value(field)) {
                float @ ("f32" | "f64") => format!("draw.int(0..=1000) as {float} / 10.0"),
                _ => "todo!(\"draw a value of this type\")".to_string(),
            },
            Kind::Text => {
                let string = self.string(field);
                match self.unequal(field).first() {
                    Some(other) => format!(
                        "draw.until({}, |{it}| *{it} != {other})",
                        closure(&string),
                        it = self.closure_parameter()
                    ),
                    None => string,
                }
            }
        }
    }

    fn string(&mut self, field: Field) -> String {
        let texts = Vec::from_iter(self.bounds.texts(field));
        let picked = |source: Field| {
            self.column_in(&format!("draw.pick(&{})", self.name_of(source.parameter)), source)
        };
        let mut often = None;
        for text in &texts {
            match text {
                Text::AlwaysFrom(source) => return picked(*source),
                Text::OftenFrom(source) => often = Some(picked(*source)),
                _ => {}
            }
        }
        if let Some(Text::Words(words)) = texts.iter().find(|text| matches!(text, Text::Words(_))) {
            let name = self.new_name("words");
            self.assign(&name, &format!("{words:?}"));
            return format!("draw.pick(&{name}).to_string()");
        }
        let fresh = self.fresh_string(field);
        if let Some(often) = often {
            return format!("if draw.chance(0.7) {{ {often} }} else {{ {fresh} }}");
        }
        let most = self.value_of(Quantity::length(field.parameter));
        let Some(most) = most.filter(|_| texts.contains(&&Text::Repeated)) else { return fresh };
        let [count, pool] = ["pool_len", "pool"].map(|name| self.new_name(name));
        self.assign(&count, &format!("draw.scaled_int(1..={most} + 1)"));
        self.assign(&pool, &format!("draw.list({count}, {})", closure(&fresh)));
        format!("draw.pick(&{pool})")
    }

    fn fresh_string(&mut self, field: Field) -> String {
        let length = Quantity::Characters(field);
        let fixed = self.value_of(length);
        if self.bounds.texts(field).any(|text| *text == Text::Number) {
            let lengths = fixed.map_or(self.range(length).to_string(), |it| format!("{it}..={it}"));
            return format!("draw.digits({lengths})");
        }
        let mut letters = self.bounds.letters(field).unwrap_or("abc").to_string();
        // The marks are put in afterwards.
        for property in self.bounds.properties(field.parameter) {
            if let Property::Once(marks) = property {
                letters.retain(|letter| !marks.contains(letter));
            }
        }
        let name = self.new_name("letters");
        self.assign(&name, &format!("{letters:?}"));
        match fixed {
            Some(length) => format!("draw.string({length}, {name})"),
            None => format!("draw.string_of({}, {name})", self.range(length)),
        }
    }
}
