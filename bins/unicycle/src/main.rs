//! The `unicycle` command.

use puzzle_cli::{Answer, Puzzle, Sizes, Tile, clap};
use search_grid::{Format, Lines, Pos, ReadError, Size};
use std::io::{self, Write};
use unicycle::{FORMAT, Rider, Rules, Unicycle};

const HELP: &str = "\
The rider starts facing north with the first of the wheel's colours on the ground. A cell forward
brings the next colour down; a quarter turn on the spot does not. The rider must stand on the
target with the first colour down, facing any way.

A case is `rows columns`, then the rows: . free, # blocked, S start, T target. `0 0` ends the input.

Example:
  $ printf '1 6\\nS....T\\n0 0\\n' | unicycle
  Case #1
  minimum time = 6 sec";

/// Solve The Monocycle (UVa 10047): the least time to the target, with the wheel as it started
#[derive(clap::Parser)]
#[command(name = "unicycle", version, after_help = HELP)]
struct Command {
    /// Colours on the wheel
    #[arg(long, value_name = "N", default_value_t = Rules::default().colors)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(Rules::MAX_COLORS)))]
    colors: u32,

    /// Seconds for a cell forward
    #[arg(long, value_name = "N", default_value_t = Rules::default().move_cost)]
    move_cost: u32,

    /// Seconds for a quarter turn
    #[arg(long, value_name = "N", default_value_t = Rules::default().turn_cost)]
    turn_cost: u32,
}

impl Puzzle for Command {
    type Space = Unicycle;
    const FORMAT: Option<&Format> = Some(&FORMAT);
    const SIZES: Option<Sizes> = Some(Sizes::new((1, 1), (25, 25)));
    /// The judge sets no limit. This many outlast a counter of one byte.
    const MOST_CASES: usize = 1000;
    const SEPARATOR: &str = "\n";

    fn read(&mut self, lines: &mut Lines) -> Result<Option<Unicycle>, ReadError> {
        let Self { colors, move_cost, turn_cost } = *self;
        Ok(FORMAT
            .read(lines)?
            .map(|board| Unicycle::new(&board, Rules { colors, move_cost, turn_cost })))
    }

    fn answer(out: &mut impl Write, case: u64, answer: Answer<u32>) -> io::Result<()> {
        match answer {
            Answer::Solved(time) => writeln!(out, "Case #{case}\nminimum time = {time} sec"),
            Answer::Unsolvable => writeln!(out, "Case #{case}\ndestination not reachable"),
            Answer::Stopped(_) => writeln!(out, "Case #{case}\n{answer}"),
        }
    }

    fn has_unequal_costs(&self) -> bool {
        self.move_cost != self.turn_cost
    }

    fn size(puzzle: &Unicycle) -> Size {
        puzzle.size()
    }

    fn position(puzzle: &Unicycle, &rider: &Rider) -> Pos {
        puzzle.position(rider)
    }

    fn tile(puzzle: &Unicycle, &rider: &Rider, pos: Pos) -> Tile {
        match pos {
            _ if puzzle.is_blocked(pos) => Tile::Wall,
            _ if pos == puzzle.position(rider) => {
                Tile::TintedMover(['^', '>', 'v', '<'][rider.heading() as usize], rider.color())
            }
            _ if pos == puzzle.target() => Tile::Goal,
            _ => Tile::Floor,
        }
    }

    fn caption(_: &Unicycle, rider: &Rider, time: u32) -> String {
        let heading = ["north", "east", "south", "west"][rider.heading() as usize];
        format!("{time} s, {heading}, colour {}", rider.color() + 1)
    }
}

fn main() -> std::process::ExitCode {
    puzzle_cli::run::<Command>()
}
