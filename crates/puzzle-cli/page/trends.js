// The plots: totals against size, cost against time, and the progress of an anytime search.
/* global METRICS, element, formatCost, formatCostRatio, formatSeconds, linearScale, logScale, plot,
   strategyColour, strategyName */
/* exported progressPlot, qualityPlot, sweepPlots */

/** Makes a plot span the page, with its key beside it. @param {HTMLElement} card */
function wide(card) {
  card.classList.add("wide");
  return card;
}

/** @param {number[]} times @returns {Axis} */
const timeAxis = (times) => ({ ...logScale(times, 10), title: "time (log scale)", format: formatSeconds });

/** The sizes of a sweep, placed by the logarithm of their number of cells. @param {Round[]} rounds @returns {Axis} */
function sizeAxis(rounds) {
  const cells = rounds.map((round) => round.cells ?? 1);
  const [least, most] = [Math.min(...cells), Math.max(...cells)];
  /** @param {number} count */
  const place = (count) => Math.log(count / least) / (Math.log(most / least) || 1);
  /** @type {number[]} */
  const ticks = [];
  for (const count of cells) {
    // A label takes about a fifth of the axis.
    if (ticks.every((tick) => Math.abs(place(count) - place(tick)) > 0.19)) ticks.push(count);
  }
  return { ticks, place, title: "size", format: (count) => rounds[cells.indexOf(count)].size ?? "" };
}

/** @param {Comparison} comparison */
function sweepPlots({ rounds, strategies }) {
  return METRICS.map(({ title, value, format, base }) => {
    const series = rounds[0].rows.map((first) => ({
      label: strategyName(first, strategies),
      colour: strategyColour(first, strategies),
      points: rounds.flatMap(({ rows, cells, size }) =>
        rows
          .filter((totals) => totals.strategy === first.strategy)
          .map((totals) => ({
            x: cells ?? 1,
            y: value(totals),
            partial: totals.stopped > 0,
            note: `${totals.strategy} at ${size}: ${format(value(totals))}${totals.stopped ? ", stopped" : ""}`,
          })),
      ),
    }));
    const scale = logScale(rounds.flatMap(({ rows }) => rows.map(value)), base);
    return plot(title, "log–log, less is better", sizeAxis(rounds), { ...scale, title, format }, series);
  });
}

/** Time against cost, if the rows' costs can differ. @param {Round} round @param {string[]} strategies */
function qualityPlot({ rows, size, can_costs_differ }, strategies) {
  const rated = rows.flatMap((totals) => (totals.cost_ratio === null ? [] : { totals, ratio: totals.cost_ratio }));
  const ratios = rated.map(({ ratio }) => ratio);
  if (!can_costs_differ || rated.length === 0) return [];
  const series = rated.map(({ totals, ratio }) => {
    const note = `${formatCostRatio(ratio)} in ${formatSeconds(totals.seconds)}${totals.stopped ? ", stopped" : ""}`;
    return {
      label: element("span", "", strategyName(totals, strategies), " ", element("span", "muted", note)),
      colour: strategyColour(totals, strategies),
      points: [{ x: totals.seconds, y: ratio, partial: totals.stopped > 0, note: `${totals.strategy}: ${note}` }],
    };
  });
  const scale = Math.max(...ratios) > 3 ? logScale([1, ...ratios], 2) : linearScale([1, ...ratios]);
  /** @type {Axis} */
  const up = { ...scale, title: "cost over the best known", format: (ratio) => `${formatCost(ratio)}×` };
  const title = size ? `Time and quality at ${size}` : "Time and quality";
  return [wide(plot(title, up.title, timeAxis(rated.map(({ totals }) => totals.seconds)), up, series))];
}

/** An anytime search's best cost and lower bound over time. @param {Recording} run @param {string} strategy */
function progressPlot({ progress }, strategy) {
  if (progress.length === 0) return [];
  /** A value holds until the next. @param {1 | 2} column */
  const steps = (column) =>
    progress.flatMap((point, at) => {
      const [x, y] = [point[0], point[column]];
      if (y === null) return [];
      const note = y === progress[at - 1]?.[column] ? undefined : `${formatCost(y)} after ${formatSeconds(x)}`;
      return [{ x, y, note: column === 1 ? note : undefined }, { x: progress[at + 1]?.[0] ?? x, y }];
    });
  const series = [
    { label: element("span", "entry", element("span", "path"), "best cost"), colour: "var(--path)", points: steps(1) },
    { label: element("span", "entry", element("span", "bound"), "lower bound"), colour: "var(--goal)", points: steps(2), dashed: true },
  ];
  const costs = linearScale(series.flatMap(({ points }) => points.map(({ y }) => y)));
  const across = timeAxis(progress.map(([seconds]) => seconds));
  const up = { ...costs, title: "cost", format: formatCost };
  const hint = progress.length > 1 ? "the least cost lies between the lines" : "it ended with no earlier solution or bound to show";
  return [wide(plot(`${strategy} on this case`, hint, across, up, series))];
}
