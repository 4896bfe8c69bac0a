import assert from "node:assert/strict";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import {
  Game,
  Generator,
  choices,
  describe,
  explain,
  grade,
  loadLanguage,
  rate,
  scenes,
  solve,
} from "ninefold";
import { command, rows } from "./support.js";

test("every variant has the command's puzzles, grades and steps", () => {
  for (const { variant, sizes } of choices().variants) {
    const size = sizes.includes(6) ? 6 : 9;
    const csv = command(`generate --seed 5 -n 3 --variant ${variant} --size ${size}`);
    const puzzles = new Generator({ seed: 5, variant, size }).puzzles(0, 3);
    assert.deepEqual(
      puzzles.map(({ clues, solution, effort, level }) => [clues, solution, String(effort), level]),
      rows(csv).map((row) => [row.puzzle, row.solution, row.effort, row.level]),
    );
    const [first] = puzzles;
    assert.deepEqual(grade(first), { effort: first.effort, level: first.level });
    const steps = command("explain --format jsonl", csv.split("\n", 2).join("\n"));
    assert.deepEqual(explain(first), steps.trim().split("\n").map(JSON.parse));
    assert.equal(describe(first.rules).cells.length, first.clues.length);
  }
});

test("ranges, mixes and large boards mean what they do on the command line", () => {
  for (const [request, flags] of [
    [{ level: { easy: 2, extreme: 1 } }, "--level easy=2,extreme=1"],
    [
      { clues: [26, 28], symmetry: "rotational", minimal: true },
      "--clues 26..28 --symmetry rotational --minimal",
    ],
    [{ se: "7.0..", size: undefined }, "--se 7.0.."],
    [{ guesses: "8.." }, "--guesses 8.."],
    [{ boxes: "3x2" }, "--boxes 3x2"],
    [{ size: 25, level: "hard" }, "--size 25 --level hard"],
  ]) {
    const made = new Generator({ seed: 9n, ...request }).puzzles().map(({ clues }) => clues);
    assert.deepEqual(
      made,
      rows(command(`generate --seed 9 ${flags}`)).map((row) => row.puzzle),
    );
  }
});

test("a batch is the same as its puzzles one by one, however late", () => {
  const [generator, late] = [new Generator({ seed: "batch" }), 2 ** 40];
  const batch = generator.puzzles(late, late + 1030);
  assert.equal(batch.length, 1030);
  for (const offset of [0, 1023, 1024, 1029])
    assert.deepEqual(batch[offset], generator.puzzle(late + offset));
  assert.equal(batch[0].clues, rows(command(`generate --seed batch --start ${late}`))[0].puzzle);
  assert.deepEqual(generator.puzzles(4, 4), []);
});

test("ratings are the command's", () => {
  for (const row of rows(
    command("generate --seed 3 -n 20 --level extreme --columns puzzle,se,technique"),
  )) {
    const { se, technique } = rate(row.puzzle);
    assert.deepEqual([se.toFixed(1), technique], [row.se, row.technique]);
  }
});

test("a grid is solved or diagnosed", () => {
  assert.deepEqual(solve("1..4....2..3.3.2"), { status: "unique", solution: "1234342121434312" });
  const clash = solve("1..1............");
  assert.equal(clash.status, "clash");
  assert.deepEqual(clash.cells, [
    { row: 1, column: 1 },
    { row: 1, column: 4 },
  ]);
  const caged = solve({
    clues: "4...............",
    rules: { size: 4, variant: "custom", constraints: "cage 3 r1c1 r1c2" },
  });
  assert.deepEqual([caged.status, caged.cells], ["none", [{ row: 1, column: 1 }]]);
  assert.match(caged.note, /cage 3/);
});

test("each scene shows the board that its step is made on", () => {
  const puzzle = new Generator({ seed: 1, level: "expert" }).puzzle(0);
  const all = scenes(puzzle);
  assert.equal(all[0].entries, puzzle.clues);
  for (const { step, candidates } of all) {
    for (const { row, column, digit } of [...step.place, ...step.remove]) {
      assert.ok(candidates[(row - 1) * 9 + column - 1].includes(digit));
    }
  }
});

test("bad input throws its cause, and leaves the module usable", () => {
  const generator = new Generator({ seed: 1 });
  const before = generator.puzzle(0);
  for (const [call, cause] of [
    [() => new Generator(), /request must be an object/],
    [() => new Generator({}), /seed must be text/],
    [() => new Generator({ seed: new Date() }), /seed must be text/],
    [() => new Generator({ seed: 2 ** 60 }), /whole number/],
    [() => new Generator({ seed: 1, levle: "easy" }), /no option "levle"/],
    [() => new Generator({ seed: 1, level: null }), /level must be/],
    [() => new Generator({ seed: 1, clues: 16 }), /17/],
    [() => new Generator({ seed: 1, clues: 17, budget: 5 }).puzzle(0), /nearest/],
    [() => generator.puzzle(-1), /index/],
    [() => generator.puzzle("1"), /index must be a number/],
    [() => generator.puzzles(0, 1e9), /1000000/],
    [() => solve(7), /must be an object/],
    [() => solve("12\u{1F600}"), /\u{1F600}/u],
    [
      () =>
        solve({ clues: "", rules: { size: 9, variant: "killer", constraints: "cage 99 r1c1" } }),
      /cage 99/,
    ],
    [() => grade(".".repeat(81)), /solution/],
    [() => describe({ size: 1e9, variant: "classic" }), /the sizes are/],
  ]) {
    // An exception that leaked the module's stack would end it after some hundreds.
    for (let time = 0; time < 50; time++)
      assert.throws(
        call,
        (error) => error instanceof Error && cause.test(error.message),
        String(call),
      );
  }
  assert.deepEqual(generator.puzzle(0), before);
});

test("it runs in a worker", async () => {
  const source = `import(${JSON.stringify(import.meta.resolve("ninefold"))}).then(({ Generator }) =>
    require("node:worker_threads").parentPort.postMessage(new Generator({ seed: 1 }).puzzle(0)))`;
  const made = await new Promise((resolve, reject) =>
    new Worker(source, { eval: true }).on("message", resolve).on("error", reject),
  );
  assert.deepEqual(made, new Generator({ seed: 1 }).puzzle(0));
});

test("constraints cross as data in both directions", () => {
  const constraints = "cage 17 r1c1 r1c2; whisper r2c1 r2c2; marks 2A r3c1; anti-king";
  const rules = { size: 12, variant: "custom", constraints };
  const described = describe(rules);
  const cells = [1, 2].map((column) => ({ row: 1, column }));
  assert.deepEqual(described.constraints[0], {
    ...{ index: 0, kind: "cage", number: 17, digits: [], cells },
    text: "cage 17 r1c1 r1c2",
  });
  assert.deepEqual(
    described.constraints.slice(1).map(({ number, digits }) => [number, digits]),
    [
      [5, []],
      [null, [2, 10]],
      [null, []],
    ],
  );
  assert.deepEqual(describe({ ...rules, constraints: described.constraints }), described);
  const caged = { size: 4, variant: "custom", constraints: [{ kind: "cage", number: 7, cells }] };
  assert.equal(solve({ clues: "1..4....2..3.3.2", rules: caged }).status, "none");
  const summed = [{ kind: "cage", sum: 7, cells }];
  assert.throws(() => describe({ ...caged, constraints: summed }), /no "sum"/);
});

test("a puzzle that is edited between calls is solved again", () => {
  const puzzle = new Generator({ seed: 1, variant: "killer", size: 4 }).puzzle(0);
  const { solution } = puzzle;
  puzzle.solution = "1".repeat(16);
  assert.deepEqual(solve(puzzle), { status: "unique", solution });
  puzzle.rules.constraints = puzzle.rules.constraints.split(";")[0];
  assert.equal(solve(puzzle).status, "multiple");
  assert.throws(() => grade(puzzle), /several solutions/);
  const many = new Generator({ seed: 1, size: 4 }).puzzles(0, 40);
  for (const one of [...many, ...many.toReversed()])
    assert.equal(solve(one).solution, one.solution);
});

test("the choices tell the techniques, and which levels a variant reaches at each size", () => {
  const { variants, techniques, practiceTechniques } = choices();
  assert.ok(techniques.includes("innies") && !practiceTechniques.includes("innies"));
  assert.ok(practiceTechniques.includes("x-wing"));
  const offer = (name) => variants.find(({ variant }) => variant === name);
  assert.deepEqual(offer("classic").designedLevels.flat(), []);
  const isExtreme = (list) => offer("xv")[list][0].includes("extreme");
  assert.deepEqual([isExtreme("levels"), isExtreme("designedLevels")], [true, false]);
  const { sizes, levels, designedLevels } = offer("killer");
  assert.deepEqual([sizes[0], levels[0], designedLevels[0]], [4, ["easy", "medium"], []]);
  const request = { seed: 1, variant: "killer", size: 4, level: "hard" };
  assert.throws(() => new Generator(request), /does not reach hard/);
});

test("mixes and designed puzzles are the command's", () => {
  for (const variant of ["thermo", "killer+jigsaw"]) {
    const [row] = rows(command(`generate --seed 5 --variant ${variant} --designed`));
    const { rules } = new Generator({ seed: 5, variant, designed: true }).puzzle(0);
    assert.equal(rules.constraints, row.constraints);
  }
});

test("a language is loaded on demand, and gives the command's hints and steps", async () => {
  const puzzle =
    "893471265546923.7.172865394.1...6.4...415.9.66.8294.....75496...61...45.4..612...";
  assert.throws(() => explain(puzzle, { language: "it" }), /loadLanguage\("it"\)/);
  await assert.rejects(loadLanguage("xx"), /choose from en, de/);
  assert.deepEqual([puzzle].map(explain), [explain(puzzle)]);
  for (const language of choices().languages) {
    await loadLanguage(language);
    const steps = command(`explain ${puzzle} --format jsonl --language ${language}`);
    assert.deepEqual(explain(puzzle, { language }), steps.trim().split("\n").map(JSON.parse));
    const { stages, lesson, scenes, then } = new Game(puzzle).hint({ language });
    const told = JSON.parse(command(`hint ${puzzle} --format jsonl --language ${language}`));
    assert.deepEqual([stages, lesson], [told.stages, told.lesson]);
    assert.deepEqual([scenes.length, scenes[1].step], [2, then[0]]);
    assert.notDeepEqual(scenes[1].candidates, scenes[0].candidates);
  }
});
