//! Reads a stream a byte at a time, in constant memory.

use crate::error::Result;
use std::io::{self, Read};

const CHUNK: u64 = 16 * 1024;

pub struct Cursor<'a> {
    source: Box<dyn Read + 'a>,
    chunk: Vec<u8>,
    at: usize,
    /// How many bytes came before this chunk.
    base: u64,
    drops_crlf: bool,
    ended: bool,
    error: Option<io::Error>,
}

impl<'a> Cursor<'a> {
    pub fn new(source: Box<dyn Read + 'a>) -> Cursor<'a> {
        Cursor {
            source,
            chunk: Vec::new(),
            at: 0,
            base: 0,
            drops_crlf: false,
            ended: false,
            error: None,
        }
    }

    pub fn of(bytes: &'a [u8]) -> Cursor<'a> {
        Cursor::new(Box::new(bytes))
    }

    /// Reads CRLF as LF.
    pub fn without_crlf(self) -> Cursor<'a> {
        Cursor { drops_crlf: true, ..self }
    }

    pub fn offset(&self) -> u64 {
        self.base + self.at as u64
    }

    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        if self.at == self.chunk.len() {
            self.refill();
        }
        self.chunk.get(self.at).copied()
    }

    #[inline]
    pub fn take_if(&mut self, wanted: impl Fn(u8) -> bool) -> Option<u8> {
        let byte = self.peek().filter(|&byte| wanted(byte))?;
        self.at += 1;
        Some(byte)
    }

    #[inline]
    pub fn take_byte(&mut self) -> Option<u8> {
        self.take_if(|_| true)
    }

    #[inline]
    pub fn eat(&mut self, wanted: u8) -> bool {
        self.take_if(|byte| byte == wanted).is_some()
    }

    pub fn skip(&mut self, wanted: impl Fn(u8) -> bool) {
        while self.take_if(&wanted).is_some() {}
    }

    /// A failed read looks like the end of the stream, so this must be asked before a result is
    /// trusted.
    pub fn finish(self) -> Result<()> {
        self.error.map_or(Ok(()), |error| Err(format!("a read failed: {error}")))
    }

    #[cold]
    fn refill(&mut self) {
        self.base += self.chunk.len() as u64;
        self.chunk.clear();
        self.at = 0;
        self.read_more(CHUNK);
        if self.drops_crlf && self.chunk.contains(&b'\r') {
            while self.chunk.ends_with(b"\r") && !self.ended {
                self.read_more(1);
            }
            let read = std::mem::take(&mut self.chunk);
            let is_kept = |&at: &usize| !read[at..].starts_with(b"\r\n");
            self.chunk.extend((0..read.len()).filter(is_kept).map(|at| read[at]));
        }
    }

    fn read_more(&mut self, count: u64) {
        if !self.ended {
            self.chunk.reserve(1024);
            let read = self.source.by_ref().take(count).read_to_end(&mut self.chunk);
            self.ended = !matches!(read, Ok(got) if got as u64 == count);
            self.error = read.err();
        }
    }
}

impl Read for Cursor<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.peek();
        let count = (&self.chunk[self.at..]).read(buffer)?;
        self.at += count;
        self.error.take().map_or(Ok(count), Err)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn crlf_is_dropped_wherever_a_chunk_ends() {
        for padding in CHUNK as usize - 4..CHUNK as usize + 2 {
            let text = "x".repeat(padding) + "\r\na\r\r\nb\r";
            let mut read = String::new();
            Cursor::of(text.as_bytes()).without_crlf().read_to_string(&mut read).unwrap();
            assert_eq!(&read[padding..], "\na\r\nb\r");
        }
    }
}
