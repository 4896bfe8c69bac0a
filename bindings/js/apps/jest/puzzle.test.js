const { readFileSync } = require("node:fs");
const { Generator, explain, loadLanguage } = require("ninefold");
const { read } = require("ninefold/files");
const inline = require("ninefold/inline");
const { svg } = require("ninefold/print");

const daily = new Generator({ seed: "daily", level: { hard: 1 } }).puzzle(0);

test("each module loads", () => {
  expect(daily.clues).toBe(process.env.CLUES);
  expect(read(daily.clues)[0].clues).toBe(daily.clues);
  expect(read(Buffer.from(daily.clues))).toHaveLength(1);
  expect(svg(daily)).toContain("<svg");
});

test("a language loads", async () => {
  await loadLanguage("de");
  expect(explain(daily, { language: "de" })[0].text).not.toBe(explain(daily)[0].text);
});

test("the inline entry starts from bytes", async () => {
  await inline.init(readFileSync(require.resolve("ninefold/wasm/engine.wasm")));
  expect(inline.solve(daily).solution).toBe(daily.solution);
});
