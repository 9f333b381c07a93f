//! Division by a number that is fixed for a whole search.

/// A divisor with its reciprocal, since multiplying by that is several times as fast as dividing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Divisor {
    value: u32,
    /// Just under 2⁶⁴ over the value. Adding one to the dividend makes up the shortfall.
    reciprocal: u64,
}

impl Divisor {
    pub fn new(value: u32) -> Self {
        Self { value, reciprocal: u64::MAX / u64::from(value) }
    }

    /// The quotient and the remainder.
    #[inline]
    pub fn divide(self, number: u32) -> (u32, u32) {
        let quotient = ((u128::from(self.reciprocal) * (u128::from(number) + 1)) >> 64) as u32;
        (quotient, number - quotient * self.value)
    }
}

#[test]
fn it_agrees_with_plain_division() {
    let edges = [1, 2, 3, 5, 7, 26, 4096, 4097, 65_537, 1_000_000_000, u32::MAX - 1, u32::MAX];
    for value in edges {
        let multiples = [0, value - 1, u32::MAX / value * value, u32::MAX / value * value - 1];
        for number in edges.into_iter().chain(multiples) {
            assert_eq!(Divisor::new(value).divide(number), (number / value, number % value));
        }
    }
}
