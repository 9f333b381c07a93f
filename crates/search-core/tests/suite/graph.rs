//! Small explicit graphs, and running one through every engine.

use search_core::{
    Backward, Cost, Dense, Duplicates, OutcomeOf, Solution, Solver, StateSpace, Strategy,
};
use std::str::FromStr;

/// States are numbers below `size`. An action is the place of its edge in `edges`.
#[derive(Clone, Debug)]
pub struct Graph<C> {
    pub size: usize,
    pub starts: Vec<usize>,
    pub goals: Vec<usize>,
    pub edges: Vec<(usize, usize, C)>,
    pub estimates: Vec<Option<C>>,
    /// The heuristics of bidirectional search: to a goal, and from a start.
    pub guides: Option<Vec<[C; 2]>>,
    pub dense: bool,
    pub duplicates: Duplicates,
    pub ceiling: Option<C>,
}

pub fn node(name: char) -> usize {
    name as usize - 'A' as usize
}

pub fn names(states: &[usize]) -> String {
    states.iter().map(|&state| (b'A' + state as u8) as char).collect()
}

/// From text such as `S>A 4, A>G`. S is the start, G the goal, and a cost left out is 1.
pub fn graph<C: Cost + FromStr>(text: &str) -> Graph<C> {
    let edge = |edge: &str| {
        let (ends, cost) = edge.split_once(' ').unwrap_or((edge, "1"));
        let ends: Vec<char> = ends.chars().collect();
        (node(ends[0]), node(ends[2]), cost.parse().ok().unwrap())
    };
    let edges = text.split(", ").map(edge).collect();
    Graph {
        size: 26,
        starts: vec![node('S')],
        goals: vec![node('G')],
        edges,
        estimates: vec![Some(C::ZERO); 26],
        guides: None,
        dense: false,
        duplicates: Duplicates::Table,
        ceiling: None,
    }
}

impl<C: Cost> Graph<C> {
    pub fn with_estimate(mut self, name: char, estimate: C) -> Self {
        self.estimates[node(name)] = Some(estimate);
        self
    }

    /// The graph in other units.
    pub fn scaled<D>(&self, scale: impl Fn(C) -> D) -> Graph<D> {
        let Self { size, starts, goals, edges, estimates, dense, duplicates, .. } = self.clone();
        let edges = edges.into_iter().map(|(from, to, cost)| (from, to, scale(cost))).collect();
        let estimates = estimates.into_iter().map(|h| h.map(&scale)).collect();
        let guides =
            self.guides.as_ref().map(|all| all.iter().map(|both| both.map(&scale)).collect());
        Graph { size, starts, goals, edges, estimates, guides, dense, duplicates, ceiling: None }
    }

    pub fn hashed_and_dense(&self) -> [Self; 2] {
        [false, true].map(|dense| Self { dense, ..self.clone() })
    }

    /// Asserts that a solution is a real path from a start, at the cost that it claims.
    pub fn replay(&self, solution: &Solution<usize, usize, C>) {
        assert!(self.starts.contains(&solution.states[0]));
        assert_eq!(solution.states.len(), solution.actions.len() + 1);
        let mut total = C::ZERO;
        for (pair, &action) in solution.states.windows(2).zip(&solution.actions) {
            let (from, to, cost) = self.edges[action];
            assert_eq!([from, to], pair);
            total = total.checked_sum(cost).unwrap();
        }
        // The engines add `f32` costs more exactly than this does.
        let [total, claimed] = [total, solution.cost].map(|cost| format!("{cost:?}"));
        let number = |text: &str| text.parse::<f64>().unwrap();
        let is_single = std::any::type_name::<C>() == "f32";
        assert!(
            total == claimed || is_single && (number(&total) / number(&claimed) - 1.0).abs() < 1e-6
        );
    }

    /// The outcome of each strategy on each store, with any solution replayed.
    pub fn solve_every_way(&self, bound: Option<C>) -> Vec<(Strategy, OutcomeOf<Self>)> {
        let solve = |graph: &Self, strategy| {
            let solver = Solver::new(strategy);
            let outcome = match bound {
                Some(bound) => solver.bound(bound).solve(graph),
                None => { solver }.solve(graph),
            };
            if let Some(solution) = outcome.solution() {
                graph.replay(solution);
                assert!(graph.is_goal(solution.states.last().unwrap()));
            }
            let mut solver = bound.into_iter().fold(Solver::new(strategy), Solver::bound);
            assert_eq!(solver.answer(graph).answer, (&outcome).into(), "{strategy}");
            (strategy, outcome)
        };
        let graphs = self.hashed_and_dense();
        graphs
            .iter()
            .flat_map(|graph| Strategy::ALL.iter().map(move |&strategy| solve(graph, strategy)))
            .collect()
    }
}

impl Graph<u32> {
    /// The least costs from some states, or to them.
    pub fn distances(&self, sources: &[usize], backward: bool) -> Vec<Option<u32>> {
        let mut least: Vec<_> =
            (0..self.size).map(|at| sources.contains(&at).then_some(0)).collect();
        for _ in 0..self.size {
            for &(from, to, cost) in &self.edges {
                let (from, to) = if backward { (to, from) } else { (from, to) };
                least[to] =
                    least[from].map(|least| least + cost).into_iter().chain(least[to]).min();
            }
        }
        least
    }

    /// With consistent heuristics each way, which are so many quarters of the truth.
    pub fn guided(self, ahead: u32, behind: u32) -> Self {
        let truths = [self.distances(&self.goals, true), self.distances(&self.starts, false)];
        let farthest = truths.iter().flatten().flatten().max().copied().unwrap_or(0);
        let guide = |at: usize| {
            [(0, ahead), (1, behind)]
                .map(|(way, share)| truths[way][at].unwrap_or(farthest) * share / 4)
        };
        let estimates = truths[0].iter().map(|h| h.map(|h| h * ahead / 4)).collect();
        Self { estimates, guides: Some((0..self.size).map(guide).collect()), ..self }
    }
}

struct Reversed<'a, C>(&'a Graph<C>);

impl<C: Cost> Backward<usize, C> for Reversed<'_, C> {
    fn goals(&self) -> impl IntoIterator<Item = usize> {
        self.0.goals.clone()
    }
    fn predecessors(&self, &state: &usize, mut emit: impl FnMut(usize, C)) {
        self.0.edges.iter().filter(|edge| edge.1 == state).for_each(|edge| emit(edge.0, edge.2));
    }
    fn is_guided(&self) -> bool {
        self.0.guides.is_some()
    }
    fn estimates(&self, &state: &usize) -> [C; 2] {
        self.0.guides.as_ref().unwrap()[state]
    }
}

impl<C: Cost> StateSpace for Graph<C> {
    type State = usize;
    type Action = usize;
    type Cost = C;

    fn starts(&self) -> impl IntoIterator<Item = usize> {
        self.starts.clone()
    }
    fn successors(&self, &state: &usize, mut emit: impl FnMut(usize, usize)) {
        self.edges
            .iter()
            .enumerate()
            .filter(|(_, edge)| edge.0 == state)
            .for_each(|(place, edge)| emit(place, edge.1));
    }
    fn is_goal(&self, state: &usize) -> bool {
        self.goals.contains(state)
    }
    fn cost(&self, _: &usize, &action: &usize, _: &usize) -> C {
        self.edges[action].2
    }
    fn heuristic(&self, &state: &usize) -> Option<C> {
        self.estimates[state]
    }
    fn dense(&self) -> Option<Dense<impl Fn(&usize) -> usize>> {
        self.dense.then_some(Dense { count: self.size, number: |&state: &usize| state })
    }
    fn backward(&self) -> Option<impl Backward<usize, C>> {
        Some(Reversed(self))
    }
    fn duplicates(&self) -> Duplicates {
        self.duplicates
    }
    fn ceiling(&self) -> Option<C> {
        self.ceiling
    }
}

/// An open square grid, to be crossed from the top left to `goal` on the Manhattan distance.
pub struct Open {
    pub side: u32,
    pub goal: Option<Cell>,
    pub dense: bool,
}

/// It has no `Ord`, and needs none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(pub u32, pub u32);

impl Open {
    pub fn corner_to_corner(side: u32) -> [Self; 2] {
        [false, true].map(|dense| Self { side, goal: Some(Cell(side - 1, side - 1)), dense })
    }
}

impl StateSpace for Open {
    type State = Cell;
    type Action = ();
    type Cost = u32;

    fn starts(&self) -> impl IntoIterator<Item = Cell> {
        [Cell(0, 0)]
    }
    fn successors(&self, &Cell(x, y): &Cell, mut emit: impl FnMut((), Cell)) {
        let around = [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))];
        around
            .into_iter()
            .filter(|&(x, y)| x.max(y) < self.side)
            .for_each(|(x, y)| emit((), Cell(x, y)));
    }
    fn is_goal(&self, &cell: &Cell) -> bool {
        Some(cell) == self.goal
    }
    fn heuristic(&self, &Cell(x, y): &Cell) -> Option<u32> {
        Some(self.goal.map_or(0, |goal| goal.0.abs_diff(x) + goal.1.abs_diff(y)))
    }
    fn dense(&self) -> Option<Dense<impl Fn(&Cell) -> usize>> {
        let number = |&Cell(x, y): &Cell| (x * self.side + y) as usize;
        self.dense.then_some(Dense { count: self.side.pow(2) as usize, number })
    }
}

pub fn every_strategy() -> impl Iterator<Item = Strategy> {
    Strategy::ALL.iter().chain(Strategy::OTHERS).copied()
}

pub fn solvers<State: Clone + Eq + std::hash::Hash, C: Cost>()
-> impl Iterator<Item = (Strategy, Solver<State, C>)> {
    Strategy::ALL.iter().map(|&strategy| (strategy, Solver::new(strategy)))
}
