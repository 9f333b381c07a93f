//! Ctrl-C. It cancels the work under way, and kills the process once the results are out.

use crate::failure::say;
use signal_hook::{consts, flag, low_level};
use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::{fs, io};

/// The signal that has been put off, or 0.
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on Ctrl-C only sets this flag. A second one kills at once.
pub(crate) fn defer() -> io::Result<Arc<AtomicBool>> {
    let pressed = Arc::default();
    if !is_ignored(consts::SIGINT) {
        flag::register_conditional_default(consts::SIGINT, Arc::clone(&pressed))?;
    }
    note(&[consts::SIGINT], pressed)
}

/// From now on every request to end only sets this flag, for a run that must not leave a child behind.
pub(crate) fn defer_all() -> io::Result<Arc<AtomicBool>> {
    let requested = Arc::default();
    #[cfg(unix)]
    let requested = note(&[consts::SIGHUP], requested)?;
    note(consts::TERM_SIGNALS, requested)
}

fn note(signals: &[c_int], raised: Arc<AtomicBool>) -> io::Result<Arc<AtomicBool>> {
    for &signal in signals.iter().filter(|&&signal| !is_ignored(signal)) {
        flag::register_usize(signal, Arc::clone(&RECEIVED), signal as usize)?;
        flag::register(signal, Arc::clone(&raised))?;
    }
    Ok(raised)
}

/// If a signal was put off, the process now dies of it. Merely exiting would not do, as a shell would
/// go on with its script.
pub(crate) fn deliver() {
    if let signal @ 1.. = RECEIVED.load(Relaxed) {
        say("interrupted");
        let _ = low_level::emulate_default_handler(signal as c_int);
    }
}

/// Whether the parent had the signal ignored, as a script does for a job in the background.
/// Safe code can only ask Linux.
fn is_ignored(signal: c_int) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok())
        .is_some_and(|mask| mask & (1 << (signal - 1)) != 0)
}
