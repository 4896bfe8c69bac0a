import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { choices } from "ninefold";
import { generateCsv } from "ninefold/files";
import { drag, take } from "./drawing.js";
import { PUZZLE, choosePicture, photograph, unsound } from "./pictures.js";
import {
  EASY,
  button,
  cell,
  expectNoSidewaysScroll,
  field,
  file,
  link,
  play,
  test,
} from "./support.js";

/** Brings each place to its fullest state, and calls `look` there. */
async function tour(page, look) {
  await play(page, { seed: 1, size: 6, variant: "killer" });
  await button(page, "Colour").click();
  await look();
  await button(page, "Hint").click();
  await button(page, "Tell me more").click();
  await look();

  await page.getByRole("link", { name: /^Lesson/ }).click();
  await expect(page.getByRole("grid", { name: "Example" })).toBeVisible();
  await look();

  await link(page, "Games").click();
  await expect(page.getByRole("listitem")).toBeVisible();
  await look();

  await link(page, "Rate").click();
  await field(page, "File").check();
  await field(page, "Choose a file").setInputFiles(
    file("set.csv", generateCsv({ seed: 1, size: 6 }, { count: 3 })),
  );
  await button(page, "Show line 2").click();
  await button(page, "Step through").click();
  await expect(button(page, "Hardest")).toBeVisible();
  await look();
  await button(page, "Edit").click();
  await expect(button(page, "Blank")).toBeVisible();
  await look();

  await choosePicture(page, await photograph(page, [unsound(PUZZLE), unsound(PUZZLE)]));
  await expect(button(page, "The reading is right")).toBeVisible();
  await look();
  await button(page, "The reading is right").click();
  await expect(page.locator(".facts")).toBeVisible();
  await look();

  await link(page, "Set").click();
  await take(page, "Cages");
  await drag(page, "r1c1 r1c2");
  await page.keyboard.type("3\n1\n4");
  await field(page, "Title").fill("Mine");
  await button(page, "SudokuPad").click();
  await expect(field(page, "SudokuPad link")).toBeVisible();
  await expect(page.getByText("These clash")).toBeVisible();
  await expect(page.getByRole("link", { name: /^Mine/ })).toBeVisible();
  await look();

  await link(page, "Make").click();
  await button(page, "Make the set").click();
  await expect(button(page, "Download CSV")).toBeVisible();
  await look();

  await link(page, "Print").click();
  await expect(button(page, "Download PDF")).toBeVisible();
  await look();
}

for (const colorScheme of ["light", "dark"])
  test(`every place is accessible and fits, in the ${colorScheme} theme`, async ({
    page,
    browserName,
  }) => {
    test.skip(browserName === "firefox", "axe is slow there, and reads the same markup");
    await page.emulateMedia({ colorScheme });
    await tour(page, async () => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      await expectNoSidewaysScroll(page);
    });
  });

test.describe("at 320 px", () => {
  test.use({ viewport: { width: 320, height: 640 } });

  test("no place scrolls sideways, even with text of twice the size", async ({ page }) => {
    await tour(page, async () => {
      for (const size of ["200%", ""]) {
        await page.evaluate((own) => (document.documentElement.style.fontSize = own), size);
        await expectNoSidewaysScroll(page);
      }
    });
  });

  test("no language scrolls sideways, or breaks the menu", async ({ page }) => {
    await play(page, EASY);
    for (const language of choices().languages) {
      await page.locator(".language select").selectOption(language);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      const tops = (links) => new Set(links.map((it) => it.offsetTop)).size;
      expect(await page.locator("nav a").evaluateAll(tops), language).toBe(1);
      await expectNoSidewaysScroll(page);
    }
  });

  test("a large board is whole, and can be enlarged until its notes are legible", async ({
    page,
  }) => {
    await play(page, { ...EASY, variant: "samurai" });
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
    await button(page, "Fill notes").click();
    for (let times = 0; times < 4; times++) await button(page, "Enlarge the board").click();
    expect((await cell(page, 0).boundingBox()).width).toBeGreaterThan(44);
    expect((await page.locator(".mark").first().boundingBox()).height).toBeGreaterThan(12);
    await expectNoSidewaysScroll(page);
  });
});

test.describe("on a phone on its side", () => {
  test.use({ viewport: { width: 667, height: 360 } });

  for (const size of [9, 16])
    test(`a board of size ${size} and all its keys are in view`, async ({ page }) => {
      await play(page, { ...EASY, size });
      for (const part of [".board", ".keypad", ".modes", ".tools"])
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    });
});
