// The table of every figure.
/* global element, formatBytes, formatCostRatio, formatCount, formatRatio, formatSeconds, standingTag,
   strategyName */
/* exported figures */

/** @param {Totals} totals */
function agreement({ agrees }) {
  if (agrees === null) return "–";
  return agrees ? "yes" : element("span", "tag error", "no");
}

/** @type {[heading: string, cell: (totals: Totals) => Node | string][]} */
const COLUMNS = [
  ["Time", (totals) => formatSeconds(totals.seconds)],
  ["Relative", (totals) => standingTag(totals) ?? formatRatio(totals.relative ?? 1)],
  ["Range", (totals) => `${formatSeconds(totals.min_seconds)} – ${formatSeconds(totals.max_seconds)}`],
  ["Runs", (totals) => formatCount(totals.runs)],
  ["Cost ratio", (totals) => (totals.cost_ratio === null ? "–" : formatCostRatio(totals.cost_ratio))],
  ["Expanded", (totals) => formatCount(totals.expanded)],
  ["Generated", (totals) => formatCount(totals.generated)],
  ["Peak memory", (totals) => formatBytes(totals.peak_bytes)],
  ["Solved", (totals) => formatCount(totals.solved)],
  ["Unsolvable", (totals) => formatCount(totals.unsolvable)],
  ["Stopped", (totals) => formatCount(totals.stopped)],
  ["Agrees", agreement],
];

/** @param {Comparison} comparison */
function figures({ rounds, strategies }) {
  const headings = ["Strategy", ...(rounds[0].size ? ["Size"] : []), ...COLUMNS.map(([heading]) => heading)];
  const bodies = rounds.map(({ size, rows }) => {
    const lines = rows.map((totals) => {
      const cells = [...(size ? [size] : []), ...COLUMNS.map(([, cell]) => cell(totals))];
      const heading = element("th", "", strategyName(totals, strategies));
      heading.scope = "row";
      return element("tr", totals.stopped ? "partial" : "", heading, ...cells.map((cell) => element("td", "", cell)));
    });
    return element("tbody", "", ...lines);
  });
  const head = element("tr", "", ...headings.map((heading) => element("th", "", heading)));
  return element("table", "", element("thead", "", head), ...bodies);
}
