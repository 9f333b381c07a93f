//! Reads the text between two boards.

use super::kind::{Kind, key};
use super::paragraph::Paragraph;
use super::source::{FARTHEST, Source};
use search_grid::{Line, Lines, ReadError};

const XML: [&str; 4] = ["<?xml", "<SokobanLevels", "<LevelCollection", "<L>"];

/// A `Title:` line, and whether no blank line parts it from the board on each side.
pub(super) struct Title {
    pub text: String,
    pub touches_above: bool,
    pub touches_below: bool,
}

/// What matters of the text between two boards.
#[derive(Default)]
pub(super) struct Notes {
    /// The first `Title:` line, and the last if there are more.
    pub titles: Vec<Title>,
    /// The paragraph that touches the board above, unless it is also the last.
    pub first: Option<Paragraph>,
    pub last: Paragraph,
    pub has_board_above: bool,
    pub has_board_below: bool,
}

impl Notes {
    /// Reads up to the next board, or to the end.
    pub fn read(
        source: &mut Source,
        lines: &mut Lines,
        has_board_above: bool,
    ) -> Result<Self, ReadError> {
        let mut notes = Self { has_board_above, ..Self::default() };
        let (mut touches_above, mut after_blank, mut not_a_board) = (has_board_above, false, 0);
        loop {
            if not_a_board == 0 {
                not_a_board = lines_before_board(source, lines)?;
            }
            let Some(entry) = source.peek(lines, 0)? else { return Ok(notes) };
            if not_a_board == 0 {
                notes.has_board_below = true;
                return Ok(notes);
            }
            let (kind, line) = (entry.kind, entry.line());
            if kind == Kind::Blank {
                if std::mem::take(&mut touches_above) {
                    notes.first = Some(std::mem::take(&mut notes.last));
                }
                notes.titles.iter_mut().for_each(|title| title.touches_below = false);
            } else {
                if after_blank {
                    notes.last = Paragraph::default();
                }
                notes.last.push(kind, line);
                notes.add_title(kind, line, touches_above);
                check(kind, line, lines)?;
            }
            (after_blank, not_a_board) = (kind == Kind::Blank, not_a_board - 1);
            source.pop();
        }
    }

    fn add_title(&mut self, kind: Kind, line: Line, touches_above: bool) {
        if kind == Kind::Title
            && let Some((_, text)) = key(line)
        {
            self.titles.truncate(1);
            self.titles.push(Title { text: text.to_owned(), touches_above, touches_below: true });
        }
    }
}

/// How many of the next lines are known to be no part of a board. That is 0 if a board starts here.
///
/// Rules alone make no board. Nor do one or two rows with nothing in them but walls, such as a banner's.
fn lines_before_board(source: &mut Source, lines: &mut Lines) -> Result<usize, ReadError> {
    let mut rows = 0;
    for at in 0..FARTHEST {
        let Some(entry) =
            source.peek(lines, at)?.filter(|entry| matches!(entry.kind, Kind::Row | Kind::Rule))
        else {
            return Ok(at.max(1));
        };
        rows += usize::from(entry.kind == Kind::Row);
        if entry.kind == Kind::Row
            && (rows > 2 || entry.line().text.contains(|c| "@+$*.pPbB|".contains(c)))
        {
            return Ok(0);
        }
    }
    Ok(FARTHEST)
}

/// Refuses XML, and warns of a note that looks like part of a level.
fn check(kind: Kind, line: Line, lines: &mut Lines) -> Result<(), ReadError> {
    let text = line.trimmed();
    if kind == Kind::Note && XML.iter().any(|tag| text.starts_with(tag)) {
        let found = "this is an XML collection (.slc), which cannot be read";
        return Err(line.error(text, found, "levels as plain text, in the .sok or .xsb format"));
    }
    let has_level = text.contains("###")
        || text.contains("#|")
        || text.contains("|#")
        || text.contains('@') && text.contains('$') && !text.contains(char::is_lowercase);
    let is_commented_out = line.text.trim_start().starts_with(';');
    if kind == Kind::Row || kind == Kind::Note && has_level && !is_commented_out {
        // With the number in it, each such line gets a warning of its own.
        let warning = format!("skipping line {}, which looks like part of a level", line.number);
        lines.warn(line.number, warning);
    }
    Ok(())
}
