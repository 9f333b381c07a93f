// says: for one start, put it in brackets
fn main() {
    search_core::from_fn((0, 0), |&(x, y): &(i32, i32)| [((), (x + 1, y))], |&(x, _)| x == 3);
}
