//! Rush Hour: slide cars along their lanes until the red one, `A`, is at the exit on the right.
//!
//! A car never leaves its lane, so a state is just how far along it each car stands. A move slides
//! one car any distance and costs 1, which makes breadth-first search the right strategy.

use search_core::StateSpace;

/// The hardest start there is, as found by Michael Fogleman's enumeration.
pub const HARDEST: &str = "GBB.L. GHI.LM GHIAAM CCCK.M ..JKDD EEJFF.";

struct Car {
    name: char,
    is_across: bool,
    lane: usize,
    length: usize,
}

impl Car {
    /// The row and the column of a place in its lane.
    fn cell(&self, place: usize) -> (usize, usize) {
        if self.is_across { (self.lane, place) } else { (place, self.lane) }
    }
}

pub struct RushHour {
    cars: Vec<Car>,
    start: [u8; 18],
}

impl RushHour {
    pub fn new(text: &str) -> Self {
        let cells: Vec<char> = text.chars().filter(|c| !c.is_whitespace()).collect();
        let (mut cars, mut start) = (Vec::new(), [0; 18]);
        for name in 'A'..='Z' {
            let own: Vec<usize> = (0..36).filter(|&cell| cells[cell] == name).collect();
            if let [first, second, ..] = own[..] {
                let (row, col, is_across) = (first / 6, first % 6, second == first + 1);
                let (lane, place) = if is_across { (row, col) } else { (col, row) };
                start[cars.len()] = place as u8;
                cars.push(Car { name, is_across, lane, length: own.len() });
            }
        }
        Self { cars, start }
    }
}

impl StateSpace for RushHour {
    type State = [u8; 18];
    /// A car, and how far it goes to the right or down.
    type Action = (char, i8);
    type Cost = u32;

    fn starts(&self) -> impl IntoIterator<Item = [u8; 18]> {
        [self.start]
    }

    fn successors(&self, places: &[u8; 18], mut emit: impl FnMut((char, i8), [u8; 18])) {
        let mut taken = [[false; 6]; 6];
        for (car, &place) in self.cars.iter().zip(places) {
            for part in 0..car.length {
                let (row, col) = car.cell(usize::from(place) + part);
                taken[row][col] = true;
            }
        }
        for (number, car) in self.cars.iter().enumerate() {
            let from = usize::from(places[number]);
            let is_free = |place| !taken[car.cell(place).0][car.cell(place).1];
            let back = (0..from).rev().take_while(|&to| is_free(to));
            let on = (from + 1..=6 - car.length).take_while(|&to| is_free(to + car.length - 1));
            for to in back.chain(on) {
                let mut next = *places;
                next[number] = to as u8;
                emit((car.name, to as i8 - from as i8), next);
            }
        }
    }

    fn is_goal(&self, places: &[u8; 18]) -> bool {
        places[0] == 4
    }
}

fn main() {
    let best = search_core::bfs(&RushHour::new(HARDEST)).into_solution().unwrap();
    let moves: Vec<_> = best.actions.iter().map(|(car, by)| format!("{car}{by:+}")).collect();
    println!("{} moves: {}", best.cost, moves.join(" "));
}

#[test]
fn the_hardest_start_takes_51_moves() {
    let puzzle = RushHour::new(HARDEST);
    search_core::check(&puzzle).assert_sound();
    assert_eq!(search_core::bfs(&puzzle).cost(), Some(51));
}
