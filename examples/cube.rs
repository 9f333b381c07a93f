//! The 2×2×2 cube, in the fewest turns. A half turn counts as one.
//!
//! One corner is held still, so only three faces turn. A state is which of the other seven corners
//! is in each place, and how each is twisted: 7! × 3⁶ = 3,674,160 states, as the last twist follows
//! from the rest. Naming those ranges gives the search an array in place of a hash table. Every
//! turn can be undone, so the search can also start from both ends, and then needs few of them.

use search_core::{Permutations, StateSpace, from_fn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cube {
    corners: [u8; 7],
    twists: [u8; 7],
}

const SOLVED: Cube = Cube { corners: [0, 1, 2, 3, 4, 5, 6], twists: [0; 7] };

/// What a quarter turn of each face does to the solved cube.
const FACES: [Cube; 3] = [
    Cube { corners: [3, 0, 1, 2, 4, 5, 6], twists: [0, 0, 0, 0, 0, 0, 0] },
    Cube { corners: [4, 1, 2, 0, 6, 5, 3], twists: [2, 0, 0, 1, 1, 0, 2] },
    Cube { corners: [1, 5, 2, 3, 0, 4, 6], twists: [1, 2, 0, 0, 2, 1, 0] },
];
const NAMES: [&str; 9] = ["U", "U2", "U'", "R", "R2", "R'", "F", "F2", "F'"];

impl Cube {
    fn then(&self, turn: &Cube) -> Cube {
        let mut next = *self;
        for place in 0..7 {
            let from = usize::from(turn.corners[place]);
            next.corners[place] = self.corners[from];
            next.twists[place] = (self.twists[from] + turn.twists[place]) % 3;
        }
        next
    }
}

/// The cube after a scramble such as `R U2 F'`.
pub fn cube(
    scramble: &str,
) -> impl StateSpace<State = Cube, Action = &'static str, Cost = u32> + use<> {
    let turns: [Cube; 9] = std::array::from_fn(|turn| {
        (0..=turn % 3).fold(SOLVED, |cube, _| cube.then(&FACES[turn / 3]))
    });
    let start = scramble.split_whitespace().fold(SOLVED, |cube, name| {
        cube.then(&turns[NAMES.iter().position(|&known| known == name).unwrap()])
    });
    let moves = move |&cube: &Cube| (0..9).map(move |turn| (NAMES[turn], cube.then(&turns[turn])));
    let space = from_fn([start], moves, |&cube| cube == SOLVED).with_undoing([SOLVED]);
    space.with_parts((Permutations(7), [3; 6]), |cube| {
        let [twists @ .., _] = cube.twists;
        (cube.corners, twists)
    })
}

fn main() {
    let scramble = "R U2 F' R2 U F2 R' U' F R U2 R' F2 U R2";
    let best = search_core::bidirectional(&cube(scramble)).into_solution().unwrap();
    println!("{scramble} is undone by {}", best.actions.join(" "));
}

#[test]
fn each_depth_has_its_known_number_of_cubes() {
    let near =
        search_core::Solver::new(search_core::Strategy::Dijkstra).bound(6).distances(cube(""));
    let depths = near.nearest_first();
    let counts: Vec<usize> = depths.chunk_by(|a, b| a.1 == b.1).map(<[_]>::len).collect();
    assert_eq!(counts, [1, 9, 54, 321, 1847, 9992, 50136]);
    assert_eq!(search_core::bfs(&cube("R U2 F'")).solution().unwrap().actions, ["F", "U2", "R'"]);
}
