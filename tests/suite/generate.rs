//! The shapes and ranges of `generate`, and the gallery's generators.

use crate::shell::*;
use search_grid::{Board, Lines};
use std::collections::HashSet;

fn boards(options: &str) -> Vec<Board> {
    let text = output(&format!("unicycle generate {options}"), "");
    let mut lines = Lines::new(text.as_bytes());
    std::iter::from_fn(|| unicycle::FORMAT.read(&mut lines).unwrap()).collect()
}

#[test]
fn a_range_gives_every_size_with_room_for_a_start_and_a_goal() {
    let size = |board: &Board| (board.cells.size().rows, board.cells.size().cols);
    let sizes: HashSet<_> = boards("--cases 200 --size 1x1..2x3").iter().map(size).collect();
    assert_eq!(sizes, HashSet::from([(1, 2), (1, 3), (2, 1), (2, 2), (2, 3)]));
    assert!(run("unicycle generate --size 5x5..9x4", "").err.contains("from the fewest"));
}

#[test]
fn a_range_of_densities_is_drawn_for_each_board() {
    let walls = |board: &Board| board.cells.cells().iter().filter(|&&cell| cell == b'#').count();
    let walls: Vec<_> =
        boards("--cases 50 --size 50x50 --density 0.2..0.6").iter().map(walls).collect();
    assert!((400..650).contains(walls.iter().min().unwrap()), "{walls:?}");
    assert!((1350..1600).contains(walls.iter().max().unwrap()), "{walls:?}");
}

#[test]
fn every_shape_is_connected() {
    for shape in ["maze", "rooms", "serpentine"] {
        for board in boards(&format!("--cases 300 --size 1x2..30x30 --shape {shape}")) {
            let cells = &board.cells;
            let steps = |&pos: &_| cells.neighbors(pos).filter(|&(_, to)| cells[to] != b'#');
            let reached =
                search_core::distances(search_core::from_fn([board.start], steps, |_| false));
            let open = cells.cells().iter().filter(|&&cell| cell != b'#').count();
            assert_eq!(reached.len(), open, "{shape}: {board:?}");
            assert!(cells.size().area() < 400 || open < cells.size().area() * 49 / 50, "{shape}");
        }
    }
}

#[test]
fn the_gallery_reads_what_it_generates() {
    for (puzzle, sizes) in [("tiles", "3x3..4x4"), ("sokoban", "3x3..9x9")] {
        let generate = format!("{puzzle} generate --cases 100 --size {sizes}");
        let answers = run(&format!("{generate} | {puzzle}"), "").out;
        let distinct: HashSet<_> = answers.lines().collect();
        assert!(answers.lines().count() == 100 && distinct.len() > 8, "{answers}");
        assert!(distinct.contains("unsolvable"));
        assert!(!output(&format!("{generate} --solvable | {puzzle}"), "").contains("unsolvable"));
    }
}

#[test]
fn a_case_that_cannot_be_made_is_refused_with_the_reason() {
    for (command, reason) in [
        ("tiles generate --size 3x4", "3x3, 4x4 or 5x5"),
        ("tiles generate --shape maze", "no walls"),
        ("sokoban generate --density 1", "no room"),
        ("sokoban generate --size 300x300", "3 to 255"),
    ] {
        let ran = run(command, "");
        assert!(ran.status == 1 && ran.out.is_empty() && ran.err.contains(reason), "{ran:?}");
    }
}
