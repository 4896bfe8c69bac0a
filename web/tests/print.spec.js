import { expect } from "@playwright/test";
import { Generator } from "ninefold";
import { pdf } from "ninefold/print";
import { MARKUP, button, downloaded, file, test } from "./support.js";

test.beforeEach(({ page }) => page.goto("#/print"));

test("the preview follows the options, and the PDF is the library's", async ({ page }) => {
  const preview = page.getByRole("img", { name: /Preview/ });
  await expect(page.getByText("Page 1 of 4")).toBeVisible();
  expect(
    await preview.evaluate((image) => image.decode().then(() => image.naturalWidth)),
  ).toBeGreaterThan(700);
  await page.getByLabel("Seed").fill("7");
  await page.getByLabel("Title").fill(MARKUP);
  await page.getByLabel("Per page").selectOption("6");
  await expect(page.getByText("Page 1 of 2")).toBeVisible();
  await button(page, "Next").click();
  await expect(preview).toHaveAccessibleName("Preview of page 2");
  const puzzles = new Generator({ seed: 7, level: "easy" }).puzzles(0, 6);
  const expected = pdf(puzzles, { title: MARKUP, perPage: 6, worksheet: true });
  expect((await downloaded(page, "Download PDF")).equals(expected.bytes)).toBe(true);
});

test("a book rises from easy to hard", async ({ page }) => {
  await page.getByLabel("Book").check();
  await page.getByLabel("Seed").fill("7");
  await page.getByLabel("Level").selectOption("Easy to hard");
  const puzzles = new Generator({ seed: 7, level: { easy: 20, medium: 20, hard: 20 } }).puzzles();
  const expected = pdf(puzzles, { title: "Sudoku", paper: "6x9", book: true });
  expect((await downloaded(page, "Download PDF")).equals(expected.bytes)).toBe(true);
});

test("what cannot be printed gets its cause, and no stale preview", async ({ page }) => {
  await expect(button(page, "Download PDF")).toBeVisible();
  await page.getByLabel("Count").fill("0");
  await expect(page.getByRole("alert")).toContainText("Count");
  await expect(button(page, "Download PDF")).toBeHidden();
  await page
    .getByLabel("Use my own file")
    .setInputFiles(file("mine.txt", "1..4....2..3.3.2\n1..1............\n"));
  await expect(page.getByRole("alert")).toContainText("mine.txt:2");
  await button(page, "Use new puzzles").click();
  await page
    .getByLabel("Use my own file")
    .setInputFiles(file("many.txt", "1..4....2..3.3.2\n".repeat(2001)));
  await expect(page.getByRole("alert")).toContainText("over 2000 puzzles");
  await button(page, "Use new puzzles").click();
  await page.getByLabel("Use my own file").setInputFiles(file("sound.txt", "1..4....2..3.3.2\n"));
  await expect(page.getByText("Page 1 of 2")).toBeVisible();
});
