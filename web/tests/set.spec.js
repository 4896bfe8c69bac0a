import { expect } from "@playwright/test";
import { Generator, describe } from "ninefold";
import * as drafts from "ninefold/drafts";
import { read } from "ninefold/files";
import {
  chooseSize,
  drag,
  expectRules,
  headline,
  openText,
  press,
  records,
  rules,
  settled,
  startDraft,
  take,
  tap,
} from "./drawing.js";
import {
  MARKUP,
  button,
  cell,
  downloaded,
  field,
  link,
  shownGrid,
  test,
  write,
} from "./support.js";

const small = (clues, constraints) => ({
  clues: clues.padEnd(16, "."),
  rules: { size: 4, variant: "custom", constraints },
});

test("the count, the true candidates, what is spare and what clashes follow the drawing", async ({
  page,
}) => {
  await startDraft(page, { size: 4 });
  await expect(headline(page)).toHaveText("288 solutions");
  await take(page, "Lines");
  await drag(page, "r1c1 r1c4");
  await drag(page, "r4c1 r4c2");
  await expect(headline(page)).toHaveText("4 solutions");
  const candidates = drafts.candidates(small("", "thermo r1c1-r1c4; thermo r4c1 r4c2"));
  await expect(cell(page, 12)).toHaveAccessibleName(
    new RegExp(`notes ${candidates[12].join(" ")},`),
  );
  await field(page, "Show the true candidates").uncheck();
  await expect(cell(page, 12)).toHaveAccessibleName(/empty/);

  await take(page, "Givens");
  await cell(page, 0).focus();
  await page.keyboard.type("1");
  await expect(page.locator(".findings")).toContainText("1 spare 1 in r1c1");
  await expect(cell(page, 0)).toHaveAccessibleName(/spare/);
  await page.keyboard.type("3");
  await expect(page.locator(".findings")).toContainText("These clash 3 in r1c2; Thermometer r1c1");
  await expect(rules(page)).toHaveText([/clashes/, /r4c2 $/]);
  await expect(page.getByRole("gridcell", { name: /problem/ })).toHaveCount(1);
});

test("each completion starts from the setter's own draft, and can be undone", async ({ page }) => {
  await startDraft(page, { id: "seed", size: 6 });
  await take(page, "Lines");
  await drag(page, "r1c1 r3c3");
  const draft = {
    clues: ".".repeat(36),
    rules: { size: 6, variant: "custom", constraints: "thermo r1c1-r3c3" },
  };
  const request = { seed: "seed", level: "easy", symmetry: "rotational" };
  await field(page, "Level").selectOption(request.level);
  await field(page, "Symmetry").selectOption(request.symmetry);
  for (const [index, name] of ["Complete", "Another way"].entries()) {
    await button(page, name).press("Enter");
    const { clues, effort } = drafts.complete(draft, request, index);
    await expect.poll(() => shownGrid(page)).toBe(clues);
    await expect(headline(page)).toHaveText(`One solution Easy · Effort ${effort}`);
  }
  await field(page, "By adding").selectOption("killer");
  await button(page, "Another way").press("Enter");
  await expect(rules(page).last()).toContainText("Cage");
  await button(page, "Undo").click({ clickCount: 3 });
  await expectRules(page, ["Thermometer r1c1 r2c2 r3c3"]);
  expect(await shownGrid(page)).toBe(draft.clues);
});

test("completions are counted for each draft and its options, and go round", async ({ page }) => {
  const draft = { clues: ".".repeat(16), rules: { size: 4, variant: "classic" } };
  await startDraft(page, { id: "seed", size: 4 });
  const expectNext = async (name, clues) => {
    await button(page, name).press("Enter");
    await expect.poll(() => shownGrid(page)).toBe(clues);
  };
  const nth = (index, symmetry) => drafts.complete(draft, { seed: "seed", symmetry }, index).clues;
  await expectNext("Complete", nth(0, "none"));
  await field(page, "Symmetry").selectOption("rotational");
  await expectNext("Another way", nth(0, "rotational"));
  await field(page, "Symmetry").selectOption("none");
  await expectNext("Another way", nth(1, "none"));

  // With one more given it is a draft of its own, and has only itself as a completion.
  const { clues, solution } = drafts.complete(draft, { seed: "seed" }, 1);
  const blank = clues.indexOf(".");
  await write(page, blank, solution[blank]);
  const whole = await shownGrid(page);
  await button(page, "Complete").press("Enter");
  await button(page, "Another way").press("Enter");
  await expect.poll(() => records(page)).toMatchObject([{ grids: { length: 7 } }]);
  await expect(page.getByRole("alert")).toBeHidden();
  expect(await shownGrid(page)).toBe(whole);
});

test("an outside clue is listed once, is found spare, and outlasts an edit of its completion", async ({
  page,
}) => {
  const sandwich = "Sandwich 5 r2c1 r2c2 r2c3 r2c4";
  await startDraft(page, { size: 4 });
  await write(page, 4, "1");
  await write(page, 7, "4");
  await take(page, "Outside");
  await drag(page, "r2c1 r2c2");
  await page.keyboard.type("5\n");
  await expect(rules(page)).toHaveText([`${sandwich} spare`]);
  await button(page, "Complete").click();
  await expect(headline(page)).toContainText("One solution");
  await take(page, "Dots");
  await tap(page, "r2c2.45");
  await expect(rules(page)).toHaveText([`${sandwich} spare`, /r2c2 r2c3 spare/]);
});

test("every kind of rule outlasts an edit, as the library spells it", async ({ page }) => {
  const ruleOfKind = ({ name, number, usual, fewest, most, layout }) => {
    const value = { none: "", digits: "1A", usual: usual === 2 ? 3 : 2 }[number] ?? 10;
    const run =
      layout === "whole-line"
        ? "r12c2-r1c2"
        : fewest === 2 && most === 2
          ? "r3c4 r3c3"
          : "r3c5-r3c2";
    return `${name} ${value} ${most === 0 ? "" : run}`;
  };
  const spelled = (constraints) =>
    describe({ size: 12, variant: "custom", constraints }).constraints.map(({ text }) => text);
  const all = spelled([...drafts.ruleKinds().map(ruleOfKind), "sandwich 0 r5c1-r5c12"].join(";"));
  await startDraft(page);
  await openText(page, `puzzle,constraints\n${".".repeat(144)},${all.join("; ")}`);
  await take(page, "Cells", "odd");
  await tap(page, "r9c9");
  await expect(rules(page)).toHaveCount(all.length + 1);
  await expect
    .poll(async () => spelled((await records(page))[0].grids.at(-1).rules.constraints))
    .toEqual([...all, "odd r9c9"]);
});

for (const [size, width, constraints, name] of [
  [6, 2, "", "Classic 6×6"],
  [8, 2, "cage 3 r1c1 r1c2", "Killer 8×8"],
  [12, 3, "", "Classic 12×12"],
])
  test(`tall boxes make no jigsaw of a ${name}`, async ({ page }) => {
    const boxOf = (row, column) =>
      Math.floor((row * width) / size) * (size / width) + Math.floor(column / width);
    const regions = Array.from(
      { length: size * size },
      (_, index) => "123456789ABC"[boxOf(Math.floor(index / size), index % size)],
    ).join("");
    await startDraft(page);
    await openText(
      page,
      `puzzle,regions,constraints\n${".".repeat(size * size)},${regions},${constraints}`,
    );
    await expect(headline(page)).toHaveText("1,000 or more solutions");
    await expect(page.getByRole("list", { name: "Drafts" })).toContainText(name);
  });

test("a long completion can be cancelled, and one that cannot be gets its cause", async ({
  page,
}) => {
  await startDraft(page, { size: 25 });
  await field(page, "Level").selectOption("extreme");
  await button(page, "Complete").click();
  const progress = page.locator(".progress", { hasText: "Completing" });
  await progress.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await button(page, "Undo").click();
  await cell(page, 0).focus();
  await page.keyboard.type("11");
  await button(page, "Complete").click();
  await expect(page.getByRole("alert")).toContainText("cannot be completed");
});

test("an unfinished draft gives a link and pictures, and the link opens again", async ({
  page,
}) => {
  await startDraft(page, { size: 4 });
  await take(page, "Cages");
  await drag(page, "r1c1 r1c2");
  await page.keyboard.type("3\n");
  await field(page, "Title").fill(MARKUP);
  await expect(button(page, "PDF")).toBeDisabled();
  await settled(page);
  expect(String((await downloaded(page, "PNG")).subarray(1, 4))).toBe("PNG");
  expect(String(await downloaded(page, "SVG"))).toContain("<svg");
  await button(page, "SudokuPad").click();
  const address = await field(page, "SudokuPad link").inputValue();
  expect(read(address)[0].rules.constraints).toBe("cage 3 r1c1 r1c2");
  await button(page, "Clear all").click();
  await expect(field(page, "SudokuPad link")).toBeHidden();
  await openText(page, address);
  await expectRules(page, ["Cage 3 r1c1 r1c2"]);
});

test("an opened puzzle tells what was not read, and is printed and played", async ({ page }) => {
  const { clues } = new Generator({ seed: 1, size: 4 }).puzzle(0);
  const cells = [...clues].map((it) => (it === "." ? {} : { value: Number(it), given: true }));
  const grid = [0, 4, 8, 12].map((start) => cells.slice(start, start + 4));
  await startDraft(page);
  await field(page, "A link or a puzzle to open").fill("123");
  await settled(page);
  await button(page, "Open").click();
  await expect(page.getByRole("alert")).toContainText("cannot be read");
  await openText(page, JSON.stringify({ size: 4, grid, ruleset: "The corners are odd." }));
  await expect(page.getByRole("alert")).toContainText("may lack a part");
  await expect(headline(page)).toContainText("One solution");
  await settled(page);
  expect(String((await downloaded(page, "PDF")).subarray(0, 4))).toBe("%PDF");
  await openText(page, await field(page, "Link to play").inputValue());
  await settled(page);
  await link(page, "Play it").click();
  await expect(page.getByRole("heading", { name: "Your puzzle" })).toBeVisible();
  expect(await shownGrid(page)).toBe(clues);
});

test("the progress of the findings moves nothing", async ({ page }) => {
  await page.route("**/worker*.js", async (route) => {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    await route.continue();
  });
  await page.goto("#/set?draft=mine");
  const [findings, cancel] = [page.locator(".findings"), button(page, "Cancel")];
  await expect(findings.locator(cancel)).toBeVisible();
  const { height } = await findings.boundingBox();
  await expect(headline(page)).toContainText("solutions");
  await expect(cancel).toBeHidden();
  expect((await findings.boundingBox()).height).toBe(height);
});

test("the manual's puzzle is set as it says", async ({ page }) => {
  await page.goto("");
  await link(page, "Set").click();
  await chooseSize(page, 6);
  await take(page, "Lines");
  await drag(page, "r5c1 r1c1");
  await drag(page, "r2c6 r6c6");
  await expect(headline(page)).toHaveText("1,000 or more solutions");
  await take(page, "Cages");
  await drag(page, "r3c3 r3c4 r4c4 r4c3");
  await page.keyboard.type("10\n");
  await expect(headline(page)).toHaveText("No solution");
  await expect(rules(page)).toHaveText(Array(3).fill(/clashes/));
  await tap(page, "r3c3");
  await page.keyboard.type("11\n");
  await expect(headline(page)).toHaveText("10 solutions");
  await expect(cell(page, 4)).toHaveAccessibleName(/notes 2 3 4 5/);
  await take(page, "Givens");
  await write(page, 4, "2");
  await expect(headline(page)).toHaveText("One solution Hard · Effort 600");
  await expect(page.getByText("Nothing is spare.")).toBeVisible();
  await write(page, 0, "6");
  await expect(cell(page, 0)).toHaveAccessibleName(/spare/);
  await press(page, "Control+z", "Control+z");
  await field(page, "Level").selectOption("easy");
  await button(page, "Complete").click();
  await expect(headline(page)).toContainText("One solution Easy");
  await expect(link(page, "Play it")).toBeVisible();
});
