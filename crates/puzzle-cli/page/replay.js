// Replays the recordings of one case side by side, on a timeline measured in expansions.
/* global Board, byId, element, formatCompact, formatCost, formatCount, plural, readPalette,
   strategyColour, strategyName */
/* exported Replay */

const TIMELINE_STEPS = 500;
/** Beyond this ratio of longest to shortest search, the timeline opens on a log scale. */
const WIDEST_LINEAR_TIMELINE = 60;
const LONGEST_PLAY_MS = 12000;
const SLOWEST_STEP_MS = 200;
const SAMPLES_PER_BLOCK = 12;
/** The heat scale reaches at least this far, so that a second visit does not look extreme. */
const SHORTEST_HEAT_SCALE = 8;
const LARGEST_CELL = 72;
const LARGEST_BOARD = 560;

const KIND_NAMES = {
  S: "start",
  G: "goal",
  o: "piece",
  "*": "piece on its goal",
  "#": "wall",
  "~": "rough ground",
};

/**
 * The expansion counts that the slider rests on, in order. The end of each search is one of them.
 * @param {number[]} ends
 * @param {boolean} logarithmic
 */
function timeline(ends, logarithmic) {
  const last = Math.max(...ends);
  const counts = Array.from({ length: TIMELINE_STEPS }, (_, step) => {
    const share = step / TIMELINE_STEPS;
    return Math.round(logarithmic ? (last + 1) ** share - 1 : last * share);
  });
  return [...new Set([...counts, ...ends])].sort((a, b) => a - b);
}

/**
 * The side of the square blocks that a recording's heat is averaged over. Where samples are sparser
 * than cells, single cells would show as hot specks with false gaps between them.
 * @param {RecordedCase} recorded
 * @param {Recording} run
 */
function blockSide({ width, height, scale }, { stride, trace }) {
  const sparse = stride > 1 && trace.length < 2 * new Set(trace).size;
  if (!sparse) return 1;
  return Math.ceil(Math.min(Math.sqrt(SAMPLES_PER_BLOCK * stride) / scale, Math.max(width, height) / 40));
}

/** Counts one recording's expansions per cell: exactly, or by estimate if it is sampled. */
class Heat {
  /** Each cell's block. Walls have none (-1), so that averaging does not paint over them. */
  #blocks;
  #side;
  #run;

  /** @param {RecordedCase} recorded @param {Recording} run */
  constructor(recorded, run) {
    const { width, kinds } = recorded;
    const side = blockSide(recorded, run);
    this.#run = run;
    this.#side = side;
    this.#blocks = Int32Array.from(kinds, (kind, cell) => {
      if (side > 1 && "# ".includes(kind)) return -1;
      return cell - (Math.floor(cell / width) % side) * width - ((cell % width) % side);
    });
  }

  /** @param {number} expansions @returns {(cell: number) => number} A cell's count by then. */
  after(expansions) {
    const { trace, stride } = this.#run;
    const blocks = this.#blocks;
    const weight = Math.min(stride, expansions) / this.#side ** 2;
    const counts = new Uint32Array(blocks.length);
    for (const cell of trace.slice(0, Math.ceil(expansions / stride))) {
      if (blocks[cell] >= 0) counts[blocks[cell]]++;
    }
    return (cell) => (blocks[cell] < 0 ? 0 : counts[blocks[cell]] * weight);
  }

  /** The highest count that any cell reaches. */
  peak() {
    const count = this.after(this.#run.expanded);
    return this.#run.trace.reduce((most, cell) => Math.max(most, count(cell)), 0);
  }
}

/** @param {Recording} run */
function outcomeText({ outcome, cost, moves, reason }) {
  const details = [
    cost !== null && `cost\u00a0${formatCost(cost)}`,
    moves !== null && plural(moves, "move").replace(" ", "\u00a0"),
    reason,
  ];
  const heading = { solved: "Solved", unsolvable: "No solution", stopped: "Stopped" }[outcome];
  return [heading, ...details].filter(Boolean).join(" · ");
}

/** One strategy's board and progress. */
class Panel {
  #count = element("p", "count");
  #outcome = element("p");
  #frame = element("div", "frame");
  /** @type {Board | undefined} */
  #board;
  /** The expansion count that the board shows. */
  #shown = -1;
  #recorded;
  #run;
  #name;
  #heat;

  /** @param {Totals} totals @param {number} index @param {RecordedCase} recorded */
  constructor(totals, index, recorded) {
    this.#recorded = recorded;
    this.#run = recorded.runs[index];
    this.#name = totals.strategy;
    this.#heat = new Heat(recorded, this.#run);
    this.peak = this.#heat.peak();
    const { stride } = this.#run;
    const status = element("div", "status", this.#count, this.#outcome);
    if (stride > 1) status.append(element("p", "muted", `Sampled: 1 in ${formatCount(stride)}`));
    const caption = element("figcaption", "", strategyName(totals, index));
    this.node = element("figure", "panel card", caption, this.#frame, status);
  }

  /** Makes a board to suit the panel's width. @param {Palette} palette */
  fit(palette) {
    const { width, height } = this.#recorded;
    const side = Math.min(Math.max(this.#frame.clientWidth, 1) / width, LARGEST_BOARD / height, LARGEST_CELL);
    this.#board = new Board(this.#recorded, palette, side);
    this.#board.canvas.setAttribute("role", "img");
    this.#board.canvas.setAttribute("aria-label", `Heat map of the cells that ${this.#name} has expanded`);
    this.#frame.replaceChildren(this.#board.canvas);
    this.#shown = -1;
  }

  /** @param {number} expansions The timeline's position. @param {number} hottest The top of the heat scale. */
  show(expansions, hottest) {
    const run = this.#run;
    const shown = Math.min(expansions, run.expanded);
    if (shown === this.#shown) return;
    this.#shown = shown;

    const done = shown === run.expanded;
    const samples = Math.min(Math.ceil(shown / run.stride), run.trace.length);
    const count = this.#heat.after(shown);
    const range = Math.log(hottest);
    const trail = Math.ceil(Math.min(this.#recorded.kinds.length / 400, samples / 20));
    this.#board?.draw({
      heat: (cell) => (count(cell) ? Math.log(Math.max(count(cell), 1)) / range : -1),
      latest: done ? [] : run.trace.slice(Math.max(0, samples - trail), samples),
      path: done ? run.path : [],
    });
    this.#count.textContent = plural(shown, "expansion");
    this.#outcome.textContent = done ? outcomeText(run) : "Searching…";
    this.#outcome.className = `outcome ${done ? run.outcome : "muted"}`;
  }
}

class Replay {
  #slider = /** @type {HTMLInputElement} */ (byId("slider"));
  #logarithmic = /** @type {HTMLInputElement} */ (byId("logarithmic"));
  /** @type {Panel[]} */
  #panels = [];
  #counts = [0];
  #step = 0;
  #hottest = SHORTEST_HEAT_SCALE;
  /** The pending animation frame; 0 while paused. */
  #animation = 0;
  #comparison;
  #recorded;

  /** @param {Comparison} comparison It must hold at least one case. */
  constructor(comparison) {
    this.#comparison = comparison;
    this.#recorded = comparison.cases[0];
  }

  /** Connects the controls and shows the first case. */
  start() {
    const { cases } = this.#comparison;
    const picker = /** @type {HTMLSelectElement} */ (byId("case"));
    for (const { number, title, rows, columns } of cases) {
      picker.append(element("option", "", `${number}: ${title ?? `${rows} × ${columns}`}`));
    }
    picker.addEventListener("change", () => this.#open(cases[picker.selectedIndex]));
    byId("play").addEventListener("click", () => this.#togglePlay());
    byId("back").addEventListener("click", () => this.#seek(this.#step - 1));
    byId("forward").addEventListener("click", () => this.#seek(this.#step + 1));
    this.#slider.addEventListener("input", () => this.#seek(this.#slider.valueAsNumber));
    this.#logarithmic.addEventListener("change", () => this.#setTimeline(this.#counts[this.#step]));
    addEventListener("keydown", (event) => this.#onKey(event));
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#layOut());

    let laidOutWidth = 0;
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width !== laidOutWidth) this.#layOut();
      laidOutWidth = contentRect.width;
    }).observe(byId("controls"));
    this.#open(cases[0]);
  }

  /** Shows a case at the end of its replay. @param {RecordedCase} recorded */
  #open(recorded) {
    const { strategies, notes } = this.#comparison;
    const { title, rows, columns, scale, runs } = recorded;
    this.#recorded = recorded;
    const sentences = [`The board is ${formatCount(rows)} × ${formatCount(columns)}.`];
    if (scale > 1) sentences.push(`It is scaled down: each drawn cell covers ${scale} × ${scale} of its cells.`);
    if (runs.some((run) => run.stride > 1)) {
      sentences.push("Sampled heat is an estimate, averaged over nearby cells where samples are sparse.");
    }
    byId("case-title").textContent = title;
    byId("case-notes").textContent = [...sentences, ...notes].join(" ");

    this.#panels = strategies.map((totals, index) => new Panel(totals, index, recorded));
    this.#hottest = Math.ceil(Math.max(SHORTEST_HEAT_SCALE, ...this.#panels.map((panel) => panel.peak)));
    byId("heat-scale").replaceChildren("1", element("span", "ramp"), `${formatCompact(this.#hottest)} (log)`);
    byId("panels").replaceChildren(...this.#panels.map((panel) => panel.node));

    const ends = runs.map((run) => Math.max(run.expanded, 1));
    this.#logarithmic.checked = Math.max(...ends) / Math.min(...ends) > WIDEST_LINEAR_TIMELINE;
    this.#setTimeline(Infinity);
    this.#layOut();
  }

  /** Rebuilds the timeline and moves to its last rest within `expansions`. @param {number} expansions */
  #setTimeline(expansions) {
    const ends = this.#recorded.runs.map((run) => run.expanded);
    this.#counts = timeline(ends, this.#logarithmic.checked);
    const last = this.#counts.length - 1;
    this.#slider.max = String(last);

    const shares = ends.map((end) => this.#counts.indexOf(end) / Math.max(last, 1));
    const dots = shares.map((share, index) => {
      const dot = element("span");
      const crowd = shares.slice(0, index).filter((other) => Math.abs(other - share) < 0.01).length;
      dot.title = `${this.#comparison.strategies[index].strategy}: ${plural(ends[index], "expansion")}`;
      dot.style.left = `${share * 100}%`;
      dot.style.bottom = `${Math.min(crowd, 4) * 4}px`;
      dot.style.background = strategyColour(index);
      return dot;
    });
    byId("finishes").replaceChildren(...dots);
    this.#seek(this.#counts.filter((count) => count <= expansions).length - 1);
  }

  /** Spreads the panels evenly over as few rows as keep the board legible, and redraws them. */
  #layOut() {
    const { width, height, kinds } = this.#recorded;
    const grid = byId("panels");
    const narrowest = width > 2 * height ? 290 : Math.min(Math.max(width * 9, 170), 290);
    const rows = Math.ceil(this.#panels.length / Math.max(1, Math.floor(grid.clientWidth / narrowest)));
    grid.style.setProperty("--columns", String(Math.ceil(this.#panels.length / rows)));

    const palette = readPalette();
    for (const panel of this.#panels) panel.fit(palette);
    this.#show(this.#step);

    const entries = Object.entries(KIND_NAMES)
      .filter(([kind]) => kinds.includes(kind))
      .map(([kind, meaning]) => {
        const sample = new Board({ width: 1, height: 1, kinds: kind, labels: [] }, palette, 16);
        sample.draw({});
        return element("span", "entry", sample.canvas, meaning);
      });
    byId("key").replaceChildren(
      element("span", "entry", element("span", "path"), "path"),
      element("span", "entry", element("span", "latest"), "just expanded"),
      ...entries,
    );
  }

  /** @param {number} step */
  #show(step) {
    const last = this.#counts.length - 1;
    this.#step = Math.max(0, Math.min(step, last));
    const expansions = this.#counts[this.#step];
    const position = `${formatCount(expansions)} of ${plural(this.#counts[last], "expansion")}`;
    this.#slider.value = String(this.#step);
    this.#slider.setAttribute("aria-valuetext", position);
    byId("position").textContent = position;
    for (const panel of this.#panels) panel.show(expansions, this.#hottest);
  }

  /** @param {number} step */
  #seek(step) {
    this.#pause();
    this.#show(step);
  }

  #pause() {
    cancelAnimationFrame(this.#animation);
    this.#animation = 0;
    byId("play").textContent = "Play";
  }

  #togglePlay() {
    if (this.#animation) return this.#pause();
    const last = this.#counts.length - 1;
    const from = this.#step === last ? 0 : this.#step;
    const stepMs = Math.min(LONGEST_PLAY_MS / this.#counts.length, SLOWEST_STEP_MS);
    const began = performance.now();
    const advance = () => {
      this.#show(from + Math.floor((performance.now() - began) / stepMs));
      if (this.#step === last) this.#pause();
      else this.#animation = requestAnimationFrame(advance);
    };
    byId("play").textContent = "Pause";
    advance();
  }

  /** Takes keys while the boards are on screen, except those that the focused control uses. @param {KeyboardEvent} event */
  #onKey(event) {
    const { top, bottom } = byId("panels").getBoundingClientRect();
    const focus = /** @type {Element} */ (event.target);
    const watching = (top < innerHeight && bottom > 0) || focus.closest("#controls");
    const taken = focus.matches(event.key === " " ? "select, button, [type=checkbox]" : "select, #figures");
    if (!watching || taken || event.altKey || event.ctrlKey || event.metaKey) return;

    const stride = event.shiftKey ? 10 : 1;
    if (event.key === " ") this.#togglePlay();
    else if (event.key === "ArrowLeft") this.#seek(this.#step - stride);
    else if (event.key === "ArrowRight") this.#seek(this.#step + stride);
    else if (event.key === "Home") this.#seek(0);
    else if (event.key === "End") this.#seek(Infinity);
    else return;
    event.preventDefault();
  }
}
