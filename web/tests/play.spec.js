import { expect } from "@playwright/test";
import { Generator, choices } from "ninefold";
import { MARKUP, button, cell, play, shownGrid, test } from "./support.js";

const EASY = { seed: "1", level: "easy" };

test("today's puzzle is there at once, and its address reproduces it", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 1, 23, 30));
  await page.goto("");
  const today = new Generator({ seed: "2027-01-01", level: "medium" });
  expect(await shownGrid(page)).toBe(today.puzzle(0).clues);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Today's puzzle");
  await expect(page).toHaveURL(/#\/play\?level=medium&seed=2027-01-01$/);
  await page.getByRole("link", { name: "Another puzzle" }).click();
  await expect.poll(() => shownGrid(page)).toBe(today.puzzle(1).clues);
});

test("every variant is a tap away, and fits the page", async ({ page }) => {
  await play(page, EASY);
  for (const { variant } of choices().variants.slice(1)) {
    await page.getByLabel("Variant").selectOption(variant);
    await expect(page).toHaveURL(new RegExp(`variant=${variant}$`));
    await expect
      .poll(() => shownGrid(page))
      .toBe(new Generator({ ...EASY, variant }).puzzle(0).clues);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      page.viewportSize().width,
    );
  }
  await page.getByLabel("Variant").selectOption("killer");
  await expect(cell(page, 0)).toHaveAccessibleName(/cage of \d+ on r1c1/);
  await page.getByLabel("Size").selectOption("6");
  await expect(page.getByRole("gridcell")).toHaveCount(36);
});

test("the rules beside a board are that board's own", async ({ page }) => {
  await play(page, { ...EASY, variant: "samurai" });
  await expect(page.getByText("row, column and box of each 9x9 grid.")).toBeVisible();
  await play(page, { ...EASY, variant: "killer" });
  await expect(page.getByText("row, column and box. No digit repeats in a cage")).toBeVisible();
});

test("a board that is wider than high keeps square cells, and the keys cross its gaps", async ({
  page,
}) => {
  await play(page, { ...EASY, variant: "gattai-8" });
  await expect(page.getByRole("gridcell")).toHaveCount(576);
  await expect(page.getByText("Each 9x9 square in a heavy frame")).toBeVisible();
  const { width, height } = await cell(page, 8).boundingBox();
  expect(width).toBeCloseTo(height, 0);
  await cell(page, 8).focus();
  await page.keyboard.press("ArrowRight");
  await expect(cell(page, 9)).toBeFocused();
  await expect(cell(page, 9)).toHaveAccessibleName(/^Row 1, column 13/);
});

test("digits, notes, conflicts and undo work by touch, and survive a reload", async ({
  page,
  hasTouch,
}) => {
  const { clues } = await play(page, EASY);
  const press = (target) => (hasTouch ? target.tap() : target.click());
  const [blank, given] = [clues.indexOf("."), clues.match(/\d/)[0]];
  await press(cell(page, blank));
  await press(button(page, "Notes"));
  await press(button(page, "3"));
  await press(button(page, "7"));
  await expect(cell(page, blank)).toHaveAccessibleName(/notes 3 7/);
  await press(button(page, "Notes"));
  await press(button(page, given));
  await expect(cell(page, blank)).toHaveAccessibleName(new RegExp(`, ${given}, problem`));
  await page.reload();
  await expect(cell(page, blank)).toHaveAccessibleName(/problem/);
  await press(button(page, "Undo"));
  await expect(cell(page, blank)).toHaveAccessibleName(/notes 3 7/);
  await press(button(page, "Redo"));
  await press(cell(page, blank));
  await press(button(page, "Erase"));
  await expect(cell(page, blank)).toHaveAccessibleName(/empty/);
});

test("a puzzle is solved by keyboard alone", async ({ page }) => {
  const { clues, solution } = await play(page, { ...EASY, size: 4 });
  await page.keyboard.press("ArrowRight");
  for (const [index, digit] of [...solution].entries()) {
    if (index === clues.indexOf(".")) {
      await page.keyboard.press("Shift+Digit2");
      await expect(cell(page, index)).toHaveAccessibleName(/notes 2/);
      await page.keyboard.press("Control+z");
      await expect(cell(page, index)).toHaveAccessibleName(/empty/);
    }
    await page.keyboard.press(digit);
    await page.keyboard.press("ArrowRight");
    if (index % 4 === 3) await page.keyboard.press("ArrowDown");
  }
  await expect(page.getByRole("heading", { name: /Solved in \d+:\d\d/ })).toBeVisible();
});

test("a hint gives no more away than its stage, and points out a mistake first", async ({
  page,
}) => {
  const { clues, solution } = await play(page, EASY);
  const hint = page.getByRole("region", { name: "Hint" });
  await button(page, "Hint").click();
  await expect(hint).toContainText("Look in");
  await expect(page.locator(".area-edge")).toHaveAttribute("d", /M/);
  await button(page, "Tell me more").click();
  await expect(hint).toContainText("Hint 2 of 3");
  await expect(page.locator(".told")).toHaveCount(0);
  await button(page, "Tell me more").click();
  await expect(page.locator(".told")).toHaveCount(1);
  await button(page, "Do it").click();
  await expect(hint).toBeHidden();
  const entries = await shownGrid(page);
  const added = [...entries].flatMap((symbol, index) =>
    symbol === clues[index] ? [] : [symbol === solution[index]],
  );
  expect(added).toEqual([true]);

  const blank = entries.indexOf(".");
  await cell(page, blank).click();
  await button(page, String((solution[blank] % 9) + 1)).click();
  await button(page, "Hint").click();
  await expect(hint).toContainText("One entry is wrong.");
});

test("a hint names its hardest step, shows one step at a time, and can be in German", async ({
  page,
}) => {
  const puzzle =
    "893471265546923.7.172865394.1...6.4...415.9.66.8294.....75496...61...45.4..612...";
  await page.goto(`#/play?puzzle=${puzzle}`);
  const hint = page.getByRole("region", { name: "Hint" });
  await button(page, "Hint").click();
  await expect(hint).toContainText("Look in columns 2 and 8. The technique is X-wing.");
  await expect(hint).toContainText("A digit's places in two rows");
  await button(page, "Tell me more").click();
  await button(page, "Tell me more").click();
  await expect(hint).toContainText("step 1 of 2");
  await expect(hint).not.toContainText("Place");
  await button(page, "Next step").click();
  await hint.getByLabel("Language").selectOption("de");
  await expect(hint).toContainText("Trage die 7 in r5c1 ein.");
  await button(page, "Do it").click();
  await expect.poll(async () => (await shownGrid(page))[36]).toBe("7");
});

test("the timer stops for a pause, and is saved", async ({ page }) => {
  await page.clock.install();
  await play(page, EASY);
  await page.clock.fastForward("05:00");
  await button(page, "Fill notes").click();
  await expect(button(page, "Clear notes")).toBeVisible();
  await button(page, "Pause").click();
  await expect(page.getByRole("grid")).toBeHidden();
  await page.clock.fastForward("30:00");
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText(/^[5-9]:\d\d$/);
});

test("a tab that is left open follows the game, and saves nothing older", async ({
  page,
  context,
}) => {
  const { clues, solution } = await play(page, EASY);
  await button(page, "Fill notes").click();
  await expect(button(page, "Clear notes")).toBeVisible();
  const [other, blank] = [await context.newPage(), clues.indexOf(".")];
  await play(other, EASY);
  await cell(other, blank).click();
  await button(other, solution[blank]).click();
  const played = clues.replace(".", solution[blank]);
  await expect.poll(() => shownGrid(page)).toBe(played);
  await other.close();
  await page.reload();
  expect(await shownGrid(page)).toBe(played);
});

test("a bad address gets a message", async ({ page }) => {
  for (const [address, cause] of [
    ["#/nowhere", "nothing at this address"],
    ["#/play?level=brutal", "brutal"],
    ["#/play?seed=1&size=7", "7x7"],
    ["#/play?seed=1&index=-1", "index must be"],
    ["#/play?seed=1&colour=%E0%A4", "colour"],
    ["#/play?puzzle=123", "81"],
    [`#/play?seed=1&variant=${encodeURIComponent(MARKUP)}`, "<img src=x"],
  ]) {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await page.getByRole("link", { name: "Play today's puzzle" }).click();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
});

test("a damaged save gets a message, and is set aside", async ({ page }) => {
  const { clues } = await play(page, EASY);
  const at = new URL(page.url()).hash;
  for (const [stored, cause] of [
    ['{"version":1,"ga', "cannot be read"],
    ["null", "parts of it are missing"],
    ['{"version":2}', "a later version"],
    [JSON.stringify({ version: 1, seconds: 5, game: '{"version":9}' }), "a later ninefold"],
  ]) {
    await page.evaluate(
      ([key, value]) => localStorage.setItem(key, value),
      [`ninefold.game ${at}`, stored],
    );
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(cause);
    expect(await shownGrid(page)).toBe(clues);
    expect(
      await page.evaluate((key) => localStorage.getItem(key), `ninefold.unreadable ${at}`),
    ).toBe(stored);
  }
});

test("a game saved in version 1 opens", async ({ page }) => {
  const game =
    '{"version":1,"geometry":{"size":4,"variant":"classic"},"clues":"1..4....2..3.3.2","moves":[{"place":{"row":1,"column":2,"digit":2}}],"undone":0}';
  const at = "#/play?puzzle=1..4....2..3.3.2&size=4";
  await page.addInitScript(
    ([key, value]) => localStorage.setItem(key, value),
    [`ninefold.game ${at}`, JSON.stringify({ version: 1, game, seconds: 3600, played: 0 })],
  );
  await page.goto(at);
  expect(await shownGrid(page)).toBe("12.4....2..3.3.2");
  await expect(page.getByRole("timer")).toHaveText(/^1:0\d:\d\d$/);
});

test("without storage the game goes on, with a warning", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new Error("denied");
      },
    }),
  );
  await play(page, EASY);
  await button(page, "Fill notes").click();
  await expect(page.getByRole("alert")).toContainText("a reload will lose the game");
  await expect(button(page, "Clear notes")).toBeVisible();
});

test("a long search can be cancelled, or left for another puzzle", async ({ page }) => {
  await page.goto("#/play?seed=1&clues=17&budget=4000000000");
  await button(page, "Cancel").click();
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await page.goto("#/play?seed=2&clues=17&budget=4000000000");
  await expect(button(page, "Cancel")).toBeVisible();
  await play(page, EASY);
  await expect(button(page, "Cancel")).toBeHidden();
});
