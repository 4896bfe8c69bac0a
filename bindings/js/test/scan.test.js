import assert from "node:assert/strict";
import { test } from "node:test";
import { Generator } from "ninefold";
import { png } from "ninefold/print";
import { scan } from "ninefold/scan";

test("a picture gives its grid, and a view of it", () => {
  const puzzle = new Generator({ seed: 1, boxes: "3x2" }).puzzle(0);
  const [{ view, ...reading }, ...others] = scan(png(puzzle, { dpi: 80 }).buffer);
  const { clues, rules } = puzzle;
  assert.deepEqual(reading, { grid: { clues, rules }, entries: clues, doubt: null, doubtful: [] });
  assert.equal(view.pixels.length, 4 * view.side ** 2);
  assert.deepEqual(others, []);
});

test("a variant is doubted, and what is no picture throws", () => {
  const picture = png(new Generator({ seed: 1, variant: "x" }).puzzle(0), { dpi: 80 });
  assert.match(scan(picture)[0].doubt, /shading/);
  assert.throws(() => scan(picture.slice(0, 500)), /damaged/);
  assert.throws(() => scan(new Uint8Array(20)), /not a JPEG/);
  assert.throws(() => scan("photo.jpg"), TypeError);
});
