import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, downloaded, test } from "./support.js";

test.beforeEach(({ page }) => page.goto("#/make"));

test("the set is the command's, and the command is shown", async ({ page }) => {
  await page.getByLabel("Seed").fill("42");
  await page.getByLabel("Count").fill("20");
  await expect(page.getByRole("code")).toHaveText(
    "ninefold generate --seed 42 -n 20 -o puzzles.csv",
  );
  await button(page, "Make the set").click();
  const sample = readFileSync(new URL("../../output/sample.csv", import.meta.url), "utf8");
  await expect(page.getByRole("region")).toContainText(sample.split("\n")[1]);
  expect(String(await downloaded(page, "Download CSV"))).toBe(sample);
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
  await page.getByLabel("Count").fill("100000");
  await button(page, "Make the set").click();
  await expect(page.getByText(/\d of 100,000/)).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await page.getByLabel("Count").fill("2");
  await button(page, "Make the set").click();
  await expect(page.getByRole("heading", { name: "2 puzzles" })).toBeVisible();
});
