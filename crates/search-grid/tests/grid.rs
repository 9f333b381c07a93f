//! One coordinate order, and edges that hold.

use search_core::{Solver, Strategy, from_fn};
use search_grid::{Format, Header, Lines, Pos, ReadError, Symbols};

const MAZE: Format = Format::new(Header::RowsColumns, ".#SGaA", 'S', 'G');

fn assert_steps(text: &str, expected: Option<u32>) {
    let board = MAZE.parse(text).unwrap();
    let (cells, size) = (&board.cells, board.cells.size());
    let maze = || {
        from_fn(
            [board.start],
            |&pos| cells.neighbors(pos).filter(|&(_, to)| cells[to] != b'#'),
            |&pos| pos == board.goal,
        )
    };
    for &strategy in Strategy::ALL {
        assert_eq!(Solver::new(strategy).solve(&maze()).cost(), expected);
        assert_eq!(
            Solver::new(strategy)
                .solve(&maze().with_dense(size.area(), |&pos| size.index(pos)))
                .cost(),
            expected
        );
    }
}

#[test]
fn a_step_does_not_wrap_around_a_row() {
    assert_steps("2 3\n.#S\nG#.", None);
}

#[test]
fn rows_and_columns_are_not_swapped() {
    assert_steps("2 5\nS#..G\n...#.", Some(6));
}

#[test]
#[should_panic = "outside the grid"]
fn indexing_does_not_wrap_either() {
    let _ = MAZE.parse("2 2\nS.\n.G").unwrap().cells[Pos::new(0, 2)];
}

#[test]
fn case_is_kept_where_it_has_a_meaning() {
    assert_eq!(Symbols::new("aAG").parse("aAG").unwrap().cells(), b"aAG");
    assert!(Symbols::new("aAG").parse("aAg").is_err());
    assert_eq!(Symbols::new("aG").parse("aAgG").unwrap().cells(), b"aaGG");
}

#[test]
fn bare_grids_end_at_a_blank_line() {
    let (digits, mut lines) =
        (Symbols::new("123"), Lines::new(&b"\n1 2\r\n3;1\r\n\r\n222\n\n12\n1"[..]));
    assert_eq!(
        digits.read(&mut lines).unwrap().unwrap().rows().collect::<Vec<_>>(),
        [b"12", b"31"]
    );
    assert_eq!(digits.read(&mut lines).unwrap().unwrap().cells(), b"222");
    assert!(
        digits.read(&mut lines).unwrap_err().to_string().starts_with("8:2: this row is too short")
    );
    for huge in ["1".repeat(70_000), "1\n".repeat(4097)] {
        assert!(digits.parse(&huge).unwrap_err().to_string().contains("too large"));
    }
}

#[test]
fn an_error_counts_columns_in_characters() {
    let Err(ReadError::Malformed(error)) = MAZE.parse("1 3\n\u{3000}S\u{3000}?G") else { panic!() };
    assert_eq!((error.line, error.column, error.found.as_str()), (2, 4, "unknown symbol `?`"));
}
