//! What a puzzle supplies to the command line.

use crate::boards::Draft;
use crate::set_up::{Shelf, is_hard};
use crate::{Answer, Recipe, SetUp, Sizes, Threads};
use search_core::{Algorithm, Solver, StateSpace, Strategy};
use search_grid::{Format, Lines, Pos, ReadError, Size};
use serde::Serialize;
use std::fmt::Display;
use std::io::{self, Write};

pub(crate) type StateOf<P> = <<P as Puzzle>::Space as StateSpace>::State;
pub(crate) type CostOf<P> = <<P as Puzzle>::Space as StateSpace>::Cost;

/// A puzzle's command. Implement it on a [`clap::Parser`] struct, which gives the command its name
/// and help, and whose fields, if it has any, are the puzzle's own options.
pub trait Puzzle: clap::Parser + Send + 'static {
    /// One case. Its actions are printed by `--show` and `--json`.
    type Space: StateSpace<Action: Display, Cost: Serialize> + Send + Sync + 'static;

    /// The strategy to use unless `--strategy` names another.
    const STRATEGY: Strategy = Strategy::AStar;
    /// The format of the boards, if they have one. With it, [`generate`](Self::generate),
    /// [`write`](Self::write) and [`shrink`](Self::shrink) need no code.
    const FORMAT: Option<&'static Format> = None;
    /// The sizes that a judge may give, and so that `verify` tries. With `Some`, the command has
    /// `generate`. A puzzle with a [`FORMAT`](Self::FORMAT) has 1×1 to 20×20 by default.
    const SIZES: Option<Sizes> =
        if Self::FORMAT.is_some() { Some(Sizes::new((1, 1), (20, 20))) } else { None };
    /// The most cases that a judge gives in one input.
    const MOST_CASES: usize = 100;
    /// What is printed between two answers.
    const SEPARATOR: &'static str = "";
    /// With `Some(Threads::new())`, threads that have no case of their own help with a hard one, as in
    /// [`Solver::solve_on_threads`](search_core::Solver::solve_on_threads).
    const THREADS: Option<Threads<Self::Space>> = None;
    /// The expansions after which a case counts as hard, and starts again
    /// [`with_tables`](Self::with_tables). A case that runs out of memory sooner is hard too.
    const EASY: Option<u64> = None;

    /// Reads the next case of a file, or `None` if there are no more.
    fn read(&mut self, lines: &mut Lines) -> Result<Option<Self::Space>, ReadError>;

    /// The size of the board. A puzzle with no board leaves out this, [`position`](Self::position) and
    /// [`tile`](Self::tile), and writes [`text`](Self::text).
    fn size(_space: &Self::Space) -> Size {
        Size { rows: 0, cols: 0 }
    }

    /// Where a state stands on the board. Leave it out if there is no *walker*, no single figure that
    /// moves about, as in Rush Hour: the default is off the board, and drawings then show which cells change.
    fn position(_space: &Self::Space, _state: &<Self::Space as StateSpace>::State) -> Pos {
        Pos { row: u16::MAX, col: u16::MAX }
    }

    /// What is at `pos` in a state.
    fn tile(_space: &Self::Space, _state: &<Self::Space as StateSpace>::State, _pos: Pos) -> Tile {
        Tile::Floor
    }

    /// A state in one or more lines of text, for a puzzle with no board.
    fn text(_space: &Self::Space, _state: &<Self::Space as StateSpace>::State) -> String {
        String::new()
    }

    /// A few words for `--show` to put above a state that was reached at `cost`.
    fn caption(
        _space: &Self::Space,
        _state: &<Self::Space as StateSpace>::State,
        cost: <Self::Space as StateSpace>::Cost,
    ) -> String {
        format!("cost {}", Answer::Solved(cost))
    }

    /// The name that the input gives to a case.
    fn title(_space: &Self::Space) -> Option<&str> {
        None
    }

    /// Prints the answer to a case, counted from 1: by default its cost, `unsolvable` or `stopped`.
    fn answer(
        out: &mut impl Write,
        _case: u64,
        answer: Answer<<Self::Space as StateSpace>::Cost>,
    ) -> io::Result<()> {
        writeln!(out, "{answer}")
    }

    /// The same case with a stronger heuristic, from tables that all cases share. They are built only
    /// for a case that is not [`EASY`](Self::EASY), and by `check`.
    fn with_tables(_space: &Self::Space, _set_up: &SetUp) -> Option<Self::Space> {
        None
    }

    /// Strategies of your own, for `--strategy` and `compare --strategies`.
    fn algorithms() -> Vec<Box<dyn Algorithm<Self::Space>>> {
        Vec::new()
    }

    /// Whether moves differ in cost under these options. If so, `--strategy bfs` is refused at once,
    /// and not only when a search meets them.
    fn has_unequal_costs(&self) -> bool {
        false
    }

    /// The text of a random case, or the reason why there is none of the size or shape that came up. The
    /// texts of several cases, one after another, must be an input. Set [`SIZES`](Self::SIZES) with this.
    fn generate(&self, recipe: &mut Recipe) -> Result<String, String> {
        let format = Self::FORMAT.ok_or("this puzzle makes no cases of its own")?;
        let board = recipe.board(format).ok_or("a board needs at least two cells")?;
        Ok(Draft { format, board }.text())
    }

    /// A case from a file, as `verify` is to give it to a program. `text` is what was read for it. By
    /// default it is rewritten in the [`FORMAT`](Self::FORMAT), or left as it is if there is none.
    fn write(_space: &Self::Space, text: &str) -> String {
        let draft = Self::FORMAT.and_then(|format| Draft::parse(format, text));
        draft.map_or_else(|| text.to_owned(), |draft| draft.text())
    }

    /// The texts of cases that are each one step simpler than this one, the biggest steps first. `verify`
    /// skips any that cannot be read. No chain of steps may go on for ever.
    fn shrink(_space: &Self::Space, text: &str) -> impl IntoIterator<Item = String> {
        let draft = Self::FORMAT.and_then(|format| Draft::parse(format, text));
        draft.into_iter().flat_map(Draft::smaller).map(|draft| draft.text())
    }

    /// If the rules put a limit on the cost, the same options with that limit one higher. `verify` uses them
    /// to find cases that are only just unsolvable.
    fn loosened(&self) -> Option<Self> {
        None
    }
}

/// The first case in a text that the puzzle has made.
pub(crate) fn read_text<P: Puzzle>(
    puzzle: &mut P,
    text: &str,
) -> Result<Option<P::Space>, ReadError> {
    puzzle.read(&mut Lines::new(text.as_bytes()).without_titles())
}

pub(crate) fn has_board<P: Puzzle>(space: &P::Space) -> bool {
    P::size(space).area() > 0
}

/// Where a state stands, if it has one place on the board.
pub(crate) fn walker<P: Puzzle>(space: &P::Space, state: &StateOf<P>) -> Option<Pos> {
    Some(P::position(space, state)).filter(|&pos| P::size(space).contains(pos))
}

/// What ends an input.
pub(crate) fn closing<P: Puzzle>() -> &'static str {
    if P::FORMAT.is_some() { "0 0\n" } else { "" }
}

/// What a cell looks like, in `--show` and on the comparison page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Not part of the board.
    Outside,
    /// Open ground.
    Floor,
    /// Open ground of a special kind, such as water or rubble.
    Terrain(char),
    /// An obstacle.
    Wall,
    /// A place to reach or to fill.
    Goal,
    /// Whoever moves.
    Mover(char),
    /// Whoever moves, in the given colour of a palette that repeats.
    TintedMover(char, u32),
    /// A thing on the board, such as a box or a key.
    Piece(char),
    /// A piece that is where it belongs.
    Placed(char),
    /// A piece with a number on it, up to 99.
    Number(u8),
}

/// The case with the shared tables, and their memory, if `solver` finds it hard without them.
pub(crate) fn equip_if_hard<P: Puzzle>(
    shelf: &Shelf,
    space: &P::Space,
    solver: &mut Solver<StateOf<P>, CostOf<P>>,
) -> Option<(P::Space, usize)> {
    solver.limits_mut().max_expanded = Some(P::EASY?);
    is_hard(solver.solve(space).stopped())
        .then(|| shelf.lend(true, |set_up| P::with_tables(space, set_up)))?
}
