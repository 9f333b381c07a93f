// says: Hash
#[derive(Clone, PartialEq, Eq)]
struct At(u32);

fn main() {
    search_core::bfs(&search_core::from_fn([At(0)], |at| [((), At(at.0 + 1))], |at| at.0 == 3));
}
