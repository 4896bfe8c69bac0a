import { expect } from "@playwright/test";
import { Generator, choices } from "ninefold";
import {
  EASY,
  MARKUP,
  blanksOf,
  button,
  cell,
  expectNoSidewaysScroll,
  field,
  link,
  play,
  shownGrid,
  stored,
  test,
  write,
} from "./support.js";

test("the home address opens today's puzzle on every day, and has a lasting link", async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date(2027, 0, 1, 23, 30));
  await page.goto("");
  const today = new Generator({ seed: "2027-01-01", level: "medium" });
  expect(await shownGrid(page)).toBe(today.puzzle(0).clues);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Today's puzzle");
  await expect(link(page, "1 January 2027")).toHaveAttribute(
    "href",
    "#/play?level=medium&seed=2027-01-01",
  );
  const bookmark = page.url();
  await link(page, "Another puzzle").click();
  await expect.poll(() => shownGrid(page)).toBe(today.puzzle(1).clues);
  await page.clock.setFixedTime(new Date(2027, 0, 2, 8));
  await page.goto(bookmark);
  await expect(link(page, "2 January 2027")).toBeVisible();
});

test("in a tab that was left open overnight, Play leads to the new day", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 1, 23, 30));
  await page.goto("#/play");
  await expect(link(page, "1 January 2027")).toBeVisible();
  await page.clock.setFixedTime(new Date(2027, 0, 2, 8));
  await link(page, "Play").click();
  await expect(link(page, "2 January 2027")).toBeVisible();
});

test("the home address opens the kind of puzzle that was last chosen", async ({ page }) => {
  await page.goto("");
  await field(page, "Size").selectOption("6");
  await expect(page.getByRole("gridcell")).toHaveCount(36);
  await page.goto("");
  await expect(page.getByRole("gridcell")).toHaveCount(36);
});

test("only levels that exist are on offer, and an address with another is told so", async ({
  page,
}) => {
  await play(page, { seed: 1, level: "hard" });
  await field(page, "Variant").selectOption("killer");
  await field(page, "Size").selectOption("4");
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await expect(field(page, "Level").getByRole("option", { name: "Hard" })).toHaveCount(0);
  await page.goto("#/play?level=hard&seed=1&size=4&variant=killer");
  await expect(page.getByRole("alert")).toContainText("no puzzle of this kind at this level");
});

test("every variant is a tap away, and fits the page", async ({ page }) => {
  await play(page, EASY);
  for (const { variant } of choices().variants.slice(1)) {
    await page.getByLabel("Variant").selectOption(variant);
    await expect(page).toHaveURL(new RegExp(`variant=${variant}$`));
    await expect
      .poll(() => shownGrid(page))
      .toBe(new Generator({ ...EASY, variant }).puzzle(0).clues);
    await expectNoSidewaysScroll(page);
  }
  await page.getByLabel("Variant").selectOption("killer");
  await expect(cell(page, 0)).toHaveAccessibleName(/Cage \d+ r1c1/);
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

test("a pause, and the time before the first move, outlast a reload", async ({ page }) => {
  await page.clock.install();
  await play(page, EASY);
  await expect(page.getByRole("timer")).not.toHaveText("0:00");
  await page.clock.fastForward("05:00");
  await button(page, "Pause").click();
  await expect(page.getByRole("grid")).toBeHidden();
  await page.clock.fastForward("30:00");
  await stored(page, "clocks", ([clock]) => clock?.isPaused === true);
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText(/^[5-9]:\d\d$/);
  await button(page, "Resume").click();
  await expect(page.getByRole("grid")).toBeVisible();
});

test("a restart clears the time, and undo brings both back", async ({ page }) => {
  await page.clock.install();
  const { clues } = await play(page, EASY);
  await write(page, clues.indexOf("."), "1");
  await expect.poll(() => shownGrid(page)).not.toBe(clues);
  await page.clock.fastForward("20:00");
  await button(page, "Restart").click();
  await expect(page.getByRole("timer")).toHaveText(/^[01]:\d\d$/);
  expect(await shownGrid(page)).toBe(clues);
  await button(page, "Undo").click();
  await expect(page.getByRole("timer")).toHaveText(/^2\d:\d\d$/);
  expect(await shownGrid(page)).toBe(clues.replace(".", "1"));
});

test("a double tap on the last digit leaves the result in view", async ({ page }) => {
  const { solution } = new Generator(EASY).puzzle(0);
  const at = `#/play?puzzle=.${solution.slice(1)}`;
  await page.goto(at);
  await cell(page, 0).click();
  await button(page, solution[0]).dblclick({ delay: 150 });
  await expect(page.getByRole("heading", { name: /Solved in/ })).toBeInViewport();
  expect(await shownGrid(page)).toBe(solution);
  expect(new URL(page.url()).hash).toBe(at);
});

test("Space switches notes, whichever button was clicked last", async ({ page }) => {
  const { clues } = await play(page, EASY);
  const [blank] = blanksOf(clues);
  await write(page, blank, "Fill notes");
  await expect(button(page, "Clear notes")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(button(page, "Centre")).toHaveAttribute("aria-pressed", "true");
  await expect(cell(page, blank)).toHaveAccessibleName(/notes/);
});

test("a bad address gets a message", async ({ page }) => {
  for (const [address, cause] of [
    ["#/nowhere", "nothing at this address"],
    ["#/play?level=brutal", "brutal"],
    ["#/play?seed=1&size=7", "7x7"],
    ["#/play?seed=1&index=-1", "index must be"],
    ["#/play?seed=1&colour=%E0%A4", "colour"],
    ["#/play?puzzle=123", "81"],
    ["#/play?variant=constructor", "constructor"],
    ["#/lesson?technique=toString", "toString"],
    [`#/play?seed=1&variant=${encodeURIComponent(MARKUP)}`, "<img src=x"],
  ]) {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await link(page, "Play today's puzzle").click();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
});

test("a long search can be cancelled, or left for another puzzle", async ({ page }) => {
  await page.goto("#/play?seed=1&clues=17&budget=4000000000");
  await button(page, "Cancel").press("Enter");
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await expect(button(page, "Try again")).toBeFocused();
  await page.goto("#/play?seed=2&clues=17&budget=4000000000");
  await expect(button(page, "Cancel")).toBeVisible();
  await play(page, EASY);
  await expect(button(page, "Cancel")).toBeHidden();
});

test("a search that finds nothing says so in a player's words", async ({ page }) => {
  await page.goto("#/play?seed=1&clues=17&budget=5");
  await expect(page.getByRole("alert")).toContainText("A long search found nothing.");
  await expect(page.getByRole("alert")).not.toContainText("budget");
});
