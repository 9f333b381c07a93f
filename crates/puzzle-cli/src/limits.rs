//! The options that limit a run, and Ctrl-C.

use bytesize::ByteSize;
use clap::Args;
use search_core::{Limits, Team};
use signal_hook::{consts::SIGINT, flag};
use std::io;
use std::sync::{Arc, atomic::AtomicBool};
use std::time::Duration;

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub(crate) struct LimitArgs {
    /// Stop a case after this long, such as 2s or 500ms
    #[arg(long, value_name = "TIME", value_parser = humantime::parse_duration)]
    timeout: Option<Duration>,

    /// Stop a case after expanding this many states
    #[arg(long, value_name = "N")]
    max_expanded: Option<u64>,

    /// Memory for the whole run; a case that needs more is stopped
    #[arg(long, value_name = "SIZE", default_value = "4GiB")]
    max_memory: ByteSize,
}

impl LimitArgs {
    pub fn memory(&self) -> usize {
        self.max_memory.as_u64().try_into().unwrap_or(usize::MAX)
    }

    /// The limits for a team of `threads`.
    pub fn limits(&self, threads: usize) -> Limits {
        let Self { timeout, max_expanded, .. } = *self;
        let (max_memory, team) = (Some(self.memory()), Some(Team::new(threads)));
        Limits { timeout, max_expanded, max_memory, cancel: None, team }
    }

    /// As [`limits`](Self::limits). From now on Ctrl-C cancels the searches, not the process.
    pub fn interruptible(&self, threads: usize) -> io::Result<Limits> {
        let cancel = Arc::new(AtomicBool::new(false));
        flag::register_conditional_default(SIGINT, Arc::clone(&cancel))?;
        flag::register(SIGINT, Arc::clone(&cancel))?;
        Ok(Limits { cancel: Some(cancel), ..self.limits(threads) })
    }
}
