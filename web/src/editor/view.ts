// What the board of an editor shows.
import type { Description, Grid } from "ninefold";
import { useRef } from "preact/hooks";
import type { Contents } from "../board/contents";
import { SIDE, keyOf } from "../board/plane";
import { Job, useResult } from "../engine/job";
import type { Survey } from "../engine/surveying";
import { say } from "../words";
import { regionsOf } from "./edits";
import type { Marking } from "./overlay";
import type { Pen } from "./pen";
import { BLANK, type Sketch, gridOf } from "./sketch";

export const surveying = new Job<Survey>();

export interface Surveyed {
  key: string;
  /** The latest survey. It stays while the next is made, so that the board keeps the focus. */
  shown: Survey | undefined;
  isFresh: boolean;
  /** The sketch as a grid, once the library has accepted all of it. */
  grid: Grid | undefined;
}

export function useSurvey(sketch: Sketch): Surveyed {
  const grid = gridOf(sketch);
  const key = JSON.stringify(grid.rules);
  const fresh = useResult(surveying, key, (engine) => engine.call("survey", grid.rules));
  const shown = useRef(fresh);
  shown.current = fresh ?? shown.current;
  const isSound = fresh && !fresh.regionFault && fresh.refusals.length === 0;
  return { key, shown: shown.current, isFresh: Boolean(fresh), grid: isSound ? grid : undefined };
}

/** With room for the clues outside the grid. */
export function withMargin(description: Description): Description {
  const { drawing } = description;
  return { ...description, drawing: { ...drawing, margin: Math.max(drawing.margin, SIDE) } };
}

/** Each region has a colour while they are painted. */
export function withRegionColours(contents: Contents, sketch: Sketch): Contents {
  const annotations = [...regionsOf(sketch)].map((symbol) => ({
    corners: [],
    colour: symbol === BLANK ? 0 : Number(symbol),
  }));
  return { ...contents, marks: undefined, areMarksFilled: false, annotations };
}

/** For each cell, what the overlay shows of it, in words. */
export function remarksOf(
  pen: Pen,
  { cells, units }: Description,
  markings: Marking[],
): string[][] {
  const remarks = new Map(cells.map((cell) => [keyOf(cell), [] as string[]]));
  // The library tells of the regions that it has accepted.
  const { regions = "" } = pen.pad.sketch.rules;
  if (!units.some(({ kind }) => kind === "region"))
    for (const [index, own] of [...remarks.values()].entries())
      if (Number(regions[index]))
        own.push(say("regionNumbered", { number: Number(regions[index]) }));
  for (const { look, givens } of markings)
    for (const cell of givens) remarks.get(keyOf(cell))?.push(say(`finding-${look}`));
  for (const key of new Set(pen.inHand?.cells.map(keyOf)))
    remarks.get(key)?.push(say("cellInHand"));
  return [...remarks.values()];
}
