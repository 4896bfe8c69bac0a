// Files of puzzles: text in any layout, CSV, JSON, XML, links, xlsx, ods, gzip and zip.
import type { GradedFile, ReadSettings } from "../wasm/types.js";
import {
  MOST_PUZZLES,
  flag,
  hasClass,
  names,
  noOthers,
  object,
  requestSettings,
  settings,
  text,
  whole,
} from "./arguments.js";
import { files } from "./modules/files.js";
import type { Grid, Request } from "./types.js";

export type { GradedFile };

/** A file, and what is made of it, are held in memory. */
export const MOST_BYTES = 64 * 2 ** 20;

/** Text, or the bytes of a file. */
export type Input = string | Uint8Array | ArrayBuffer;

export interface Watched {
  /** Hears how many rows are done. To cancel the work, throw from it. */
  onProgress?: (done: number) => void;
}

/** The options of reading that the command has. Its `--from` is `format`. */
export interface ReadOptions extends Watched, Omit<ReadSettings, "answerColumn" | "lineBuffered"> {
  /** What messages call the input. */
  name?: string;
}

export interface Tabulated {
  /** Exactly the columns to write, such as `["prompt", "solution"]`. */
  columns?: string | readonly string[];
}

export interface GradeOptions extends ReadOptions, Tabulated {
  /** Whether to add the columns `se` and `technique`. */
  se?: boolean;
  /** Whether to add the column `note`, which says what is wrong with every row. */
  note?: boolean;
  /** How many of the first rows to give as `rows`. The default is 1,000. */
  mostRows?: number;
}

function bytesOf(input: Input): Uint8Array {
  const given = typeof input === "string" ? new TextEncoder().encode(input) : input;
  const bytes = hasClass(given, ArrayBuffer) ? new Uint8Array(given) : given;
  if (!hasClass(bytes, Uint8Array)) throw new TypeError("the input must be text or bytes");
  if (bytes.length > MOST_BYTES) {
    throw new RangeError(
      `the input is larger than ${MOST_BYTES >> 20} MiB: use the ninefold command`,
    );
  }
  return bytes;
}

/** What the caller throws stops the work in good order, and is then thrown again as it was. */
function watched<T>(
  onProgress: Watched["onProgress"],
  work: (tell: (done: number) => void) => T,
): T {
  const thrown: unknown[] = [];
  try {
    return work((done) => {
      try {
        onProgress?.(done);
      } catch (reason) {
        thrown.push(reason);
        throw reason;
      }
    });
  } catch (error) {
    throw thrown.length > 0 ? thrown[0] : error;
  }
}

export interface GridOptions extends ReadOptions {
  /** Whether a grid that has not exactly one solution throws. */
  proper?: boolean;
  /** Hears what is doubtful about a row that could be read. The default is `console.warn`. */
  onWarning?: (warning: string) => void;
}

/** Every grid of a file. A row that is no grid throws, with its line and the cause. */
export function read(input: Input, options: GridOptions = {}): Grid[] {
  const {
    name = "input",
    onProgress,
    onWarning = console.warn,
    proper = false,
    ...reading
  } = object("options", options);
  const lines = watched(onProgress, (tell) =>
    files.calls.read(
      text("name", name),
      bytesOf(input),
      settings(reading),
      flag("proper", proper),
      tell,
    ),
  ).split("\n");
  for (const warning of JSON.parse(lines.pop() ?? "[]") as string[]) onWarning(warning);
  return lines.map((line) => JSON.parse(line) as Grid);
}

/** Grades every row, and keeps the file's other columns. A bad row gets a status, and does not throw. */
export function gradeFile(input: Input, options: GradeOptions = {}): GradedFile {
  const {
    name = "input",
    onProgress,
    se = false,
    note = false,
    columns,
    mostRows = 1000,
    ...reading
  } = object("options", options);
  whole("mostRows", mostRows, 0, MOST_PUZZLES);
  const json = watched(onProgress, (tell) =>
    files.calls.grade_file(
      text("name", name),
      bytesOf(input),
      settings(reading),
      flag("se", se),
      flag("note", note),
      names("columns", columns),
      mostRows,
      tell,
    ),
  );
  return JSON.parse(json) as GradedFile;
}

export interface SetOptions extends Watched, Tabulated {
  /** At most a million. The default is 1, or the total of a mix. */
  count?: number;
  /** The index of the first puzzle. */
  start?: number;
}

/** The CSV that `ninefold generate` writes, byte for byte. */
export function generateCsv(request: Request, options: SetOptions = {}): string {
  const { count, start = 0, columns, onProgress, ...others } = object("options", options);
  noOthers(others);
  const first = BigInt(whole("start", start));
  const rows = count === undefined ? undefined : BigInt(whole("count", count));
  return watched(onProgress, (tell) =>
    files.calls.generate_csv(
      ...requestSettings(request),
      first,
      rows,
      names("columns", columns),
      tell,
    ),
  );
}
