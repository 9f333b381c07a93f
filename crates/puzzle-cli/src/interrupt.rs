//! Ctrl-C. It cancels the searches, and kills the process once their answers are out.

use crate::failure::say;
use signal_hook::{consts::SIGINT, flag, low_level};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::{fs, io};

static PRESSED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on Ctrl-C only sets this flag. A second one kills at once.
pub(crate) fn defer() -> io::Result<Arc<AtomicBool>> {
    if !is_ignored() {
        flag::register_conditional_default(SIGINT, Arc::clone(&PRESSED))?;
        flag::register(SIGINT, Arc::clone(&PRESSED))?;
    }
    Ok(Arc::clone(&PRESSED))
}

/// Dies of a deferred Ctrl-C. A shell goes on with its script after a command that merely exits.
pub(crate) fn deliver() {
    if PRESSED.load(Relaxed) {
        say("interrupted");
        let _ = low_level::emulate_default_handler(SIGINT);
    }
}

/// Whether the parent had the signal ignored, as a script does for a job in the background.
/// Safe code can only ask Linux.
fn is_ignored() -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok())
        .is_some_and(|mask| mask & (1 << (SIGINT - 1)) != 0)
}
