// Drives generated pages in Chromium. PAGES names a folder with one page per puzzle.
/* global document */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const PUZZLES = ["curling", "unicycle", "tiles", "octile", "sokoban"];
const MARKUP_TITLE = "<img src=x onerror=alert(1)></script>";

assert.ok(process.env.PAGES, "set PAGES to a folder of pages written by `compare --html`");
const pageFile = (puzzle) => resolve(process.env.PAGES, `${puzzle}.html`);
for (const file of PUZZLES.map(pageFile)) assert.ok(existsSync(file), `missing page: ${file}`);

const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
assert.ok(executablePath, "put chromium on PATH, or set CHROMIUM to its path");

let browser;
before(async () => {
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});
after(() => browser?.close());

/** Runs `check` on a fresh page, and fails on any error, dialog or request along the way. */
async function visit(puzzle, check) {
  const url = pathToFileURL(pageFile(puzzle)).href;
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, colorScheme: "light", offline: true });
  const problems = [];
  page.on("console", (message) => message.type() === "error" && problems.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => problems.push(`error: ${error.message}`));
  page.on("request", (request) => request.url() !== url && problems.push(`request: ${request.url()}`));
  page.on("dialog", (dialog) => {
    problems.push(`dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  try {
    await page.clock.install({ time: 0 });
    await page.goto(url);
    assert.deepEqual(problems, []);
    await page.clock.pauseAt(3_600_000);
    await check(page);
    assert.deepEqual(problems, []);
  } finally {
    await page.close();
  }
}

/** The pixels of every board. */
const drawn = (page) => page.$$eval("#panels canvas", (all) => all.map((canvas) => canvas.toDataURL()).join());
const comparison = async (page) => JSON.parse(await page.textContent("#data"));
const step = async (page) => Number(await page.inputValue("#slider"));
const lastStep = async (page) => Number(await page.getAttribute("#slider", "max"));

/** Asserts that `action` changes the boards. */
async function redraws(page, what, action) {
  const earlier = await drawn(page);
  await action();
  assert.ok((await drawn(page)) !== earlier, `${what} should change the boards`);
}

const CHECKS = {
  async "opens at the end, with a finding, charts, panels and figures"(page) {
    const { strategies } = await comparison(page);
    assert.match(await page.textContent("h1"), /fastest|finished/);
    assert.doesNotMatch(await page.innerText("main"), /NaN|undefined|Infinity|∞/);
    assert.equal(await page.locator(".chart .row").count(), 3 * strategies.length);
    assert.equal(await page.locator("#panels canvas").count(), strategies.length);
    assert.equal(await page.locator("tbody tr").count(), strategies.length);
    assert.equal(await page.locator(".chart .partial").count(), 3 * strategies.filter((row) => row.stopped).length);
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
    for (const key of ["Home", "ArrowRight", "ArrowLeft", "End", "Space"]) {
      await redraws(page, key, () => page.keyboard.press(key));
    }
    assert.equal(await page.textContent("#play"), "Pause");
    await page.keyboard.press("Space");
    assert.equal(await page.textContent("#play"), "Play");
    await page.focus("#slider");
    await page.keyboard.press("ArrowRight");
    assert.equal(await step(page), 1);
  },

  async "the buttons step"(page) {
    await page.fill("#slider", "0");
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
      const { runs, scale } = cases[index];
      await redraws(page, "the picker", () => page.selectOption("#case", { index }));
      const sampled = (await page.locator(".panel").allTextContents()).map((text) => text.includes("Sampled"));
      assert.deepEqual(sampled, runs.map((run) => run.stride > 1));
      assert.equal((await page.textContent("#case-notes")).includes("each drawn cell"), scale > 1);
    }
  },

  async "nothing overflows at 390 px"(page) {
    await page.setViewportSize({ width: 390, height: 800 });
    for (const index of [0, 1]) {
      await page.selectOption("#case", { index });
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 390);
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

test("a level title that looks like markup stays text", () =>
  visit("sokoban", async (page) => {
    assert.equal(await page.innerText("#case-title"), MARKUP_TITLE);
    assert.ok((await page.textContent("#case option")).includes(MARKUP_TITLE));
    assert.equal(await page.locator("img, #case-title *").count(), 0);
    assert.equal(await page.locator("script").count(), 2);
  }));
