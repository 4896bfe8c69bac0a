import { writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Generator } from "ninefold";
import { pdf, png } from "ninefold/print";
import { MARKUP, button, downloaded, field, file, test } from "./support.js";

const SOUND = "1..4....2..3.3.2\n";
const preview = (page) => page.getByRole("img", { name: /Preview/ });

async function expectPdf(page, puzzles, layout) {
  expect((await downloaded(page, "Download PDF")).equals(pdf(puzzles, layout).bytes)).toBe(true);
}

test.beforeEach(({ page }) => page.goto("#/print"));

test("the preview follows the options, and the PDF is the library's", async ({ page }) => {
  await expect(page.getByText("6 puzzles · 4 pages")).toBeVisible();
  const width = (image) => image.decode().then(() => image.naturalWidth);
  expect(await preview(page).evaluate(width)).toBeGreaterThan(700);
  await field(page, "Seed").fill("7");
  await field(page, "Title").fill(MARKUP);
  await field(page, "Puzzles on a page").selectOption("6");
  await expect(page.getByText("6 puzzles · 2 pages")).toBeVisible();
  await button(page, "Next page").click();
  await expect(preview(page)).toHaveAccessibleName("Preview of page 2");
  const puzzles = new Generator({ seed: 7, level: "easy" }).puzzles(0, 6);
  const layout = { title: MARKUP, perPage: 6, worksheet: true };
  await expectPdf(page, puzzles, layout);
  await field(page, "Contents").selectOption("Answers only");
  await expectPdf(page, puzzles, { ...layout, answersOnly: true });
});

test("a worksheet can have other symbols, pieces to cut out and no level", async ({ page }) => {
  await field(page, "Seed").fill("7");
  await field(page, "Size").selectOption("4");
  await field(page, "Symbols").selectOption("Letters");
  await field(page, "Name of the level").fill("Green");
  const puzzles = new Generator({ seed: 7, level: "easy", size: 4 }).puzzles(0, 6);
  const layout = { title: "Sudoku", worksheet: true };
  await expectPdf(page, puzzles, { ...layout, symbols: "ABCD", levelNames: "Green" });
  await field(page, "My own letters").fill("ABBA");
  await expect(page.getByRole("alert")).toContainText("comes twice");

  await field(page, "Symbols").selectOption("My own pictures");
  const symbols = puzzles.slice(0, 4).map((puzzle) => png(puzzle, { dpi: 20 }));
  const files = symbols.map((bytes, index) => file(`${index}.png`, bytes));
  await field(page, "Choose a picture for each symbol").setInputFiles(files);
  await field(page, "Pieces to cut out").check();
  await field(page, "Hide the level").check();
  await expectPdf(page, puzzles, { ...layout, symbols, cutOuts: true, levelNames: "none" });
  await field(page, "Variant").selectOption("killer");
  await expect(page.getByRole("alert")).toContainText("need digits");
});

test("a book rises from easy to hard, and any page can be jumped to", async ({ page }) => {
  await field(page, "Book").check();
  await field(page, "Seed").fill("7");
  await field(page, "Level").selectOption("Easy to hard");
  const puzzles = new Generator({ seed: 7, level: { easy: 20, medium: 20, hard: 20 } }).puzzles();
  await expectPdf(page, puzzles, { title: "Sudoku", paper: "6x9", book: true });
  await field(page, "Page").fill("23");
  await expect(preview(page)).toHaveAccessibleName("Preview of page 23");
});

test("the user's choices outlast a switch to a book, and a reload", async ({ page }) => {
  await field(page, "Number of puzzles").fill("9");
  await field(page, "Paper").selectOption("letter");
  await field(page, "Book").check();
  await page.reload();
  await expect(field(page, "Book")).toBeChecked();
  await expect(field(page, "Number of puzzles")).toHaveValue("9");
  await expect(field(page, "Paper")).toHaveValue("letter");
});

test("a button gives different puzzles", async ({ page }) => {
  const before = await downloaded(page, "Download PDF");
  await button(page, "Different puzzles").click();
  expect((await downloaded(page, "Download PDF")).equals(before)).toBe(false);
});

test("while puzzles are made nothing old shows, and a change of language loses none", async ({
  page,
}) => {
  await expect(preview(page)).toBeVisible();
  await field(page, "Level").selectOption("extreme");
  await field(page, "Size").selectOption("12");
  await field(page, "Number of puzzles").fill("2000");
  await expect(page.getByText(/\d\d of 2,000/)).toBeVisible();
  await expect(preview(page)).toBeHidden();
  await expect(button(page, "Download PDF")).toBeHidden();
  const share = () => page.getByRole("progressbar").evaluate((bar) => bar.value);
  const before = await share();
  await field(page, "Printed in").selectOption("de");
  await field(page, "Language").selectOption("fr");
  expect(await share()).toBeGreaterThanOrEqual(before);
});

test("what cannot be printed gets its cause, and no stale preview", async ({ page }) => {
  await expect(button(page, "Download PDF")).toBeVisible();
  await field(page, "Number of puzzles").fill("0");
  await expect(page.getByRole("alert")).toContainText("from 1 to 2,000");
  await expect(button(page, "Download PDF")).toBeHidden();
  await field(page, "Use my own file").setInputFiles(file("many.txt", SOUND.repeat(2001)));
  await expect(page.getByRole("alert")).toContainText("over 2000 puzzles");
  await button(page, "Use new puzzles").click();
  await field(page, "Number of puzzles").fill("2");
  await expect(page.getByText("2 puzzles · 2 pages")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a file that has been corrected is read again", async ({ page }, testInfo) => {
  const path = testInfo.outputPath("mine.txt");
  writeFileSync(path, `${SOUND}1..1............\n`);
  await field(page, "Use my own file").setInputFiles(path);
  await expect(page.getByRole("alert")).toContainText("mine.txt:2");
  writeFileSync(path, SOUND);
  await field(page, "Choose the corrected file").setInputFiles(path);
  await expect(page.getByText("1 puzzle · 2 pages")).toBeVisible();
});

test("what an error recommends is on the page", async ({ page }) => {
  await field(page, "Variant").selectOption("gattai-8");
  await field(page, "Number of puzzles").fill("1");
  await field(page, "Paper").selectOption("a5");
  await field(page, "Large print").check();
  await expect(page.getByRole("alert")).toContainText("Choose larger paper");
  await expect(page.getByRole("alert")).toBeInViewport();
  await field(page, "Large print").uncheck();
  await field(page, "Paper").selectOption("a3");
  await expect(preview(page)).toBeVisible();
  await field(page, "Title").fill("𓀀");
  await expect(page.getByRole("alert")).toContainText("use your own font");
  await field(page, "Use my own font").setInputFiles(file("mine.ttf", "no font"));
  await expect(page.getByRole("alert")).not.toContainText("use your own font");
});

test("a PDF that was cancelled comes with Try again", async ({ page, context, browserName }) => {
  test.skip(browserName === "firefox", "Playwright does not route its workers' requests");
  await expect(preview(page)).toBeVisible();
  await context.route("**/print_bg*.wasm", () => undefined);
  await button(page, "Download PDF").click();
  await button(page, "Cancel").click();
  await context.unrouteAll({ behavior: "ignoreErrors" });
  expect(String((await downloaded(page, "Try again")).subarray(0, 4))).toBe("%PDF");
});
