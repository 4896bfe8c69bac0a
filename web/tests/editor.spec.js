import { expect } from "@playwright/test";
import { Generator, describe } from "ninefold";
import { ruleKinds } from "ninefold/drafts";
import {
  chooseSize,
  drag,
  expectRules,
  headline,
  pointsOf,
  press,
  rules,
  startDraft,
  take,
  tap,
} from "./drawing.js";
import { button, cell, field, shownGrid, test } from "./support.js";

const placesOf = (cells) => cells.map(({ row, column }) => `r${row}c${column}`).join(" ");

test("every kind of rule has a tool, and each way of drawing gives its rule", async ({ page }) => {
  await startDraft(page, { size: 6 });
  const offered = new Set();
  const draw = async (group, kind, act, cells, keys = "") => {
    await take(page, group, kind);
    const options = field(page, "Kind of rule").locator("option");
    for (const name of await options.evaluateAll((all) => all.map((it) => it.value)))
      offered.add(name);
    await act(page, cells);
    await page.keyboard.type(keys);
  };
  await draw("Cages", "clone", tap, "r1c1 r1c2 r3c3 r3c4", "\n");
  await draw("Lines", "whisper", drag, "r6c1 r5c2 r5c4", "3\n");
  await draw("Dots", "white", tap, "r1c5.45");
  await draw("Dots", "black", tap, "r1c6 r1c5");
  await draw("Dots", "less", drag, "r3c6 r2c6");
  await draw("Cells", "odd", drag, "r4c1 r4c3");
  await tap(page, "r4c2");
  await draw("Cells", "quad", tap, "r2.4c1.6", "12\n");
  await draw("Cells", "marks", tap, "r6c6", "25\n");
  await draw("Outside", "x-sum", tap, "r7c2", "9\n");
  await draw("Outside", "sum", drag, "r0c3 r1c4", "11\n");
  await take(page, "Grid");
  await field(page, "Anti-king").check();
  await expectRules(page, [
    "Clone r1c1 r1c2 r3c3 r3c4",
    "Whisper line 3 r6c1 r5c2 r5c3 r5c4",
    "Black dot r1c6 r1c5",
    "Less than r3c6 r2c6",
    "Odd r4c1",
    "Odd r4c3",
    "Quadruple 12 r2c1 r2c2 r3c1 r3c2",
    "Given marks 25 r6c6",
    "X-sum 9 r6c2 r5c2 r4c2 r3c2 r2c2 r1c2",
    "Sum 11 r1c4 r2c5 r3c6",
    "Anti-king",
  ]);
  const switches = await page.locator(".switches input").count();
  expect(offered.size + switches).toBe(ruleKinds().length);
});

test("a line takes diagonal steps, is shortened by going back, and can be undone", async ({
  page,
}) => {
  await startDraft(page);
  await take(page, "Lines");
  await drag(page, "r1c1 r1.4c1.7 r2c2 r3c3 r3c5 r3c4");
  await expectRules(page, ["Thermometer r1c1 r2c2 r3c3 r3c4"]);
  await tap(page, "r9c1 r9c3");
  await button(page, "Done").click();
  await tap(page, "r2c2");
  await press(page, "Delete");
  await expectRules(page, ["Thermometer r9c1 r9c2 r9c3"]);
  await press(page, "Control+z", "Control+z");
  await expectRules(page, ["Thermometer r1c1 r2c2 r3c3 r3c4"]);
  await button(page, "Redo").click();
  await expect(rules(page)).toHaveCount(2);
});

test("the keyboard alone draws cages, each from the first cell that has none", async ({ page }) => {
  await startDraft(page, { size: 4 });
  await button(page, "Cages").press("Enter");
  await cell(page, 0).focus();
  await press(page, "Shift+ArrowRight", "Shift+ArrowDown");
  await expect(cell(page, 1)).toHaveAccessibleName(/picked/);
  await page.keyboard.type("7\n4\n ");
  await press(page, "ArrowDown", "Space", "3", "9", "Backspace", "Enter");
  await expectRules(page, ["Cage 7 r1c1 r1c2 r2c2", "Cage 4 r1c3", "Cage 3 r1c4 r2c4"]);
  await rules(page).first().getByRole("button").first().press("Enter");
  await page.keyboard.type("8\n");
  await expect(cell(page, 0)).toHaveAccessibleName(/Cage 8/);
});

test("a finger draws a cage and a line, and the page stays put", async ({ page, browserName }) => {
  test.skip(browserName === "firefox", "only Chromium can be sent touches");
  await startDraft(page);
  const device = await page.context().newCDPSession(page);
  const touch = async (cells) => {
    const send = (type, ...touchPoints) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints });
    const [first, ...others] = await pointsOf(page, cells);
    const top = await page.evaluate(() => scrollY);
    await send("touchStart", first);
    for (const point of others) await send("touchMove", point);
    await send("touchEnd");
    expect(await page.evaluate(() => scrollY)).toBe(top);
  };
  await button(page, "Cages").tap();
  await touch("r5c1 r4c1 r3c1 r3c2");
  await touch("r5c2");
  for (const key of ["2", "0", "Lines"]) await button(page, key).tap();
  await touch("r9c9 r8.3c8.6 r8c8 r7c7 r6c7");
  await expectRules(page, ["Cage 20 r3c1 r3c2 r4c1 r5c1 r5c2", "Thermometer r9c9 r8c8 r7c7 r6c7"]);
});

test("a refused rule is kept with its cause, until it is mended", async ({ page }) => {
  await startDraft(page, { size: 4 });
  await take(page, "Cages");
  await drag(page, "r1c1 r1c2");
  await page.keyboard.type("2\n");
  await expect(page.getByRole("alert")).toContainText("no 2 different digits make 2");
  await expect(rules(page)).toHaveText(["Cage 2 r1c1 r1c2 refused"]);
  await expect(headline(page)).not.toContainText("solution");
  await button(page, "Change it").click();
  await page.keyboard.type("3\n");
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(headline(page)).toHaveText("48 solutions");
});

test("half-drawn regions are kept, and say what is wrong", async ({ page }) => {
  await startDraft(page, { size: 5 });
  await drag(page, "r1c1 r1c5");
  await drag(page, "r2c1 r2c3");
  await expect(page.getByText("17 cells have no region.")).toBeVisible();
  await page.reload();
  await expect(cell(page, 5)).toHaveAccessibleName(/region 2/);
  await take(page, "Regions");
  await cell(page, 8).focus();
  await page.keyboard.type("22333334444455554");
  await expect(page.getByText(/Region '4' has the wrong size/)).toBeVisible();
  await expect(headline(page)).not.toContainText("solution");
  await press(page, "5");
  await expect(headline(page)).toHaveText("1,000 or more solutions");
});

test("another size loses nothing, and a large board takes only givens", async ({ page }) => {
  await startDraft(page);
  await take(page, "Lines");
  await drag(page, "r9c7 r9c9");
  await chooseSize(page, 4);
  await expectRules(page, []);
  await chooseSize(page, 9);
  await expectRules(page, ["Thermometer r9c7 r9c8 r9c9"]);
  await field(page, "Variant").selectOption("twin");
  await expect(button(page, "Lines")).toBeHidden();
  await button(page, "Undo").click();
  await expectRules(page, ["Thermometer r9c7 r9c8 r9c9"]);
});

test.describe("in Rate", () => {
  test.beforeEach(async ({ page }) => {
    await page.goto("#/rate");
    await field(page, "Type in a grid").check();
  });

  test("a killer is typed in with no key between its cages", async ({ page }) => {
    const killer = new Generator({ seed: 1, variant: "killer", size: 4 }).puzzle(0);
    await chooseSize(page, 4);
    await take(page, "Cages");
    for (const { number, cells } of describe(killer.rules).constraints) {
      await tap(page, placesOf(cells));
      await page.keyboard.type(String(number));
    }
    await button(page, "Rate this grid").click();
    await expect(page.locator(".facts")).toContainText("Killer 4×4");
    await button(page, "Answer").click();
    expect(await shownGrid(page)).toBe(killer.solution);
  });

  test("a jigsaw is typed in", async ({ page }) => {
    const jigsaw = new Generator({ seed: 1, variant: "jigsaw", size: 6 }).puzzle(0);
    await chooseSize(page, 6);
    for (const [group, keys] of [
      ["Regions", jigsaw.rules.regions],
      ["Givens", `${jigsaw.clues}\n`],
    ]) {
      await take(page, group);
      await cell(page, 0).focus();
      await page.keyboard.type(keys);
    }
    await expect(page.locator(".facts")).toContainText(`Jigsaw 6×6`);
    await expect(page.locator(".facts")).toContainText(`Effort${jigsaw.effort}`);
  });

  test("a killer that an earlier version kept can be cleared", async ({ page }) => {
    const grids = [new Generator({ seed: 1, variant: "killer", size: 4 }).puzzle(0)];
    const desk = JSON.stringify({ source: "grid", grids });
    await page.evaluate((text) => localStorage.setItem("ninefold.rate", text), desk);
    await page.reload();
    await expect(cell(page, 0)).toHaveAccessibleName(/Cage/);
    await button(page, "Clear all").click();
    await expect(cell(page, 0)).toHaveAccessibleName("Row 1, column 1, empty, region 1");
  });

  test("a pasted puzzle's rules can be changed", async ({ page }) => {
    const { clues, rules: own } = new Generator({ seed: 1, variant: "anti-knight" }).puzzle(0);
    await field(page, "Paste").check();
    await field(page, "Puzzles").fill(`variant,puzzle\n${own.variant},${clues}`);
    await button(page, "Rate").click();
    await button(page, "Edit").click();
    await button(page, "Delete Anti-knight").click();
    await expect(page.getByRole("heading", { name: "Several solutions" })).toBeVisible();
  });
});
