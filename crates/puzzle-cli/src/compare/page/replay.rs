//! Chooses the cases for the page to replay, and records them within its limit on size.

use super::film::Film;
use super::json::json;
use super::looks::Looks;
use super::run::{Recording, Stage, cost_text};
use crate::compare::round::Round;
use crate::puzzle::{has_board, walker};
use crate::show::sketch::{Sketch, scaled};
use crate::{Answer, Puzzle};
use search_core::{SolutionOf, StateSpace};
use search_grid::Size;
use serde::Serialize;
use std::collections::BTreeSet;

// These bound the page. Twelve boards take about 1.2 MB, and the traces 2.1 MB at 6 bytes a cell.
// The solutions get what is left.
const MOST_BYTES: usize = 4_600_000;
const MOST_CASES: usize = 12;
const LARGEST_AREA: usize = 100_000;
const LONGEST_SIDE: usize = 2048;
const MOST_CELLS: usize = 350_000;
const MOST_CELLS_IN_A_RUN: usize = 50_000;
const LONGEST_TITLE: usize = 200;
const LONGEST_TEXT: usize = 2000;

#[derive(Serialize)]
pub(super) struct RecordedCase {
    round: usize,
    number: u64,
    title: Option<String>,
    outcome: &'static str,
    best_cost: Option<String>,
    board: Option<RecordedBoard>,
    text: Option<String>,
    looks: Looks,
    runs: Vec<Recording>,
    solutions: Vec<Film>,
}

#[derive(Serialize)]
struct RecordedBoard {
    rows: usize,
    columns: usize,
    scale: usize,
    height: usize,
    width: usize,
    grid: String,
    has_walker: bool,
}

pub(super) fn record<P: Puzzle>(rounds: &[Round<P>]) -> Vec<RecordedCase> {
    // If a sweep has more sizes than the page has room for cases, the largest are shown.
    let shown = rounds.iter().enumerate().skip(rounds.len().saturating_sub(MOST_CASES));
    let each = MOST_CASES / shown.len();
    let chosen: Vec<(usize, usize)> = shown
        .flat_map(|(at, round)| choose(round, each).into_iter().map(move |place| (at, place)))
        .collect();
    let cells = (MOST_CELLS / chosen.len() / rounds[0].choices.len()).min(MOST_CELLS_IN_A_RUN);
    let (mut cases, mut solutions) = (Vec::new(), Vec::new());
    for &(at, place) in &chosen {
        let (case, found) = record_case(&rounds[at], at, place, cells);
        solutions
            .extend(found.into_iter().enumerate().map(|(slot, found)| (cases.len(), slot, found)));
        cases.push(case);
    }
    // The shortest go first, and leave what they do not need to the others.
    solutions.sort_by_key(|(.., solution)| solution.actions.len());
    let mut room = MOST_BYTES.saturating_sub(json(&cases).len());
    for (done, (case, slot, solution)) in solutions.iter().enumerate() {
        let ((at, place), case) = (chosen[*case], &mut cases[*case]);
        let (space, share) = (&rounds[at].cases.spaces[place], room / (solutions.len() - done));
        case.solutions[*slot] = Film::new::<P>(space, solution, &mut case.looks, share);
        room = room.saturating_sub(json(&case.solutions[*slot]).len());
    }
    cases
}

/// The places of some cases in dispute, one of each outcome, and others spread evenly through the input.
fn choose<P: Puzzle>(round: &Round<P>, most: usize) -> BTreeSet<usize> {
    let (rows, count) = (&round.results.rows, round.cases.spaces.len());
    let disputed = round.results.disagreements.iter().copied().take(most.div_ceil(2));
    let kinds = ["solved", "unsolvable"]
        .map(|kind| (0..count).find(|&place| outcome(round, place) == kind));
    let stopped = (0..count).find(|&place| {
        rows.iter().any(|row| matches!(row.cases[place].answer, Answer::Stopped(_)))
    });
    let spread = (0..most).rev().map(|step| step * (count - 1) / (most - 1).max(1));
    let mut places = BTreeSet::new();
    for place in disputed.chain(kinds.into_iter().flatten()).chain(stopped).chain(spread) {
        if places.len() < most {
            places.insert(place);
        }
    }
    places
}

fn outcome<P: Puzzle>(round: &Round<P>, place: usize) -> &'static str {
    let mut answers = round.results.rows.iter().map(|row| &row.cases[place]);
    if round.results.disagreements.binary_search(&place).is_ok() {
        "disputed"
    } else if answers.clone().any(|case| matches!(case.answer, Answer::Solved(_))) {
        "solved"
    } else if answers.any(|case| case.answer == Answer::Unsolvable) {
        "unsolvable"
    } else {
        "stopped"
    }
}

/// A case without its films, and the different solutions that are to be filmed.
fn record_case<P: Puzzle>(
    round: &Round<P>,
    at: usize,
    place: usize,
    cells: usize,
) -> (RecordedCase, Vec<SolutionOf<P::Space>>) {
    let (space, mut looks) = (&round.cases.spaces[place], Looks::default());
    let (size, start) = (P::size(space), space.starts().into_iter().next());
    let fits = |size: Size| size.area() <= LARGEST_AREA && size.rows.max(size.cols) <= LONGEST_SIDE;
    let scale = (1..).find(|&scale| fits(scaled(size, scale))).unwrap_or(1);
    let drawn = scaled(size, scale);
    let board = start.as_ref().filter(|_| has_board::<P>(space)).map(|start| {
        let Sketch(blocks) = Sketch::new::<P>(space, start, scale);
        RecordedBoard {
            rows: size.rows,
            columns: size.cols,
            scale,
            height: drawn.rows,
            width: drawn.cols,
            grid: blocks.cells().iter().map(|&(tile, solid)| looks.letter(tile, solid)).collect(),
            has_walker: walker::<P>(space, start).is_some(),
        }
    });
    let (stage, mut solutions) =
        (Stage { round, place, scale, drawn, cells }, Vec::<SolutionOf<P::Space>>::new());
    let run = |row| {
        let (mut recording, solution) = stage.record(row);
        recording.solution = solution.map(|solution| {
            let is_same = |other: &SolutionOf<P::Space>| {
                other.cost == solution.cost && other.states == solution.states
            };
            solutions.iter().position(is_same).unwrap_or_else(|| {
                solutions.push(solution);
                solutions.len() - 1
            })
        });
        recording
    };
    let runs = (0..round.choices.len()).map(run).collect();
    let case = RecordedCase {
        round: at,
        number: round.cases.number(place),
        title: P::title(space).map(|title| title.chars().take(LONGEST_TITLE).collect()),
        outcome: outcome(round, place),
        best_cost: round.results.best_cost(place).map(cost_text),
        text: start
            .filter(|_| board.is_none())
            .map(|start| P::text(space, &start).chars().take(LONGEST_TEXT).collect()),
        board,
        looks,
        runs,
        solutions: solutions.iter().map(|_| Film::default()).collect(),
    };
    (case, solutions)
}
