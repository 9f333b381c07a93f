//! Numberings made from ranges.

use search_core::{Dense, Permutations, Subsets, SubsetsOfSize, bfs, from_fn};

#[track_caller]
fn is_one_to_one<S>(dense: Dense<impl Fn(&S) -> usize>, all: impl Iterator<Item = S>) {
    let mut numbers: Vec<usize> = all.map(|state| (dense.number)(&state)).collect();
    numbers.sort_unstable();
    assert_eq!(numbers, Vec::from_iter(0..dense.count));
}

#[test]
fn every_value_gets_a_number_of_its_own() {
    let triples = (0..7 * 5 * 2).map(|n: i32| ((n % 7) as usize, n / 7 % 5 - 2, n >= 35));
    is_one_to_one(Dense::over((7, -2..=2, 0..2)), triples);
    is_one_to_one(Dense::over([3; 3]), (0..27_u8).map(|n| [n % 3, n / 3 % 3, n / 9]));
    is_one_to_one(Dense::over('a'..='z'), 'a'..='z');
    is_one_to_one(Dense::over(Subsets(5)), 0..32_u16);
    for size in 0..=10 {
        let sets = (0..1024_u32).filter(|set| set.count_ones() as usize == size);
        is_one_to_one(Dense::over(SubsetsOfSize { things: 10, size }), sets);
    }
    let pairs = (0..64).flat_map(|high| (0..high).map(move |low| 1_u64 << high | 1 << low));
    is_one_to_one(Dense::over(SubsetsOfSize { things: 64, size: 2 }), pairs);
    let lists =
        (0..6_u32.pow(6)).map(|n| Vec::from_iter((0..6).map(|place| n / 6_u32.pow(place) % 6)));
    is_one_to_one(
        Dense::over(Permutations(6)),
        lists.filter(|list| (0..6).all(|item| list.contains(&item))),
    );
}

#[test]
fn a_part_out_of_range_is_a_clear_panic() {
    fn message<S>(dense: Dense<impl Fn(&S) -> usize>, state: S) -> String {
        let number = std::panic::AssertUnwindSafe(|| (dense.number)(&state));
        *std::panic::catch_unwind(number).unwrap_err().downcast().unwrap()
    }
    assert!(
        message(Dense::over((3, 4)), (0, 4))
            .contains("is 4, which is outside its range in the numbering, 0..4")
    );
    assert!(message(Dense::over((3, 4)), (1, -1)).contains("is -1,"));
    assert!(message(Dense::over(Permutations(3)), [0, 1, 1]).contains("not a permutation of 0..3"));
    assert!(
        message(Dense::over(Permutations(3)), vec![0, 1]).contains("not a permutation of 0..3")
    );
    assert!(
        message(Dense::over(SubsetsOfSize { things: 4, size: 2 }), 0b10001)
            .contains("not 2 of 4 things")
    );
}

#[test]
fn ranges_too_large_for_an_array_are_hashed() {
    let line = from_fn([(0_u64, 0_u64)], |&(n, _)| [((), (n + 1, n))], |at| at.0 == 9);
    assert_eq!(bfs(&line.with_ranges((0..1_u64 << 40, 0..1_u64 << 40))).cost(), Some(9));
}

#[test]
fn the_widest_ranges_do_not_wrap() {
    assert_eq!(Dense::over::<u64>(0..=u64::MAX).count, usize::MAX);
    assert_eq!(Dense::over::<u64>(Subsets(64)).count, usize::MAX);
    is_one_to_one(Dense::over(u64::MAX - 2..=u64::MAX), u64::MAX - 2..=u64::MAX);
}
