// The types are made from Rust's, but some of those serialise by hand. So real results are checked.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import * as engine from "ninefold";
import * as files from "ninefold/files";
import * as print from "ninefold/print";
import ts from "typescript";

const { Game, Generator } = engine;
const SMALL = "1..4....2..3.3.2";

function faults(source) {
  const path = join(import.meta.dirname, "results.ts");
  const options = { strict: true, types: [], module: ts.ModuleKind.NodeNext };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name === path ? source : readFile(name));
  const found = ts.getPreEmitDiagnostics(ts.createProgram([path], options, host));
  return found.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
}

/** Each result as the type of the call that gave it. */
function declared(results) {
  const imports = `import type * as engine from "ninefold";
    import type * as files from "ninefold/files";
    import type * as print from "ninefold/print";\n`;
  const line = ([call, value], index) =>
    `export const result${index}: ReturnType<${call}> = ${JSON.stringify(value)};\n`;
  return imports + results.map(line).join("");
}

test("every result has its declared type", () => {
  const results = [];
  const call = (name, ...given) => {
    const [module, key] = name.split(".");
    results.push([`typeof ${name}`, { engine, files, print }[module][key](...given)]);
  };
  const ask = (game, ...names) =>
    results.push(...names.map((name) => [`engine.Game["${name}"]`, game[name]()]));

  call("engine.choices");
  for (const { variant, sizes } of engine.choices().variants.filter((it) => it.sizes.includes(6))) {
    const puzzle = new Generator({ seed: 1, variant, size: sizes[0] }).puzzle(0);
    results.push(['engine.Generator["puzzle"]', puzzle]);
    call("engine.describe", puzzle.rules);
  }
  const constraints = "white 2 r1c1 r1c2; arrow 2 r2c1-r2c4; clone r4c1 r4c3; index-row r6c6";
  call("engine.describe", { size: 6, variant: "custom", constraints });
  for (const clues of [SMALL, "1..1............", "1..4....2..3...."]) call("engine.solve", clues);
  for (const clues of [SMALL, "1234342121434312"]) call("engine.rate", clues);
  call("engine.grade", SMALL);
  call("engine.scenes", new Generator({ seed: 1, variant: "killer", size: 4 }).puzzle(0));
  call("engine.explain", new Generator({ seed: 1, se: "7.0.." }).puzzle(0));
  call("files.gradeFile", `${SMALL}\n1..1............\n`);
  call("files.read", SMALL);
  call("print.names", "de");
  call("print.lesson", "x-chain");
  call("print.preview", [SMALL]);

  const [game, cell] = [new Game(SMALL), { row: 1, column: 3 }];
  ask(game, "grid", "state", "hint");
  game.fillMarks();
  game.toggleMark({ ...cell, digit: 3 });
  ask(game, "hint");
  game.place({ ...cell, digit: 4 });
  ask(game, "hint", "conflicts");
  ask(new Game("1234342121434312"), "hint");

  assert.deepEqual(faults(declared(results)), []);
  assert.equal(faults(declared([["typeof engine.grade", { effort: 1, level: "" }]])).length, 1);
});
