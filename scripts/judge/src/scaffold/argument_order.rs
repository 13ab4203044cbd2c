//! Refuses an import whose parameters are in another order than the stored cases' arguments. No
//! solution could pass both its examples and those.

use crate::error::Result;
use crate::text::data::Data;
use crate::text::units::MIB;
use crate::workspace::cases;
use crate::workspace::problem::folder_of;
use crate::workspace::source::parameters;
use crate::workspace::statement::Sample;

/// `own` is the head of the source's `fn solution`, and `wanted` the one that comes with `samples`.
pub fn check(problem: &str, own: Option<&str>, wanted: &str, samples: &[Sample]) -> Result<()> {
    let names = |head: &str| Vec::from_iter(parameters(head).into_iter().map(|one| one.name));
    let folder = folder_of(problem);
    let cases = cases::find(&folder).map(|listing| listing.cases).unwrap_or_default();
    let examples = cases.iter().filter(|case| case.is_sample());
    let old = examples.map(|case| {
        Call::of(&Data::Case(case.input.clone()), case.answer.clone().map(Data::Case).as_ref())
    });
    let old = old.collect::<Result<Vec<Call>>>()?;
    let new = samples.iter().map(|sample| Call::of(&sample.input, sample.answer.as_ref()));
    let new = new.collect::<Result<Vec<Call>>>()?;
    // Two examples of one problem may well mirror each other, so each side must lack the other's.
    let has_swapped_case = new.iter().filter(|call| !old.contains(call)).any(|call| {
        let mut gone = old.iter().filter(|call| !new.contains(call));
        gone.any(|old| old.result == call.result && is_reordered(&old.arguments, &call.arguments))
    });
    let has_swapped_names = own.is_some_and(|own| is_reordered(&names(own), &names(wanted)));
    if !has_swapped_case && (!has_swapped_names || (cases.is_empty() && samples.is_empty())) {
        return Ok(());
    }
    Err(format!(
        "this source gives {wanted}, but {problem} has its arguments in another order, so nothing was written.\n\
        A table's columns may be in any order, so import it together with the site's starter code.\n\
        If that is the site's order, give it to `fn solution`, delete the examples and gen.rs in {}, \
        reorder the lines of your own cases, and import again",
        folder.display()
    ))
}

#[derive(PartialEq)]
struct Call {
    arguments: Vec<String>,
    result: Option<Vec<String>>,
}

impl Call {
    fn of(input: &Data, answer: Option<&Data>) -> Result<Call> {
        let values = |data: &Data| -> Result<Vec<String>> {
            let bytes = data.start(MIB)?;
            Ok(String::from_utf8_lossy(&bytes).lines().map(|line| line.replace(' ', "")).collect())
        };
        Ok(Call { arguments: values(input)?, result: answer.map(values).transpose()? })
    }
}

fn is_reordered(one: &[String], other: &[String]) -> bool {
    let sorted = |items: &[String]| {
        let mut items = items.to_vec();
        items.sort();
        items
    };
    one != other && sorted(one) == sorted(other)
}
