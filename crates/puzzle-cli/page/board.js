// Draws a board on a canvas: ground and heat, then pieces, then the path.
/* exported Board, readPalette */

/** @typedef {ReturnType<typeof readPalette>} Palette */
/** @typedef {Pick<RecordedCase, "width" | "height" | "kinds" | "labels">} Grid */

/** The board's colours in the current colour scheme. The style sheet gives them as `#rrggbb`. */
function readPalette() {
  const style = getComputedStyle(document.documentElement);
  /** @param {string} name */
  const css = (name) => style.getPropertyValue(`--${name}`).trim();
  /** @param {string} hex */
  const rgb = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  /** @param {number[]} from @param {number[]} to @param {number} share */
  const mix = (from, to, share) => from.map((channel, i) => channel + (to[i] - channel) * share);

  const stops = css("heat").split(/,\s*/).map(rgb);
  const heat = Array.from({ length: 256 }, (_, level) => {
    const along = (level / 256) * (stops.length - 1);
    return mix(stops[Math.floor(along)], stops[Math.floor(along) + 1], along % 1);
  });
  const rough = rgb(css("rough"));
  return {
    heat,
    roughHeat: heat.map((colour) => mix(colour, rough, 0.4)),
    rough,
    floor: rgb(css("floor")),
    wall: rgb(css("wall")),
    ink: css("ink"),
    halo: css("card"),
    path: css("path"),
    goal: css("goal"),
  };
}

class Board {
  canvas = document.createElement("canvas");
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  /** The ground at one pixel per cell. */
  #ground;
  #grid;
  #palette;
  /** The cells that hold a piece. */
  #pieces;
  /** The cells that hold the start or a goal. */
  #ends;
  /** A cell's side in canvas pixels: whole, so that cells come out even. */
  #side;
  /** Canvas pixels per CSS pixel. */
  #pixel;

  /** @param {Grid} grid @param {Palette} palette @param {number} cssSide A cell's side on the page. */
  constructor(grid, palette, cssSide) {
    this.#grid = grid;
    this.#palette = palette;
    this.#pieces = Array.from(grid.kinds.matchAll(/[o*]/g), (match) => match.index);
    this.#ends = Array.from(grid.kinds.matchAll(/[SG]/g), (match) => match.index);
    this.#ground = new OffscreenCanvas(grid.width, grid.height);
    this.#side = Math.ceil(cssSide * devicePixelRatio);
    this.#pixel = this.#side / cssSide;
    this.canvas.width = grid.width * this.#side;
    this.canvas.height = grid.height * this.#side;
    this.canvas.style.width = `${grid.width * cssSide}px`;
    this.#pen.imageSmoothingEnabled = false;
    this.#pen.lineJoin = this.#pen.lineCap = "round";
  }

  /**
   * @param {object} view
   * @param {(cell: number) => number} [view.heat] From 0 to 1, or below 0 for a cell not yet expanded.
   * @param {number[]} [view.latest] The cells expanded last, oldest first.
   * @param {number[]} [view.path]
   */
  draw({ heat = () => -1, latest = [], path = [] }) {
    this.#drawGround(heat);
    if (this.#fits(9)) this.#drawGridLines();
    this.#drawPieces();
    this.#drawPath(path);
    this.#drawEnds();
    this.#drawLatest(latest);
    if (this.#fits(16)) this.#drawLabels();
  }

  /** Whether a cell is at least this many CSS pixels wide. @param {number} pixels */
  #fits(pixels) {
    return this.#side >= pixels * this.#pixel;
  }

  /** @param {number} cell @returns {[number, number]} */
  #centre(cell) {
    const { width } = this.#grid;
    return [((cell % width) + 0.5) * this.#side, (Math.floor(cell / width) + 0.5) * this.#side];
  }

  /** Strokes a shape over a halo, so that it reads on any heat. @param {Path2D} shape @param {string} colour @param {number} width */
  #stroke(shape, colour, width) {
    const pen = this.#pen;
    pen.strokeStyle = this.#palette.halo;
    pen.lineWidth = width + 1.5 * this.#pixel;
    pen.stroke(shape);
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke(shape);
  }

  /** @param {(cell: number) => number} heat */
  #drawGround(heat) {
    const { width, height, kinds } = this.#grid;
    const palette = this.#palette;
    const image = new ImageData(width, height);
    const { data } = image;
    for (let cell = 0; cell < kinds.length; cell++) {
      const kind = kinds[cell];
      const share = heat(cell);
      if (kind === " " && share < 0) continue;
      let colour = kind === "#" ? palette.wall : kind === "~" ? palette.rough : palette.floor;
      if (share >= 0) colour = (kind === "~" ? palette.roughHeat : palette.heat)[Math.round(share * 255)];
      data[cell * 4] = colour[0];
      data[cell * 4 + 1] = colour[1];
      data[cell * 4 + 2] = colour[2];
      data[cell * 4 + 3] = 255;
    }
    this.#ground.getContext("2d")?.putImageData(image, 0, 0);
    this.#pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    this.#pen.drawImage(this.#ground, 0, 0, this.canvas.width, this.canvas.height);
  }

  #drawGridLines() {
    const { width, height } = this.canvas;
    const pen = this.#pen;
    const line = Math.round(this.#pixel);
    pen.fillStyle = this.#palette.halo;
    pen.globalAlpha = this.#fits(20) ? 0.7 : 0.2;
    for (let x = this.#side; x < width; x += this.#side) pen.fillRect(x, 0, line, height);
    for (let y = this.#side; y < height; y += this.#side) pen.fillRect(0, y, width, line);
    pen.globalAlpha = 1;
  }

  /** @param {number[]} cells */
  #drawLatest(cells) {
    const pen = this.#pen;
    const size = Math.max(this.#side * 0.4, 2.5 * this.#pixel);
    pen.fillStyle = this.#palette.path;
    cells.forEach((cell, index) => {
      const [x, y] = this.#centre(cell);
      pen.globalAlpha = (index + 1) / cells.length;
      pen.fillRect(x - size / 2, y - size / 2, size, size);
    });
    pen.globalAlpha = 1;
  }

  /** @param {number[]} cells */
  #drawPath(cells) {
    const width = Math.min(Math.max(this.#side * 0.2, 1.75 * this.#pixel), 3.5 * this.#pixel);
    const shape = new Path2D();
    for (const cell of cells) shape.lineTo(...this.#centre(cell));
    for (const cell of this.#fits(20) ? new Set(cells) : []) {
      const [x, y] = this.#centre(cell);
      shape.moveTo(x + width / 2, y);
      shape.arc(x, y, width / 2, 0, 2 * Math.PI);
    }
    this.#stroke(shape, this.#palette.path, width);
  }

  /** Pieces are translucent, so that the heat under them shows. */
  #drawPieces() {
    const pen = this.#pen;
    const { ink, goal, halo } = this.#palette;
    const size = this.#side * 0.78;
    for (const cell of this.#pieces) {
      const [x, y] = this.#centre(cell);
      const home = this.#grid.kinds[cell] === "*";
      const shape = new Path2D();
      shape.roundRect(x - size / 2, y - size / 2, size, size, size / 7);
      pen.globalAlpha = 0.18;
      pen.fillStyle = halo;
      pen.fill(shape);
      pen.globalAlpha = home || !this.#fits(30) ? 1 : 0.45;
      pen.strokeStyle = home ? goal : ink;
      pen.lineWidth = (home ? 2 : 1.25) * this.#pixel;
      pen.stroke(shape);
    }
    pen.globalAlpha = 1;
  }

  /** The start is a disc and a goal is a ring; both stay visible however small the cells are. */
  #drawEnds() {
    const { ink, goal } = this.#palette;
    const radius = Math.max(this.#side * 0.18, 3.5 * this.#pixel);
    for (const cell of this.#ends) {
      const start = this.#grid.kinds[cell] === "S";
      const shape = new Path2D();
      shape.arc(...this.#centre(cell), radius, 0, 2 * Math.PI);
      this.#stroke(shape, start ? ink : goal, radius / 2);
      this.#pen.fillStyle = ink;
      if (start) this.#pen.fill(shape);
    }
  }

  /** Where there is room, a label sits in its cell's corner, clear of the path. */
  #drawLabels() {
    const pen = this.#pen;
    const roomy = this.#fits(34);
    const offset = roomy ? this.#side * 0.19 : 0;
    pen.font = `600 ${this.#side * (roomy ? 0.23 : 0.45)}px system-ui, sans-serif`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.shadowBlur = 3 * this.#pixel;
    pen.shadowColor = this.#palette.halo;
    pen.fillStyle = this.#palette.ink;
    for (const [cell, text] of this.#grid.labels) {
      const [x, y] = this.#centre(cell);
      pen.fillText(text, x - offset, y - offset);
    }
    pen.shadowBlur = 0;
  }
}
