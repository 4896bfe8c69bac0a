// The kind of puzzle that the player last chose, which the home address and the calendar open.
import type { Query } from "../address";
import { type Kind, optionsOf } from "../parts/kind";
import { recallObject, remember } from "../preferences";

export const FIRST_KIND: Kind = { level: "medium", variant: "classic", size: "9" };

export function usualOptions(): Query {
  return optionsOf(recallObject("kind", FIRST_KIND));
}

export function makeUsual(kind: Kind): void {
  remember("kind", JSON.stringify(kind));
}
