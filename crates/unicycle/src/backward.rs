//! The ride in reverse, for bidirectional search.

use crate::{Rider, Unicycle};
use search_core::Backward;
use search_grid::Direction;

pub(crate) struct Rewind<'a>(pub &'a Unicycle);

impl Backward<Rider, u32> for Rewind<'_> {
    fn goals(&self) -> impl IntoIterator<Item = Rider> {
        Direction::ALL.map(|heading| Rider::new(self.0.target, 0).facing(heading))
    }

    /// A turn is undone by the other turn, and a cell forward by rolling back.
    #[inline]
    fn predecessors(&self, &rider: &Rider, mut emit: impl FnMut(Rider, u32)) {
        let (Unicycle { floor, rules, .. }, heading) = (self.0, rider.heading());
        emit(rider.facing(heading.left()), rules.turn_cost);
        emit(rider.facing(heading.right()), rules.turn_cost);
        let behind = floor.neighbor(rider.cell(), heading.opposite());
        if floor.is_open(behind) {
            let color = rider.color().checked_sub(1).unwrap_or(rules.colors - 1);
            emit(Rider::new(behind, 4 * color).facing(heading), rules.move_cost);
        }
    }
}
