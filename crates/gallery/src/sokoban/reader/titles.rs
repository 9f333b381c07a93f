//! Decides which text is the title of which board.
//!
//! A `Title:` line belongs to the board that its paragraph touches. One that touches both boards or neither belongs
//! to the board above it, unless the whole file has its titles above its boards. A board with no such line takes
//! the heading of the last paragraph above it, or in some files the label under it.

use super::kind::Kind;
use super::notes::{Notes, Title};
use super::paragraph::Paragraph;
use super::source::{FARTHEST, Source};
use search_grid::{Lines, ReadError};

/// Where a file puts its titles.
#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    /// A `Title:` that could belong to either of two boards belongs to the one under it.
    pub titles_above: bool,
    /// A label between two boards belongs to the one above it.
    pub labels_below: bool,
}

/// Whether the label of level 1 comes after the first board, with none before it.
pub(super) fn has_labels_below(header: &Notes, below: &Notes) -> bool {
    let is_first =
        |label: String| label.trim_start_matches(|c: char| !('1'..='9').contains(&c)) == "1";
    let touching = below.first.as_ref().unwrap_or(&below.last).label();
    // A label that stands apart is the second board's if the first has a heading of its own.
    let label = touching.or_else(|| below.last.label().filter(|_| header.last.heading().is_none()));
    header.last.label().is_none() && label.is_some_and(is_first)
}

fn first_label(notes: &Notes) -> Option<String> {
    notes.first.as_ref().and_then(Paragraph::label).or_else(|| notes.last.label())
}

/// The title of the board between two notes. A `Title:` that it takes from `below` is removed.
pub(super) fn title(mut above: Notes, below: &mut Notes, style: Style) -> Option<String> {
    let Style { titles_above, labels_below } = style;
    let is_ours = |title: &Title| match (title.touches_above, title.touches_below) {
        _ if !below.has_board_below => true,
        (true, false) => true,
        (false, true) => false,
        _ => !titles_above,
    };
    let from_below = below.titles.first().is_some_and(is_ours).then(|| below.titles.remove(0));
    // Above the first board, a `Title:` may be that of the whole collection.
    let from_above = above.titles.pop().filter(|_| above.has_board_above || titles_above);
    let keyed = from_below.or(from_above).map(|title| title.text).filter(|text| !text.is_empty());
    keyed.or_else(|| if labels_below { first_label(below) } else { above.last.heading() })
}

/// Whether a file has its `Title:` lines above its boards. `source` stands after the first board.
///
/// If the header's `Title:` is the first board's, every board but the last has one under it, for the next board.
pub(super) fn has_titles_above(
    header: &Notes,
    source: &mut Source,
    lines: &mut Lines,
) -> Result<bool, ReadError> {
    match &header.titles[..] {
        [] => return Ok(false),
        [only] if !only.touches_below => {}
        _ => return Ok(true),
    }
    let (mut has_title, mut boards, mut last) = (false, 1, Kind::Row);
    for at in 0..FARTHEST {
        match source.peek(lines, at)?.map(|entry| entry.kind) {
            None => return Ok(!has_title && (boards > 1 || header.last.heading().is_none())),
            Some(Kind::Row) if last != Kind::Row && !std::mem::take(&mut has_title) => {
                return Ok(boards > 1);
            }
            Some(Kind::Rule) => {}
            Some(kind) => {
                boards += usize::from(kind == Kind::Row && last != Kind::Row);
                (has_title, last) = (has_title || kind == Kind::Title, kind);
            }
        }
    }
    Ok(true)
}
