import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Generator, rate } from "ninefold";
import { generateCsv, gradeFile } from "ninefold/files";
import {
  MARKUP,
  button,
  cell,
  downloaded,
  downloadNames,
  field,
  file,
  shownGrid,
  test,
} from "./support.js";

const puzzle = new Generator({ seed: 42 }).puzzle(0);

async function paste(page, text) {
  await field(page, "Puzzles").fill(text);
  await button(page, "Rate").click();
}

async function choose(page, name, content) {
  await field(page, "File").check();
  await field(page, "Choose a file").setInputFiles(file(name, content));
}

async function typeIn(page, keys) {
  await field(page, "Type in a grid").check();
  await cell(page, 0).click();
  await page.keyboard.type(keys);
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
  await expect(page.getByRole("grid", { name: "Clues" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Clues clash" })).toBeVisible();
  await expect(page.getByRole("gridcell", { name: /problem/ })).toHaveCount(2);
  await cell(page, 0).click();
  await button(page, "Blank").click();
  await expect(page.getByRole("heading", { name: "One solution" })).toBeVisible();
});

test("a typed grid is the one rated, and outlasts the other sources and a reload", async ({
  page,
}) => {
  await paste(page, puzzle.clues);
  await expect(page.getByRole("heading", { name: "One solution" })).toBeVisible();
  await typeIn(page, puzzle.clues.replace("8", "0"));
  await expect(button(page, "Rate")).toBeHidden();
  await button(page, "Rate this grid").click();
  await expect(page.getByRole("heading", { name: "Several solutions" })).toBeInViewport();
  await field(page, "Paste").check();
  await page.reload();
  await expect(field(page, "Puzzles")).toHaveValue(puzzle.clues);
  await field(page, "Type in a grid").check();
  expect(await shownGrid(page)).toBe(puzzle.clues.replace("8", "."));
});

test("Backspace takes back the digit just typed, and Undo a clearing", async ({ page }) => {
  await typeIn(page, "123");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("7");
  await button(page, "Clear all").click();
  await button(page, "Undo").click();
  expect(await shownGrid(page)).toBe("17".padEnd(81, "."));
});

test("a variant that is chosen after typing counts, and another size loses nothing", async ({
  page,
}) => {
  const { clues } = new Generator({ seed: 1, variant: "x" }).puzzle(0);
  await typeIn(page, `${clues}\n`);
  await expect(page.getByRole("heading", { name: "Several solutions" })).toBeVisible();
  await field(page, "Variant").selectOption("x");
  await expect(page.getByRole("heading", { name: "One solution" })).toBeVisible();
  await field(page, "Size").selectOption("4");
  await expect.poll(() => shownGrid(page)).toBe(".".repeat(16));
  await field(page, "Size").selectOption("9");
  await expect.poll(() => shownGrid(page)).toBe(clues);
});

test("the rules of a link that were not read are mentioned", async ({ page }) => {
  const cells = [...puzzle.clues].map((digit) =>
    digit === "." ? {} : { value: Number(digit), given: true },
  );
  const grid = Array.from({ length: 9 }, (_, row) => cells.slice(row * 9, row * 9 + 9));
  await paste(page, JSON.stringify({ size: 9, grid, ruleset: "The corners are odd." }));
  await expect(page.getByRole("alert")).toContainText("rules that were not read");
});

test("text with no puzzle gets its cause", async ({ page }) => {
  await paste(page, puzzle.clues.slice(1));
  await expect(page.getByRole("alert")).toContainText("80");
  await field(page, "Puzzles").fill(puzzle.clues);
  await expect(page.getByRole("alert")).toBeHidden();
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
  await field(page, "Puzzles").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("heading", { name: "3 rows in mine.csv" })).toBeVisible();
  await expect(page.getByRole("cell", { name: MARKUP })).toBeVisible();
  await expect(page.getByRole("table", { name: "Level" })).toHaveText("LevelHard2");
  await expect(page.getByText("1 row has a problem.")).toBeVisible();
  expect(String(await downloaded(page, "Download CSV"))).toBe(
    gradeFile(text, { name: "mine.csv", se: true, note: true }).csv,
  );
});

test("a row of a chosen file is shown with its cages, and with no rating", async ({ page }) => {
  const killers = generateCsv({ seed: 1, variant: "killer", level: "easy" }, { count: 2 });
  await choose(page, "killers.csv", killers);
  await button(page, "Show line 3").click();
  await expect(cell(page, 0)).toHaveAccessibleName(/Cage \d/);
  await expect(page.locator(".facts")).toContainText("Effort");
  await expect(page.locator(".facts")).not.toContainText("Rating");
  await page.getByRole("link", { name: "Play it" }).click();
  await expect(page.getByLabel("Variant")).toHaveValue("killer");
});

test("every problem of a file can be reached, and is in the download", async ({ page }) => {
  const puzzles = new Generator({ seed: 1, level: "easy" }).puzzles(0, 70);
  const rows = puzzles.map(
    ({ clues, solution }, index) => `${clues},${index < 10 ? solution : puzzle.solution}`,
  );
  await choose(page, "week.12.csv", ["puzzle,solution", ...rows].join("\n"));
  await expect(page.getByText("60 rows have a problem.")).toBeVisible();
  await button(page, "Show the problems").click();
  await field(page, "Page").fill("3");
  await expect(page.locator(".rows .note")).toHaveText(Array(10).fill(/solution/));
  await field(page, "Search").fill(puzzles[69].clues);
  await expect(page.getByRole("button", { name: /Show line/ })).toHaveText(["71"]);
  const lines = String(await downloaded(page, "Download CSV"))
    .trim()
    .split("\n");
  expect(await downloadNames(page)).toEqual(["week.12-graded.csv"]);
  expect(lines[0].split(",")).toContain("note");
  expect(lines.slice(1).filter((line) => /solution/.test(line))).toHaveLength(60);
});

test("a workbook's rows name their sheets", async ({ page }) => {
  await choose(
    page,
    "mine.xlsx",
    readFileSync(new URL("../../tests/data/three-sheets.xlsx", import.meta.url)),
  );
  await expect(page.getByRole("columnheader").nth(1)).toHaveText("sheet");
  const sheets = await page.locator(".rows td:first-of-type").allTextContents();
  expect(new Set(sheets).size).toBeGreaterThan(1);
});

test("the puzzle column can be chosen", async ({ page }) => {
  const other = new Generator({ seed: 1, level: "easy" }).puzzle(0).clues;
  await choose(page, "two.csv", `first,second\n${puzzle.clues},${other}\n`);
  for (const [column, clues] of [
    ["second", other],
    ["first", puzzle.clues],
  ]) {
    await field(page, "Puzzle column").fill(column);
    await expect.poll(() => shownGrid(page)).toBe(clues);
  }
});

test("a second tab keeps what was typed in the first", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto("#/rate");
  await field(other, "Type in a grid").check();
  await expect(cell(other, 0)).toBeVisible();
  await page.bringToFront();
  await typeIn(page, "123");
  await expect.poll(() => shownGrid(other)).toBe("123".padEnd(81, "."));
});
