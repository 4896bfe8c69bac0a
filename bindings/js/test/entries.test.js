// The ways to load the package. `apps/` tries them with bundlers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const require = createRequire(import.meta.url);
const SMALL = "1..4....2..3.3.2";

/** The output of a module in a process of its own, where nothing has been started. */
function fresh(source) {
  const start = `import { Game, init, solve } from "ninefold/inline";
    import { readFileSync } from "node:fs";
    const url = import.meta.resolve("ninefold/wasm/engine.wasm"), small = "${SMALL}";`;
  const words = ["--input-type=module", "--eval", start + source];
  return execFileSync(process.execPath, words, { cwd: import.meta.dirname, encoding: "utf8" });
}

test("every entry has the same names, by import and by require", async () => {
  for (const part of ["", "/drafts", "/files", "/print", "/scan"]) {
    const names = Object.keys(await import(`ninefold${part}`));
    assert.deepEqual(Object.keys(require(`ninefold${part}`)).sort(), names);
    const inline = `ninefold/inline${part}`;
    for (const module of [await import(inline), require(inline)])
      assert.deepEqual(Object.keys(module).sort(), [...names, "init"].sort());
  }
  assert.equal(require("ninefold").solve(SMALL).status, "unique");
});

test("init takes nothing, a URL, a path, bytes or a compiled module", () => {
  for (const source of [
    "",
    "url",
    "new URL(url)",
    "decodeURIComponent(new URL(url).pathname)",
    "readFileSync(new URL(url))",
    "new WebAssembly.Module(readFileSync(new URL(url)))",
    '`data:application/wasm;base64,${readFileSync(new URL(url), "base64")}`',
  ]) {
    assert.equal(fresh(`await init(${source}); console.log(solve(small).status)`), "unique\n");
  }
});

test("a call before init says so, and init may fail or be called again", () => {
  const told = fresh(`
    try { solve(small) } catch (error) { console.log(error.message) }
    await init(new Uint8Array(8)).catch((error) => console.log(error.name));
    const [game] = await Promise.all([init().then(() => new Game(small)), init()]);
    await init();
    console.log(game.state().entries);`);
  assert.equal(told, `ninefold is not ready: first await init()\nCompileError\n${SMALL}\n`);
});

test("the engine is at most 500 KiB gzipped, and names no folder of this machine", () => {
  const bytes = readFileSync(require.resolve("ninefold/wasm/engine.wasm"));
  const { length } = gzipSync(bytes, { level: 9 });
  assert.ok(length <= 500 * 1024, `it is ${length} bytes`);
  assert.ok(!bytes.includes(`${homedir()}/`));
});
