// All that the user has put down to be rated. What was typed outlasts a reload.
import { signal } from "@preact/signals";
import type { Grid, Rules } from "ninefold";
import type { Upload } from "../parts/files";
import { recallObject, remember } from "../preferences";

const MOST_UNDONE = 300;

interface Desk {
  /** Which of the three is in view: `text`, `grid` or `file`. */
  source: string;
  text: string;
  /** The typed grid after each change. The last is the one in view. */
  grids: Grid[];
  /** The variant of rows that state none. */
  variant: string;
  puzzleColumn: string;
  ratesAll: boolean;
}

function blank(rules: Rules): Grid {
  return { clues: ".".repeat(PLAIN_BOARDS[rules.variant]?.[rules.size] ?? 0), rules };
}

const FIRST_GRID = blank({ size: 9, variant: "classic" });
const EMPTY: Desk = {
  source: "text",
  text: "",
  grids: [],
  variant: "classic",
  puzzleColumn: "",
  ratesAll: true,
};

function recalled(): Desk {
  const kept = recallObject("rate", EMPTY);
  const isGrid = (it: Partial<Grid> | null): boolean =>
    typeof it?.clues === "string" && Boolean(it.rules);
  return { ...kept, grids: Array.isArray(kept.grids) ? kept.grids.filter(isGrid) : [] };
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

export function typedGrid(): Grid {
  return desk.value.grids.at(-1) ?? FIRST_GRID;
}

export function type(grid: Grid): void {
  if (JSON.stringify(grid) !== JSON.stringify(typedGrid()))
    change({ grids: [...desk.value.grids.slice(-MOST_UNDONE), grid] });
}

export function undoTyping(): void {
  change({ grids: desk.value.grids.slice(0, -1) });
}

/** The clues stay if the new board has the same cells. If not, those last typed on such a board come back. */
export function chooseBoard(rules: Rules): void {
  const empty = blank(rules);
  const fits = (grid: Grid): boolean =>
    grid.rules.size === rules.size && grid.clues.length === empty.clues.length;
  type({ ...empty, clues: (desk.value.grids.findLast(fits) ?? empty).clues });
}
