// says: the heuristic returns `usize`, but moves cost `u32`
fn main() {
    let line = search_core::from_fn([0_usize], |&n| [((), n + 1)], |&n| n == 3);
    search_core::astar(&line.with_heuristic(|&n| 3 - n));
}
