// Turns values into text, and text into elements.
/* exported byId, element, formatBytes, formatCompact, formatCost, formatCostRatio, formatCount,
   formatRatio, formatSeconds, outcomeText, plural, standingTag, strategyColour, strategyName */

/** @param {Intl.NumberFormatOptions} options @returns {(value: number) => string} */
const numberFormat = (options) => new Intl.NumberFormat("en", options).format;

const formatCount = numberFormat({ maximumFractionDigits: 0 });
const formatCost = numberFormat({ maximumFractionDigits: 3 });
const formatCompact = numberFormat({ notation: "compact", maximumSignificantDigits: 3 });
const formatRounded = numberFormat({ maximumSignificantDigits: 3 });

/**
 * Writes an amount of `units[0]` in the largest unit that it fills.
 * @param {number} amount
 * @param {number} base How many of each unit make the next.
 * @param {string[]} units
 */
function inUnits(amount, base, units) {
  let unit = 0;
  for (; unit < units.length - 1 && amount >= base - 0.5; unit++) amount /= base;
  return `${formatRounded(amount)}\u00a0${units[unit]}`;
}

/** @param {number} seconds */
const formatSeconds = (seconds) =>
  seconds === 0 ? "0\u00a0s" : inUnits(seconds * 1e9, 1000, ["ns", "µs", "ms", "s"]);

/** @param {number} bytes */
const formatBytes = (bytes) => inUnits(bytes, 1024, ["B", "KiB", "MiB", "GiB", "TiB"]);

/** @param {number} ratio */
const formatRatio = (ratio) => `${formatRounded(ratio)}×`;

/** @param {number} ratio */
const formatCostRatio = (ratio) => `${ratio.toFixed(3)}×`;

/** @param {number} count @param {string} one */
const plural = (count, one, many = `${one}s`) => `${formatCount(count)} ${count === 1 ? one : many}`;

/**
 * Makes an element. Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {...(Node | string)} children
 */
function element(tag, className = "", ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Totals} totals @param {string[]} strategies */
const strategyColour = ({ strategy }, strategies) => `var(--strategy-${strategies.indexOf(strategy) % 8})`;

/** A strategy's name after a dot of its colour. @param {Totals} totals @param {string[]} strategies */
function strategyName(totals, strategies) {
  const label = element("span", "strategy", element("b", "", totals.strategy));
  label.style.setProperty("--colour", strategyColour(totals, strategies));
  if (totals.fewest_moves) label.append(" ", element("span", "tag", "fewest moves"));
  return label;
}

/** A tag for a row that has no rank of its own. @param {Totals} totals */
function standingTag({ stopped, tied }) {
  if (stopped) return element("span", "tag warning", "stopped");
  return tied ? element("span", "tag", "tie") : undefined;
}

/** @param {Recording} run */
function outcomeText({ outcome, cost, moves, reason }) {
  const heading = { solved: "Solved", unsolvable: "No solution", stopped: "The timed run was stopped" }[outcome];
  const details = [reason, cost !== null && `cost\u00a0${cost}`, moves !== null && plural(moves, "move").replace(" ", "\u00a0")];
  return [heading, ...details].filter(Boolean).join(" · ");
}
