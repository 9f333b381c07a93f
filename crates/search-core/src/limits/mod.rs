//! Limits on a search, and the account of what it has spent. This layer knows nothing of spaces.

mod budget;
mod meter;
mod pace;
mod settings;
mod stop;

pub use budget::Budget;
pub(crate) use meter::Meter;
pub(crate) use pace::Pace;
pub use settings::{Limits, Team};
pub use stop::Stop;
