// What the tools do to a sketch.
import type { Cell } from "ninefold";
import {
  BLANK,
  type Rule,
  type Sketch,
  idOf,
  rulesOf,
  withRegions,
  withRules,
  withSymbol,
} from "./sketch";
import { toolsOf } from "./tools";
import { holds } from "./traces";

export function indexOf({ row, column }: Cell, size: number): number {
  return (row - 1) * size + column - 1;
}

export function cellAt(index: number, size: number): Cell {
  return { row: Math.floor(index / size) + 1, column: (index % size) + 1 };
}

export function find(sketch: Sketch, id: string | undefined): Rule | undefined {
  return rulesOf(sketch).find((rule) => idOf(rule) === id);
}

/** It takes the place of a rule of its kind on the same cells. */
export function put(sketch: Sketch, rule: Rule): Sketch {
  const list = rulesOf(sketch);
  const place = list.map(idOf).indexOf(idOf(rule));
  return withRules(sketch, place < 0 ? [...list, rule] : list.with(place, rule));
}

export function without(sketch: Sketch, rule: Rule): Sketch {
  const list = rulesOf(sketch);
  const place = list.findIndex((own) => idOf(own) === idOf(rule) && own.value === rule.value);
  return withRules(sketch, place < 0 ? list : list.toSpliced(place, 1));
}

/** An edge shows one sign. Drawing the same one again rubs it out, unless that turns a `less` round. */
export function signed(sketch: Sketch, rule: Rule): Sketch {
  const isThere = (own: Rule): boolean =>
    toolsOf(own)[0]?.gesture === "edge" && own.cells.every((cell) => holds(rule.cells, cell));
  const isAlike = (own: Rule): boolean =>
    rule.kind === "less" ? idOf(own) === idOf(rule) : own.kind === rule.kind;
  const list = rulesOf(sketch);
  const others = list.filter((own) => !isThere(own));
  return withRules(sketch, list.filter(isThere).some(isAlike) ? others : [...others, rule]);
}

/** Gives each cell a rule of this kind. If they all have one, it takes those away. */
export function stamped(sketch: Sketch, kind: string, cells: Cell[]): Sketch {
  const list = rulesOf(sketch);
  const bare = cells.filter(
    (cell) => !list.some((it) => it.kind === kind && holds(it.cells, cell)),
  );
  if (bare.length > 0)
    return withRules(sketch, [
      ...list,
      ...bare.map((cell) => ({ kind, value: "", cells: [cell] })),
    ]);
  const lessened = (rule: Rule): Rule[] => {
    const left = rule.cells.filter((cell) => !holds(cells, cell));
    return rule.kind !== kind ? [rule] : left.length > 0 ? [{ ...rule, cells: left }] : [];
  };
  return withRules(sketch, list.flatMap(lessened));
}

/** The regions, with the first of them called 1, whatever symbols a link has given them. */
export function regionsOf({ clues, rules: { regions } }: Sketch): string {
  if (!regions || /^[1-9.]+$/.test(regions)) return regions ?? BLANK.repeat(clues.length);
  const symbols = [...new Set(regions)];
  return [...regions].map((symbol) => symbols.indexOf(symbol) + 1).join("");
}

/** Puts cells in a region. If they all are in it, it takes them out. */
export function painted(sketch: Sketch, region: number, cells: Cell[]): Sketch {
  const [regions, symbol] = [regionsOf(sketch), String(region)];
  const places = cells.map((cell) => indexOf(cell, sketch.rules.size));
  const paint = places.every((place) => regions[place] === symbol) ? BLANK : symbol;
  return withRegions(
    sketch,
    places.reduce((text, place) => withSymbol(text, place, paint), regions),
  );
}

/** The region to paint next: this one until it is full, and then the first that is not. */
export function regionToPaint(sketch: Sketch, region: number): number {
  const [regions, { size }] = [regionsOf(sketch), sketch.rules];
  const all = Array.from({ length: size }, (_, index) => index + 1);
  return [region, ...all].find((own) => regions.split(String(own)).length <= size) ?? region;
}
