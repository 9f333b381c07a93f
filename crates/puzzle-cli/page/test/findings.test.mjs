// What the page says and plots about the totals.
import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, comparison, visit } from "./browser.mjs";

const chart = (page, title) => page.locator(".chart", { has: page.getByRole("heading", { name: title }) });

test("agreement is stated at the top", () =>
  visit("many", async (page) => {
    assert.match(await page.innerText("header"), /All strategies agreed/);
    assert.ok(await page.isHidden("#disagreements"));
    assert.equal(await chart(page, "Time and quality").count(), 0);
  }));

test("a disagreement is stated, and no wrong strategy wins", () =>
  visit("disputed", async (page) => {
    assert.match(await page.innerText("h1"), /^dijkstra alone/);
    assert.match(await page.innerText("header"), /disagree on one case/);
    assert.match(await page.innerText("#disagreements"), /dijkstra 2, astar 3/);
    assert.match(await page.textContent("#case option"), /disputed/);
    assert.deepEqual(await page.locator("tr:has(.error) th").allInnerTexts(), ["dfs", "astar", "idastar"]);
  }));

test("the limit that stopped a run is named, and its late cases say so", () =>
  visit("stopped", async (page) => {
    assert.match(await page.innerText("header"), /dfs stopped: time limit; try a longer --budget than 30ms/);
    await choose(page, ({ number }) => number === 200);
    assert.match(await page.innerText(".panel"), /0 expansions\s+The timed run was stopped · the budget ran out before/);
    const { rounds, cases } = await comparison(page);
    assert.ok(cases.reduce((sum, { runs }) => sum + runs[0].expanded, 0) <= rounds[0].rows[0].expanded);
  }));

test("rows that tie are marked, in place of a ratio", () =>
  visit("sweep", async (page) => {
    const rows = (await comparison(page)).rounds.flatMap((round) => round.rows);
    const cells = await page.locator("tbody td:nth-child(4)").allInnerTexts();
    assert.deepEqual(cells.map((text) => text === "tie"), rows.map((row) => row.tied));
  }));

test("a sweep plots each strategy at each size, on log scales", () =>
  visit("sweep", async (page) => {
    assert.match(await page.innerText("h1"), /winner changes|fastest/);
    for (const title of [/^Time$/, "Expansions", "Peak memory"]) {
      assert.equal(await chart(page, title).locator("circle").count(), 3 * 4);
    }
    const dots = await chart(page, "Expansions").locator("g").first().locator("circle").all();
    const [xs, ys] = await Promise.all(["cx", "cy"].map((name) => Promise.all(dots.map((dot) => dot.getAttribute(name)))));
    const { rounds } = await comparison(page);
    const share = (values) => (values[1] - values[0]) / (values[3] - values[0]);
    assert.ok(Math.abs(share(xs) - share(rounds.map(({ cells }) => Math.log(cells)))) < 1e-6);
    assert.ok(Math.abs(share(ys) - share(rounds.map(({ rows }) => Math.log(rows[0].expanded)))) < 1e-6);
  }));

test("time is plotted against quality, and anytime's cost and bound against time", () =>
  visit("quality", async (page) => {
    const rated = (await comparison(page)).rounds[0].rows.filter((row) => row.cost_ratio !== null);
    assert.ok(rated.some((row) => row.cost_ratio > 1));
    assert.equal(await chart(page, "Time and quality").locator("circle").count(), rated.length);
    const heights = async (line) => {
      const points = await chart(page, "anytime on this case").locator("polyline").nth(line).getAttribute("points");
      return points.split(" ").map((point) => -point.split(",")[1]);
    };
    const [cost, bound] = [await heights(0), await heights(1)];
    assert.ok(cost[0] > cost.at(-1) && cost.at(-1) >= bound.at(-1) && bound.at(-1) >= bound[0]);
  }));

test("a level title that looks like markup stays text", () =>
  visit("sokoban", async (page) => {
    const title = "<img src=x onerror=alert(1)></script>";
    assert.equal(await page.innerText("#case-title"), title);
    assert.ok((await page.textContent("#case option")).includes(title));
    assert.equal(await page.locator("img, #case-title *").count(), 0);
    assert.equal(await page.locator("script").count(), 2);
  }));
