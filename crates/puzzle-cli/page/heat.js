// Counts a recording's expansions per cell: exactly, or by estimate if it is sampled.
/* global isWall */
/* exported Heat */

const SAMPLES_PER_BLOCK = 12;

/**
 * The side of the square blocks that a recording's heat is averaged over. Where samples are sparser
 * than cells, single cells would show as hot specks with false gaps between them.
 * @param {RecordedBoard} board
 * @param {Recording} run
 */
function blockSide({ width, height, scale }, { stride, trace }) {
  const sparse = stride > 1 && trace.length < 2 * new Set(trace).size;
  if (!sparse) return 1;
  return Math.ceil(Math.min(Math.sqrt(SAMPLES_PER_BLOCK * stride) / scale, Math.max(width, height) / 40));
}

class Heat {
  /** Each cell's block, named by one of its cells. */
  #blocks;
  /** The number of cells in each block. */
  #areas;
  #run;

  /** @param {RecordedBoard} board @param {Look[]} cells The look of each drawn cell. @param {Recording} run */
  constructor(board, cells, run) {
    const [{ width }, side] = [board, blockSide(board, run)];
    this.#run = run;
    this.#blocks = new Uint32Array(cells.length);
    this.#areas = new Uint32Array(cells.length);
    // A cell joins the block on its left or above only through open ground, so that heat never crosses a wall.
    /** @param {number} cell */
    const isOpen = (cell) => !isWall(cells[cell]) && cells[cell].kind !== "outside";
    cells.forEach((_, cell) => {
      const left = (cell % width) % side > 0 ? [cell - 1] : [];
      const above = Math.floor(cell / width) % side > 0 ? [cell - width] : [];
      const joined = isOpen(cell) ? [...left, ...above].find(isOpen) : undefined;
      this.#blocks[cell] = joined === undefined ? cell : this.#blocks[joined];
      this.#areas[this.#blocks[cell]]++;
    });
  }

  /** @param {number} expansions @returns {(cell: number) => number} A cell's count by then. */
  after(expansions) {
    const { trace, stride } = this.#run;
    const [blocks, counts] = [this.#blocks, new Uint32Array(this.#blocks.length)];
    for (const cell of trace.slice(0, Math.ceil(expansions / stride))) {
      if (cell >= 0) counts[blocks[cell]]++;
    }
    return (cell) => (counts[blocks[cell]] * Math.min(stride, expansions)) / this.#areas[blocks[cell]];
  }

  /** The highest count that any cell reaches. */
  peak() {
    const count = this.after(this.#run.expanded);
    return this.#run.trace.reduce((most, cell) => (cell < 0 ? most : Math.max(most, count(cell))), 0);
  }
}
