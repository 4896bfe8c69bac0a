// A draft as it is stored.
import { type History, isSketch } from "../editor/history";

export const VERSION = 1;

export interface Work extends History {
  title: string;
  /** What could not be read of the link that it came from, until the user closes that message. */
  warnings?: string[];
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
  const saved = stored as Partial<SavedDraft>;
  const { version, title, warnings = [], grids, undone = -1, edited, stamp } = saved;
  if (typeof version === "number" && version > VERSION) return "draftByLater";
  const hasHistory =
    Array.isArray(grids) &&
    grids.every(isSketch) &&
    Number.isInteger(undone) &&
    undone <= grids.length;
  const hasTexts =
    Array.isArray(warnings) && [title, stamp, ...warnings].every((it) => typeof it === "string");
  const isSound = hasHistory && undone >= 0 && hasTexts && typeof edited === "number";
  return version === VERSION && isSound ? undefined : "draftDamaged";
}

export function randomName(): string {
  return Math.random().toString(36).slice(2, 10);
}
