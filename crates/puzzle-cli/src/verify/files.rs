//! The user's own files, as inputs within the judge's limit on cases.

use super::judge::Judge;
use super::tester::{Finding, Tester};
use crate::Puzzle;
use crate::failure::Failure;
use crate::input::{Origin, Sink};
use indicatif::ProgressBar;
use search_grid::printable;

pub(super) struct Files<P: Puzzle>(Vec<Input<P>>);

struct Input<P: Puzzle> {
    file: String,
    /// Each with its number in the run, and its text as the program is to read it.
    cases: Vec<(u64, String, P::Space)>,
}

impl<P: Puzzle> Default for Files<P> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<P: Puzzle> Sink<P::Space> for Files<P> {
    const NEEDS_TEXT: bool = true;

    fn case(&mut self, origin: Origin, space: P::Space) -> Result<(), Failure> {
        let case = (origin.number, P::write(&space, origin.text), space);
        match self.0.last_mut() {
            Some(last) if last.file == origin.file && last.cases.len() < P::MOST_CASES => {
                last.cases.push(case)
            }
            _ => self.0.push(Input { file: origin.file.to_owned(), cases: vec![case] }),
        }
        Ok(())
    }
}

impl<P: Puzzle> Files<P> {
    pub fn examine(
        self,
        judge: &mut Judge<P>,
        tester: &mut Tester,
        line: &ProgressBar,
    ) -> Result<Option<Finding<P>>, Failure> {
        for Input { file, cases } in self.0 {
            line.set_message(format!("trying {}; passed: {}", printable(&file), tester.tried));
            let cases =
                cases.into_iter().map(|(number, text, space)| judge.given(number, text, space));
            if let Some(found) = tester.examine(&cases.collect::<Result<Vec<_>, _>>()?)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }
}
