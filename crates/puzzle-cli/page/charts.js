// The totals over all cases: the finding, the charts and the table.
/* global element, formatBytes, formatCompact, formatCount, formatRatio, formatSeconds,
   strategyColour, strategyName */
/* exported charts, figures, finding */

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

/** Says which strategy is fastest, among those that finished every case. @param {Totals[]} strategies */
function finding(strategies) {
  const complete = strategies.filter((totals) => !totals.stopped).sort((a, b) => a.seconds - b.seconds);
  // Fewest moves answers another question, so it leads only if nothing else finished.
  const cheapest = complete.filter((totals) => !totals.fewest_moves);
  const ranked = cheapest.length > 0 ? cheapest : complete;
  const among = ranked.length < complete.length ? " at the least cost" : "";
  if (ranked.length === 0) return "No strategy finished every case, so none is ranked.";

  /** @param {Totals} totals */
  const named = (totals) => totals.strategy + (totals.fewest_moves ? " (fewest moves)" : "");
  const [best, second] = ranked;
  const time = formatSeconds(best.seconds);
  if (strategies.length === 1) return `${named(best)} finished in ${time}.`;
  if (!second) return `Only ${named(best)} finished every case${among}, in ${time}.`;

  /** @param {Totals} totals */
  const lead = (totals) => `${formatRatio(totals.seconds / best.seconds)} as fast as ${named(totals)}`;
  /** @param {Totals} totals */
  const level = (totals) => totals.seconds < 1.05 * best.seconds;
  const last = ranked[ranked.length - 1];
  const overLast = last === second || level(last) ? "" : ` and ${lead(last)}`;
  const overSecond = level(second) ? `about level with ${named(second)}` : lead(second);
  return `${named(best)} ${among ? "finds the least cost fastest, in" : "is fastest at"} ${time}, ${overSecond}${overLast}.`;
}

/**
 * Chooses an axis for some values. `place` maps a value to its share of the axis's length.
 * @param {number[]} values
 * @param {number} base
 * @returns {{logarithmic: boolean, ticks: number[], place: (value: number) => number}}
 */
function chartAxis(values, base) {
  const most = Math.max(...values);
  const least = Math.min(...values.filter((value) => value > 0));
  if (most / least <= WIDEST_LINEAR_CHART) {
    return { logarithmic: false, ticks: [], place: (value) => value / (most || 1) };
  }
  /** @param {number} value */
  const log = (value) => Math.log(value) / Math.log(base);
  const low = Math.floor(log(least));
  const span = Math.ceil(log(most)) - low;
  return {
    logarithmic: true,
    ticks: Array.from({ length: span + 1 }, (_, step) => base ** (low + step)),
    place: (value) => Math.max(0, (log(value) - low) / span),
  };
}

/** Bars on a linear axis; dots on a log one, where a length would mislead. @param {Metric} metric @param {Totals[]} strategies */
function chart(metric, strategies) {
  const axis = chartAxis(strategies.flatMap(metric.range ?? metric.value), metric.base);

  /** @param {string} className @param {number} from @param {number} to */
  function mark(className, from, to, text = "") {
    const node = element("span", className, text);
    node.style.left = `${axis.place(from) * 100}%`;
    if (to > from) node.style.width = `${(axis.place(to) - axis.place(from)) * 100}%`;
    return node;
  }

  const rows = strategies.map((totals, index) => {
    const value = metric.value(totals);
    const track = element("div", "track", ...axis.ticks.map((tick) => mark("tick", tick, tick)));
    track.append(axis.logarithmic ? mark("dot", value, value) : mark("bar", 0, value));
    const [least, most] = metric.range?.(totals) ?? [value, value];
    if (axis.place(most) - axis.place(least) > NARROWEST_WHISKER) track.append(mark("whisker", least, most));

    const amount = element("span", "amount", metric.format(value));
    if (totals.stopped) amount.prepend(stoppedTag(), " ");
    const row = element("div", totals.stopped ? "row partial" : "row", strategyName(totals, index), amount, track);
    row.style.setProperty("--colour", strategyColour(index));
    return row;
  });

  const every = Math.ceil(axis.ticks.length / 5);
  const tickLabels = axis.ticks
    .filter((_, index) => index % every === 0)
    .map((tick) => mark("", tick, tick, metric.format(tick)));
  const hint = element("span", "muted", axis.logarithmic ? "log scale, less is better" : "less is better");
  const caption = element("figcaption", "", element("h2", "", metric.title), hint);
  const figure = element("figure", "chart card", caption, ...rows);
  if (axis.logarithmic) figure.append(element("div", "axis muted", ...tickLabels));
  return figure;
}

/** @param {Totals[]} strategies */
const charts = (strategies) => METRICS.map((metric) => chart(metric, strategies));

const stoppedTag = () => element("span", "tag warning", "stopped");

/** @param {Totals} totals */
function agreement({ agrees }) {
  if (agrees === null) return "–";
  return agrees ? "yes" : element("span", "tag error", "no");
}

/** @type {[heading: string, cell: (totals: Totals) => Node | string][]} */
const COLUMNS = [
  ["Time", (totals) => formatSeconds(totals.seconds)],
  ["Relative", (totals) => (totals.relative === null ? stoppedTag() : formatRatio(totals.relative))],
  ["Range", (totals) => `${formatSeconds(totals.min_seconds)} – ${formatSeconds(totals.max_seconds)}`],
  ["Runs", (totals) => formatCount(totals.runs)],
  ["Expanded", (totals) => formatCount(totals.expanded)],
  ["Generated", (totals) => formatCount(totals.generated)],
  ["Peak memory", (totals) => formatBytes(totals.peak_bytes)],
  ["Solved", (totals) => formatCount(totals.solved)],
  ["Unsolvable", (totals) => formatCount(totals.unsolvable)],
  ["Stopped", (totals) => formatCount(totals.stopped)],
  ["Agrees", agreement],
];

/** The table of every figure. @param {Totals[]} strategies */
function figures(strategies) {
  const headings = ["Strategy", ...COLUMNS.map(([heading]) => heading)];
  const rows = strategies.map((totals, index) => {
    const cells = COLUMNS.map(([, cell]) => element("td", "", cell(totals)));
    const heading = element("th", "", strategyName(totals, index));
    heading.scope = "row";
    return element("tr", totals.stopped ? "partial" : "", heading, ...cells);
  });
  const head = element("tr", "", ...headings.map((heading) => element("th", "", heading)));
  return element("table", "", element("thead", "", head), element("tbody", "", ...rows));
}
