//! Grids: a triangle, a symmetric matrix, and the cells that never change.

use super::phrases::{are_said, FIXED_CELL};
use crate::inference::bounds::Bounds;
use crate::inference::facts::{Fact, Field, Property, Quantity};
use crate::inference::shape::{Form, Kind};
use std::collections::BTreeSet;

/// A grid of more different characters is text, in which one may be rare by chance.
const MOST_SYMBOLS: usize = 12;

pub fn infer_triangles(bounds: &mut Bounds) {
    for (parameter, shape) in bounds.shapes.iter().enumerate() {
        let is_ragged = !bounds.is_single(Quantity::Length { parameter, depth: 1 });
        if shape.depth() == 2 && is_ragged {
            let sentence = format!("each row of {} is one longer than the last", shape.name);
            bounds.add_pattern(&sentence, vec![Fact::Has(parameter, Property::Triangle)]);
        }
    }
}

pub fn infer(bounds: &mut Bounds) {
    for (parameter, shape) in bounds.shapes.iter().enumerate() {
        let field = Field::whole(parameter);
        let is_rectangle = bounds.is_single(shape.row_length(parameter));
        match (&shape.form, shape.columns[0].kind, shape.lists) {
            (Form::Plain, Kind::Integer { .. }, 1 | 2) if shape.has_integers() => {
                let is_matrix = shape.lists == 2 && is_rectangle && add_symmetry(bounds, parameter);
                if !is_matrix && (shape.lists == 1 || is_rectangle) {
                    add_corners(bounds, parameter);
                }
            }
            (Form::Plain, Kind::Text, 1) if is_rectangle && !bounds.is_picked(field) => {
                add_marks(bounds, parameter)
            }
            _ => {}
        }
    }
}

fn add(bounds: &mut Bounds, parameter: usize, predicate: &str, property: Property) -> bool {
    let sentence = format!("{} {predicate}", bounds.shapes[parameter].name);
    bounds.add_pattern(&sentence, vec![Fact::Has(parameter, property)])
}

fn first_cells(bounds: &Bounds, parameter: usize) -> Vec<i128> {
    let cells = bounds.numbers_by_example(Quantity::Value(Field::whole(parameter)));
    cells.into_iter().next().unwrap_or_default()
}

fn add_symmetry(bounds: &mut Bounds, parameter: usize) -> bool {
    let [rows, columns] = [0, 1].map(|depth| Quantity::Length { parameter, depth });
    let is_square = [(rows, columns), (columns, rows)]
        .iter()
        .all(|&(one, other)| bounds.differences.most(one, other) == Some(0));
    let pairs =
        bounds.numbers_by_example(rows).concat().into_iter().map(|side| side * (side - 1) / 2);
    let is_telling = pairs.sum::<i128>() >= 6;
    if !is_square || !is_telling || !add(bounds, parameter, "is symmetric", Property::Symmetric) {
        return false;
    }
    if let Some(&cell) = first_cells(bounds, parameter).first() {
        add(bounds, parameter, &format!("has {cell} on its diagonal"), Property::Diagonal(cell));
    }
    true
}

fn add_corners(bounds: &mut Bounds, parameter: usize) {
    let cells = first_cells(bounds, parameter);
    let field = Field::whole(parameter);
    let is_list = bounds.shapes[parameter].lists == 1;
    let is_shuffled = |it: &Property| matches!(it, Property::Distinct(_) | Property::Sorted(_));
    if bounds.properties(parameter).any(is_shuffled)
        || (!is_list
            && bounds
                .seen(Quantity::Value(field))
                .is_none_or(|(low, high)| high - low >= MOST_SYMBOLS as i128))
        || !are_said(bounds, field, if is_list { "[0]" } else { FIXED_CELL })
    {
        return;
    }
    if let Some(&first) = cells.first() {
        add(bounds, parameter, &format!("starts with {first}"), Property::FirstCell(first));
    }
    if let Some(&last) = cells.last().filter(|_| !is_list) {
        add(bounds, parameter, &format!("ends with {last}"), Property::LastCell(last));
    }
}

/// A maze's walls, and its start and its exit.
fn add_marks(bounds: &mut Bounds, parameter: usize) {
    let field = Field::whole(parameter);
    let grids = Vec::from_iter(bounds.examples.iter().map(|example| example.texts(field).concat()));
    let symbols: BTreeSet<char> = grids.iter().flat_map(|grid| grid.chars()).collect();
    if grids.len() < 2 {
        return;
    }
    if let Some(wall) = grids[0].chars().next() {
        add(bounds, parameter, &format!("has a border of {wall:?}"), Property::Border(wall));
    }
    let is_once = |&mark: &char| grids.iter().all(|grid| grid.matches(mark).count() == 1);
    let marks: String = symbols.iter().copied().filter(is_once).collect();
    let is_map =
        grids.len() > 3 || (symbols.len() <= MOST_SYMBOLS && !marks.contains(char::is_lowercase));
    if is_map && (1..symbols.len()).contains(&marks.chars().count()) {
        add(bounds, parameter, &format!("has each of {marks:?} once"), Property::Once(marks));
    }
}
