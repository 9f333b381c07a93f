//! A *round* is the results of all the strategies on one set of cases. A plain comparison has one
//! round, and a sweep has one for each size.

use super::args::CompareArgs;
use super::cases::Cases;
use crate::choice::Choice;
use crate::puzzle::CostOf;
use crate::{Answer, Puzzle, Sizes, progress};
use search_core::compare::{Comparison, Results};
use search_core::{Limits, Stop, Summary};

pub(super) struct Round<P: Puzzle> {
    pub cases: Cases<P::Space>,
    /// In the order of the rows.
    pub choices: Vec<Choice>,
    pub results: Results<CostOf<P>>,
    /// The limits, less the memory of the shared tables.
    pub limits: Limits,
    /// Notes on those tables: their time and memory, or why they were not built.
    pub set_up: Vec<String>,
}

impl<P: Puzzle> Round<P> {
    pub fn measure(
        mut cases: Cases<P::Space>,
        choices: Vec<Choice>,
        args: &CompareArgs,
        limits: &Limits,
    ) -> Self {
        let (mut limits, mut set_up, algorithms) = (limits.clone(), Vec::new(), P::algorithms());
        if !args.heuristic.no_tables && choices.iter().any(|choice| choice.can_use_tables()) {
            set_up = cases.equip::<P>(&mut limits);
        }
        let contenders = choices.iter().map(|choice| choice.contender(&algorithms));
        let comparison = Comparison::new(contenders).budget(args.budget).limits(limits.clone());
        let doing = cases
            .size
            .map_or("comparing".into(), |size| format!("comparing at {}", Sizes::from(size)));
        let results = progress::during(&doing, &limits, None, || comparison.run(&cases.spaces));
        Self { cases, choices, results, limits, set_up }
    }

    /// The strategies that are worth trying at a larger size.
    pub fn survivors(&self) -> Vec<Choice> {
        let rows = self.choices.iter().zip(&self.results.rows);
        rows.filter(|(_, row)| !row.is_out_of_budget).map(|(&choice, _)| choice).collect()
    }

    /// Whether there is any point in showing costs. Among exact strategies that agree, every cost is the best.
    pub fn can_costs_differ(&self) -> bool {
        let mut rows = self.results.rows.iter();
        rows.any(|row| {
            !row.is_exact() || row.agrees == Some(false) || row.stopped_with_solution() > 0
        })
    }

    /// Whether it was the budget, and not `--timeout`, that stopped a search.
    pub fn met_budget(&self, case: &Summary<CostOf<P>>) -> bool {
        case.answer == Answer::Stopped(Stop::Timeout)
            && self.limits.timeout.is_none_or(|timeout| case.stats.time < timeout)
    }

    /// In a sweep, its size, as in `30x30`.
    pub fn size(&self) -> Option<String> {
        self.cases.size.map(|size| Sizes::from(size).to_string())
    }

    /// In a sweep, words such as ` at 30x30`.
    pub fn at_size(&self) -> String {
        self.size().map_or(String::new(), |size| format!(" at {size}"))
    }
}
