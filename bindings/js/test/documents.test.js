import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Generator, describe, solve } from "ninefold";
import { generateCsv, gradeFile, read } from "ninefold/files";
import { croppedPdf, howToPlay, lesson, names, pdf, png, preview, svg } from "ninefold/print";
import { command, commandBytes } from "./support.js";

const SMALL = "1..4....2..3.3.2";

test("a set is the command's, byte for byte, and reads back", () => {
  for (const [request, flags] of [
    [{ variant: "jigsaw", size: 7 }, "--variant jigsaw --size 7"],
    [{ variant: "killer", boxes: "3x2" }, "--variant killer --boxes 3x2"],
    [{ technique: "x-wing" }, "--technique x-wing"],
  ]) {
    const csv = generateCsv({ seed: 2, ...request }, { start: 3, count: 4 });
    assert.equal(csv, command(`generate --seed 2 --start 3 -n 4 ${flags}`));
    const grids = new Generator({ seed: 2, ...request })
      .puzzles(3, 7)
      .map(({ clues, rules }) => ({ clues, rules }));
    assert.deepEqual(read(gzipSync(csv)), grids);
    assert.equal(gradeFile(csv).csv, command("grade", csv));
  }
});

test("a graded file is the command's, with its bad rows named", () => {
  const text = `name;puzzle\r\n=1+1;${SMALL}\r\nZoë;1..1............\r\nshort;123\r\n`;
  const graded = gradeFile(Buffer.from(`\uFEFF${text}`, "utf16le"), {
    name: "mine.csv",
    se: true,
    mostRows: 2,
  });
  assert.equal(graded.csv, command("grade --se", text));
  assert.deepEqual([graded.count, graded.rows.length, graded.rows[0].grid.clues], [3, 2, SMALL]);
  assert.deepEqual(
    graded.notices.map(({ place }) => place),
    ["mine.csv:3", "mine.csv:4"],
  );
  assert.deepEqual(graded.stats.status, [
    ["unique", 1],
    ["clash", 1],
    ["unreadable", 1],
  ]);
  assert.throws(() => read(text, { name: "mine.csv" }), /mine\.csv:4/);
});

test("rules are obeyed whatever the variant, and warnings are heard", () => {
  const constraints = "cage 3 r1c2 r1c3";
  const [grid] = read(`puzzle,constraints\n${SMALL},${constraints}`);
  assert.deepEqual(grid.rules, { size: 4, variant: "killer", constraints });
  for (const rules of [
    { size: 4, variant: "classic", constraints },
    { size: 4, variant: "anti-king", constraints: "odd r1c1" },
  ])
    assert.notEqual(solve({ clues: SMALL, rules }).status, "unique");
  assert.throws(() => solve({ clues: SMALL, constraints }), /belongs inside rules/);
  const warnings = [];
  read(SMALL.replace("4", "0"), { onWarning: (warning) => warnings.push(warning) });
  assert.match(warnings.join(), /^input:1: its digits count from 0/);
});

test("throwing from onProgress cancels, and leaves the module usable", () => {
  const stop = new Error("enough");
  const onProgress = (done) => assert.ok(done < 10, stop);
  assert.throws(() => generateCsv({ seed: 1 }, { count: 1_000_000, onProgress }), stop);
  const atOnce = { onProgress: () => assert.fail(stop) };
  assert.throws(() => generateCsv({ seed: 1, clues: 17, budget: 4e9 }, atOnce), stop);
  assert.equal(read(SMALL).length, 1);
});

test("a PDF is the command's, and its preview has the same pages", () => {
  const csv = command("generate --seed 4 -n 5 --variant killer --level easy");
  const layout = { title: "Ωmega<b>", paper: "6x9", perPage: 1, book: true, language: "de" };
  const made = pdf(read(csv), layout);
  const expected = commandBytes(
    "print --title Ωmega<b> --paper 6x9 --per-page 1 --book --language de",
    csv,
  );
  assert.ok(expected.equals(made.bytes));
  const last = preview(read(csv), 999, layout);
  assert.deepEqual([last.page, last.pages, last.warnings], [made.pages, made.pages, made.warnings]);
  assert.match(last.svg, /^<svg .*width="432pt"/);
});

test("a grid is drawn", () => {
  assert.equal(svg(SMALL).match(/<text/g).length, 6);
  assert.equal(svg(SMALL, { answer: true }).match(/<text/g).length, 16);
  assert.equal(String(Buffer.from(png(SMALL, { dpi: 72 }).subarray(1, 4))), "PNG");
});

test("a picture takes symbols, a width, a caption and an earlier answer", () => {
  const options = { symbols: "WXYZ", caption: "<Monday>", width: 50.8, previous: SMALL };
  const block = svg(SMALL, { ...options, language: "de" });
  assert.match(block, /^<svg .*width="144pt"/);
  for (const text of ["W", "&lt;Monday&gt;", "Letzte Lösung"])
    assert.ok(block.includes(`>${text}<`));
  assert.match(Buffer.from(croppedPdf(SMALL, options)).toString("latin1"), /MediaBox \[0 0 144 /);
  const symbols = [10, 11, 12, 13].map((dpi) => png(SMALL, { dpi }));
  assert.equal(svg(SMALL, { symbols }).match(/<image/g).length, 4);
  assert.throws(() => svg(SMALL, { symbols: symbols.slice(1) }), /there are 3 pictures/);
  assert.throws(() => svg(SMALL, { symbols: ["cat.png"] }), /Uint8Array/);
  assert.throws(() => svg(SMALL, { width: "80mm" }), /millimetres/);
});

test("bad input throws its cause", () => {
  const longRow = `${SMALL},${"x".repeat(50_000)}\n`;
  for (const [call, cause] of [
    [() => read(7), /text or bytes/],
    [() => read(SMALL, { encodnig: "utf-8" }), /no option "encodnig"/],
    [() => read("1..1............", { proper: true }), /input:1/],
    [() => read(new Uint8Array(65 * 2 ** 20)), /larger than 64 MiB/],
    [() => read(SMALL, { proper: "yes" }), /true or false/],
    [() => gradeFile(gzipSync(`puzzle,note\n${longRow.repeat(5500)}`)), /larger than 256 MiB/],
    [() => pdf(Array(100_001).fill(SMALL)), /at most 100000/],
    [() => read(commandBytes("generate --format parquet")), /cannot read Parquet/],
    [() => generateCsv({ seed: 1, level: "easy=2000000" }), /at most 1000000/],
    [() => generateCsv({ seed: 1 }, { n: 5 }), /no option "n"/],
    [() => pdf([]), /no puzzles/],
    [() => pdf([SMALL, "................"]), /puzzle 1: /],
    [() => pdf([SMALL], { paper: "a9" }), /paper: /],
    [() => pdf([SMALL], { title: "数独" }), /no font has/],
    [() => pdf([SMALL], { font: new Uint8Array(9) }), /TrueType/],
  ]) {
    assert.throws(call, cause);
  }
  assert.equal(pdf([SMALL]).pages, 2);
});

test("printing refuses an answer, and warns of a repeat", () => {
  assert.throws(() => pdf([SMALL, solve(SMALL).solution]), /grid 2 has no blanks/);
  assert.match(preview([SMALL, SMALL], 1).warnings.join(), /2 repeats 1/);
});

test("a mix keeps its counts", () => {
  const request = { seed: 1, size: 6, effort: { "40..": 45 } };
  assert.equal(new Generator(request).puzzles().length, 45);
  assert.equal(read(generateCsv(request)).length, 45);
  assert.throws(() => new Generator({ seed: 1, clues: { 30: 2 } }), /only level and effort/);
});

test("columns and added constraints are the command's", () => {
  const request = { seed: 2, variant: "thermo", size: 6 };
  const csv = generateCsv(request, { columns: ["rules_text", "prompt"] });
  assert.equal(
    csv,
    command("generate --seed 2 --variant thermo --size 6 --columns rules_text,prompt"),
  );
  assert.ok(csv.includes(describe(new Generator(request).puzzle(0).rules).rules_text));
  const graded = gradeFile(SMALL, { constraints: "anti-king", columns: "status,prompt" });
  assert.equal(graded.csv, command("grade --constraints anti-king --columns status,prompt", SMALL));
  assert.throws(() => generateCsv(request, { columns: ["promt"] }), /no column "promt"/);
});

test("a field that first appears late gets a column", () => {
  const text = `${SMALL}\n`.repeat(600) + `${SMALL} Ann\n`;
  assert.ok(gradeFile(text).csv.endsWith(",Ann\n"));
  assert.throws(() => solve({ clues: SMALL, diagonal: true }), /no "diagonal"/);
});

test("every bad row has its note, past the first twenty", () => {
  const { columns, rows, notices } = gradeFile("1..1............\n".repeat(30), { note: true });
  assert.equal(notices.length, 20);
  assert.equal(rows[29].values[columns.indexOf("note")], notices[0].note);
});

test("names, rules and lessons come in each language", () => {
  const rules = { size: 4, variant: "killer", constraints: "cage 3 r1c1 r1c2" };
  assert.deepEqual(howToPlay(rules), describe(rules).how_to_play);
  assert.match(howToPlay(rules, "de")[1], /Käfig/);
  assert.equal(names("de").levels.hard, "Schwer");
  const { why, example, grid } = lesson("x-wing", "de");
  assert.deepEqual([example.step.technique, example.entries], ["x-wing", grid.clues]);
  assert.ok(command("techniques x-wing --language de").replace(/\s+/g, " ").includes(why));
  assert.throws(() => lesson("y-wing"), /choose from/);
});
