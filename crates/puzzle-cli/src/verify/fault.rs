//! Tells what kind of fault a run shows.

use super::judge::{Case, outputs};
use super::program::{End, Ran};
use crate::Puzzle;
use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    WrongAnswer,
    Wording,
    Crash,
    TimeOut,
    EndlessOutput,
}

impl fmt::Display for Kind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::WrongAnswer => "wrong answer",
            Self::Wording => "right values, but wrong spacing or wording",
            Self::Crash => "crash",
            Self::TimeOut => "time-out",
            Self::EndlessOutput => "endless output",
        })
    }
}

pub(super) struct Fault {
    pub kind: Kind,
    /// The place of the case in whose output the first difference is, or else of the last.
    pub place: usize,
    pub expected: String,
    pub ran: Ran,
}

impl Fault {
    /// `expected` is the right output of each case.
    pub fn of<P: Puzzle>(cases: &[Case<P>], expected: &[String], ran: Ran) -> Option<Self> {
        let (whole, got) = (expected.concat(), String::from_utf8_lossy(&ran.out));
        let kind = match ran.end {
            End::OutOfRoom(_) => Kind::EndlessOutput,
            End::OutOfTime(_) if got.len() > 2 * whole.len() + 100 => Kind::EndlessOutput,
            End::OutOfTime(_) => Kind::TimeOut,
            End::Exited(status) if !status.success() => Kind::Crash,
            End::Exited(_) if got == whole => return None,
            End::Exited(_) if has_right_values(cases, &whole, &got) => Kind::Wording,
            End::Exited(_) => Kind::WrongAnswer,
        };
        let mut rest = &got[..];
        let differs = |output: &String| rest.strip_prefix(output).map(|next| rest = next).is_none();
        let place = expected.iter().position(differs).unwrap_or(cases.len() - 1);
        Some(Self { kind, place, expected: whole, ran })
    }

    /// Whether the program was still running when its time ran out.
    pub fn is_late(&self) -> bool {
        matches!(self.ran.end, End::OutOfTime(_))
    }
}

/// Whether the numbers in `got` are right. Case numbers, as in `Case #1`, are wording and not values.
/// They are found by writing the output again with the cases counted from 2, and seeing what changes.
fn has_right_values<P: Puzzle>(cases: &[Case<P>], expected: &str, got: &str) -> bool {
    let (recounted, found) = (numbers(&outputs(cases, 2).concat()), numbers(got));
    let values: Vec<Option<f64>> =
        numbers(expected).into_iter().zip(recounted).map(|(a, b)| (a == b).then_some(a)).collect();
    let is_right = |(value, &found): (&Option<f64>, &f64)| value.is_none_or(|value| value == found);
    let with_counts = values.len() == found.len() && values.iter().zip(&found).all(is_right);
    // An answer in words has no number to be missed.
    let is_complete = got.split_whitespace().count() >= cases.len();
    is_complete && (with_counts || values.iter().flatten().eq(&found))
}

fn numbers(text: &str) -> Vec<f64> {
    let words = text.split(|c: char| !(c.is_ascii_digit() || c == '-' || c == '.'));
    words.filter_map(|word| word.trim_end_matches('.').parse().ok()).collect()
}
