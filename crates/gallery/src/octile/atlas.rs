//! Finds the map that a query is for.

use super::map::Map;
use puzzle_cli::clap;
use search_grid::{Line, Lines, ReadError};
use std::collections::HashMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Maps are kept for later queries until they have this many cells in all.
const MOST_CELLS: usize = 1 << 22;

#[derive(clap::Args, Default)]
pub(super) struct Atlas {
    /// The .map file for all queries [default: the one that each names, relative to its scenario or beside it]
    #[arg(long = "map", value_name = "FILE")]
    given: Option<PathBuf>,

    /// The maps that have been read, by the path that was asked for.
    #[arg(skip)]
    maps: HashMap<PathBuf, Arc<Map>>,
    /// The scenario's folder.
    #[arg(skip)]
    folder: PathBuf,
    /// With a given map, the name that the scenario has for it, and a warning if that is not the file's.
    #[arg(skip)]
    named: Option<(String, Option<String>)>,
    /// The name for which each file beside the scenario has stood in.
    #[arg(skip)]
    stand_ins: HashMap<PathBuf, String>,
    /// The cells of the map that has just been found and read.
    #[arg(skip)]
    fresh_cells: usize,
}

impl Atlas {
    /// Starts on another scenario.
    pub fn begin(&mut self, scenario: Option<&Path>) {
        self.folder = scenario.and_then(Path::parent).unwrap_or(Path::new("")).to_owned();
        self.named = None;
        self.stand_ins.clear();
    }

    /// The map for a query. `name` is a piece of its line.
    pub fn map(&mut self, line: Line, name: &str) -> Result<Arc<Map>, ReadError> {
        if let Some(given) = &self.given {
            let (first, _) =
                self.named.get_or_insert_with(|| (name.to_owned(), mismatch(name, given)));
            if first != name && plain(first) != plain(name) {
                let expected =
                    format!("only `{first}` with --map; without it, each query gets its own map");
                return Err(line.error(name, "this query names a second map", expected));
            }
        }
        let asked = self.given.clone().unwrap_or_else(|| self.folder.join(name));
        if let Some(map) = self.maps.get(&asked) {
            return Ok(Arc::clone(map));
        }
        let places = [asked.clone(), self.folder.join(file_name(name))];
        let path =
            self.given.as_ref().or(places.iter().find(|path| path.is_file())).ok_or_else(|| {
                let expected = "that file, relative to the scenario or beside it, or --map FILE";
                line.error(name, format!("the map `{name}` is not to be found"), expected)
            })?;
        if *path != asked
            && *self.stand_ins.entry(path.clone()).or_insert_with(|| plain(name)) != plain(name)
        {
            let found =
                "this map and another are not in their folders, and have the same file name";
            return Err(line.error(name, found, "each map at its own path from the scenario"));
        }
        let load = || Map::read(&mut Lines::new(File::open(path)?));
        let map = load().map_err(|error| error.in_file(&path.to_string_lossy()))?;
        let cells = |map: &Arc<Map>| map.terrain.size().area();
        if self.given.is_none() {
            self.fresh_cells = cells(&map);
        }
        // A map takes some room, however small it is.
        if self.maps.values().map(|map| cells(map).max(4096)).sum::<usize>() > MOST_CELLS {
            self.maps.clear();
        }
        self.maps.insert(asked, Arc::clone(&map));
        Ok(map)
    }

    /// Tells the scenario's reader what the last query took, and what is doubtful about it.
    pub fn report(&mut self, lines: &mut Lines) {
        lines.add_to_offset(std::mem::take(&mut self.fresh_cells) as u64);
        if let Some((_, Some(warning))) = &self.named {
            lines.warn(lines.number(), warning);
        }
    }
}

/// A path in one spelling.
fn plain(name: &str) -> String {
    name.replace('\\', "/").trim_start_matches("./").to_owned()
}

fn file_name(name: &str) -> &str {
    name.rsplit(['/', '\\']).next().unwrap_or(name)
}

/// A warning if `name` is not that of the given file. A pipe or a device has no name to compare.
fn mismatch(name: &str, given: &Path) -> Option<String> {
    let names = [given.file_name()?, given.file_stem()?];
    let fits = names.iter().any(|known| known.eq_ignore_ascii_case(file_name(name)));
    (!fits && given.is_file() && !given.starts_with("/dev"))
        .then(|| format!("the queries are for `{name}`, but --map is `{}`", given.display()))
}
