// All that the user has put down to be rated. What was typed outlasts a reload.
import { signal } from "@preact/signals";
import { type History, isSketch } from "../editor/history";
import { sketchOf } from "../editor/sketch";
import type { Upload } from "../parts/files";
import { recallObject, remember } from "../preferences";

/** Its history is that of the typed grid. */
interface Desk extends History {
  /** Which is in view: `text`, `grid`, `file` or `picture`. */
  source: string;
  text: string;
  /** The variant of rows that state none. */
  variant: string;
  puzzleColumn: string;
  ratesAll: boolean;
}

const EMPTY: Desk = {
  source: "text",
  text: "",
  grids: [],
  undone: 0,
  variant: "classic",
  puzzleColumn: "",
  ratesAll: true,
};

function recalled(): Desk {
  const kept = recallObject("rate", EMPTY);
  const stored = Array.isArray(kept.grids) ? kept.grids.filter(isSketch) : [];
  // Earlier versions of the page kept a pasted grid under its own variant, such as `killer`.
  const grids = stored.map((it) => (it.rules.variant in PLAIN_BOARDS ? it : sketchOf(it)));
  return { ...kept, grids, undone: Math.min(Math.max(kept.undone, 0), grids.length) };
}

export const desk = signal(recalled());
export const file = signal<Upload | undefined>(undefined);
export const isUnsaved = signal(false);

// Another tab may have been typed in, and this one must not save its older desk over that.
addEventListener("storage", () => {
  if (!isUnsaved.value) desk.value = { ...recalled(), source: desk.value.source };
});

export function change(parts: Partial<Desk>): void {
  desk.value = { ...desk.value, ...parts };
  isUnsaved.value = !remember("rate", JSON.stringify(desk.value));
}
