//! The examples, and two plain 15-puzzles, beside `pathfinding`. Every search is a one-line call on
//! fresh memory. Build it with `--profile plain`, which has Cargo's default release settings.

#![allow(dead_code, reason = "each example has a `main` of its own")]

#[path = "../../../examples/crucible.rs"]
mod crucible;
#[path = "../../../examples/cube.rs"]
mod cube;
#[path = "../../../examples/game_map.rs"]
mod game_map;
#[path = "../../../examples/keys_and_doors.rs"]
mod keys_and_doors;
#[path = "../../../examples/klotski.rs"]
mod klotski;
#[path = "../../../examples/pancakes.rs"]
mod pancakes;
#[path = "../../../examples/rush_hour.rs"]
mod rush_hour;
#[path = "../../../examples/turning_maze.rs"]
mod turning_maze;

mod fifteen;
mod inputs;
mod other_strategies;
mod race;

use race::{AStar, Bfs, Dijkstra, Race};

fn main() {
    Race::run(|race| {
        let trip = |side: i32| {
            let map = game_map::Map::new(&inputs::terrain(side as usize));
            game_map::Trip { map, from: (0, 0), to: (side - 1, side - 1) }
        };
        race.model::<_, _, 40>("Rush Hour", Bfs, || rush_hour::RushHour::new(rush_hour::HARDEST));
        race.model::<_, _, 8>("Klotski", Bfs, || klotski::Klotski(klotski::CLASSIC));
        race.model::<_, _, 3>("turning maze", Dijkstra, || {
            turning_maze::Maze::new(&inputs::maze(141))
        });
        race.model::<_, _, 3>("crucible", AStar, || crucible::crucible(&inputs::digits(141)));
        race.model::<_, _, 4>("small game map", AStar, || trip(40));
        race.model::<_, _, 4>("game map", AStar, || trip(512));
        race.model::<_, _, 4>("large game map", Dijkstra, || trip(1500));
        race.model::<_, _, 8>("pancakes", Bfs, || {
            pancakes::pancakes(vec![0, 8, 2, 6, 4, 1, 7, 3, 5])
        });
        race.model::<_, _, 4>("keys and doors", Bfs, || {
            keys_and_doors::Vault::new(&inputs::vault(81, 9))
        });
        race.model::<_, _, 9>("cube", Bfs, || {
            cube::cube("R U2 F' R2 U F2 R' U' F R U2 R' F2 U R2")
        });
        race.model::<_, _, 4>("15-puzzle on an array", AStar, || {
            fifteen::OnArray(inputs::scramble(56))
        });
        race.model::<_, _, 4>("15-puzzle on an array", Bfs, || {
            fifteen::OnArray(inputs::scramble(20))
        });
        race.model::<_, _, 4>("15-puzzle in a u64", Bfs, || fifteen::InWord(inputs::scramble(24)));
    });
}
