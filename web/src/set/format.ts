// A draft as it is stored.
import { type History, isSketch } from "../editor/history";

export const VERSION = 1;

export interface Work extends History {
  title: string;
}

export interface SavedDraft extends Work {
  version: typeof VERSION;
  id: string;
  /** In milliseconds from 1970. */
  edited: number;
  /** It is new with every write, so a tab can tell that another has written. */
  stamp: string;
}

/** Why a stored draft cannot be read, as the key of its message. */
export type Fault = "draftByLater" | "draftDamaged";

export function faultOf(stored: unknown): Fault | undefined {
  const { version, title, grids, undone = -1, edited, stamp } = stored as Partial<SavedDraft>;
  if (typeof version === "number" && version > VERSION) return "draftByLater";
  const hasHistory =
    Array.isArray(grids) &&
    grids.every(isSketch) &&
    Number.isInteger(undone) &&
    undone <= grids.length;
  const hasTexts = typeof title === "string" && typeof stamp === "string";
  const isSound = hasHistory && undone >= 0 && hasTexts && typeof edited === "number";
  return version === VERSION && isSound ? undefined : "draftDamaged";
}

export function randomName(): string {
  return Math.random().toString(36).slice(2, 10);
}
