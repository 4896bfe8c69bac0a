import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test as plainTest } from "@playwright/test";
import { choices } from "ninefold";
import { PUZZLE, choosePicture, printed } from "./pictures.js";
import { button, downloaded, field, link, play, test } from "./support.js";

const WORDS = new URL("../src/words/", import.meta.url);
const wordsOf = (language) => JSON.parse(readFileSync(new URL(`${language}.json`, WORDS), "utf8"));

test("every language of the hints has every text, with the same blanks", () => {
  const shapeOf = (language) =>
    Object.entries(wordsOf(language)).map(([key, text]) => [
      key,
      typeof text,
      JSON.stringify(text)
        .match(/\{\w+\}/g)
        ?.sort(),
    ]);
  const { languages } = choices();
  expect(readdirSync(WORDS).filter((name) => name.endsWith(".json"))).toHaveLength(
    languages.length,
  );
  for (const language of languages) expect(shapeOf(language)).toEqual(shapeOf("en"));
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the page is in German until another language is chosen", async ({ page }) => {
    await page.goto("");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(wordsOf("de").todaysPuzzle);
    await expect(page.getByText(/Zeile.*Spalte/)).toBeVisible();
    await field(page, wordsOf("de").language).selectOption("fr");
    await page.reload();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(wordsOf("fr").todaysPuzzle);
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  });
});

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
    await button(page, "Try again").click();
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
    await link(page, "Print").click();
    expect(String((await downloaded(page, "Download PDF")).subarray(0, 4))).toBe("%PDF");
  });

  test("the scanner is fetched for the first picture, and then works offline", async ({
    page,
    context,
  }) => {
    const keptModules = () =>
      page.evaluate(async () => {
        const requests = await (await caches.open((await caches.keys())[0])).keys();
        return requests.flatMap(({ url }) => /(\w+)_bg.*\.wasm/.exec(url)?.[1] ?? []);
      });
    await page.goto("#/rate");
    await field(page, "Picture").check();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(await keptModules()).toContain("engine");
    expect(await keptModules()).not.toContain("scan");
    await choosePicture(page, printed(PUZZLE));
    await expect(page.getByRole("heading", { name: "One solution" })).toBeVisible();
    expect(await keptModules()).toContain("scan");
    await context.setOffline(true);
    await page.reload();
    await choosePicture(page, printed(PUZZLE));
    await expect(page.getByRole("heading", { name: "One solution" })).toBeVisible();
  });

  plainTest("a new version is offered, and takes over when asked", async ({ page, baseURL }) => {
    let version = "first";
    const host = createServer(async (request, response) => {
      const built = await fetch(new URL(request.url, baseURL));
      const type = built.headers.get("content-type");
      const body = Buffer.from(await built.arrayBuffer());
      response.writeHead(built.status, { "content-type": type });
      if (type.includes("html"))
        response.end(String(body).replace("<body", `<body id="${version}"`));
      else if (request.url === "/service-worker.js")
        response.end(String(body).replace('"version":"', `$&${version}`));
      else response.end(body);
    });
    await new Promise((resolve) => host.listen(0, "127.0.0.1", resolve));
    try {
      await page.goto(`http://127.0.0.1:${host.address().port}/`);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await expect(button(page, "Reload")).toBeHidden();
      version = "second";
      await page.reload();
      await expect(page.getByText("A new version is ready.")).toBeInViewport();
      await expect(page.locator("body")).toHaveId("first");
      await button(page, "Reload").click();
      await expect(page.locator("body")).toHaveId("second");
    } finally {
      host.close().closeAllConnections();
    }
  });
});
