//! Cases with our own answers, and the input and output that a judge would make of them.

use crate::failure::{Failure, advice};
use crate::limits::memory_beside;
use crate::puzzle::{CostOf, StateOf, closing, equip_if_hard, read_text};
use crate::set_up::Shelf;
use crate::{Answer, Puzzle};
use search_core::{Guarantee, Limits, OutcomeOf, Solver, Strategy};
use std::rc::Rc;

/// A case that we make up is dropped if it takes more expansions than this.
pub(super) const EFFORT: u64 = 100_000;

pub(super) type Case<P> = Rc<Answered<P>>;

pub(super) struct Answered<P: Puzzle> {
    pub text: String,
    pub space: P::Space,
    /// It is never `Stopped`.
    pub answer: Answer<CostOf<P>>,
    pub expanded: u64,
}

pub(super) struct Judge<P: Puzzle> {
    pub puzzle: P,
    loosened: Option<P>,
    solver: Solver<StateOf<P>, CostOf<P>>,
    limits: Limits,
    shelf: Shelf,
}

impl<P: Puzzle> Judge<P> {
    pub fn new(puzzle: P, limits: &Limits) -> Self {
        let is_exact = P::STRATEGY.guarantee() == Guarantee::LeastCost;
        let solver = Solver::new(if is_exact { P::STRATEGY } else { Strategy::AStar });
        let (solver, shelf) = (solver.limits(limits.clone()), Shelf::new(limits, 1));
        Self { loosened: puzzle.loosened(), puzzle, solver, limits: limits.clone(), shelf }
    }

    pub fn is_cancelled(&self) -> bool {
        self.limits.is_cancelled()
    }

    /// A case from a file, however hard.
    pub fn given(
        &mut self,
        number: u64,
        text: String,
        space: P::Space,
    ) -> Result<Case<P>, Failure> {
        let equipped = equip_if_hard::<P>(&self.shelf, &space, &mut self.solver);
        let tables = equipped.as_ref().map_or(0, |&(_, bytes)| bytes);
        self.solver.limits_mut().max_memory = memory_beside(tables, &self.limits);
        let case = self.answer(text, equipped.map_or(space, |(space, _)| space), None);
        match case.answer {
            Answer::Stopped(reason) => Err(Failure::Other(format!(
                "our own search of case {number} stopped: {reason}; {}",
                advice(reason)
            ))),
            _ => Ok(Rc::new(case)),
        }
    }

    /// The case in `text`, if it is valid and can be answered within `effort` expansions.
    pub fn case(&mut self, text: String, effort: u64) -> Option<Case<P>> {
        let space = read_text(&mut self.puzzle, &text).ok()??;
        let case = self.answer(text, space, Some(effort));
        (!matches!(case.answer, Answer::Stopped(_))).then(|| Rc::new(case))
    }

    /// The cost of the case in `text` under the [loosened](Puzzle::loosened) rules, if it has one.
    pub fn cost(&mut self, text: &str) -> Option<CostOf<P>> {
        let space = read_text(self.loosened.as_mut().unwrap_or(&mut self.puzzle), text).ok()??;
        self.solver.limits_mut().max_expanded = Some(EFFORT);
        self.solver.answer(&space).best_cost
    }

    /// Our solution of a case, even after Ctrl-C.
    pub fn outcome(&mut self, case: &Case<P>) -> OutcomeOf<P::Space> {
        *self.solver.limits_mut() = Limits { cancel: None, ..self.limits.clone() };
        self.solver.solve(&case.space)
    }

    fn answer(&mut self, text: String, space: P::Space, effort: Option<u64>) -> Answered<P> {
        self.solver.limits_mut().max_expanded = effort;
        let summary = self.solver.answer(&space);
        Answered { text, space, answer: summary.answer, expanded: summary.stats.expanded }
    }
}

pub(super) fn input<P: Puzzle>(cases: &[Case<P>]) -> String {
    cases.iter().map(|case| &case.text[..]).chain([closing::<P>()]).collect()
}

/// The right output for each case, if they are numbered from `first`.
pub(super) fn outputs<P: Puzzle>(cases: &[Case<P>], first: u64) -> Vec<String> {
    let output = |(number, case): (u64, &Case<P>)| {
        let mut text = Vec::from(if number > first { P::SEPARATOR } else { "" });
        P::answer(&mut text, number, case.answer).expect("a vector takes all");
        String::from_utf8_lossy(&text).into_owned()
    };
    (first..).zip(cases).map(output).collect()
}
