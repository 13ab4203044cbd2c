//! How the columns of a row stand to each other: as the edges of a graph, in order, or unequal.

use super::lengths::is_tied;
use crate::inference::bounds::Bounds;
use crate::inference::facts::{Fact, Field, Property, Quantity, Term, Text};
use crate::inference::shape::Kind;

/// Fewer rows than this show nothing.
const FEWEST_ROWS: usize = 3;

fn lists_of_rows(bounds: &Bounds) -> Vec<usize> {
    let has_rows = |&parameter: &usize| {
        let shape = &bounds.shapes[parameter];
        let rows = bounds.numbers_by_example(Quantity::length(parameter)).concat();
        shape.has_rows() && shape.depth() == 1 && rows.iter().sum::<i128>() >= FEWEST_ROWS as i128
    };
    (0..bounds.shapes.len()).filter(has_rows).collect()
}

pub fn infer_graphs(bounds: &mut Bounds) {
    for parameter in lists_of_rows(bounds) {
        let ends = [0, 1].map(|column| Field::column(parameter, column));
        if ends.iter().any(|&end| bounds.kind(end) != Kind::Integer { digits: 0 }) {
            continue;
        }
        let edges = Quantity::length(parameter);
        let mut sizes = bounds.singles();
        sizes.retain(|&size| size != edges);
        sizes.sort_by_key(|size| size.is_length());
        let counts = sizes.iter().map(|size| size.plus(0)).chain([edges.plus(1)]);
        for nodes in counts {
            if [1, 0].into_iter().any(|first_node| add_graph(bounds, ends, nodes, first_node)) {
                break;
            }
        }
    }
}

fn add_graph(bounds: &mut Bounds, ends: [Field; 2], nodes: Term, first_node: i128) -> bool {
    let parameter = ends[0].parameter;
    let edges = Quantity::length(parameter);
    let graph =
        |is_tree: bool| Fact::Has(parameter, Property::Graph { nodes, first_node, is_tree });
    let [most_edges, most_nodes] = [edges, nodes.quantity].map(|it| bounds.differences.high(it));
    let allows_more = most_edges.zip(most_nodes).is_some_and(|(edges, nodes)| edges > nodes)
        && !is_tied(bounds, edges, nodes.quantity);
    let is_tree = !allows_more && bounds.holds(&[graph(true)]);
    let last_node = nodes.plus(first_node - 1);
    let mut facts = vec![graph(is_tree), Fact::AtMost(nodes, edges.plus(1))];
    facts.extend(is_tree.then_some(Fact::AtMost(edges.plus(1), nodes)));
    // Every node is an end of some edge.
    if let [Some(one), Some(other)] = ends.map(|end| bounds.differences.high(Quantity::Value(end)))
    {
        facts.push(Fact::AtMost(last_node, Term::constant(one.max(other))));
    }
    for end in ends {
        facts.extend(Fact::between(Term::constant(first_node), Quantity::Value(end), last_node));
    }
    let sentence = format!(
        "{} is a {} on the nodes from {first_node} to {}",
        bounds.shapes[parameter].name,
        if is_tree { "tree" } else { "connected graph with no repeated edge" },
        bounds.describe_term(last_node)
    );
    bounds.add_pattern(&sentence, facts)
}

/// A graph has no more edges than pairs of nodes. With no bound of its own, a large one gets a few
/// for each node.
pub fn limit_edges(bounds: &mut Bounds) {
    for fact in Vec::from_iter(bounds.facts().cloned()) {
        let Fact::Has(parameter, Property::Graph { nodes, is_tree: false, .. }) = fact else {
            continue;
        };
        let Some(nodes) = bounds.differences.high(nodes.quantity) else { continue };
        let edges = Quantity::length(parameter);
        let pairs = nodes.saturating_mul(nodes - 1) / 2;
        let most = bounds.differences.high(edges).unwrap_or_else(|| {
            let usual = nodes.saturating_mul(4).max(5000);
            bounds.open.extend((usual < pairs).then_some(edges));
            usual
        });
        bounds.differences.add(edges.plus(0), Term::constant(pairs.min(most)));
    }
}

pub fn infer_order(bounds: &mut Bounds) {
    for parameter in lists_of_rows(bounds) {
        let fields = bounds.fields_of(parameter);
        // A rectangle is `[x1, y1, x2, y2]`.
        let steps = if fields.len() >= 4 { 1..=2 } else { 1..=1 };
        for step in steps {
            for (&one, &other) in fields.iter().zip(&fields[step..]) {
                add_order(bounds, one, other);
                add_order(bounds, other, one);
            }
        }
        add_unequal(bounds, fields[0], fields[1]);
    }
}

fn add_order(bounds: &mut Bounds, one: Field, other: Field) {
    let [lesser, greater] = [one, other].map(Quantity::Value);
    let differences = &bounds.differences;
    let is_tree = |property: &Property| matches!(property, Property::Graph { is_tree: true, .. });
    let overlap = bounds.seen(lesser).zip(bounds.seen(greater));
    let are_alike = bounds.kind(one) == bounds.kind(other)
        && differences.high(lesser) == differences.high(greater)
        && overlap.is_some_and(|(lesser, greater)| lesser.1 >= greater.0);
    let is_below = |one, other| differences.most(one, other).is_some_and(|most| most <= 0);
    let is_known = is_below(lesser, greater) || is_below(greater, lesser);
    // A tree's edges go from parent to child, which matters more.
    if !are_alike || is_known || bounds.properties(one.parameter).any(is_tree) {
        return;
    }
    for (gap, sign) in [(1, "<"), (0, "≤")] {
        let sentence = format!("{} {sign} {}", bounds.describe(lesser), bounds.describe(greater));
        if bounds.add_pattern(&sentence, vec![Fact::AtMost(lesser.plus(gap), greater.plus(0))]) {
            return;
        }
    }
}

/// Two names from one list, or two indexes within one size, are mostly of different things.
fn add_unequal(bounds: &mut Bounds, one: Field, other: Field) {
    let source = |field: Field| bounds.texts(field).find(|it| matches!(it, Text::AlwaysFrom(_)));
    let size = |field: Field| {
        bounds.facts().find_map(|fact| match *fact {
            Fact::AtMost(lesser, greater) if lesser.quantity == Quantity::Value(field) => {
                Some(greater.quantity)
                    .filter(|size| size.field().is_some_and(|it| it.column.is_none()))
            }
            _ => None,
        })
    };
    let are_alike = (source(one).is_some() && source(one) == source(other))
        || (size(one).is_some() && size(one) == size(other));
    let [first, second] = [one, other].map(Quantity::Value);
    let is_below = |one, other| bounds.differences.most(one, other).is_some_and(|most| most < 0);
    let is_known = is_below(first, second)
        || is_below(second, first)
        || bounds.facts().any(|fact| *fact == Fact::Differ(one, other))
        || bounds.properties(one.parameter).any(|it| matches!(it, Property::Graph { .. }));
    if are_alike && !is_known {
        let sentence = format!("{} ≠ {}", bounds.describe(first), bounds.describe(second));
        bounds.add_pattern(&sentence, vec![Fact::Differ(one, other)]);
    }
}
