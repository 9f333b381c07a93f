//! A range of board sizes.

use search_grid::Size;
use std::fmt;
use std::str::FromStr;

/// Every size whose rows and columns both lie between those of two sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizes {
    /// The fewest rows and the fewest columns.
    pub smallest: Size,
    /// The most rows and the most columns.
    pub largest: Size,
}

impl Sizes {
    /// The sizes from one pair of rows and columns up to another.
    pub const fn new(smallest: (usize, usize), largest: (usize, usize)) -> Self {
        Self {
            smallest: Size { rows: smallest.0, cols: smallest.1 },
            largest: Size { rows: largest.0, cols: largest.1 },
        }
    }

    /// Whether `size` is one of them.
    pub fn contains(self, size: Size) -> bool {
        self.clamp(size) == size
    }

    /// The one that is nearest to `size`.
    pub(crate) fn clamp(self, size: Size) -> Size {
        Size {
            rows: size.rows.clamp(self.smallest.rows, self.largest.rows),
            cols: size.cols.clamp(self.smallest.cols, self.largest.cols),
        }
    }
}

impl From<Size> for Sizes {
    fn from(size: Size) -> Self {
        Self { smallest: size, largest: size }
    }
}

/// Reads `20x30` or `1x2..25x25`.
impl FromStr for Sizes {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |side: &str| {
            side.trim().parse().ok().filter(|side| (1..=Size::MAX_SIDE).contains(side))
        };
        let size = |text: &str| {
            let (rows, cols) = text.split_once(['x', 'X', '×'])?;
            Some(Size { rows: side(rows)?, cols: side(cols)? })
        };
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let Some((smallest, largest)) = size(first).zip(size(last).filter(|size| size.area() >= 2))
        else {
            return Err(format!(
                "expected a size such as 20x30, or a range such as 5x5..20x30, from 1x2 to {0}x{0}",
                Size::MAX_SIDE
            ));
        };
        if smallest.rows > largest.rows || smallest.cols > largest.cols {
            return Err("a range goes from the fewest rows and columns to the most".to_owned());
        }
        Ok(Self { smallest, largest })
    }
}

impl fmt::Display for Sizes {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { smallest, largest } = self;
        if smallest != largest {
            write!(out, "{}x{}..", smallest.rows, smallest.cols)?;
        }
        write!(out, "{}x{}", largest.rows, largest.cols)
    }
}
