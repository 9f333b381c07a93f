//! One line of input: its fields, and errors that point into it.

use crate::{Malformed, ReadError};
use std::fmt::Display;
use std::str::FromStr;

/// The most characters of a field that a message quotes.
const QUOTED: usize = 24;

/// What may stand between fields: any blank, a spreadsheet's delimiters and quotes, and the
/// invisible marks that pasting and joining files leave behind.
#[inline]
pub(super) const fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"' | '\u{1a}' | '\u{200b}' | '\u{feff}')
}

/// A line of input, without its line end.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Its number, from 1.
    pub number: u64,
    /// Its text.
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// The pieces between separators: blanks of any kind, commas, semicolons and double quotes.
    #[inline]
    pub fn fields(self) -> impl Iterator<Item = &'a str> {
        self.text.split(is_separator).filter(|field| !field.is_empty())
    }

    /// The characters that are not separators, as pieces of the line.
    pub(super) fn cells(self) -> impl Iterator<Item = &'a str> {
        self.text.matches(|c| !is_separator(c))
    }

    /// The text without separators at either end.
    pub fn trimmed(self) -> &'a str {
        self.text.trim_matches(is_separator)
    }

    /// Whether it holds nothing but separators.
    #[inline]
    pub fn is_blank(self) -> bool {
        self.text.chars().all(is_separator)
    }

    /// Whether it starts with a letter, in any script.
    pub fn starts_with_letter(self) -> bool {
        self.trimmed().starts_with(char::is_alphabetic)
    }

    /// The empty piece at the end of the line, for an error about something missing.
    pub fn end(self) -> &'a str {
        let end = self.text.trim_end_matches(is_separator).len();
        &self.text[end..end]
    }

    /// Parses `field`, a piece of this line, or says that `expected` should have been there.
    pub fn parse<T: FromStr>(self, field: &str, expected: &str) -> Result<T, ReadError> {
        field.parse().map_err(|_| self.unexpected(field, expected))
    }

    /// An error that quotes `field`, a piece of this line.
    pub fn unexpected(self, field: &str, expected: impl Display) -> ReadError {
        self.error(field, format_args!("found {}", quote(field)), expected)
    }

    /// An error at the start of `at`, which should be a piece of [`text`](Self::text).
    #[cold]
    pub fn error(self, at: &str, found: impl Display, expected: impl Display) -> ReadError {
        let offset = at.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        ReadError::Malformed(Box::new(Malformed {
            file: None,
            line: self.number,
            column: self.text.get(..offset).map_or(0, |before| before.chars().count()) + 1,
            text: self.text.to_owned(),
            found: found.to_string(),
            expected: expected.to_string(),
        }))
    }
}

pub(super) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub(super) fn quote(field: &str) -> String {
    match field.char_indices().nth(QUOTED) {
        None if field.is_empty() => "nothing more".to_owned(),
        None => format!("`{field}`"),
        Some((end, _)) => format!("`{}…`", &field[..end]),
    }
}
