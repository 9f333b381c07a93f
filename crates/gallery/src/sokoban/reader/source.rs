//! The lines of a collection, with a view of those ahead.

use super::kind::{Kind, key};
use search_grid::{Line, Lines, ReadError};
use std::collections::VecDeque;

/// The most lines that are read ahead, to find the end of a comment or to learn where titles stand.
pub(super) const FARTHEST: usize = 100_000;

pub(super) struct Entry {
    pub kind: Kind,
    number: u64,
    text: String,
}

impl Entry {
    pub fn line(&self) -> Line<'_> {
        Line { number: self.number, text: &self.text }
    }

    fn ends_comment(&self) -> bool {
        self.line()
            .trimmed()
            .trim_end_matches(':')
            .replace('_', "-")
            .eq_ignore_ascii_case("comment-end")
    }

    fn starts_comment(&self) -> bool {
        self.kind == Kind::Comment && key(self.line()).is_some()
    }
}

/// The lines from `Comment:` to `Comment-End:` all come out as comments, whatever they hold.
#[derive(Default)]
pub(super) struct Source {
    ahead: VecDeque<Entry>,
    /// How many of those are known not to start a longer comment.
    settled: usize,
}

impl Source {
    /// The line that is `at` lines ahead.
    pub fn peek(&mut self, lines: &mut Lines, at: usize) -> Result<Option<&Entry>, ReadError> {
        while self.settled <= at && self.fetch(lines, self.settled)? {
            self.settled = self.end_of_comment(lines, self.settled)? + 1;
        }
        Ok(self.ahead.get(at))
    }

    /// Drops the line that was peeked at first.
    pub fn pop(&mut self) {
        self.ahead.pop_front();
        self.settled -= 1;
    }

    /// If a comment of several lines starts at `first`, marks them and gives the last. Otherwise gives `first`.
    /// A `Comment:` that is not closed before the next is one line long, so it can swallow no levels.
    fn end_of_comment(&mut self, lines: &mut Lines, first: usize) -> Result<usize, ReadError> {
        if self.ahead[first].starts_comment() {
            for at in first + 1..first + FARTHEST {
                if !self.fetch(lines, at)? || self.ahead[at].starts_comment() {
                    break;
                }
                if self.ahead[at].ends_comment() {
                    self.warn_if_in_doubt(lines, first, at);
                    self.ahead.range_mut(first..=at).for_each(|entry| entry.kind = Kind::Comment);
                    return Ok(at);
                }
            }
        }
        Ok(first)
    }

    /// A `Comment:` with text after it may have been meant as one line, and the end as that of another comment.
    fn warn_if_in_doubt(&self, lines: &mut Lines, first: usize, last: usize) {
        let has_text = key(self.ahead[first].line()).is_some_and(|(_, text)| !text.is_empty());
        if has_text && self.ahead.range(first..last).any(|entry| entry.kind == Kind::Row) {
            let end = self.ahead[last].number;
            let warning = format!("skipping a board, as this comment runs on to line {end}");
            lines.warn(self.ahead[first].number, warning);
        }
    }

    /// Reads the line that is `at` lines ahead, if it has not been read, and says whether there is one.
    fn fetch(&mut self, lines: &mut Lines, at: usize) -> Result<bool, ReadError> {
        if at == self.ahead.len()
            && let Some(line) = lines.next_any()?
        {
            let (kind, text) = (Kind::of(line), line.text.to_owned());
            self.ahead.push_back(Entry { kind, number: line.number, text });
        }
        Ok(at < self.ahead.len())
    }
}
