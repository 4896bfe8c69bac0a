// What a key does to the chosen cells.
import type { Cell } from "ninefold";
import type { Annotation, Annotations } from "../board/contents";
import type { Move } from "../engine/playing";

export const MODES = ["digit", "corner", "centre", "colour"] as const;
export type Mode = (typeof MODES)[number];

/** A chosen cell, and all that it holds. */
export interface Chosen extends Annotation {
  index: number;
  cell: Cell;
  isClue: boolean;
  isEmpty: boolean;
  marks: number[];
  /** The only digits that the puzzle allows there, if it prints any. */
  printed?: number[];
}

export interface Change {
  moves?: Move[];
  annotations?: Annotations;
}

function annotated(cells: Chosen[], change: (own: Chosen) => Partial<Annotation>): Annotations {
  const entries = cells.map((own) => [
    own.index,
    { corners: own.corners, colour: own.colour, ...change(own) },
  ]);
  return Object.fromEntries(entries) as Annotations;
}

/** A note goes into the cells that lack it. Only if none does is it taken out of them all. */
function toToggle(cells: Chosen[], has: (own: Chosen) => boolean): Chosen[] {
  return cells.every(has) ? cells : cells.filter((own) => !has(own));
}

export function written(chosen: Chosen[], mode: Mode, digit: number): Change {
  const open = chosen.filter(
    ({ isEmpty, printed }) => isEmpty && (printed?.includes(digit) ?? true),
  );
  switch (mode) {
    case "digit":
      return { moves: chosen.map(({ cell }) => ["place", { ...cell, digit }]) };
    case "centre": {
      const cells = toToggle(open, ({ marks }) => marks.includes(digit));
      return { moves: cells.map(({ cell }) => ["toggleMark", { ...cell, digit }]) };
    }
    case "corner": {
      const toggled = ({ corners }: Chosen): number[] =>
        corners.includes(digit)
          ? corners.filter((own) => own !== digit)
          : [...corners, digit].sort((a, b) => a - b);
      const cells = toToggle(open, ({ corners }) => corners.includes(digit));
      return { annotations: annotated(cells, (own) => ({ corners: toggled(own) })) };
    }
    case "colour": {
      const cells = toToggle(chosen, ({ colour }) => colour === digit);
      return {
        annotations: annotated(cells, ({ colour }) => ({ colour: colour === digit ? 0 : digit })),
      };
    }
  }
}

/** Digits go first, then notes, and then colours, unless colours are being written. */
export function erased(chosen: Chosen[], mode: Mode, areMarksFilled: boolean): Change {
  const erase = (cells: Chosen[]): Move[] => cells.map(({ cell }) => ["erase", cell]);
  const entered = chosen.filter(({ isEmpty, isClue }) => !isEmpty && !isClue);
  const empty = chosen.filter(({ isEmpty }) => isEmpty);
  // Among filled marks, the printed ones are the puzzle's clues.
  const marked = empty.filter(
    ({ marks, printed }) => marks.length > 0 && !(printed && areMarksFilled),
  );
  const cornered = empty.filter(({ corners }) => corners.length > 0);
  const coloured = chosen.filter(({ colour }) => colour > 0);
  const withoutColours = { annotations: annotated(coloured, () => ({ colour: 0 })) };
  if (mode === "colour" && coloured.length > 0) return withoutColours;
  if (entered.length > 0) return { moves: erase(entered) };
  if (marked.length + cornered.length === 0) return withoutColours;
  return { moves: erase(marked), annotations: annotated(cornered, () => ({ corners: [] })) };
}
