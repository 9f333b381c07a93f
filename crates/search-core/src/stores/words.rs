//! Zeroed memory for the large tables of plain numbers.

use crate::limits::Stop;
use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

/// A table of words. A large one is mapped in huge pages where the system has them, since page
/// faults are otherwise much of a large search.
pub(crate) enum Words {
    Heap(Vec<u32>),
    Mapped(MmapMut),
}

impl Default for Words {
    #[inline]
    fn default() -> Self {
        Self::Heap(Vec::new())
    }
}

impl Words {
    /// At least so many zeros.
    pub fn zeroed(len: usize) -> Result<Self, Stop> {
        if len < HUGE_PAGE / 4 || !cfg!(any(unix, windows)) {
            return bytemuck::try_zeroed_vec(len).map(Self::Heap).map_err(|()| Stop::Memory);
        }
        let bytes = len.checked_mul(4).and_then(|bytes| bytes.checked_next_multiple_of(HUGE_PAGE));
        let map = MmapMut::map_anon(bytes.ok_or(Stop::Memory)?).map_err(|_| Stop::Memory)?;
        // The table works without them, only more slowly.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self::Mapped(map))
    }

    #[inline]
    pub fn get(&self) -> &[u32] {
        match self {
            Self::Heap(words) => words,
            Self::Mapped(bytes) => bytemuck::cast_slice(bytes),
        }
    }

    #[inline]
    pub fn get_mut(&mut self) -> &mut [u32] {
        match self {
            Self::Heap(words) => words,
            Self::Mapped(bytes) => bytemuck::cast_slice_mut(bytes),
        }
    }
}
