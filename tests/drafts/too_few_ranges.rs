// says: give a range for each part
fn main() {
    search_core::from_fn([(0, 0, 0)], |&at| [((), at)], |_| true).with_ranges((0..3, 0..3));
}
