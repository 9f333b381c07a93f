// Reads the comparison and fills the page.
/* global Replay, byId, charts, element, figures, finding, formatSeconds, plural */

/** @param {Comparison} comparison */
function showComparison(comparison) {
  const { puzzle, sources, case_count, budget_seconds, disagreements, strategies, cases } = comparison;
  const context = [
    `${plural(strategies.length, "strategy", "strategies")} on ${plural(case_count, "case")},`,
    `with a time budget of ${formatSeconds(budget_seconds)} each.`,
    "Times are the median of a pass over all cases; a whisker shows where the passes varied.",
  ];
  if (strategies.some((totals) => totals.stopped)) {
    context.push("Figures marked “stopped” cover only part of the work and are not ranked.");
  }

  document.title = `${puzzle}: strategies compared`;
  byId("subject").append(element("b", "", puzzle), element("span", "muted", sources.join(", ")));
  byId("finding").textContent = finding(strategies);
  byId("context").textContent = context.join(" ");
  byId("disagreements").hidden = disagreements.length === 0;
  for (const sentence of disagreements) byId("disagreement-list").append(element("li", "", sentence));
  byId("charts").append(...charts(strategies));
  byId("figures").append(figures(strategies));
  if (cases.length > 0) new Replay(comparison).start();
  else byId("replay").hidden = true;
}

showComparison(JSON.parse(byId("data").textContent ?? ""));
