import { type Sketch, blank } from "./sketch";

const MOST_KEPT = 300;
const FIRST = blank({ size: 9, variant: "classic" });

export interface History {
  /** The sketch after each change. */
  grids: Sketch[];
  /** How many of the last ones have been undone. */
  undone: number;
}

/** The sketches up to the one in view. */
export function past({ grids, undone }: History): Sketch[] {
  return [FIRST, ...grids.slice(0, grids.length - undone)];
}

export function present({ grids, undone }: History): Sketch {
  return grids[grids.length - undone - 1] ?? FIRST;
}

export function followedBy(history: History, sketch: Sketch): History {
  return {
    grids: [
      ...past(history)
        .slice(1)
        .slice(1 - MOST_KEPT),
      sketch,
    ],
    undone: 0,
  };
}

/** For what comes out of storage. The library checks the texts. */
export function isSketch(stored: unknown): stored is Sketch {
  const { clues, rules } = Object(stored) as Partial<Sketch>;
  const texts = [clues, rules?.variant, rules?.regions ?? "", rules?.constraints ?? ""];
  return texts.every((text) => typeof text === "string") && Number.isInteger(rules?.size);
}
