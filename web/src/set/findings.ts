// What the library finds of a draft while it is drawn.
import { signal } from "@preact/signals";
import type { Description, Grade, Grid } from "ninefold";
import type { Count, Parts, Spare } from "ninefold/drafts";
import { type Contents, printedDigits } from "../board/contents";
import type { Marking } from "../editor/overlay";
import { ruleOf } from "../editor/sketch";
import type { Engine } from "../engine/client";
import { Job, useResult } from "../engine/job";

/** Quick typing is not looked into key by key. */
const PAUSE_MS = 60;

/** Each is missing until it is known, and null if the search gave up. */
export interface Findings {
  count?: Count;
  grade?: Grade;
  clash?: Parts | null;
  candidates?: number[][] | null;
  spare?: Spare;
}

export const finding = new Job<Findings>();
/** What the running job has found so far. */
const early = signal<{ key?: string; found: Findings }>({ found: {} });

function hasSolution({ count }: Findings): boolean {
  return count?.status === "unique" || count?.status === "multiple";
}

/** The cheapest first. It stops at the first answer that comes after the draft has changed. */
async function find(engine: Engine, grid: Grid, key: string): Promise<Findings> {
  let found: Findings = {};
  const tell = (more: Findings): void => {
    if (!finding.stateAt(key)) throw new Error("overtaken");
    early.value = { key, found: (found = { ...found, ...more }) };
  };
  tell({ count: await engine.call("count", grid) });
  if (found.count?.status === "gave-up") return found;
  if (!hasSolution(found)) return { ...found, clash: await engine.call("clash", grid) };
  tell({ candidates: await engine.call("candidates", grid) });
  if (found.count?.status === "unique") tell({ grade: await engine.call("grade", grid) });
  return { ...found, spare: await engine.call("spare", grid) };
}

/** The findings for this grid so far, never those of an earlier one. */
export function useFindings(grid: Grid | undefined): [found: Findings, key: string | undefined] {
  const key = grid && JSON.stringify(grid);
  const all = useResult(finding, key, (engine) => find(engine, grid!, key!), PAUSE_MS);
  return [all ?? (key && early.value.key === key ? early.value.found : {}), key];
}

export function markingsOf({ clash, spare }: Findings): Marking[] {
  const marking = (look: Marking["look"], parts: Parts | null | undefined): Marking[] =>
    parts
      ? [{ look, givens: parts.clues, rules: parts.rules.map(({ text }) => ruleOf(text)) }]
      : [];
  return [...marking("clash", clash), ...marking("spare", spare)];
}

/** Given marks keep the middle of their cells, so there the candidates go round the rim. */
export function withCandidates(
  contents: Contents,
  candidates: number[][],
  description: Description,
): Contents {
  const printed = printedDigits(description);
  return {
    ...contents,
    marks: candidates.map((digits, index) => printed[index] ?? digits),
    areMarksFilled: true,
    annotations: candidates.map((digits, index) => ({
      corners: printed[index] ? digits : [],
      colour: 0,
    })),
  };
}
