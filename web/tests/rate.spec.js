import { expect } from "@playwright/test";
import { Generator, rate } from "ninefold";
import { generateCsv, gradeFile } from "ninefold/files";
import { MARKUP, button, cell, downloaded, file, shownGrid, test } from "./support.js";

const puzzle = new Generator({ seed: 42 }).puzzle(0);

async function paste(page, text) {
  await page.getByLabel("Puzzles").fill(text);
  await button(page, "Rate").click();
}

test.beforeEach(({ page }) => page.goto("#/rate"));

test("a pasted puzzle is rated, stepped through and played", async ({ page }) => {
  await paste(page, puzzle.clues.replace(/.{9}/g, "$&\n"));
  await expect(page.getByRole("heading", { name: "One solution" })).toBeVisible();
  await expect(page.locator(".facts")).toContainText(
    `LevelHardEffort1,165Rating${rate(puzzle).se.toFixed(1)}`,
  );
  await button(page, "Step through").click();
  await button(page, "Next").click();
  await expect(page.getByRole("heading", { name: /Step 2 of \d+/ })).toBeVisible();
  expect((await shownGrid(page)).replaceAll(".", "")).toHaveLength(26);
  await button(page, "Answer").click();
  expect(await shownGrid(page)).toBe(puzzle.solution);
  await page.getByRole("link", { name: "Play it" }).click();
  await expect(page.getByRole("heading", { name: "Your puzzle" })).toBeVisible();
  expect(await shownGrid(page)).toBe(puzzle.clues);
});

test("a broken puzzle is diagnosed on the board, and mended there", async ({ page }) => {
  await paste(page, `8${puzzle.clues.slice(1)}`);
  await expect(page.getByRole("heading", { name: "Clues clash" })).toBeVisible();
  await expect(page.getByRole("gridcell", { name: /problem/ })).toHaveCount(2);
  await button(page, "Edit").click();
  await cell(page, 0).click();
  await button(page, "Blank").click();
  await button(page, "Rate this grid").click();
  await expect(page.getByRole("heading", { name: "One solution" })).toBeVisible();
});

test("a grid is typed in", async ({ page }) => {
  await button(page, "Type in a grid").click();
  await expect(cell(page, 0)).toBeFocused();
  await page.keyboard.type(`${puzzle.clues.replace("8", "0")}\n`);
  await expect(page.getByRole("heading", { name: "Several solutions" })).toBeVisible();
  expect(await shownGrid(page)).toBe(puzzle.clues.replace("8", "."));
});

test("text with no puzzle gets its cause", async ({ page }) => {
  await paste(page, puzzle.clues.slice(1));
  await expect(page.getByRole("alert")).toContainText(/text:1: .*80/);
});

test("a dropped file gives a table, a histogram and a CSV, and its text stays text", async ({
  page,
}) => {
  const text = `name,puzzle\n"${MARKUP.replaceAll('"', '""')}",${puzzle.clues}\n=1+1,${puzzle.clues}\nshort,123\n`;
  const dataTransfer = await page.evaluateHandle((content) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([content], "mine.csv"));
    return dropped;
  }, text);
  await page.getByLabel("Puzzles").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("heading", { name: "3 rows in mine.csv" })).toBeVisible();
  await expect(page.getByRole("cell", { name: MARKUP })).toBeVisible();
  await expect(page.getByRole("table", { name: "Level" })).toHaveText("LevelHard2");
  await expect(page.getByRole("listitem")).toContainText("mine.csv:4");
  expect(String(await downloaded(page, "Download CSV"))).toBe(gradeFile(text, { se: true }).csv);
});

test("a row of a chosen file is shown with its cages", async ({ page }) => {
  const killers = generateCsv({ seed: 1, variant: "killer", level: "easy" }, { count: 2 });
  await page.getByLabel("Choose a file").setInputFiles(file("killers.csv", killers));
  await button(page, "Show line 3").click();
  await expect(cell(page, 0)).toHaveAccessibleName(/cage of/);
  await page.getByRole("link", { name: "Play it" }).click();
  await expect(page.getByLabel("Variant")).toHaveValue("killer");
});
