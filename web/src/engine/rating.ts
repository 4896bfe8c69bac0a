// What is found of one grid, or of a file.
import * as ninefold from "ninefold";
import type { Description, Grade, Grid, Outcome, Rated, Scene } from "ninefold";
import type { GradeOptions, GradedFile } from "ninefold/files";
import { files } from "./modules";
import { loaded, reportProgress } from "./protocol";

export interface Examined {
  grid: Grid;
  description: Description;
  outcome: Outcome;
  grade?: Grade;
  /** A puzzle that beats the solver's techniques has none. */
  rated?: Rated;
}

export function examine(grid: Grid): Examined {
  const found = { grid, description: ninefold.describe(grid.rules), outcome: ninefold.solve(grid) };
  if (found.outcome.status !== "unique") return found;
  const grade = ninefold.grade(grid);
  try {
    return { ...found, grade, rated: ninefold.rate(grid) };
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return { ...found, grade };
  }
}

export async function scenes(grid: Grid, language: string): Promise<Scene[]> {
  await loaded(ninefold.loadLanguage(language));
  return ninefold.scenes(grid, { language });
}

export async function gradeInput(
  input: string | ArrayBuffer,
  options: GradeOptions,
): Promise<GradedFile> {
  const { gradeFile } = await files();
  const quick = { ...options, se: false, note: false, mostRows: 0 };
  // Ratings and notes take far longer than grades. This first pass tells how many rows the wait is for.
  const { count } = gradeFile(input, { ...quick, onProgress: (done) => reportProgress(done) });
  // A single puzzle is rated when it is examined.
  const se = options.se && count > 1;
  return gradeFile(input, {
    ...options,
    se,
    note: true,
    onProgress: (done) => reportProgress(done, count),
  });
}
