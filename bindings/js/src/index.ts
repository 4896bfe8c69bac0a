// The engine. Files are read by "ninefold/files", unfinished puzzles have "ninefold/drafts", and
// pictures and PDF come from "ninefold/print".
import { gridJson, rulesOf } from "./arguments.js";
import { languageOf } from "./languages.js";
import { engine } from "./modules/engine.js";
import type {
  Choices,
  Description,
  Grade,
  GridLike,
  Outcome,
  Rated,
  RulesLike,
  Scene,
  Step,
  Wording,
} from "./types.js";

export { Game } from "./game.js";
export { Generator } from "./generator.js";
export { loadLanguage } from "./languages.js";
export type * from "./types.js";

/** The solution, or what is wrong with the grid. Only text that is no grid throws. */
export function solve(grid: GridLike): Outcome {
  return JSON.parse(engine.calls.solve(gridJson(grid))) as Outcome;
}

/** How hard a puzzle feels. Like the next three, it throws unless there is exactly one solution. */
export function grade(puzzle: GridLike): Grade {
  return JSON.parse(engine.calls.grade(gridJson(puzzle))) as Grade;
}

/** Which techniques a puzzle needs. The hardest puzzles take seconds. */
export function rate(puzzle: GridLike): Rated {
  return JSON.parse(engine.calls.rate(gridJson(puzzle))) as Rated;
}

/** The whole logical solve. */
export function explain(puzzle: GridLike, wording: Wording = {}): Step[] {
  return JSON.parse(engine.calls.explain(gridJson(puzzle), languageOf(wording))) as Step[];
}

/** The same steps, each with the board before it and what to pick out there. */
export function scenes(puzzle: GridLike, wording: Wording = {}): Scene[] {
  return JSON.parse(engine.calls.scenes(gridJson(puzzle), languageOf(wording))) as Scene[];
}

/** The cells, units, constraints and shapes of a board, from which an app can draw any variant. */
export function describe(rules: RulesLike): Description {
  return JSON.parse(engine.calls.describe(JSON.stringify(rulesOf(rules)))) as Description;
}

/** The levels, symmetries, techniques and variants that there are, with the sizes and levels of each variant. */
export function choices(): Choices {
  return JSON.parse(engine.calls.choices()) as Choices;
}
