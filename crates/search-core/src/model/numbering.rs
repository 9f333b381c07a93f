//! A number for every state, which lets the engines use an array in place of hashing.

/// A one-to-one numbering of states, from `0` to `count - 1`. Some numbers may go unused.
/// [`Dense::over`] and [`Dense::by_parts`] make one from the ranges of a state's parts.
///
/// A large array is made only once the search has reached enough states to pay for it, and the
/// search falls back to hashing if memory runs out with it. A `count` of about 2³¹ or more is ignored.
#[derive(Clone, Copy, Debug)]
pub struct Dense<F> {
    /// One more than the largest number.
    pub count: usize,
    /// Gives a state's number.
    pub number: F,
}

/// Marks, at compile time, a space that has no numbering, so that the engines for arrays need not
/// be compiled for it.
///
/// The type of a numbering is a closure's, which cannot be named, but whose size can be asked. So
/// the default numbering captures this value, and is recognised by its unusual size and alignment.
pub(crate) struct Absent(#[expect(dead_code, reason = "only its size matters")] [u8; 41]);

impl Absent {
    pub fn numbering<S>() -> Option<Dense<impl Fn(&S) -> usize>> {
        None.map(|absent: Absent| Dense { count: 0, number: move |_: &S| size_of_val(&absent) })
    }

    pub fn is_type_of<F>(_: &F) -> bool {
        Self::is::<F>()
    }

    /// Whether `F` is the numbering of a space that has none. A real numbering of the same size and
    /// alignment is mistaken for it, and the search then hashes instead.
    pub const fn is<F>() -> bool {
        size_of::<F>() == size_of::<Self>() && align_of::<F>() == 1
    }
}
