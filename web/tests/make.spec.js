import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, downloaded, downloadNames, field, test } from "./support.js";

test.beforeEach(({ page }) => page.goto("#/make"));

test("the set is the command's, and the command is shown", async ({ page }) => {
  await page.getByLabel("Seed").fill("42");
  await field(page, "Number of puzzles").fill("20");
  await expect(page.getByRole("code")).toHaveText(
    "ninefold generate --seed 42 -n 20 -o puzzles.csv",
  );
  await button(page, "Make the set").click();
  const sample = readFileSync(new URL("../../output/sample.csv", import.meta.url), "utf8");
  await expect(page.getByRole("region")).toContainText(sample.split("\n")[1]);
  expect(String(await downloaded(page, "Download CSV"))).toBe(sample);
});

test("the browser saves the file", async ({ page, browserName }) => {
  test.skip(browserName === "firefox", "Playwright is not told of its downloads");
  await button(page, "Make the set").click();
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download CSV").click(),
  ]);
  expect(
    readFileSync(await saved.path(), "utf8")
      .trim()
      .split("\n"),
  ).toHaveLength(101);
});

test("the command is quoted for a shell", async ({ page }) => {
  await page.getByLabel("Seed").fill("-Ann's $HOME");
  await page.getByLabel("Variant").selectOption("jigsaw");
  await page.getByLabel("Size").selectOption("7");
  await page.getByLabel("Variant").selectOption("killer");
  await expect(page.getByRole("code")).toContainText(
    String.raw`--seed='-Ann'\''s $HOME' --variant killer -n`,
  );
});

test("a long run shows progress, and can be cancelled and followed by another", async ({
  page,
}) => {
  await page.getByLabel("Level").selectOption("extreme");
  await field(page, "Number of puzzles").fill("100000");
  await button(page, "Make the set").click();
  await expect(page.getByText(/\d of 100,000/)).toBeVisible();
  await button(page, "Cancel").press("Enter");
  await expect(button(page, "Try again")).toBeFocused();
  await field(page, "Number of puzzles").fill("2");
  await button(page, "Make the set").click();
  await expect(page.getByRole("heading", { name: "2 puzzles" })).toBeVisible();
});

test("the command shows every space of a seed", async ({ page }) => {
  await field(page, "Seed").fill("week  12");
  expect(await page.getByRole("code").innerText()).toContain("--seed 'week  12'");
});

test("an edit ends a run and removes a result, so that both describe the form", async ({
  page,
}) => {
  await field(page, "Level").selectOption("extreme");
  await field(page, "Number of puzzles").fill("100000");
  await button(page, "Make the set").click();
  await expect(button(page, "Cancel")).toBeVisible();
  await field(page, "Number of puzzles").fill("1");
  await expect(button(page, "Cancel")).toBeHidden();
  await button(page, "Make the set").click();
  await expect(page.getByRole("heading", { name: "1 puzzle" })).toBeInViewport();
  await field(page, "Seed").fill("another");
  await expect(button(page, "Download CSV")).toBeHidden();
  await page.reload();
  await expect(page.getByRole("code")).toContainText("--seed another --level extreme -n 1 ");
});

test("a wrong count is told at its field until it is mended", async ({ page }) => {
  const count = field(page, "Number of puzzles");
  await count.fill("0");
  await expect(count).toHaveAccessibleDescription("Type a whole number from 1 to 100,000.");
  await count.fill("3");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a double click downloads once", async ({ page, browserName }) => {
  test.skip(browserName === "firefox", "Playwright gives it two single clicks");
  await button(page, "Make the set").dblclick();
  await button(page, "Download CSV").dblclick();
  await field(page, "Number of puzzles").fill("1");
  await button(page, "Make the set").click();
  await downloaded(page, "Download CSV");
  expect(await downloadNames(page)).toEqual(["puzzles.csv", "puzzles.csv"]);
});
