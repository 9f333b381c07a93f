// says: implement `search_core::ExactCost`
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Cents(u32);

fn main() {
    search_core::simple::dijkstra(&0, |&n| [(n + 1, Cents(1))], |&n| n == 3);
}
