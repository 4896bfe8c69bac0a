import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { Generator } from "ninefold";

/** Every test also fails on an uncaught error, or on a request to another host. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    page.on(
      "request",
      (request) =>
        new URL(request.url()).origin === new URL(baseURL).origin || faults.push(request.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const cell = (page, index) => page.getByRole("gridcell").nth(index);

/** The grid that a screen reader is told of. */
export async function shownGrid(page) {
  await expect(cell(page, 0)).toHaveAccessibleName(/Row 1/);
  const labels = await page
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((own) => own.ariaLabel));
  return labels.map((label) => /^(?:clue )?(\w)$/.exec(label.split(", ")[2])?.[1] ?? ".").join("");
}

/** Opens a puzzle, and gives what the library says it is. */
export async function play(page, request) {
  await page.goto(`#/play?${new URLSearchParams(request)}`);
  const puzzle = new Generator(request).puzzle(0);
  await expect.poll(() => shownGrid(page)).toBe(puzzle.clues);
  return puzzle;
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

export function file(name, text) {
  return { name, mimeType: "text/plain", buffer: Buffer.from(text) };
}

export const MARKUP = `<img src=x onerror="throw 1">`;
