import AxeBuilder from "@axe-core/playwright";
import { expect, test as plainTest } from "@playwright/test";
import { generateCsv } from "ninefold/files";
import { button, downloaded, file, play, test } from "./support.js";

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize().width,
  );
}

for (const colorScheme of ["light", "dark"]) {
  test(`every place is accessible and fits, in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await play(page, { seed: 1, size: 6, variant: "killer" });
    await button(page, "Hint").click();
    await button(page, "Tell me more").click();
    await expectAccessible(page);

    await page.getByRole("link", { name: "Rate" }).click();
    await page
      .getByLabel("Choose a file")
      .setInputFiles(file("set.csv", generateCsv({ seed: 1, size: 6 }, { count: 3 })));
    await button(page, "Show line 2").click();
    await expect(button(page, "Step through")).toBeVisible();
    await expectAccessible(page);

    await page.getByRole("link", { name: "Make a set" }).click();
    await button(page, "Make the set").click();
    await expect(button(page, "Download CSV")).toBeVisible();
    await expectAccessible(page);

    await page.getByRole("link", { name: "Print" }).click();
    await expect(button(page, "Download PDF")).toBeVisible();
    await expectAccessible(page);
  });
}

test("a chosen theme is remembered", async ({ page }) => {
  await page.goto("");
  await button(page, "Dark theme").click();
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(21, 24, 29)");
});

test("playing loads the engine alone", async ({ page, context }) => {
  const modules = [];
  context.on("request", (request) => modules.push(/(\w+)_bg.*\.wasm/.exec(request.url())?.[1]));
  await play(page, { seed: 1 });
  expect(modules.filter(Boolean)).toEqual(["engine"]);
});

plainTest(
  "an engine that does not load harms no save, and is loaded again",
  async ({ page, context }) => {
    await play(page, { seed: 1 });
    await button(page, "Fill notes").click();
    await expect(button(page, "Clear notes")).toBeVisible();
    await context.route("**/*.wasm", (route) => route.abort());
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("did not load");
    await context.unrouteAll();
    await page.getByRole("link", { name: "Rate" }).click();
    await page.getByRole("link", { name: "Play", exact: true }).click();
    await expect(button(page, "Clear notes")).toBeVisible();
  },
);

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit, even a place that was not opened works offline", async ({
    page,
    context,
  }) => {
    await play(page, { seed: 1 });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await play(page, { seed: 2, variant: "killer" });
    await page.getByRole("link", { name: "Print" }).click();
    expect(String((await downloaded(page, "Download PDF")).subarray(0, 4))).toBe("%PDF");
  });
});
