//! Errors that point at a place in the input.

use std::{fmt, io};

/// Characters shown on each side of the fault in a long line.
const CONTEXT: usize = 36;

/// Why a case could not be read.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The source failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The text is not in the format.
    #[error(transparent)]
    Malformed(Box<Malformed>),
}

impl ReadError {
    /// Names the file that the error is in, unless it already has a name.
    #[must_use]
    pub fn in_file(self, name: &str) -> Self {
        match self {
            Self::Io(error) if error.get_ref().is_some() => Self::Io(error),
            Self::Io(error) => {
                Self::Io(io::Error::new(error.kind(), format!("{}: {error}", printable(name))))
            }
            Self::Malformed(mut malformed) => {
                malformed.file.get_or_insert_with(|| name.to_owned());
                Self::Malformed(malformed)
            }
        }
    }
}

/// A place where the text is not in the format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Malformed {
    /// The file, if it is known.
    pub file: Option<String>,
    /// The line, from 1.
    pub line: u64,
    /// The character in that line, from 1.
    pub column: usize,
    /// The line itself.
    pub text: String,
    /// What was found.
    pub found: String,
    /// What should have been there.
    pub expected: String,
}

impl fmt::Display for Malformed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, line, column, text, found, expected } = self;
        if let Some(file) = file {
            write!(out, "{}:", printable(file))?;
        }
        let skipped = if *column > 2 * CONTEXT { column - CONTEXT } else { 0 };
        let mut rest = text.chars().skip(skipped);
        let shown: String = rest.by_ref().take(2 * CONTEXT + 4).collect();
        let before = if skipped > 0 { "…" } else { "" };
        let after = if rest.next().is_some() { "…" } else { "" };
        let caret = column - skipped + before.chars().count();
        let margin = line.to_string().len();
        writeln!(out, "{line}:{column}: {}", printable(found))?;
        writeln!(out, "  {line} | {before}{}{after}", printable(&shown))?;
        writeln!(out, "  {:margin$} | {:>caret$}", "", "^")?;
        write!(out, "  expected {}", printable(expected))
    }
}

/// Makes a user's text safe to print, character for character: none can drive the terminal, break
/// the line or reorder it.
pub fn printable(text: &str) -> String {
    let safe = |c: char| match c {
        _ if c.is_whitespace() => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(safe).collect()
}
