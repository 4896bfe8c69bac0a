import { crc32 } from "node:zlib";
import { expect } from "@playwright/test";
import { Generator } from "ninefold";
import { scan } from "ninefold/scan";
import { PUZZLE, choosePicture, photograph, printed, unsound } from "./pictures.js";
import { blanksOf, button, cell, field, link, shownGrid, stored, test, write } from "./support.js";

const [FIRST, SECOND] = blanksOf(PUZZLE.clues);
const verdict = (page) => page.locator(".verdict");
const expectGrid = (page, grid) => expect.poll(() => shownGrid(page)).toBe(grid);

/** The puzzle, with one cell solved. */
function solvedAt(index) {
  return [...PUZZLE.clues].with(index, PUZZLE.solution[index]).join("");
}

/** Drops or pastes a picture on an element, with any text that was copied with it. */
function transfer(target, type, buffer, text = "") {
  const send = (element, [type, bytes, text]) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
    data.setData("text/plain", text);
    const event = new Event(type, { bubbles: true, cancelable: true });
    element.dispatchEvent(Object.assign(event, { dataTransfer: data, clipboardData: data }));
  };
  return target.evaluate(send, [type, [...buffer], text]);
}

test.beforeEach(({ page }) => page.goto("#/rate"));

test("a picture loads the scanner, and is rated, stepped through and played", async ({
  page,
  context,
}) => {
  const addresses = [];
  context.on("request", (request) => addresses.push(request.url()));
  await page.reload();
  await field(page, "Type in a grid").check();
  await expect(cell(page, 0)).toBeVisible();
  await field(page, "Picture").check();
  await expect(page.getByText("Or drop a photo")).toBeVisible();
  expect(addresses.join()).not.toContain("scan");
  await choosePicture(page, await photograph(page, [PUZZLE]));
  await expectGrid(page, PUZZLE.clues);
  await expect(page.locator(".facts")).toContainText(`Effort${PUZZLE.effort}`);
  await expect(page.locator(".photo .read-clue")).toHaveCount(81 - blanksOf(PUZZLE.clues).length);
  await button(page, "Answer").click();
  await expectGrid(page, PUZZLE.solution);
  await expect(page.locator(".photo")).toBeHidden();
  await button(page, "Step through").click();
  await expect(button(page, "Hardest")).toBeVisible();
  await button(page, "Back to the picture").click();
  await expect(page.locator(".photo")).toBeVisible();
  await link(page, "Play it").click();
  await expect(page.getByRole("heading", { name: "Your puzzle" })).toBeVisible();
  await expectGrid(page, PUZZLE.clues);
});

test("an unsure reading says why, and is rated only once it is confirmed", async ({ page }) => {
  const { clues } = unsound(PUZZLE);
  await choosePicture(page, printed(unsound(PUZZLE)));
  await expect(page.getByRole("alert")).toContainText(/may be wrong.*several solutions/);
  await expectGrid(page, clues);
  for (const index of blanksOf(clues).filter((it) => PUZZLE.clues[it] !== ".")) {
    await cell(page, index).focus();
    await page.keyboard.type(PUZZLE.clues[index]);
  }
  await expectGrid(page, PUZZLE.clues);
  await link(page, "Make").click();
  await link(page, "Rate").click();
  await expectGrid(page, PUZZLE.clues);
  await expect(verdict(page)).toBeEmpty();
  await button(page, "The reading is right").click();
  await expect(verdict(page)).toHaveText("One solution");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("doubtful cells are marked until they are settled", async ({ page }) => {
  const clues = [...PUZZLE.clues].with(FIRST, PUZZLE.clues.match(/\d/)[0]).join("");
  const picture = printed({ clues });
  const { doubtful } = scan(picture)[0];
  expect(doubtful.length).toBeGreaterThan(0);
  await choosePicture(page, picture);
  await expect(page.getByRole("gridcell", { name: /doubtful/ })).toHaveCount(doubtful.length);
  await button(page, "Next doubt").click();
  await expect(page.getByRole("gridcell", { selected: true })).toHaveAccessibleName(/doubtful/);
  await button(page, "Erase").click();
  await expect(page.locator(".read-doubt")).toHaveCount(doubtful.length - 1);
});

test("a digit is switched between a clue and the player's, and the editor gets the clues", async ({
  page,
}) => {
  const digit = PUZZLE.solution[FIRST];
  await choosePicture(page, printed(PUZZLE));
  await write(page, FIRST, digit);
  await expect(cell(page, FIRST)).toHaveAccessibleName(new RegExp(`, clue ${digit}`));
  await page.keyboard.press("Space");
  await expect(field(page, "Player's digit")).toBeChecked();
  await expect(page.locator(".read-entry")).toHaveText(digit);
  await button(page, "Edit").click();
  await expect(button(page, "Cages")).toBeVisible();
  await expectGrid(page, PUZZLE.clues);
});

test("a hint is for the board in the picture, and replaces a saved game only when asked", async ({
  page,
}) => {
  await choosePicture(page, printed(PUZZLE));
  await cell(page, FIRST).click();
  await field(page, "Player's digit").check();
  await button(page, PUZZLE.solution[FIRST]).click();
  await button(page, "Hint").click();
  await expect(page.getByRole("heading", { name: "Hint 1 of 3" })).toBeVisible();
  await expectGrid(page, solvedAt(FIRST));
  await stored(page, "games", ([game]) => game?.hasHints && game.summary.filled === 1);

  await link(page, "Rate").click();
  await write(page, FIRST, "Erase");
  await write(page, SECOND, PUZZLE.solution[SECOND]);
  await button(page, "Hint").click();
  await link(page, "Open the saved game").click();
  await expectGrid(page, solvedAt(FIRST));

  await link(page, "Rate").click();
  await button(page, "Hint").click();
  await button(page, "Replace it with the picture").click();
  await expect(page.getByRole("timer")).toBeVisible();
  await expectGrid(page, solvedAt(SECOND));
  await button(page, "Close").click();
  await button(page, "Undo").click({ clickCount: 2 });
  await expectGrid(page, solvedAt(FIRST));
});

test("one of several grids is chosen", async ({ page }) => {
  const small = new Generator({ seed: 1, size: 6 }).puzzle(0);
  const picture = await photograph(page, [PUZZLE, small]);
  const found = scan(picture).map(({ grid }) => grid.clues);
  expect(found.toSorted()).toEqual([PUZZLE.clues, small.clues].sort());
  await choosePicture(page, picture);
  await expectGrid(page, found[0]);
  await button(page, "Grid 2").click();
  await expectGrid(page, found[1]);
});

test("a picture may be pasted, dropped or chosen as a file, but copied cells stay text", async ({
  page,
}) => {
  const puzzles = new Generator({ seed: 2, level: "easy" }).puzzles(0, 3);
  const [pasted, dropped, chosen] = puzzles;
  await transfer(field(page, "Puzzles"), "paste", printed(pasted), pasted.clues);
  await expect(field(page, "Paste")).toBeChecked();
  await transfer(field(page, "Puzzles"), "paste", printed(pasted));
  await expectGrid(page, pasted.clues);
  await transfer(page.locator("main"), "drop", printed(dropped));
  await expectGrid(page, dropped.clues);
  await field(page, "File").check();
  await field(page, "Choose a file").setInputFiles({
    name: "a.PNG",
    mimeType: "",
    buffer: printed(chosen),
  });
  await expectGrid(page, chosen.clues);
});

test("a phone offers its camera and its clipboard", async ({ page, context, isMobile }) => {
  test.skip(!isMobile, "only Chromium lets a test use the clipboard");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await field(page, "Picture").check();
  await expect(field(page, "Take a photo")).toHaveAttribute("capture", "environment");
  await page.evaluate(() => navigator.clipboard.writeText("words"));
  await button(page, "Paste a picture").click();
  await expect(page.getByRole("alert")).toContainText("no picture on the clipboard");
  const copy = (bytes) => {
    const blob = new Blob([new Uint8Array(bytes)], { type: "image/png" });
    return navigator.clipboard.write([new ClipboardItem({ [blob.type]: blob })]);
  };
  await page.evaluate(copy, [...printed(PUZZLE)]);
  await button(page, "Paste a picture").press("Enter");
  await expectGrid(page, PUZZLE.clues);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a picture that gives no grid says why", async ({ page }) => {
  // A PNG's header has its width and height at 16, and its checksum at 29.
  const huge = printed(PUZZLE);
  for (const offset of [16, 20]) huge.writeUInt32BE(10_000, offset);
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
  for (const [picture, words] of [
    [await photograph(page, []), "No grid was found"],
    [printed(PUZZLE).subarray(0, 500), "damaged"],
    [huge, "too large"],
    [Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic"), "Only JPEG, PNG and WebP"],
  ]) {
    await choosePicture(page, picture);
    await expect(page.getByRole("alert")).toContainText(words);
  }
});
