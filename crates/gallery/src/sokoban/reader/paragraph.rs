//! Tells a heading from a comment, a banner or a saved solution.

use super::kind::{Kind, key, words};
use search_grid::Line;

const SAVED_GAMES: [&str; 4] = ["solution", "best solution", "snapshot", "saved game"];

/// Lines with no blank one between them.
#[derive(Default)]
pub(super) struct Paragraph {
    /// The first three lines of plain text.
    plain: Vec<String>,
    /// It is the rest of other notes, or a saved solution.
    is_spoken_for: bool,
    /// It has a line of decoration.
    is_banner: bool,
}

impl Paragraph {
    pub fn push(&mut self, kind: Kind, line: Line) {
        let (text, lower) = (words(line), words(line).to_lowercase());
        let is_ornament = |c: char| "*=-#~_+".contains(c);
        match kind {
            Kind::Comment if key(line).is_none() => {}
            Kind::Note
                if is_moves(text) || SAVED_GAMES.iter().any(|word| lower.starts_with(word)) =>
            {
                self.is_spoken_for = true;
            }
            Kind::Row | Kind::Rule => self.is_banner = true,
            Kind::Note if !text.contains(char::is_alphanumeric) || text.contains("#|") => {
                self.is_banner = true
            }
            Kind::Note if key(line).is_none() => {
                self.is_banner |= text.starts_with(is_ornament) && text.ends_with(is_ornament);
                self.plain.truncate(2);
                self.plain.push(text.to_owned());
            }
            _ => self.is_spoken_for |= self.plain.is_empty(),
        }
    }

    /// A line that stands alone, or else a label. A name in quotes under the label is part of it.
    pub fn heading(&self) -> Option<String> {
        match &self.plain[..] {
            [line] if !self.is_banner && !self.is_spoken_for && !is_prose(line) => {
                Some(line.clone())
            }
            [_, name] if name.starts_with('\'') => Some(format!("{} {name}", self.label()?)),
            _ => self.label(),
        }
    }

    /// The first line, if it numbers a level as `12` and `Level 12` do.
    pub fn label(&self) -> Option<String> {
        let is_label = |line: &&String| {
            line.ends_with(|c: char| c.is_ascii_digit()) && line.split_whitespace().count() <= 2
        };
        self.plain
            .first()
            .filter(is_label)
            .filter(|line| !self.is_spoken_for && !is_prose(line))
            .cloned()
    }
}

/// Whether it is a list of moves, such as `2(lr)UR`, and not a word such as `Dull`.
fn is_moves(text: &str) -> bool {
    let is_move = |c: char| "lurdLURD".contains(c);
    let is_word = text.len() > 2
        && text.starts_with(char::is_uppercase)
        && text.chars().skip(1).all(char::is_lowercase);
    !is_word
        && text.contains(is_move)
        && text.chars().all(|c| is_move(c) || c.is_ascii_digit() || " /()[]*".contains(c))
}

/// Whether it is a sentence or a notice, and so no title.
fn is_prose(text: &str) -> bool {
    text.ends_with('.') && text.split_whitespace().count() > 4
        || text.contains('©')
        || text.to_lowercase().starts_with("copyright")
}
