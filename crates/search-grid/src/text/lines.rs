//! A stream of bytes as lines of text.

use crate::{Line, ReadError};
use encoding_rs::{Decoder, UTF_8};
use std::fmt::Display;
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Room for the longest row with wide separators, many times over.
const LONGEST_LINE: usize = 1 << 20;
const CHUNK: usize = 1 << 16;

/// Reads lines one at a time, and asks its source for more only when it has no whole line left.
///
/// The text is UTF-8, or UTF-16 with a byte-order mark. Lines end in LF, CRLF or CR. One longer
/// than 1 MiB is refused.
pub struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    /// Gone once the source has ended.
    decoder: Option<Decoder>,
    chunk: Vec<u8>,
    text: String,
    line: Range<usize>,
    /// Where the next line starts in `text`.
    next: usize,
    number: u64,
    /// The bytes dropped from the front of `text`.
    dropped: u64,
    /// The last line ended in CR, so an LF may still belong to it.
    after_cr: bool,
    repeat: bool,
    /// Whether any line with something on it has been handed out.
    begun: bool,
    closed: bool,
    /// A copy of the lines read, if one is wanted.
    kept: Option<String>,
    path: Option<PathBuf>,
    needs_titles: bool,
    warnings: Vec<(u64, String)>,
}

impl<'a> Lines<'a> {
    /// The lines of `source`, which needs no buffer of its own.
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            source: Box::new(source),
            decoder: Some(UTF_8.new_decoder()),
            chunk: vec![0; CHUNK / 16],
            text: String::new(),
            line: 0..0,
            next: 0,
            number: 0,
            dropped: 0,
            after_cr: false,
            repeat: false,
            begun: false,
            closed: false,
            kept: None,
            path: None,
            needs_titles: true,
            warnings: Vec::new(),
        }
    }

    /// Says which file the lines come from, for a reader that must find other files beside it.
    #[must_use]
    pub fn with_path(self, path: &Path) -> Self {
        Self { path: Some(path.to_owned()), ..self }
    }

    /// The file that the lines come from, if it is known.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Says that the titles of cases will not be shown.
    #[must_use]
    pub fn without_titles(self) -> Self {
        Self { needs_titles: false, ..self }
    }

    /// Whether the titles of cases may be shown. If not, a reader need not wait for the lines after a
    /// case to see whether they give it a title.
    pub fn needs_titles(&self) -> bool {
        self.needs_titles
    }

    /// At the start of the input, passes over a title: the lines that start with a letter, in any script, up to
    /// the first that `is_data`. Anywhere else it does nothing.
    #[inline]
    pub fn skip_title(&mut self, is_data: impl Fn(Line) -> bool) -> Result<(), ReadError> {
        if self.at_start() {
            while let Some(line) = self.next_filled()? {
                if !line.starts_with_letter() || is_data(line) {
                    self.unread();
                    break;
                }
            }
        }
        Ok(())
    }

    /// The next line that is not blank.
    #[inline]
    pub fn next_filled(&mut self) -> Result<Option<Line<'_>>, ReadError> {
        while self.advance()? {
            if !self.current().is_blank() {
                self.begun = true;
                return Ok(Some(self.current()));
            }
        }
        Ok(None)
    }

    /// The next line, blank or not.
    pub fn next_any(&mut self) -> Result<Option<Line<'_>>, ReadError> {
        let more = self.advance()?;
        self.begun |= more && !self.current().is_blank();
        Ok(more.then(|| self.current()))
    }

    /// Makes the next call return again the line that the last one returned.
    pub fn unread(&mut self) {
        self.repeat = true;
    }

    /// The number of the last line read.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The length of the lines read so far, in bytes of UTF-8.
    pub fn offset(&self) -> u64 {
        self.dropped + self.next as u64
    }

    /// Adds the length of another file that was read for the current case. A command goes by the
    /// [`offset`](Self::offset) to limit how many cases wait in memory.
    pub fn add_to_offset(&mut self, bytes: u64) {
        self.dropped += bytes;
    }

    /// Notes something doubtful about a line. A command prints each different warning once in a run.
    pub fn warn(&mut self, line: u64, warning: impl Display) {
        self.warnings.push((line, warning.to_string()));
    }

    /// The warnings since the last call, each with its line.
    #[inline]
    pub fn take_warnings(&mut self) -> Vec<(u64, String)> {
        std::mem::take(&mut self.warnings)
    }

    /// From now on, keeps a copy of the lines that are read.
    pub fn keep_text(&mut self) {
        self.kept.get_or_insert_default();
    }

    /// The lines that have been kept since the last call, each ending in LF. One that has been
    /// [`unread`](Self::unread) is left for the next call.
    #[inline]
    pub fn take_text(&mut self) -> String {
        let Some(kept) = &mut self.kept else { return String::new() };
        let unread = if self.repeat { self.line.len() + 1 } else { 0 };
        kept.drain(..kept.len().saturating_sub(unread)).collect()
    }

    /// Whether nothing but blank lines has been read: the place for a title.
    pub fn at_start(&self) -> bool {
        !self.begun
    }

    /// Notes that the format's own end mark, such as `0 0`, has been read.
    pub fn close(&mut self) {
        self.closed = true;
    }

    /// Whether the end mark has been read.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// An error at the end of the last line read, for input that stops too soon.
    pub fn error_at_end(&self, found: impl Display, expected: impl Display) -> ReadError {
        let line = Line { number: self.number.max(1), ..self.current() };
        line.error(line.end(), found, expected)
    }

    #[inline]
    pub(super) fn current(&self) -> Line<'_> {
        Line { number: self.number, text: &self.text[self.line.clone()] }
    }

    #[inline]
    fn advance(&mut self) -> Result<bool, ReadError> {
        if std::mem::take(&mut self.repeat) {
            return Ok(true);
        }
        let mut searched = 0;
        loop {
            let rest = &self.text.as_bytes()[self.next..];
            let end = memchr::memchr2(b'\n', b'\r', &rest[searched..]).map(|end| searched + end);
            let len = end.unwrap_or(rest.len());
            if end.is_none() && self.decoder.is_some() && len <= LONGEST_LINE {
                searched = len;
                self.refill()?;
                continue;
            }
            let Some(&first) = rest.first() else { return Ok(false) };
            let ends_in_cr = rest.get(len) == Some(&b'\r');
            if std::mem::replace(&mut self.after_cr, ends_in_cr) && first == b'\n' {
                self.next += 1;
                continue;
            }
            self.line = self.next..self.next + len;
            self.next += len + usize::from(end.is_some());
            self.number += 1;
            if len > LONGEST_LINE {
                let line = self.current();
                return Err(line.error(line.text, "this line is over 1 MiB long", "shorter lines"));
            }
            if let Some(kept) = &mut self.kept {
                kept.extend([&self.text[self.line.clone()], "\n"]);
            }
            return Ok(true);
        }
    }

    /// Drops the text before the last line read, and decodes another chunk.
    #[cold]
    fn refill(&mut self) -> io::Result<()> {
        self.text.drain(..self.line.start);
        self.dropped += self.line.start as u64;
        (self.line, self.next) = (0..self.line.len(), self.next - self.line.start);
        let len = match self.source.read(&mut self.chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            read => read?,
        };
        if let Some(decoder) = &mut self.decoder {
            self.text.reserve(decoder.max_utf8_buffer_length(len).unwrap_or(usize::MAX));
            let _ = decoder.decode_to_string(&self.chunk[..len], &mut self.text, len == 0);
        }
        if len == 0 {
            self.decoder = None;
        } else if len == self.chunk.len() {
            self.chunk.resize(CHUNK, 0);
        }
        Ok(())
    }
}
