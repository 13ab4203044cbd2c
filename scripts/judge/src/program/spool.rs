//! Bytes that pile up in bounded memory: what does not fit goes to a file.

use crate::error::{At, Result};
use crate::os::scratch::Temporary;
use crate::os::task::Task;
use crate::text::data::Data;
use std::fs::File;
use std::io::Write;
use std::os::unix::fs::FileExt;

const IN_MEMORY: usize = 128 * 1024;

pub struct Spool<'a> {
    file: Option<(Temporary, File)>,
    /// How many bytes the file has. The rest are in `tail`.
    filed: u64,
    tail: Vec<u8>,
    task: &'a Task,
}

impl<'a> Spool<'a> {
    pub fn new(task: &'a Task) -> Spool<'a> {
        Spool { file: None, filed: 0, tail: Vec::new(), task }
    }

    pub fn size(&self) -> u64 {
        self.filed + self.tail.len() as u64
    }

    pub fn push(&mut self, bytes: &[u8]) -> Result<()> {
        self.tail.extend_from_slice(bytes);
        if self.tail.len() > IN_MEMORY {
            self.file_tail()
        } else {
            Ok(())
        }
    }

    fn file_tail(&mut self) -> Result<()> {
        let (path, file) = match &mut self.file {
            Some(opened) => opened,
            none => {
                let path = self.task.scratch.temporary();
                let file = File::options()
                    .read(true)
                    .write(true)
                    .create_new(true)
                    .open(&path.0)
                    .at(&path.0)?;
                none.insert((path, file))
            }
        };
        file.write_all(&self.tail).at(&path.0)?;
        self.filed += self.tail.len() as u64;
        self.tail.clear();
        Ok(())
    }

    /// Gives `take` some of the bytes from `offset` on.
    pub fn read_at<T>(&self, offset: u64, take: impl FnOnce(&[u8]) -> T) -> Result<T> {
        let Some((path, file)) = self.file.as_ref().filter(|_| offset < self.filed) else {
            return Ok(take(&self.tail[(offset - self.filed) as usize..]));
        };
        let mut buffer = [0; 16 * 1024];
        let count = file.read_at(&mut buffer, offset).at(&path.0)?;
        Ok(take(&buffer[..count]))
    }

    pub fn clear(&mut self) {
        (self.file, self.filed) = (None, 0);
        self.tail.clear();
    }

    pub fn finish(mut self) -> Result<Data> {
        if self.file.is_some() {
            self.file_tail()?;
        }
        Ok(self.file.map_or(Data::Memory(self.tail), |(path, _)| Data::Spooled(path)))
    }
}
