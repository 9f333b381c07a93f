// What the page does for every puzzle that has a board.
/* global document */
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { comparison, drawn, lastStep, place, redraws, step, visit } from "./browser.mjs";

const PUZZLES = ["curling", "unicycle", "tiles", "octile", "sokoban", "rush-hour"];

const CHECKS = {
  async "opens at the end, with a finding, charts, panels and figures"(page) {
    const [{ rows }] = (await comparison(page)).rounds;
    assert.match(await page.textContent("h1"), /fastest|finished/);
    assert.doesNotMatch(await page.innerText("main"), /NaN|undefined|Infinity|∞/);
    assert.equal(await page.locator(".chart .row").count(), 3 * rows.length);
    assert.equal(await page.locator("#panels canvas").count(), rows.length);
    assert.equal(await page.locator("tbody tr").count(), rows.length);
    assert.equal(await page.locator(".chart .partial").count(), 3 * rows.filter((row) => row.stopped).length);
    assert.equal(await step(page), await lastStep(page));
  },

  async "the slider scrubs both ways"(page) {
    const end = await drawn(page);
    const last = await lastStep(page);
    await redraws(page, "the slider", () => page.fill("#slider", "0"));
    await redraws(page, "the slider", () => page.fill("#slider", String(Math.ceil(last / 2))));
    await page.fill("#slider", String(last));
    assert.ok((await drawn(page)) === end, "the end should look the same on return");
  },

  async "the keyboard steps, jumps and plays"(page) {
    await page.locator("#panels").scrollIntoViewIfNeeded();
    for (const key of ["Home", "Shift+ArrowRight", "ArrowLeft", "End", "Space"]) {
      await redraws(page, key, () => page.keyboard.press(key));
    }
    assert.equal(await page.textContent("#play"), "Pause");
    await page.keyboard.press("Space");
    assert.equal(await page.textContent("#play"), "Play");
    await page.focus("#slider");
    await page.keyboard.press("ArrowRight");
    assert.equal(await place(page), 1);
  },

  async "the buttons step"(page) {
    await page.fill("#slider", "0");
    await page.click("#forward");
    await redraws(page, "a step forward", () => page.click("#forward"));
    await redraws(page, "a step back", () => page.click("#back"));
  },

  async "play runs, pause holds, and playing stops at the end"(page) {
    await redraws(page, "playing from the start", () => page.click("#play"));
    await redraws(page, "playing", () => page.clock.fastForward(250));
    if ((await step(page)) < (await lastStep(page))) await page.click("#play");
    const paused = await step(page);
    await page.clock.fastForward(1000);
    assert.equal(await step(page), paused);
    await page.click("#play");
    await page.clock.fastForward(60_000);
    assert.equal(await step(page), await lastStep(page));
    assert.equal(await page.textContent("#play"), "Play");
  },

  async "the picker changes the case, and sampling and scaling are declared"(page) {
    const { cases } = await comparison(page);
    assert.ok(cases.length >= 2, "the page needs two different cases");
    for (const index of [1, 0]) {
      const { runs, board } = cases[index];
      await redraws(page, "the picker", () => page.selectOption("#case", { index }));
      const sampled = (await page.locator(".panel").allTextContents()).map((text) => text.includes("Sampled"));
      assert.deepEqual(sampled, runs.map((run) => run.stride > 1));
      assert.equal((await page.textContent("#case-notes")).includes("each drawn cell"), board.scale > 1);
    }
  },

  async "every solution plays move by move, from the start to the goal"(page) {
    const { runs, solutions } = (await comparison(page)).cases[0];
    await page.click("#show-solution");
    for (const [index, { solution, moves }] of runs.entries()) {
      if (solution === null) continue;
      await page.selectOption("#solver", { index });
      const start = await drawn(page);
      assert.equal(await lastStep(page), moves);
      await redraws(page, "a move", () => page.keyboard.press("ArrowRight"));
      const name = solutions[solution].frames[1][1];
      assert.match(name, /^1\. \w/);
      assert.equal(await page.textContent("#moves [aria-current] span"), name);
      assert.equal(await page.textContent("#frame-name b"), name);
      await page.keyboard.press("End");
      assert.equal(await place(page), moves);
      await page.keyboard.press("Home");
      assert.ok((await drawn(page)) === start, "the start should look the same on return");
      await page.locator("#moves button").nth(1).click();
      assert.equal(await place(page), 1);
    }
  },

  async "nothing overflows at 390 px"(page) {
    await page.setViewportSize({ width: 390, height: 800 });
    for (const index of [0, 1]) {
      await page.selectOption("#case", { index });
      for (const tab of ["#show-solution", "#show-search"]) {
        await page.click(tab);
        assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 390);
      }
    }
  },

  async "light and dark differ"(page) {
    const background = () => page.$eval("body", (body) => document.defaultView.getComputedStyle(body).backgroundColor);
    const light = await background();
    const board = await page.$("#panels canvas");
    await redraws(page, "the dark scheme", async () => {
      await page.emulateMedia({ colorScheme: "dark" });
      await board.waitForElementState("hidden");
    });
    assert.notEqual(await background(), light);
  },
};

for (const puzzle of PUZZLES) {
  describe(puzzle, () => {
    for (const [name, check] of Object.entries(CHECKS)) test(name, () => visit(puzzle, check));
  });
}
