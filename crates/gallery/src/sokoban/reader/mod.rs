//! Reads a collection of levels in the `.sok` format, of which `.xsb` is a part.
//!
//! A collection is boards, with notes between them. `kind` tells what a line is, and `source` looks ahead
//! for the ends of comments. `board` turns rows into a level, `notes` reads the text up to the next board, and
//! `titles` decides which of that text names which level.

mod board;
mod kind;
mod notes;
mod paragraph;
mod source;
mod titles;

pub(super) use board::MAX_SIDE;

use super::level::Sokoban;
use board::Board;
use kind::Kind;
use notes::Notes;
use search_grid::{Lines, ReadError};
use source::Source;
use titles::{Style, has_labels_below, has_titles_above, title};

/// What has been read of a file beyond its last level.
#[derive(Default)]
pub(super) struct Reader {
    source: Source,
    /// The notes above the next board, if they have been read.
    notes: Option<Notes>,
    style: Style,
}

impl Reader {
    pub fn read(&mut self, lines: &mut Lines) -> Result<Option<Sokoban>, ReadError> {
        let is_first = lines.number() == 0;
        if is_first {
            *self = Self::default();
        }
        let above = match self.notes.take() {
            Some(notes) => notes,
            None => Notes::read(&mut self.source, lines, !is_first)?,
        };
        let mut board = Board::default();
        while let Some(row) = self.source.peek(lines, 0)?
            && matches!(row.kind, Kind::Row | Kind::Rule)
            && !board.ends_before(row.line())
        {
            board.push(row.line())?;
            self.source.pop();
        }
        let Some(mut level) = board.finish()? else { return Ok(None) };
        // The title may be anywhere before the next board, which is not waited for unless the title is shown.
        if lines.needs_titles() {
            if is_first {
                self.style.titles_above = has_titles_above(&above, &mut self.source, lines)?;
            }
            let below = self.notes.insert(Notes::read(&mut self.source, lines, true)?);
            if is_first {
                self.style.labels_below = has_labels_below(&above, below);
            }
            level.title = title(above, below, self.style);
        }
        Ok(Some(level))
    }
}
