// says: `from_fn` takes `(action, state)`
fn main() {
    search_core::from_fn([0_u32], |&n| [n + 1], |&n| n == 3);
}
