// One strategy's search of one case: its board, and how far it has come.
/* global Board, Film, Heat, drawnGrid, element, formatCount, outcomeText, plural */
/* exported Panel */

const TALLEST_BOARD = 560;

/** Why a search ended as soon as it began, if it did. @param {Recording} run */
function whySoShort({ outcome, expanded }) {
  if (outcome === "solved") return expanded === 0 ? "The start is a goal, so nothing was expanded." : "";
  if (outcome === "stopped" || expanded > 1) return "";
  return expanded === 0
    ? "Nothing was expanded: the heuristic or the rules showed at the start that no goal can be reached."
    : "The search ended at the start: no move from there can lead to a goal.";
}

class Panel {
  #count = element("p", "count");
  #outcome = element("p");
  #frame = element("div", "frame");
  #text = element("pre");
  #meter = element("progress");
  /** The expansion count that is shown. */
  #shown = -1;
  #recorded;
  #run;
  /** @type {Board | undefined} */
  #board;
  /** @type {Heat | undefined} */
  #heat;
  /** The looks of the cells while the search runs, and when it has ended. @type {number[]} */
  #start = [];
  /** @type {number[]} */
  #end = [];
  /** @type {number[]} */
  #route = [];

  /**
   * @param {RecordedCase} recorded
   * @param {Recording} run
   * @param {HTMLElement} name
   * @param {() => void} playSolution
   */
  constructor(recorded, run, name, playSolution) {
    const { board, looks, solutions } = recorded;
    this.#recorded = recorded;
    this.#run = run;
    if (board) {
      this.#start = this.#end = drawnGrid(board).cells;
      this.#heat = new Heat(board, this.#start.map((place) => looks[place]), run);
      this.#route = run.path;
      if (run.solution !== null) this.#endSolved(solutions[run.solution], board);
    } else {
      this.#meter.max = Math.max(1, ...recorded.runs.map(({ expanded }) => expanded));
      this.#frame.append(this.#text, this.#meter);
    }
    this.peak = this.#heat?.peak() ?? 0;

    const status = element("div", "status", this.#count, this.#outcome, element("p", "muted", whySoShort(run)));
    if (run.stride > 1) status.append(element("p", "muted", `Sampled: 1 in ${formatCount(run.stride)}`));
    if (run.solution !== null) {
      const button = element("button", "link", "Play its solution");
      button.addEventListener("click", playSolution);
      status.append(button);
    }
    this.node = element("figure", "panel card", element("figcaption", "", name), this.#frame, status);
  }

  /** Ends on the solved board, with no route if that would be a tangle among pieces. @param {Solution} solution @param {RecordedBoard} board */
  #endSolved(solution, board) {
    const film = new Film(solution, board);
    if (!film.isWhole || board.scale > 1 || solution.frames.length === 0) return;
    this.#end = film.cells(solution.frames.length - 1);
    const hasPieces = this.#start.some((place) => ["piece", "number"].includes(this.#recorded.looks[place].kind));
    if (hasPieces && new Set(this.#route).size < this.#route.length) this.#route = [];
  }

  /** Makes a board to suit the panel's width. @param {Palette} palette */
  fit(palette) {
    const { board, looks } = this.#recorded;
    this.#shown = -1;
    if (!board) return;
    this.#board = new Board(board, looks, palette, [this.#frame.clientWidth, Math.min(TALLEST_BOARD, innerHeight / 2)]);
    this.#board.canvas.setAttribute("role", "img");
    this.#board.canvas.setAttribute("aria-label", "Heat map of the expansions");
    this.#frame.replaceChildren(this.#board.canvas);
  }

  /** @param {number} expansions The timeline's position. @param {number} hottest The top of the heat scale. */
  show(expansions, hottest) {
    const run = this.#run;
    const shown = Math.min(expansions, run.expanded);
    if (shown === this.#shown) return;
    this.#shown = shown;

    const done = shown === run.expanded;
    const samples = Math.min(Math.ceil(shown / run.stride), run.trace.length);
    const count = this.#heat?.after(shown) ?? (() => 0);
    const trail = Math.ceil(Math.min(this.#start.length / 400, samples / 20));
    this.#board?.draw(done ? this.#end : this.#start, {
      heat: (cell) => (count(cell) ? Math.min(Math.log(Math.max(count(cell), 1)) / Math.log(hottest), 1) : -1),
      latest: done ? [] : run.trace.slice(Math.max(0, samples - trail), samples).filter((cell) => cell >= 0),
      path: done ? this.#route : [],
    });
    const solved = done && run.solution !== null ? this.#recorded.solutions[run.solution].frames.at(-1) : undefined;
    this.#text.textContent = solved?.text ?? this.#recorded.text;
    this.#meter.value = shown;
    this.#count.textContent = plural(shown, "expansion");
    this.#outcome.textContent = done ? outcomeText(run) : "Searching…";
    this.#outcome.className = `outcome ${done ? run.outcome : "muted"}`;
  }
}
