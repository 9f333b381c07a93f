//! Making random cases, and changing them. None of this knows a puzzle's rules.

mod draft;
mod recipe;
mod shape;
mod sizes;

pub(crate) use draft::{Draft, Mark, spans};
pub use recipe::Recipe;
pub use shape::Shape;
pub use sizes::Sizes;
