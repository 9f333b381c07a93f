//! Rush Hour as a command: a puzzle with no single walker. A case is a line of 36 cells.

use puzzle_cli::{Puzzle, Tile, clap};
use search_core::StateSpace;
use search_grid::{Direction, Grid, Lines, Pos, ReadError, Size, Symbols};

const SIZE: Size = Size { rows: 6, cols: 6 };
const CELLS: Symbols = Symbols::new(".ABCDEFGHIJKLMNOPQR");
/// Where car `A` has to get to.
const EXIT: Pos = Pos::new(2, 5);

type Cells = [u8; 36];

struct RushHour(Cells);

impl StateSpace for RushHour {
    type State = Cells;
    type Action = String;
    type Cost = u32;

    fn starts(&self) -> impl IntoIterator<Item = Cells> {
        [self.0]
    }

    fn successors(&self, cells: &Cells, mut emit: impl FnMut(String, Cells)) {
        let lot = Grid::new(SIZE, cells.to_vec());
        for (tail, way) in SIZE.positions().flat_map(|pos| Direction::ALL.map(|way| (pos, way))) {
            let lane: Vec<Pos> =
                std::iter::successors(Some(tail), |&pos| lot.step(pos, way)).collect();
            let (car, mut next) = (lot[tail], *cells);
            let length = lane.iter().take_while(|&&pos| lot[pos] == car).count();
            let is_tail = lot.step(tail, way.opposite()).is_none_or(|behind| lot[behind] != car);
            if car != b'.' && length > 1 && is_tail {
                let free = lane[length..].iter().take_while(|&&pos| lot[pos] == b'.');
                for (moved, &ahead) in free.enumerate() {
                    next.swap(SIZE.index(lane[moved]), SIZE.index(ahead));
                    emit(format!("{} {way} {}", char::from(car), moved + 1), next);
                }
            }
        }
    }

    fn is_goal(&self, cells: &Cells) -> bool {
        cells[SIZE.index(EXIT)] == b'A'
    }
}

#[derive(clap::Parser)]
#[command(name = "rush-hour")]
struct Command {}

impl Puzzle for Command {
    type Space = RushHour;

    fn read(&mut self, lines: &mut Lines) -> Result<Option<RushHour>, ReadError> {
        let Some(line) = lines.next_filled()? else { return Ok(None) };
        let mut cells = Vec::new();
        CELLS.push_row(line, SIZE.area(), &mut cells)?;
        Ok(cells.try_into().ok().map(RushHour))
    }

    fn size(_: &RushHour) -> Size {
        SIZE
    }

    fn tile(_: &RushHour, cells: &Cells, pos: Pos) -> Tile {
        match cells[SIZE.index(pos)] {
            b'.' => Tile::Floor,
            b'A' if cells[SIZE.index(EXIT)] == b'A' => Tile::Placed('A'),
            car => Tile::Piece(car.into()),
        }
    }
}

fn main() -> std::process::ExitCode {
    puzzle_cli::run::<Command>()
}
