//! Runs the user's program once, within limits of time and bytes.

use super::strays::Strays;
use crate::failure::Failure;
use search_core::Limits;
use search_grid::printable;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, Instant};
use subprocess::{Exec, ExitStatus, Job, Redirection};

/// How long to wait for output before looking at the clock, and at whether the program has ended.
const POLL: Duration = Duration::from_millis(5);
/// The most bytes that are read at a time, and that are kept from the end of standard error.
const CHUNK: usize = 1 << 16;

pub(super) struct Program<'a> {
    words: &'a [OsString],
    limits: &'a Limits,
    strays: Strays,
}

pub(super) struct Ran {
    pub end: End,
    pub out: Vec<u8>,
    pub err: Vec<u8>,
    pub time: Duration,
}

#[derive(Clone, Copy)]
pub(super) enum End {
    Exited(ExitStatus),
    /// It was still running after this long.
    OutOfTime(Duration),
    /// It printed more than this many bytes.
    OutOfRoom(usize),
}

impl<'a> Program<'a> {
    pub fn new(words: &'a [OsString], limits: &'a Limits) -> Self {
        Self { words, limits, strays: Strays::watch() }
    }

    pub fn is_cancelled(&self) -> bool {
        self.limits.is_cancelled()
    }

    /// When this returns, the program and all that it started have ended.
    pub fn run(&self, input: String, time: Duration, room: usize) -> Result<Ran, Failure> {
        let exec = Exec::cmd(&self.words[0]).args(&self.words[1..]).stdin(input);
        let exec = Strays::apart(exec.stdout(Redirection::Pipe).stderr(Redirection::Pipe));
        let mut job = exec.start().map_err(|error| self.cannot_start(&error))?;
        let ran = self.watch(&mut job, time, room);
        self.strays.end(&job);
        ran.map_err(|error| Failure::Other(format!("cannot talk to the program: {error}")))
    }

    fn watch(&self, job: &mut Job, time: Duration, room: usize) -> io::Result<Ran> {
        let mut pipes = job.communicate()?.limit_time(POLL).limit_size(CHUNK);
        let (started, mut out, mut err) = (Instant::now(), Vec::new(), Vec::new());
        let end = loop {
            // A child of the program may hold the pipes open, so their end cannot be waited for.
            let (status, before) = (job.poll(), out.len() + err.len());
            let is_open = match pipes.read_to(&mut out, &mut err) {
                Err(error)
                    if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::Interrupted) =>
                {
                    true
                }
                read => read.map(|()| false)?,
            };
            let is_drained = out.len() + err.len() - before < CHUNK;
            err.drain(..err.len().saturating_sub(CHUNK));
            let is_late = started.elapsed() > time || self.is_cancelled();
            match status {
                _ if out.len() > room => break End::OutOfRoom(room),
                Some(status) if is_drained || is_late => break End::Exited(status),
                _ if is_late => break End::OutOfTime(time),
                None if is_drained && !is_open => drop(job.wait_timeout(POLL)),
                _ => {}
            }
        };
        Ok(Ran { end, out, err, time: started.elapsed() })
    }

    fn cannot_start(&self, error: &io::Error) -> Failure {
        let (path, name) = (Path::new(&self.words[0]), printable(&self.words[0].to_string_lossy()));
        let advice = match error.kind() {
            ErrorKind::NotFound if path.is_file() && path.components().count() == 1 => {
                format!("; for the file in this folder, write ./{name}")
            }
            _ if path.is_file() => {
                "; compile it, or name its interpreter first, as in `-- python3 mine.py`".to_owned()
            }
            ErrorKind::NotFound if name.contains(' ') => {
                "; no shell is used, so give each argument as a word of its own".to_owned()
            }
            _ => String::new(),
        };
        Failure::Other(format!("cannot start {name}: {error}{advice}"))
    }
}
