//! No input makes a reader panic or hang, and a board that is written reads back the same.

use crate::shell::*;
use gallery::octile::{self, Map};
use gallery::{sokoban, tiles};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use puzzle_cli::Puzzle;
use puzzle_cli::clap::Parser;
use search_grid::{Format, Lines, ReadError, Size};

fn all<T>(
    bytes: impl std::io::Read,
    mut next: impl FnMut(&mut Lines) -> Result<Option<T>, ReadError>,
) -> Result<Vec<T>, ReadError> {
    let mut lines = Lines::new(bytes);
    std::iter::from_fn(|| next(&mut lines).transpose()).collect()
}

pub fn cases<P: Puzzle>(mut puzzle: P, bytes: &[u8]) -> Result<Vec<P::Space>, ReadError> {
    all(bytes, |lines| puzzle.read(lines))
}

/// Gives the bytes to every reader. Each must return cases, or an error that can be printed.
fn read_every_way(bytes: &[u8]) {
    let island = root().join("fixtures/octile/island.map");
    let octile = octile::Command::parse_from(["octile", "--map", island.to_str().unwrap()]);
    let errors = [
        all(bytes, |lines| curling::FORMAT.read(lines)).err(),
        all(bytes, |lines| unicycle::FORMAT.read(lines)).err(),
        cases(octile, bytes).err(),
        all(bytes, |lines| search_grid::Symbols::new("0123.#").read(lines)).err(),
        Map::read(&mut Lines::new(bytes)).err(),
        cases(tiles::Command::default(), bytes).err(),
        cases(sokoban::Command::default(), bytes).err(),
    ];
    for message in errors.into_iter().flatten().map(|error| error.to_string()) {
        assert!(
            message.lines().count() == 4
                && !message.contains(|c: char| c.is_control() && c != '\n'),
            "{message}"
        );
    }
}

/// Hands over a few bytes at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8], usize);

impl std::io::Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..self.1])
    }
}

fn valid_files() -> Vec<String> {
    PUZZLES
        .iter()
        .map(|(_, fixture)| *fixture)
        .chain([
            "fixtures/octile/island.map",
            "fixtures/published/sokoban-author-title-comment.sok",
            "fixtures/published/sokoban-run-length-among-plain.sok",
            "fixtures/published/tiles-size-line.txt",
        ])
        .map(read)
        .collect()
}

fn pieces() -> impl Strategy<Value = Vec<u8>> {
    let words = select(
        &[
            "", "\n", "\r", " ", "\t", ",", "0", "2", "3", "99999", "-", "S", "T", "#", "@", "$",
            ".", "|", "(", ")", "Comment:", "Title:", "é", "\u{3000}", "\u{feff}",
        ][..],
    );
    prop_oneof![4 => words.prop_map(Vec::from), 1 => any::<u8>().prop_map(|byte| vec![byte])]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn mutated_files_are_read_or_refused(
        file in select(valid_files()),
        edits in prop::collection::vec((any::<Index>(), 0..4_usize, pieces()), 1..4),
    ) {
        let mut bytes = file.into_bytes();
        for (place, removed, inserted) in edits {
            let at = place.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + removed), inserted);
        }
        read_every_way(&bytes);
    }

    #[test]
    fn arbitrary_bytes_are_read_or_refused(raw: Vec<u8>, pieces in prop::collection::vec(pieces(), 0..40)) {
        read_every_way(&raw);
        read_every_way(&pieces.concat());
    }

    #[test]
    fn lines_are_those_of_the_text_however_it_arrives(text in "[a é\r\n]{0,40}", step in 1..5_usize) {
        let lines = all(Trickle(text.as_bytes(), step), |lines| Ok(lines.next_any()?.map(|line| line.text.to_owned())));
        let plain = text.replace("\r\n", "\n").replace('\r', "\n");
        prop_assert_eq!(lines.unwrap(), plain.lines().collect::<Vec<_>>());
    }

    #[test]
    fn a_written_board_reads_back(
        format in select(&[&curling::FORMAT, &unicycle::FORMAT][..]),
        (rows, cols) in (1..9_usize, 1..9_usize).prop_filter("two cells", |(rows, cols)| rows * cols > 1),
        (start, apart, walls) in any::<(Index, Index, u64)>(),
    ) {
        let (format, size): (&Format, _) = (format, Size { rows, cols });
        let start = start.index(size.area());
        let goal = (start + 1 + apart.index(size.area() - 1)) % size.area();
        let board = format.board(size, size.pos(start), size.pos(goal), |pos| walls >> size.index(pos) & 1 == 1);
        let mut text = Vec::new();
        (0..2).for_each(|_| format.write(&board, &mut text).unwrap());
        prop_assert_eq!(all(&text[..], |lines| format.read(lines)).unwrap(), [board.clone(), board]);
    }
}
