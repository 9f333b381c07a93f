//! The heuristic for hard instances: a pattern database for each group of tiles.

use super::geometry::{Arrangement, Geometry};
use super::group::Group;
use search_core::{Budget, PatternTable, Stop};

/// The tables for one size of board. A clone shares them.
#[derive(Clone, Debug)]
pub struct Tables {
    pub(super) geometry: &'static Geometry,
    groups: Vec<PatternTable>,
}

impl Tables {
    pub(super) fn new(
        geometry: &'static Geometry,
        budget: &Budget,
        threads: usize,
    ) -> Result<Self, Stop> {
        let table = |tiles: &&[usize]| {
            let group = Group::new(geometry, tiles);
            PatternTable::build(&group, group.key(), budget, threads)
        };
        Ok(Self { geometry, groups: geometry.groups.iter().map(table).collect::<Result<_, _>>()? })
    }

    /// The sum of the groups' moves, on the board or on its mirror image, whichever is more.
    pub(super) fn heuristic(&self) -> impl Fn(Arrangement) -> u32 {
        let entries =
            |group: usize| self.groups.get(group).and_then(PatternTable::as_bytes).unwrap_or(&[0]);
        let (tables, has_mirror): ([&[u8]; 5], _) =
            (std::array::from_fn(entries), self.geometry.has_mirror());
        let width = self.geometry.bits * self.geometry.groups[0].len();
        #[inline(always)]
        move |state| {
            let look_up = |group: usize, fields: u64| {
                u32::from(tables[group][fields as usize & (tables[group].len() - 1)])
            };
            let fields = state.fields();
            if has_mirror {
                let sum = |word: u64| {
                    look_up(0, word) + look_up(1, word >> width) + look_up(2, word >> (2 * width))
                };
                sum(fields as u64).max(sum((fields >> 64) as u64))
            } else {
                (0..5).map(|group| look_up(group, (fields >> (25 * group)) as u64)).sum()
            }
        }
    }
}
