import { expect } from "@playwright/test";
import { EASY, button, cell, field, link, play, shownGrid, test } from "./support.js";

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
  const hint = page.locator(".hint");
  await button(page, "Hint").click();
  await expect(hint).toContainText("Look in columns 2 and 8. The technique is X-wing.");
  await expect(hint).toContainText("A digit's places in two rows");
  await button(page, "Tell me more").click();
  await button(page, "Tell me more").click();
  await expect(hint).toContainText("Step 1 of 2");
  await expect(hint).not.toContainText("Place");
  await button(page, "Next step").click();
  await field(page, "Language").selectOption("de");
  await expect(hint).toContainText("Trage die 7 in r5c1 ein.");
  await page.locator(".language select").selectOption("en");
  await button(page, "Do it").click();
  await expect.poll(async () => (await shownGrid(page))[36]).toBe("7");
});

test("each step of a long hint is drawn, in view, with the numbers of its lines", async ({
  page,
}) => {
  await play(page, { level: "medium", seed: "2027-01-15", variant: "killer" });
  const hint = page.getByRole("region", { name: "Hint" });
  for (let number = 1; ; number++) {
    for (const name of ["Hint", "Tell me more", "Tell me more"]) await button(page, name).click();
    if (number === 13) break;
    await expect(button(page, "Tell me more")).toBeHidden();
    while (await button(page, "Next step").isVisible()) await button(page, "Next step").click();
    await button(page, "Do it").click();
    await expect(page.getByRole("gridcell", { name: /column \d, \d/ })).toHaveCount(number);
  }
  const pictures = new Set();
  for (const step of [1, 2, 3, 4]) {
    await expect(hint.getByRole("heading")).toHaveText(`Step ${step} of 4`);
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
    await expect(hint).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator(".board .number")).toHaveCount(18);
    pictures.add(await page.locator(".board-sheet svg").innerHTML());
    if (step < 4) await button(page, "Next step").click();
  }
  expect(pictures.size).toBe(4);
});

test("an enlarged board scrolls to the cells of a hint", async ({ page }) => {
  await play(page, { ...EASY, variant: "samurai" });
  for (let times = 0; times < 3; times++) await button(page, "Enlarge the board").click();
  await page.locator(".board-frame").evaluate((frame) => frame.scrollTo(1e4, 1e4));
  for (const name of ["Hint", "Tell me more", "Tell me more"]) await button(page, name).click();
  await expect(page.locator(".told")).toBeInViewport({ ratio: 0.99 });
});

test("a hint links to its lesson, and the lesson to practice", async ({ page }) => {
  const puzzle =
    "893471265546923.7.172865394.1...6.4...415.9.66.8294.....75496...61...45.4..612...";
  await page.goto(`#/play?puzzle=${puzzle}`);
  await button(page, "Hint").click();
  await link(page, "Lesson: X-wing").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("X-wing");
  await expect(page.locator(".cross").first()).toBeAttached();
  await link(page, "Practise it").click();
  await expect(page.getByRole("grid", { name: "Puzzle" })).toBeVisible();
});
