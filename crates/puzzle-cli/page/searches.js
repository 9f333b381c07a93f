// The searches of one case side by side, on a timeline measured in expansions.
/* global Board, Panel, byId, drawnGrid, element, formatCompact, formatCount, isWall, plural,
   progressPlot, strategyColour, strategyName */
/* exported Searches */

/** Beyond this ratio of longest to shortest search, the timeline opens on a log scale. */
const WIDEST_LINEAR_TIMELINE = 60;
/** The heat scale reaches at least this far, so that a second visit does not look extreme. */
const SHORTEST_HEAT_SCALE = 8;

/** @type {Partial<Record<Look["kind"], string>>} */
const LOOK_NAMES = { mover: "walker", goal: "goal", piece: "piece", placed: "piece on its goal" };

/** A sample of each kind of cell on the board, with its name. @param {Look[]} looks @param {Palette} palette */
function lookKey(looks, palette) {
  const named = new Map();
  looks.forEach((look, place) => {
    const { kind, text } = look;
    const name = isWall(look) ? "wall" : kind === "terrain" ? `terrain “${text}”` : LOOK_NAMES[kind];
    if (name && text !== "_" && !named.has(name)) named.set(name, place);
  });
  return Array.from(named, ([name, place]) => {
    const sample = new Board({ width: 1, height: 1 }, looks, palette, [28, 28]);
    sample.draw([place]);
    return element("span", "entry", sample.canvas, name);
  });
}

/** @implements {View} */
class Searches {
  stepMs = 200;
  #recorded;
  #panels;
  #hottest;

  /**
   * @param {Comparison} comparison
   * @param {RecordedCase} recorded
   * @param {(row: number) => void} playSolution
   */
  constructor({ rounds, strategies }, recorded, playSolution) {
    const [{ rows }, { runs }] = [rounds[recorded.round], recorded];
    this.#recorded = recorded;
    this.#panels = runs.map((run, row) => new Panel(recorded, run, strategyName(rows[row], strategies), () => playSolution(row)));
    this.#hottest = Math.ceil(Math.max(SHORTEST_HEAT_SCALE, ...this.#panels.map((panel) => panel.peak)));
    byId("panels").replaceChildren(...this.#panels.map((panel) => panel.node));
    byId("progress").replaceChildren(...runs.flatMap((run, row) => progressPlot(run, rows[row].strategy)));

    const ends = runs.map((run) => run.expanded);
    this.length = this.place = Math.max(...ends);
    this.isLogarithmic = this.length / Math.max(Math.min(...ends), 1) > WIDEST_LINEAR_TIMELINE;
    this.marks = ends.map((end, row) => ({
      place: end,
      colour: strategyColour(rows[row], strategies),
      note: `${rows[row].strategy}: ${plural(end, "expansion")}`,
    }));
  }

  /** Spreads the panels evenly over as few rows as keep the board legible. @param {Palette} palette */
  fit(palette) {
    const { board, looks } = this.#recorded;
    const { width, height } = board ?? { width: 1, height: 1 };
    const grid = byId("panels");
    // A long, thin board takes a whole row. Others stand at least two abreast, even on a phone.
    const narrowest = width > 3 * height ? Math.max(width * 6, 290) : Math.min(Math.max(width * 9, 170), 290, grid.clientWidth / 2);
    const rows = Math.ceil(this.#panels.length / Math.max(1, Math.floor(grid.clientWidth / narrowest)));
    grid.style.setProperty("--columns", String(Math.ceil(this.#panels.length / rows)));
    for (const panel of this.#panels) panel.fit(palette);

    byId("legend").replaceChildren();
    if (!board) return;
    const ramp = [element("span", "", "1"), element("span", "ramp"), `${formatCompact(this.#hottest)} (log)`];
    byId("legend").append(
      element("span", "entry", board.has_walker ? "Expansions per cell" : "Expansions in which a cell had changed", ...ramp),
      ...(board.has_walker ? [element("span", "entry", element("span", "path"), "route")] : []),
      element("span", "entry", element("span", "latest"), "just expanded"),
      ...lookKey([...new Set(drawnGrid(board).cells)].map((place) => looks[place]), palette),
    );
  }

  show() {
    for (const panel of this.#panels) panel.show(this.place, this.#hottest);
    const all = this.length < 1e5 ? plural(this.length, "expansion") : `${formatCompact(this.length)} expansions`;
    return `${formatCount(this.place)} of ${all}`;
  }
}
