//! A puzzle that does as it is told, to test the pipeline. Each line of input is a case: a word
//! and a number, which is also its answer.
//!
//! | Word | The case |
//! | --- | --- |
//! | `walk` | only takes that many moves, each with a name a kilobyte long |
//! | `sleep` | first sleeps for that many milliseconds |
//! | `table` | first takes a table of that many MiB, and holds it for a moment |
//! | `own` | has states that own a MiB each |
//! | `meet` | waits until that many `meet` cases have started |
//! | `invalid` | stops for an invalid cost |
//! | `panic`, `misread` | panics in the search, or in the reader |

use puzzle_cli::{Puzzle, Tile, clap};
use search_core::{Budget, StateSpace, Stop};
use search_grid::{Lines, Pos, ReadError, Size};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::{sync::LazyLock, thread::sleep, time::Duration};

static NAME: LazyLock<String> = LazyLock::new(|| "x".repeat(1000));
static MET: AtomicU32 = AtomicU32::new(0);

struct Script {
    word: String,
    number: u32,
    was_searched: AtomicBool,
    tell_reruns: bool,
}

impl StateSpace for Script {
    type State = u32;
    type Action = &'static str;
    type Cost = u32;

    fn starts(&self) -> impl IntoIterator<Item = u32> {
        [0]
    }
    fn successors(&self, &at: &u32, mut emit: impl FnMut(&'static str, u32)) {
        emit(&NAME, at + 1);
    }
    fn is_goal(&self, &at: &u32) -> bool {
        at == self.number
    }
    fn heap_bytes(&self, _: &u32) -> usize {
        if self.word == "own" { 1 << 20 } else { 0 }
    }
    fn prepare(&self, budget: &Budget) -> Result<impl Fn(&u32) -> Option<u32>, Stop> {
        if self.was_searched.swap(true, Relaxed) && self.tell_reruns {
            eprintln!("rerun");
        }
        match self.word.as_str() {
            "sleep" => sleep(Duration::from_millis(self.number.into())),
            "table" => {
                let _table = budget.table::<u8>((self.number as usize) << 20)?;
                sleep(Duration::from_millis(20));
            }
            "meet" => {
                MET.fetch_add(1, Relaxed);
                while MET.load(Relaxed) < self.number {
                    budget.check()?;
                    sleep(Duration::from_millis(1));
                }
            }
            "invalid" => return Err(Stop::InvalidCost),
            "panic" => panic!("told to panic"),
            _ => {}
        }
        Ok(|_: &u32| Some(0))
    }
}

#[derive(clap::Parser)]
struct Command {
    /// Say `rerun` on standard error when a case is searched again
    #[arg(long)]
    tell_reruns: bool,
}

impl Puzzle for Command {
    type Space = Script;

    fn read(&mut self, lines: &mut Lines) -> Result<Option<Script>, ReadError> {
        Ok(lines.next_filled()?.map(|line| {
            let (word, number) = line.trimmed().split_once(' ').unwrap();
            assert!(word != "misread", "told to panic");
            let (word, number) = (word.to_owned(), number.parse().unwrap());
            Script { word, number, was_searched: false.into(), tell_reruns: self.tell_reruns }
        }))
    }
    fn size(_: &Script) -> Size {
        Size { rows: 1, cols: 1 }
    }
    fn position(_: &Script, _: &u32) -> Pos {
        Pos::new(0, 0)
    }
    fn tile(_: &Script, _: &u32, _: Pos) -> Tile {
        Tile::Floor
    }
}

fn main() -> std::process::ExitCode {
    puzzle_cli::run::<Command>()
}
