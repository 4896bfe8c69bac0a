import { expect } from "@playwright/test";
import { EASY, blanksOf, button, cell, play, shownGrid, stored, test, write } from "./support.js";

test("digits, notes, conflicts and undo work by touch, and survive a reload", async ({
  page,
  hasTouch,
}) => {
  const { clues } = await play(page, EASY);
  const press = (target) => (hasTouch ? target.tap() : target.click());
  const [blank, given] = [clues.indexOf("."), clues.match(/\d/)[0]];
  await press(cell(page, blank));
  await press(button(page, "Centre"));
  await press(button(page, "3"));
  await press(button(page, "7"));
  await expect(cell(page, blank)).toHaveAccessibleName(/notes 3 7/);
  await press(button(page, "Digit"));
  await press(button(page, given));
  await expect(cell(page, blank)).toHaveAccessibleName(new RegExp(`, ${given}, problem`));
  await stored(page, "games", ([game]) => game?.history.made === 3);
  await page.reload();
  await expect(cell(page, blank)).toHaveAccessibleName(/problem/);
  await press(button(page, "Undo"));
  await expect(cell(page, blank)).toHaveAccessibleName(/notes 3 7/);
  await press(button(page, "Redo"));
  await press(cell(page, blank));
  await press(button(page, "Erase"));
  await expect(cell(page, blank)).toHaveAccessibleName(/empty/);
});

test("corner notes, centre notes and colours share a cell, and are erased in turn", async ({
  page,
}) => {
  const [blank] = blanksOf((await play(page, EASY)).clues);
  await write(page, blank, "Corner", "2", "Centre", "5", "Colour", "colour 4", "Digit");
  await stored(page, "games", ([game]) => game?.history.made === 3);
  await page.reload();
  await expect(cell(page, blank)).toHaveAccessibleName(/, notes 5, corner notes 2, colour 4,/);
  await write(page, blank, "Erase");
  await expect(cell(page, blank)).toHaveAccessibleName(/empty, colour 4,/);
  await page.keyboard.press("Backspace");
  await expect(cell(page, blank)).toHaveAccessibleName(/empty, region/);
});

test("a drag chooses several cells, and one undo takes back what they got", async ({ page }) => {
  const { clues } = await play(page, EASY);
  await cell(page, 0).hover();
  await page.mouse.down();
  const { x, y } = await cell(page, 8).boundingBox();
  await page.mouse.move(x + 9, y + 9, { steps: 30 });
  await page.mouse.up();
  await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(9);
  await button(page, "6").click();
  const noted = page.getByRole("gridcell", { name: /notes 6/ });
  await expect(noted).toHaveCount(blanksOf(clues.slice(0, 9)).length);
  await button(page, "Undo").click();
  await expect(noted).toHaveCount(0);
  expect(await shownGrid(page)).toBe(clues);
});

test("a digit takes its corner notes from the cells that see it", async ({ page }) => {
  const { clues, solution } = await play(page, EASY);
  const [first, second] = blanksOf(clues.slice(0, 9));
  await write(page, second, "Corner", solution[first], "Digit");
  await expect(cell(page, second)).toHaveAccessibleName(/corner notes/);
  await write(page, first, solution[first]);
  await expect(cell(page, second)).toHaveAccessibleName(/empty/);
});

test("Erase clears filled notes", async ({ page }) => {
  const [blank] = blanksOf((await play(page, EASY)).clues);
  await write(page, blank, "Fill notes");
  await expect(cell(page, blank)).toHaveAccessibleName(/notes/);
  await button(page, "Erase").click();
  await expect(cell(page, blank)).toHaveAccessibleName(/empty/);
});

test("a sukaku's clues take no other note, and one that is rubbed out stays away", async ({
  page,
}) => {
  await play(page, { seed: 1, variant: "sukaku" });
  const printed = async () =>
    /one of ([\d ]+)/.exec(await cell(page, 0).getAttribute("aria-label"))[1].split(" ");
  const digits = await printed();
  await write(
    page,
    0,
    "Centre",
    [..."123456789"].find((digit) => !digits.includes(digit)),
    digits[0],
  );
  await expect.poll(printed).toEqual(digits.slice(1));
  await write(page, 0, "Erase");
  await write(page, 80, "Digit", "1", "Erase");
  await stored(page, "games", ([game]) => game?.history.made === 3);
  await page.reload();
  await expect.poll(printed).toEqual(digits.slice(1));
});
