/** The JSON in the page's `#data` element. Any string in it may hold a user's text. */
interface Comparison {
  puzzle: string;
  /** File names, or what was generated. */
  sources: string[];
  /** The time that each strategy had in each round. */
  budget_seconds: number;
  /** Sentences on who was fastest. The first is the headline. */
  findings: string[];
  /** A sentence on whether all strategies agreed. */
  agreement: string;
  /** A sentence for each limit that stopped a strategy. */
  stops: string[];
  /** A sentence for each case on which a strategy did not keep its guarantee. */
  disagreements: string[];
  /** Sentences to show by the replay. */
  notes: string[];
  /** The names of all strategies. A name's place here gives its colour. */
  strategies: string[];
  /** One, or one for each size of a sweep, from the smallest. */
  rounds: Round[];
  /** The cases that have a recording. */
  cases: RecordedCase[];
}

/** The strategies on one set of cases. */
interface Round {
  /** In a sweep, the size as in "30x30", and its number of cells. */
  size: string | null;
  cells: number | null;
  case_count: number;
  /** False if all its rows are exact and agree. */
  can_costs_differ: boolean;
  /** A strategy that ran out of budget at a smaller size is missing. */
  rows: Totals[];
}

/** One strategy's figures over a round's cases. They are partial when `stopped` is above zero. */
interface Totals {
  strategy: string;
  solved: number;
  unsolvable: number;
  stopped: number;
  /** The median of `runs` passes over all cases. */
  seconds: number;
  min_seconds: number;
  max_seconds: number;
  runs: number;
  /** Time over the fastest; null for partial totals. */
  relative: number | null;
  expanded: number;
  generated: number;
  peak_bytes: number;
  /** Whether it kept its guarantee; null when there is nothing to compare. */
  agrees: boolean | null;
  /** The strategy minimises moves, so its cost may differ from the others'. */
  fewest_moves: boolean;
  /** The total cost of its solutions over that of the best known for the same cases; null if it has none. */
  cost_ratio: number | null;
  /** The stopped cases for which it had a solution in hand. They count toward `cost_ratio`. */
  unproven: number;
  /** It is one of several rows that share the lead, as far as the noise lets one tell. */
  tied: boolean;
}

interface RecordedCase {
  /** Its place in `Comparison.rounds`. */
  round: number;
  number: number;
  title: string | null;
  /** What the strategies found between them. */
  outcome: "solved" | "unsolvable" | "stopped" | "disputed";
  /** The least cost found, as text. */
  best_cost: string | null;
  /** Null for a puzzle with no board. */
  board: RecordedBoard | null;
  /** The start as text, for a puzzle with no board. */
  text: string | null;
  /** What the board's grid and the frames' changes refer to. */
  looks: Look[];
  /** In the order of the round's rows. */
  runs: Recording[];
  /** The different solutions that the runs found. */
  solutions: Solution[];
}

interface RecordedBoard {
  /** The real board. */
  rows: number;
  columns: number;
  /** Board cells per drawn cell, along each side. */
  scale: number;
  /** The drawn grid: up to about 100,000 cells, and 2,048 along a side. */
  height: number;
  width: number;
  /** The drawn grid at the start, row by row. Each code point, less 93, is a place in `looks`. */
  grid: string;
  /** Whether a state has one place on the board. In Rush Hour, for one, it has not. */
  has_walker: boolean;
}

/** What a cell looks like. */
interface Look {
  /** `placed` is a piece that is where it belongs, and `number` a piece with a number on it. */
  kind: "outside" | "floor" | "terrain" | "wall" | "goal" | "mover" | "piece" | "placed" | "number";
  /**
   * The puzzle's symbol or number for it, or "". A mover's `^`, `>`, `v` or `<` is its heading, and its `_`
   * a gap. Each symbol of terrain is another kind of ground.
   */
  text: string;
  /** A mover's colour, as a place in a palette that repeats: green, magenta, red, blue, yellow, cyan. */
  tint: number | null;
  /** On a scaled board, how much of a floor or terrain cell to shade as wall, from 0 to 1. */
  walled: number;
}

/** One strategy on one case. It shows the same search as the timed run, and ends where that did. */
interface Recording {
  outcome: "solved" | "unsolvable" | "stopped";
  /** The cost of its solution as text, and its moves. A stopped search may have one too. */
  cost: string | null;
  moves: number | null;
  /** What stopped it, such as "the budget ran out before this case". */
  reason: string | null;
  /** It is 0 for an unsolvable case that was ruled out at the start, as by the heuristic. */
  expanded: number;
  /** `trace` holds one of every `stride` expansions. */
  stride: number;
  /**
   * The drawn cell of each sampled expansion, in order: the walker's, or with no walker one of the cells that
   * differ from the start. It is -1 where there is none, and the list is empty if there is no board.
   */
  trace: number[];
  /** The drawn cells that the walker of its solution passes; empty if there is no walker. */
  path: number[];
  /** Its place in `RecordedCase.solutions`. */
  solution: number | null;
  /** For `anytime`: how its best cost and its lower bound went. Empty for the others. */
  progress: [seconds: number, best: number | null, bound: number][];
}

interface Solution {
  moves: number;
  /** The part of the real board that a frame shows: all of it, or a window that follows the walker. */
  height: number;
  width: number;
  /** The start, then one for each move; or fewer, to keep the page small. None if even that is too large. */
  frames: Frame[];
}

/**
 * One state of a solution. Its cells are those of the real board: row × `columns` + column.
 *
 * `changes` holds pairs of a cell and a place in `looks`. Those of all frames up to this one, applied in
 * order, give every cell in its window.
 */
interface Frame {
  /** The moves made so far. */
  moves: number;
  /** Such as "start", "3. left", "4-9. forward ×6" or "moves 10-30". */
  name: string;
  caption: string;
  /** The top left cell of the window. */
  corner: number;
  walker: number | null;
  changes: number[];
  /** The state as text, perhaps of several lines, for a puzzle with no board. */
  text: string | null;
}

/** In the JSON, a frame is only the values of its fields. */
type PackedFrame = [number, string, string, number, number | null, number[], string | null];
