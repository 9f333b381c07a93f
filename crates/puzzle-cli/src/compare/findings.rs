//! What a comparison shows, in sentences.

use super::args::CompareArgs;
use super::round::Round;
use crate::failure::advice;
use crate::puzzle::CostOf;
use crate::record::{standing, time};
use crate::{Answer, Puzzle};
use search_core::compare::Row;
use search_core::{Cost, Summary};

/// The most disagreements that are spelled out.
const LISTED: usize = 20;

/// Who is fastest. The first sentence is the headline.
pub(super) fn winners<P: Puzzle>(rounds: &[Round<P>]) -> Vec<String> {
    let has_exact = rounds[0].results.rows.iter().any(Row::is_exact);
    let has_both = has_exact && !rounds[0].results.rows.iter().all(Row::is_exact);
    // An inexact strategy answers an easier question, so it is not set against the exact ones.
    let (rivals, among) = (
        |row: &Row<_>| row.is_exact() == has_exact,
        if has_both { " at the least cost" } else { "" },
    );
    let mut sentences = match rounds {
        [round] => vec![winner(&ranked(round, rivals), among, &round.at_size())],
        _ => changes(rounds, rivals, among),
    };
    for round in rounds.iter().filter(|_| has_both) {
        let (exact, inexact) = (ranked(round, rivals), ranked(round, |row| !rivals(row)));
        let Some(quickest) = inexact.first() else { continue };
        let speed = match exact.first() {
            None => format!("finished in {}", time(quickest.median().as_secs_f64())),
            Some(exact) if quickest.median() > exact.median() || quickest.is_level_with(exact) => {
                continue;
            }
            Some(exact) => format!("is {}", lead(quickest, exact)),
        };
        let cost = quickest
            .cost_ratio
            .map_or(String::new(), |ratio| format!(", at {ratio:.3}× the best cost known"));
        sentences.push(format!("{}{} {speed}{cost}.", quickest.name, round.at_size()));
    }
    sentences
}

/// The rivals that answered every case and kept their guarantees, fastest first.
fn ranked<P: Puzzle>(
    round: &Round<P>,
    rivals: impl Fn(&Row<CostOf<P>>) -> bool,
) -> Vec<&Row<CostOf<P>>> {
    let is_sound = |row: &Row<_>| row.stopped == 0 && row.agrees != Some(false);
    let complete = round.results.rows.iter().filter(|row| is_sound(row) && rivals(row));
    let mut rows: Vec<_> = complete.collect();
    rows.sort_by_key(|row| row.median());
    rows
}

/// The names of the fastest row and of those that are level with it.
fn leaders<'a, C: Cost>(ranked: &[&'a Row<C>]) -> Vec<&'a str> {
    ranked.iter().filter(|row| row.is_level_with(ranked[0])).map(|row| &row.name[..]).collect()
}

fn winner<C: Cost>(ranked: &[&Row<C>], among: &str, at: &str) -> String {
    let Some(best) = ranked.first() else {
        return format!("No strategy finished every case{among}{at}.");
    };
    let (took, leaders) = (time(best.median().as_secs_f64()), leaders(ranked));
    match (&leaders[..], ranked.get(1)) {
        ([name], None) => format!("{name} alone finished every case{among}{at}, in {took}."),
        ([name], Some(second)) => {
            format!("{name} is fastest{among}{at}: {took}, {}.", lead(best, second))
        }
        _ => format!("{} tie for fastest{among}{at}, at about {took}.", list(&leaders)),
    }
}

/// Where the winner of a sweep changes. It counts as unchanged for as long as one strategy has led or
/// tied at every size.
fn changes<P: Puzzle>(
    rounds: &[Round<P>],
    rivals: impl Fn(&Row<CostOf<P>>) -> bool,
    among: &str,
) -> Vec<String> {
    let mut reigns: Vec<(Vec<&str>, [String; 2], bool)> = Vec::new();
    for round in rounds {
        let (names, size) = (leaders(&ranked(round, &rivals)), round.size().unwrap_or_default());
        let is_tie = names.len() > 1;
        match reigns.last_mut() {
            Some((earlier, [_, last], has_tie))
                if *earlier == names || earlier.iter().any(|name| names.contains(name)) =>
            {
                earlier.retain(|name| names.contains(name));
                (*last, *has_tie) = (size, *has_tie || is_tie);
            }
            _ => reigns.push((names, [size.clone(), size], is_tie)),
        }
    }
    let reign = |(names, [first, last], has_tie): &(Vec<&str>, [String; 2], bool)| {
        let sizes =
            if first == last { format!("at {first}") } else { format!("from {first} to {last}") };
        match &names[..] {
            [] => format!("No strategy finished every case{among} {sizes}."),
            [name] if *has_tie => format!("{name} is fastest{among}, or ties, {sizes}."),
            [name] => format!("{name} is fastest{among} {sizes}."),
            _ => format!("{} tie for fastest{among} {sizes}.", list(names)),
        }
    };
    let won: Vec<_> = reigns.iter().filter(|(names, ..)| !names.is_empty()).collect();
    let gaps: Vec<_> = won
        .windows(2)
        .map(|pair| format!("between {} and {}", pair[0].1[1], pair[1].1[0]))
        .collect();
    let headline =
        (!gaps.is_empty()).then(|| format!("The winner changes {}.", gaps.join(", and ")));
    headline.into_iter().chain(reigns.iter().map(reign)).collect()
}

fn lead<C: Cost>(faster: &Row<C>, slower: &Row<C>) -> String {
    let ratio = slower.median().as_secs_f64() / faster.median().as_secs_f64().max(1e-9);
    format!("{ratio:.1}× as fast as {}", slower.name)
}

fn list(names: &[&str]) -> String {
    match names {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// Whether the strategies kept their guarantees.
pub(super) fn agreement<P: Puzzle>(rounds: &[Round<P>]) -> String {
    let rows = || rounds.iter().flat_map(|round| &round.results.rows);
    match rounds.iter().map(|round| round.results.disagreements.len()).sum() {
        0 if rows().all(|row| row.agrees.is_none()) => {
            "No two strategies gave answers that could be compared.".into()
        }
        0 if rows().all(Row::is_exact) => {
            "All strategies agreed, on every case that they answered.".into()
        }
        0 => {
            "All strategies agreed: each kept its guarantee, on every case that it answered.".into()
        }
        1 => "The strategies disagree on one case.".into(),
        cases => format!("The strategies disagree on {cases} cases."),
    }
}

/// For each row, a line on each limit that stopped it, with what to try.
pub(super) fn stops<P: Puzzle>(rounds: &[Round<P>], args: &CompareArgs) -> Vec<String> {
    let mut lines = Vec::new();
    for round in rounds {
        for row in &round.results.rows {
            let mut stops = Vec::new();
            for case in &row.cases {
                if let Answer::Stopped(reason) = case.answer
                    && !stops.contains(&(reason, round.met_budget(case)))
                {
                    stops.push((reason, round.met_budget(case)));
                }
            }
            let is_dropped =
                row.is_out_of_budget && round.cases.size != args.sizes().last().copied();
            lines.extend(stops.into_iter().map(|(reason, met_budget)| {
                let budget = humantime::format_duration(args.budget);
                let advice = match (met_budget, is_dropped) {
                    (false, _) => advice(reason).to_owned(),
                    (true, false) => format!("try a longer --budget than {budget}"),
                    (true, true) => format!(
                        "try a longer --budget than {budget}; it was not tried at larger sizes"
                    ),
                };
                format!("{} stopped{}: {reason}; {advice}", row.name, round.at_size())
            }));
        }
    }
    lines
}

/// A sentence for each case on which some strategy did not keep its guarantee.
pub(super) fn disagreements<P: Puzzle>(rounds: &[Round<P>]) -> Vec<String> {
    let mut disputes = rounds
        .iter()
        .flat_map(|round| round.results.disagreements.iter().map(move |&place| (round, place)));
    let sentence = |(round, place): (&Round<P>, usize)| {
        let rows = round.results.rows.iter().filter(|row| !row.fewest_moves);
        let answers: Vec<_> =
            rows.map(|row| format!("{} {}", row.name, claims(&row.cases[place]))).collect();
        let (number, at) = (round.cases.number(place), round.at_size());
        format!("Strategies disagree on case {number}{at}: {}.", answers.join(", "))
    };
    let mut sentences: Vec<_> = disputes.by_ref().take(LISTED).map(sentence).collect();
    if let more @ 1.. = disputes.count() {
        sentences.push(format!("They disagree on {more} more."));
    }
    sentences
}

/// An answer, with its best cost and lower bound if it is not proved optimal.
fn claims<C: Cost>(summary: &Summary<C>) -> String {
    let unproven = summary.best_cost.filter(|_| matches!(summary.answer, Answer::Stopped(_)));
    match standing(unproven, summary.lower_bound).filter(|_| !summary.is_optimal()) {
        Some(standing) => format!("{} ({standing})", summary.answer),
        None => summary.answer.to_string(),
    }
}
