// What the boards look like.
import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, colourAt, comparison, distance, visit } from "./browser.mjs";

const [WALL, FLOOR, WHITE] = [[70, 80, 99, 255], [237, 240, 244, 255], [255, 255, 255, 255]];

test("a thin barrier shows on a scaled board, and heat does not cross it", () =>
  visit("odd-boards", async (page) => {
    for (const panel of [0, 1]) {
      assert.deepEqual(await colourAt(page, panel, 100.5 / 200, 0.5), WALL);
      for (let row = 1; row < 20; row++) assert.deepEqual(await colourAt(page, panel, 101.6 / 200, row / 20), FLOOR);
    }
    assert.notDeepEqual(await colourAt(page, 0, 0.25, 0.5), FLOOR);
    assert.match(await page.locator(".panel").nth(1).innerText(), /Nothing was expanded: the heuristic/);
  }));

test("a scaled board keeps its share of walls", () =>
  visit("scattered", async (page) => {
    const [{ board, looks }] = (await comparison(page)).cases;
    const shades = Array.from(board.grid, (letter) => looks[letter.codePointAt(0) - 93]).map((look) => (look.kind === "wall" ? 1 : look.walled));
    assert.ok(board.scale > 1 && Math.abs(shades.reduce((sum, shade) => sum + shade) / shades.length - 0.2) < 0.01);
  }));

test("a thin board is tall enough to read, and marks on its edge are whole", () =>
  visit("odd-boards", async (page) => {
    await choose(page, ({ board }) => board.rows === 3);
    const { width, height } = await page.locator("#panels canvas").first().boundingBox();
    assert.ok(width > 1000 && height > 50);
    const [, , , opacity] = await colourAt(page, 0, 1 + 2 / width, 5 / 6);
    assert.ok(opacity > 0, "the goal's ring should reach past the board");
  }));

test("water and swamp differ", () =>
  visit("octile", async (page) => {
    const [{ board, looks }] = (await comparison(page)).cases;
    const colourOf = (symbol) => {
      const cell = Array.from(board.grid).findIndex((letter) => looks[letter.codePointAt(0) - 93].text === symbol);
      return colourAt(page, 0, ((cell % board.width) + 0.2) / board.width, (Math.floor(cell / board.width) + 0.2) / board.height);
    };
    assert.ok(distance(await colourOf("~"), await colourOf(",")) > 80);
  }));

test("tiles stand on plates clear of the heat, and a solved board is shown solved", () =>
  visit("tiles", async (page) => {
    // The blank starts at the bottom right and ends at the top left.
    const plates = async () => Promise.all([0.08, 0.92].map(async (at) => distance(await colourAt(page, 1, at, at), WHITE) === 0));
    assert.deepEqual(await plates(), [false, true]);
    await page.fill("#slider", "1");
    assert.deepEqual(await plates(), [true, false]);
  }));

test("on a phone, boards stand two abreast and the picker stays in sight", () =>
  visit("unicycle", async (page) => {
    await page.setViewportSize({ width: 390, height: 800 });
    await page.selectOption("#case", { index: 1 });
    const [first, second] = await Promise.all([0, 1].map((at) => page.locator(".panel").nth(at).boundingBox()));
    assert.equal(first.y, second.y);
    assert.ok((await page.locator("#panels").boundingBox()).height < 1000);
    await page.locator(".panel").last().scrollIntoViewIfNeeded();
    const { y } = await page.locator("#case").boundingBox();
    assert.ok(y >= 0 && y < 400);
  }));
