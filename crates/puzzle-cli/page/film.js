// Turns a solution's changes back into whole frames.
/* exported Film */

class Film {
  /** The look of each cell of the real board that the frames so far have shown. @type {Map<number, number>} */
  #seen = new Map();
  #applied = 0;
  #solution;
  #columns;

  /** @param {Solution} solution @param {RecordedBoard} board */
  constructor(solution, { rows, columns }) {
    this.#solution = solution;
    this.#columns = columns;
    /** Whether a frame shows the whole board. */
    this.isWhole = solution.height === rows && solution.width === columns;
  }

  /** The look of each cell in a frame's window. @param {number} index */
  cells(index) {
    const { frames, height, width } = this.#solution;
    if (index + 1 < this.#applied) this.#applied = 0;
    for (; this.#applied <= index; this.#applied++) {
      const { changes } = frames[this.#applied];
      for (let at = 0; at < changes.length; at += 2) this.#seen.set(changes[at], changes[at + 1]);
    }
    return Array.from({ length: height * width }, (_, at) => {
      return this.#seen.get(frames[index].corner + Math.floor(at / width) * this.#columns + (at % width)) ?? 0;
    });
  }

  /** The walker's move into a frame, as cells of its window; none if the frame holds several. @param {number} index */
  lastMove(index) {
    const { frames, height, width } = this.#solution;
    const [before, now] = [frames[index - 1], frames[index]];
    if (before?.moves !== now.moves - 1) return [];
    return [before.walker, now.walker].flatMap((cell) => {
      if (cell === null) return [];
      const row = Math.floor(cell / this.#columns) - Math.floor(now.corner / this.#columns);
      const column = (cell % this.#columns) - (now.corner % this.#columns);
      return row >= 0 && row < height && column >= 0 && column < width ? row * width + column : [];
    });
  }
}
