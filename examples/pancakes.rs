//! Sort a stack of pancakes in the fewest flips. A flip turns over any number from the top.
//!
//! A state is a plain `Vec` of sizes, the top one first. It needs only `Clone`, `Eq` and `Hash`.

use search_core::{Permutations, StateSpace, from_fn};

/// The stack must be a shuffle of `0..n`.
pub fn pancakes(stack: Vec<u8>) -> impl StateSpace<State = Vec<u8>, Action = usize, Cost = u32> {
    let height = stack.len();
    let flips = move |stack: &Vec<u8>| {
        let stack = stack.clone();
        (2..=height).map(move |count| {
            let mut next = stack.clone();
            next[..count].reverse();
            (count, next)
        })
    };
    from_fn([stack], flips, |stack| stack.is_sorted()).with_ranges(Permutations(height))
}

fn main() {
    let best =
        search_core::bfs(&pancakes(vec![3, 7, 0, 5, 2, 8, 1, 6, 4])).into_solution().unwrap();
    for (count, stack) in best.actions.iter().zip(&best.states[1..]) {
        println!("flip {count}: {stack:?}");
    }
}

#[test]
fn the_worst_stacks_take_the_known_pancake_numbers() {
    let worst =
        |height| search_core::distances(pancakes((0..height).collect())).farthest().unwrap();
    assert_eq!([3, 4, 5, 6, 7].map(|height| worst(height).1), [3, 4, 5, 7, 8]);
    assert_eq!(search_core::bfs(&pancakes(worst(7).0)).cost(), Some(8));
}
