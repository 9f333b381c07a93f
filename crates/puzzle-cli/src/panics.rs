//! Panics as errors, so that a message can wait for the answers that come before it.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    static MESSAGE: Cell<Option<String>> = const { Cell::new(None) };
}

/// Runs `work`. If it panics, prints nothing and returns the message, with its place in the code.
pub(crate) fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_CATCHING.get() || cfg!(panic = "abort") {
                return print(panic);
            }
            let trace = Backtrace::capture();
            MESSAGE.set(Some(match trace.status() {
                BacktraceStatus::Captured => format!("{panic}\n{trace}"),
                _ => panic.to_string(),
            }));
        }));
    });
    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    result.map_err(|_| MESSAGE.take().unwrap_or_else(|| "the puzzle panicked".to_owned()))
}
