// Reads the comparison and fills the page.
/* global Replay, byId, charts, element, figures, formatSeconds, plural, qualityPlot, sweepPlots */

/** @param {Comparison} comparison */
function context({ strategies, rounds, budget_seconds }) {
  const each = rounds.length > 1 ? ` at each of ${rounds.length} sizes` : "";
  const sentences = [
    `${plural(strategies.length, "strategy", "strategies")} on ${plural(rounds[0].case_count, "case")}${each},`,
    `with a time budget of ${formatSeconds(budget_seconds)} each.`,
    "Times are the median of a pass over all cases, and those within each other's noise are a tie.",
  ];
  if (rounds.some(({ rows }) => rows.some((totals) => totals.stopped))) {
    sentences.push("Figures marked “stopped”, and hollow dots, cover only part of the work and are not ranked.");
  }
  return sentences.join(" ");
}

/** @param {Comparison} comparison */
function showComparison(comparison) {
  const { puzzle, sources, agreement, stops, disagreements, strategies, rounds, cases } = comparison;
  const [headline, ...findings] = comparison.findings;
  document.title = `${puzzle}: strategies compared`;
  byId("subject").append(element("b", "", puzzle), element("span", "muted", sources.join(", ")));
  byId("finding").textContent = headline;
  byId("findings").append(
    ...findings.map((sentence) => element("li", "", sentence)),
    element("li", disagreements.length > 0 ? "error" : "", agreement),
    ...stops.map((sentence) => element("li", "warning", `${sentence}.`)),
  );
  byId("context").textContent = context(comparison);
  byId("disagreements").hidden = disagreements.length === 0;
  byId("disagreement-list").append(...disagreements.map((sentence) => element("li", "", sentence)));
  byId("charts").append(
    ...(rounds.length > 1 ? sweepPlots(comparison) : charts(rounds[0], strategies)),
    // Of a sweep, the largest size at which costs can differ.
    ...rounds.flatMap((round) => qualityPlot(round, strategies)).slice(-1),
  );
  byId("figures").append(figures(comparison));
  if (cases.length > 0) new Replay(comparison);
  else byId("replay").hidden = true;
}

/** @param {PackedFrame} packed @returns {Frame} */
const unpack = ([moves, name, caption, corner, walker, changes, text]) => ({ moves, name, caption, corner, walker, changes, text });

const data = JSON.parse(byId("data").textContent ?? "");
for (const { solutions } of data.cases) {
  for (const solution of solutions) solution.frames = solution.frames.map(unpack);
}
showComparison(data);
