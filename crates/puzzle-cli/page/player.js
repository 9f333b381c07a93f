// One strategy's solution, move by move.
/* global Board, Film, byId, drawnGrid, element, formatCount, outcomeText, plural */
/* exported Player */

/** The list shows this many moves at a time. */
const LISTED_MOVES = 200;

/** @type {Solution} */
const NO_SOLUTION = { moves: 0, height: 0, width: 0, frames: [] };

/** What the frames leave out. @param {Recording} run @param {Solution} solution */
function solutionNotes(run, { moves, frames }) {
  if (run.solution === null) return `${outcomeText(run)}. There is nothing to play.`;
  if (frames.length === 0) return "This solution is too large for the page. Solve the case with --show to see it.";
  const notes = run.outcome === "stopped" ? ["This is the best that it had found when it was stopped."] : [];
  if (frames.length <= moves) notes.push("To keep the page small, some steps hold several moves.");
  return notes.join(" ");
}

/** @implements {View} */
class Player {
  stepMs = 450;
  place = 0;
  /** The first frame in the list of moves. */
  #listed = -1;
  /** @type {HTMLElement[]} */
  #entries = [];
  /** @type {Board | undefined} */
  #board;
  /** The whole board, when the frames show only a window. @type {Board | undefined} */
  #overview;
  #recorded;
  #run;
  #solution;
  #film;
  #seek;

  /** @param {RecordedCase} recorded @param {Recording} run @param {(place: number) => void} seek */
  constructor(recorded, run, seek) {
    this.#recorded = recorded;
    this.#run = run;
    this.#seek = seek;
    this.#solution = run.solution === null ? NO_SOLUTION : recorded.solutions[run.solution];
    this.#film = recorded.board && new Film(this.#solution, recorded.board);
    this.length = Math.max(this.#solution.frames.length - 1, 0);
    byId("solution-notes").textContent = solutionNotes(run, this.#solution);
    byId("frame-name").replaceChildren();
    byId("moves").replaceChildren();
  }

  /** @param {Palette} palette */
  fit(palette) {
    const { board, looks, text } = this.#recorded;
    const [width, height] = [byId("frame").clientWidth, Math.min(innerHeight * 0.55, 520)];
    const isPlayable = this.#solution.frames.length > 0;
    if (board && isPlayable) this.#board = new Board(this.#solution, looks, palette, [width, this.#film?.isWhole ? height : height * 0.7]);
    if (board && !this.#film?.isWhole) this.#overview = new Board(board, looks, palette, [width, isPlayable ? height * 0.5 : height]);
    byId("frame").replaceChildren(this.#board?.canvas ?? element("pre", "", text ?? ""));
    byId("overview").replaceChildren(this.#overview?.canvas ?? "");
  }

  show() {
    const { frames, moves } = this.#solution;
    const frame = frames.at(this.place);
    this.#drawOverview(frame?.walker ?? null);
    if (!frame) return "No moves to play";
    if (this.#film) this.#board?.draw(this.#film.cells(this.place), { path: this.#film.lastMove(this.place) });
    else byId("frame").replaceChildren(element("pre", "", frame.text ?? ""));
    byId("frame-name").replaceChildren(element("b", "", frame.name), element("span", "muted", frame.caption));
    this.#listMoves();
    return `${formatCount(frame.moves)} of ${plural(moves, "move")}`;
  }

  /** The whole route, with the walker where it is now. @param {number | null} walker */
  #drawOverview(walker) {
    const { board, looks } = this.#recorded;
    if (!board || !this.#overview) return;
    const { cells } = drawnGrid(board);
    const [start, floor] = [cells.findIndex((place) => looks[place].kind === "mover"), looks.findIndex(({ kind }) => kind === "floor")];
    if (walker !== null && start >= 0 && floor >= 0) {
      const [row, column] = [Math.floor(walker / board.columns), walker % board.columns].map((at) => Math.floor(at / board.scale));
      const mover = cells[start];
      cells[start] = floor;
      cells[row * board.width + column] = mover;
    }
    this.#overview.draw(cells, { path: this.#run.path });
  }

  /** Lists the moves around the current one, and keeps that one in sight. */
  #listMoves() {
    const [list, first] = [byId("moves"), this.place - (this.place % LISTED_MOVES)];
    if (first !== this.#listed) {
      /** @param {number} place @param {string} name */
      const entry = (place, name, caption = "") => {
        const button = element("button", "", element("span", "", name), element("span", "muted", caption));
        button.tabIndex = -1;
        button.addEventListener("click", () => this.#seek(place));
        return button;
      };
      const next = first + LISTED_MOVES;
      this.#listed = first;
      this.#entries = this.#solution.frames.slice(first, next).map(({ name, caption }, at) => entry(first + at, name, caption));
      list.replaceChildren(...this.#entries);
      if (first > 0) list.prepend(entry(first - 1, "Earlier moves…"));
      if (next <= this.length) list.append(entry(next, "Later moves…"));
    }
    const current = this.#entries[this.place - first];
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    current.setAttribute("aria-current", "step");
    const top = current.offsetTop - list.scrollTop;
    if (top < 0 || top + current.offsetHeight > list.clientHeight) list.scrollTop = current.offsetTop - list.clientHeight / 2;
  }
}
