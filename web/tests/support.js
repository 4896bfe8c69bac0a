import { test as base, expect } from "@playwright/test";
import { Generator } from "ninefold";

/** Playwright is not told of Firefox's downloads, so the page notes what it offers. */
function noteDownloads() {
  const { click } = HTMLAnchorElement.prototype;
  const { createObjectURL } = URL;
  const blobs = {};
  window.downloads = [];
  URL.createObjectURL = (blob) => {
    const address = createObjectURL(blob);
    blobs[address] = blob;
    return address;
  };
  HTMLAnchorElement.prototype.click = function () {
    window.downloads.push({ name: this.download, blob: blobs[this.href] });
    click.call(this);
  };
}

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
    await page.addInitScript(noteDownloads);
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const field = (page, name) => page.getByLabel(name, { exact: true });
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

export function downloadNames(page) {
  return page.evaluate(() => window.downloads.map(({ name }) => name));
}

export async function downloaded(page, name) {
  const { length } = await downloadNames(page);
  await button(page, name).click();
  await expect.poll(() => downloadNames(page)).toHaveLength(length + 1);
  const bytes = await page.evaluate(async () => {
    const buffer = await window.downloads.at(-1).blob.arrayBuffer();
    return btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(""));
  });
  return Buffer.from(bytes, "base64");
}

export function file(name, text) {
  return { name, mimeType: "text/plain", buffer: Buffer.from(text) };
}

export const MARKUP = `<img src=x onerror="throw 1">`;

export const EASY = { seed: "1", level: "easy" };

/** The places of a grid's empty cells. */
export function blanksOf(grid) {
  return [...grid].flatMap((symbol, index) => (symbol === "." ? [index] : []));
}

export async function write(page, index, ...keys) {
  await cell(page, index).click();
  for (const key of keys) await button(page, key).click();
}

/** Waits until the records of one of the database's stores pass a test. */
export async function stored(page, store, passes) {
  const read = (name) =>
    new Promise((resolve) => {
      indexedDB.open("ninefold").onsuccess = ({ target: { result: base } }) => {
        base.transaction(name).objectStore(name).getAll().onsuccess = ({ target }) => {
          base.close();
          resolve(target.result);
        };
      };
    });
  await expect.poll(async () => passes(await page.evaluate(read, store))).toBe(true);
}

export async function expectNoSidewaysScroll(page) {
  const overflow = () =>
    document.documentElement.scrollWidth - document.documentElement.clientWidth;
  expect(await page.evaluate(overflow)).toBe(0);
}
