// Pages and pictures. This module holds the fonts and the words of every language,
// so it is much larger than the engine.
import type { Lesson, Names, Preview, PrintSettings } from "../wasm/types.js";
import {
  flag,
  gridOf,
  hasClass,
  noOthers,
  object,
  rulesOf,
  settings,
  text,
  whole,
} from "./arguments.js";
import { print } from "./modules/print.js";
import type { GridLike, RulesLike } from "./types.js";

export type { Lesson, Names, Preview };

/** The options of `ninefold print`. */
export interface Layout extends Omit<PrintSettings, "symbols"> {
  /** Letters such as "WXYZ", "numbers", "shapes", "colours", or a JPEG, PNG or WebP file for each. */
  symbols?: string | Uint8Array[];
  /** A TrueType or OpenType font, for a title in a script other than Latin, Greek or Cyrillic. */
  font?: Uint8Array;
}

export interface Pdf {
  bytes: Uint8Array<ArrayBuffer>;
  pages: number;
  /** For a book, what a print-on-demand service would object to. */
  warnings: string[];
}

function puzzlesJson(puzzles: Iterable<GridLike>): string {
  return JSON.stringify(Array.from(object("puzzles", puzzles), gridOf));
}

function printer(layout: Layout): [string[], Uint8Array | undefined, Uint8Array[] | undefined] {
  const { font, symbols, ...options } = object("the layout", layout);
  if (font !== undefined && !hasClass(font, Uint8Array))
    throw new TypeError("font must be a Uint8Array");
  if (!Array.isArray(symbols)) return [settings({ ...options, symbols }), font, undefined];
  if (!symbols.every((file) => hasClass(file, Uint8Array)))
    throw new TypeError("each picture among the symbols must be a Uint8Array");
  return [settings(options), font, symbols];
}

/** The PDF that `ninefold print` writes. Every puzzle must have exactly one solution. */
export function pdf(puzzles: Iterable<GridLike>, layout: Layout = {}): Pdf {
  const made = print.calls.pdf(puzzlesJson(puzzles), ...printer(layout));
  const { bytes, pages, warnings } = made;
  made.free();
  return { bytes: bytes as Uint8Array<ArrayBuffer>, pages, warnings };
}

/** One page of that PDF as SVG, counted from 1. A number past the end gives the last page. */
export function preview(puzzles: Iterable<GridLike>, page = 1, layout: Layout = {}): Preview {
  whole("page", page, 1, 2 ** 31);
  return JSON.parse(print.calls.preview(puzzlesJson(puzzles), page, ...printer(layout))) as Preview;
}

type Look = Pick<Layout, "title" | "language" | "levelNames" | "symbols" | "font">;

export interface PictureOptions extends Look {
  answer?: boolean;
  /** Whether to draw a grid that has not exactly one solution, and not to throw. */
  draft?: boolean;
  /** In millimetres. */
  width?: number;
  /** It stands above the grid, between the title and the level. */
  caption?: string;
  /** An earlier puzzle, whose answer stands below the grid with the rules. */
  previous?: GridLike;
}

type Format = "svg" | "pdf" | { png: number };

function picture(grid: GridLike, options: PictureOptions, format: Format): Uint8Array<ArrayBuffer> {
  const { answer = false, draft = false, width, caption, previous, ...look } = options;
  const { title, language, levelNames, symbols, font, ...others } = look;
  noOthers(others);
  if (width !== undefined && !Number.isFinite(width))
    throw new TypeError("width must be a number of millimetres");
  const subject = {
    ...{ grid: gridOf(grid), format, width },
    ...{ answer: flag("answer", answer), draft: flag("draft", draft) },
    caption: caption === undefined ? undefined : text("caption", caption),
    previous: previous === undefined ? undefined : gridOf(previous),
  };
  const set = printer({ title, language, levelNames, symbols, font });
  return print.calls.picture(JSON.stringify(subject), ...set) as Uint8Array<ArrayBuffer>;
}

/** The grid, or its answer, as SVG. */
export function svg(puzzle: GridLike, options: PictureOptions = {}): string {
  return new TextDecoder().decode(picture(puzzle, object("options", options), "svg"));
}

/** The grid, or its answer, as PNG. The default is 300 pixels to the inch. */
export function png(
  puzzle: GridLike,
  options: PictureOptions & { dpi?: number } = {},
): Uint8Array<ArrayBuffer> {
  const { dpi = 300, ...others } = object("options", options);
  return picture(puzzle, others, { png: whole("dpi", dpi, 10, 4800) });
}

/** The grid, or its answer, as a PDF that is cropped to it. */
export function croppedPdf(
  puzzle: GridLike,
  options: PictureOptions = {},
): Uint8Array<ArrayBuffer> {
  return picture(puzzle, object("options", options), "pdf");
}

/** The codes of the languages that pages can be printed in. */
export function languages(): string[] {
  return print.calls.languages();
}

/** The words for menus and labels. */
export function names(language = "en"): Names {
  return JSON.parse(print.calls.names(text("language", language))) as Names;
}

/** The `how_to_play` of `describe`, in any language. */
export function howToPlay(rules: RulesLike, language = "en"): string[] {
  return print.calls.how_to_play(JSON.stringify(rulesOf(rules)), text("language", language));
}

/** One of `choices().techniques`, taught with an example. */
export function lesson(technique: string, language = "en"): Lesson {
  const json = print.calls.lesson(text("technique", technique), text("language", language));
  return JSON.parse(json) as Lesson;
}
