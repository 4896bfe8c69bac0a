// The part of a board that changes: digits, notes, colours, conflicts, and what a hint picks out.
import type { Cell, Description, Link, Spotlight } from "ninefold";
import { keyOf } from "./plane";

/** What a player has added to a cell, beside the digit and the notes that the library keeps. */
export interface Annotation {
  corners: number[];
  /** From 1, or 0 for none. */
  colour: number;
}

/** By the place of a cell in the grid. */
export type Annotations = Partial<Record<number, Annotation>>;

export interface Contents {
  clues: string;
  /** The clues and the digits that were added. */
  entries?: string;
  marks?: number[][];
  /** Whether the marks are all the candidates, and not just the player's own notes. */
  areMarksFilled?: boolean;
  annotations?: Annotations;
  /** The cells that are at fault. */
  faults?: Cell[];
  /** For each cell, more for a screen reader to say. */
  remarks?: string[][];
  spotlight?: Spotlight;
  chains?: Link[][];
}

export interface SmallDigits {
  /** Those that the puzzle gives, as a sukaku does. */
  printed: number[];
  notes: number[];
  corners: number[];
}

export function printedDigits({ cells, shapes }: Description): (number[] | undefined)[] {
  const printed = new Map(
    shapes.flatMap((own) => (own.shape === "digits" ? [[keyOf(own.cell), own.digits]] : [])),
  );
  return cells.map((cell) => printed.get(keyOf(cell)));
}

/**
 * The small digits of each cell. Once marks are filled, a printed digit shows only while it is
 * still a mark.
 */
export function smallDigits(description: Description, contents: Contents): SmallDigits[] {
  return printedDigits(description).map((printed, index) => {
    const marks = contents.marks?.[index] ?? [];
    const corners = contents.annotations?.[index]?.corners ?? [];
    return printed && contents.areMarksFilled
      ? { printed: printed.filter((digit) => marks.includes(digit)), notes: [], corners }
      : { printed: printed ?? [], notes: marks, corners };
  });
}

/** The cells that a picture is about. */
export function cellsInSpotlight(spotlight: Spotlight): Cell[] {
  const { place, remove, wrong, pattern, area } = spotlight;
  return [[...place, ...remove, ...wrong], pattern, area].find((cells) => cells.length > 0) ?? [];
}
