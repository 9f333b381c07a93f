/** The JSON in the page's `#data` element. */
interface Comparison {
  puzzle: string;
  /** File names: user text. */
  sources: string[];
  case_count: number;
  budget_seconds: number;
  /** Sentences to show by the replay. */
  notes: string[];
  /** Sentences; empty unless optimal strategies disagree. */
  disagreements: string[];
  /** One to eight rows. */
  strategies: Totals[];
  /** The cases that have a recording. */
  cases: RecordedCase[];
}

/** One strategy's figures over all cases. They are partial when `stopped` is above zero. */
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
  /** Null when there is nothing to compare. */
  agrees: boolean | null;
  /** The strategy minimises moves, so its cost may differ from the others'. */
  fewest_moves: boolean;
}

interface RecordedCase {
  number: number;
  /** User text. */
  title: string | null;
  /** The real board. */
  rows: number;
  columns: number;
  /** Board cells per drawn cell, along each side. */
  scale: number;
  /** The drawn grid, at most 512 each way. */
  height: number;
  width: number;
  /**
   * The drawn grid at the start, row by row: `.` floor, `#` wall, `S` mover, `G` goal, `o` piece,
   * `*` piece on its goal, `~` rough ground, and a space outside the board.
   */
  kinds: string;
  labels: [cell: number, text: string][];
  /** In the order of `Comparison.strategies`. */
  runs: Recording[];
}

interface Recording {
  outcome: "solved" | "unsolvable" | "stopped";
  cost: number | null;
  moves: number | null;
  reason: string | null;
  expanded: number;
  /** `trace` holds every `stride`-th expansion. */
  stride: number;
  /** The drawn cell of each sampled expansion, in order. */
  trace: number[];
  /** The drawn cell of each state of the solution; empty unless solved. */
  path: number[];
}
