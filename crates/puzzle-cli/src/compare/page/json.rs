//! Data as the page holds it.

use serde::Serialize;

/// With no `<` in the data, no title can end its script element.
pub(super) fn json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("it is plain data").replace('<', "\\u003c")
}
