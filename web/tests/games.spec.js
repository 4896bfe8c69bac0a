import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import {
  EASY,
  blanksOf,
  button,
  cell,
  field,
  link,
  play,
  shownGrid,
  stored,
  test,
  write,
} from "./support.js";

const RELEASED = readFileSync(
  new URL("../../tests/released/6831632/games.jsonl", import.meta.url),
  "utf8",
)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** What release 6831632 stored for a game. */
function version1(game, played = 0) {
  return JSON.stringify({ version: 1, game: JSON.stringify(game), seconds: 3600, played });
}

/** Stores texts by address as that release did, before the page has started. */
async function leaveOldGames(page, games) {
  await page.goto("site.html");
  await page.evaluate(
    (all) => all.forEach(([at, text]) => localStorage.setItem(`ninefold.game ${at}`, text)),
    games,
  );
}

test.beforeEach(({ page }) =>
  page.route("**/site.html", (route) =>
    route.fulfill({ contentType: "text/html", body: "<link rel=icon href=data:,>" }),
  ),
);

test("every game of release 6831632 moves over whole, with its time and its undo", async ({
  page,
}) => {
  const games = RELEASED.map(({ game, entries }) => {
    const query = new URLSearchParams({ puzzle: game.clues, ...game.geometry });
    query.sort();
    return { game, entries, at: `#/play?${query}` };
  });
  await leaveOldGames(
    page,
    games.map(({ at, game }) => [at, version1(game)]),
  );
  await page.goto("#/games");
  await expect(page.getByText(/ cells · 1:00:00/)).toHaveCount(games.length);
  await stored(page, "games", (all) =>
    games.every(({ game }) => all.some((own) => own.game === JSON.stringify(game))),
  );
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  for (const { at, game, entries } of games) {
    await page.goto(at);
    await expect.poll(() => shownGrid(page)).toBe(entries);
    await expect(page.getByRole("timer")).toHaveText(/^1:0\d:\d\d$/);
    await button(page, "Redo").click();
    await expect.poll(() => shownGrid(page)).not.toBe(entries);
    for (let move = 1; move < game.moves.length; move++) await button(page, "Undo").click();
    await expect
      .poll(async () => blanksOf(await shownGrid(page)).length)
      .toBe(blanksOf(game.clues).length - 1);
  }
});

test("a new game deletes none of a hundred others, and a deletion can be undone", async ({
  page,
}) => {
  const old = Array.from({ length: 100 }, (_, seed) => [
    `#/play?seed=old${seed}`,
    version1(RELEASED[1].game, seed),
  ]);
  await leaveOldGames(page, old);
  await play(page, EASY);
  await button(page, "Fill notes").click();
  await stored(page, "games", (all) => all.length === 101);
  await link(page, "Games").click();
  await field(page, "Page").fill("11");
  await page.getByRole("button", { name: /^Delete Seed old0 / }).click();
  await stored(page, "games", (all) => all.length === 100);
  await button(page, "Undo").click();
  await page.getByRole("link", { name: /^Seed old0 / }).click();
  await expect.poll(() => shownGrid(page)).toBe(RELEASED[1].entries);
});

test("yesterday's game is reached by Continue, the list and the calendar", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 31, 12));
  await page.goto("");
  const clues = await shownGrid(page);
  await write(page, clues.indexOf("."), "1");
  await stored(page, "games", (all) => all.length === 1);
  await page.clock.setFixedTime(new Date(2027, 1, 1, 12));
  await page.reload();
  await link(page, "Continue: 31 January 2027 · Medium · Classic 9×9").click();
  await expect.poll(() => shownGrid(page)).toBe(clues.replace(".", "1"));
  await link(page, "Games").click();
  const at = "#/play?level=medium&seed=2027-01-31";
  await expect(page.getByRole("listitem").getByRole("link")).toHaveAttribute("href", at);
  await expect(link(page, "2 February 2027")).toHaveCount(0);
  await button(page, "Previous month").click();
  await expect(link(page, "31 January 2027, started")).toHaveAttribute("href", at);
  await expect(link(page, "30 January 2027")).toHaveAttribute("href", at.replace("31", "30"));
});

test("best times are by level, and leave out games with hints", async ({ page }) => {
  await page.clock.install();
  for (const [seed, time, hasHint] of [
    [1, "09:00"],
    [2, "05:00"],
    [3, "01:00", true],
  ]) {
    const { clues, solution } = await play(page, { seed, level: "easy", size: 4 });
    if (hasHint) for (const name of ["Hint", "Close"]) await button(page, name).click();
    await expect(page.getByRole("timer")).not.toHaveText("0:00");
    await page.clock.fastForward(time);
    for (const blank of blanksOf(clues)) await write(page, blank, solution[blank]);
    await expect(page.getByRole("heading", { name: /Solved in/ })).toBeVisible();
  }
  await link(page, "Games").click();
  await expect(page.getByRole("table", { name: "Best times" })).toHaveText(
    /^Easy · Classic 4×42 solved[5-8]:\d\d$/,
  );
});

test("a tab that is left open follows the game, and saves nothing older", async ({
  page,
  context,
}) => {
  const { clues, solution } = await play(page, EASY);
  await button(page, "Fill notes").click();
  await expect(button(page, "Clear notes")).toBeVisible();
  const [other, blank] = [await context.newPage(), clues.indexOf(".")];
  await play(other, EASY);
  await cell(other, blank).click();
  await button(other, solution[blank]).click();
  const played = clues.replace(".", solution[blank]);
  await expect.poll(() => shownGrid(page)).toBe(played);
  await other.close();
  await page.reload();
  expect(await shownGrid(page)).toBe(played);
});

for (const [text, cause] of [
  ['{"version":1,"ga', "is damaged"],
  ["null", "is damaged"],
  ['{"version":2}', "a later version"],
  [version1({ version: 9 }), "a later version"],
])
  test(`the save ${text} gets a message, and is set aside`, async ({ page }) => {
    await leaveOldGames(page, [["#/play?level=easy&seed=1", text]]);
    await play(page, EASY);
    await expect(page.getByRole("alert")).toContainText(cause);
    await stored(
      page,
      "aside",
      ([{ stored: kept }]) => kept === text || kept.game === '{"version":9}',
    );
    await button(page, "Fill notes").click();
    await expect(page.getByRole("alert")).toBeHidden();
  });

test("without storage the game goes on, with a warning", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"])
      Object.defineProperty(window, name, {
        get() {
          throw new Error("denied");
        },
      });
  });
  await play(page, EASY);
  await button(page, "Fill notes").click();
  await expect(page.getByRole("alert")).toContainText("a reload will lose the game");
  await expect(button(page, "Clear notes")).toBeVisible();
});

test("a tab that is left open follows the clock", async ({ page, context }) => {
  await play(page, EASY);
  const other = await context.newPage();
  await play(other, EASY);
  await button(other, "Pause").click();
  await expect(button(page, "Resume")).toBeVisible();
});

test("a game that an old tab begins again does not replace the one that moved over", async ({
  page,
}) => {
  const [{ game, entries }, at] = [RELEASED[0], "#/play?seed=old"];
  for (const text of [
    version1(game, 1),
    version1({ ...game, moves: game.moves.slice(0, 1), undone: 0 }, 2),
  ]) {
    await leaveOldGames(page, [[at, text]]);
    await page.goto(`./${at}`);
    await expect.poll(() => shownGrid(page)).toBe(entries);
  }
});

test("an old game opens even if the database is too full to take it", async ({ page }) => {
  await leaveOldGames(page, [["#/play?seed=old", version1(RELEASED[0].game)]]);
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.goto("./#/play?seed=old");
  await expect.poll(() => shownGrid(page)).toBe(RELEASED[0].entries);
  expect(await page.evaluate(() => localStorage.length)).toBe(1);
});
