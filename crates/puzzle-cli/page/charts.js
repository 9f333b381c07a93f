// The totals of one round, as bars or dots.
/* global element, figure, formatBytes, formatCompact, formatSeconds, logScale, standingTag,
   strategyColour, strategyName */
/* exported METRICS, charts */

/**
 * @typedef {object} Metric
 * @property {string} title
 * @property {(totals: Totals) => number} value
 * @property {(value: number) => string} format
 * @property {number} base Log-axis ticks are powers of this.
 * @property {(totals: Totals) => number[]} [range] The least and greatest measurement.
 */

/** @type {Metric[]} */
const METRICS = [
  {
    title: "Time",
    value: (totals) => totals.seconds,
    range: (totals) => [totals.min_seconds, totals.max_seconds],
    format: formatSeconds,
    base: 10,
  },
  { title: "Expansions", value: (totals) => totals.expanded, format: formatCompact, base: 10 },
  { title: "Peak memory", value: (totals) => totals.peak_bytes, format: formatBytes, base: 4 },
];

/** Beyond this ratio of largest to smallest, the shortest bar would be a sliver. */
const WIDEST_LINEAR_CHART = 40;
/** As a share of the axis; a narrower whisker would only smudge its dot. */
const NARROWEST_WHISKER = 0.03;

/** Bars on a linear axis; dots on a log one, where a length would mislead. @param {Metric} metric @param {Round} round @param {string[]} strategies */
function chart(metric, { rows }, strategies) {
  const values = rows.flatMap(metric.range ?? metric.value);
  const most = Math.max(...values);
  const isLogarithmic = most / Math.min(...values.filter((value) => value > 0)) > WIDEST_LINEAR_CHART;
  /** @type {Scale} */
  const axis = isLogarithmic ? logScale(values, metric.base) : { ticks: [], place: (value) => value / (most || 1) };

  /** @param {string} className @param {number} from @param {number} to */
  function mark(className, from, to, text = "") {
    const node = element("span", className, text);
    node.style.left = `${axis.place(from) * 100}%`;
    if (to > from) node.style.width = `${(axis.place(to) - axis.place(from)) * 100}%`;
    return node;
  }

  const lines = rows.map((totals) => {
    const value = metric.value(totals);
    const track = element("div", "track", ...axis.ticks.map((tick) => mark("tick", tick, tick)));
    track.append(isLogarithmic ? mark("dot", value, value) : mark("bar", 0, value));
    const [low, high] = metric.range?.(totals) ?? [value, value];
    if (axis.place(high) - axis.place(low) > NARROWEST_WHISKER) track.append(mark("whisker", low, high));

    // Only times can tie.
    const tag = standingTag({ ...totals, tied: totals.tied && metric.range !== undefined });
    const amount = element("span", "amount", tag ?? "", " ", metric.format(value));
    const line = element("div", totals.stopped ? "row partial" : "row", strategyName(totals, strategies), amount, track);
    line.style.setProperty("--colour", strategyColour(totals, strategies));
    return line;
  });
  const labels = element("div", "axis muted", ...axis.ticks.map((tick) => mark("", tick, tick, metric.format(tick))));
  return figure(metric.title, isLogarithmic ? "log scale, less is better" : "less is better", ...lines, labels);
}

/** @param {Round} round @param {string[]} strategies */
const charts = (round, strategies) => METRICS.map((metric) => chart(metric, round, strategies));
