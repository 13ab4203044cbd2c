//! A local copy of an archive in the testcase.ac format, and what it holds for one problem. The
//! archive is only ever read.

use crate::error::{At, Result};
use crate::program::external::{ExternalProgram, Language};
use crate::text::data::clean_text;
use crate::text::order::natural_key;
use crate::text::units::MIB;
use crate::text::yaml::{self, Yaml};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

/// Holds the archive's path. Git ignores it.
pub const LINK: &str = ".archive";
const PROBLEMS: &str = "testcase";
const TESTLIB: &str = "third_party/testlib/testlib.h";

/// What the archive has to say of a problem.
#[derive(Clone, Default)]
pub enum ArchiveLookup {
    /// No archive is linked, or none covers this judge.
    #[default]
    Unlinked,
    /// The archive is not where it was linked, as this note says.
    Stale(String),
    /// It does not have the problem, as this note says.
    Lacking(String),
    /// Its folder for the problem cannot be read, as this note says.
    Unreadable(String),
    Found(Arc<ArchivedProblem>),
}

#[derive(Default)]
pub struct ArchivedProblem {
    pub title: Option<String>,
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    /// Whether the judge has a checker for it, which the archive may lack.
    pub is_special: bool,
    /// Whether it is judged on one empty input.
    pub has_no_input: bool,
    pub samples: Vec<StoredInput>,
    pub inputs: Vec<StoredInput>,
    /// Compiled ones first, since they answer sooner.
    pub references: Vec<Arc<ExternalProgram>>,
    pub generators: Vec<Arc<ExternalProgram>>,
    /// Each prints one fixed input, usually a large one.
    pub single_generators: Vec<Arc<ExternalProgram>>,
    pub validator: Option<Arc<ExternalProgram>>,
    pub checker: Option<Arc<ExternalProgram>>,
}

/// An input that the archive stores.
pub struct StoredInput {
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

impl ArchiveLookup {
    pub fn found(&self) -> Option<&Arc<ArchivedProblem>> {
        match self {
            ArchiveLookup::Found(archived) => Some(archived),
            _ => None,
        }
    }

    pub fn note(&self) -> Option<&str> {
        match self {
            ArchiveLookup::Stale(note)
            | ArchiveLookup::Lacking(note)
            | ArchiveLookup::Unreadable(note) => Some(note),
            _ => None,
        }
    }
}

/// Links the archive in this folder, and gives its whole path. It must cover one of these judges.
pub fn link(folder: &Path, judges: &[&str]) -> Result<PathBuf> {
    let folder = folder.canonicalize().at(folder)?;
    if !judges.iter().any(|judge| problems_of(&folder, judge).is_dir()) {
        return Err("this is no archive: it lacks testcase/boj; give the folder that you cloned")
            .at(&folder);
    }
    let text = folder.to_str().ok_or("its path is not UTF-8; rename it").at(&folder)?;
    fs::write(LINK, format!("{text}\n")).at(LINK)?;
    Ok(folder)
}

fn problems_of(archive: &Path, judge: &str) -> PathBuf {
    archive.join(PROBLEMS).join(judge)
}

pub fn look_up(judge: &str, id: &str) -> ArchiveLookup {
    let Some(link) = fs::read_to_string(LINK).ok() else {
        return ArchiveLookup::Unlinked;
    };
    let archive = Path::new(link.trim_end_matches(['\r', '\n']));
    let problems = problems_of(archive, judge);
    if !problems.is_dir() {
        return ArchiveLookup::Stale(format!(
            "the archive is no longer in {}; link it again with scripts/import --archive DIR, or remove {LINK}",
            archive.display()
        ));
    }
    let folder = problems.join(id);
    if !folder.is_dir() {
        return ArchiveLookup::Lacking(format!("the archive does not have {judge}/{id}"));
    }
    match read(&folder, &archive.join(TESTLIB)) {
        Ok(archived) => ArchiveLookup::Found(Arc::new(archived)),
        Err(error) => {
            ArchiveLookup::Unreadable(format!("the archive is not used for {judge}/{id}: {error}"))
        }
    }
}

fn read(folder: &Path, testlib: &Path) -> Result<ArchivedProblem> {
    let metadata = metadata(&folder.join("metadata.yaml"))?;
    let number =
        |key: &str| metadata.get(key).text()?.parse::<u32>().ok().filter(|&number| number > 0);
    let is_set = |key: &str| metadata.get(key).text() == Some("true");
    let mut archived = ArchivedProblem {
        title: metadata.get("title").text().map(String::from),
        time: number("timeLimitMs").map(|time| Duration::from_millis(time.into())),
        memory: number("memoryLimitMb").map(|memory| u64::from(memory) * MIB),
        is_special: is_set("isSpecialJudge"),
        has_no_input: is_set("outputOnly"),
        ..ArchivedProblem::default()
    };
    let entries = fs::read_dir(folder).at(folder)?.flatten();
    let mut names: Vec<String> =
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort_by_cached_key(|name| natural_key(name));
    for name in names.iter().filter(|name| !name.starts_with('.')) {
        let path = folder.join(name);
        if let Some(language) = language(name, metadata.get("codes").get(name).text()) {
            let is_reference = name.starts_with("correct");
            archived.add_helper(
                name,
                ExternalProgram::new(path, language, testlib.into(), is_reference),
            );
        } else if name.contains(".in") || (name.starts_with("testcase") && !name.contains(".out")) {
            let answer = Some(name.replacen(".in", ".out", 1))
                .filter(|answer| answer != name && names.contains(answer));
            let list = if name.starts_with("sample") && answer.is_some() {
                &mut archived.samples
            } else {
                &mut archived.inputs
            };
            list.push(StoredInput {
                name: name.clone(),
                input: path,
                answer: answer.map(|answer| folder.join(answer)),
            });
        }
    }
    archived.references.sort_by_key(|reference| reference.language == Language::Python);
    Ok(archived)
}

impl ArchivedProblem {
    fn add_helper(&mut self, name: &str, helper: ExternalProgram) {
        let helper = Arc::new(helper);
        match name {
            "validator.cpp" => self.validator = Some(helper),
            "checker.cpp" => self.checker = Some(helper),
            name if name.starts_with("correct") => self.references.push(helper),
            name if name.starts_with("generator") => self.generators.push(helper),
            name if name.starts_with("singlegen") => self.single_generators.push(helper),
            _ => {}
        }
    }
}

fn metadata(path: &Path) -> Result<Yaml> {
    if !path.exists() {
        return Ok(Yaml::Null);
    }
    clean_text(&fs::read(path).at(path)?).and_then(|text| yaml::parse(&text)).at(path)
}

/// By the tag that the metadata pins a file to, such as `cpp14`, or else by its extension.
fn language(name: &str, tag: Option<&str>) -> Option<Language> {
    let tag = tag.or(name.rsplit_once('.').map(|(_, extension)| extension))?;
    let year = tag.trim_start_matches(char::is_alphabetic);
    match (&tag[..tag.len() - year.len()], year) {
        // Older compilers know C++23 only by its draft's name.
        ("cpp", "" | "23") => Some(Language::Cpp("2b".into())),
        ("cpp", year) => Some(Language::Cpp(year.into())),
        ("c", "") => Some(Language::C("11".into())),
        ("c", year) => Some(Language::C(year.into())),
        ("py" | "python" | "pypy", _) => Some(Language::Python),
        ("rs" | "rust", _) => Some(Language::Rust),
        _ => None,
    }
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
        ("correct_old.cpp", "reference correct_old.cpp Cpp(\"14\")"),
        ("correct.c", "reference correct.c C(\"11\")"),
        ("generator.interval.py", "generator generator.interval.py Python"),
        ("singlegen_1.rs singlegen_1.rs.out", "single singlegen_1.rs Rust"),
        ("checker.cpp", "checker checker.cpp Cpp(\"2b\")"),
        ("correct.java rejected.cpp description.md ._sample_1.in", ""),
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
        let archived = read(&folder.0, "".as_ref()).unwrap();
        assert_eq!((archived.time, archived.memory), (None, Some(8 * MIB)));
        let mut found = Vec::new();
        for (part, list) in [("sample", archived.samples), ("input", archived.inputs)] {
            found.extend(list.iter().map(|one| {
                format!("{part} {}{}", one.name, if one.answer.is_some() { "+" } else { "" })
            }));
        }
        for (part, list) in [
            ("reference", archived.references),
            ("generator", archived.generators),
            ("single", archived.single_generators),
            ("checker", Vec::from_iter(archived.checker)),
        ] {
            found
                .extend(list.iter().map(|one| format!("{part} {} {:?}", one.name(), one.language)));
        }
        let mut expected: Vec<&str> =
            picked.iter().map(|file| file.1).filter(|part| !part.is_empty()).collect();
        expected.sort();
        found.sort();
        assert_eq!(found, expected);
    }
}
