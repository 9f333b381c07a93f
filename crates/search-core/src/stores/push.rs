//! Pushing onto a vector in the middle of a search, where the system may refuse memory.

use crate::limits::Stop;

pub(crate) trait Push<T> {
    /// Makes sure of room for so many more items.
    fn make_room(&mut self, more: usize) -> Result<(), Stop>;

    /// Pushes `item` if `keep`. The caller must have made room, or the item is lost. Where it can,
    /// this writes the item either way and only adjusts the length, since a branch on `keep` would
    /// often be mispredicted.
    fn push_if(&mut self, keep: bool, item: T);

    fn try_push(&mut self, item: T) -> Result<(), Stop>;
}

impl<T> Push<T> for Vec<T> {
    #[inline]
    fn make_room(&mut self, more: usize) -> Result<(), Stop> {
        if self.capacity() - self.len() >= more { Ok(()) } else { grow(self, more) }
    }

    #[inline]
    fn push_if(&mut self, keep: bool, item: T) {
        let len = self.len();
        if len < self.capacity() && (keep || !std::mem::needs_drop::<T>()) {
            self.push(item);
            self.truncate(len + usize::from(keep));
        }
    }

    #[inline]
    fn try_push(&mut self, item: T) -> Result<(), Stop> {
        self.make_room(1)?;
        self.push_if(true, item);
        Ok(())
    }
}

#[cold]
#[inline(never)]
fn grow<T>(items: &mut Vec<T>, more: usize) -> Result<(), Stop> {
    items.try_reserve(more.max(32)).map_err(|_| Stop::Memory)
}

/// A slice of `len` numbers for the caller to overwrite. It grows `numbers` if need be.
#[inline]
pub(super) fn scratch<T: Copy + Default>(
    numbers: &mut Vec<T>,
    len: usize,
) -> Result<&mut [T], Stop> {
    if numbers.len() < len {
        grow(numbers, 2 * len)?;
        numbers.resize(2 * len, T::default());
    }
    Ok(&mut numbers[..len])
}
