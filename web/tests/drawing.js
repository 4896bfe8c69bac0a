// Drawing on the editor of Set and Rate. Cells are named as in rules, such as "r1c2".
import { expect } from "@playwright/test";
import { button, cell, field } from "./support.js";

export async function startDraft(page, { id = "mine", size } = {}) {
  await page.goto(`#/set?draft=${id}`);
  await expect(cell(page, 0)).toBeVisible();
  if (size) await chooseSize(page, size);
}

export async function chooseSize(page, size) {
  await field(page, "Size").selectOption(String(size));
  await expect(page.getByRole("gridcell")).toHaveCount(size * size);
}

export async function take(page, group, kind) {
  await button(page, group).click();
  if (kind) await field(page, "Kind of rule").selectOption(kind);
}

/** Where cells are on the screen. A row or a column may be a fraction, or lie in the margin. */
export async function pointsOf(page, cells) {
  const { x, y, side } = await cell(page, 0).evaluate((first) => {
    first.closest(".board").scrollIntoView({ block: "nearest" });
    const { x, y, width } = first.getBoundingClientRect();
    return { x, y, side: width };
  });
  return [...cells.matchAll(/r([\d.]+)c([\d.]+)/g)].map(([, row, column]) => ({
    x: x + (column - 0.5) * side,
    y: y + (row - 0.5) * side,
  }));
}

export async function drag(page, cells) {
  const [first, ...others] = await pointsOf(page, cells);
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of others) await page.mouse.move(x, y);
  await page.mouse.up();
}

export async function tap(page, cells) {
  for (const { x, y } of await pointsOf(page, cells)) await page.mouse.click(x, y);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export function rules(page) {
  return page.getByRole("list", { name: "Rules" }).getByRole("listitem");
}

/** Whatever has been found of them. */
export async function expectRules(page, names) {
  const texts = async () =>
    (await rules(page).allTextContents()).map((it) => it.replace(/ (spare|clashes|)$/, ""));
  await expect.poll(texts).toEqual(names);
}

export const headline = (page) => page.locator(".headline");

/** The findings push down what is below them as they arrive, so a click there must wait for them. */
export async function settled(page) {
  await expect(page.locator(".findings")).toHaveAttribute("data-busy", "false");
}

export async function openText(page, text) {
  const before = page.url();
  await field(page, "A link or a puzzle to open").fill(text);
  await settled(page);
  await button(page, "Open").click();
  await expect(page).not.toHaveURL(before);
}

/** Puts some records among the drafts, and gives all that are there. */
export function records(page, added = []) {
  const use = (added) =>
    new Promise((resolve) => {
      indexedDB.open("ninefold drafts").onsuccess = ({ target: { result: base } }) => {
        const store = base.transaction("drafts", "readwrite").objectStore("drafts");
        for (const record of added) store.put(record);
        store.getAll().onsuccess = ({ target }) => {
          base.close();
          resolve(target.result);
        };
      };
    });
  return page.evaluate(use, added);
}
