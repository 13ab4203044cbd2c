//! A folder of cases: pairs at any depth, an ICPC package, or `input/` beside `output/`.

use super::{megabytes, seconds, Sample, Statement};
use crate::error::{At, Result};
use crate::text::data::{clean_text, Data};
use crate::text::yaml::{self, Yaml};
use crate::workspace::cases::{self, natural_key, Case};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub fn read(folder: &Path) -> Result<Statement> {
    let mut statement = Statement::default();
    // A package's other folders hold programs, and inputs that are invalid on purpose.
    let is_package = ["data/sample", "data/secret"].iter().any(|part| folder.join(part).is_dir());
    let root = if is_package { folder.join("data") } else { folder.to_path_buf() };
    let mut files = cases::files(&root)?;
    if is_package {
        files
            .retain(|file| !file.iter().any(|part| part.to_string_lossy().starts_with("invalid_")));
        read_package(folder, &mut statement);
    }
    let mut found = split_pairs(&root, &mut files)?;
    found.extend(cases::pair(&root, &files)?);
    if found.is_empty() {
        return Err("it has no cases: NAME.in with NAME.out or NAME.ans, or input/ beside output/")
            .at(folder);
    }
    let sample = |case: Case| Sample {
        name: case.name.replace('/', "-"),
        input: Data::Case(case.input),
        answer: Data::Case(case.answer),
    };
    statement.samples = found.into_iter().map(sample).collect();
    Ok(statement)
}

/// Takes out of `files` those under an `input/` or an `output/` that stand side by side, and pairs
/// them: `input/input01.txt` goes with `output/output01.txt`, and `input/a.in` with `output/a.out`.
fn split_pairs(root: &Path, files: &mut Vec<PathBuf>) -> Result<Vec<Case>> {
    let mut halves: BTreeMap<String, [Option<PathBuf>; 2]> = BTreeMap::new();
    for file in std::mem::take(files) {
        let Some((side, name)) = side_of(root, &file) else {
            files.push(file);
            continue;
        };
        if let Some(other) = halves.entry(name).or_default()[side].replace(root.join(&file)) {
            return Err(format!("it and {} would be the same case; rename one", other.display()))
                .at(root.join(file));
        }
    }
    let case = |(name, halves): (String, [Option<PathBuf>; 2])| match halves {
        [Some(input), Some(answer)] => Ok(Case { name, input, answer }),
        [Some(input), None] => Err("it has no answer in output/").at(input),
        [None, answer] => Err("it has no input in input/").at(answer.unwrap_or_default()),
    };
    let mut cases = halves.into_iter().map(case).collect::<Result<Vec<Case>>>()?;
    cases.sort_by_cached_key(|case| natural_key(&case.name));
    Ok(cases)
}

fn side_of(root: &Path, file: &Path) -> Option<(usize, String)> {
    const SIDES: [[&str; 2]; 2] = [["input", "in"], ["output", "out"]];
    file.ancestors().skip(1).find_map(|folder| {
        let side = SIDES.iter().position(|side| folder.ends_with(side[0]))?;
        let parent =
            folder.parent().filter(|parent| root.join(parent).join(SIDES[1 - side][0]).is_dir())?;
        let within = file.strip_prefix(folder).ok()?;
        let has_known_end =
            cases::is_half(within) || within.extension().is_some_and(|end| end == "txt");
        let stem =
            if has_known_end { within.file_stem() } else { within.file_name() }?.to_string_lossy();
        let unprefixed = SIDES[side]
            .iter()
            .filter_map(|word| stem.strip_prefix(word))
            .find(|rest| !rest.starts_with(char::is_alphabetic));
        let name = unprefixed.map_or(&*stem, |rest| rest.trim_start_matches(['-', '_', '.']));
        let name = within.with_file_name(if name.is_empty() { "case" } else { name });
        Some((side, parent.join(name).to_string_lossy().into_owned()))
    })
}

/// Takes the title and the limits from `problem.yaml` and `.timelimit`, where they are plain.
fn read_package(folder: &Path, statement: &mut Statement) {
    let read = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap_or_default();
    let settings = clean_text(read("problem.yaml").as_bytes()).and_then(|text| yaml::parse(&text));
    let settings = settings.unwrap_or(Yaml::Null);
    let setting = |key: &str| settings.get(key).text().or(settings.get("limits").get(key).text());
    statement.title = setting("name").or(settings.get("name").get("en").text()).map(str::to_string);
    let time = setting("time_limit").map_or_else(|| read(".timelimit"), str::to_string);
    statement.time = time.trim().parse().ok().and_then(seconds);
    statement.memory = setting("memory").and_then(|count| count.parse().ok()).and_then(megabytes);
    if setting("validator_flags").is_some()
        || setting("validation").is_some_and(|kind| kind != "default")
    {
        statement.warnings.push(
            "the package sets its own matching; set Float or Checker as `match` in suite.yml"
                .to_string(),
        );
    }
}
