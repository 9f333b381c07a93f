//! The files of a run, as one numbered stream of cases.

use crate::Puzzle;
use crate::failure::{Failure, say};
use clap::{Args, ValueHint};
use search_grid::{Lines, ReadError, printable};
use std::cell::RefCell;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::num::NonZeroU64;
use std::path::PathBuf;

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
        let mut number = 0;
        for path in if self.files.is_empty() { &stdin } else { &self.files[..] } {
            let is_stdin = *path == stdin[0];
            let name = if is_stdin { "<stdin>".into() } else { path.to_string_lossy() };
            let named = |error: ReadError| error.in_file(&name);
            let pause = || sink.borrow_mut().pause();
            pause();
            let (source, typed): (Box<dyn Read>, bool) = if is_stdin {
                (Box::new(io::stdin()), io::stdin().is_terminal())
            } else {
                let file = File::open(path).map_err(|error| named(error.into()))?;
                let typed = file.is_terminal();
                (Box::new(file), typed)
            };
            let mut lines = Lines::new(Announced { source, pause });
            if S::NEEDS_TEXT {
                lines.keep_text();
            }
            let (before, mut offset) = (number, 0);
            while let Some(space) = puzzle.read(&mut lines).map_err(named)? {
                number += 1;
                let bytes = lines.offset() - std::mem::replace(&mut offset, lines.offset());
                let text = &lines.take_text();
                if self.case.is_none_or(|case| case.get() == number) {
                    sink.borrow_mut()
                        .case(Origin { number, file: &name, bytes: bytes as usize, text }, space)?;
                    if self.case.is_some() {
                        return Ok(());
                    }
                }
            }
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
