// Draws a board on a canvas: ground and heat, then the route, then whatever stands on the ground.
/* global groundColours, mix */
/* exported Board, drawnGrid */

/** @typedef {{width: number, height: number, cells: number[]}} Grid Each cell is a place in a list of looks. */

/** In CSS pixels: the room for marks at the edge, a cell's longest side, and the least that a thin board measures across. */
const MARGIN = 7;
const LARGEST_CELL = 72;
const THINNEST_BOARD = 42;
const HEADINGS = "^>v<";

/** @param {RecordedBoard} board @returns {Grid} */
const drawnGrid = ({ width, height, grid }) => ({
  width,
  height,
  cells: Array.from(grid, (letter) => (letter.codePointAt(0) ?? 0) - 93),
});

class Board {
  canvas = document.createElement("canvas");
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  /** The ground at one pixel per cell. */
  #ground;
  #colours;
  #looks;
  #palette;
  #columns;
  /** A cell's width and height in CSS pixels, and the lesser of the two. They differ only on a thin board. */
  #across;
  #down;
  #side;

  /**
   * @param {{width: number, height: number}} size In cells.
   * @param {Look[]} looks
   * @param {Palette} palette
   * @param {[width: number, height: number]} room In CSS pixels.
   */
  constructor({ width, height }, looks, palette, room) {
    const [wide, high] = room.map((length) => Math.max(length - 2 * MARGIN, 1));
    const side = Math.min(wide / width, high / height, LARGEST_CELL);
    this.#across = Math.max(side, Math.min(THINNEST_BOARD, wide) / width);
    this.#down = Math.max(side, Math.min(THINNEST_BOARD, high) / height);
    this.#side = Math.min(this.#across, this.#down);
    this.#columns = width;
    this.#looks = looks;
    this.#palette = palette;
    this.#colours = groundColours(looks, palette);
    this.#ground = new OffscreenCanvas(width, height);

    // Every cell gets a pixel of the canvas, so that no wall is lost, and the browser scales that down.
    const zoom = Math.max(devicePixelRatio, Math.min(1 / side, 4));
    this.canvas.width = Math.ceil((width * this.#across + 2 * MARGIN) * zoom);
    this.canvas.height = Math.ceil((height * this.#down + 2 * MARGIN) * zoom);
    this.canvas.style.width = `${this.canvas.width / zoom}px`;
    const pen = this.#pen;
    pen.setTransform(zoom, 0, 0, zoom, Math.round(MARGIN * zoom), Math.round(MARGIN * zoom));
    pen.imageSmoothingEnabled = side * zoom < 1;
    pen.imageSmoothingQuality = "high";
    pen.lineJoin = pen.lineCap = "round";
    pen.textAlign = "center";
    pen.textBaseline = "middle";
  }

  /**
   * @param {number[]} cells The look of each cell.
   * @param {object} [marks]
   * @param {(cell: number) => number} [marks.heat] From 0 to 1, or below 0 for a cell not yet expanded.
   * @param {number[]} [marks.latest] The cells expanded last, oldest first.
   * @param {number[]} [marks.path]
   */
  draw(cells, { heat = () => -1, latest = [], path = [] } = {}) {
    this.#drawGround(cells, heat);
    this.#drawLatest(latest);
    this.#drawPath(path);
    /** @type {Map<Look, number[]>} */
    const pieces = new Map();
    cells.forEach((place, cell) => {
      const look = this.#looks[place];
      if (look.kind === "goal") this.#drawGoal(cell);
      else if (look.kind === "mover") this.#drawMover(cell, look);
      else if (look.kind === "terrain") this.#write(cell, look.text);
      else if (pieces.has(look)) pieces.get(look)?.push(cell);
      else if (look.text) pieces.set(look, [cell]);
    });
    for (const [look, places] of pieces) this.#drawPieces(new Set(places), look);
  }

  /** @param {number} cell @returns {[number, number]} */
  #centre(cell) {
    return [((cell % this.#columns) + 0.5) * this.#across, (Math.floor(cell / this.#columns) + 0.5) * this.#down];
  }

  /** Strokes a shape over a halo, so that it reads on any heat. @param {Path2D} shape @param {string} colour @param {number} width */
  #stroke(shape, colour, width) {
    const pen = this.#pen;
    pen.strokeStyle = this.#palette.halo;
    pen.lineWidth = width + 1.5;
    pen.stroke(shape);
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke(shape);
  }

  /** @param {Path2D} shape @param {string} colour */
  #fill(shape, colour) {
    this.#pen.fillStyle = colour;
    this.#pen.fill(shape);
  }

  /** @param {number} cell @param {number} radius */
  #circle(cell, radius) {
    const shape = new Path2D();
    shape.arc(...this.#centre(cell), radius, 0, 2 * Math.PI);
    return shape;
  }

  /** @param {number} cell @param {string} text */
  #write(cell, text, colour = this.#palette.ink) {
    if (this.#side < 15) return;
    this.#pen.font = `600 ${Math.max(this.#side * 0.4, 9)}px system-ui, sans-serif`;
    this.#pen.fillStyle = colour;
    this.#pen.fillText(text, ...this.#centre(cell));
  }

  /** @param {number[]} cells @param {(cell: number) => number} heat */
  #drawGround(cells, heat) {
    const { width, height } = this.#ground;
    const image = new ImageData(width, height);
    cells.forEach((place, cell) => {
      const [share, { colour, lasting }] = [heat(cell), this.#colours[place]];
      const hot = share < 0 ? colour : this.#palette.heat[Math.round(share * 255)];
      image.data.set(share >= 0 && lasting > 0 ? mix(hot, colour, lasting) : hot, cell * 4);
      image.data[cell * 4 + 3] = this.#looks[place].kind === "outside" && share < 0 ? 0 : 255;
    });
    this.#ground.getContext("2d")?.putImageData(image, 0, 0);
    const [pen, wide, high] = [this.#pen, width * this.#across, height * this.#down];
    pen.clearRect(-2 * MARGIN, -2 * MARGIN, wide + 4 * MARGIN, high + 4 * MARGIN);
    pen.drawImage(this.#ground, 0, 0, wide, high);
    if (this.#side < 9) return;
    pen.fillStyle = this.#palette.halo;
    pen.globalAlpha = this.#side < 20 ? 0.2 : 0.6;
    for (let column = 1; column < width; column++) pen.fillRect(column * this.#across - 0.5, 0, 1, high);
    for (let row = 1; row < height; row++) pen.fillRect(0, row * this.#down - 0.5, wide, 1);
    pen.globalAlpha = 1;
  }

  /** @param {number[]} cells */
  #drawLatest(cells) {
    const [pen, size] = [this.#pen, Math.max(this.#side * 0.4, 2.5)];
    pen.fillStyle = this.#palette.path;
    cells.forEach((cell, index) => {
      const [x, y] = this.#centre(cell);
      pen.globalAlpha = (index + 1) / cells.length;
      pen.fillRect(x - size / 2, y - size / 2, size, size);
    });
    pen.globalAlpha = 1;
  }

  /** A line from a dot. @param {number[]} cells */
  #drawPath(cells) {
    if (cells.length < 2) return;
    const width = Math.min(Math.max(this.#side * 0.2, 1.75), 3.5);
    const [line, points] = [new Path2D(), cells.map((cell) => this.#centre(cell))];
    for (const point of points) line.lineTo(...point);
    // A route that fills the board would hide it.
    const length = points.slice(1).reduce((sum, [x, y], at) => sum + Math.hypot(x - points[at][0], y - points[at][1]), 0);
    const area = this.#ground.width * this.#across * this.#ground.height * this.#down;
    this.#pen.globalAlpha = length * width > area / 2 ? 0.25 : 1;
    this.#stroke(line, this.#palette.path, width);
    this.#pen.globalAlpha = 1;
    this.#fill(this.#circle(cells[0], width * 1.6), this.#palette.path);
  }

  /** Goals and movers stay visible however small the cells are. @param {number} cell */
  #drawGoal(cell) {
    const radius = Math.max(this.#side * 0.2, 3.5);
    this.#stroke(this.#circle(cell, radius), this.#palette.goal, radius / 2);
  }

  /** A disc, or an arrowhead if it has a heading. A gap is left empty. @param {number} cell @param {Look} look */
  #drawMover(cell, { text, tint }) {
    if (text === "_") return;
    const [radius, heading] = [Math.max(this.#side * 0.3, 4), HEADINGS.indexOf(text)];
    const colour = tint === null ? this.#palette.ink : this.#palette.tints[tint];
    let shape = this.#circle(cell, radius);
    if (heading >= 0) {
      shape = new Path2D();
      const turn = new DOMMatrix().translate(...this.#centre(cell)).rotate(heading * 90).scale(radius * 1.3);
      shape.addPath(new Path2D("M0 -1L.85 .85L0 .4L-.85 .85Z"), turn);
    }
    this.#stroke(shape, colour, 1);
    this.#fill(shape, colour);
  }

  /**
   * Opaque plates, with the heat showing around them. The cells of one letter join into one piece.
   * @param {Set<number>} cells @param {Look} look
   */
  #drawPieces(cells, { kind, text }) {
    const { ink, halo, goal } = this.#palette;
    const [isLettered, size, shape] = [/\p{L}/u.test(text), Math.max(this.#side * 0.72, 2), new Path2D()];
    for (const cell of cells) {
      const [x, y] = this.#centre(cell).map((centre) => centre - size / 2);
      const right = isLettered && (cell + 1) % this.#columns > 0 && cells.has(cell + 1) ? this.#across : 0;
      const below = isLettered && cells.has(cell + this.#columns) ? this.#down : 0;
      shape.roundRect(x, y, size + right, size, size / 6);
      shape.roundRect(x, y, size, size + below, size / 6);
    }
    // Steps of the golden angle keep the hues of neighbouring letters far apart.
    const hue = isLettered ? (((text.codePointAt(0) ?? 0) - 65) * 137.5 + 25) % 360 : 70;
    if (this.#side >= 9) this.#stroke(shape, ink, 2.5);
    this.#fill(shape, kind === "number" ? halo : kind === "placed" ? goal : `oklch(0.82 0.11 ${hue})`);
    for (const cell of cells) this.#write(cell, text, kind === "number" ? ink : kind === "placed" ? halo : "#171c26");
  }
}
