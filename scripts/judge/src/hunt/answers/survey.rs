//! Accepted solutions agree on every legal input. So where they differ on a generator's inputs, some of
//! those are illegal, and that two of them agree on one input says little.

use super::comparer::Comparer;
use super::References;
use crate::error::Result;
use crate::hunt::inputs::{Answer, Input};
use crate::workspace::origin::SourceFile;

/// The pairs of references that never differed.
pub struct Survey {
    pairs: Vec<[SourceFile; 2]>,
}

impl Survey {
    /// One that fails where the other answers differs from it.
    pub fn of(references: &References, inputs: &[Input], comparer: &Comparer) -> Result<Survey> {
        let files = Vec::from_iter(references.used.iter().map(|it| it.helper.file.clone()));
        let mut pairs = Vec::new();
        for (at, one) in files.iter().enumerate() {
            pairs.extend(files[..at].iter().map(|other| [one.clone(), other.clone()]));
        }
        for input in inputs {
            if pairs.is_empty() {
                break;
            }
            let answers = references.poll(input, comparer)?.answers;
            let mut agreeing = Vec::new();
            for pair in pairs {
                let agrees = match pair.each_ref().map(|file| answer_of(file, &answers)) {
                    [Some(one), Some(other)] => {
                        comparer.compare([&input.data, &one.data, &other.data])?.matches()
                    }
                    [one, other] => one.is_none() && other.is_none(),
                };
                agreeing.extend(agrees.then_some(pair));
            }
            pairs = agreeing;
        }
        Ok(Survey { pairs })
    }

    /// Whether two references never differed. If there are several answers, they must be among those.
    pub fn backs(&self, answers: &[Answer]) -> bool {
        let has_answered =
            |file: &SourceFile| answers.len() < 2 || answer_of(file, answers).is_some();
        self.pairs.iter().any(|pair| pair.iter().all(has_answered))
    }
}

fn answer_of<'a>(file: &SourceFile, answers: &'a [Answer]) -> Option<&'a Answer> {
    answers.iter().find(|answer| answer.file == *file)
}
