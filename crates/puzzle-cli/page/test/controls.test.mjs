// The picker, the keys and the player.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { choose, comparison, lastStep, pageFile, place, redraws, visit } from "./browser.mjs";

const isUnsolvable = ({ outcome }) => outcome === "unsolvable";

test("an unsolvable case is on offer, and is still open after Back", () =>
  visit("many", async (page) => {
    const { number } = await choose(page, isUnsolvable);
    await page.goto("about:blank");
    await page.goBack();
    assert.equal(await page.textContent("#case :checked"), `Case ${number}: no solution · 25 × 25`);
    assert.deepEqual(await page.locator(".outcome").allInnerTexts(), ["No solution", "No solution"]);
    await page.click("#show-solution");
    assert.match(await page.innerText("#solution-notes"), /nothing to play/);
  }));

test("Space plays and arrows step, whichever control was used last", () =>
  visit("many", async (page) => {
    const pick = async () => {
      await page.focus("#case");
      await page.selectOption("#case", { index: 1 });
    };
    for (const use of [pick, ...["#back", "#logarithmic", "#show-search"].map((id) => () => page.click(id))]) {
      await use();
      const controls = async () => [await page.inputValue("#case"), await page.isChecked("#logarithmic")];
      const before = await controls();
      const at = await place(page);
      await page.keyboard.press("ArrowLeft");
      assert.equal(await place(page), at - 1);
      await page.keyboard.press("Space");
      assert.equal(await page.textContent("#play"), "Pause");
      await page.keyboard.press("Space");
      assert.deepEqual([await place(page), await controls()], [at - 1, before]);
    }
  }));

test("Space still works a control that was reached by Tab", () =>
  visit("many", async (page) => {
    await page.focus("#show-search");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    assert.ok(await page.isVisible("#solution"));
  }));

test("a long search has single steps, and keeps its place when the scale changes", () =>
  visit("odd-boards", async (page) => {
    assert.ok(await page.isChecked("#logarithmic"));
    await page.fill("#slider", "300");
    const at = await place(page);
    await page.uncheck("#logarithmic");
    assert.equal(await place(page), at);
    await page.click("#forward");
    assert.equal(await place(page), at + 1);
    await page.keyboard.press("Shift+ArrowRight");
    assert.ok((await place(page)) > at + 1000);
  }));

test("a panel's button plays that strategy's solution", () =>
  visit("rush-hour", async (page) => {
    await page.locator(".panel button").nth(1).click();
    assert.match(await page.textContent("#solver :checked"), /^astar/);
    assert.equal(await page.locator("#moves button").count(), 52);
    await page.clock.fastForward(60_000);
    assert.equal(await page.textContent("#position"), "51 of 51 moves");
  }));

test("a puzzle with no board plays as text", () =>
  visit("pancakes", async (page) => {
    await page.click("#show-solution");
    assert.equal(await page.innerText("#frame"), "[2, 6, 4, 1, 5, 3]");
    await page.keyboard.press("End");
    assert.equal(await page.innerText("#frame"), "[1, 2, 3, 4, 5, 6]");
  }));

test("a very long solution fits in the page, and its list follows it", () =>
  visit("long", async (page) => {
    const { moves } = (await comparison(page)).cases[0].runs[0];
    assert.ok(moves > 100_000 && statSync(pageFile("long")).size < 5_000_000);
    await page.click("#show-solution");
    assert.match(await page.innerText("#solution-notes"), /some steps hold several moves/);
    assert.ok((await lastStep(page)) > 200);
    await page.getByText("Later moves").click();
    assert.ok(await page.getByText("Earlier moves").isVisible());
    await redraws(page, "End", () => page.keyboard.press("End"));
    assert.equal(await place(page), moves);
  }));
