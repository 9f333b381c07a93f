// Opens pages in Chromium. PAGES names a folder that `write-pages` has filled.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

assert.ok(process.env.PAGES, "set PAGES to a folder that write-pages has filled");
export const pageFile = (name) => resolve(process.env.PAGES, `${name}.html`);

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
export async function visit(name, check) {
  const url = pathToFileURL(pageFile(name)).href;
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, colorScheme: "light", offline: true });
  const problems = [];
  page.on("console", (message) => message.type() === "error" && problems.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => problems.push(`error: ${error.message}`));
  page.on("request", (request) => ![url, "about:blank"].includes(request.url()) && problems.push(`request: ${request.url()}`));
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

/** The pixels of every board in sight. */
export const drawn = (page) => page.$$eval(".frame canvas:visible", (all) => all.map((canvas) => canvas.toDataURL()).join());
export const comparison = async (page) => JSON.parse(await page.textContent("#data"));
export const step = async (page) => Number(await page.inputValue("#slider"));
export const lastStep = async (page) => Number(await page.getAttribute("#slider", "max"));

/** Asserts that `action` changes the boards. */
export async function redraws(page, what, action) {
  const earlier = await drawn(page);
  await action();
  assert.ok((await drawn(page)) !== earlier, `${what} should change the boards`);
}

/** The number of expansions or moves that the replay stands at. */
export const place = async (page) => Number((await page.textContent("#position")).split(" ")[0].replaceAll(",", ""));

/** Opens the first case that passes a test, and gives its data. */
export async function choose(page, passes) {
  const { cases } = await comparison(page);
  const index = cases.findIndex(passes);
  assert.ok(index >= 0, `no case passes ${passes}`);
  await page.selectOption("#case", { index });
  return cases[index];
}

/** The colour of a panel's board, as red, green, blue and opacity, at shares of its width and height. */
export const colourAt = (page, panel, x, y) =>
  page
    .locator("#panels canvas")
    .nth(panel)
    .evaluate(
      (canvas, [x, y]) => {
        const margin = (7 * canvas.width) / canvas.clientWidth;
        const along = (length, share) => Math.floor(margin + (length - 2 * margin) * share);
        return [...canvas.getContext("2d").getImageData(along(canvas.width, x), along(canvas.height, y), 1, 1).data];
      },
      [x, y],
    );

export const distance = (one, other) => Math.hypot(...one.map((channel, at) => channel - other[at]));
