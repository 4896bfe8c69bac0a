// The library's names, as the page shows them.
import type { Rules } from "ninefold";

const TITLES = new Map([
  ["x", "Sudoku X"],
  ["xv", "XV"],
]);

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function title(name: string): string {
  return TITLES.get(name) ?? capitalised(name);
}

export function sizeName(size: number): string {
  return `${size}×${size}`;
}

export function rulesName({ variant, size }: Rules): string {
  return `${title(variant)} ${sizeName(size)}`;
}

/** A language's code, and its name in the reader's language. */
export function languageNamed(code: string, reader = "en"): [string, string] {
  return [code, capitalised(new Intl.DisplayNames(reader, { type: "language" }).of(code) ?? code)];
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** The library's errors are phrases. */
export function sentence(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return /[.?]$/.test(text) ? text : `${text}.`;
}

/** The player's own date, as a seed. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
