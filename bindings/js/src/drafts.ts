// Tools for a grid that may have any number of solutions. They share the WebAssembly of "ninefold/files".
import type { Count, Explained, Parts, RuleKind, Spare } from "../wasm/types.js";
import { gridJson, noOthers, object, requestSettings, text, whole } from "./arguments.js";
import { files } from "./modules/files.js";
import type { GridLike, Puzzle, Request } from "./types.js";

export type { Count, Explained, Parts, RuleKind, Spare };

/** Counts the solutions, up to a `limit` that is 1,000 by default. */
export function count(draft: GridLike, options: { limit?: number } = {}): Count {
  const { limit = 1000, ...others } = object("options", options);
  noOthers(others);
  return JSON.parse(files.calls.count(gridJson(draft), BigInt(whole("limit", limit, 1)))) as Count;
}

/** For each cell, the digits that it has in some solution. It is null if the search gives up. */
export function candidates(draft: GridLike): number[][] | null {
  return JSON.parse(files.calls.candidates(gridJson(draft))) as number[][] | null;
}

/** Each clue and rule that could be removed alone, with no change to the solutions. */
export function spare(draft: GridLike): Spare {
  return JSON.parse(files.calls.spare(gridJson(draft))) as Spare;
}

/** A smallest set of clues and rules that has no solution. It is null if there is a solution, or if the search gives up. */
export function clash(draft: GridLike): Parts | null {
  return JSON.parse(files.calls.clash(gridJson(draft))) as Parts | null;
}

/** The steps that hold in every solution. It throws if there is none. A language needs no loading. */
export function explain(draft: GridLike, options: { language?: string } = {}): Explained {
  const { language = "en", ...others } = object("options", options);
  noOthers(others);
  const json = files.calls.explain_draft(gridJson(draft), text("language", language));
  return JSON.parse(json) as Explained;
}

/** The puzzle at this index of `ninefold generate --draft`, with the same options. */
export function complete(draft: GridLike, request: Request, index = 0): Puzzle {
  const place = BigInt(whole("index", index));
  const json = files.calls.complete(gridJson(draft), ...requestSettings(request), place);
  return JSON.parse(json) as Puzzle;
}

/** The variants whose shapes `complete` can add in place of givens. */
export function completingVariants(): string[] {
  return files.calls.completing_variants();
}

/** Every kind of constraint with the number and the cells that it takes, for an editor. */
export function ruleKinds(): RuleKind[] {
  return JSON.parse(files.calls.rule_kinds()) as RuleKind[];
}

/** A link that opens the grid in SudokuPad. It throws for overlapping grids. */
export function link(grid: GridLike, options: { title?: string; author?: string } = {}): string {
  const { title = "", author = "", ...others } = object("options", options);
  noOthers(others);
  return files.calls.link(gridJson(grid), text("title", title), text("author", author));
}
