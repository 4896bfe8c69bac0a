// Everything that the page asks of the library. This runs in a worker.
import * as ninefold from "ninefold";
import type {
  Cell,
  Description,
  GameState,
  Grade,
  Grid,
  Hint,
  Mark,
  Outcome,
  Rated,
  Request,
  Scene,
  Step,
} from "ninefold";
import type { GradedFile } from "ninefold/files";
import type { Layout, Pdf, Preview } from "ninefold/print";
import { loaded, reportProgress } from "./protocol";

export { describe } from "ninefold";

const files = () => loaded(import("ninefold/files"));
const print = () => loaded(import("ninefold/print"));

// Playing

export interface GameView extends GameState {
  conflicts: Cell[][];
  saved: string;
}

export interface OpenedGame {
  grid: Grid;
  grade: Grade;
  description: Description;
  view: GameView;
}

export type Move =
  | ["place" | "toggleMark", Mark]
  | ["erase", Cell]
  | ["apply", Step[]]
  | ["fillMarks" | "clearMarks" | "restart" | "undo" | "redo"];

/** The page holds the save, so a cancelled worker loses nothing. This only spares reading it again. */
let last: { saved: string; game: ninefold.Game } | undefined;

function gameOf(saved: string): ninefold.Game {
  return last?.saved === saved ? last.game : ninefold.Game.restore(saved);
}

function viewOf(game: ninefold.Game): GameView {
  last = { saved: game.save(), game };
  return { ...game.state(), conflicts: game.conflicts(), saved: last.saved };
}

function opened(game: ninefold.Game): OpenedGame {
  const grid = game.grid();
  return {
    grid,
    grade: ninefold.grade(grid),
    description: ninefold.describe(grid.rules),
    view: viewOf(game),
  };
}

export function gameOfRequest(request: Request, index: number): OpenedGame {
  return gameOfGrid(new ninefold.Generator(request).puzzle(index));
}

export function gameOfGrid(grid: Grid): OpenedGame {
  return opened(new ninefold.Game(grid));
}

export function restoreGame(saved: string): OpenedGame {
  return opened(gameOf(saved));
}

export function move(saved: string, [name, target]: Move): GameView {
  const game = gameOf(saved);
  game[name](target as Mark & Step[]);
  return viewOf(game);
}

export async function hint(saved: string, language: string): Promise<Hint> {
  await loaded(ninefold.loadLanguage(language));
  return gameOf(saved).hint({ language });
}

// Rating

export interface Examined {
  grid: Grid;
  description: Description;
  outcome: Outcome;
  grade?: Grade;
  /** The rating, or why there is none. */
  rated?: Rated | string;
}

export function examine(grid: Grid): Examined {
  const found = { grid, description: ninefold.describe(grid.rules), outcome: ninefold.solve(grid) };
  if (found.outcome.status !== "unique") return found;
  const grade = ninefold.grade(grid);
  try {
    return { ...found, grade, rated: ninefold.rate(grid) };
  } catch (error) {
    return { ...found, grade, rated: (error as Error).message };
  }
}

export async function scenes(grid: Grid, language: string): Promise<Scene[]> {
  await loaded(ninefold.loadLanguage(language));
  return ninefold.scenes(grid, { language });
}

async function contentOf(input: string | File): Promise<[string | ArrayBuffer, { name: string }]> {
  if (typeof input === "string") return [input, { name: "text" }];
  // One byte past the limit is enough for a huge file to be refused.
  const { MOST_BYTES } = await files();
  return [await input.slice(0, MOST_BYTES + 1).arrayBuffer(), { name: input.name }];
}

export async function gradeInput(
  input: string | File,
  variant: string,
  se: boolean,
  mostRows: number,
): Promise<GradedFile> {
  const { gradeFile } = await files();
  const [content, name] = await contentOf(input);
  const options = { ...name, variant, mostRows };
  // Ratings take far longer than grades. This first pass tells how many rows the wait is for.
  const graded = gradeFile(content, { ...options, onProgress: (done) => reportProgress(done) });
  if (!se || graded.count <= 1) return graded;
  return gradeFile(content, {
    ...options,
    se,
    onProgress: (done) => reportProgress(done, graded.count),
  });
}

// Making and printing

export interface Order {
  request: Request;
  count: number;
}

export async function makeCsv({ request, count }: Order): Promise<string> {
  const { generateCsv } = await files();
  return generateCsv(request, { count, onProgress: (done) => reportProgress(done, count) });
}

export async function gridsToPrint(
  source: Order | File,
  most: number,
): Promise<{ grids: Grid[]; warnings: string[] }> {
  const warnings: string[] = [];
  if (!(source instanceof File)) return { grids: generated(source), warnings };
  const [content, name] = await contentOf(source);
  const onProgress = (done: number): void => {
    if (done > most)
      throw new Error(`the file has over ${most} puzzles: print it with the ninefold command`);
    reportProgress(done);
  };
  const onWarning = (warning: string): void => void warnings.push(warning);
  const grids = (await files()).read(content, { ...name, proper: true, onProgress, onWarning });
  return { grids, warnings };
}

function generated({ request, count }: Order): Grid[] {
  const generator = new ninefold.Generator(request);
  return Array.from({ length: count }, (_, index) => {
    reportProgress(index, count);
    return generator.puzzle(index);
  });
}

export async function preview(grids: Grid[], layout: Layout, page: number): Promise<Preview> {
  return (await print()).preview(grids, page, layout);
}

export async function pdf(grids: Grid[], layout: Layout): Promise<Pdf> {
  return (await print()).pdf(grids, layout);
}
