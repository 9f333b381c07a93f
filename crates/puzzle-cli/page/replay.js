// Chooses a case, and shows either its searches or one of its solutions.
/* global Player, Searches, Transport, byId, element, formatCount, outcomeText, readPalette */
/* exported Replay */

const CASE_OUTCOMES = { solved: "solved", unsolvable: "no solution", stopped: "stopped", disputed: "disputed" };

/** A case's entry in the picker. The outcome comes early, as a long title is cut off. @param {RecordedCase} recorded @param {Round} round */
function caseName({ number, title, board, outcome, best_cost, runs }, { size }) {
  const result = outcome === "solved" ? `solved, cost ${best_cost}` : CASE_OUTCOMES[outcome];
  const isPartial = outcome !== "stopped" && runs.some((run) => run.outcome === "stopped");
  const name = title ?? (board && !size ? `${board.rows} × ${board.columns}` : null);
  return [`${size ? `${size}, case` : "Case"} ${number}: ${result}`, isPartial && "some stopped", name].filter(Boolean).join(" · ");
}

/** @param {RecordedCase} recorded */
function caseNotes({ board, runs }) {
  if (!board) return [];
  const { rows, columns, scale } = board;
  const sentences = [`The board is ${formatCount(rows)} × ${formatCount(columns)}.`];
  if (scale > 1) sentences.push(`It is scaled down: each drawn cell covers ${scale} × ${scale} of its cells.`);
  if (runs.some((run) => run.stride > 1)) {
    sentences.push("Sampled heat is an estimate, averaged over nearby cells where samples are sparse.");
  }
  return sentences;
}

class Replay {
  #picker = /** @type {HTMLSelectElement} */ (byId("case"));
  #solver = /** @type {HTMLSelectElement} */ (byId("solver"));
  #transport = new Transport();
  /** @type {{search?: View, solution?: View}} */
  #views = {};
  /** @type {"search" | "solution"} */
  #tab = "search";
  #comparison;

  /** Connects the controls and shows a case. @param {Comparison} comparison It must hold at least one. */
  constructor(comparison) {
    const { cases, rounds } = comparison;
    this.#comparison = comparison;
    this.#picker.append(...cases.map((recorded) => element("option", "", caseName(recorded, rounds[recorded.round]))));
    this.#picker.addEventListener("change", () => this.#openCase());
    this.#solver.addEventListener("change", () => this.#openSolution(this.#solver.selectedIndex));
    byId("show-search").addEventListener("click", () => this.#show("search"));
    byId("show-solution").addEventListener("click", () => this.#show("solution"));
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#show(this.#tab));

    // The browser keeps the history's state for a reader who leaves the page and comes back.
    const disputed = cases.findIndex(({ outcome }) => outcome === "disputed");
    const largest = cases.findIndex(({ round }) => round === cases.at(-1)?.round);
    this.#picker.selectedIndex = cases[history.state] ? history.state : disputed >= 0 ? disputed : largest;
    this.#openCase();
    let width = byId("controls").offsetWidth;
    new ResizeObserver(() => {
      if (byId("controls").offsetWidth !== width) this.#show(this.#tab);
      width = byId("controls").offsetWidth;
    }).observe(byId("controls"));
  }

  #recorded() {
    return this.#comparison.cases[this.#picker.selectedIndex];
  }

  #openCase() {
    const [{ rounds, notes }, recorded] = [this.#comparison, this.#recorded()];
    history.replaceState(this.#picker.selectedIndex, "");
    byId("case-title").textContent = recorded.title;
    byId("case-notes").textContent = [...caseNotes(recorded), ...notes].join(" ");
    this.#views.search = new Searches(this.#comparison, recorded, (row) => {
      this.#tab = "solution";
      this.#openSolution(row);
      byId("replay").scrollIntoView();
      this.#transport.togglePlay();
    });

    const [{ runs }, { rows }, chosen] = [recorded, rounds[recorded.round], this.#solver.value];
    this.#solver.replaceChildren(...runs.map((run, row) => new Option(`${rows[row].strategy}: ${outcomeText(run)}`, rows[row].strategy)));
    // The strategy that was chosen stays so if it has a solution. Otherwise the first with the best cost is.
    const kept = runs.findIndex((run, row) => run.solution !== null && rows[row].strategy === chosen);
    this.#openSolution(kept >= 0 ? kept : Math.max(runs.findIndex((run) => run.cost === recorded.best_cost), 0));
  }

  /** @param {number} row */
  #openSolution(row) {
    const recorded = this.#recorded();
    this.#solver.selectedIndex = row;
    this.#views.solution = new Player(recorded, recorded.runs[row], (place) => this.#transport.seek(place));
    this.#show(this.#tab);
  }

  /** @param {"search" | "solution"} tab */
  #show(tab) {
    const view = /** @type {View} */ (this.#views[tab]);
    this.#tab = tab;
    for (const name of Object.keys(this.#views)) {
      byId(name).hidden = name !== tab;
      byId(`show-${name}`).setAttribute("aria-pressed", String(name === tab));
    }
    view.fit(readPalette());
    this.#transport.load(view);
  }
}
