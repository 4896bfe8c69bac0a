// What to print, and how. The choices are kept in the address, and only files are not.
import { signal } from "@preact/signals";
import type { Layout } from "ninefold/print";
import type { Query } from "../address";
import { today } from "../days";
import type { Order } from "../engine/documents";
import { isCount } from "../parts/fields";
import type { Upload } from "../parts/files";
import { canBeDesigned, levelsOf, optionsOf } from "../parts/kind";
import { language } from "../words";

export const MOST_PUZZLES = 2000;
export const RISING = "rising";

export const ownPuzzles = signal<Upload | undefined>(undefined);
export const ownFont = signal<Upload | undefined>(undefined);
export const ownPictures = signal<Upload[]>([]);

/** The choices of symbols that need more from the user. The others are the library's own names. */
export const [LETTERS, PICTURES] = ["letters", "pictures"];
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXY";

/**
 * The query over its defaults. A book's defaults have more puzzles, since it needs 24 pages to be
 * bound.
 */
export function choicesOf(query: Query) {
  const usual =
    query.document === "book" ? { count: "60", paper: "6x9" } : { count: "6", paper: "a4" };
  return {
    ...{ document: "worksheet", title: "Sudoku", seed: today(), ...usual },
    ...{ level: "easy", variant: "classic", size: "9" },
    ...{ perPage: "", language: language(), contents: "both", largePrint: "" },
    ...{ symbols: "digits", letters: "", cutOuts: "", levelName: "", hideLevel: "" },
    ...query,
  };
}

export type Choices = ReturnType<typeof choicesOf>;

/** Equal shares of easy, medium and hard, or of those that are on offer. */
function risingMix(count: number, offered: string[]): string {
  const levels = ["easy", "medium", "hard"].filter((level) => offered.includes(level));
  const shares = levels.map((level, index) => [level, Math.ceil((count - index) / levels.length)]);
  return shares
    .filter(([, share]) => share)
    .map((share) => share.join("="))
    .join(",");
}

/** Nothing while a field is wrong. */
export function orderOf(choices: Choices): Order | undefined {
  const [{ seed }, count] = [choices, Number(choices.count)];
  if (seed === "" || !isCount(choices.count, MOST_PUZZLES)) return undefined;
  const level =
    choices.level === RISING ? risingMix(count, levelsOf(choices, true)) : choices.level;
  const designed = canBeDesigned(choices) && { designed: true };
  return { request: { seed, ...optionsOf({ ...choices, level }), ...designed }, count };
}

/** The letters to use until the user gives their own. */
export function usualLetters(choices: Choices): string {
  return ALPHABET.slice(0, Number(choices.size));
}

/** Pictures are files, and so are added later. */
function symbolsOf(choices: Choices): string | undefined {
  const { symbols, letters } = choices;
  if (symbols === LETTERS) return letters.trim() || usualLetters(choices);
  return symbols === PICTURES ? undefined : symbols;
}

export function layoutOf(choices: Choices): Layout {
  const { title, paper, language, contents } = choices;
  const isBook = choices.document === "book";
  return {
    ...{ title, paper, language, book: isBook, worksheet: !isBook },
    perPage: Number(choices.perPage) || undefined,
    answers: contents !== "puzzles",
    answersOnly: contents === "answers",
    largePrint: choices.largePrint !== "",
    symbols: symbolsOf(choices),
    cutOuts: choices.cutOuts !== "",
    levelNames: choices.hideLevel ? "none" : choices.levelName.trim() || undefined,
  };
}
