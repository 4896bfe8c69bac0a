import { Generator, type Puzzle, describe, solve } from "ninefold";
import { gradeFile } from "ninefold/files";
import { init } from "ninefold/inline/print";
import { pdf } from "ninefold/print";

const puzzle: Puzzle = new Generator({ seed: 1, clues: [24, 28], minimal: true }).puzzle(0);
const { constraints } = describe(puzzle.rules);
solve({ clues: puzzle.clues, rules: { ...puzzle.rules, constraints } });
gradeFile("", { puzzleColumn: "grid", columns: ["prompt"] });
await init(new URL("print.wasm", import.meta.url));
// @ts-expect-error: the types must not be `any`.
pdf([puzzle], { perPage: "two" });
