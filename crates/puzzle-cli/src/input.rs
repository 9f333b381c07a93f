//! The files of a run, as one numbered stream of cases.

use crate::Puzzle;
use crate::failure::{Failure, say};
use clap::{Args, ValueHint};
use search_grid::{Lines, ReadError, printable};
use std::cell::RefCell;
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

#[derive(Args, Clone)]
pub(crate) struct InputArgs {
    /// Input files, read as one run of cases; none, or -, is standard input
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub files: Vec<PathBuf>,

    /// Only this case, counted from 1
    #[arg(long, value_name = "N")]
    case: Option<NonZeroU64>,
}

/// Where a case came from.
pub(crate) struct Origin<'a> {
    /// Its number in the run.
    pub number: u64,
    pub file: &'a str,
    /// About how many bytes of text it took.
    pub bytes: usize,
    /// That text, if the sink needs it.
    pub text: &'a str,
}

/// Whatever takes the cases.
pub(crate) trait Sink<S> {
    const NEEDS_TEXT: bool = false;

    /// Whether the titles of cases are shown.
    fn needs_titles(&self) -> bool {
        true
    }

    fn case(&mut self, origin: Origin, space: S) -> Result<(), Failure>;

    /// Says that the next read may have to wait, perhaps for someone to type.
    fn pause(&mut self) {}

    fn warn(&mut self, warning: String) {
        say(warning);
    }
}

impl InputArgs {
    pub fn read<P: Puzzle, S: Sink<P::Space>>(
        &self,
        puzzle: &mut P,
        sink: &mut S,
    ) -> Result<(), Failure> {
        let (sink, stdin) = (RefCell::new(sink), [PathBuf::from("-")]);
        let (mut number, mut said) = (0, HashSet::new());
        for path in if self.files.is_empty() { &stdin } else { &self.files[..] } {
            let name = if *path == stdin[0] { "<stdin>".into() } else { path.to_string_lossy() };
            let named = |error: ReadError| error.in_file(&name);
            let mut warn = |(line, warning): (u64, String)| {
                if said.insert(warning.clone()) {
                    let warning = printable(&format!("warning: {name}:{line}: {warning}"));
                    sink.borrow_mut().warn(warning);
                }
            };
            let (mut lines, typed) = open(path, &sink).map_err(|error| named(error.into()))?;
            let (before, mut offset) = (number, 0);
            let ended = loop {
                let space = match puzzle.read(&mut lines) {
                    Ok(Some(space)) => space,
                    other => break other,
                };
                number += 1;
                let bytes = lines.offset() - std::mem::replace(&mut offset, lines.offset());
                let (text, warnings) = (&lines.take_text(), lines.take_warnings());
                if self.case.is_none_or(|case| case.get() == number) {
                    warnings.into_iter().for_each(&mut warn);
                    sink.borrow_mut()
                        .case(Origin { number, file: &name, bytes: bytes as usize, text }, space)?;
                    if self.case.is_some() {
                        return Ok(());
                    }
                }
            };
            lines.take_warnings().into_iter().for_each(warn);
            ended.map_err(named)?;
            if !lines.is_closed() && number == before {
                let expected = "at least one case";
                return Err(named(lines.error_at_end("there is no case here", expected)).into());
            }
            if lines.is_closed() && !typed && !matches!(lines.next_filled(), Ok(None)) {
                let place = format!("{}:{}", printable(&name), lines.number());
                let warning =
                    format!("warning: {place}: ignoring the text after the closing `0 0`");
                sink.borrow_mut().warn(warning);
            }
        }
        match self.case {
            Some(case) => {
                Err(Failure::Other(format!("there is no case {case}: the input has {number}")))
            }
            None => Ok(()),
        }
    }
}

/// The lines of a file, or of standard input for `-`, and whether someone is typing them.
fn open<'a, Space, S: Sink<Space>>(
    path: &Path,
    sink: &'a RefCell<&mut S>,
) -> io::Result<(Lines<'a>, bool)> {
    let pause = || sink.borrow_mut().pause();
    pause();
    let (mut lines, typed) = if path == "-" {
        (Lines::new(Announced { source: Box::new(io::stdin()), pause }), io::stdin().is_terminal())
    } else {
        let file = File::open(path)?;
        let typed = file.is_terminal();
        (Lines::new(Announced { source: Box::new(file), pause }).with_path(path), typed)
    };
    if S::NEEDS_TEXT {
        lines.keep_text();
    }
    Ok((if sink.borrow().needs_titles() { lines } else { lines.without_titles() }, typed))
}

/// A source that gives notice before each read.
struct Announced<F> {
    source: Box<dyn Read>,
    pause: F,
}

impl<F: Fn()> Read for Announced<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.pause)();
        self.source.read(buffer)
    }
}
