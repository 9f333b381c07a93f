// Scales, and plots of lines and points.
/* global element */
/* exported figure, linearScale, logScale, plot */

/**
 * @typedef {object} Scale
 * @property {number[]} ticks
 * @property {(value: number) => number} place A value's share of the axis's length.
 */

/** @typedef {Scale & {title: string, format: (value: number) => string}} Axis */

/**
 * @typedef {object} Series
 * @property {Node | string} label
 * @property {string} colour
 * @property {{x: number, y: number, note?: string, partial?: boolean}[]} points Those with a note get a dot.
 * @property {boolean} [dashed]
 */

const PLOT = { width: 360, height: 240, left: 58, right: 26, top: 12, bottom: 42 };
const MOST_TICKS = 6;

/** A scale from one power of `base` to another. @param {number[]} values @param {number} base @returns {Scale} */
function logScale(values, base) {
  /** @param {number} value */
  const log = (value) => Math.log(value) / Math.log(base);
  const powers = values.filter((value) => value > 0).map(log);
  const low = powers.length > 0 ? Math.floor(Math.min(...powers)) : 0;
  const span = Math.max(1, Math.ceil(Math.max(...powers)) - low);
  const ticks = Array.from({ length: span + 1 }, (_, step) => base ** (low + step));
  return {
    ticks: ticks.filter((_, step) => step % Math.ceil(ticks.length / MOST_TICKS) === 0),
    place: (value) => Math.max(0, (log(value) - low) / span),
  };
}

/** A scale with round ticks. @param {number[]} values @returns {Scale} */
function linearScale(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || Math.abs(most) / 10 || 1) / (MOST_TICKS - 2);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((factor) => unit * factor >= rough) ?? 10);
  const low = Math.floor(least / step + 1e-9);
  const span = Math.max(1, Math.ceil(most / step - 1e-9) - low);
  return {
    ticks: Array.from({ length: span + 1 }, (_, at) => (low + at) * step),
    place: (value) => (value / step - low) / span,
  };
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** A card with a heading. @param {string} title @param {string} hint @param {...Node} children */
function figure(title, hint, ...children) {
  const caption = element("figcaption", "", element("h2", "", title), element("span", "muted", hint));
  return element("figure", "chart card", caption, ...children);
}

/** @param {string} title @param {string} hint @param {Axis} across @param {Axis} up @param {Series[]} series */
function plot(title, hint, across, up, series) {
  const { width, height, left, top } = PLOT;
  const [right, bottom] = [width - PLOT.right, height - PLOT.bottom];
  /** @param {number} value */
  const x = (value) => left + across.place(value) * (right - left);
  /** @param {number} value */
  const y = (value) => bottom - up.place(value) * (bottom - top);

  const axes = [
    ...across.ticks.flatMap((tick) => [
      shape("line", { x1: x(tick), x2: x(tick), y1: top, y2: bottom }),
      shape("text", { x: x(tick), y: bottom + 16 }, across.format(tick)),
    ]),
    ...up.ticks.flatMap((tick) => [
      shape("line", { x1: left, x2: right, y1: y(tick), y2: y(tick) }),
      shape("text", { x: left - 8, y: y(tick) + 4, class: "end" }, up.format(tick)),
    ]),
    shape("text", { x: (left + right) / 2, y: height - 6 }, across.title),
  ];
  const marks = series.map(({ colour, points, dashed }) => {
    const line = points.map((point) => `${x(point.x)},${y(point.y)}`).join(" ");
    const dots = points.flatMap(({ note, partial, ...at }) =>
      note ? shape("circle", { cx: x(at.x), cy: y(at.y), r: 4, class: partial ? "partial" : "" }, shape("title", {}, note)) : [],
    );
    return shape("g", { color: colour }, shape("polyline", { points: line, class: dashed ? "dashed" : "" }), ...dots);
  });
  const description = `${up.title} against ${across.title}`;
  const picture = shape("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": description }, ...axes, ...marks);
  return figure(title, hint, picture, element("div", "key", ...series.map(({ label }) => element("span", "", label))));
}
