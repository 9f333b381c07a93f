//! `verify` catches each fault in `tests/contestants`, and shrinks it as far as single steps go.

use crate::shell::*;
use search_grid::{Board, Format, Grid, Lines, Pos, Size};
use std::path::Path;

fn program(name: &str, folder: &Path) -> String {
    let (source, built) = (root().join("tests/contestants").join(name), folder.join(name));
    if name.ends_with(".py") {
        return format!(
            "{} -S {source:?}",
            output("python3 -c 'import sys; print(sys.executable)'", "").trim()
        );
    }
    output(&format!("test -e {built:?} || g++ -O2 -o {built:?} {source:?}"), "");
    format!("{built:?}")
}

/// The board without each row, each column and each obstacle in turn.
fn smaller(format: &Format, board: &Board) -> Vec<Board> {
    let (cells, Size { rows, cols }) = (&board.cells, board.cells.size());
    let kept = |size, keep: &dyn Fn(&Pos) -> bool| {
        Grid::new(size, cells.size().positions().filter(keep).map(|pos| cells[pos]).collect())
    };
    let shorter =
        (0..rows).map(|row| kept(Size { rows: rows - 1, cols }, &|pos| pos.row != row as u16));
    let narrower =
        (0..cols).map(|col| kept(Size { rows, cols: cols - 1 }, &|pos| pos.col != col as u16));
    let cleared =
        cells.size().positions().filter(|&pos| cells[pos] == format.ground(true)).map(|pos| {
            let mut cells = cells.clone();
            cells[pos] = format.ground(false);
            cells
        });
    let marked = |grid: Grid<u8>| {
        Some(Board {
            start: grid.find(&cells[board.start])?,
            goal: grid.find(&cells[board.goal])?,
            cells: grid,
        })
    };
    shorter.chain(narrower).chain(cleared).filter_map(marked).collect()
}

fn assert_caught(puzzle: &str, format: &Format, fewest_cols: usize) {
    let (folder, faults) = (tempfile::tempdir().unwrap(), read("tests/contestants/faults.tsv"));
    let faults: Vec<_> = faults.lines().filter(|line| line.starts_with(puzzle)).collect();
    assert!(faults.len() >= 12);
    for line in faults {
        let [name, fault, kind, cases, _] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let command = format!("{} {fault}", program(name, folder.path()));
        let timeout = if kind == "time-out" { "1s" } else { "20s" };
        let ran = run(
            &format!("{puzzle} verify --seed 1 --budget 2m --timeout {timeout} -- {command}"),
            "",
        );
        assert!(
            ran.status == 5 && ran.err.lines().next().unwrap().contains(kind),
            "{line}: {ran:?}"
        );

        let mut lines = Lines::new(ran.out.as_bytes());
        let boards: Vec<_> = std::iter::from_fn(|| format.read(&mut lines).unwrap()).collect();
        assert_eq!(boards.len().to_string(), cases, "{line}");
        for place in 0..boards.len().min(2) {
            for board in smaller(format, &boards[place]) {
                let is_valid = board.cells.size().cols >= fewest_cols;
                let (mut boards, mut input) = (boards.clone(), Vec::new());
                boards[place] = board;
                boards.iter().for_each(|board| format.write(board, &mut input).unwrap());
                input.extend(b"0 0\n");
                let theirs = run(&format!("timeout 20 {command}"), &input);
                let passes = theirs.status == 0 && theirs.out == output(puzzle, &input);
                assert!(passes || !is_valid, "{line}: {}", String::from_utf8_lossy(&input));
            }
        }
    }
    for language in ["cpp", "py"] {
        let right = program(&format!("{puzzle}.{language}"), folder.path());
        let ran =
            run(&format!("{puzzle} verify --seed 1 --budget 2s --timeout 20s -- {right}"), "");
        assert_eq!(ran.status, 0, "{ran:?}");
    }
}

#[test]
#[ignore = "needs g++ and python3"]
fn curling_faults_are_caught() {
    assert_caught("curling", &curling::FORMAT, 2);
}

#[test]
#[ignore = "needs g++ and python3"]
fn unicycle_faults_are_caught() {
    assert_caught("unicycle", &unicycle::FORMAT, 1);
}
