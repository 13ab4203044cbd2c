//! One problem's folder in the archive, where a file's name says what it is.

use crate::error::{At, Result};
use crate::program::external::{BuildKind, ExternalProgram};
use crate::program::language::Language;
use crate::text::data::clean_text;
use crate::text::order::natural_key;
use crate::text::units::MIB;
use crate::text::yaml::{self, Yaml};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

#[derive(Default)]
pub struct ArchivedProblem {
    pub title: Option<String>,
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    /// Whether the judge has a checker for it, which the archive may lack.
    pub has_special_judge: bool,
    pub samples: Vec<StoredInput>,
    pub checker: Option<Arc<ExternalProgram>>,
    pub helpers: HuntHelpers,
    /// The name of each of its files, ignored or not.
    pub files: Vec<String>,
}

/// What a hunt can use, apart from the samples and the checker.
#[derive(Clone, Default)]
pub struct HuntHelpers {
    pub fixed_inputs: Vec<StoredInput>,
    pub generators: Vec<ExternalProgram>,
    /// Each prints one input, usually a large one.
    pub single_generators: Vec<ExternalProgram>,
    /// Those that answer soonest come first.
    pub references: Vec<ExternalProgram>,
    pub validator: Option<ExternalProgram>,
}

#[derive(Clone)]
pub struct StoredInput {
    /// What messages call it.
    pub title: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// What messages call a file of the archive's.
fn title_of(file: &Path) -> String {
    format!("the archive's {}", file.file_name().unwrap_or_default().display())
}

impl ArchivedProblem {
    /// `testlib` is the folder of that header. The files named in `ignored` are left out.
    pub fn read(folder: &Path, testlib: &Path, ignored: &[String]) -> Result<ArchivedProblem> {
        let metadata = metadata(&folder.join("metadata.yaml"))?;
        let number =
            |key: &str| metadata.get(key).text()?.parse::<u32>().ok().filter(|&number| number > 0);
        let is_set = |key: &str| metadata.get(key).text() == Some("true");
        let entries = fs::read_dir(folder).at(folder)?.flatten();
        let mut names: Vec<String> =
            entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.retain(|name| !name.starts_with('.'));
        names.sort_by_cached_key(|name| natural_key(name));
        let mut problem = ArchivedProblem {
            title: metadata.get("title").text().map(String::from),
            time: number("timeLimitMs").map(|time| Duration::from_millis(time.into())),
            memory: number("memoryLimitMb").map(|memory| u64::from(memory) * MIB),
            has_special_judge: is_set("isSpecialJudge"),
            files: names.clone(),
            ..ArchivedProblem::default()
        };
        names.retain(|name| !ignored.contains(name));
        for name in &names {
            let path = folder.join(name);
            // The metadata may pin a file to a language, such as `cpp14`.
            let pinned = metadata.get("codes").get(name).text();
            if let Some(language) = pinned.map_or(Language::of_file(&path), Language::named) {
                let mut program = ExternalProgram::new(path.clone(), language, title_of(&path));
                program.is_secret = true;
                program.headers = Some(testlib.into());
                problem.add_program(name, program);
            } else if name.contains(".in")
                || (name.starts_with("testcase") && !name.contains(".out"))
            {
                let answer = Some(name.replacen(".in", ".out", 1))
                    .filter(|answer| answer != name && names.contains(answer))
                    .map(|answer| folder.join(answer));
                problem
                    .add_input(name, StoredInput { title: title_of(&path), input: path, answer });
            }
        }
        if is_set("outputOnly") {
            let title = "the empty input".to_string();
            problem.helpers.fixed_inputs.push(StoredInput {
                title,
                input: "/dev/null".into(),
                answer: None,
            });
        }
        problem.helpers.references.sort_by_key(|reference| reference.language.rank());
        Ok(problem)
    }

    fn add_input(&mut self, name: &str, input: StoredInput) {
        if name.starts_with("sample") && input.answer.is_some() {
            self.samples.push(input);
        } else {
            self.helpers.fixed_inputs.push(input);
        }
    }

    fn add_program(&mut self, name: &str, mut program: ExternalProgram) {
        let helpers = &mut self.helpers;
        match name {
            "validator.cpp" => helpers.validator = Some(program),
            "checker.cpp" => {
                program.kind = BuildKind::Checker;
                self.checker = Some(Arc::new(program));
            }
            name if name.starts_with("correct") => {
                program.kind = BuildKind::Solver;
                helpers.references.push(program);
            }
            name if name.starts_with("generator") => helpers.generators.push(program),
            name if name.starts_with("singlegen") => helpers.single_generators.push(program),
            _ => {}
        }
    }
}

impl HuntHelpers {
    pub fn can_check_answers(&self) -> bool {
        self.has_inputs() && !self.references.is_empty()
    }

    pub fn has_inputs(&self) -> bool {
        !self.fixed_inputs.is_empty()
            || !self.generators.is_empty()
            || !self.single_generators.is_empty()
            || self.validator.is_some()
    }
}

fn metadata(path: &Path) -> Result<Yaml> {
    if !path.exists() {
        return Ok(Yaml::Null);
    }
    clean_text(&fs::read(path).at(path)?).and_then(|text| yaml::parse(&text)).at(path)
}

#[test]
fn each_file_takes_the_part_that_its_name_gives_it() {
    let task = crate::os::task::Task::for_test();
    let mut rng = crate::text::rng::Rng(18);
    let files = [
        ("sample_1.in sample_1.out", "sample sample_1.in+"),
        ("sample_2.in", "input sample_2.in"),
        ("testcase_1.in.txt testcase_1.out.txt", "input testcase_1.in.txt+"),
        ("testcase_2.txt", "input testcase_2.txt"),
        ("correct_old.cpp", "reference correct_old.cpp cpp14"),
        ("correct.c", "reference correct.c c"),
        ("generator.interval.py", "generator generator.interval.py py"),
        ("singlegen_1.rs singlegen_1.rs.out", "single singlegen_1.rs rs"),
        ("checker.cpp", "checker checker.cpp cpp"),
        ("correct.java", "reference correct.java java"),
        ("correct.go rejected.cpp description.md ._sample_1.in", ""),
    ];
    for _ in 0..50 {
        let folder = task.scratch.folder().unwrap();
        let picked: Vec<_> = files.iter().filter(|_| rng.below(2) == 0).collect();
        for name in picked.iter().flat_map(|file| file.0.split(' ')) {
            fs::write(folder.0.join(name), "").unwrap();
        }
        let metadata =
            "\u{feff}timeLimitMs: 0\r\nmemoryLimitMb: 8\r\ncodes:\r\n  correct_old.cpp: cpp14\r\n";
        fs::write(folder.0.join("metadata.yaml"), metadata).unwrap();
        let archived = ArchivedProblem::read(&folder.0, "".as_ref(), &[]).unwrap();
        assert_eq!((archived.time, archived.memory), (None, Some(8 * MIB)));
        assert!(archived.checker.iter().all(|checker| checker.kind == BuildKind::Checker));
        let mut found = Vec::new();
        for (part, list) in [("sample", archived.samples), ("input", archived.helpers.fixed_inputs)]
        {
            found.extend(list.iter().map(|one| {
                format!(
                    "{part} {}{}",
                    one.input.file_name().unwrap().display(),
                    if one.answer.is_some() { "+" } else { "" }
                )
            }));
        }
        for (part, list) in [
            ("reference", archived.helpers.references),
            ("generator", archived.helpers.generators),
            ("single", archived.helpers.single_generators),
            ("checker", Vec::from_iter(archived.checker.as_deref().cloned())),
        ] {
            found.extend(list.iter().map(|one| {
                let is_its_tag = |tag: &&str| Language::named(tag).as_ref() == Some(&one.language);
                let tag =
                    ["cpp", "cpp14", "c", "py", "rs", "java"].into_iter().find(is_its_tag).unwrap();
                format!("{part} {} {tag}", one.path.file_name().unwrap().display())
            }));
        }
        let mut expected: Vec<&str> =
            picked.iter().map(|file| file.1).filter(|part| !part.is_empty()).collect();
        expected.sort();
        found.sort();
        assert_eq!(found, expected);
    }
}
