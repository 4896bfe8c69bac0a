// An address is `#/place?name=value`. It stays in the fragment, which no host ever sees.
import type { Grid } from "ninefold";

export type Query = Record<string, string>;

export function address(place: string, query: Query = {}): string {
  const text = new URLSearchParams(query).toString();
  return `#/${place}${text ? "?" : ""}${text}`;
}

export function currentAddress(): { place: string; query: Query } {
  const [, place = "", query = ""] = /^#\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { place: place || "play", query: Object.fromEntries(new URLSearchParams(query)) };
}

/** Where a puzzle that came from no seed is played. */
export function addressOfGrid({ clues, rules }: Grid): string {
  return address("play", { puzzle: clues, ...rules, size: String(rules.size) });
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
