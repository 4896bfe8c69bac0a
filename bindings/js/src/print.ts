// Pages and pictures. This module holds the fonts, so it is much larger than the engine.
import { load } from "#load";
import start, * as print from "../wasm/print.js";
import { flag, gridJson, gridOf, noOthers, object, settings, whole } from "./arguments.js";
import type { GridLike } from "./types.js";

await start({ module_or_path: load(new URL("../wasm/print_bg.wasm", import.meta.url)) });

/** The options of `ninefold print`. */
export interface Layout {
  title?: string;
  /** `a3`, `a4`, `a5`, `letter`, `6x9`, `8.5x11`, or any `WxH` in in, mm, cm or pt. */
  paper?: string;
  language?: string;
  /** 1, 2, 4 or 6. */
  perPage?: number;
  firstNumber?: number;
  answers?: boolean;
  answersOnly?: boolean;
  largePrint?: boolean;
  /** A title page, an even page count and mirrored margins, for print on demand. */
  book?: boolean;
  /** Lines for a name and a date on each page, and answers grouped by sheet. */
  worksheet?: boolean;
  /** A TrueType or OpenType font, for a title in a script other than Latin, Greek or Cyrillic. */
  font?: Uint8Array;
}

export interface Pdf {
  bytes: Uint8Array<ArrayBuffer>;
  pages: number;
  /** For a book, what a print-on-demand service would object to. */
  warnings: string[];
}

export interface Preview extends Omit<Pdf, "bytes"> {
  svg: string;
  /** The number of the page that is drawn. */
  page: number;
}

function puzzlesJson(puzzles: Iterable<GridLike>): string {
  return JSON.stringify(Array.from(object("puzzles", puzzles), gridOf));
}

function printer(layout: Layout): [string[], Uint8Array | undefined] {
  const { font, ...options } = object("the layout", layout);
  if (font !== undefined && !(font instanceof Uint8Array))
    throw new TypeError("font must be a Uint8Array");
  return [settings(options), font];
}

/** The PDF that `ninefold print` writes. Every puzzle must have exactly one solution. */
export function pdf(puzzles: Iterable<GridLike>, layout: Layout = {}): Pdf {
  const made = print.pdf(puzzlesJson(puzzles), ...printer(layout));
  const { bytes, pages, warnings } = made;
  made.free();
  return { bytes: bytes as Uint8Array<ArrayBuffer>, pages, warnings };
}

/** One page of that PDF as SVG, counted from 1. A number past the end gives the last page. */
export function preview(puzzles: Iterable<GridLike>, page = 1, layout: Layout = {}): Preview {
  whole("page", page, 1, 2 ** 31);
  return JSON.parse(print.preview(puzzlesJson(puzzles), page, ...printer(layout))) as Preview;
}

/** The grid, or its answer, as SVG. */
export function svg(puzzle: GridLike, options: { answer?: boolean } = {}): string {
  const { answer = false, ...others } = object("options", options);
  noOthers(others);
  return new TextDecoder().decode(print.picture(gridJson(puzzle), flag("answer", answer)));
}

/** The grid, or its answer, as PNG. The default is 300 pixels to the inch. */
export function png(
  puzzle: GridLike,
  options: { answer?: boolean; dpi?: number } = {},
): Uint8Array<ArrayBuffer> {
  const { answer = false, dpi = 300, ...others } = object("options", options);
  noOthers(others);
  return print.picture(
    gridJson(puzzle),
    flag("answer", answer),
    whole("dpi", dpi, 10, 4800),
  ) as Uint8Array<ArrayBuffer>;
}

/** The codes of the languages that pages can be printed in. */
export function languages(): string[] {
  return print.languages();
}
