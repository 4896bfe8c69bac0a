import assert from "node:assert/strict";
import { test } from "node:test";
import { Generator, describe, solve } from "ninefold";
import * as drafts from "ninefold/drafts";
import { read } from "ninefold/files";
import { pdf, svg } from "ninefold/print";
import { command, rows } from "./support.js";

const RULES = "thermo r1c1 r1c2 r1c3; cage 5 r4c1 r5c1; less r1c1 r1c3";
const under = (constraints) => ({
  clues: "5".padStart(36, "."),
  rules: { size: 6, variant: "custom", constraints },
});
const draft = under(RULES);
const csv = `variant,puzzle,constraints\ncustom,${draft.clues},${RULES}\n`;

test("the findings are those of the command", () => {
  const [row] = rows(command("solve --columns candidates,spare", csv));
  const groups = drafts.candidates(draft).map((digits) => digits.join(""));
  assert.equal(groups.join(" "), row.candidates);
  const { text, rules, unsettled } = drafts.spare(draft);
  assert.deepEqual([text, rules[0].index, unsettled.text], [row.spare, 2, ""]);
  const counted = drafts.count(draft, { limit: 50 });
  assert.deepEqual(counted, { status: "multiple", solutions: 50, isExact: false });
  assert.equal(drafts.clash(draft), null);
});

test("a clash has its clues and rules, and the engine's note names it", () => {
  const broken = under(`${RULES}; less r6c6 r6c5; less r6c5 r6c4`);
  const { clues, rules } = drafts.clash(broken);
  assert.deepEqual(clues, [{ row: 6, column: 6, digit: 5 }]);
  assert.equal(rules.length, 2);
  assert.match(solve(broken).note, /the clash is in 5 in r6c6, less r6c6 r6c5, less/);
  assert.throws(() => drafts.complete(broken, { seed: 1 }), /cannot be completed/);
});

test("a completion is the command's, with givens or with shapes", () => {
  for (const variant of ["classic", "killer"]) {
    const words = `generate --seed 1 --start 2 --level easy --variant ${variant} --draft -`;
    const [row] = rows(command(words, csv));
    const { clues, rules } = drafts.complete(draft, { seed: 1, level: "easy", variant }, 2);
    assert.deepEqual([clues, rules.constraints], [row.puzzle, row.constraints]);
  }
  assert.ok(drafts.completingVariants().includes("killer"));
  assert.throws(() => drafts.complete(draft, { seed: 1, size: 9 }), /the draft is 6x6/);
  assert.throws(() => new Generator({ seed: 1, draft }), /ninefold\/drafts/);
});

test("a draft is explained, linked and drawn, but never put in a PDF", () => {
  const { steps, entries, text } = drafts.explain("123.............", { language: "fr" });
  assert.deepEqual([steps.length, entries], [1, "1234............"]);
  assert.match(text, /^La logique/);
  assert.deepEqual(drafts.candidates(read(drafts.link(draft))[0]), drafts.candidates(draft));
  assert.match(svg(draft, { draft: true }), /\(Draft\)/);
  assert.throws(() => svg(draft), /several solutions/);
  assert.throws(() => svg(draft, { draft: true, answer: true }), /no answer/);
  assert.throws(() => pdf([draft]), /several solutions/);
});

test("the kinds of rule tell which numbers and cells the engine takes", () => {
  const kinds = Object.fromEntries(drafts.ruleKinds().map((kind) => [kind.name, kind]));
  const layouts = ["anti-knight", "cage", "white", "thermo", "x-sum"].map((it) => kinds[it].layout);
  assert.deepEqual(layouts, ["grid", "set", "pair", "path", "whole-line"]);
  const [whisper] = describe(under("whisper r1c1 r1c2").rules).constraints;
  assert.deepEqual([kinds.whisper.number, kinds.whisper.usual], ["usual", whisper.number]);
});
