// The boards' colours.
/* exported groundColours, isWall, mix, readPalette */

/** @typedef {ReturnType<typeof readPalette>} Palette */

/** Water and marsh keep their colours from one board to the next. */
const USUAL_TERRAIN = ["~", ","];

/** A wall, or on a scaled board a cell that is mostly wall or that a barrier runs through. @param {Look} look */
const isWall = ({ kind, walled }) => kind === "wall" || walled > 0.75;

/** @param {number[]} from @param {number[]} to @param {number} share */
const mix = (from, to, share) => from.map((channel, i) => channel + (to[i] - channel) * share);

/** The colours of the current colour scheme. The style sheet gives them as `#rrggbb`. */
function readPalette() {
  const style = getComputedStyle(document.documentElement);
  /** @param {string} name */
  const css = (name) => style.getPropertyValue(`--${name}`).trim();
  /** @param {string} name */
  const list = (name) => css(name).split(/,\s*/);
  /** @param {string} hex */
  const rgb = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

  const stops = list("heat").map(rgb);
  const heat = Array.from({ length: 256 }, (_, level) => {
    const along = (level / 256) * (stops.length - 1);
    return mix(stops[Math.floor(along)], stops[Math.floor(along) + 1], along % 1);
  });
  return {
    heat,
    terrain: list("terrain").map(rgb),
    floor: rgb(css("floor")),
    wall: rgb(css("wall")),
    tints: list("tints"),
    ink: css("ink"),
    halo: css("card"),
    path: css("path"),
    goal: css("goal"),
  };
}

/**
 * For each look, the colour of its ground, and how much of that shows through the heat.
 * @param {Look[]} looks
 * @param {Palette} palette
 */
function groundColours(looks, { terrain, floor, wall }) {
  const symbols = [...new Set([...USUAL_TERRAIN, ...looks.filter(({ kind }) => kind === "terrain").map(({ text }) => text)])];
  return looks.map((look) => {
    const { kind, text, walled } = look;
    if (isWall(look)) return { colour: wall, lasting: 1 };
    const colour = kind === "terrain" ? terrain[symbols.indexOf(text) % terrain.length] : floor;
    return { colour: mix(colour, wall, walled), lasting: Math.max(kind === "terrain" ? 0.55 : 0, walled) };
  });
}
