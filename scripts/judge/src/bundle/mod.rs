//! Puts the files of a source's modules into its text, so that one file is built and pasted.

pub mod crate_library;
pub mod files;
#[cfg(test)]
mod tests;
mod writer;

use crate::text::outline::{self, Declaration, Outline, PathAttribute};
use crate::text::source_map::{SourceMap, UnresolvedModule};
use files::ModuleFile;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use writer::{Part, Writer, INDENT};

/// A file counts each time that it is declared.
const MOST_MODULES: usize = 1000;
const INCLUDE: &str = "a judge gets one file, so no other can be included; declare code as `#[path = \"FILE.rs\"] mod NAME;`, and copy data in";

pub struct Bundle {
    pub text: Vec<u8>,
    pub map: Arc<SourceMap>,
}

/// A source with no module to put in stays as it is.
pub fn assemble(path: &Path, source: Vec<u8>) -> Bundle {
    let name = path.display().to_string();
    let Ok(text) = std::str::from_utf8(&source) else {
        let map = SourceMap { files: vec![name], ..SourceMap::default() };
        return Bundle { text: source, map: Arc::new(map) };
    };
    let mut assembly = Assembly {
        writer: Writer::default(),
        newline: if text.contains("\r\n") { "\r\n" } else { "\n" },
        open: vec![path.canonicalize().unwrap_or_default()],
    };
    let part = assembly.writer.add_file(name, text, String::new());
    assembly.write(&ModuleFile::root(path), &part, outline::of(text));
    Bundle { text: assembly.writer.text.into(), map: Arc::new(assembly.writer.map) }
}

struct Assembly {
    writer: Writer,
    /// The source's line end. rustc reads either as `\n`, in strings too.
    newline: &'static str,
    /// The real paths of the files that are being written, from the outside in.
    open: Vec<PathBuf>,
}

/// A module's file, read.
struct Loaded {
    file: ModuleFile,
    real_path: PathBuf,
    text: String,
    outline: Outline,
}

/// Why a module is not put in.
struct Refusal {
    cause: String,
    /// Set where the fault is in the module's file, and not at its declaration.
    place: Option<String>,
}

impl From<String> for Refusal {
    fn from(cause: String) -> Refusal {
        Refusal { cause, place: None }
    }
}

impl Assembly {
    fn write(&mut self, file: &ModuleFile, part: &Part, outline: Outline) {
        let includes = outline.includes.iter().map(|range| (range.clone(), None));
        let declarations = outline.declarations.iter().map(|one| (one.range.clone(), Some(one)));
        let mut sites: Vec<(Range<usize>, Option<&Declaration>)> =
            includes.chain(declarations).collect();
        sites.sort_by_key(|(range, _)| range.start);
        let mut done = 0;
        for (range, declaration) in sites {
            // An attribute may hold an `include_str!`.
            if range.start < done {
                continue;
            }
            self.writer.copy(part, done..range.start);
            done = range.end;
            match declaration {
                None => self.write_gap(part, range.start, range, INCLUDE.to_string().into()),
                Some(declaration) => match self.load(file, declaration) {
                    Ok(module) => self.write_module(part, declaration, module),
                    Err(refusal) => self.write_gap(part, declaration.keyword, range, refusal),
                },
            }
        }
        self.writer.copy(part, done..part.text.len());
    }

    fn write_gap(&mut self, part: &Part, at: usize, range: Range<usize>, refusal: Refusal) {
        let start = self.writer.text.len();
        self.writer.copy(part, range);
        let name = &self.writer.map.files[part.file];
        let place = refusal.place.unwrap_or_else(|| place(name, part.text, at));
        let bytes = start..self.writer.text.len();
        self.writer.map.gaps.push(UnresolvedModule { bytes, cause: refusal.cause, place });
    }

    fn write_module(&mut self, part: &Part, declaration: &Declaration, module: Loaded) {
        let mut head = declaration.range.start..declaration.range.end - ";".len();
        if let PathAttribute::Plain(_, attribute) = &declaration.module.path {
            self.writer.copy(part, head.start..attribute.start);
            head.start = part.text.len() - part.text[attribute.end..].trim_start().len();
        }
        self.writer.copy(part, head.clone());
        self.writer.insert(part, head.end, "", &format!(" {{{}", self.newline));

        let margin = part.margin_at(declaration.keyword);
        let name = files::shown(&module.real_path);
        let inner = self.writer.add_file(name, &module.text, format!("{margin}{INDENT}"));
        self.open.push(module.real_path);
        self.write(&module.file, &inner, module.outline);
        self.open.pop();
        self.writer.insert(part, head.end, &margin, "}");
    }

    fn load(&self, parent: &ModuleFile, declaration: &Declaration) -> Result<Loaded, Refusal> {
        let name = &declaration.module.name;
        if self.writer.map.files.len() > MOST_MODULES {
            return Err(format!("a source may have at most {MOST_MODULES} modules in files").into());
        }
        let file = parent.find(declaration)?;
        let unreadable = |error: std::io::Error| {
            format!("the module `{name}` cannot be read from {}: {error}", files::shown(&file.path))
        };
        let real_path = file.path.canonicalize().map_err(unreadable)?;
        if let Some(first) = self.open.iter().position(|open| *open == real_path) {
            let circle = self.open[first..].iter().chain([&real_path]);
            let circle: Vec<String> = circle.map(|path| files::shown(path)).collect();
            return Err(format!(
                "modules declare each other in a circle: {}; declare each once, and reach it with `use`",
                circle.join(" -> ")
            )
            .into());
        }
        let text = as_body(&fs::read_to_string(&file.path).map_err(unreadable)?, self.newline);
        let outline = outline::of(&text);
        // Once put in, it would pair with a bracket of another file.
        if let Some(at) = outline.unpaired {
            return Err(Refusal {
                cause: format!("a `{}` in the module `{name}` has no partner", &text[at..=at]),
                place: Some(place(&files::shown(&real_path), &text, at)),
            });
        }
        Ok(Loaded { file, real_path, text, outline })
    }
}

/// A file's text, less what may stand only at the start of a file, with every line ended.
fn as_body(text: &str, newline: &str) -> String {
    let mut text = text.strip_prefix('\u{feff}').unwrap_or(text);
    if text.starts_with("#!/") {
        text = text.trim_start_matches(|symbol| symbol != '\n');
    }
    text.lines().flat_map(|line| [line, newline]).collect()
}

fn place(file: &str, text: &str, at: usize) -> String {
    let (line, column) = writer::position(text, at);
    format!("{file}:{line}:{column}")
}
