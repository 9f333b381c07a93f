//! A tally of the cases that the program has passed.

use super::judge::Case;
use crate::{Answer, Puzzle, Sizes};
use indicatif::HumanCount;
use search_core::Cost;
use search_grid::Size;
use std::fmt;
use std::time::Duration;

#[derive(Clone, Default)]
pub(super) struct Tried {
    inputs: u64,
    pub cases: u64,
    unsolvable: u64,
    sizes: Option<Sizes>,
    greatest_answer: Option<f64>,
}

impl Tried {
    /// The tally with one more input.
    pub fn and<P: Puzzle>(mut self, cases: &[Case<P>]) -> Self {
        self.inputs += 1;
        for case in cases {
            self.cases += 1;
            let size = P::size(&case.space);
            let Sizes { smallest, largest } = self.sizes.get_or_insert(size.into());
            *smallest =
                Size { rows: smallest.rows.min(size.rows), cols: smallest.cols.min(size.cols) };
            *largest =
                Size { rows: largest.rows.max(size.rows), cols: largest.cols.max(size.cols) };
            match case.answer {
                Answer::Solved(cost) if cost.magnitude() > self.greatest_answer => {
                    self.greatest_answer = cost.magnitude();
                }
                Answer::Solved(_) => {}
                _ => self.unsolvable += 1,
            }
        }
        self
    }

    pub fn in_full(&self, time: Duration) -> String {
        let (inputs, unsolvable) = (HumanCount(self.inputs), HumanCount(self.unsolvable));
        let sizes = self
            .sizes
            .filter(|sizes| sizes.largest.area() > 0)
            .map_or(String::new(), |sizes| format!(", sizes {sizes}"));
        let answers = self.greatest_answer.map(|most| format!(", answers up to {most}"));
        let answers = answers.unwrap_or_default();
        format!(
            "passed: {self}, inputs {inputs}, unsolvable {unsolvable}{sizes}{answers}, time {time:.1?}"
        )
    }
}

impl fmt::Display for Tried {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "cases {}", HumanCount(self.cases))
    }
}
