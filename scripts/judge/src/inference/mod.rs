//! Writes a generator from a problem's constraints and its examples.
//!
//! `statement` reads the constraints, and `examples` finds what they leave out. Both give `facts`,
//! which `check` holds against every example and `bounds` collects. `gaps` closes what is still
//! open, and `writer` turns it all into Rust. For a puzzle, `stdin` first gives the parameters.

mod bounds;
mod check;
mod differences;
mod examples;
mod facts;
mod gaps;
pub mod remarks;
mod shape;
mod statement;
mod stdin;
pub mod stored;
mod writer;

use crate::error::Result;
use crate::text::json::Json;
use crate::text::names;
use crate::workspace::source::Parameter;
use bounds::Bounds;
use facts::{Constraint, Fact, Quantity};
use shape::{Shape, Value};
use statement::powers;
use stdin::Format;

pub use stdin::starter::to_stub;

/// In bytes. The longest of the site's are about a third of this.
pub const MAX_SIZE: usize = 16_000;
const MAX_PARAMETERS: usize = 32;

/// How a problem takes its input.
pub enum Interface {
    Function(Vec<Parameter>),
    /// In CodinGame's stub language.
    Stdin(String),
}

pub struct Example {
    pub name: String,
    pub input: String,
}

pub struct Generator {
    /// Its `fn main`.
    pub main: String,
    /// Why it would make illegal inputs until it is mended. Each is marked in `main`.
    pub guesses: Vec<String>,
    /// What else the user should know of it.
    pub notes: Vec<String>,
}

/// An error says why there is none.
pub fn generator(
    interface: &Interface,
    constraints: &str,
    examples: &[Example],
) -> Result<Generator> {
    if constraints.len() > MAX_SIZE {
        return Err("the constraints are over 16 KB long".to_string());
    }
    let format = match interface {
        Interface::Function(parameters) => {
            Format { shapes: shapes_of(parameters), ..Format::default() }
        }
        Interface::Stdin(stub) => Format::parse(stub)?,
    };
    let is_function = matches!(interface, Interface::Function(_));
    let mut shapes = format.shapes.clone();
    if !(1..=MAX_PARAMETERS).contains(&shapes.len()) {
        return Err(format!("the input must have from 1 to {MAX_PARAMETERS} parameters"));
    }
    for Example { name, input } in examples {
        let values = if is_function { arguments(&shapes, input) } else { format.read(input) };
        let values = values.ok_or(format!("{name} does not fit the format of the input"))?;
        shapes.iter_mut().zip(values).for_each(|(shape, value)| shape.examples.push(value));
    }
    let [lines, as_powers] = powers::both_readings(constraints)
        .map(|it| statement::read(&it, &shapes, &format.variables));
    examples::splitting::split(&mut shapes, &lines);

    let mut bounds = Bounds::new(&shapes);
    if format.counts.iter().any(|count| !bounds.holds(&count.facts)) {
        return Err("a count in an example does not fit what follows it".to_string());
    }
    format.counts.iter().for_each(|count| bounds.add_stated(count.clone()));
    let mut notes = Vec::new();
    for (line, as_power) in lines.into_iter().zip(as_powers) {
        notes.extend(add_line(&mut bounds, line, as_power));
    }
    let is_bounded =
        bounds.constraints[format.counts.len()..].iter().any(|it| !it.facts.is_empty());
    let stated = bounds.differences.clone();
    complete(&mut bounds, is_function);
    gaps::note_lowered(&mut bounds, &stated);
    if bounds.differences.is_contradictory {
        return Err("the bounds contradict each other".to_string());
    }
    if !is_function && !is_bounded {
        let reason = "the constraints give no bound that could be read".to_string();
        bounds.guesses.push((facts::Field::whole(0), reason));
    }
    let guesses = bounds.guesses.iter().map(|(_, reason)| reason.clone()).collect();
    Ok(Generator { main: writer::main_function(&bounds, &format.lines), guesses, notes })
}

fn shapes_of(parameters: &[Parameter]) -> Vec<Shape> {
    // The first name is taken.
    let draw = "draw".to_string();
    let given = [&draw].into_iter().chain(parameters.iter().map(|parameter| &parameter.name));
    let named = names::in_rust(given).into_iter().skip(1).zip(parameters);
    named.map(|(name, parameter)| Shape::new(name, &parameter.kind)).collect()
}

fn arguments(shapes: &[Shape], input: &str) -> Option<Vec<Value>> {
    let lines = Vec::from_iter(input.lines().filter(|line| !line.trim().is_empty()));
    let values =
        shapes.iter().zip(&lines).map(|(shape, line)| shape.value_of(&Json::parse(line).ok()?));
    values.collect::<Option<_>>().filter(|_| lines.len() == shapes.len())
}

/// Of a line's two readings, takes the smaller unless an example needs the other. Gives a note if
/// nothing settles it.
fn add_line(bounds: &mut Bounds, line: Constraint, as_power: Constraint) -> Option<String> {
    if line.facts == as_power.facts {
        bounds.add_stated(line);
        return None;
    }
    let [fits, fits_as_power] = [&line, &as_power].map(|line| bounds.holds(&line.facts));
    if !fits || !fits_as_power {
        bounds.add_stated(if fits { line } else { as_power });
        return None;
    }
    for fact in line.facts.iter().filter(|fact| !as_power.facts.contains(fact)) {
        if let Fact::AtMost(lesser, _) = fact {
            bounds.open.extend(Some(lesser.quantity).filter(|&it| it != Quantity::Zero));
        }
    }
    let note = format!("`{}` is used as it stands, but may mean `{}`", line.text, as_power.text);
    bounds.add_stated(line);
    Some(note)
}

/// Each step may rest on those before it.
fn complete(bounds: &mut Bounds, is_function: bool) {
    examples::texts::infer(bounds, is_function);
    examples::grids::infer_triangles(bounds);
    examples::lengths::infer(bounds);
    examples::rows::infer_graphs(bounds);
    if is_function {
        statement::prose::infer(bounds);
    }
    examples::rows::limit_edges(bounds);
    examples::indexes::infer_sure(bounds);
    examples::indexes::infer_likely(bounds);
    examples::rows::infer_order(bounds);
    examples::lists::infer(bounds);
    examples::grids::infer(bounds);
    examples::phrases::add_remainders(bounds);
    gaps::close(bounds);
    gaps::keep_words_filled(bounds, is_function);
}

#[cfg(test)]
mod tests;
