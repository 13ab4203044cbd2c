//! What others than the user know of a problem. `providers/` fills this in.

use super::entry::Entry;
use super::origin::SourceFile;
use crate::program::external::ExternalProgram;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

#[derive(Default)]
pub struct Provided {
    /// What messages call whoever gave these facts. `None` if nobody has the problem.
    pub provider: Option<&'static str>,
    /// Why a provider that was expected to have the problem gave nothing.
    pub note: Option<String>,
    pub title: Option<String>,
    pub time: Option<Duration>,
    pub memory: Option<u64>,
    /// Whether the judge has a checker for it, which the provider may lack.
    pub has_special_judge: Option<bool>,
    pub samples: Vec<StoredInput>,
    pub checker: Option<Arc<ExternalProgram>>,
    pub helpers: HuntHelpers,
    /// All of its files, ignored or not.
    pub files: Vec<StoredFile>,
}

/// What a hunt can use, apart from the samples and the checker.
#[derive(Clone, Default)]
pub struct HuntHelpers {
    /// A generator, a validator and a reference in one, whose answer decides.
    pub entry: Option<Arc<Entry>>,
    pub fixed_inputs: Vec<StoredInput>,
    pub generators: Vec<ProvidedProgram>,
    /// Each prints one input, usually a large one, whose answer may be stored.
    pub single_generators: Vec<(ProvidedProgram, Option<StoredFile>)>,
    /// In the order in which to try them.
    pub references: Vec<ProvidedProgram>,
    pub validator: Option<ProvidedProgram>,
}

#[derive(Clone)]
pub struct ProvidedProgram {
    pub file: SourceFile,
    pub program: ExternalProgram,
    /// Whether it is a compiled reference that is known to keep to the limits on the judge.
    pub is_benchmark: bool,
}

#[derive(Clone)]
pub struct StoredFile {
    pub file: SourceFile,
    pub path: PathBuf,
}

#[derive(Clone)]
pub struct StoredInput {
    pub input: StoredFile,
    pub answer: Option<StoredFile>,
}

impl HuntHelpers {
    pub fn can_check_answers(&self) -> bool {
        self.entry.is_some() || (self.has_inputs() && !self.references.is_empty())
    }

    pub fn has_inputs(&self) -> bool {
        self.entry.is_some()
            || !self.fixed_inputs.is_empty()
            || !self.generators.is_empty()
            || !self.single_generators.is_empty()
            || self.validator.is_some()
    }
}
