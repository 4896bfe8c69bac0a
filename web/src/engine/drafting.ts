// What a setter asks about a draft.
import { Game, Generator, type Grid, type Puzzle, type Request, grade } from "ninefold";
import type { Count, Parts, Spare } from "ninefold/drafts";
import { drafts, files, print } from "./modules";

export interface Read {
  grid: Grid;
  warnings: string[];
}

export interface Completed {
  puzzle: Puzzle;
  index: number;
}

const RUN_OUT = /^only \d+ (different )?completions? /;

export { grade };

export async function count(draft: Grid): Promise<Count> {
  return (await drafts()).count(draft);
}

export async function candidates(draft: Grid): Promise<number[][] | null> {
  return (await drafts()).candidates(draft);
}

export async function clash(draft: Grid): Promise<Parts | null> {
  return (await drafts()).clash(draft);
}

export async function spare(draft: Grid): Promise<Spare> {
  return (await drafts()).spare(draft);
}

/** The completion at this index, or the first one again if the draft has no more. */
export async function complete(draft: Grid, request: Request, index: number): Promise<Completed> {
  try {
    return { puzzle: (await drafts()).complete(draft, request, index), index };
  } catch (error) {
    if (index === 0 || !RUN_OUT.test((error as Error).message)) throw error;
    return complete(draft, request, 0);
  }
}

export async function link(draft: Grid, title: string): Promise<string> {
  return (await drafts()).link(draft, { title });
}

export async function picture(draft: Grid, form: "png" | "svg"): Promise<BlobPart> {
  return (await print())[form](draft, { draft: true });
}

export async function readFirst(text: string): Promise<Read> {
  const warnings: string[] = [];
  const onWarning = (warning: string): void => void warnings.push(warning);
  const [grid, ...others] = (await files()).read(text, { name: "text", onWarning });
  if (!grid) throw new Error("the text has no puzzle");
  if (others.length > 0) warnings.push(`only the first of ${others.length + 1} puzzles was opened`);
  return { grid, warnings };
}

export function readRequest(request: Request, index: number): Read {
  return { grid: new Generator(request).puzzle(index), warnings: [] };
}

/** Normalises a grid from an address, by passing it through a `Game`. */
export function readGrid(grid: Grid): Read {
  return { grid: new Game(grid).grid(), warnings: [] };
}
