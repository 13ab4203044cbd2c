//! A puzzle that reads stdin, as parameters. Its format is given in CodinGame's stub language:
//!
//! ```text
//! read N:int L:int
//! loop N read name:word W:int
//! loopline N x:int
//! loop H loopline W cell:int
//! ```

pub mod starter;

use super::facts::{Constraint, Fact, Field, Quantity, Term};
use super::shape::{Column, Form, Kind, Shape, Value, MAX_COLUMNS};
use super::statement::places::Place;
use crate::error::Result;
use crate::text::names;

/// The count of a `loopline` that the starter code does not show.
const ANY_COUNT: &str = "_";

#[derive(Default)]
pub struct Format {
    pub shapes: Vec<Shape>,
    /// Each as the stub spells it.
    pub variables: Vec<(String, Place)>,
    /// What the counts of the loops say of the lengths.
    pub counts: Vec<Constraint>,
    pub lines: Vec<Lines>,
}

/// One line of the stub, by the parameters that it reads.
pub enum Lines {
    /// One line, with a value for each.
    Read(Vec<usize>),
    /// One line, with all the items of a list.
    LoopLine(usize),
    /// A line for each item of a list, or for each list in a list.
    Loop(usize),
}

impl Format {
    pub fn parse(stub: &str) -> Result<Format> {
        let mut format = Format::default();
        for line in stub.lines().map(str::trim).filter(|line| !line.is_empty()) {
            format.add(line).map_err(|cause| format!("{cause} in `{line}`"))?;
        }
        Ok(format)
    }

    fn add(&mut self, line: &str) -> Result<()> {
        let first = self.shapes.len();
        let lines = match Vec::from_iter(line.split_whitespace())[..] {
            ["read", ref variables @ ..] if !variables.is_empty() => {
                variables.iter().try_for_each(|variable| self.add_list(variable, &[], line))?;
                Lines::Read((first..self.shapes.len()).collect())
            }
            ["loopline", count, variable] => {
                self.add_list(variable, &[count], line).map(|()| Lines::LoopLine(first))?
            }
            ["loop", count, "read", variable] => {
                self.add_list(variable, &[count], line).map(|()| Lines::Loop(first))?
            }
            ["loop", count, "read", ref variables @ ..] if variables.len() > 1 => {
                self.add_rows(variables, count, line).map(|()| Lines::Loop(first))?
            }
            ["loop", rows, "loopline", columns, variable] => {
                self.add_list(variable, &[rows, columns], line).map(|()| Lines::Loop(first))?
            }
            _ => return Err("a kind of loop that is not supported".to_string()),
        };
        self.lines.push(lines);
        Ok(())
    }

    /// One variable, within a list for each count.
    fn add_list(&mut self, variable: &str, counts: &[&str], line: &str) -> Result<()> {
        let (name, kind) = declaration(variable)?;
        let item = if kind == Kind::Text { "String" } else { "i64" };
        let parameter = self.add_shape(name, item, counts, line)?;
        let place = Place { depth: counts.len(), ..Place::whole(parameter) };
        self.variables.push((name.to_string(), place));
        Ok(())
    }

    fn add_rows(&mut self, variables: &[&str], count: &str, line: &str) -> Result<()> {
        if variables.len() > MAX_COLUMNS {
            return Err(format!("over {MAX_COLUMNS} variables"));
        }
        let parameter = self.add_shape("rows", "String", &[count], line)?;
        let mut columns = Vec::new();
        for (index, variable) in variables.iter().enumerate() {
            let (name, kind) = declaration(variable)?;
            let place = Place { column: Some(index), ..Place::whole(parameter).item() };
            self.variables.push((name.to_string(), place));
            columns.push(Column { name: Some(name.to_string()), kind });
        }
        let shape = &mut self.shapes[parameter];
        shape.form = Form::Fields(vec![" ".to_string(); columns.len() - 1]);
        shape.columns = columns;
        Ok(())
    }

    fn add_shape(&mut self, name: &str, item: &str, counts: &[&str], line: &str) -> Result<usize> {
        let parameter = self.shapes.len();
        let mut facts = Vec::new();
        for (depth, &count) in counts.iter().enumerate().filter(|(_, &count)| count != ANY_COUNT) {
            let count = self.count(count).ok_or("a count that is no earlier integer")?;
            facts.extend(Fact::equal(Quantity::Length { parameter, depth }.plus(0), count));
        }
        let taken = self.shapes.iter().map(|shape| shape.name.clone());
        let given =
            Vec::from_iter(["draw".to_string()].into_iter().chain(taken).chain([name.into()]));
        let name = names::in_rust(&given).pop().unwrap_or_default();
        let kind = format!("{}{item}{}", "Vec<".repeat(counts.len()), ">".repeat(counts.len()));
        self.shapes.push(Shape::new(name, &kind));
        let text = line.to_string();
        self.counts.push(Constraint { text, facts, is_understood: true, ..Constraint::default() });
        Ok(parameter)
    }

    fn count(&self, word: &str) -> Option<Term> {
        if let Ok(number) = word.parse::<u32>() {
            return Some(Term::constant(number.into()));
        }
        let (_, place) = self.variables.iter().rfind(|variable| variable.0 == word)?;
        let shape = &self.shapes[place.parameter];
        let is_integer = shape.lists == 0 && shape.has_integers();
        is_integer.then_some(Quantity::Value(Field::whole(place.parameter)).plus(0))
    }

    /// A value for each parameter. `None` unless the input is just what the stub reads.
    pub fn read(&self, input: &str) -> Option<Vec<Value>> {
        let mut lines = input.lines();
        let mut values: Vec<Value> = Vec::new();
        for step in &self.lines {
            // An editor may have dropped an empty last line.
            let mut next_line = || lines.next().unwrap_or_default();
            match *step {
                Lines::Read(ref parameters) => {
                    let kinds = parameters.iter().map(|&at| self.shapes[at].columns[0].kind);
                    values.extend(row(next_line(), &Vec::from_iter(kinds))?);
                }
                Lines::LoopLine(parameter) => values.push(self.list(parameter, next_line())?),
                Lines::Loop(parameter) => {
                    let count = self.rows_of(parameter, &values)?;
                    let rows = Vec::from_iter(lines.by_ref().take(count));
                    let items = rows.iter().map(|line| self.item(parameter, line));
                    values.push(Value::List(items.collect::<Option<_>>()?));
                }
            }
        }
        lines.all(|line| line.trim().is_empty()).then_some(values)
    }

    fn rows_of(&self, parameter: usize, earlier: &[Value]) -> Option<usize> {
        let Some(Fact::AtMost(_, count)) = self.counts[parameter].facts.first() else {
            return None;
        };
        let value = count.quantity.parameter().map_or(Some(0), |at| earlier[at].integer())?;
        (value + count.offset).try_into().ok()
    }

    fn list(&self, parameter: usize, line: &str) -> Option<Value> {
        let kind = self.shapes[parameter].columns[0].kind;
        line.split_whitespace().map(|word| cell(word, kind)).collect::<Option<_>>().map(Value::List)
    }

    fn item(&self, parameter: usize, line: &str) -> Option<Value> {
        let shape = &self.shapes[parameter];
        if shape.lists == 2 {
            return self.list(parameter, line);
        }
        let mut cells = row(line, &Vec::from_iter(shape.columns.iter().map(|column| column.kind)))?;
        if shape.has_rows() {
            return Some(Value::List(cells));
        }
        cells.pop()
    }
}

/// Reads `name:type`.
fn declaration(variable: &str) -> Result<(&str, Kind)> {
    let (name, kind) = variable.split_once(':').ok_or("a variable with no type")?;
    match kind.split('(').next() {
        Some("int" | "long") => Ok((name, Kind::Integer { digits: 0 })),
        Some("word" | "string") => Ok((name, Kind::Text)),
        _ => Err(format!("no way to draw the {kind}")),
    }
}

/// A string that is alone on its line is all of the line.
fn row(line: &str, kinds: &[Kind]) -> Option<Vec<Value>> {
    if kinds == [Kind::Text] {
        return Some(vec![Value::from(line)]);
    }
    let words = Vec::from_iter(line.split_whitespace());
    let cells = words.iter().zip(kinds).map(|(word, &kind)| cell(word, kind));
    cells.collect::<Option<_>>().filter(|_| words.len() == kinds.len())
}

fn cell(word: &str, kind: Kind) -> Option<Value> {
    match kind {
        Kind::Text => Some(Value::from(word)),
        _ => word.parse::<i64>().ok().map(|number| Value::Integer(number.into())),
    }
}
