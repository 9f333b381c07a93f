//! The options that limit a run.

use crate::{interrupt, panics};
use bytesize::ByteSize;
use clap::Args;
use search_core::{Limits, Team};
use std::io;
use std::time::Duration;

const DEFAULT_MEMORY: &str = "4GiB";

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub(crate) struct LimitArgs {
    /// Stop a case after this long, such as 2s or 500ms
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    timeout: Option<Duration>,

    /// Stop a case after expanding this many states
    #[arg(long, value_name = "N")]
    max_expanded: Option<u64>,

    /// Memory for the whole run; a case that needs more is stopped
    #[arg(long, value_name = "SIZE", default_value = DEFAULT_MEMORY, value_parser = parse_size)]
    max_memory: ByteSize,
}

impl LimitArgs {
    pub fn memory(&self) -> usize {
        self.max_memory.as_u64().try_into().unwrap_or(usize::MAX)
    }

    pub fn limits_expansions(&self) -> bool {
        self.max_expanded.is_some()
    }

    /// The limits for a team of `threads`.
    pub fn limits(&self, threads: usize) -> Limits {
        let Self { timeout, max_expanded, .. } = *self;
        let (max_memory, team) = (Some(self.memory()), Some(Team::new(threads)));
        Limits { timeout, max_expanded, max_memory, cancel: None, team }
    }

    /// As [`limits`](Self::limits). From now on Ctrl-C cancels the searches, not the process.
    pub fn interruptible(&self, threads: usize) -> io::Result<Limits> {
        Ok(Limits { cancel: Some(interrupt::defer()?), ..self.limits(threads) })
    }
}

/// The limits of a subcommand that has no options for them.
pub(crate) fn default_limits() -> Limits {
    let max_memory = DEFAULT_MEMORY.parse().expect("it is a size");
    LimitArgs { timeout: None, max_expanded: None, max_memory }.limits(1)
}

pub(crate) fn parse_time(text: &str) -> Result<Duration, humantime::DurationError> {
    // The library panics when fractions of a second are what carry a sum past the longest time.
    panics::catch(|| humantime::parse_duration(text))
        .unwrap_or(Err(humantime::DurationError::NumberOverflow))
}

fn parse_size(text: &str) -> Result<ByteSize, String> {
    if text.contains(char::is_alphabetic) {
        text.parse()
    } else {
        Err("expected a size with a unit, such as 512MiB or 4GiB".to_owned())
    }
}

/// The memory limit for a search, once shared tables of so many bytes have been taken off it.
pub(crate) fn memory_beside(tables: usize, limits: &Limits) -> Option<usize> {
    limits.max_memory.map(|limit| limit.saturating_sub(tables))
}
