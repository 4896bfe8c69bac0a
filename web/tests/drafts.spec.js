import { expect } from "@playwright/test";
import { drag, expectRules, openText, records, settled, startDraft, take } from "./drawing.js";
import { EASY, MARKUP, button, cell, field, link, play, shownGrid, test } from "./support.js";

const drafts = (page) => page.getByRole("list", { name: "Drafts" }).getByRole("listitem");

async function typeAt(page, index, keys) {
  await cell(page, index).focus();
  await page.keyboard.type(keys);
}

test("drafts are saved with their undo, and can be reopened, deleted and brought back", async ({
  page,
}) => {
  await startDraft(page, { size: 4 });
  await take(page, "Lines");
  await drag(page, "r1c1 r1c3");
  await field(page, "Title").fill(MARKUP);
  await expect(drafts(page)).toContainText([MARKUP]);
  expect(await records(page)).toMatchObject([{ version: 1, id: "mine", title: MARKUP }]);
  await settled(page);
  await button(page, "New draft").click();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await typeAt(page, 0, "5");
  await expect(drafts(page)).toContainText(["Untitled", MARKUP]);

  await page.goto("#/set");
  await page.reload();
  await expect(cell(page, 0)).toHaveAccessibleName(/clue 5/);
  await settled(page);
  await button(page, `Delete ${MARKUP}`).click();
  await button(page, "Bring it back").click();
  await drafts(page).getByRole("link", { name: MARKUP }).click();
  await expectRules(page, ["Thermometer r1c1 r1c2 r1c3"]);
  await button(page, "Undo").click();
  await expectRules(page, []);
  await expect(drafts(page)).toContainText([MARKUP, "Untitled"]);
  await settled(page);
  await button(page, `Delete ${MARKUP}`).click();
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  expect(await records(page)).toHaveLength(1);
});

test("a draft that cannot be read is reported and left alone, as the games are", async ({
  page,
}) => {
  await play(page, EASY);
  await button(page, "Fill notes").click();
  await expect(button(page, "Clear notes")).toBeVisible();
  await startDraft(page);
  const unreadable = [
    { id: "damaged", version: 1, title: "", grids: [null], undone: 0, edited: 1, stamp: "" },
    { id: "later", version: 2 },
  ];
  await records(page, unreadable);
  for (const [id, words] of [
    ["damaged", "is damaged"],
    ["later", "later version"],
  ]) {
    await page.goto(`#/set?draft=${id}`);
    await expect(page.getByRole("alert")).toContainText(words);
  }
  await button(page, "New draft").click();
  await typeAt(page, 0, "5");
  await expect(drafts(page)).toContainText(["Untitled", "is damaged", "later version"]);
  expect(await records(page)).toEqual(expect.arrayContaining(unreadable));
  await link(page, "Play").click();
  await expect(button(page, "Clear notes")).toBeVisible();
});

test("a second tab follows the first, and a change that it has missed is not overwritten", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await startDraft(other);
  await page.bringToFront();
  await startDraft(page);
  await typeAt(page, 0, "12");
  await expect.poll(() => shownGrid(other)).toBe("12".padEnd(81, "."));
  await other.close();

  const [saved] = await records(page);
  const missed = { ...saved, title: "Theirs", stamp: "another" };
  await records(page, [missed]);
  await page.keyboard.type("3");
  await expect(page.getByRole("alert")).toContainText("as a copy");
  await expect(drafts(page)).toContainText(["Untitled", "Theirs"]);
  expect(await records(page)).toContainEqual(missed);
  await page.reload();
  expect(await shownGrid(page)).toBe("123".padEnd(81, "."));
});

test("without storage a draft lasts for the visit, with a warning", async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await startDraft(page);
  await typeAt(page, 0, "5");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await link(page, "Make").click();
  await link(page, "Set").click();
  await expect(cell(page, 0)).toHaveAccessibleName(/clue 5/);
});

test("a warning about a link stays with its draft until it is closed", async ({ page }) => {
  const grid = ["1234", "3412", "2143", "...."].map((row) =>
    [...row].map((it) => (it === "." ? {} : { value: Number(it), given: true })),
  );
  const warningCounts = async () => (await records(page)).map((it) => it.warnings?.length);
  await startDraft(page);
  await openText(page, JSON.stringify({ size: 4, grid, ruleset: "The corners are odd." }));
  await expect.poll(warningCounts).toEqual([1]);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("may lack a part");
  await button(page, "Close").click();
  await expect.poll(warningCounts).toEqual([0]);
  await page.reload();
  await expect(cell(page, 0)).toHaveAccessibleName(/clue 1/);
  await expect(page.getByRole("alert")).toBeHidden();
});
