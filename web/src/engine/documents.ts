// Sets and pages.
import { Generator, type Grid, type Request } from "ninefold";
import type { Layout, Pdf, Preview } from "ninefold/print";
import { files, print } from "./modules";
import { reportProgress } from "./protocol";

export interface Order {
  request: Request;
  count: number;
}

export interface Grids {
  grids: Grid[];
  /** What is doubtful about the rows of a file. */
  warnings: string[];
}

export async function makeCsv({ request, count }: Order): Promise<string> {
  const { generateCsv } = await files();
  return generateCsv(request, { count, onProgress: (done) => reportProgress(done, count) });
}

export function makeGrids({ request, count }: Order): Grids {
  const generator = new Generator(request);
  const grids = Array.from({ length: count }, (_, index) => {
    reportProgress(index, count);
    return generator.puzzle(index);
  });
  return { grids, warnings: [] };
}

export async function readGrids(name: string, bytes: ArrayBuffer, most: number): Promise<Grids> {
  const warnings: string[] = [];
  const onProgress = (done: number): void => {
    if (done > most)
      throw new Error(`the file has over ${most} puzzles: print it with the ninefold command`);
    reportProgress(done);
  };
  const onWarning = (warning: string): void => void warnings.push(warning);
  const grids = (await files()).read(bytes, { name, proper: true, onProgress, onWarning });
  return { grids, warnings };
}

export async function preview(grids: Grid[], layout: Layout, page: number): Promise<Preview> {
  return (await print()).preview(grids, page, layout);
}

export async function pdf(grids: Grid[], layout: Layout): Promise<Pdf> {
  return (await print()).pdf(grids, layout);
}
