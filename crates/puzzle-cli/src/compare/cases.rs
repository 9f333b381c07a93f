//! The cases of a comparison. They are all held at once, since each is solved many times.

use super::args::CompareArgs;
use crate::failure::Failure;
use crate::generate::Maker;
use crate::input::{Origin, Sink};
use crate::limits::memory_beside;
use crate::puzzle::equip_if_hard;
use crate::set_up::Shelf;
use crate::{Puzzle, progress};
use search_core::{Limits, Solver, StateSpace, Summary};
use search_grid::Size;

/// A table is laid out whole, and takes about this much for each row.
const TABLE_ROW_BYTES: usize = 2600;

pub(super) struct Cases<S> {
    pub spaces: Vec<S>,
    /// In a sweep, the size at which they were generated.
    pub size: Option<Size>,
    first_number: u64,
    /// Each file, and the place in `spaces` of its first case.
    pub files: Vec<(String, usize)>,
    bytes_left: usize,
    bytes_per_case: usize,
}

impl<S: StateSpace> Cases<S> {
    /// The cases of the input, or a set for each size of a sweep. Refuses cases that, with the results of
    /// so many `rows`, would take over a fifth of the memory limit.
    pub fn gather<P: Puzzle<Space = S>>(
        puzzle: &mut P,
        args: &CompareArgs,
        rows: usize,
    ) -> Result<Vec<Self>, Failure> {
        let is_tabled = args.per_case && args.format.is_for_people();
        let row_bytes = size_of::<Summary<u64>>() + if is_tabled { TABLE_ROW_BYTES } else { 0 };
        let mut sizes: Vec<_> = args.sizes().into_iter().map(Some).collect();
        sizes.resize(sizes.len().max(1), None);
        let (mut sets, mut bytes_left) = (Vec::new(), args.limits.memory().max(256 << 20) / 5);
        for size in sizes {
            let (spaces, files, bytes_per_case) =
                (Vec::new(), Vec::new(), 2 * size_of::<S>() + rows * row_bytes);
            let mut cases =
                Self { spaces, size, first_number: 1, files, bytes_left, bytes_per_case };
            match size {
                Some(size) => cases.generate(puzzle, args, size)?,
                None => args.input.read(puzzle, &mut cases)?,
            }
            if cases.spaces.is_empty() {
                return Err(Failure::Other("there are no cases to compare".to_owned()));
            }
            bytes_left = cases.bytes_left;
            sets.push(cases);
        }
        Ok(sets)
    }

    /// Takes the cases that `generate` would print.
    fn generate<P: Puzzle<Space = S>>(
        &mut self,
        puzzle: &mut P,
        args: &CompareArgs,
        size: Size,
    ) -> Result<(), Failure> {
        let limits = args.limits.limits(1);
        let mut maker = Maker::new(puzzle, &args.recipe, size.into(), &limits);
        progress::during("generating", &limits, None, || {
            (1..=args.recipe.cases).try_for_each(|number| {
                let text = &maker.next_case()?;
                let origin = Origin { number, file: "<generated>", bytes: text.len(), text };
                maker.read(text)?.map_or(Ok(()), |space| self.case(origin, space))
            })
        })
    }

    /// Gives the shared tables to each case that is hard for the puzzle's own strategy, so that all
    /// rows have one heuristic on it. Takes their memory off `limits`, and says what they cost.
    pub fn equip<P: Puzzle<Space = S>>(&mut self, limits: &mut Limits) -> Vec<String> {
        let (shelf, mut most) = (Shelf::new(limits, 1), 0);
        let mut solver =
            Solver::new(P::STRATEGY).limits(Limits { timeout: None, ..limits.clone() });
        progress::during("looking for hard cases", limits, Some(&shelf), || {
            for space in &mut self.spaces {
                if let Some((equipped, bytes)) = equip_if_hard::<P>(&shelf, space, &mut solver) {
                    (*space, most) = (equipped, most.max(bytes));
                }
            }
        });
        limits.max_memory = memory_beside(most, limits);
        shelf.notes(true)
    }

    pub fn number(&self, place: usize) -> u64 {
        self.first_number + place as u64
    }

    pub fn file(&self, place: usize) -> &str {
        &self.files[self.files.partition_point(|&(_, first)| first <= place) - 1].0
    }
}

impl<S> Sink<S> for Cases<S> {
    fn case(
        &mut self,
        Origin { number, file, bytes, .. }: Origin,
        space: S,
    ) -> Result<(), Failure> {
        self.bytes_left =
            self.bytes_left.checked_sub(bytes + self.bytes_per_case).ok_or_else(|| {
                Failure::Other(format!(
                    "compare holds every case in memory, and has no room for case {number}; \
                 give it fewer, or raise --max-memory"
                ))
            })?;
        if self.files.last().is_none_or(|(last, _)| last != file) {
            self.files.push((file.to_owned(), self.spaces.len()));
        }
        self.first_number = number - self.spaces.len() as u64;
        self.spaces.push(space);
        Ok(())
    }
}
