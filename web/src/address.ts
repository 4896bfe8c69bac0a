// An address is `#/place?name=value`. It stays in the fragment, which no host ever sees.
import { signal } from "@preact/signals";
import type { Grid } from "ninefold";

export type Query = Record<string, string>;

export function address(place: string, query: Query = {}): string {
  const text = new URLSearchParams(query).toString();
  return `#/${place}${text ? "?" : ""}${text}`;
}

export function parseAddress(hash: string): { place: string; query: Query } {
  const [, place = "", query = ""] = /^#\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return { place: place || "play", query: Object.fromEntries(new URLSearchParams(query)) };
}

export const route = signal(parseAddress(location.hash));
const follow = (): void => void (route.value = parseAddress(location.hash));
addEventListener("hashchange", follow);
// A link to the same address changes no hash, but "today" may have changed.
addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a")?.href === location.href) follow();
});

/** Keeps a form's fields in the address, with no new entry in the browser's history. */
export function setFields(fields: Query): void {
  const { place, query } = route.value;
  route.value = { place, query: { ...query, ...fields } };
  history.replaceState(null, "", address(place, route.value.query));
}

/** One puzzle has one address, however its options are ordered. Its game is saved under that. */
export function addressOfGame(query: Query): string {
  const options = Object.entries(query).sort(([a], [b]) => (a < b ? -1 : 1));
  return address("play", Object.fromEntries(options));
}

/** Where a puzzle that came from no seed is played. */
export function addressOfGrid({ clues, rules }: Grid): string {
  const { size, variant, regions, constraints } = rules;
  const stated = { ...(regions && { regions }), ...(constraints && { constraints }) };
  return addressOfGame({ puzzle: clues, size: String(size), variant, ...stated });
}

export function gridOfQuery({
  puzzle = "",
  size = "9",
  variant = "classic",
  regions,
  constraints,
}: Query): Grid {
  return { clues: puzzle, rules: { size: Number(size), variant, regions, constraints } };
}
