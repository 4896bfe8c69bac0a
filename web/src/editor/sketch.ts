// A *sketch* is a grid that is being drawn. It may have half-drawn regions, and rules that the library
// refuses. Its variant is only the plain board under the drawing.
import type { Cell, Grid, Rules } from "ninefold";
import { keyOf } from "../board/plane";

export interface Sketch extends Grid {
  /** For one that the library has completed, which of the completions it is. */
  completion?: number;
  /** And a key of the draft and the options that it was completed from. */
  origin?: string;
}

export interface Rule {
  kind: string;
  /** Its number or its digits, as they are written. It may be empty. */
  value: string;
  cells: Cell[];
}

/** An empty cell, or one that is in no region yet. */
export const BLANK = ".";
const LARGEST_WITH_RULES = 16;

export const JIGSAW_SIZES = CHOICES.variants.find((it) => it.variant === "jigsaw")?.sizes ?? [];

export function hasBoxes({ variant, size }: Rules): boolean {
  return PLAIN_BOARDS[variant]?.[size] !== undefined;
}

export function blank(rules: Rules): Sketch {
  const { variant, size } = rules;
  const clues = BLANK.repeat(PLAIN_BOARDS[variant]?.[size] ?? size * size);
  return { clues, rules: { size, variant, regions: hasBoxes(rules) ? undefined : clues } };
}

export function takesRules({ clues, rules: { size } }: Sketch): boolean {
  return size <= LARGEST_WITH_RULES && clues.length === size * size;
}

export function takesRegions(sketch: Sketch): boolean {
  return takesRules(sketch) && JIGSAW_SIZES.includes(sketch.rules.size);
}

/**
 * The sketch of a library grid. One with constraints lists them all, so its variant becomes
 * `classic`.
 */
export function sketchOf({ clues, rules }: Grid): Sketch {
  const { size, regions, constraints } = rules;
  const variant = constraints || !hasBoxes(rules) ? "classic" : rules.variant;
  return { clues, rules: { size, variant, regions, constraints } };
}

/** Whether regions are rectangles of one shape. A grid with tall boxes states them as its regions. */
function areBoxes(regions: string, size: number): boolean {
  const symbols = [...regions];
  const width = symbols.findIndex((symbol) => symbol !== symbols[0]);
  const height = size / width;
  if (width < 2 || height < 2 || !Number.isInteger(height)) return false;
  const atCorner = (index: number): string | undefined => {
    const [row, column] = [Math.floor(index / size), index % size];
    return symbols[(row - (row % height)) * size + column - (column % width)];
  };
  const isBoxed = (symbol: string, index: number): boolean =>
    symbol !== BLANK && symbol === atCorner(index);
  return new Set(symbols).size === size && symbols.every(isBoxed);
}

/** The grid for the library, under the name that a player would give it. */
export function gridOf(sketch: Sketch): Grid {
  const { clues, rules } = sketch;
  if (rules.variant !== "classic" && hasBoxes(rules)) return { clues, rules };
  const named = (variant: string): Grid => ({ clues, rules: { ...rules, variant } });
  const isJigsaw = rules.regions && !areBoxes(rules.regions, rules.size);
  if (!rules.constraints) return named(isJigsaw ? "jigsaw" : "classic");
  const isKiller = rulesOf(sketch).every(({ kind, value }) => kind === "cage" && value);
  return named(isKiller && !isJigsaw ? "killer" : "custom");
}

/** The cells of a word such as `r1c2`, or of a straight run such as `r4c6-r4c1`. */
function cellsIn(word: string): Cell[] {
  const [first, last = first] = [...word.matchAll(/r(\d+)c(\d+)/g)].map(([, row, column]) => ({
    row: Number(row),
    column: Number(column),
  }));
  if (!first || !last) return [];
  const [down, right] = [last.row - first.row, last.column - first.column];
  return Array.from({ length: 1 + Math.max(Math.abs(down), Math.abs(right)) }, (_, steps) => ({
    row: first.row + steps * Math.sign(down),
    column: first.column + steps * Math.sign(right),
  }));
}

/** Reads a rule as the library writes it. */
export function ruleOf(text: string): Rule {
  const [kind = "", ...words] = text.trim().split(" ");
  const value = words.find((word) => !word.startsWith("r")) ?? "";
  return { kind, value, cells: words.flatMap(cellsIn) };
}

export function textOf({ kind, value, cells }: Rule): string {
  return [kind, value, ...cells.map(keyOf)].filter(Boolean).join(" ");
}

/** What a rule is known by, whatever its number. */
export function idOf({ kind, cells }: Pick<Rule, "kind" | "cells">): string {
  return textOf({ kind, value: "", cells });
}

export function rulesOf({ rules }: Sketch): Rule[] {
  return rules.constraints?.split(";").map(ruleOf) ?? [];
}

export function withRules({ clues, rules }: Sketch, list: Rule[]): Sketch {
  return { clues, rules: { ...rules, constraints: list.map(textOf).join("; ") || undefined } };
}

export function withRegions({ clues, rules }: Sketch, regions: string | undefined): Sketch {
  return { clues, rules: { ...rules, regions } };
}

export function withSymbol(text: string, index: number, symbol: string): string {
  return text.slice(0, index) + symbol + text.slice(index + 1);
}
