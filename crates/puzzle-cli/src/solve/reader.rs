//! Reads the cases into batches.

use super::batch::{Batch, Case};
use crate::Puzzle;
use crate::failure::Failure;
use crate::input::{InputArgs, Origin, Sink};
use crate::panics::catch;
use crossbeam_channel::Sender;
use search_core::StateSpace;

const MOST_CASES_IN_A_BATCH: usize = 512;
const MOST_BYTES_IN_A_BATCH: usize = 1 << 20;

pub(super) fn read<P: Puzzle>(
    mut puzzle: P,
    input: &InputArgs,
    needs_titles: bool,
    batches: Sender<Batch<P::Space>>,
) -> Result<(), Failure> {
    let mut reader = Reader { batch: Batch::new(0), batches, needs_titles };
    let read = catch(|| input.read(&mut puzzle, &mut reader));
    reader.pause();
    read.map_err(Failure::Panic)?
}

struct Reader<S: StateSpace> {
    batch: Batch<S>,
    batches: Sender<Batch<S>>,
    needs_titles: bool,
}

impl<S: StateSpace> Sink<S> for Reader<S> {
    fn needs_titles(&self) -> bool {
        self.needs_titles
    }

    fn case(&mut self, Origin { number, bytes, .. }: Origin, space: S) -> Result<(), Failure> {
        self.batch.cases.push(Case { number, space, reply: Default::default() });
        self.batch.bytes += bytes;
        if self.batch.cases.len() == MOST_CASES_IN_A_BATCH
            || self.batch.bytes > MOST_BYTES_IN_A_BATCH
        {
            self.pause();
        }
        Ok(())
    }

    fn pause(&mut self) {
        if !self.batch.cases.is_empty() || self.batch.warning.is_some() {
            let next = Batch::new(self.batch.cases.len());
            // If this fails the printer has gone, and the process is about to end.
            let _ = self.batches.send(std::mem::replace(&mut self.batch, next));
        }
    }

    fn warn(&mut self, warning: String) {
        self.batch.warning = Some(warning);
        self.pause();
    }
}
